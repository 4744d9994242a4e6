// A site with `offline`: with the line cut, after a new build, and once it is turned off.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { puzzlefolio } from "./command.js";
import * as pipes from "./games/pipes.js";
import { DESKTOP, buildSite, collection } from "./harness.js";
import { MANNERS, codeOf, reader, ready, serve } from "./site/hosts.js";

const DAY = 86_400_000;
const dateIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const config = `offline = true\n[daily]\nstart = ${dateIn(-1)}\ndays = 12\ndifficulty = "easy"\ngames = ["twinline"]\n${collection("pipes", "easy")}`;

/** Waits until something asynchronous in the page holds. */
async function until(page, holds, argument) {
  for (let tries = 0; !(await page.evaluate(holds, argument)); tries++) {
    assert.ok(tries < 200, `never: ${holds}`);
    await sleep(100);
  }
}

const isKept = async (address) => !!navigator.serviceWorker.controller && !!(await caches.match(new URL(address, location.origin)));

function rebuild(site, from, to) {
  const path = join(site.root, "puzzlefolio.toml");
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  puzzlefolio(["build", "--root", site.root]);
}

for (const name of ["plain", "cloudflare"]) {
  test(`on a ${name} host, a visited game and the week's dailies play with no network`, async (t) => {
    const site = buildSite(config);
    const [host, page] = [await serve(t, site, { manner: MANNERS[name] }), await reader(t, { ...DESKTOP, timezoneId: "UTC" })];
    await page.goto(`${host.origin}/pipes/easy/1.html`);
    await until(page, isKept, `twinline/daily/${dateIn(7)}`);
    assert.equal(await page.evaluate(isKept, `dailies/${dateIn(8)}.js`), false);
    host.down = true;

    await page.reload();
    const board = await ready(page);
    await pipes.mouse(board, await board.record());
    await board.button("Next").click();
    await page.locator(`[data-state=playing][data-puzzle="${codeOf(site, "pipes/easy/2.html")}"]`).waitFor();
    await page.clock.setFixedTime(Date.now() + 7 * DAY);
    await page.goto(`${host.origin}/`);
    await page.locator(".tiles a").click();
    assert.equal(await (await ready(page)).code(), codeOf(site, `twinline/daily/${dateIn(7)}.html`));
  });
}

test("the browser finds a manifest with icons, and nothing wrong with it", async (t) => {
  const [{ origin }, page] = [await serve(t, buildSite(config)), await reader(t)];
  await page.goto(`${origin}/pipes/easy/1.html`);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], `${origin}/`]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, into which nothing installs.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("a new build is seen at once and kept, and turning it off removes the worker", async (t) => {
  const site = buildSite(config);
  const [host, page] = [await serve(t, site), await reader(t, { ...DESKTOP, timezoneId: "UTC" })];
  await page.goto(`${host.origin}/pipes/index.html`);
  await until(page, isKept, "pipes/play");
  const [first] = await page.evaluate(() => caches.keys());

  rebuild(site, "count = 3", 'count = 4\ntitle = "Fresh"');
  await page.goto(`${host.origin}/index.html`);
  await page.getByRole("link", { name: "Fresh" }).waitFor();
  await until(page, async (old) => !(await caches.has(old)), first);
  host.down = true;
  await page.goto(`${host.origin}/pipes/easy/4.html`);
  assert.equal(await (await ready(page)).code(), codeOf(site, "pipes/easy/4.html"));

  host.down = false;
  rebuild(site, "offline = true", "");
  await page.goto(`${host.origin}/index.html`);
  await until(page, async () => !(await navigator.serviceWorker.getRegistrations()).length && !(await caches.keys()).length);

  // The worker serves this page until it closes, and what it still fetches must not bring a cache back.
  await page.evaluate(() => navigator.serviceWorker.controller.postMessage({ page: location.href, games: [], now: Date.now() }));
  await page.waitForTimeout(1000);
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
});
