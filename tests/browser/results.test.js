// Winning: the timer, the result, sharing it, the ways on, and the progress page.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as pipes from "./games/pipes.js";
import { Board } from "./board.js";
import { DESKTOP, buildSite, collection, host, play, profile } from "./harness.js";

const GAMES = ["pinwheel", "pipes", "twinline"];
const site = buildSite(GAMES.map((game) => collection(game, "easy", 3, game === "pipes" ? 'size = "4x4"' : "")).join(""));
const origin = await host({ "/": site });

test("games give one kind of result, which the progress page shows", async (t) => {
  const page = await (await profile(t)).newPage();
  for (const game of GAMES) {
    await page.goto(`${origin}/${game}/easy/1.html`);
    await page.getByRole("button", { name: "Skip" }).click();
    const board = new Board(page);
    await board.button("Hint").click();
    await (await import(`./games/${game}.js`)).mouse(board, await board.record());
    assert.match(await board.root.locator(".result p").textContent(), /^\d+:\d\d · \d+ moves · 1 hint/);
    assert.ok((await board.root.locator(".result p").textContent()).startsWith(await page.locator(".time").textContent()));
  }
  const results = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":result:")).map((key) => JSON.parse(localStorage[key])));
  assert.deepEqual(results.map(({ game }) => game).sort(), GAMES.toSorted());
  for (const result of results) {
    assert.deepEqual(Object.keys(result).sort(), ["code", "difficulty", "extras", "game", "hints", "moves", "ms", "on", "size", "v", "variant"]);
    assert.ok(result.difficulty === "easy" && result.hints === 1 && result.moves > 0 && result.ms > 0);
  }
  await page.goto(`${origin}/progress.html`);
  for (const { game, moves, size } of results) {
    const row = await page.locator(`.progress [data-game=${game}] tbody td`).allTextContents();
    assert.deepEqual([row[0], row[1], row[3]], [`Easy ${size.replace("x", "×")}`, "1", `${moves}`]);
  }
});

test("levels on the progress page run from easy to hard, in whatever order they were won", async (t) => {
  const levels = ["hard", "easy", "medium"];
  const { file } = buildSite(levels.map((level) => collection("wordsearch", level, 1)).join(""));
  const board = await play(t, file("wordsearch/index.html"));
  for (const level of levels) {
    await board.page.goto(file(`wordsearch/${level}/1.html`));
    await board.reaches("playing");
    await board.followHints();
  }
  await board.page.goto(file("progress.html"));
  await board.page.locator(".progress tbody").waitFor();
  const kinds = await board.page.locator(".progress tbody td:first-child").allTextContents();
  assert.deepEqual(kinds.map((kind) => kind.split(" ")[0]), ["Easy", "Medium", "Hard"]);
});

test("the timer starts with the first move, pauses out of sight, goes on after a reload, and can be hidden", async (t) => {
  const page = await (await profile(t)).newPage();
  await page.clock.install();
  await page.goto(`${origin}/pipes/easy/1.html`);
  await page.getByRole("button", { name: "Skip" }).click();
  await page.clock.pauseAt(Date.now() + 60_000);
  const [board, time] = [new Board(page), page.locator(".time")];
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  assert.equal(await time.textContent(), "0:00");
  // With the clock paused, nothing may wait for a frame.
  const { x, y } = await board.centre([1, 1]);
  await page.mouse.click(x, y);
  await page.clock.runFor(5_300);
  await hide(true);
  await page.clock.runFor(60_000);
  await hide(false);
  await page.clock.runFor(2_000);
  assert.equal(await time.textContent(), "0:07");
  await page.reload();
  await board.reaches("playing");
  assert.equal(await time.textContent(), "0:07");
  await page.clock.runFor(3_000);
  assert.equal(await time.textContent(), "0:10");
  await board.button("Hide the time").click();
  await page.reload();
  await board.reaches("playing");
  assert.doesNotMatch(await time.textContent(), /\d/);
});

test("a shared result has no spoiler, and its link opens the board unsolved", async (t) => {
  const board = await play(t, `${origin}/pipes/easy/2.html`, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await pipes.mouse(board, await board.record());
  await board.button("Share").click();
  await board.root.getByText("Copied").waitFor();
  const [title, figures, link, ...rest] = (await board.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.deepEqual([title, link, rest], ["Pipes Easy 2 · 4×4", `${origin}/pipes/easy/2.html`, []]);
  assert.match(figures, /^\d+:\d\d · \d+ moves · no hints/);
  const friend = await play(t, link);
  assert.deepEqual([await friend.code(), await friend.state()], [await board.code(), "playing"]);
});

test("Next leads to a board that is not yet solved", async (t) => {
  const board = await play(t, `${origin}/pipes/easy/2.html`);
  await pipes.mouse(board, await board.record());
  await board.page.goto(`${origin}/pipes/easy/1.html`);
  await board.reaches("playing");
  await pipes.mouse(board, await board.record());
  await board.button("Next").click();
  await board.page.waitForURL(/easy\/3\.html/);
});

test("New board deals one in Pipes, which a reload keeps, and elsewhere leads to a published one", async (t) => {
  const board = await play(t, `${origin}/pipes/index.html`);
  const first = await board.code();
  await board.button("New board").click();
  const dealt = await board.code();
  assert.ok(dealt !== first && (await board.record()).solutions === 1);
  await board.page.reload();
  await board.reaches("playing");
  assert.equal(await board.code(), dealt);

  const other = await play(t, `${origin}/twinline/index.html`);
  await other.button("New board").click();
  await other.page.waitForURL(/twinline\/easy\/2\.html/);
});
