// How to win Sudoku with each kind of input.

import assert from "node:assert/strict";
import { arrows, cellNamed, labelsOf } from "./grid.js";

const sign = (digit) => digit.toString(17).toUpperCase();

/** Each cell that is not given, with the sign of its digit. */
export const entriesOf = ({ board, answer }) =>
  answer.digits
    .map((digit, index) => ({ cell: [Math.floor(index / board.size), index % board.size], sign: sign(digit) }))
    .filter((_, index) => board.givens[index] === 0);

/** The keypad's key for a digit. */
export const keyFor = (board, sign) => board.button(new RegExp(`^${sign}$`));

export async function mouse(board, record) {
  for (const { cell, sign } of entriesOf(record)) {
    await board.click(cell);
    await keyFor(board, sign).click();
  }
}

export async function touch(board, record) {
  for (const { cell, sign } of entriesOf(record)) {
    await board.tap(cell);
    await keyFor(board, sign).tap();
  }
}

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record, await board.cursor()));
}

export async function listening(board, record) {
  const givens = (await labelsOf(board)).map((label) => parseInt(label.match(/, (\w), given/)?.[1] ?? "0", 17));
  assert.deepEqual(givens, record.board.givens);

  await board.tabIn();
  const entries = entriesOf(record);
  for (const { cell, sign } of entries) {
    await board.walkTo(cell);
    await board.keys(sign.toLowerCase());
    if (cell !== entries.at(-1).cell) assert.match(await board.spoken(), new RegExp(`^\\w+, ${sign}, `));
  }
  assert.match(await board.message(), /Every digit is in its place/);
}

export const keystrokes = (record, cursor) =>
  entriesOf(record).flatMap(({ cell, sign }, index, all) => [...arrows(all[index - 1]?.cell ?? cursor, cell), sign.toLowerCase()]);

export async function step(board, record) {
  const [{ cell, sign }] = entriesOf(record);
  await board.click(cell);
  await keyFor(board, sign).click();
}

/** Does as the lesson says: each step starts with a cell, and ends with or asks for a digit. */
export async function lesson(board) {
  while ((await board.state()) === "playing") {
    const message = await board.message();
    await board.click(cellNamed(message.match(/[A-D]\d/)[0]));
    await keyFor(board, message.match(/(?:missing|place for) (\d)/)[1]).click();
  }
}
