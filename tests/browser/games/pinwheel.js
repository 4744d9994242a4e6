// How to win Pinwheel with each kind of input.

import assert from "node:assert/strict";
import { arrows, cellNamed, labelsOf } from "./grid.js";

export const BUTTONS = { cw: "Spin clockwise", ccw: "Spin anticlockwise" };
const KEYS = { cw: "e", ccw: "q" };

export async function spin(board, { pin, turn }) {
  await board.click(pin);
  await board.button(BUTTONS[turn]).click();
}

export async function mouse(board, record) {
  for (const move of record.answer.moves) await spin(board, move);
}

export async function touch(board, record) {
  for (const { pin, turn } of record.answer.moves) {
    await board.tap(pin);
    await board.button(BUTTONS[turn]).tap();
  }
}

export function keystrokes({ board, answer }) {
  const home = [board.rows >> 1, board.cols >> 1];
  return answer.moves.flatMap(({ pin, turn }, index, moves) => [...arrows(moves[index - 1]?.pin ?? home, pin), "Space", KEYS[turn]]);
}

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record));
}

export async function listening(board, record) {
  const labels = await labelsOf(board);
  const cells = (words) => labels.filter((label) => label.includes(words)).map(cellNamed);
  const [rows, cols] = cells("").at(-1).map((last) => last + 1);
  assert.deepEqual({ rows, cols, dots: cells("loose dot"), anchors: cells("empty anchor") }, record.board);

  await board.tabIn();
  for (let left = record.par; left > 0; left--) {
    await board.keys("h");
    const [, way, name] = (await board.message()).match(/^Spin (\w+) about (\w+), to win in/);
    await board.walkTo(cellNamed(name));
    await board.keys("Space");
    assert.match(await board.spoken(), new RegExp(`Pin on ${name}\\..* Spin ${way}: (Safe|\\+\\d pin)`));
    await board.keys(way === "clockwise" ? KEYS.cw : KEYS.ccw);
    if (left > 1) assert.match(await board.spoken(), /\d loose dots?: [A-Z]\d/);
  }
}

export const step = (board, record) => spin(board, record.answer.moves[0]);

export async function lesson(board) {
  await spin(board, { pin: cellNamed("C4"), turn: "cw" });
  await spin(board, { pin: cellNamed("B3"), turn: "ccw" });
  await spin(board, { pin: cellNamed("B4"), turn: "cw" });
}
