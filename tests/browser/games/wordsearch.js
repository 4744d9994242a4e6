// How to win a word search with each kind of input.

import assert from "node:assert/strict";
import { arrows, labelsOf } from "./grid.js";

export async function mouse(board, { answer }) {
  for (const { from, to } of answer.lines) await board.drag([from, to]);
}

export async function touch(board, { answer }) {
  for (const { from, to } of answer.lines.slice(0, 3)) {
    await board.tap(to);
    await board.tap(from);
  }
  for (const { from, to } of answer.lines.slice(3)) await board.swipe([from, to]);
}

export const keystrokes = ({ answer }) =>
  answer.lines.flatMap(({ from, to }, index, all) => [...arrows(all[index - 1]?.to ?? [0, 0], from), "Space", ...arrows(from, to), "Enter"]);

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record));
}

export async function listening(board, record) {
  assert.equal((await labelsOf(board)).map((label) => label.split(", ")[1]).join(""), record.board.letters.join(""));
  await board.tabIn();
  await board.keys("w");
  assert.equal(await board.spoken(), `Still to find: ${record.board.bank.join(", ")}.`);
  await board.keys(...keystrokes(record));
}

export const step = (board, { answer: { lines: [first] } }) => board.drag([first.from, first.to]);
