// How to win Star Battle with each kind of input.

import assert from "node:assert/strict";
import { arrows, labelsOf } from "./grid.js";

export async function mouse(board, { answer }) {
  for (const star of answer.stars) await board.click(star, { button: "right" });
}

/** A drag dots the first row, and one more tap turns a dot into a star. */
export async function touch(board, record) {
  await board.swipe([[0, 0], [0, record.board.size - 1]]);
  for (const star of record.answer.stars) {
    if (star[0] > 0) await board.tap(star);
    await board.tap(star);
  }
}

export function keystrokes({ board, answer }) {
  const centre = Math.floor(board.size / 2);
  return answer.stars.flatMap((star, index, all) => [...arrows(all[index - 1] ?? [centre, centre], star), "Space", "Space"]);
}

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record));
}

export async function listening(board, record) {
  assert.deepEqual((await labelsOf(board)).map((label) => label.match(/region (\d+)/)[1] - 1), record.board.regions);
  await keys(board, record);
}

export const step = (board, { answer }) => board.click(answer.stars[0]);
