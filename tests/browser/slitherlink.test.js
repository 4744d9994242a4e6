import assert from "node:assert/strict";
import { test } from "node:test";
import pzpr from "pzpr";
import { puzzlefolio } from "./command.js";
import * as driver from "./games/slitherlink.js";
import { DESKTOP, PHONE, buildSite, collection, play } from "./harness.js";

const site = buildSite(collection("slitherlink", "hard", 1));
const HARD = site.file("slitherlink/hard/1.html");

const generate = (level, size, format) =>
  puzzlefolio(["generate", "slitherlink", "-d", level, "--size", size, "-n", "5", "-s", "referee", "-f", format]).trim().split("\n");

for (const [level, size] of [["easy", "7x7"], ["medium", "12x6"], ["hard", "10x10"], ["expert", "5x8"]]) {
  test(`puzz.link's engine accepts ${level} boards with their answers, and not with a line less`, () => {
    const records = generate(level, size, "json").map((line) => JSON.parse(line));
    for (const [index, address] of generate(level, size, "puzzlink").entries()) {
      const { board, answer } = records[index];
      const puzzle = new pzpr.Puzzle().open(address);
      assert.deepEqual(Array.from(puzzle.board.cell, ({ qnum }) => (qnum < 0 ? null : qnum)), board.clues);
      for (const [step, [row, col]] of answer.loop.entries()) {
        assert.ok(!puzzle.check(true).complete);
        const [nextRow, nextCol] = answer.loop[(step + 1) % answer.loop.length];
        puzzle.board.getb(col + nextCol, row + nextRow).setLine();
      }
      assert.ok(puzzle.check(true).complete, address);
    }
  });
}

for (const way of ["mouse", "touch", "keys"]) {
  test(`a hard board is won by ${way}`, async (t) => {
    const board = await play(t, HARD, way === "touch" ? PHONE : DESKTOP);
    await driver[way](board, await board.record());
    await board.reaches("won");
  });
}

test("a finger inside a cell gets the nearest edge, and a second tap crosses it", async (t) => {
  const board = await play(t, HARD, PHONE);
  const [cell, edge] = [await board.centre([3, 3]), await board.centre([3, 4])];
  for (const mark of [/Line/, /Cross/, /empty/]) {
    await board.page.touchscreen.tap(cell.x + (edge.x - cell.x) / 3, cell.y);
    assert.match(await board.label([3, 4]), mark);
  }
});
