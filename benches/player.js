// The player in Chromium: what it weighs, whether it shifts its page, and how soon it answers.
// GAMES=pipes,maze plays only those, and BOARDS=3 plays three boards of each.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { scripts } from "./inputs.js";
import { latencies } from "./latency.js";
import { GAMES as LEVELS, OURS, peer, quantile, row, scratch, table } from "./measure.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {Awaited<ReturnType<typeof latencies>>} Costs */

const GAMES = process.env.GAMES?.split(",") ?? Object.keys(LEVELS);
const BOARDS = Number(process.env.BOARDS ?? 1);
const GOAL = 16;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Every game takes this name for its hardest level, whatever it calls it. */
const HARDEST = "expert";
/** The least that a page can do with an input. */
const COUNTER = '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++" onkeydown="this.textContent++">0</button>';

/** Builds some boards of each game's hardest level, and gives the site's folder. */
function build() {
  const root = join(scratch, "player");
  const collections = GAMES.map((game) => `[[collection]]\ngame = "${game}"\ndifficulty = "${HARDEST}"\nslug = "${HARDEST}"\ncount = ${BOARDS}\n`);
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
async function visit(browser, url, byKeys) {
  const page = await browser.newPage(PHONE);
  await page.goto(url);
  const [x, y] = await page.evaluate(skipButton);
  await (byKeys ? page.keyboard.press("Escape") : page.touchscreen.tap(x, y));
  while (await page.evaluate(() => !!document.querySelector("dialog"))) await page.waitForTimeout(10);
  while (byKeys && (await page.evaluate(() => !document.activeElement?.matches("[data-cell]")))) await page.keyboard.press("Tab");
  return page;
}

/**
 * Plays a board in each way, each on a fresh page, so that the first and coldest inputs count.
 * @param {Browser} browser
 * @param {string} game
 * @param {string} url
 * @param {Record<string, Costs>} costs By way of playing. It is added to.
 */
async function play(browser, game, url, costs) {
  const explain = (/** @type {string} */ input) => JSON.parse(execFileSync(OURS, ["solve", "--explain"], { input, encoding: "utf8", maxBuffer: Infinity }));
  const ways = await scripts(await visit(browser, url, false), game, explain);
  for (const [way, steps] of Object.entries(ways)) {
    const page = await visit(browser, url, way !== "touch");
    (costs[way] ??= []).push(...(await latencies(browser, page, steps)));
    if (way === "keys") await page.locator("[data-state=won]").waitFor();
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
    const steps = Array(20).fill(inputs).flat().map((input) => ({ ...input, timed: true }));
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
  /** @type {(game: string, number: number) => string} */
  const url = (game, number) => `${pathToFileURL(site)}/${game}/${HARDEST}/${number}.html`;

  table("Hardest level", "Shell, wasm and words, gzipped bytes", "Layout shift");
  for (const game of GAMES) {
    const page = await visit(browser, url(game, 1), false);
    row(game, `${sent("shell") + sent(game)}`, await page.evaluate(shifted));
    await page.close();
  }
  if (assets.some((name) => name.startsWith("campaign-"))) row("the campaign", `${sent("shell") + sent("campaign")}`, "");
  row("besides: the site's data", `${sent("data")}`, "");
  row("besides, on some pages: pages.js", `${sent("pages")}`, "");

  table("Input to paint, ms", "Inputs", "Median", "95th centile", "Slowest", `Within ${GOAL} ms`, "Frame after: 95th centile");
  for (const game of GAMES) {
    /** @type {Record<string, Costs>} */
    const costs = {};
    for (let number = 1; number <= BOARDS; number++) await play(browser, game, url(game, number), costs);
    for (const way in costs) report(`${game}, ${way}`, costs[way]);
  }
  await control(browser);
  await browser.close();
}
