// The player in Chromium: what it weighs, how soon it answers, and whether it shifts its page.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { GAMES, OURS, peer, quantile, row, scratch, table } from "./measure.js";

const SLOWDOWN = 4;
/** Each game is played for about this many keys, on as many of its boards as that takes. */
const [KEYS, BOARDS] = [150, 8];

/**
 * Runs in the page. For each key it adds the time in the handlers to the time that the next frame
 * spends on style, layout and paint, and leaves out the idle wait for that frame.
 */
function watch() {
  const times = (/** @type {any} */ (window).times = /** @type {number[]} */ ([]));
  let began = 0;
  addEventListener("keydown", () => (began = performance.now()), true);
  addEventListener("keydown", () => {
    const handled = performance.now() - began;
    requestAnimationFrame(() => {
      const [frame, { port1, port2 }] = [performance.now(), new MessageChannel()];
      port1.onmessage = () => times.push(handled + performance.now() - frame);
      port2.postMessage(0);
    });
  });
}

/** Runs in the page. */
function shifted() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + /** @type {any} */ (shift).value, 0);
}

/**
 * Plays a board by keys in a fresh page, so that its first, coldest keys are timed too.
 * @param {import("playwright-core").Browser} browser
 * @param {string} game
 * @param {string} url
 */
async function play(browser, game, url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(url);
  await page.getByRole("button", { name: "Skip" }).click();
  const shift = await page.evaluate(shifted);
  const code = (await page.locator(".hero .board").getAttribute("data-puzzle")) ?? "";
  const { keystrokes } = await import(`../tests/browser/games/${game}.js`);
  /** @type {string[]} */
  const keys = keystrokes(JSON.parse(execFileSync(OURS, ["solve"], { input: code, encoding: "utf8" })));
  await page.locator("[data-cell][tabindex='0']").focus();
  return { times: await time(page, keys.slice(0, KEYS)), shift };
}

/**
 * Times each key with the CPU slowed, and closes the page.
 * @param {import("playwright-core").Page} page
 * @param {string[]} keys
 */
async function time(page, keys) {
  await page.evaluate(watch);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (const key of keys) {
    await page.waitForTimeout(100);
    await page.keyboard.press(key);
  }
  await page.waitForTimeout(100);
  /** @type {number[]} */
  const times = await page.evaluate(() => /** @type {any} */ (window).times);
  await page.close();
  return times;
}

/** @param {number[]} times */
const spread = (times) => [0.5, 0.95, 1].map((share) => quantile(times, share));

export async function player() {
  const executablePath = process.env.CHROMIUM ?? peer("chromium");
  if (!executablePath) return;
  const root = join(scratch, "player");
  const hardest = Object.entries(GAMES).map(([game, levels]) => [game, levels[levels.length - 1]]);
  const collections = hardest.map(([game, level]) => `[[collection]]\ngame = "${game}"\ndifficulty = "${level}"\ncount = ${BOARDS}\n`);
  mkdirSync(root);
  writeFileSync(join(root, "puzzlefolio.toml"), `title = "Bench"\nseed = "bench"\n${collections.join("")}`);
  execFileSync(OURS, ["build", "--root", root], { stdio: "pipe" });
  const assets = join(root, "output/site/assets");
  /** @param {string} stem */
  const sent = (stem) => gzipSync(readFileSync(join(assets, readdirSync(assets).find((it) => it.startsWith(`${stem}-`)) ?? ""))).length;

  table("Hardest level", "Script and wasm, gzipped bytes", "Key to paint: median, ms", "95th centile", "Slowest", "Layout shift");
  const browser = await chromium.launch({ executablePath });
  for (const [game, level] of hardest) {
    const [times, shifts] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let number = 1; times.length < KEYS && number <= BOARDS; number++) {
      const played = await play(browser, game, `${pathToFileURL(root)}/output/site/${game}/${level}/${number}.html`);
      times.push(...played.times);
      shifts.push(played.shift);
    }
    row(`${game} ${level}`, `${sent("shell") + sent(game)}`, ...spread(times), Math.max(...shifts));
  }
  row("the campaign", `${sent("shell") + sent("campaign")}`, "", "", "", "");
  const bare = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await bare.setContent('<body onkeydown="document.querySelector(`p`).textContent++"><p>0</p>');
  row("a page that only counts keys", "", ...spread(await time(bare, Array(KEYS).fill("x"))), "");
  await browser.close();
}
