import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, buildSite, collection, play } from "./harness.js";

const site = buildSite(collection("pipes", "easy", 1) + collection("pipes", "expert", 1));
const EASY = site.file("pipes/easy/1.html");
const B2 = [1, 1];

test("a right click and a Shift-click each turn a piece back", async (t) => {
  const board = await play(t, EASY);
  const start = await board.label(B2);
  await board.click(B2);
  assert.notEqual(await board.label(B2), start);
  await board.click(B2, { button: "right" });
  assert.equal(await board.label(B2), start);
  await board.click(B2);
  await board.page.keyboard.down("Shift");
  await board.click(B2);
  assert.equal(await board.label(B2), start);
  assert.equal(await board.stat("Moves"), "4");
});

test("a long press locks a piece without turning it, and the lock outlasts a reload", async (t) => {
  const board = await play(t, EASY, PHONE);
  await board.swipe([B2], { after: 900 });
  assert.match(await board.label(B2), /locked/);
  await board.page.reload();
  await board.reaches("playing");
  await board.tap(B2);
  assert.match(await board.message(), /B2 is locked/);
  assert.equal(await board.stat("Moves"), "0");
  await board.swipe([B2], { after: 900 });
  assert.equal(await board.message(), "");
});

test("in the dark, a locked cell's padlock and outline stand out from the board", async (t) => {
  const board = await play(t, EASY, { ...PHONE, colorScheme: "dark" });
  await board.keys("l");
  const contrasts = await board.root.locator('.frame path[fill="var(--rule)"]').evaluate((tile) => {
    const linear = (channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
    const light = (colour) => colour.match(/\d+/g).reduce((sum, channel, index) => sum + [0.2126, 0.7152, 0.0722][index] * linear(channel), 0.05);
    const [paper, padlock] = [tile.previousElementSibling, tile.nextElementSibling.nextElementSibling].map((path) => light(getComputedStyle(path).fill));
    const { fill, stroke } = getComputedStyle(tile);
    return [light(stroke) / paper, padlock / light(fill)];
  });
  assert.ok(contrasts.every((contrast) => contrast >= 3), `${contrasts}`);
});

test("a long press survives a few pixels of drift, even onto the next cell", async (t) => {
  const board = await play(t, site.file("pipes/expert/1.html"), PHONE);
  const session = await board.page.context().newCDPSession(board.page);
  const { x, y, width } = await board.cell(B2).boundingBox();
  for (const [type, across] of [["touchStart", -2], ["touchMove", 6]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width + across, y: y + 9 }] });
  }
  await board.cell(B2).and(board.page.getByLabel("locked")).waitFor();
});

test("while Lock is down, taps lock and unlock instead of turning", async (t) => {
  const board = await play(t, EASY, PHONE);
  await board.button("Lock").tap();
  assert.equal(await board.button("Lock").getAttribute("aria-pressed"), "true");
  for (const cell of [B2, [2, 2], B2]) await board.tap(cell);
  assert.match(await board.label([2, 2]), /locked/);
  await board.button("Lock").tap();
  await board.tap(B2);
  assert.equal(await board.stat("Moves"), "1");
});

test("a piece spins where it lies, and the next turn does not wait for it", async (t) => {
  const board = await play(t, EASY);
  await board.root.evaluate((root) => {
    window.spins = [];
    root.addEventListener("transitionrun", ({ target, propertyName }) => {
      if (propertyName === "transform" && target.closest("svg")) window.spins.push(target.getAttribute("transform"));
    });
  });
  await board.click(B2);
  await board.page.waitForFunction(() => window.spins.length > 0);
  await board.click([3, 3], { clickCount: 3 });
  assert.equal(await board.stat("Moves"), "4");
  for (const spin of await board.page.evaluate(() => window.spins)) assert.match(spin, /^translate\(0 0\)rotate/);
});

test("hints alone win a board", async (t) => {
  const board = await play(t, EASY);
  await board.tabIn();
  for (let hints = 0; (await board.state()) === "playing"; hints++) {
    assert.ok(hints < 25);
    await board.keys("h");
    const [, letter, row, how] = (await board.message()).match(/So turn ([A-E])(\d) (\w+)/);
    await board.walkTo([row - 1, "ABCDE".indexOf(letter)]);
    await board.keys(...{ clockwise: ["Space"], twice: ["Space", "Space"], anticlockwise: ["Shift+Space"] }[how]);
  }
  assert.equal(await board.state(), "won");
});

test("New board makes another expert board in the browser, with one solution", async (t) => {
  const board = await play(t, site.file("pipes/expert/1.html"));
  const first = await board.code();
  await board.button("New board").click();
  await board.page.locator(`.hero .board[data-state=playing]:not([data-puzzle="${first}"])`).waitFor();
  const { difficulty, solutions, board: dealt } = await board.record();
  assert.deepEqual([difficulty, solutions, dealt.cols, dealt.rows], ["expert", 1, 15, 15]);
});
