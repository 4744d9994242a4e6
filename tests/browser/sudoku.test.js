import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "./board.js";
import * as sudoku from "./games/sudoku.js";
import { DESKTOP, PHONE, buildSite, collection, play, profile } from "./harness.js";

const VARIANTS = { classic: /heavily outlined box/, x: /two long diagonals/, jigsaw: /whatever its shape/, killer: /dashed cage/ };
const small = (variant) => collection("sudoku", "medium", 1, `variant = "${variant}"\nsize = "6x6"\nslug = "${variant}"`);
const site = buildSite(
  Object.keys(VARIANTS).map(small).join("") + collection("sudoku", "hard", 1) + collection("sudoku", "easy", 1, 'size = "16x16"'),
);
const HARD = site.file("sudoku/hard/1.html");

for (const [variant, rule] of Object.entries(VARIANTS)) {
  const address = site.file(`sudoku/${variant}/1.html`);

  for (const way of ["mouse", "touch", "keys"]) {
    test(`${variant} is won by ${way}`, async (t) => {
      const board = await play(t, address, way === "touch" ? PHONE : DESKTOP);
      await sudoku[way](board, await board.record());
      await board.reaches("won");
    });
  }

  test(`${variant} has its own rules and lesson`, async (t) => {
    const page = await (await profile(t)).newPage();
    await page.goto(address);
    const lesson = new Board(page, page.locator("dialog .board"));
    await lesson.reaches("playing");
    assert.match(await page.locator("dialog").textContent(), rule);
    await sudoku.lesson(lesson);
    await lesson.reaches("won");
  });
}

test("a screen reader can follow a game", async (t) => {
  const board = await play(t, site.file("sudoku/classic/1.html"));
  await sudoku.listening(board, await board.record());
});

test("the keypad has 44 px keys on a phone, and fits the screen with the board", async (t) => {
  const board = await play(t, HARD, PHONE);
  for (const sign of "123456789") {
    const { width, height } = await sudoku.keyFor(board, sign).boundingBox();
    assert.ok(width >= 44 && height >= 44, `${sign} is ${width} by ${height}`);
  }
  const { y, height } = await board.root.locator(".controls").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, `the controls end at ${y + height}`);
});

test("pencil marks come from Shift, Notes and Fill notes, outlast a reload, and a fill is undone at once", async (t) => {
  const board = await play(t, HARD);
  const [{ cell }, { cell: other }] = sudoku.entriesOf(await board.record());
  await board.click(cell);
  await board.keys("Shift+Digit3");
  await board.button(/^Notes$/).click();
  await sudoku.keyFor(board, "7").click();
  await board.button("Fill notes").click();
  await board.settled();
  await board.page.reload();
  await board.reaches("playing");
  assert.match(await board.label(other), /pencil marks/);
  await board.button("Undo").click();
  assert.match(await board.label(cell), /pencil marks 3, 7/);
  assert.match(await board.label(other), /empty/);
});

test("a 16x16's keypad and hint fit a phone on its side", async (t) => {
  const board = await play(t, site.file("sudoku/easy/1.html"), { ...PHONE, viewport: { width: 640, height: 360 } });
  await board.button("Hint").tap();
  assert.notEqual(await board.message(), "");
  const { y, height } = await board.root.locator(".message").boundingBox();
  assert.ok(y + height <= 360, `the hint ends at ${y + height}`);
});

test("a 16x16 takes letters from the keyboard and the keypad", async (t) => {
  const board = await play(t, site.file("sudoku/easy/1.html"));
  const [{ cell }] = sudoku.entriesOf(await board.record());
  await board.click(cell);
  await board.keys("g");
  assert.match(await board.label(cell), /^\w+, G,/);
  await sudoku.keyFor(board, "A").click();
  assert.match(await board.label(cell), /^\w+, A,/);
});
