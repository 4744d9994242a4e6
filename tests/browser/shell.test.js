// The shell among its surroundings: failing requests, a strict host, the page's own scripts, and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "./board.js";
import { DESKTOP, GAMES, PHONE, buildSite, collection, host, play, profile } from "./harness.js";

const dailies = '[daily]\nstart = 2020-01-01\ndays = 2\ndifficulty = "easy"\ngames = ["pipes"]\n';
const site = buildSite(dailies + GAMES.map((game) => collection(game, "easy", 2)).join("") + collection("twinline", "hard", 2));
const origin = await host({ "/": site });

/** Fails the requests whose addresses match, until the function that it gives is called. */
async function cutOff(page, pattern) {
  await page.route(pattern, (route) => route.abort());
  return () => page.unroute(pattern);
}

test("every board plays under a strict content security policy", async (t) => {
  const strict = await host({ "/": site }, { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" });
  const page = await (await profile(t)).newPage();
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", ({ violatedDirective, lineNumber }) => window.refused.push(`${violatedDirective} ${lineNumber}`));
  });
  for (const game of GAMES) {
    await page.goto(`${strict}/${game}/easy/1.html`);
    await page.getByRole("button", { name: "Skip" }).click();
    const board = new Board(page);
    assert.ok((await board.root.locator(".cells").boundingBox()).height > 150, game);
    await board.keys("+", "h", "Shift+H");
    assert.ok(await board.button("Undo").isEnabled());
    assert.deepEqual(await page.evaluate(() => window.refused), [], game);
  }
});

test("a page's scripts hear of the first move and of the win, once each", async (t) => {
  const board = await play(t, `${origin}/pipes/easy/1.html`);
  await board.page.evaluate(() => {
    window.heard = [];
    for (const name of ["start", "win"]) {
      document.addEventListener(`puzzlefolio:${name}`, ({ target, detail }) => window.heard.push([name, target.dataset.game, detail.code, detail.hints > 0]));
    }
  });
  await board.keys("ArrowDown");
  assert.deepEqual(await board.page.evaluate(() => window.heard), []);
  await board.followHints();
  const code = await board.code();
  assert.deepEqual(await board.page.evaluate(() => window.heard), [["start", "pipes", code, false], ["win", "pipes", code, true]]);
});

test("keys work as soon as the lesson closes or the page opens, but H and R do nothing in a lesson", async (t) => {
  const page = await (await profile(t)).newPage();
  await page.goto(`${origin}/pipes/easy/1.html`);
  const [lesson, board] = [new Board(page, page.locator("dialog .board")), new Board(page)];
  await lesson.click([0, 1]);
  await lesson.keys("u");
  const taught = [await lesson.message(), await lesson.picture()];
  await lesson.keys("h", "r");
  assert.deepEqual([await lesson.message(), await lesson.picture()], taught);
  await page.getByRole("button", { name: "Skip" }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await board.keys("Space");
  await page.reload();
  await board.reaches("playing");
  await board.keys("Space");
  assert.equal(await board.stat("Moves"), "2");
});

test("a game, Next, an answer and a picture that fail to load say so, and can be tried again", async (t) => {
  const board = await play(t, `${origin}/pipes/easy/1.html`);
  const { page } = board;
  const recover = async (restore, message = /could not/) => {
    await board.root.locator(".message", { hasText: message }).waitFor();
    await restore();
    await board.button("Try again").click();
  };
  let restore = await cutOff(page, /assets\/pipes-/);
  await page.reload();
  await recover(restore);
  await board.reaches("playing");

  await board.followHints();
  restore = await cutOff(page, /assets\/bank-/);
  await board.button("Next").click();
  await recover(restore);
  await page.waitForURL(/2\.html/);

  await page.goto(`${origin}/pipes/daily/2020-01-01.html`);
  await board.reaches("playing");
  restore = await cutOff(page, /assets\/solver-/);
  await page.locator("[data-tool=reveal]").click();
  await recover(restore);
  await board.reaches("won");

  restore = await cutOff(page, /assets\/pictures-/);
  await page.goto(`${origin}/quartets/easy/1.html`);
  await page.getByRole("button", { name: "Skip" }).click();
  const fetched = page.waitForResponse(/assets\/pictures-/);
  await recover(restore, /picture/);
  assert.ok((await fetched).ok());
});

test("New board on play.html keeps the level", async (t) => {
  const { page, code } = await play(t, `${origin}/twinline/hard/1.html`);
  await page.goto(`${origin}/twinline/play.html#${await code()}`);
  await new Board(page).button("New board").click();
  await page.waitForURL(/twinline\/hard\/2\.html/);
});

test("Help and Zoom keep their signs where a style sheet's content can have no alternative text", async (t) => {
  const page = await (await profile(t)).newPage();
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(/content: ?"[^"]*" ?\/ ?""/g, "content: unknown") });
  });
  await page.goto(`${origin}/pipes/easy/1.html`);
  const signOf = (tool) => page.locator(`[data-tool=${tool}]`).evaluate((button) => getComputedStyle(button, "::before").content);
  assert.deepEqual([await signOf("help"), await signOf("zoom")], ['"?"', '"+"']);
});

test("closing the share sheet does nothing", async (t) => {
  const board = await play(t, `${origin}/pipes/easy/1.html`, PHONE);
  await board.page.evaluate(() => (navigator.share = () => Promise.reject(new DOMException("", (window.shared = "AbortError")))));
  await board.followHints();
  const result = board.root.locator(".result");
  const before = await result.textContent();
  await board.button("Share").tap();
  await board.page.waitForFunction(() => window.shared);
  assert.equal(await board.settled(() => result.textContent()), before);
});

test("the browser is asked to keep its storage with the first save, and not before", async (t) => {
  const board = await play(t, `${origin}/pipes/easy/1.html`, DESKTOP);
  await board.page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => window.asked++;
  });
  await board.keys("ArrowDown");
  assert.equal(await board.page.evaluate(() => window.asked), 0);
  await board.keys("Space");
  await board.keys("Space");
  assert.equal(await board.page.evaluate(() => window.asked), 1);
});
