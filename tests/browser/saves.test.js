// What is kept in the browser: across tabs and sites, when storage fails, and in exported files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as pipes from "./games/pipes.js";
import { Board } from "./board.js";
import { GAMES, buildSite, collection, host, importFile, play, profile } from "./harness.js";

const site = buildSite(`games = ${JSON.stringify(GAMES)}\n${collection("pipes", "easy", 3, 'size = "4x4"')}`);
const origin = await host({ "/one/": site, "/one/two/": site, "/other/": site });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function open(page, address) {
  await page.goto(`${origin}/${address}`);
  const board = new Board(page);
  await board.root.and(page.locator("[data-state]")).waitFor();
  return board;
}

async function win(board) {
  await board.page.bringToFront();
  await pipes.mouse(board, await board.record());
  await board.reaches("won");
}

async function solvedNumbers(page, root = "one") {
  await page.goto(`${origin}/${root}/pipes/easy/index.html`, { waitUntil: "networkidle" });
  return page.locator(".numbers .solved").allTextContents();
}

test("sites that share a host keep their saves apart", async (t) => {
  const board = await play(t, `${origin}/one/pipes/easy/1.html`);
  await win(board);
  assert.equal(await (await open(board.page, "other/pipes/easy/1.html")).state(), "playing");
  assert.deepEqual(await solvedNumbers(board.page, "other"), []);
  assert.equal(await (await open(board.page, "one/pipes/easy/1.html")).state(), "won");
});

test("two tabs lose neither result, and share a board's moves", async (t) => {
  const first = await play(t, `${origin}/one/pipes/easy/1.html`);
  const context = first.page.context();
  const second = await open(await context.newPage(), "one/pipes/easy/3.html");
  const twin = await open(await context.newPage(), "one/pipes/easy/1.html");
  await win(first);
  await win(second);
  await twin.reaches("won");
  assert.deepEqual(await solvedNumbers(twin.page), ["1 solved", "3 solved"]);
  assert.equal(Object.keys(await stored(twin.page)).filter((key) => key.includes(":result:")).length, 2);
});

test("with storage blocked, the page says so and the game is still won", async (t) => {
  const page = await (await profile(t)).newPage();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("blocked", "SecurityError"); } });
  });
  const board = await open(page, "one/pipes/easy/1.html");
  assert.match(await board.root.textContent(), /progress is not kept/);
  await win(board);
  await board.button("Next").click();
  await page.waitForURL(/2\.html/);
});

test("with storage full, the game is still won", async (t) => {
  const board = await play(t, `${origin}/one/pipes/easy/1.html`);
  await board.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await win(board);
  assert.ok(Object.keys(await stored(board.page)).every((key) => !key.includes(":result:")), "storage was not full");
});

test("a save that cannot be read is not overwritten, and the game is still won", async (t) => {
  let board = await play(t, `${origin}/one/pipes/easy/1.html`);
  const [{ page }, key] = [board, `puzzlefolio:/one/:board:${await board.code()}`];
  for (const damaged of ["{oops", "null", '{"v":2,"save":"1|0|0|0||","ms":0}', '{"v":1,"save":"1|0|0|1||nonsense","ms":0}', '{"v":1}']) {
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, damaged]);
    await page.evaluate((value) => localStorage.setItem("puzzlefolio:/one/:result:0", value), damaged);
    board = await open(page, "one/pipes/easy/1.html");
    await win(board);
    assert.equal((await stored(page))[key], damaged);
  }
  assert.deepEqual(await solvedNumbers(page), ["1 solved"]);
});

test("progress is exported, and imported into another browser beside what is there", async (t) => {
  const here = await play(t, `${origin}/one/pipes/easy/1.html`);
  await win(here);
  await here.page.goto(`${origin}/one/progress.html`);
  const download = here.page.waitForEvent("download");
  await here.page.getByRole("button", { name: "Export" }).click();
  const file = readFileSync(await (await download).path());

  const there = await play(t, `${origin}/one/pipes/easy/2.html`);
  await win(there);
  const before = await stored(there.page);
  assert.match(await importFile(there.page, `${origin}/one`, file.subarray(0, 50)), /Nothing was changed/);
  assert.deepEqual(await stored(there.page), before);
  assert.match(await importFile(there.page, `${origin}/one`, file), /has been imported/);
  assert.deepEqual(await solvedNumbers(there.page), ["1 solved", "2 solved"]);
  assert.equal(await (await open(there.page, "one/pipes/easy/1.html")).state(), "won");
});

// What users have stored opens for ever. The file is never changed.
test("saves of every released format still open", async (t) => {
  const file = readFileSync(join(import.meta.dirname, "../stored/format-1/progress.json"));
  const page = await (await profile(t)).newPage();
  assert.match(await importFile(page, `${origin}/one`, file), /has been imported/);
  assert.match(await page.locator(".progress [data-game=pipes] tbody").textContent(), /Easy/);
  const boards = JSON.parse(file).puzzlefolio.filter(({ key }) => key.startsWith("board:") || key === "campaign");
  assert.equal(boards.length, 6);
  for (const { key, game } of boards) {
    await page.goto("about:blank");
    const board = await open(page, key === "campaign" ? "one/quartets/campaign.html" : `one/${game}/play.html#${key.slice(6)}`);
    assert.ok(await board.button("Undo").isEnabled(), key);
  }
});
