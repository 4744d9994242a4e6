import assert from "node:assert/strict";
import { test } from "node:test";
import pzpr from "pzpr";
import { puzzlefolio } from "./command.js";

const generate = (level, size, format) =>
  puzzlefolio(["generate", "starbattle", "-d", level, "--size", size, "-n", "3", "-s", "referee", "-f", format]).trim().split("\n");

for (const [level, size] of [["easy", "6x6"], ["medium", "7x7"], ["hard", "10x10"], ["expert", "9x9"]]) {
  test(`puzz.link's engine accepts ${level} boards with their answers, and not with a star less`, () => {
    const records = generate(level, size, "json").map((line) => JSON.parse(line));
    for (const [index, address] of generate(level, size, "puzzlink").entries()) {
      const puzzle = new pzpr.Puzzle().open(address);
      assert.equal(puzzle.getURL().split("?")[1], address.split("?")[1]);
      for (const [row, col] of records[index].answer.stars) {
        assert.ok(!puzzle.check(true).complete);
        puzzle.board.getc(2 * col + 1, 2 * row + 1).setQans(1);
      }
      assert.ok(puzzle.check(true).complete, address);
    }
  });
}
