// Finding one's way on a site with every game: the menu, the home page and a collection.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as pipes from "./games/pipes.js";
import { GAMES, PHONE, buildSite, collection } from "./harness.js";
import { reader, ready } from "./site/hosts.js";

const pages = Object.fromEntries(["About us", "Puzzle club", "Frequent questions", "Shop"].map((title) => [`content/${title}.md`, `# ${title}`]));
const site = buildSite(`[daily]\nstart = 2020-01-01\ndays = 1\ndifficulty = "easy"\ngames = ${JSON.stringify(GAMES)}\n${collection("pipes", "easy")}`, pages);

for (const width of [320, 360, 720, 1280, 1920]) {
  test(`at ${width} px every link of the header is in sight once the menu is open, with no script`, async (t) => {
    const page = await reader(t, { viewport: { width, height: 800 }, javaScriptEnabled: false });
    for (const address of ["index.html", "pipes/easy/index.html", "pipes/easy/1.html"]) {
      await page.goto(site.file(address));
      await page.locator("summary").click();
      const links = await page.locator("nav a").all();
      assert.equal(links.length, GAMES.length + 5);
      for (const link of links) {
        const { x, width: wide } = await link.boundingBox();
        assert.ok(x >= 0 && x + wide <= width, await link.textContent());
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    await page.mouse.click(5, 790);
    assert.equal(await page.locator("details[open]").count(), 0);
  });
}

test("a phone's first screen has six dailies, each one tap from its board", async (t) => {
  const page = await reader(t, PHONE);
  await page.goto(site.file("index.html"));
  const sixth = page.locator(".tiles a").nth(5);
  const { y, height } = await sixth.boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  await sixth.tap();
  assert.equal(await (await ready(page)).state(), "playing");
});

test("a collection's page leads to its first unsolved puzzle", async (t) => {
  const page = await reader(t);
  await page.goto(site.file("pipes/easy/index.html"));
  await page.getByRole("link", { name: "Play puzzle 1" }).click();
  const board = await ready(page);
  await pipes.mouse(board, await board.record());
  await page.getByRole("link", { name: "All puzzles" }).click();
  assert.match(await page.getByRole("link", { name: "Play puzzle 2" }).getAttribute("href"), /easy\/2\.html$/);
  assert.equal(await page.locator("progress").getAttribute("value"), "1");
});
