// Twinline's own traps: drags that go back, stray or are refused, and a pen that follows undo.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corners } from "./games/twinline.js";
import { PHONE, buildSite, collection, play } from "./harness.js";

const site = buildSite(collection("twinline", "hard", 1));
const hard = site.file("twinline/hard/1.html");
// 1 is at J8, and the ghost of 9 is at F9, beside the empty G9.
const known = site.file("twinline/play.html#tw1eFz5rF0vcCkQ4iSMgbO");
const filled = async (board) => parseInt(await board.stat("Filled"));

test("the twin follows during a drag, going back shortens both, and one undo takes it all", async (t) => {
  const board = await play(t, hard);
  const { path } = (await board.record()).answer;
  const glide = async (cell) => board.page.mouse.move(...Object.values(await board.centre(cell)));
  await glide(path[0]);
  await board.page.mouse.down();
  for (const cell of path.slice(1, 6)) await glide(cell);
  assert.match(await board.label(path[5].map((at) => 9 - at)), /twin going/);
  assert.equal(await filled(board), 12);
  await glide(path[4]);
  await board.page.mouse.up();
  assert.equal(await filled(board), 10);
  await board.button("Undo").click();
  assert.equal(await filled(board), 0);
});

test("a step onto a ghost is refused with the reason", async (t) => {
  const board = await play(t, known);
  await board.drag([[7, 7], [7, 6], [8, 6], [8, 5]]);
  assert.equal(await board.message(), "F9 is a ghost, closed to your line.");
  assert.equal(await filled(board), 6);
});

test("a finger draws without scrolling the page, and resting it rubs nothing out", async (t) => {
  const board = await play(t, known, PHONE);
  await board.swipe([[9, 0], [7, 0], [4, 0]]);
  await board.swipe([[6, 0]], { after: 600 });
  assert.equal(await board.page.evaluate(() => window.scrollY), 0);
  assert.equal(await filled(board), 12);
  await board.button("Rub out A7").tap();
  assert.equal(await filled(board), 10);
});

test("pieces drawn apart and backwards join up to win", async (t) => {
  const board = await play(t, hard);
  const { path } = (await board.record()).answer;
  await board.drag(corners(path.slice(30)).reverse());
  await board.drag(corners(path.slice(10, 20).map((cell) => cell.map((at) => 9 - at))));
  await board.drag(corners(path));
  await board.reaches("won");
});

test("after an undo the arrows go on from the end of the line", async (t) => {
  const board = await play(t, known);
  await board.tabIn();
  await board.keys("ArrowUp", "ArrowUp", "u");
  assert.deepEqual(await board.cursor(), [6, 9]);
  await board.keys("ArrowLeft");
  assert.equal(await board.label([6, 9]), "J7, line going down, left");
});

test("a hint names a wrong edge before a next one", async (t) => {
  const board = await play(t, known);
  await board.drag([[0, 1], [1, 1], [1, 0]]);
  await board.button("Hint").click();
  assert.match(await board.message(), /^Rub out /);
  await board.click([1, 1], { button: "right" });
  await board.button("Hint").click();
  assert.match(await board.message(), /has only (one way|two ways)/);
});
