// How to win a nonogram with each kind of input.

import assert from "node:assert/strict";
import { arrows, labelsOf } from "./grid.js";

/** The first and last cell of each run of each row. */
const runsOf = ({ answer }) =>
  answer.cells.flatMap((cells, row) => [...cells.matchAll(/#+/g)].map(({ 0: run, index }) => ({ from: [row, index], to: [row, index + run.length - 1] })));

export async function mouse(board, record) {
  for (const { from, to } of runsOf(record)) await (from[1] === to[1] ? board.click(from) : board.drag([from, to]));
}

export async function touch(board, record) {
  for (const { from, to } of runsOf(record)) await (from[1] === to[1] ? board.tap(from) : board.swipe([from, to]));
}

const strokes = ({ from, to }) => ["Space", ...arrows(from, to).map((arrow) => `Shift+${arrow}`)];

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record, await board.cursor()));
}

export async function listening(board, record) {
  const [{ rows, cols, picture }, labels] = [record.board, await labelsOf(board)];
  const said = (runs) => runs.join(" ") || "0";
  assert.deepEqual(
    labels.map((label) => label.match(/row .*/)[0]),
    rows.flatMap((row) => cols.map((col) => `row ${said(row)}, column ${said(col)}`)),
  );
  await keys(board, record);
  assert.ok((await board.message()).includes(picture.name));
}

export const keystrokes = (record, cursor) => runsOf(record).flatMap((run, index, runs) => [...arrows(runs[index - 1]?.to ?? cursor, run.from), ...strokes(run)]);

export const step = (board, record) => board.click(runsOf(record)[0].from);
