// The site on hosts that have their own ways: with addresses, with missing pages, and with scripts.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as pipes from "./games/pipes.js";
import { buildSite, collection } from "./harness.js";
import { MANNERS, codeOf, reader, ready, serve } from "./site/hosts.js";

const DAILY = '[daily]\nstart = 2020-01-01\ndays = 3\ngames = ["pipes"]\n';
const site = buildSite(DAILY + collection("pipes", "easy"), {
  "content/404.md": "Try [the guide](guides/a.md). ![Lost](lost.svg)",
  "content/lost.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  "content/guides/a.md": '# A guide\n```puzzle\ngame = "pipes"\nseed = 1\ndifficulty = "easy"\n```',
});

test("every link of a folder's page works on a host that drops the folder's slash", async (t) => {
  const [{ origin }, page] = [await serve(t, site, { manner: MANNERS.slashless }), await reader(t)];
  for (const folder of ["pipes", "pipes/easy", "pipes/daily", "guides"]) {
    await page.goto(`${origin}/${folder}/index.html`);
    assert.equal(page.url(), `${origin}/${folder}`);
    const links = await page.locator("a[href], link, script").evaluateAll((all) => all.map((each) => each.href ?? each.src));
    for (const link of new Set(links)) assert.ok((await fetch(link)).ok, `${folder}: ${link}`);
  }
});

test("an author's 404 page has its picture and its link at any depth", async (t) => {
  const [{ origin }, page] = [await serve(t, site), await reader(t)];
  await page.goto(`${origin}/pipes/medium/99.html`);
  assert.equal(await page.getByAltText("Lost").evaluate((picture) => picture.naturalWidth), 9);
  await page.getByRole("link", { name: "the guide" }).click();
  assert.equal(await page.locator("h1").textContent(), "A guide");
});

test("it plays under a strict content security policy, which nothing breaks", async (t) => {
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const [{ origin }, page] = [await serve(t, site, { headers }), await reader(t)];
  const broken = [];
  page.on("console", (message) => /Content Security/.test(message.text()) && broken.push(`${page.url()}: ${message.text()}`));
  for (const address of ["index", "pipes/easy/index", "pipes/easy/1-answer", "pipes/daily/archive", "progress"]) await page.goto(`${origin}/${address}.html`);
  for (const address of ["pipes/easy/1.html", "pipes/daily/index.html", "guides/a.html", "pipes/embed.html#daily"]) {
    await page.goto(`${origin}/${address}`);
    const board = await ready(page, ":not(dialog) > .board");
    if ((await board.state()) === "playing") await pipes.mouse(board, await board.record());
    await board.reaches("won");
  }
  assert.deepEqual(broken, []);
});

test("with clean_urls, Cloudflare redirects no link, and shows no puzzle for a missing page", async (t) => {
  const long = buildSite(`clean_urls = true\nanswers = false\n${DAILY}${collection("pipes", "easy", 404)}`);
  const [{ origin }, page] = [await serve(t, long, { manner: MANNERS.cloudflare }), await reader(t)];
  for (const address of ["", "pipes/", "pipes/easy/403", "pipes/daily/archive"]) {
    await page.goto(`${origin}/${address}`);
    const links = await page.locator("a[href]").evaluateAll((all) => all.map(({ href }) => href));
    for (const link of new Set(links)) assert.equal((await fetch(link, { redirect: "manual" })).status, 200, link);
  }
  await page.goto(`${origin}/pipes/easy/999`);
  assert.equal(await page.locator("h1").textContent(), "Page not found");
  await page.goto(`${origin}/pipes/easy/404.html`);
  await page.waitForURL("**/0404");
  assert.equal(await (await ready(page)).code(), codeOf(long, "pipes/easy/0404.html"));
});
