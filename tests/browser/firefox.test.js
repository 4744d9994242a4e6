// Every game is won in Firefox too. Playwright cannot drive a stock Firefox, so this uses Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { MOST_HINTS } from "./board.js";
import { GAMES, buildSite, collection, onPath } from "./harness.js";

const site = buildSite(GAMES.map((game) => collection(game, "easy", 1)).join(""));
const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"), timeout: 120_000 });
after(() => browser.close());

for (const game of GAMES) {
  test(`${game} is won in Firefox`, async () => {
    const page = await browser.newPage();
    await page.goto(site.file(`${game}/easy/1.html`));
    await (await page.waitForSelector("dialog[open] header button")).click();
    await page.waitForSelector("dialog", { hidden: true });
    for (let hints = 0; !(await page.$(".hero [data-state=won]")); hints++) {
      assert.ok(hints < MOST_HINTS, "the hints lead to no win");
      await page.keyboard.press("h");
      await page.keyboard.down("Shift");
      await page.keyboard.press("H");
      await page.keyboard.up("Shift");
    }
    await page.close();
  });
}
