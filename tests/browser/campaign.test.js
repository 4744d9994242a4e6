// The campaign as a player meets it: a win, fails and help, bought moves, lives, and reloads.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mouse, touch } from "./games/quartets.js";
import { PHONE, buildSite, collection, host, play } from "./harness.js";

const origin = await host({ "/": buildSite(collection("quartets", "easy", 1)) });
const CAMPAIGN = `${origin}/quartets/campaign.html`;
const HOUR = 3_600_000;

const stats = (board, ...names) => Promise.all(names.map(board.stat));

async function waste(board, moves) {
  for (let move = 0; move < moves; move++) await board.drag([[0, 0], [0, 1]]);
}

/** A press in the place of one just made, on a button that has changed, counts only after a pause. */
async function pressAfresh(board, name) {
  await board.page.waitForTimeout(550);
  await board.button(name).first().click();
}

async function giveUp(board) {
  await board.button("Give up").click();
  assert.equal(await board.message(), "Giving up costs a life.");
  await board.page.waitForTimeout(550);
  await board.root.locator("[data-action=confirm]").click();
  await board.reaches("lost");
}

async function doubleTap(board, name) {
  await board.page.waitForTimeout(550);
  const { x, y, width, height } = await board.button(name).boundingBox();
  for (let tap = 0; tap < 2; tap++) await board.page.touchscreen.tap(x + width / 2, y + height / 2);
  await board.settled();
}

async function reload(board, state) {
  await board.page.reload();
  await board.reaches(state);
}

test("a win on a phone pays once, and leads to the next level", async (t) => {
  const board = await play(t, CAMPAIGN, PHONE);
  const { y, height } = await board.button("Give up").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, "the buttons are in view");
  await touch(board, await board.record());
  await board.reaches("won");
  assert.match(await board.message(), /^3 stars and 20 coins! You made par/);
  await reload(board, "won");
  await board.button("Next level").tap();
  await board.reaches("playing");
  assert.deepEqual(await stats(board, "Level", "Moves", "Coins", "Stars"), ["2", "0/19", "120", "3"]);
});

test("a reload is no way out, in mid-level or at the limit, where moves can be bought", async (t) => {
  const board = await play(t, CAMPAIGN);
  const record = await board.record();
  await board.button("Hint").click();
  await waste(board, 4);
  const picture = await board.picture();
  await reload(board, "playing");
  assert.deepEqual([await board.code(), await board.picture(), ...(await stats(board, "Moves", "Coins"))], [record.code, picture, "4/18", "70"]);

  await waste(board, 10);
  for (const swap of record.answer.swaps.slice(0, 4)) await board.drag(swap);
  await reload(board, "lost");
  assert.equal(await board.message(), `No moves are left. You were ${record.par - 4} swaps from a win.`);
  await board.button("+5 moves").click();
  assert.deepEqual(await stats(board, "Moves", "Coins", "Lives"), ["18/23", "10", "5/5"]);
  await mouse(board, { answer: { swaps: record.answer.swaps.slice(4) } });
  await board.reaches("won");
  assert.match(await board.message(), /^1 star /);
});

test("fails bring kinder deals, then no lives, until time restores one", async (t) => {
  const board = await play(t, CAMPAIGN);
  const triples = [];
  for (let fail = 1; fail <= 5; fail++) {
    const { head_starts, limit } = (await board.record()).board;
    triples.push(head_starts.filter((together) => together === 3).length);
    assert.equal(limit, 18);
    assert.match(await board.button("Hint").textContent(), fail > 3 ? /free/ : /30 coins/);
    await giveUp(board);
    if (fail < 5) await pressAfresh(board, "Try again");
  }
  assert.deepEqual(triples, [4, 5, 6, 6, 6]);
  await reload(board, "lost");
  assert.equal(await board.button("Try again").count(), 0);

  const download = board.page.waitForEvent("download");
  await board.page.getByRole("button", { name: "Export the fail log" }).click();
  assert.match(readFileSync(await (await download).path(), "utf8"), /^level,tier,attempt\n1,relief,1\n(1,relief,\d\n){4}$/);

  const lastYear = Date.now() - 365 * 24 * HOUR;
  await board.page.clock.setFixedTime(lastYear);
  await reload(board, "lost");
  assert.match(await board.message(), /the next comes in 30 minutes/);
  await board.page.clock.setFixedTime(lastYear + HOUR / 2);
  await board.button("Try again").click();
  await board.reaches("playing");
  assert.equal(await board.stat("Lives"), "1/5");
});

test("a double tap, or Enter held down, is one action", async (t) => {
  const board = await play(t, CAMPAIGN, PHONE);
  const { answer, par } = await board.record();
  await doubleTap(board, "Give up");
  assert.deepEqual([await board.state(), await board.stat("Lives")], ["playing", "5/5"]);
  await pressAfresh(board, "Cancel");
  await doubleTap(board, "Hint");
  await board.button("Hint").focus();
  for (let repeat = 0; repeat < 5; repeat++) await board.page.keyboard.down("Enter");
  await board.page.keyboard.up("Enter");
  assert.equal(await board.stat("Coins"), "70");

  await waste(board, 2 * Math.ceil((19 - par) / 2));
  const moves = Number.parseInt(await board.stat("Moves"));
  await mouse(board, { answer: { swaps: answer.swaps.slice(0, 18 - moves) } });
  await doubleTap(board, "+5 moves");
  assert.deepEqual(await stats(board, "Moves", "Coins", "Lives"), ["18/23", "10", "5/5"]);
  await mouse(board, { answer: { swaps: answer.swaps.slice(18 - moves) } });
  await doubleTap(board, "Next level");
  assert.deepEqual(await stats(board, "Level", "Moves", "Coins", "Lives"), ["2", "0/19", "30", "5/5"]);
});

test("moves are not sold when they cannot win, and a failed level does not look won", async (t) => {
  const board = await play(t, CAMPAIGN);
  assert.ok((await board.record()).par > 5);
  await waste(board, 18);
  await board.reaches("lost");
  assert.equal(await board.root.getByRole("button", { name: "+5 moves", disabled: false }).count(), 0);
  assert.equal(await board.stat("Coins"), "100");
  assert.equal(await board.root.locator('.stamp, .frame [fill="var(--tint)"]').count(), 0);
  await pressAfresh(board, "Try again");
  await board.reaches("playing");
  assert.deepEqual(await stats(board, "Level", "Lives"), ["1", "4/5"]);
});

test("its help explains lives and coins, and its wins show on the progress page", async (t) => {
  const board = await play(t, CAMPAIGN);
  await board.page.getByRole("button", { name: /help|how to play/i }).first().click();
  assert.match(await board.page.locator("dialog[open]").textContent(), /five lives.*30 coins/s);
  await board.page.keyboard.press("Escape");
  await board.page.locator("dialog").waitFor({ state: "detached" });
  await mouse(board, await board.record());
  await board.reaches("won");
  await board.page.goto(`${origin}/progress.html`);
  const section = board.page.locator("section", { hasText: "Campaign" });
  assert.equal(await section.locator("dd").first().textContent(), "1");
});
