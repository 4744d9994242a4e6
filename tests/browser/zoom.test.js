// Large boards on a phone: pinch and pan, a view that follows play, and margins that stay in sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { labelsOf } from "./games/grid.js";
import { GAMES, PHONE, buildSite, collection, play } from "./harness.js";

const site = buildSite(GAMES.map((game) => collection(game, ["pipes", "polypivot"].includes(game) ? "expert" : "medium", 1, 'slug = "big"')).join(""));
const open = (t, game) => play(t, site.file(`${game}/big/1.html`), PHONE);

const pictureBox = (board) => board.settled(() => board.root.locator(".frame").boundingBox());

/** Whether the middle of an element is inside the board's window, and under no margin. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return !!document.elementFromPoint(x + width / 2, y + height / 2)?.matches("[data-cell]");
  });

/** Puts two fingers down, one after the other, and takes them through some pairs of places. */
async function twoFingers(board, pairs) {
  const session = await board.page.context().newCDPSession(board.page);
  const { x, y, width, height } = await board.root.locator(".window").boundingBox();
  const points = (pair) => pair.map(([across, down], id) => ({ x: x + width / 2 + across, y: y + height / 2 + down, id }));
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await Promise.all([touch("touchStart", points(pairs[0]).slice(0, 1)), touch("touchStart", points(pairs[0]))]);
  for (const pair of pairs.slice(1)) await touch("touchMove", points(pair));
  await touch("touchEnd", []);
}

for (const game of GAMES) {
  test(`two fingers zoom and move ${game}, and play nothing`, async (t) => {
    const board = await open(t, game);
    const [whole, start] = [await pictureBox(board), await labelsOf(board)];
    await twoFingers(board, [[[-30, 0], [30, 0]], [[-50, 0], [50, 0]], [[-60, 0], [60, 0]]]);
    const zoomed = await pictureBox(board);
    assert.ok(Math.abs(zoomed.width / whole.width - 2) < 0.05, `${whole.width} became ${zoomed.width}`);
    await twoFingers(board, [[[-30, 0], [30, 0]], [[-30, -25], [30, -25]], [[-30, -40], [30, -40]]]);
    assert.ok(Math.abs(zoomed.y - (await pictureBox(board)).y - 40) < 3);
    assert.deepEqual(await labelsOf(board), start);
    assert.deepEqual(await board.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
    await board.button("Zoom").tap();
    assert.deepEqual(await pictureBox(board), whole);
  });
}

for (const game of ["pipes", "polypivot"]) {
  test(`a zoomed ${game} follows hints, undos and the cursor, with its coordinates in sight`, async (t) => {
    const board = await open(t, game);
    const controls = await board.root.locator(".controls").boundingBox();
    await board.button("Zoom").tap();
    assert.ok((await board.cell([0, 0]).boundingBox()).width >= 40);
    const cursor = board.root.locator('[data-cell][tabindex="0"]');
    for (let hints = 0; hints < 12; hints++) {
      await board.button("Hint").tap();
      assert.ok(await board.settled(() => isInSight(board.root.locator(".frame > svg > g:last-child > path").nth(1))));
      await board.button("Show me").tap();
    }
    for (const key of [...Array(10).fill("u"), ...Array(14).fill("ArrowDown"), ...Array(14).fill("ArrowRight")]) {
      await board.keys(key);
      assert.ok(await isInSight(cursor), key);
    }
    const [window, above, beside] = await Promise.all([".window", ".above", ".beside"].map((part) => board.root.locator(part).first().boundingBox()));
    assert.ok(Math.abs(above.y - window.y) < 1 && Math.abs(beside.x - window.x) < 1);
    assert.match(await board.root.locator(".above").first().textContent(), /^ABCDEFGHIJKLMNO/);
    assert.match(await board.root.locator(".beside").first().textContent(), /^1234567891011121314/);
    assert.deepEqual(await board.root.locator(".controls").boundingBox(), controls);
  });
}

test("a zoomed word search's title and a maze's arrows move with the board", async (t) => {
  for (const game of ["wordsearch", "maze"]) {
    const board = await open(t, game);
    await board.button("Zoom").tap();
    const areas = await board.root.locator(".margins svg").evaluateAll((strips) => strips.map((strip) => strip.clientWidth * strip.clientHeight));
    assert.deepEqual(areas, [0, 0, 0], game);
  }
});

test("a tap on a zoomed board lands on its cell, and moves nothing", async (t) => {
  const board = await open(t, "pipes");
  await board.keys("+", "+");
  await board.cell([14, 14]).scrollIntoViewIfNeeded();
  const [before, place] = [await board.label([14, 14]), await pictureBox(board)];
  await board.tap([14, 14]);
  assert.notEqual(await board.label([14, 14]), before);
  assert.deepEqual(await pictureBox(board), place);
});
