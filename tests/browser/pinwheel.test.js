// Pinwheel's own traps: the pin and the focus, forecasts, crashes and the three undos.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BUTTONS, spin } from "./games/pinwheel.js";
import { PHONE, buildSite, collection, play } from "./harness.js";

// The lesson's board, with dots on A2, C3 and A4. C4↻ B3↺ B4↻ wins it.
const url = buildSite(collection("pinwheel", "easy", 1)).file("pinwheel/play.html#pw1JVUyseluA0d");
const [B3, B4, C3, C4] = [[2, 1], [3, 1], [2, 2], [3, 2]];

const hasPin = async (board, cell) => (await board.label(cell)).includes("the pin");

test("a click that also brings the focus leaves the pin planted, and a second lifts it", async (t) => {
  const board = await play(t, url);
  await board.click(C4);
  assert.ok(await hasPin(board, C4));
  assert.match(await board.button(BUTTONS.cw).textContent(), /\+1 pin/);
  assert.match(await board.button(BUTTONS.ccw).textContent(), /Crash/);
  await board.click(C4);
  assert.ok(!(await hasPin(board, C4)));
});

test("one tap plants the pin once", async (t) => {
  const board = await play(t, url, PHONE);
  await board.tap(C4);
  await board.tap(B4);
  assert.deepEqual([await hasPin(board, C4), await hasPin(board, B4)], [false, true]);
});

test("with no pin, Tab enters at the centre, and the arrows carry the pin", async (t) => {
  const board = await play(t, url);
  await board.tabIn();
  assert.deepEqual(await board.cursor(), C3);
  await board.keys("ArrowDown");
  assert.ok(await hasPin(board, C4));
  await board.keys("Escape");
  assert.ok(!(await hasPin(board, C4)));
});

test("a spin button keeps the focus when its spin lifts the pin", async (t) => {
  const board = await play(t, url);
  await board.click(C4);
  await board.button(BUTTONS.cw).press("Enter");
  assert.equal(await board.stat("Moves"), "1");
  assert.ok(await board.root.evaluate((root) => root.contains(document.activeElement)));
});

test("a crash loses, no undo follows it, and Reset starts again", async (t) => {
  const board = await play(t, url);
  await spin(board, { pin: C4, turn: "ccw" });
  await board.reaches("lost");
  assert.ok(await board.button("Undo").isDisabled());
  assert.match(await board.message(), /Press Reset to try again/);
  await board.button("Reset").click();
  await board.reaches("playing");
  assert.equal(await board.stat("Undos"), "3/3");
});

test("each of three undos takes back a move and its score, even across a reload", async (t) => {
  const board = await play(t, url);
  assert.equal(await board.button("Redo").count(), 0);
  await board.click(C4);
  for (const left of [2, 1, 0]) {
    await board.button(BUTTONS.cw).click();
    assert.equal(await board.stat("Score"), "100");
    await board.button("Undo").click();
    assert.deepEqual([await board.stat("Score"), await board.stat("Undos")], ["0", `${left}/3`]);
  }
  await board.button(BUTTONS.cw).click();
  await board.page.reload();
  await board.reaches("playing");
  assert.ok(await board.button("Undo").isDisabled());
  await spin(board, { pin: B3, turn: "ccw" });
  await spin(board, { pin: B4, turn: "cw" });
  await board.reaches("won");
  assert.equal(await board.stat("Score"), "2450");
});

test("after a reload, Undo puts the pin back", async (t) => {
  const board = await play(t, url);
  await spin(board, { pin: C4, turn: "cw" });
  await board.page.reload();
  await board.button("Undo").click();
  assert.ok(await hasPin(board, C4));
});
