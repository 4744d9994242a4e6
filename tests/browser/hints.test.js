// Hints as a reader sees them: in sight on a phone, and plain about where to act.

import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzlefolio } from "./command.js";
import { PHONE, buildSite, collection, play } from "./harness.js";

/** The games with the most to say, in the language that takes the most room to say it. */
const WORDY = { twinline: "", pipes: 'size = "9x9"', polypivot: "", slitherlink: 'size = "7x7"', sudoku: 'variant = "killer"' };
const german = buildSite(`language = "de"\n${Object.entries(WORDY).map(([game, more]) => collection(game, "hard", 1, `slug = "hard"\n${more}`)).join("")}`);
const english = buildSite(["sudoku", "quartets"].map((game) => collection(game, "easy", 1)).join(""));

for (const game of Object.keys(WORDY)) {
  test(`the longest hint of ${game} is read on a phone without scrolling`, async (t) => {
    const board = await play(t, german.file(`${game}/hard/1.html`), PHONE);
    const { steps } = JSON.parse(puzzlefolio(["solve", "--explain", "--language", "de"], { input: await board.code() }));
    const lengths = steps.map(({ say }) => say.length);
    const longest = lengths.indexOf(Math.max(...lengths));
    await board.keys(...Array(longest).fill(["h", "Shift+H"]).flat(), "h");
    assert.equal(await board.message(), steps[longest].say);
    const { y, height } = await board.root.locator(".message").boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, `it ends at ${y + height}: ${steps[longest].say}`);
    assert.equal(await board.page.evaluate(() => scrollY), 0);
  });
}

test("the cell to act on has a solid box, and its witnesses have dashed ones", async (t) => {
  const board = await play(t, english.file("sudoku/easy/1.html"));
  const { steps: [{ cells, witnesses }] } = JSON.parse(puzzlefolio(["solve", "--explain"], { input: await board.code() }));
  await board.keys("h");
  const marks = board.root.locator('.frame path[stroke="var(--mark)"]');
  /** Whether each mark that goes round a cell is dashed. */
  const dashesRound = async (cell) =>
    marks.evaluateAll((paths, { x, y }) => {
      const isRound = (path) => path.isPointInFill(new DOMPoint(x, y).matrixTransform(path.getScreenCTM().inverse()));
      return paths.filter(isRound).map((path) => path.hasAttribute("stroke-dasharray"));
    }, await board.centre(cell));
  assert.deepEqual([await dashesRound(cells[0]), await dashesRound(witnesses[0])], [[false], [true]]);
});

test("Quartets' hints name tiles, since its board labels no cells", async (t) => {
  const board = await play(t, english.file("quartets/easy/1.html"));
  const tiles = await board.root.locator(".frame text").allTextContents();
  await board.keys("h");
  const message = await board.message();
  assert.doesNotMatch(message, /\b[A-D]\d\b/);
  assert.ok(tiles.filter((tile) => message.includes(tile)).length >= 2, message);
});
