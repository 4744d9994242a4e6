// Moves the pages of the dailies on from the day of the build to the player's own.

import { dateOf, dayOf, today, written } from "./days.js";
import { find, findAll } from "./dom.js";
import { bank, say, site } from "./site.js";

/**
 * Today's code, with the page's heading and notice put right for it.
 * @param {HTMLElement} root
 */
export async function todaysCode(root) {
  const { start = "", days = 1 } = site.daily ?? {};
  const since = dayOf(today()) - dayOf(start);
  const index = Math.max(0, since) % days;
  const date = since < 0 ? start : today();
  root.dataset.daily = date;
  find(".hero .detail").textContent = written(date);
  const [early, repeat] = [say("shell.early", written(start)), say("shell.repeat", written(dateOf(dayOf(start) + index)))];
  find(".hero .notice").textContent = since < 0 ? early : since >= days ? repeat : "";
  return (await bank(`${root.dataset.game}/daily`))[index];
}

/**
 * Opens the calendar's days up to today, and closes those after it.
 * @param {HTMLElement} calendar
 */
export function openDays(calendar) {
  const now = today();
  for (const month of findAll("table", calendar)) month.hidden = (month.dataset.from ?? "") > now;
  for (const day of findAll("[data-date]", calendar)) {
    const { date = "" } = day.dataset;
    if (date <= now) day.setAttribute("href", `${date}.html`);
    else day.removeAttribute("href");
    if (date === now) day.setAttribute("aria-current", "date");
  }
}
