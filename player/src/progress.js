// Shows the player's results: marks in collections and calendars, and the progress page.

import { clock } from "./days.js";
import { download, find, findAll, make } from "./dom.js";
import { connect } from "./engine.js";
import { results, solved, streaks } from "./results.js";
import { bank, say, site } from "./site.js";
import { exported, imported, read, write } from "./store.js";

/** @typedef {import("./types.js").Result} Result */

/** An exported file is smaller than all that a browser would store. */
const MAX_IMPORT = 20_000_000;

/**
 * @param {HTMLElement[]} links
 * @param {(link: HTMLElement, index: number) => boolean} isSolved
 */
function mark(links, isSolved) {
  const won = links.filter((link, index) => link.matches("[href]") && isSolved(link, index));
  for (const link of won.filter((it) => !it.matches(".solved"))) {
    link.classList.add("solved");
    link.append(make("span", { class: "spoken" }, ` ${say("shell.is-solved")}`));
  }
  find(".tally").textContent = won.length ? say("shell.tally", won.length) : "";
}

/** @param {HTMLElement} list */
export async function markCollection(list) {
  const won = solved();
  const codes = won.size ? await bank(list.dataset.bank ?? "") : [];
  mark(findAll("a", list), (_, index) => won.has(codes[index]));
}

/** @param {HTMLElement} calendar */
export function markCalendar(calendar) {
  const dates = new Set(results().map(({ game, daily }) => game === calendar.dataset.calendar && daily));
  mark(findAll("a", calendar), (link) => dates.has(link.dataset.date ?? ""));
}

/**
 * @param {string} game
 * @param {Result[]} wins
 */
function section(game, wins) {
  /** @param {Result[]} some */
  const count = (some) => new Set(some.map(({ code, daily }) => code + (daily ?? ""))).size;
  /** @type {(some: Result[], of: "ms" | "moves") => number} */
  const least = (some, of) => some.reduce((best, it) => Math.min(best, it[of]), Infinity);
  /** @type {(tag: string, texts: (string | number)[]) => HTMLElement} */
  const row = (tag, texts) => make("tr", {}, ...texts.map((text) => make(tag, {}, `${text}`)));
  /** @param {Result} result */
  const kind = ({ difficulty, size }) => `${say(`level.${difficulty}`)} ${`${size}`.replace("x", "×")}`;

  const { current, longest } = streaks(wins);
  const figures = Object.entries({ won: count(wins), ...(longest && { current, longest }) }).map(([name, value]) =>
    make("div", {}, make("dt", {}, say(`shell.${name}`)), make("dd", {}, `${value}`)),
  );
  const kinds = [...new Set(wins.map(kind))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const rows = kinds.map((name) => {
    const some = wins.filter((it) => kind(it) === name);
    return row("td", [name, count(some), clock(least(some, "ms")), least(some, "moves")]);
  });
  const head = row("th", ["kind", "won", "best-time", "best-moves"].map((name) => say(`shell.${name}`)));
  const table = make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows));
  const parts = [make("h2", {}, say(`${game}.name`)), make("dl", { class: "stats" }, ...figures)];
  return make("section", { "data-game": game }, ...parts, wins.length ? make("div", { class: "table" }, table) : "");
}

/**
 * A campaign's player with a save taken up, and its frame; null if the save cannot be read.
 * @param {string} name
 * @param {unknown} save
 */
async function resume(name, save) {
  const send = await connect(name);
  send("open");
  return { send, frame: send("restore", `${save}`) };
}

/**
 * How far a stored game has got: a campaign by its own measure, and a board by its history.
 * @param {string} key
 * @param {Record<string, any>} value
 */
async function progressOf(key, { save }) {
  if (!site.campaigns?.includes(key)) return `${save}`.length;
  return (await resume(key, save)).frame?.progress ?? -1;
}

/**
 * Adds an exported file to what is here, and gives the name of the word that says how it went. Of
 * two saves of one game the further stays, or else the later.
 * @param {string} text
 */
async function merge(text) {
  const list = imported(text);
  if (!list) return "not-progress";
  let outcome = "imported";
  for (const { key, value } of list) {
    const here = read(key);
    const lead = here ? (await progressOf(key, value)) - (await progressOf(key, here)) || value.at - here.at : 1;
    if (lead > 0 && !write(key, value)) outcome = "not-stored";
  }
  return outcome;
}

/** @param {HTMLElement} page */
export function showProgress(page) {
  const all = results();
  const games = site.lessons.map(([game]) => game);
  page.replaceChildren(...games.map((game) => section(game, all.filter((it) => it.game === game))));
  const input = /** @type {HTMLInputElement} */ (find(".transfer input"));
  find("[data-tool=export]").onclick = () => download("puzzle-progress.json", exported());
  find("[data-tool=import]").onclick = () => input.click();
  input.onchange = async () => {
    const text = await input.files?.[0]?.slice(0, MAX_IMPORT).text();
    find(".notice").textContent = say(`shell.${await merge(text ?? "").catch(() => "failed")}`);
    input.value = "";
    showProgress(page);
  };
}
