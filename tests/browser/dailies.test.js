// One build of the dailies, followed from day to day by the player's own calendar.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as pipes from "./games/pipes.js";
import { Board } from "./board.js";
import { DESKTOP, buildSite, host, profile } from "./harness.js";

const GAMES = ["pinwheel", "polypivot", "pipes", "quartets", "twinline"];
const config = `[daily]\nstart = 2027-03-01\ndays = 40\ndifficulty = "easy"\ngames = ${JSON.stringify(GAMES)}
[daily.mini]\ngame = "pipes"\nsize = "4x4"\ntitle = "The Mini"`;
const site = buildSite(config, {}, ["--date", "2027-03-01"]);
const origin = await host({ "/": site });
const codeOf = (page) => /data-puzzle="(.*?)"/.exec(readFileSync(join(site.folder, page), "utf8"))[1];
const codeOn = (date) => codeOf(`pipes/daily/${date}.html`);

async function browserIn(t, timezoneId) {
  const page = await (await profile(t, { ...DESKTOP, timezoneId, permissions: ["clipboard-read", "clipboard-write"] })).newPage();
  const key = "puzzlefolio:/:taught:";
  await page.addInitScript((keys) => keys.forEach((it) => localStorage.setItem(it, '{"v":1}')), GAMES.map((game) => key + game));
  return async (instant, address = "pipes/daily/index.html") => {
    await page.clock.setFixedTime(instant);
    await page.goto(`${origin}/${address}`);
    if (!/archive|progress|^index/.test(address)) await page.locator("[data-state]").waitFor();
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
    ["2027-02-01T12:00Z", undefined, /start on 1 March 2027/],
  ]) {
    const board = await visit(instant);
    assert.equal(await board.code(), date ? codeOn(date) : codeOf("pipes/index.html"));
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
  assert.deepEqual(await page.locator(".figures dd").allTextContents(), ["6", "2", "3"]);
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

async function win(board) {
  await pipes.mouse(board, await board.record());
  await board.reaches("won");
  return board;
}

test("a page loads only its reader's own day", async (t) => {
  const visit = await browserIn(t, "UTC");
  const { page } = await visit("2027-03-05T12:00Z", "index.html");
  const bodies = [];
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    bodies.push(await response.text());
    await route.fulfill({ response });
  });
  for (const address of ["index.html", "pipes/daily/archive.html", "pipes/embed.html#daily", "pipes/daily/index.html"]) {
    await visit("2027-03-05T12:00Z", address);
  }
  await page.locator(".paper").waitFor({ state: "attached" });
  const isLoaded = (day) => bodies.some((body) => body.includes(codeOn(`2027-03-0${day}`)));
  assert.deepEqual([5, 6, 7, 8, 9].map(isLoaded), [true, false, false, false, false]);
});

test("a result shows the streak, the wait and the other dailies, and the home page ticks each run by itself", async (t) => {
  const visit = await browserIn(t, "UTC");
  await win(await visit("2027-03-04T12:00Z"));
  await win(await visit("2027-03-05T09:00Z", "pipes/mini/index.html"));
  const { root } = await win(await visit("2027-03-05T21:30Z"));
  assert.match(await root.locator(".coming-back").textContent(), /^2-day streak Next puzzle in 2 h 30 min/);
  assert.equal(await root.locator(".coming-back a").count(), GAMES.length);
  assert.deepEqual(await root.locator(".coming-back .solved").allTextContents(), ["The Mini solved"]);
  const ticked = async (instant) => (await visit(instant, "index.html")).page.locator(".tiles .solved .streak").allTextContents();
  assert.deepEqual(await ticked("2027-03-05T22:00Z"), ["2-day streak", "1-day streak"]);
  assert.deepEqual(await ticked("2027-03-06T08:00Z"), []);
});

test("a daily left open overnight offers the new one", async (t) => {
  const board = await (await browserIn(t, "UTC"))("2027-03-05T23:50Z");
  await board.page.clock.setFixedTime("2027-03-06T07:00Z");
  await board.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal(await board.code(), codeOn("2027-03-05"));
  await board.page.getByRole("button", { name: "new day" }).click();
  await board.page.locator(`[data-state][data-puzzle="${codeOn("2027-03-06")}"]`).waitFor();
});

test("a repeated daily is shared by the page that will always have its board", async (t) => {
  const board = await win(await (await browserIn(t, "UTC"))("2027-04-11T12:00Z"));
  await board.button("Share").click();
  await board.root.getByText("Copied").waitFor();
  const shared = await board.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(shared.split("\n").at(-1), `${origin}/pipes/daily/2027-03-02.html`);
});

test("without JavaScript today's page says which day it shows, and how to reach the others", async (t) => {
  const page = await (await profile(t, { ...DESKTOP, javaScriptEnabled: false })).newPage();
  await page.goto(`${origin}/pipes/daily/index.html`);
  assert.match(await page.locator(".no-script").innerText(), /stays on 1 March 2027.*2027-03-01\.html/);
  await page.locator(".no-script a").click();
  assert.match(page.url(), /archive\.html$/);
});
