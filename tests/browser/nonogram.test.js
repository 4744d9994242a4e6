import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { puzzlefolio } from "./command.js";
import * as driver from "./games/nonogram.js";
import { buildSite, collection, onPath, play } from "./harness.js";

const PATTERN = onPath("sgt-pattern") ?? "/usr/games/sgt-pattern";

test("200 of Pattern's boards are solved, each with one solution", { skip: !existsSync(PATTERN) && "needs sgt-puzzles" }, () => {
  const input = ["15x15#1", "25x20#2"].map((kind) => execFileSync(PATTERN, ["--generate", "100", kind], { encoding: "utf8" })).join("");
  const records = puzzlefolio(["solve"], { input }).trim().split("\n");
  assert.deepEqual(records.map((line) => JSON.parse(line).solutions), Array(200).fill(1));
});

test("an author's picture is named by the win, and by no page but its answer", async (t) => {
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path fill="teal" d="M5 0l5 5H8v5H6V7H4v3H2V5H0z"/></svg>';
  const site = buildSite(collection("nonogram", "easy", 1, 'pictures = "content/art"'), { "content/art/boathouse.svg": drawing });
  for (const file of readdirSync(site.folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile() && entry.name !== "1-answer.html")) {
    assert.doesNotMatch(file.name + readFileSync(join(file.parentPath, file.name), "latin1"), /boathouse/i, file.name);
  }
  const board = await play(t, site.file("nonogram/easy/1.html"));
  assert.doesNotMatch(await board.page.content(), /boathouse/i);
  await driver.mouse(board, await board.record());
  await board.reaches("won");
  assert.match(await board.message(), /The picture: Boathouse/);
  assert.match(await board.picture(), /#008080/);
});
