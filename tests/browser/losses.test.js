// Ways in which a player could lose work, or be given a wrong result.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { labelsOf } from "./games/grid.js";
import { BUTTONS, spin } from "./games/pinwheel.js";
import * as quartets from "./games/quartets.js";
import { DESKTOP, PHONE, buildSite, collection, host, importFile, play } from "./harness.js";

const dailies = '[daily]\nstart = 2020-01-01\ndays = 3\ndifficulty = "easy"\ngames = ["pipes"]\n';
const site = buildSite(dailies + ["pipes", "pinwheel", "quartets"].map((game) => collection(game, "easy", 2)).join(""));
const origin = await host({ "/": site });
// The lesson's board. C4↻ B3↺ B4↻ wins it.
const PINWHEEL = `${origin}/pinwheel/play.html#pw1JVUyseluA0d`;
const [B3, B4, C4] = [[2, 1], [3, 1], [3, 2]];

const results = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":result:")).map((key) => JSON.parse(localStorage[key])));

async function exportFile(page) {
  await page.goto(`${origin}/progress.html`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  return readFileSync(await (await download).path());
}

test("an import keeps the further campaign, though the other was played later", async (t) => {
  const campaign = `${origin}/quartets/campaign.html`;
  const far = await play(t, campaign);
  await quartets.mouse(far, await far.record());
  await far.button("Next level").click();
  await far.reaches("playing");
  const file = await exportFile(far.page);
  assert.match(await far.page.locator(".progress section", { hasText: "Campaign" }).textContent(), /Level2/);

  const near = await play(t, campaign);
  await near.drag([[0, 0], [1, 0]]);
  const later = await exportFile(near.page);
  assert.match(await importFile(near.page, origin, file), /imported/);
  assert.match(await importFile(far.page, origin, later), /imported/);
  for (const board of [far, near]) {
    await board.page.goto(campaign);
    await board.reaches("playing");
    assert.equal(await board.stat("Level"), "2");
  }
});

test("an import keeps the board with the longer history", async (t) => {
  const [far, near] = [await play(t, `${origin}/pipes/easy/1.html`), await play(t, `${origin}/pipes/easy/1.html`)];
  await far.keys("Space", "Space", "Space");
  await near.keys("Space");
  await importFile(far.page, origin, await exportFile(near.page));
  await far.page.goto(`${origin}/pipes/easy/1.html`);
  await far.reaches("playing");
  assert.equal(await far.stat("Moves"), "3");
});

test("Undo brings back 40 moves and their locks after Reset, however often it is tapped", async (t) => {
  const board = await play(t, `${origin}/pipes/easy/1.html`, PHONE);
  await board.keys(...Array(39).fill("Space"), "ArrowDown", "Space", "l");
  const played = await labelsOf(board);
  await board.button("Reset").tap();
  await board.button("Reset").tap();
  assert.equal(await board.stat("Moves"), "0");
  await board.button("Undo").tap();
  assert.deepEqual([await board.stat("Moves"), await labelsOf(board)], ["40", played]);
});

test("Back from a new board, through the browser's cache, is the daily again", async (t) => {
  const board = await play(t, `${origin}/pipes/daily/index.html`);
  const { page } = board;
  const daily = await board.code();
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (window.wasCached = persisted)));
  await board.button("New board").click();
  await page.waitForURL(/play\.html#/);
  await board.reaches("playing");
  assert.notEqual(await board.code(), daily);
  // Playwright loses sight of a page that comes back from the cache, so this asks Chromium itself.
  const session = await page.context().newCDPSession(page);
  const read = async (expression) => (await session.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  await read("history.back()");
  for (let tries = 0; !(await read("window.wasCached").catch(() => false)); tries++) {
    assert.ok(tries < 100, "the page did not come from the cache");
    await page.waitForTimeout(100);
  }
  assert.equal(await read("document.querySelector('.board').dataset.puzzle"), daily);
  for (let hints = 0; hints < 25; hints++) for (const key of ["h", "Shift+H"]) await page.keyboard.press(key);
  const stored = await read("Object.entries(localStorage).filter(([key]) => key.includes(':result:')).map(([, text]) => JSON.parse(text))");
  assert.deepEqual(stored.map((result) => [result.code, !!result.daily]), [[daily, true]]);
});

test("a double click on the winning spin shows the result, and moves nothing", async (t) => {
  const board = await play(t, PINWHEEL, { viewport: { width: 1280, height: 640 } });
  await spin(board, { pin: C4, turn: "cw" });
  await spin(board, { pin: B3, turn: "ccw" });
  await board.click(B4);
  const before = await board.button(BUTTONS.cw).boundingBox();
  await board.button(BUTTONS.cw).dblclick({ delay: 80 });
  await board.reaches("won");
  assert.deepEqual(await board.button(BUTTONS.cw).boundingBox(), before);
  const share = await board.button("Share").boundingBox();
  assert.ok(share.y + share.height <= 640);
  assert.equal((await results(board.page)).length, 1);
});

test("a double tap or a held Enter on Next level is one action", async (t) => {
  const board = await play(t, `${origin}/quartets/campaign.html`, PHONE);
  const twice = {
    async tap(button) {
      const { x, y, width, height } = await button.boundingBox();
      await Promise.all([0, 1].map(() => board.page.touchscreen.tap(x + width / 2, y + height / 2)));
    },
    async hold(button) {
      await button.focus();
      for (let repeats = 0; repeats < 12; repeats++) await board.page.keyboard.down("Enter");
      await board.page.keyboard.up("Enter");
    },
  };
  for (const [level, press] of [["2", twice.tap], ["3", twice.hold]]) {
    await quartets.mouse(board, await board.record());
    await board.reaches("won");
    await press(board.button("Next level"));
    await board.reaches("playing");
    assert.deepEqual([await board.stat("Level"), await board.stat("Lives")], [level, "5/5"]);
    assert.match(await board.message(), /^Level /);
  }
});

test("E spins only about a planted pin, and holding it spins once", async (t) => {
  const board = await play(t, PINWHEEL);
  await board.keys("e", "q");
  assert.equal(await board.stat("Moves"), "0");
  await board.keys("ArrowDown");
  for (let repeats = 0; repeats < 5; repeats++) await board.page.keyboard.down("e");
  assert.deepEqual([await board.stat("Moves"), await board.state()], ["1", "playing"]);
});

test("a swipe over Quartets scrolls the page, and a drag starts sideways or after a short hold", async (t) => {
  const board = await play(t, `${origin}/quartets/easy/1.html`, PHONE);
  const moves = async () => parseInt(await board.stat("Moves"));
  await board.swipe([[2, 0], [1, 0], [0, 0]]);
  await board.page.waitForFunction(() => scrollY > 0);
  assert.equal(await moves(), 0);
  await board.page.reload();
  await board.reaches("playing");
  await board.page.evaluate(() => scrollTo(0, 0));
  await board.swipe([[0, 0], [0, 1], [1, 1]]);
  assert.equal(await moves(), 1);
  await board.swipe([[2, 0], [1, 0], [0, 0]], { before: 350 });
  assert.deepEqual([await moves(), await board.page.evaluate(() => scrollY)], [2, 0]);
});

test("the hints of a won board do not count against the next attempt", async (t) => {
  const board = await play(t, `${origin}/quartets/easy/2.html`);
  const record = await board.record();
  await board.button("Hint").click();
  await quartets.mouse(board, record);
  await board.reaches("won");
  await board.button("Reset").click();
  await quartets.mouse(board, record);
  assert.match(await board.root.locator(".result").textContent(), /no hints.*Stars 3\/3/);
});

test("a daily that is a repeat is shared by the link of its own day", async (t) => {
  const board = await play(t, `${origin}/pipes/daily/index.html`, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await board.followHints();
  await board.button("Share").click();
  await board.root.getByText("Copied").waitFor();
  const link = (await board.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  assert.match(link, /daily\/2020-01-0\d\.html$/);
  assert.equal(await (await play(t, link)).code(), await board.code());
});
