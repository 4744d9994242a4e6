// How Quartets is won with each kind of input.

import assert from "node:assert/strict";
import { arrows } from "./grid.js";

const name = ([row, col]) => `${"ABCD"[col]}${row + 1}`;

export async function mouse(board, record) {
  for (const swap of record.answer.swaps) await board.drag(swap);
}

/** A finger that moves up or down scrolls the page, unless it has rested first. */
const isSideways = ([from, to]) => Math.abs(from[1] - to[1]) > Math.abs(from[0] - to[0]);

/** Drags and pairs of taps, in turn. */
export async function touch(board, record) {
  for (const [index, swap] of record.answer.swaps.entries()) {
    if (index % 2 && isSideways(swap)) await board.swipe(swap);
    else for (const cell of swap) await board.tap(cell);
  }
}

export const keystrokes = (record) =>
  record.answer.swaps.flat().flatMap((cell, index, cells) => [...arrows(cells[index - 1] ?? [0, 0], cell), "Space"]);

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record));
}

export async function listening(board, record) {
  const cells = record.board.tiles.map((_, index) => [Math.floor(index / 4), index % 4]);
  const heard = async (cell) => (await board.label(cell)).replace(`${name(cell)}, `, "");
  assert.deepEqual(await Promise.all(cells.map(heard)), record.board.tiles);
  await board.tabIn();
  for (const [index, [from, to]] of record.answer.swaps.entries()) {
    const tile = await heard(from);
    await board.walkTo(from);
    await board.keys("Enter");
    assert.match(await board.spoken(), new RegExp(`Picked up ${tile} at ${name(from)}`));
    await board.walkTo(to);
    await board.keys("Enter");
    if (index + 1 < record.par) assert.match(await board.spoken(), new RegExp(`${name(to)} is now ${tile}\\..* ${record.board.limit - index - 1} moves left`));
  }
  assert.match(await board.label([0, 0]), /, locked in /);
}

export const step = (board, record) => board.drag(record.answer.swaps[0]);

export async function lesson(board) {
  for (const swap of [[[0, 2], [2, 0]], [[1, 3], [2, 1]], [[1, 1], [3, 1]], [[1, 3], [3, 3]]]) await board.drag(swap);
}
