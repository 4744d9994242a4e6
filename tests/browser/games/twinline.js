// How to win Twinline with each kind of input.

import assert from "node:assert/strict";
import { arrows, cellNamed, labelsOf } from "./grid.js";

/** The ends and corners of a path: all that a fast hand touches. */
export const corners = (path) =>
  path.filter((_, i) => !path[i - 1] || !path[i + 1] || path[i - 1].every((at, axis) => at !== path[i + 1][axis]));

export const mouse = (board, { answer }) => board.drag(corners(answer.path));

export const touch = (board, { answer }) => board.swipe(corners(answer.path));

/** The pen starts down on 1, so the arrows alone draw the line. */
export const keystrokes = ({ answer: { path } }) => path.slice(1).flatMap((cell, index) => arrows(path[index], cell));

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record));
}

export async function listening(board, record) {
  const cells = await labelsOf(board);
  const clues = [];
  for (const label of cells) {
    const [, number] = label.match(/^[A-Z]\d+, (?:number|last number,) (\d+)/) ?? [];
    if (number) clues[number - 1] = cellNamed(label);
  }
  assert.deepEqual({ size: Math.sqrt(cells.length), clues }, record.board);

  const [first, ...rest] = keystrokes(record);
  await board.tabIn();
  await board.keys(first);
  assert.match(await board.spoken(), /Joined [A-Z]\d+ to [A-Z]\d+/);
  assert.match(await board.label(clues[0]), /number 1, line going/);
  await board.keys(...rest);
}

export const step = (board, { answer }) => board.drag(answer.path.slice(0, 2));

export const lesson = async (board) => board.drag((await board.record()).answer.path);
