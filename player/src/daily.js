// Moves the dailies on from the day of the build to the player's own, one day's codes at a time.

import { dateOf, dayOf, today, untilTomorrow, written } from "./days.js";
import { button, find, findAll, make } from "./dom.js";
import { results, streaks } from "./results.js";
import { load, siteRoot, say, site } from "./site.js";
import { fetchPaper } from "./site/paper.js";
import { link } from "./site/links.js";

/**
 * Today's code, with the date, the notice and the paper form round its board put right for it.
 * Before the first day another board stands in, and after the last they repeat.
 * @param {HTMLElement} root
 */
export async function todaysCode(root) {
  const { dataset } = root;
  const { series = "", standIn = "" } = dataset;
  const { start = "" } = site.dailies.find(({ name }) => name === series) ?? {};
  const [date, days] = [today(), Number(dataset.days)];
  const isBuilt = date === dataset.today;
  const frame = /** @type {HTMLElement} */ (root.closest(".hero, .today"));
  const [detail, notice] = [find(".detail", frame), find(".notice", frame)];
  dataset.today = date;
  if (date < start || !days) {
    delete dataset.daily;
    detail.textContent = "";
    notice.textContent = say("shell.early", written(start));
    return standIn;
  }
  const source = dateOf(dayOf(start) + ((dayOf(date) - dayOf(start)) % days));
  Object.assign(dataset, { daily: date, source });
  detail.textContent = written(date);
  notice.textContent = source === date ? "" : say("shell.repeat", written(source));
  if (isBuilt) return dataset.puzzle;
  site.loadable[source] = `dailies/${source}.js`;
  const codes = /** @type {any} */ (await load(source));
  fetchPaper(root, link(`${series}/${source}`));
  return /** @type {string} */ (codes[series]);
}

/** Offers the new day's puzzle under each board that has been left open overnight. */
export function offerNewDay() {
  for (const root of findAll(".board[data-today]:is([data-state], .damaged)")) {
    const notice = find(".notice", /** @type {HTMLElement} */ (root.closest(".hero, .today")));
    if (root.dataset.today === today() || find("button", notice)) continue;
    notice.replaceChildren(button(say("site.new-daily"), () => location.reload(), { class: "primary" }));
    notice.scrollIntoView({ block: "nearest" });
  }
}

/**
 * The wins of one run of dailies. A result with no `series` is from its game's own.
 * @param {string} name
 */
export const winsOf = (name) => results().filter(({ game, daily, series = `${game}/daily` }) => daily && series === name);

/** @param {string} name */
export const isWonToday = (name) => winsOf(name).some(({ daily }) => daily === today());

/** A run's streak in words, if it has one. @param {string} name */
export function streakOf(name) {
  const { current } = streaks(winsOf(name));
  return current ? say("site.streak", current) : "";
}

/**
 * The address that will always show a daily's board. Empty for any other board.
 * @param {HTMLElement} root
 */
export function dailyLink({ dataset: { series, daily, source = daily, game, puzzle } }) {
  if (!series) return "";
  return daily ? link(`${series}/${source}`) : `${link(`${game}/play`)}#${puzzle}`;
}

export function countdown() {
  const minutes = Math.ceil(untilTomorrow() / 60_000);
  return say("site.next-daily", Math.floor(minutes / 60), minutes % 60);
}

/**
 * For a daily's result: the streak, when the next one comes, and today's other dailies.
 * @param {HTMLElement} root
 */
export function comingBack({ dataset: { series = "", daily } }) {
  if (!daily || !siteRoot) return "";
  const target = self === top ? "_self" : "_blank";
  const others = site.dailies
    .filter(({ name, start }) => name !== series && start <= today())
    .map(({ name, game, title }) => {
      const isWon = isWonToday(name);
      const attributes = { href: link(`${name}/index`), target, "data-game": game, class: isWon ? "solved" : "" };
      return make("a", attributes, title, isWon ? make("span", { class: "spoken" }, ` ${say("shell.is-solved")}`) : "");
    });
  const standing = make("p", {}, make("b", {}, streakOf(series)), " ", make("span", { class: "countdown" }, countdown()));
  const more = others.length ? make("p", { class: "levels" }, make("span", {}, say("site.other-dailies")), ...others) : "";
  return make("div", { class: "coming-back" }, standing, more);
}
