// Saves a picture of a page: `node screenshot.js ADDRESS WIDTHxHEIGHT light|dark FILE`.

import { chromium } from "playwright-core";

const [address, size, scheme, path] = process.argv.slice(2);
const [width, height] = size.split("x").map(Number);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({
  viewport: { width, height },
  colorScheme: scheme === "dark" ? "dark" : "light",
  hasTouch: width < height,
  reducedMotion: "reduce",
});
// A day within the tutorial's dailies.
await page.clock.setFixedTime("2027-01-06T09:00:00");
await page.goto(address, { waitUntil: "load" });
if (await page.locator(".hero .board").count()) {
  // A first visit opens with the game's lesson.
  await page.locator("dialog[open]").waitFor();
  await page.keyboard.press("Escape");
  await page.reload();
  await page.locator(".hero .board[data-state]").waitFor();
}
await page.waitForFunction("[...document.images].every((image) => image.complete || image.loading === 'lazy')");
await page.waitForTimeout(1000);
await page.screenshot({ path });
await browser.close();
