// How to win PolyPivot with each kind of input.

import assert from "node:assert/strict";
import { labelsOf } from "./grid.js";

const TURN = { cw: "Turn clockwise", ccw: "Turn anticlockwise" };
const KEY = { cw: "e", ccw: "q" };

/** A screw as the game calls it: `3`, or `3a` and `3b` where its piece has two. */
const screwName = ({ pieces }, { piece, pivot }) => `${piece + 1}${pieces[piece].pivots.length > 1 ? "ab"[pivot] : ""}`;

/** The answer's moves, each with its screw's name and the cell where that screw then lies. */
export function route({ board, answer }) {
  const cells = board.pieces.map((piece) => piece.cells);
  return answer.moves.map((move) => {
    const at = cells[move.piece][board.pieces[move.piece].pivots[move.pivot]];
    const sense = move.turn === "cw" ? 1 : -1;
    cells[move.piece] = cells[move.piece].map(([row, col]) => [at[0] + sense * (col - at[1]), at[1] - sense * (row - at[0])]);
    return { ...move, at, screw: screwName(board, move) };
  });
}

/** Presses on a screw's cell until that screw is the chosen one. */
export async function choose(board, { at, screw }, press) {
  for (let presses = 0; !(await board.label(at)).includes(`screw ${screw}, chosen`); presses++) {
    assert.ok(presses < 12, `screw ${screw} cannot be reached`);
    await press(at);
  }
}

async function point(board, moves, how) {
  for (const move of moves) {
    await choose(board, move, (at) => board[how](at));
    await board.button(TURN[move.turn])[how]();
  }
}

export const mouse = (board, record) => point(board, route(record), "click");
export const touch = (board, record) => point(board, route(record), "tap");
export const step = (board, record) => point(board, route(record).slice(0, 1), "click");
export const lesson = async (board) => mouse(board, await board.record());

export function keystrokes({ board, answer }) {
  const screws = board.pieces.flatMap(({ pivots }, piece) => pivots.map((_, pivot) => screwName(board, { piece, pivot })));
  let held = -1;
  return answer.moves.flatMap((move) => {
    const onwards = screws.indexOf(screwName(board, move)) - held;
    held += onwards;
    return [...Array(Math.abs(onwards)).fill(onwards < 0 ? "p" : "n"), KEY[move.turn]];
  });
}

export async function keys(board, record) {
  await board.tabIn();
  await board.keys(...keystrokes(record));
}

/** The board that the cells' labels describe, as a record has it. */
async function heard(board) {
  const labels = await labelsOf(board);
  const heard = { rows: 0, cols: 0, margin: 0, pieces: [] };
  for (const label of labels) {
    const [, left, letter, number] = label.match(/^(-?)([A-Z])(-?\d+)/);
    const col = letter.charCodeAt(0) - 65;
    const at = [number - (number > 0), left ? -1 - col : col];
    heard.margin = Math.max(heard.margin, -at[0]);
    if (!label.includes("margin")) [heard.rows, heard.cols] = [at[0] + 1, at[1] + 1];
    for (const [, piece] of label.matchAll(/piece (\d+)/g)) (heard.pieces[piece - 1] ??= { cells: [], pivots: [] }).cells.push(at);
    for (const [, piece, second] of label.matchAll(/screw (\d+)(b?)/g)) {
      const { cells, pivots } = heard.pieces[piece - 1];
      pivots[second.length] = cells.length - 1;
    }
  }
  return heard;
}

export async function listening(board, record) {
  assert.deepEqual(await heard(board), record.board);
  await board.tabIn();
  const moves = route(record);
  for (const move of moves) {
    await board.walkTo(move.at);
    await choose(board, move, () => board.keys("Enter"));
    assert.match(await board.spoken(), /Turned (anti)?clockwise, \d+ outside, \d+ shared: /);
    await board.keys(KEY[move.turn]);
    if (move !== moves.at(-1)) assert.match(await board.spoken(), new RegExp(`^Piece ${move.piece + 1} turned `));
  }
}
