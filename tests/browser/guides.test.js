// Boards in an article: walkthroughs with and without JavaScript, arrows, and rows of figures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, PHONE, buildSite, collection } from "./harness.js";
import { reader, ready, serve } from "./site/hosts.js";

const embed = (settings) => `\`\`\`puzzle\npuzzle = "pipes/easy/1"\n${settings}\n\`\`\`\n`;
const site = buildSite(collection("pipes", "easy", 1, 'size = "4x4"'), {
  "content/walk.md": embed('show = "walkthrough"\nnotes = ["", "My <own> words."]'),
  "content/row.md": `${embed('show = "figure"')}${embed('show = "answer"')}Text\n${embed('arrows = ["A1>C3"]')}`,
});
const STRICT = { headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" } };

/** Presses Forward until it is spent, and gives what was said at each step. */
async function walk(board) {
  const [forward, message, said] = [board.root.getByRole("button", { name: "Forward" }), board.root.locator(".message"), []];
  while ((await forward.getAttribute("aria-disabled")) !== "true") {
    const before = await message.textContent();
    await forward.click();
    await message.filter({ hasNotText: before }).waitFor();
    said.push(await message.textContent());
  }
  return said;
}

test("a walkthrough says the same with JavaScript as without, and ends in a win", async (t) => {
  const { origin } = await serve(t, site, STRICT);
  const plain = await reader(t, { ...PHONE, javaScriptEnabled: false });
  await plain.goto(`${origin}/walk.html`);
  assert.ok(await plain.locator(".board").isHidden());
  const reasons = await plain.locator(".stages li:visible").allTextContents();
  assert.equal(reasons[1], "My <own> words.");

  const page = await reader(t, PHONE);
  await page.goto(`${origin}/walk.html`);
  const board = await ready(page, ".board");
  assert.ok(await page.locator(".stages").isHidden());
  const expected = reasons.map((reason, index) => `Step ${index + 1} of ${reasons.length}. ${reason}`);
  assert.deepEqual((await walk(board)).slice(0, -1), expected);
  assert.equal(await board.root.getAttribute("data-state"), "won");
  await page.keyboard.press("ArrowLeft");
  await board.root.getByText(expected.at(-1)).waitFor();
});

test("every game's walkthrough has the same steps in the player as in pictures, and wins", async (t) => {
  const settings = (game) => `game = "${game}"\ndifficulty = "easy"\nseed = 7\nshow = "walkthrough"`;
  const posts = GAMES.map((game) => [`content/walk-${game}.md`, `\`\`\`puzzle\n${settings(game)}\n\`\`\`\n`]);
  const walks = buildSite("games = []", Object.fromEntries(posts));
  const page = await reader(t, PHONE);
  for (const game of GAMES) {
    await page.goto(walks.file(`walk-${game}.html`));
    const reasons = await page.locator(".stages li").allTextContents();
    const board = await ready(page, ".board");
    const [first, last] = [`Step 1 of ${reasons.length}. ${reasons[0]}`, `Step ${reasons.length} of ${reasons.length}. ${reasons.at(-1)}`];
    await board.root.getByRole("button", { name: "Forward" }).tap();
    await board.root.locator(".message", { hasText: first }).waitFor();
    await board.root.getByRole("button", { name: "End" }).tap();
    await page.locator('.board[data-state="won"]').waitFor();
    await board.root.getByRole("button", { name: "Back" }).tap();
    await board.root.locator(".message", { hasText: last }).waitFor();
  }
});

test("an answer page offers its walkthrough", async (t) => {
  const page = await reader(t);
  await page.goto(site.file("pipes/easy/1-answer.html"));
  await page.getByText("Walk through the solve").click();
  const board = await ready(page, ".board");
  assert.ok((await board.root.locator(".frame path").count()) > 3);
  assert.match((await walk(board))[0], /^Step 1 of /);
  assert.equal(await board.root.getAttribute("data-state"), "won");
});

test("two figures fit across a phone, and arrows lie exactly over a board that is played", async (t) => {
  const page = await reader(t, PHONE);
  await page.goto(`${(await serve(t, site, STRICT)).origin}/row.html`);
  const [left, right] = await Promise.all((await page.locator(".side-by-side svg").all()).map((svg) => svg.boundingBox()));
  assert.ok(left.y === right.y && left.x + left.width <= right.x && right.x + right.width <= 360);
  await page.locator(".board").scrollIntoViewIfNeeded();
  await ready(page, ".board");
  const placeOf = (selector) => page.locator(selector).evaluate((svg) => ["a", "e", "f"].map((part) => svg.getScreenCTM()[part]));
  const [overlay, picture] = [await placeOf(".overlay svg"), await placeOf(".frame > svg")];
  overlay.forEach((value, index) => assert.ok(Math.abs(value - picture[index]) < (index ? 1 : 0.01), `${overlay} over ${picture}`));
});
