// How to win a maze with each kind of input.

import assert from "node:assert/strict";
import { arrows, labelsOf } from "./grid.js";

export const mouse = (board, { answer }) => board.drag(answer.path);

export const touch = (board, { answer }) => board.swipe(answer.path);

/** An arrow runs on to the next fork, so one is pressed only at the entrance and at forks. */
export function keystrokes({ board, answer: { path } }) {
  const isFork = ([row, col]) => board.masks[row * board.cols + col].toString(2).replaceAll("0", "").length > 2;
  return path.slice(0, -1).flatMap((cell, index) => (index === 0 || isFork(cell) ? arrows(cell, path[index + 1]) : []));
}

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record));
}

export async function listening(board, record) {
  const maskIn = (label) => ["up", "right", "down", "left"].reduce((mask, side, bit) => mask | (label.includes(side) << bit), 0);
  assert.deepEqual((await labelsOf(board)).map(maskIn), record.board.masks);
  const [first, ...others] = keystrokes(record);
  await board.tabIn();
  await board.keys(first);
  assert.match(await board.spoken(), /on your line, open: /);
  await board.keys(...others);
}

export const step = (board, { answer }) => board.drag(answer.path.slice(0, 2));
