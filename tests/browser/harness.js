// Builds a site with the real command, opens it in a real browser, and plays it with real input.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const GAMES = ["pinwheel", "polypivot", "pipes", "quartets", "twinline"];
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const BINARY = process.env.PUZZLEFOLIO ?? resolve(import.meta.dirname, "../../target/debug/puzzlefolio");
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Runs the command, and gives what it printed. */
export const puzzlefolio = (args, options = {}) =>
  execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28, env: { ...process.env, CI: "" }, ...options });

/** A code's record, with its answer. */
export const solve = (code) => JSON.parse(puzzlefolio(["solve"], { input: code }));

/** The first of these programs that is on the PATH. */
export const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

const cleanups = [];
after(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
});

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "puzzlefolio-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** TOML for one collection. */
export const collection = (game, difficulty, count = 3, more = "") =>
  `[[collection]]\ngame = "${game}"\ndifficulty = "${difficulty}"\ncount = ${count}\n${more}\n`;

/** Builds a site from a config and other files. `site.file(address)` is a page's URL on disk. */
export function buildSite(config, files = {}, flags = []) {
  const root = scratch();
  for (const [name, text] of Object.entries({ "puzzlefolio.toml": `title = "Test"\nseed = "test"\n${config}`, ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  puzzlefolio(["build", "--root", root, ...flags]);
  const folder = join(root, "output/site");
  return { root, folder, file: (address) => `${pathToFileURL(folder)}/${address}` };
}

/** Serves sites on loopback, each under its own path, and gives the origin. */
export async function host(sites) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const [prefix, site] = Object.entries(sites).find(([it]) => path.startsWith(it)) ?? [];
    const file = site && join(site.folder, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
    if (!file || !existsSync(file) || !statSync(file).isFile()) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  cleanups.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

let launched;

/** A fresh browser profile, closed when the test ends. A script error fails the test. */
export async function profile(test, options = DESKTOP) {
  launched ??= chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome") });
  const browser = await launched;
  if (!browser.known) cleanups.push(() => browser.close());
  browser.known = true;
  const context = await browser.newContext(options);
  context.setDefaultTimeout(20_000);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

/** Opens a page with a board in a fresh profile, and skips the first visit's lesson. */
export async function play(test, url, options) {
  const page = await (await profile(test, options)).newPage();
  await page.goto(url);
  await page.locator("dialog[open]").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  return new Board(page);
}

/** One board of a page. Cells are `[row, col]`. */
export class Board {
  constructor(page, root = page.locator(".hero .board")) {
    this.page = page;
    this.root = root;
  }

  code = () => this.root.getAttribute("data-puzzle");
  state = () => this.root.getAttribute("data-state");
  record = async () => solve(await this.code());
  message = () => this.root.locator(".message").textContent();
  spoken = async () => (await this.root.locator("[aria-live]").textContent()).trim();
  picture = () => this.root.locator(".frame svg").innerHTML();
  cell = (cell) => this.root.locator(`[data-cell="${cell}"]`);
  label = (cell) => this.cell(cell).getAttribute("aria-label");
  button = (name) => this.root.getByRole("button", { name });
  stat = (name) => this.root.locator(".stats div", { hasText: name }).locator("dd").textContent();
  reaches = (state) => this.root.and(this.page.locator(`[data-state=${state}]`)).waitFor();

  /** The cell that has the focus, if any has. */
  async cursor() {
    const name = await this.page.evaluate(() => document.activeElement.dataset.cell);
    return name?.split(",").map(Number);
  }

  async centre(cell) {
    const { x, y, width, height } = await this.cell(cell).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(cell, options) {
    const { x, y } = await this.centre(cell);
    await this.page.mouse.click(x, y, options);
  }

  async tap(cell) {
    const { x, y } = await this.centre(cell);
    await this.page.touchscreen.tap(x, y);
  }

  /** Drags the mouse, with one event for each of these cells. */
  async drag(cells) {
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await this.centre(cell);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** Drags a finger through these cells, and rests it on the last for `hold` milliseconds. */
  async swipe(cells, hold = 0) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, cell] of cells.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [await this.centre(cell)] });
    }
    await this.page.waitForTimeout(hold);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses Tab until the focus is on a cell. */
  async tabIn() {
    for (let presses = 0; !(await this.cursor()); presses++) {
      assert.ok(presses < 60, "Tab never reached the board");
      await this.keys("Tab");
    }
  }

  /** Moves the focus to a cell with the arrows. */
  async walkTo([row, col]) {
    const [down, across] = (await this.cursor()).map((at, axis) => [row, col][axis] - at);
    await this.keys(...Array(Math.abs(down)).fill(down < 0 ? "ArrowUp" : "ArrowDown"));
    await this.keys(...Array(Math.abs(across)).fill(across < 0 ? "ArrowLeft" : "ArrowRight"));
  }
}
