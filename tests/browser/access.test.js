// Access for all, on every kind of page.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import * as pipes from "./games/pipes.js";
import { Board } from "./board.js";
import { DESKTOP, GAMES, PHONE, host, play, profile } from "./harness.js";
import { PAGES, showcase } from "./showcase.js";

const root = `${await host({ "/some/path/": showcase() })}/some/path/`;

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return found.violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
}

/** Goes to a page and starts all its boards. Gives true if it opened a lesson. */
async function visit(page, address) {
  await page.goto(root + address);
  for (const folded of await page.locator("main details:has(.board) > summary").all()) await folded.click();
  for (const board of await page.locator("main .board").all()) {
    await board.scrollIntoViewIfNeeded();
    await board.and(page.locator("[data-state]")).waitFor();
  }
  return page.locator("dialog[open]").isVisible();
}

for (const [name, options] of Object.entries({ "a light desktop": DESKTOP, "a dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test(`axe finds nothing on any kind of page on ${name}`, async (t) => {
    const page = await (await profile(t, { ...options, reducedMotion: "reduce" })).newPage();
    const found = [];
    for (const address of PAGES) {
      if (await visit(page, address)) {
        found.push(...(await violations(page)));
        await page.keyboard.press("Escape");
      }
      found.push(...(await violations(page)));
    }
    await visit(page, "pipes/daily/2020-01-02.html");
    const board = new Board(page);
    await pipes.keys(board, await board.record());
    await board.reaches("won");
    found.push(...(await violations(page)));
    for (const address of ["pipes/daily/archive.html", "progress.html"]) {
      await visit(page, address);
      found.push(...(await violations(page)));
    }
    assert.deepEqual(found, []);
  });
}

test("at 200% zoom, and in the longest words, no page scrolls sideways and no button is cut", async (t) => {
  const french = `${await host({ "/some/path/": showcase('language = "fr"') })}/some/path/`;
  // 1280 by 800 at 200%, and a small phone.
  for (const [base, viewport] of [[root, { width: 640, height: 400 }], [french, PHONE.viewport]]) {
    const page = await (await profile(t, { viewport })).newPage();
    for (const address of PAGES) {
      await page.goto(base + address);
      const cut = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll(".controls button")].filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent.slice(0, 40)),
      );
      assert.deepEqual(cut, [], address);
    }
  }
  const board = await play(t, `${root}pipes/daily/2020-01-02.html`, { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 });
  await pipes.keys(board, await board.record());
  await board.reaches("won");
});

for (const game of GAMES) {
  test(`in forced colours ${game} shows its focus, holds none, and leaves the browser's shortcuts alone`, async (t) => {
    const board = await play(t, `${root}${game}/index.html`, { ...DESKTOP, forcedColors: "active" });
    const { page } = board;
    await page.locator(".skip").focus();
    const unfocused = await board.root.locator(".stage").screenshot();
    const stops = [];
    do {
      await board.keys("Tab");
      stops.push(await page.evaluate(() => {
        const { outlineStyle, outlineWidth } = getComputedStyle(document.activeElement);
        const ring = outlineStyle !== "none" && parseInt(outlineWidth) >= 2;
        return { ring, cell: "cell" in document.activeElement.dataset, last: !!document.activeElement.closest("body > footer") };
      }));
      assert.ok(stops.length < 60, "the focus is trapped");
    } while (!stops.at(-1).last);
    assert.ok(stops.every(({ ring }) => ring));
    assert.equal(stops.filter(({ cell }) => cell).length, 1);

    await board.button("How to play").focus();
    await board.tabIn();
    assert.ok(!unfocused.equals(await board.root.locator(".stage").screenshot()));
    await page.evaluate(() => {
      window.taken = [];
      addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
    });
    const before = await board.picture();
    await board.keys(...["h", "u", "r", "e", "q", "l", "z", "ArrowRight"].flatMap((key) => [`Control+${key}`, `Alt+${key}`, `Meta+${key}`]), "F3", "PageDown", "/");
    assert.deepEqual([await page.evaluate(() => window.taken), await board.picture()], [[], before]);
  });
}

test("a screen reader's click, which comes with no pointer, makes a move", async (t) => {
  const board = await play(t, `${root}pipes/index.html`);
  const before = await board.label([1, 1]);
  await board.cell([1, 1]).evaluate((cell) => cell.click());
  assert.notEqual(await board.label([1, 1]), before);
});

test("nothing moves where motion is not wanted", async (t) => {
  for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
    const board = await play(t, `${root}pipes/index.html`, { ...DESKTOP, reducedMotion });
    const duration = await board.root.locator(".glide").first().evaluate((piece) => getComputedStyle(piece).transitionDuration);
    assert.equal(duration !== "0s", moves);
  }
});
