// Results: one for each win, in the same form for every game.

import { dayOf, today } from "./days.js";
import { entries, write } from "./store.js";

/** @typedef {import("./types.js").Result} Result */

/** @param {Result} result */
export const record = (result) => write(`result:${Date.now()}:${result.code.slice(-12)}`, result);

/** @returns {Result[]} */
export const results = () =>
  entries("result:")
    .map(({ value }) => /** @type {Result} */ (value))
    .filter(({ game, code, moves, ms }) => game && code && moves >= 0 && ms >= 0);

/** The codes of the boards that have been won. */
export const solved = () => new Set(results().map(({ code }) => code));

/**
 * Runs of dailies that were each won on their own day. Today's may still be to come.
 * @param {Result[]} wins
 */
export function streaks(wins) {
  const days = new Set(wins.filter(({ daily, on }) => daily === on).map(({ on }) => dayOf(on)));
  /** @param {number} last */
  const ending = (last) => {
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  };
  const now = dayOf(today());
  const longest = Math.max(0, ...[...days].filter((day) => !days.has(day + 1)).map(ending));
  return { current: ending(now) || ending(now - 1), longest };
}
