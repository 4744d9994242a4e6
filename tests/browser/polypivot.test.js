// PolyPivot's own traps: tiny cells, screws that share one, drags and refused turns.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "./board.js";
import { choose, route, touch } from "./games/polypivot.js";
import { PHONE, buildSite, collection, play } from "./harness.js";

const site = buildSite(collection("polypivot", "expert", 1));

// Two bars on row 1 of a 3x2 target with a margin of 1. One has screws on A1 and B1, the other on B1.
const BARS = site.file("polypivot/play.html#pv18YhCGoiaggjB");

test("an expert board fits a phone with its buttons, and is won by touch in par", async (t) => {
  const board = await play(t, site.file("polypivot/expert/1.html"), PHONE);
  const { y, height } = await board.button("Turn clockwise").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  const record = await board.record();
  await touch(board, record);
  await board.reaches("won");
  assert.equal(await board.stat("Moves"), `${record.par}`);
});

test("taps on a cell with two screws go between those two", async (t) => {
  const board = await play(t, BARS, PHONE);
  const heard = [];
  for (let taps = 0; taps < 4; taps++) {
    await board.tap([0, 1]);
    heard.push((await board.spoken()).match(/^Screw (\w+)/)[1]);
  }
  assert.deepEqual(heard, ["1b", "2", "1b", "2"]);
});

test("a turn off the workspace is flagged, refused and not counted", async (t) => {
  const board = await play(t, BARS);
  await board.click([0, 0]);
  assert.match(await board.button("Turn anticlockwise").textContent(), /no room/);
  await board.button("Turn anticlockwise").click();
  assert.equal(await board.message(), "Piece 1 would leave the workspace.");
  assert.equal(await board.stat("Moves"), "0");
});

test("a mouse drag swings the piece round its screw", async (t) => {
  const board = await play(t, BARS);
  await board.click([0, 0]);
  await board.drag([[0, 2], [1, 1], [2, 0]]);
  assert.equal(await board.label([2, 0]), "A3, margin, piece 1");
});

test("the chosen screw survives a reload and an undo", async (t) => {
  const board = await play(t, site.file("polypivot/expert/1.html"));
  const [move] = route(await board.record());
  await choose(board, move, (at) => board.click(at));
  await board.keys(move.turn === "cw" ? "e" : "q");
  await board.page.reload();
  await board.reaches("playing");
  await board.button("Undo").click();
  assert.equal(await board.stat("Moves"), "0");
  assert.ok((await board.label(move.at)).includes(`screw ${move.screw}, chosen`));
});

test("the lesson takes either way of turning twice", async (t) => {
  const board = await play(t, BARS);
  await board.button("How to play").click();
  const lesson = new Board(board.page, board.page.locator("dialog .board"));
  await lesson.button("Show me").click();
  await lesson.click([0, 3]);
  await lesson.keys("q");
  assert.match(await lesson.message(), /Turn it twice\.$/);
  await lesson.keys("q");
  assert.match(await lesson.message(), /^Piece 3 has two screws/);
});

test("a tap on the chosen screw leaves it chosen", async (t) => {
  const board = await play(t, BARS, PHONE);
  for (let taps = 0; taps < 3; taps++) {
    await board.tap([0, 0]);
    assert.match(await board.label([0, 0]), /screw 1a, chosen/);
  }
});

test("a ghost's badge has the colour of its button, and turns the piece", async (t) => {
  const board = await play(t, BARS, PHONE);
  await board.tap([0, 0]);
  const colour = await board.button("Turn clockwise").locator("path").first().getAttribute("fill");
  const { x, y, width, height } = await board.root.locator(`.frame path[fill="${colour}"]`).boundingBox();
  await board.page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.equal(await board.label([2, 0]), "A3, margin, piece 1");
});

test("a drag shows its turn as it goes, and makes no move until it is let go", async (t) => {
  const board = await play(t, BARS);
  await board.click([0, 0]);
  const angles = [];
  for (const cell of [[0, 2], [1, 2], [2, 1]]) {
    const { x, y } = await board.centre(cell);
    await board.page.mouse.move(x, y);
    if (angles.length === 0) await board.page.mouse.down();
    const turns = await board.settled(() => board.root.locator(".glide").evaluateAll((groups) => groups.map((group) => group.transform.baseVal[1].angle)));
    angles.push(turns[0] ?? 0);
  }
  assert.deepEqual([angles, await board.stat("Moves")], [[0, 30, 60], "0"]);
  await board.page.mouse.up();
  assert.equal(await board.stat("Moves"), "1");
});

test("the help tells screw a from screw b", async (t) => {
  const board = await play(t, BARS);
  await board.button("How to play").click();
  assert.match(await board.page.locator("dialog .rules").textContent(), /a has a slot and b a cross/);
});
