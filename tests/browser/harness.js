// Builds a site with the real command, opens it in a real browser, and plays it with real input.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Board } from "./board.js";
import { puzzlefolio } from "./command.js";

export { GAMES } from "./command.js";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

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
export async function host(sites, headers = {}) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const [prefix, site] = Object.entries(sites).find(([start]) => path.startsWith(start)) ?? [];
    const file = site && join(site.folder, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
    if (!file || !existsSync(file) || !statSync(file).isFile()) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream", ...headers }).end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  cleanups.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

let launched;

/** A fresh browser profile, closed when the test ends. A script error fails the test. */
export async function profile(test, options = DESKTOP) {
  launched ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
    // Players have this cache, and it brings a page back with whatever its scripts had done to it.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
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

/** Imports a file on the progress page of the site at `root`, and gives what the page says of it. */
export async function importFile(page, root, buffer) {
  await page.goto(`${root}/progress.html`);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import" }).click();
  await (await chooser).setFiles({ name: "progress.json", mimeType: "application/json", buffer });
  return page.locator(".notice:not(:empty)").textContent();
}
