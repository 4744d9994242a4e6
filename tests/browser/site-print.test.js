// Pages on paper: every game and level on one sheet, and today's daily on any day.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { puzzlefolio } from "./command.js";
import { DESKTOP, buildSite, collection, profile } from "./harness.js";
import { codeOf, reader, ready, serve } from "./site/hosts.js";

const games = readdirSync(new URL("../../src/games", import.meta.url)).filter((name) => !name.endsWith(".rs"));
const levelOf = (game, difficulty) => JSON.parse(puzzlefolio(["generate", game, "--difficulty", difficulty, "--seed", "1", "--format", "json"])).difficulty;

/** The text of each sheet. */
async function printed(page, format) {
  const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

for (const game of games) {
  test(`each level of ${game} prints on one sheet, and so does its answer`, async (t) => {
    const levels = ["easy", "medium", "hard", "expert"].map((difficulty) => levelOf(game, difficulty));
    // German has the longest rules, but word search has its built-in themes in English only.
    const site = buildSite(`language = "${game === "wordsearch" ? "en" : "de"}"\n${levels.map((level) => collection(game, level, 1)).join("")}`);
    const page = await (await profile(t, { ...DESKTOP, javaScriptEnabled: false })).newPage();
    for (const address of levels.flatMap((level) => [`${game}/${level}/1.html`, `${game}/${level}/1-answer.html`])) {
      await page.goto(site.file(address));
      for (const format of ["A4", "Letter"]) assert.equal((await printed(page, format)).length, 1, `${address} on ${format}`);
    }
  });
}

test("today's daily prints its own paper form after the day of the build, from a host or from disk", async (t) => {
  const site = buildSite('[daily]\nstart = 2027-03-01\ndays = 9\ngames = ["quartets"]', {}, ["--date", "2027-03-01"]);
  const [{ origin }, page] = [await serve(t, site), await reader(t, { ...DESKTOP, timezoneId: "UTC" })];
  await page.clock.setFixedTime("2027-03-05T12:00Z");
  await page.goto(site.file("quartets/daily/2027-03-05.html"));
  await ready(page);
  const wanted = await printed(page, "A4");
  for (const url of [`${origin}/quartets/daily/`, site.file("quartets/daily/index.html")]) {
    await page.goto(url);
    await ready(page);
    await page.locator(`.paper[data-for="${codeOf(site, "quartets/daily/2027-03-05.html")}"]`).waitFor({ state: "attached" });
    assert.deepEqual(await printed(page, "A4"), wanted);
  }
});
