// A daily puzzle site as its owner sets it up: own puzzles, today's board in a post, a newsletter's
// feed, a book of the week, and a layout of one's own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { puzzlefolio } from "./command.js";
import * as pipes from "./games/pipes.js";
import { DESKTOP, buildSite } from "./harness.js";
import { codeOf, reader, ready, serve } from "./site/hosts.js";

const BASE = "https://example.org/";
const [valentine, ...picks] = puzzlefolio(["generate", "pipes", "--size", "4x4", "-n", "3", "--seed", "own", "--format", "code"]).trim().split("\n");
const embed = (settings) => `\n\`\`\`puzzle\n${settings}\n\`\`\`\n`;
const template = (name) => readFileSync(new URL(`../../templates/theme/${name}.html`, import.meta.url), "utf8");

const config = `[daily]\nstart = 2027-02-01\ndays = 28\ndifficulty = "easy"
[daily.pipes]\nsize = "5x5"\ncodes = "days.txt"
[daily.mini]\ngame = "pipes"\nsize = "4x4"\nstart = 2027-02-10\ndays = 20\ntitle = "The Mini"
[[collection]]\ngame = "pipes"\nslug = "picks"\ncodes = "picks.txt"`;
const files = {
  "days.txt": `2027-02-14 ${valentine}`,
  "picks.txt": picks.join("\n"),
  "content/pipes/picks/index.md": "Two that I drew on the train.",
  "content/pipes/mini/index.md": "A minute a day.",
  "content/news/post.md": `+++\ntitle = "Fish & <b>chips</b>"\ndate = 2027-02-02\n[extra]\nmood = "<i>glad</i>"\n+++\n${embed('daily = "pipes"')}\nAnd:\n${embed('puzzle = "pipes/picks/2"')}`,
  "content/books/week.toml": 'title = "This week"\npublish = true\n[[chapter]]\ngame = "pipes"\nfrom = "daily"\nstart = "last-week"',
  "theme/layout.html": template("layout").replace("<footer>", '<footer><p id="mood">{% if page.extra.mood %}{{ page.extra.mood }}{% endif %}</p>'),
  "theme/article.html": `${template("article")}{% if date %}<section id="comments" data-thread="{{ page.address }}">{{ title }}</section>{% endif %}`,
};
const site = buildSite(`base_url = "${BASE}"\n${config}`, files, ["--date", "2027-02-11"]);

/** A reader on the 14th, three days after the build, and the way to a page of the site. */
async function visit(t, built = site) {
  const [{ origin }, page] = [await serve(t, built), await reader(t, { ...DESKTOP, timezoneId: "UTC" })];
  await page.clock.setFixedTime("2027-02-14T12:00Z");
  return { page, origin, go: (address) => page.goto(`${origin}/${address}`) };
}

/** The entries of a feed, as a browser parses it. */
const entries = (page, address) =>
  page.evaluate(async (address) => {
    const feed = new DOMParser().parseFromString(await (await fetch(address)).text(), "application/xml");
    return [...feed.querySelectorAll("entry")].map((entry) => ({
      id: entry.querySelector("id").textContent,
      link: entry.querySelector("[rel=alternate]").getAttribute("href"),
      picture: new DOMParser().parseFromString(entry.querySelector("content").textContent, "text/html").images[0]?.src,
    }));
  }, address);

test("a hand-made board comes on its date, and each daily has its own size, title and text", async (t) => {
  const { page, go } = await visit(t);
  await go("pipes/daily/");
  assert.equal(await (await ready(page)).code(), valentine);
  await go("pipes/daily/2027-02-13.html");
  await ready(page);
  assert.equal(await page.getByRole("gridcell").count(), 25);
  await go("");
  await page.locator(".tiles").getByRole("link", { name: "The Mini" }).click();
  await ready(page);
  assert.equal(await page.getByRole("gridcell").count(), 16);
  assert.ok(await page.getByText("A minute a day.").isVisible());
});

test("a collection of the owner's picks has its introduction, and plays them in order", async (t) => {
  const { page, go } = await visit(t);
  await go("pipes/picks/");
  assert.ok(await page.getByText("Two that I drew on the train.").isVisible());
  await page.getByRole("link", { name: "Play puzzle 1" }).click();
  assert.equal(await (await ready(page)).code(), picks[0]);
});

test("a post holds today's daily and a collection's puzzle, and a script hears the start and the win", async (t) => {
  const { page, go } = await visit(t);
  await go("news/post.html");
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["start", "win"]) document.addEventListener(`puzzlefolio:${name}`, ({ detail }) => window.heard.push(`${name} ${detail.game}`));
  });
  const daily = await ready(page, ".today .board");
  assert.equal(await daily.code(), valentine);
  await pipes.mouse(daily, await daily.record());
  await daily.reaches("won");
  assert.deepEqual(await page.evaluate(() => window.heard), ["start pipes", "win pipes"]);
  assert.equal(await page.locator(".exhibit > .board").getAttribute("data-puzzle"), picks[1]);
  await go("");
  await page.locator('.solved[data-series="pipes/daily"]').waitFor();
});

test("the owner's templates shape the page, and text in them stays text", async (t) => {
  const { page, go } = await visit(t);
  await go("news/post.html");
  assert.deepEqual(await page.locator("#comments, #mood").allTextContents(), ["Fish & <b>chips</b>", "<i>glad</i>"]);
  assert.equal(await page.locator("#comments").getAttribute("data-thread"), "news/post.html");
});

test("the dailies' feed has a picture of each board, which is also its page's preview", async (t) => {
  const { page, origin, go } = await visit(t);
  await go("");
  const sent = await entries(page, "dailies.xml");
  assert.equal(new Set(sent.map(({ picture }) => picture)).size, 11 + 2);
  await go(sent[0].link.replace(BASE, ""));
  assert.equal(await page.locator('[property="og:image"]').getAttribute("content"), sent[0].picture);
  await page.goto(sent[0].picture.replace(BASE, `${origin}/`));
  assert.equal(await page.locator("img").evaluate((picture) => picture.naturalWidth), 1200);
});

test("a book of the last week downloads from the home page, with the days before the build", async (t) => {
  const { page, go } = await visit(t);
  await go("");
  await page.getByRole("link", { name: "This week" }).click();
  const download = page.waitForEvent("download");
  await page.locator("a[download]").click();
  const text = execFileSync("pdftotext", [await (await download).path(), "-"], { encoding: "utf8" });
  const days = new Set(text.match(/\b\d+(?= February)/g).map(Number));
  assert.deepEqual([...days].sort((one, other) => one - other), [4, 5, 6, 7, 8, 9, 10]);
});

test("a site that has moved keeps its feeds' IDs and its boards", async (t) => {
  const moved = buildSite(`base_url = "https://example.net/new/"\nfeed_id = "${BASE}"\n${config}`, files, ["--date", "2027-02-11"]);
  const idsOf = async (built) => {
    const { page, go } = await visit(t, built);
    await go("");
    return [...(await entries(page, "atom.xml")), ...(await entries(page, "dailies.xml"))].map(({ id }) => id);
  };
  const ids = await idsOf(site);
  assert.ok(ids.includes(`${BASE}news/post.html`));
  assert.deepEqual(await idsOf(moved), ids);
  assert.equal(codeOf(moved, "pipes/mini/2027-02-12.html"), codeOf(site, "pipes/mini/2027-02-12.html"));
});

test("a search tool is shown a post's words, but no board, menu or numbered puzzle", async (t) => {
  const { page, go } = await visit(t);
  await go("news/post.html");
  assert.equal(await page.locator("[data-pagefind-body] h1").count(), 1);
  assert.equal(await page.locator("[data-pagefind-body] :is(nav, .board:not([data-pagefind-ignore]))").count(), 0);
  await go("pipes/picks/1.html");
  assert.equal(await page.locator("[data-pagefind-body]").count(), 0);
});
