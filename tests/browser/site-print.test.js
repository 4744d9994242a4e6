// Pages on paper: every game and level on one sheet, and today's daily on any day.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { BINARY } from "./command.js";
import { DESKTOP, GAMES, buildSite, collection, profile } from "./harness.js";
import { codeOf, reader, ready, serve } from "./site/hosts.js";

/** The settings that change how a game's boards are drawn. */
const KINDS = {
  sudoku: ['variant = "x"', 'variant = "jigsaw"', 'variant = "killer"', 'size = "16x16"'],
  maze: ['shape = "any"'],
};

/** A game's levels, as the command lists them when it is given one that it does not know. */
function levelsOf(game) {
  const { stderr } = spawnSync(BINARY, ["generate", game, "--difficulty", "no-such-level"], { encoding: "utf8" });
  return /use one of: (.*)/.exec(stderr)[1].split(", ");
}

/** The text of each sheet. */
async function printed(page, format) {
  const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

for (const game of GAMES) {
  test(`each level and kind of ${game} prints on one sheet, and so does its answer`, async (t) => {
    const sets = [...levelsOf(game).map((level) => [level, ""]), ...(KINDS[game] ?? []).map((kind) => ["medium", kind])];
    const collections = sets.map(([level, kind], index) => collection(game, level, 1, `slug = "set-${index}"\n${kind}`));
    // German has the longest rules, but word search has its built-in themes in English only.
    const site = buildSite(`language = "${game === "wordsearch" ? "en" : "de"}"\n${collections.join("")}`);
    for (const javaScriptEnabled of [false, true]) {
      const page = await (await profile(t, { ...DESKTOP, javaScriptEnabled })).newPage();
      for (const [index, set] of sets.entries()) {
        for (const name of ["1", "1-answer"]) {
          await page.goto(site.file(`${game}/set-${index}/${name}.html`));
          // The lesson of a first visit is left open, as a reader may leave it.
          if (javaScriptEnabled && name === "1") await page.locator(".hero [data-state]").waitFor();
          const what = `${name} of ${set}, ${javaScriptEnabled ? "with" : "without"} scripts,`;
          for (const format of ["A4", "Letter"]) assert.equal((await printed(page, format)).length, 1, `${what} on ${format}`);
        }
      }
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
