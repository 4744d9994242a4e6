// Shows what has been won: on a collection's page, in a calendar, and on the home page.

import { isWonToday, streakOf, winsOf } from "../daily.js";
import { today, written } from "../days.js";
import { find, findAll, make } from "../dom.js";
import { solved, streaks } from "../results.js";
import { bank, say } from "../site.js";
import { terms } from "./figures.js";
import { link } from "./links.js";

/**
 * @param {HTMLElement} item
 * @param {boolean} isWon
 */
function tick(item, isWon) {
  item.classList.toggle("solved", isWon);
  find(":scope > .spoken", item)?.remove();
  if (isWon) item.append(make("span", { class: "spoken" }, ` ${say("shell.is-solved")}`));
}

/** Ticks a collection's numbers, and points its button at the first unsolved. @param {HTMLElement} list */
export async function tickCollection(list) {
  const [won, links] = [solved(), findAll("a", list)];
  const codes = won.size ? await bank(list.dataset.bank ?? "") : [];
  const wins = links.map((_, index) => won.has(codes[index]));
  const count = wins.filter(Boolean).length;
  const page = /** @type {HTMLElement} */ (list.closest(".collection, section"));
  links.forEach((number, index) => tick(number, wins[index]));
  find(".tally", page).textContent = count ? say("shell.tally", count) : "";
  find("progress", page)?.setAttribute("value", `${count}`);
  const [start, next] = [find(".opener .primary", page), Math.max(0, wins.indexOf(false))];
  if (start) Object.assign(start, { href: links[next].getAttribute("href"), textContent: say("site.play-number", next + 1) });
}

/** Opens a calendar's days up to today, ticks them, and shows the streak. @param {HTMLElement} calendar */
export function tickCalendar(calendar) {
  const [now, series] = [today(), calendar.dataset.calendar ?? ""];
  const wins = winsOf(series);
  const dates = new Set(wins.map(({ daily }) => daily));
  for (const month of findAll("table", calendar)) month.hidden = (month.dataset.from ?? "") > now;
  for (const day of findAll("[data-date]", calendar)) {
    const { date = "" } = day.dataset;
    if (date <= now) day.setAttribute("href", link(`${series}/${date}`));
    else day.removeAttribute("href");
    day.ariaCurrent = date === now ? "date" : null;
    tick(day, date <= now && dates.has(date));
  }
  find(".figures").replaceChildren(...terms({ won: dates.size, ...streaks(wins) }));
}

/** Ticks each link to a daily that has been won today, and gives it its streak. */
export function tickDailies() {
  for (const date of findAll("[data-date-today]")) date.textContent = written(today());
  for (const item of findAll("[data-series]:not(.board)")) {
    const { series = "" } = item.dataset;
    tick(item, isWonToday(series));
    find(".streak", item)?.replaceChildren(streakOf(series));
  }
}
