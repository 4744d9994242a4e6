// Dates as YYYY-MM-DD. They are counted in UTC, where no clock ever changes.

import { say } from "./site.js";

const DAY = 86_400_000;

/** The date on the player's own calendar. */
export function today() {
  const now = new Date();
  return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY);
}

/** The milliseconds until the player's own midnight. */
export const untilTomorrow = () => new Date().setHours(24, 0, 0, 0) - Date.now();

/** Days since 1970. @param {string} date */
export const dayOf = (date) => Date.parse(date) / DAY;

/** @param {number} day */
export const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

/** A date as the site's language writes it. @param {string} date */
export function written(date) {
  const [year, month, day] = date.split("-").map(Number);
  return say("date.day", day, say(`date.month-${month}`), year);
}

/** `1:05`, or `1:01:05`. @param {number} ms */
export const clock = (ms) =>
  new Date(Math.min(ms, DAY - 1)).toISOString().slice(11, 19).replace(/^00:0?|^0/, "");
