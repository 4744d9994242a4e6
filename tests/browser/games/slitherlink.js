// How to win Slitherlink with each kind of input. Its cells are the places of a lattice, where the
// dots have even rows and columns.

import assert from "node:assert/strict";
import { arrows, labelsOf } from "./grid.js";

/** The loop's dots, back to the first. */
const dotsOf = ({ answer }) => [...answer.loop, answer.loop[0]].map(([row, col]) => [2 * row, 2 * col]);

/** Each edge of the loop, with the dots that it joins. */
const edgesOf = (record) =>
  dotsOf(record).flatMap((to, index, dots) => (index ? [{ from: dots[index - 1], to, edge: to.map((at, axis) => (at + dots[index - 1][axis]) / 2) }] : []));

export async function mouse(board, record) {
  await board.drag(dotsOf(record).slice(0, -3));
  for (const { edge } of edgesOf(record).slice(-3)) await board.click(edge);
}

export async function touch(board, record) {
  await board.swipe(dotsOf(record).slice(0, -3));
  for (const { edge } of edgesOf(record).slice(-3)) await board.tap(edge);
}

const strokes = (record) => edgesOf(record).map(({ from, edge }) => `Shift+${arrows(from, edge)[0]}`);

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record, await board.cursor()));
}

export async function listening(board, record) {
  const cells = (await labelsOf(board)).filter((label) => /^[A-Z]+\d/.test(label));
  assert.deepEqual(cells.map((label) => JSON.parse(label.match(/clue (\d)/)?.[1] ?? "null")), record.board.clues);

  await board.tabIn();
  const [first, ...others] = edgesOf(record);
  await board.walkTo(first.edge);
  await board.keys("Space");
  assert.match(await board.spoken(), /the edge above [A-Z]+\d+, Line/);
  await board.walkTo(others[0].from);
  await board.keys(...strokes(record).slice(1));
  assert.match(await board.message(), /One loop/);
}

export const keystrokes = (record, cursor) => [...arrows(cursor, dotsOf(record)[0]), ...strokes(record)];

export const step = (board, record) => board.click(edgesOf(record)[0].edge);
