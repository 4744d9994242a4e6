// Every game is won in Firefox too. Playwright cannot drive a stock Firefox, so this uses Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { solve } from "./command.js";
import { GAMES, buildSite, collection, onPath } from "./harness.js";

const site = buildSite(GAMES.map((game) => collection(game, "easy", 1)).join(""));
const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"), timeout: 120_000 });
after(() => browser.close());

for (const game of GAMES) {
  test(`${game} is won in Firefox`, async () => {
    const { keystrokes } = await import(`./games/${game}.js`);
    const page = await browser.newPage();
    await page.goto(site.file(`${game}/easy/1.html`));
    await (await page.waitForSelector("dialog[open] header button")).click();
    await page.waitForSelector("dialog", { hidden: true });
    for (let presses = 0; !(await page.evaluate(() => document.activeElement.dataset.cell)); presses++) {
      assert.ok(presses < 60, "Tab never reached the board");
      await page.keyboard.press("Tab");
    }
    const code = await page.$eval(".board", (board) => board.dataset.puzzle);
    for (const key of keystrokes(solve(code))) await page.keyboard.press(key === "Space" ? " " : key);
    await page.waitForSelector("[data-state=won]");
    await page.close();
  });
}
