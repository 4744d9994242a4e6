// Boards away from their own pages: in another site's frame, in a template, and in a single file.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Board } from "./board.js";
import { puzzlefolio } from "./command.js";
import * as pipes from "./games/pipes.js";
import { DESKTOP, buildSite, collection, scratch } from "./harness.js";
import { codeOf, reader, ready, serve } from "./site/hosts.js";

const site = buildSite(
  `[daily]\nstart = 2027-03-01\ndays = 9\ndifficulty = "easy"\ngames = ["pipes"]\n${collection("pipes", "easy")}${collection("pipes", "medium")}`,
  { "theme/home.html": '<h1>Mine</h1>{{ board("pipes/daily") }}' },
  ["--date", "2027-03-01"],
);

async function onTheFifth(t) {
  const page = await reader(t, { ...DESKTOP, timezoneId: "UTC" });
  await page.clock.setFixedTime("2027-03-05T12:00Z");
  return page;
}

for (const [from, shown] of Object.entries({ "easy/2": "easy/2", "daily/index": "daily/2027-03-05" })) {
  test(`the snippet from ${from} plays in another site, and fits its frame`, async (t) => {
    const folder = scratch();
    const [own, other, page] = [await serve(t, site), await serve(t, { folder }), await onTheFifth(t)];
    await page.goto(`${own.origin}/pipes/${from}.html`);
    await ready(page);
    await page.getByRole("button", { name: "Embed" }).click();
    writeFileSync(join(folder, "index.html"), await page.locator("textarea").inputValue());
    writeFileSync(join(folder, "404.html"), "");
    await page.goto(other.origin);
    const frame = page.frameLocator("iframe");
    const board = new Board(page, frame.locator(".board"));
    await frame.locator("[data-state=playing]").waitFor();
    assert.equal(await board.code(), codeOf(site, `pipes/${shown}.html`));
    assert.equal(await frame.locator("nav, textarea").count(), 0);
    assert.ok(await frame.locator("html").evaluate((root) => root.scrollHeight <= innerHeight));
    await pipes.mouse(board, await board.record());
    await frame.locator("[data-state=won]").waitFor();
  });
}

test("a template's daily is the reader's today, and its win counts", async (t) => {
  const page = await onTheFifth(t);
  await page.goto(site.file("index.html"));
  const board = await ready(page, ".placed .board");
  assert.equal(await board.code(), codeOf(site, "pipes/daily/2027-03-05.html"));
  assert.equal(await page.locator(".dated").textContent(), "Daily Pipes 5 March 2027");
  await pipes.mouse(board, await board.record());
  await page.getByText("1-day streak").waitFor();
});

test("Next on play.html keeps the level, with or without a collection of it", async (t) => {
  const page = await reader(t);
  for (const level of ["medium", "hard"]) {
    const code = puzzlefolio(["generate", "pipes", "--difficulty", level, "--size", "7x7", "--seed", "2", "--format", "code"]).trim();
    await page.goto(`${site.file("pipes/play.html")}#${code}`);
    const board = await ready(page);
    await pipes.mouse(board, await board.record());
    await board.button("Next").click();
    await page.locator(`.hero [data-state=playing]:not([data-puzzle="${code}"])`).waitFor();
    assert.equal((await board.record()).difficulty, level);
  }
});

test("a bundle plays its collections from one file, and asks for no other", async (t) => {
  const file = join(scratch(), "index.html");
  puzzlefolio(["bundle", "pipes", "--root", site.root, "--out", file]);
  const [page, requests] = [await reader(t), []];
  page.on("request", (request) => /^(file|http)/.test(request.url()) && requests.push(request.url()));
  await page.goto(`${pathToFileURL(file)}`);
  const board = await ready(page);
  await pipes.mouse(board, await board.record());
  await board.button("Next").click();
  await page.getByRole("heading", { name: "Pipes Easy 2" }).waitFor();
  assert.equal(await board.code(), codeOf(site, "pipes/easy/2.html"));
  assert.deepEqual(await page.locator(".numbers .solved").allTextContents(), ["1 solved"]);
  await page.locator('[data-bank="pipes/medium"] a', { hasText: "3" }).click();
  await page.getByRole("heading", { name: "Pipes Medium 3" }).waitFor();
  assert.equal(await board.code(), codeOf(site, "pipes/medium/3.html"));
  assert.equal(requests.length, 1);
});

test("play.html takes the name and the rules of the variant that it is given", async (t) => {
  const [sudoku, page] = [buildSite('games = ["sudoku"]'), await reader(t)];
  const code = puzzlefolio(["generate", "sudoku", "--variant", "killer", "--seed", "1", "--format", "code"]).trim();
  await page.goto(`${sudoku.file("sudoku/play.html")}#${code}`);
  await ready(page);
  assert.match(await page.locator("h1").textContent(), /Killer/);
  assert.match(await page.locator(".told").textContent(), /cage/);
});
