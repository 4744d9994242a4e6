// The player in Chromium: what it weighs, whether it shifts its page, and how soon it answers.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { scripts } from "./inputs.js";
import { latencies } from "./latency.js";
import { GAMES, OURS, peer, quantile, row, scratch, table } from "./measure.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {Awaited<ReturnType<typeof latencies>>} Costs */

const BOARDS = 3;
const GOAL = 16;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const HARDEST = Object.entries(GAMES).map(([game, levels]) => [game, levels[levels.length - 1]]);
/** The least that a page can do with an input. */
const COUNTER = '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++" onkeydown="this.textContent++">0</button>';

/** Builds some boards of each game's hardest level, and gives the site's folder. */
function build() {
  const root = join(scratch, "player");
  const collections = HARDEST.map(([game, level]) => `[[collection]]\ngame = "${game}"\ndifficulty = "${level}"\ncount = ${BOARDS}\n`);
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

/**
 * Plays a board in each way, each on a fresh page, so that the first and coldest inputs count.
 * @param {Browser} browser
 * @param {string} game
 * @param {string} url
 * @param {Record<string, Costs>} costs By way of playing. It is added to.
 */
async function play(browser, game, url, costs) {
  const first = await visit(browser, url, false);
  const ways = await scripts(first, game, (input) => JSON.parse(execFileSync(OURS, ["solve"], { input, encoding: "utf8" })));
  await first.close();
  for (const [way, steps] of Object.entries(ways)) {
    const page = await visit(browser, url, way !== "touch");
    (costs[way] ??= []).push(...(await latencies(browser, page, steps)));
    if (way !== "hint, undo") await page.locator("[data-state=won]").waitFor();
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
    const steps = Array(80).fill(inputs).flat().map((input) => ({ ...input, timed: true }));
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
  const sent = (stem) => gzipSync(readFileSync(join(site, "assets", assets.find((it) => it.startsWith(`${stem}-`)) ?? ""))).length;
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
