// The player in Chromium: what it weighs, whether it shifts its page, and how soon it answers.
// With SHORT=1 it plays one board of each game, and no whole games.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { scripts } from "./inputs.js";
import { latencies } from "./latency.js";
import { OURS, peer, quantile, row, scratch, table } from "./measure.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {Awaited<ReturnType<typeof latencies>>} Costs */

/** @type {{GAMES: string[], driverOf: (game: string) => Promise<Record<string, unknown>>}} */
const { GAMES, driverOf } = await import(`${new URL("../tests/browser/command.js", import.meta.url)}`);

const IS_SHORT = !!process.env.SHORT;
const BOARDS = IS_SHORT ? 1 : 3;
const GOAL = 16;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
// Every game takes this name for its hardest level, whatever it calls it.
const HARDEST = GAMES.map((game) => [game, "expert"]);
/** The least that a page can do with an input. */
const COUNTER = '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++" onkeydown="this.textContent++">0</button>';

/** Builds some boards of each game's hardest level, and gives the site's folder. */
function build() {
  const root = join(scratch, "player");
  const collections = HARDEST.map(([game, level]) => `[[collection]]\ngame = "${game}"\ndifficulty = "${level}"\nslug = "${level}"\ncount = ${BOARDS}\n`);
  mkdirSync(root);
  writeFileSync(join(root, "puzzlefolio.toml"), `title = "Bench"\nseed = "latency"\n${collections.join("")}`);
  execFileSync(OURS, ["build", "--root", root], { stdio: "pipe" });
  return join(root, "output/site");
}

/** Runs in the page. Waits for the lesson, and gives the middle of its Skip button. */
async function skipButton() {
  while (!document.querySelector("dialog[open]")) await new Promise(requestAnimationFrame);
  const { x, y, width, height } = /** @type {Element} */ (document.querySelector("dialog button")).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Runs in the page. */
function shifted() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + /** @type {any} */ (shift).value, 0);
}

/**
 * A board as a first visit finds it, past the lesson. Locators are kept out of it, since they leave
 * listeners in the page that would be timed too.
 * @param {Browser} browser
 * @param {string} url
 * @param {boolean} byKeys
 */
export async function visit(browser, url, byKeys) {
  const page = await browser.newPage(PHONE);
  await page.goto(url);
  const [x, y] = await page.evaluate(skipButton);
  await (byKeys ? page.keyboard.press("Escape") : page.touchscreen.tap(x, y));
  while (await page.evaluate(() => !!document.querySelector("dialog"))) await page.waitForTimeout(10);
  while (byKeys && (await page.evaluate(() => !document.activeElement?.matches("[data-cell]")))) await page.keyboard.press("Tab");
  return page;
}

/** Runs in the page. The middles of the cells round the cursor, and of any keypad's keys. */
function targets() {
  const middle = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const cursor = middle(/** @type {Element} */ (document.querySelector('[data-cell][tabindex="0"]')));
  const away = (/** @type {typeof cursor} */ { x, y }) => Math.hypot(x - cursor.x, y - cursor.y);
  const cells = [...document.querySelectorAll("[data-cell]")].map(middle).sort((a, b) => away(a) - away(b));
  return { cells: cells.slice(0, 30), keys: [...document.querySelectorAll(".key")].map(middle), drags: !!document.querySelector(".drags") };
}

/**
 * Inputs that mean something in any game, about thirty for each way of playing.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<Record<string, import("./inputs.js").Step[]>>}
 */
async function anyGameScripts(page) {
  const { cells, keys, drags } = await page.evaluate(targets);
  const touch = cells.slice(0, drags ? 10 : 15).flatMap((cell, index) => {
    const point = keys.length && index % 2 ? keys[index % keys.length] : cell;
    const moves = drags ? [{ type: /** @type {const} */ ("touchMove"), touchPoints: [cells[index + 10]] }] : [];
    return [{ type: /** @type {const} */ ("touchStart"), touchPoints: [point] }, ...moves, { type: /** @type {const} */ ("touchEnd"), touchPoints: [] }];
  });
  const arrows = ["Right", "Down", "Left", "Up"].flatMap((side) => Array(4).fill(`Arrow${side}`));
  const typed = arrows.flatMap((arrow, index) => [arrow, keys.length ? `${(index % 9) + 1}` : "Space"]);
  const tools = [...Array(4).fill(["h", "Shift+H"]).flat(), "u", "r", "u", ...Array(3).fill(["h", "Shift+H"]).flat()];
  /** @param {string[]} names */
  const presses = (names) => names.map((key) => ({ key, timed: true }));
  return { keys: presses(typed), touch: touch.map((input) => ({ ...input, timed: true })), "hint, undo": presses(tools) };
}

/**
 * Plays a board in each way, each on a fresh page, so that the first and coldest inputs count.
 * @param {Browser} browser
 * @param {string} game
 * @param {string} url
 * @param {Record<string, Costs>} costs By way of playing. It is added to.
 */
async function play(browser, game, url, costs) {
  const first = await visit(browser, url, false);
  const { keystrokes, touch } = await driverOf(game);
  const isWhole = !IS_SHORT && keystrokes && touch;
  const solve = (/** @type {string} */ input) => JSON.parse(execFileSync(OURS, ["solve"], { input, encoding: "utf8" }));
  const ways = await (isWhole ? scripts(first, game, solve) : anyGameScripts(first));
  await first.close();
  for (const [way, steps] of Object.entries(ways)) {
    const page = await visit(browser, url, way !== "touch");
    (costs[way] ??= []).push(...(await latencies(browser, page, steps)));
    if (isWhole && way !== "hint, undo") await page.locator("[data-state=won]").waitFor();
    await page.close();
  }
}

/**
 * @param {string} name
 * @param {Costs} costs
 */
function report(name, costs) {
  const [paints, afters] = [costs.map(({ paint }) => paint), costs.map(({ after }) => after)];
  const within = Math.floor((100 * paints.filter((ms) => ms <= GOAL).length) / paints.length);
  row(name, costs.length, ...[0.5, 0.95, 1].map((share) => quantile(paints, share)), `${within}%`, quantile(afters, 0.95));
}

/** @param {Browser} browser */
async function control(browser) {
  const tap = /** @type {const} */ ([{ type: "touchStart", touchPoints: [{ x: 20, y: 20 }] }, { type: "touchEnd", touchPoints: [] }]);
  for (const [way, inputs] of Object.entries({ keys: [{ key: "ArrowLeft" }, { key: "ArrowRight" }], touch: tap })) {
    const page = await browser.newPage(PHONE);
    await page.goto(`data:text/html,${COUNTER}`);
    await page.keyboard.press("Tab");
    const steps = Array(IS_SHORT ? 15 : 80).fill(inputs).flat().map((input) => ({ ...input, timed: true }));
    report(`a lone button that counts, ${way}`, await latencies(browser, page, steps));
    await page.close();
  }
}

export async function player() {
  const executablePath = process.env.CHROMIUM ?? peer("chromium");
  if (!executablePath) return;
  const [site, browser] = [build(), await chromium.launch({ executablePath })];
  const assets = readdirSync(join(site, "assets"));
  /** @param {string} stem */
  const sent = (stem) => gzipSync(readFileSync(join(site, "assets", assets.find((name) => name.startsWith(`${stem}-`)) ?? ""))).length;
  /** @type {(game: string, level: string, number: number) => string} */
  const url = (game, level, number) => `${pathToFileURL(site)}/${game}/${level}/${number}.html`;

  table("Hardest level", "Script and wasm, gzipped bytes", "Layout shift");
  for (const [game, level] of HARDEST) {
    const page = await visit(browser, url(game, level, 1), false);
    row(`${game} ${level}`, `${sent("shell") + sent(game)}`, await page.evaluate(shifted));
    await page.close();
  }
  row("the campaign", `${sent("shell") + sent("campaign")}`, "");

  table("Input to paint, ms", "Inputs", "Median", "95th centile", "Slowest", `Within ${GOAL} ms`, "Frame after: 95th centile");
  for (const [game, level] of HARDEST) {
    /** @type {Record<string, Costs>} */
    const costs = {};
    for (let number = 1; number <= BOARDS; number++) await play(browser, game, url(game, level, number), costs);
    for (const way in costs) report(`${game}, ${way}`, costs[way]);
  }
  await control(browser);
  await browser.close();
}
