// The progress page: the player's results, and their export and import.

import { winsOf } from "./daily.js";
import { clock } from "./days.js";
import { download, find, make } from "./dom.js";
import { connect } from "./engine.js";
import { patch } from "./patch.js";
import { results, streaks } from "./results.js";
import { say, site } from "./site.js";
import { terms } from "./site/figures.js";
import { exported, imported, read, write } from "./store.js";

/** @typedef {import("./types.js").Result} Result */

/** An exported file is smaller than all that a browser would store. */
const MAX_IMPORT = 20_000_000;

/** @param {Record<string, number>} values */
const figures = (values) => make("dl", { class: "stats" }, ...terms(values));

/** How many different boards some wins are of. @param {Result[]} wins */
const boardsIn = (wins) => new Set(wins.map(({ code, daily }) => code + (daily ?? ""))).size;

/** The best of each level and size, from easy to hard. @param {Result[]} wins */
function records(wins) {
  /** @type {(tag: string, texts: (string | number)[]) => HTMLElement} */
  const row = (tag, texts) => make("tr", {}, ...texts.map((text) => make(tag, {}, `${text}`)));
  /** @param {Result} result */
  const kindOf = ({ game, variant, difficulty, size }) =>
    `${say(`${game}.${variant}-name`)} ${say(`level.${difficulty}`)} ${`${size}`.replace("x", "×")}`.trim();
  /** @param {Result} result */
  const rank = ({ difficulty, size }) => 1000 * site.levels.indexOf(difficulty) + parseInt(size);
  const kinds = new Set(wins.sort((a, b) => rank(a) - rank(b)).map(kindOf));
  const rows = [...kinds].map((kind) => {
    const some = wins.filter((result) => kindOf(result) === kind);
    const least = (/** @type {"ms" | "moves"} */ figure) => some.reduce((best, result) => Math.min(best, result[figure]), Infinity);
    return row("td", [kind, boardsIn(some), clock(least("ms")), least("moves")]);
  });
  const head = row("th", ["kind", "won", "best-time", "best-moves"].map((name) => say(`shell.${name}`)));
  return make("div", { class: "table" }, make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows)));
}

/**
 * @param {string} game
 * @param {Result[]} wins
 */
function gameSection(game, wins) {
  const section = make("section", { "data-game": game }, make("h2", {}, say(`${game}.name`)), figures({ won: boardsIn(wins) }));
  for (const { name, title } of site.dailies.filter((series) => series.game === game)) {
    const runs = streaks(winsOf(name));
    if (runs.longest) section.append(make("h3", {}, title), figures(runs));
  }
  if (wins.length) section.append(records(wins));
  return section;
}

/** A campaign's figures, as its own page shows them. @param {string} name */
async function campaignSection(name) {
  const saved = read(name);
  if (!saved) return "";
  const { send, frame } = await resume(name, saved.save);
  if (!frame) return "";
  const stats = make("dl", { class: "stats" });
  patch(stats, send("caption").stats ?? []);
  return make("section", { "data-game": frame.game }, make("h2", {}, `${say(`${frame.game}.name`)} – ${say(`${name}.name`)}`), figures({ won: frame.progress }), stats);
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
  if (!site.campaigns.includes(key)) return `${save}`.length;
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
export async function showProgress(page) {
  const all = results();
  const sections = site.games.map((game) => gameSection(game, all.filter((result) => result.game === game)));
  page.replaceChildren(...sections);
  const input = /** @type {HTMLInputElement} */ (find(".transfer input"));
  find("[data-tool=export]").onclick = () => download("puzzle-progress.json", exported());
  find("[data-tool=import]").onclick = () => input.click();
  input.onchange = async () => {
    const text = await input.files?.[0]?.slice(0, MAX_IMPORT).text();
    find(".notice").textContent = say(`shell.${await merge(text ?? "").catch(() => "failed")}`);
    input.value = "";
    showProgress(page);
  };
  const campaigns = await Promise.all(site.campaigns.map((name) => campaignSection(name).catch(() => "")));
  page.replaceChildren(...sections, ...campaigns);
}
