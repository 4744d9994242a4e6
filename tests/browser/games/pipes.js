// How to win Pipes with each kind of input.

import assert from "node:assert/strict";
import { arrows, labelsOf } from "./grid.js";

const SIDES = ["up", "right", "down", "left"];

/** Each cell that the answer turns, with its quarter turns clockwise. */
const turnsOf = ({ board, answer }) =>
  answer.turns.map((turns, index) => ({ cell: [Math.floor(index / board.cols), index % board.cols], turns })).filter(({ turns }) => turns > 0);

export async function mouse(board, record) {
  for (const { cell, turns } of turnsOf(record)) {
    if (turns === 3) await board.click(cell, { button: "right" });
    else await board.click(cell, { clickCount: turns });
  }
}

export async function touch(board, record) {
  for (const { cell, turns } of turnsOf(record)) {
    for (let turn = 0; turn < turns; turn++) await board.tap(cell);
  }
}

export async function keys(board, record) {
  await board.tabIn();
  for (const { cell, turns } of turnsOf(record)) {
    await board.walkTo(cell);
    await board.keys(...[["Space"], ["Enter", "Enter"], ["Shift+Space"]][turns - 1]);
  }
}

const maskIn = (text) => SIDES.reduce((mask, side, bit) => mask | (text.includes(side) << bit), 0);

export async function listening(board, record) {
  const labels = await labelsOf(board);
  const rows = Number(labels.at(-1).match(/\d+/));
  assert.deepEqual({ rows, cols: labels.length / rows, masks: labels.map(maskIn) }, record.board);
  assert.match(labels[0], /^A1: .*source/);

  await board.tabIn();
  const steps = turnsOf(record);
  for (const { cell, turns } of steps) {
    await board.walkTo(cell);
    await board.keys(...Array(turns).fill("Space"));
    if (cell === steps.at(-1).cell) break;
    const spoken = await board.spoken();
    assert.ok(spoken.includes(await board.label(cell)), spoken);
    assert.match(spoken, /\d+ of \d+ cells (is|are) filled/);
  }
  assert.match(await board.message(), /The water reaches every cell/);
}

export const keystrokes = (record) =>
  turnsOf(record).flatMap(({ cell, turns }, index, all) => [...arrows(all[index - 1]?.cell ?? [0, 0], cell), ...Array(turns).fill("Space")]);

export const step = (board, record) => board.click(turnsOf(record)[0].cell);

export async function lesson(board) {
  for (const cell of [[0, 1], [0, 2], [1, 2], [1, 0]]) await board.click(cell);
}
