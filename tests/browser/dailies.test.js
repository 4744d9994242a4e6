// One build of the dailies, followed from day to day by the player's own calendar.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as pipes from "./games/pipes.js";
import { Board } from "./board.js";
import { DESKTOP, GAMES, buildSite, host, profile } from "./harness.js";

const config = `[daily]\nstart = 2027-03-01\ndays = 40\ndifficulty = "easy"\ngames = ${JSON.stringify(GAMES)}`;
const site = buildSite(config, {}, ["--date", "2027-03-01"]);
const origin = await host({ "/": site });
const codeOn = (date) => /data-puzzle="(.*?)"/.exec(readFileSync(join(site.folder, `pipes/daily/${date}.html`), "utf8"))[1];

async function browserIn(t, timezoneId) {
  const page = await (await profile(t, { ...DESKTOP, timezoneId })).newPage();
  const key = "puzzlefolio:/:taught:";
  await page.addInitScript((keys) => keys.forEach((it) => localStorage.setItem(it, '{"v":1}')), GAMES.map((game) => key + game));
  return async (instant, address = "pipes/daily/index.html") => {
    await page.clock.setFixedTime(instant);
    await page.goto(`${origin}/${address}`);
    if (!/archive|progress/.test(address)) await page.locator("[data-state]").waitFor();
    return new Board(page);
  };
}

for (const [zone, days] of Object.entries({
  "Pacific/Pago_Pago": { "2027-03-10T10:59:59Z": "2027-03-09", "2027-03-10T11:00:00Z": "2027-03-10" },
  "Pacific/Kiritimati": { "2027-03-10T09:59:59Z": "2027-03-10", "2027-03-10T10:00:00Z": "2027-03-11" },
  // The clocks go forward on the 14th, and back on 4 April.
  "America/New_York": { "2027-03-15T03:59:59Z": "2027-03-14", "2027-03-15T04:00:00Z": "2027-03-15" },
  "Australia/Sydney": { "2027-04-04T13:59:59Z": "2027-04-04", "2027-04-04T14:00:00Z": "2027-04-05" },
})) {
  test(`the daily changes at midnight in ${zone}`, async (t) => {
    const visit = await browserIn(t, zone);
    for (const [instant, date] of Object.entries(days)) {
      const board = await visit(instant);
      assert.equal(await board.code(), codeOn(date));
      assert.match(await board.page.locator("h1").textContent(), new RegExp(` ${Number(date.slice(8))} \\w+ 2027`));
    }
  });
}

test("past the last day they repeat, and before the first they wait, and both say so", async (t) => {
  const visit = await browserIn(t, "UTC");
  for (const [instant, date, notice] of [
    ["2027-04-09T12:00Z", "2027-04-09", /^$/],
    ["2027-04-11T12:00Z", "2027-03-02", /repeat of 2 March 2027/],
    ["2027-02-01T12:00Z", "2027-03-01", /start on 1 March 2027/],
  ]) {
    const board = await visit(instant);
    assert.equal(await board.code(), codeOn(date));
    assert.match(await board.page.locator(".notice").textContent(), notice);
  }
});

test("wins mark the calendar, which ends today, and make streaks", async (t) => {
  const visit = await browserIn(t, "UTC");
  for (const day of ["03-27", "03-28", "03-29", "03-31", "04-01"]) {
    const board = await visit(`2027-${day}T12:00Z`);
    await pipes.mouse(board, await board.record());
    await board.reaches("won");
  }
  const late = await visit("2027-04-02T12:00Z", "pipes/daily/2027-03-30.html");
  await pipes.mouse(late, await late.record());
  const { page } = await visit("2027-04-02T12:00Z", "pipes/daily/archive.html");
  assert.equal(await page.locator(".calendar a[href]:visible").count(), 33);
  assert.equal(await page.locator(".calendar .solved").count(), 6);
  const figures = async (instant) => (await visit(instant, "progress.html")).page.locator("[data-game=pipes] dd").allTextContents();
  assert.deepEqual(await figures("2027-04-02T12:00Z"), ["6", "2", "3"]);
  assert.deepEqual(await figures("2027-04-03T12:00Z"), ["6", "0", "3"]);
});

test("a past daily is solved on request, which is no win, and today's is not", async (t) => {
  const visit = await browserIn(t, "UTC");
  for (const game of GAMES) {
    const board = await visit("2027-03-05T12:00Z", `${game}/daily/2027-03-04.html`);
    await board.page.getByRole("button", { name: "Show the answer" }).click();
    await board.reaches("won");
    await board.button("Back").click();
    await board.reaches("playing");
  }
  const { page } = await visit("2027-03-05T12:00Z", "pipes/daily/2027-03-05.html");
  assert.equal(await page.getByRole("button", { name: "Show the answer" }).count(), 0);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes("taught"))), []);
});
