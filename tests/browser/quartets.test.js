// Quartets' own traps: groups that show too early, pictures that load for nothing, spent moves,
// and an author's words and pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mouse } from "./games/quartets.js";
import { PHONE, buildSite, collection, host, play } from "./harness.js";

const LIST = `Marks,<b>,a & b,</script>,"say ""hi"""
Long,photosynthesis,Donaudampfschifffahrt,The Lion the Witch and the Wardrobe,WWWWWWWWWWWWWWWWWWWW
Shapes,dot.svg,square,oval,kite
Numbers,1,2,3,4
`;
const DOT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>`;
const site = buildSite(collection("quartets", "hard", 1) + collection("quartets", "easy", 1, `groups = "lists/words.csv"\nrows = 4`), {
  "lists/words.csv": LIST,
  "lists/dot.svg": DOT,
});
const origin = await host({ "/": site });

const loaded = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").filter((entry) => entry.name.endsWith(".svg")).map((entry) => [entry.name, entry.responseStatus]));

test("a group's name is nowhere in the page until its row locks", async (t) => {
  const board = await play(t, `${origin}/quartets/hard/1.html`);
  const record = await board.record();
  const shown = async () => {
    const markup = await board.page.content();
    return record.board.groups.filter((group) => markup.includes(`>${group.name}<`) || markup.includes(`in ${group.name}"`)).length;
  };
  assert.equal(await shown(), 0);
  for (const swap of record.answer.swaps) {
    await board.drag(swap);
    assert.equal(`${await shown()}/8`, await board.stat("Rows"));
  }
  await board.reaches("won");
});

test("a page loads the pictures that it shows, and no others", async (t) => {
  const board = await play(t, `${origin}/quartets/hard/1.html`);
  await board.page.reload({ waitUntil: "networkidle" });
  const shown = await board.root.locator(".frame image").evaluateAll((images) => images.map((image) => new URL(image.href.baseVal, location).href));
  const pictures = (await loaded(board.page)).filter(([url]) => /\/\d[^/]*$/.test(url));
  assert.equal(shown.length, 32);
  assert.deepEqual(pictures.sort(), shown.map((url) => [url, 200]).sort());
});

test("undo gives no move back, even after a reload, and the limit ends the game", async (t) => {
  const board = await play(t, `${origin}/quartets/hard/1.html`);
  await board.drag([[0, 0], [0, 1]]);
  await board.button("Undo").click();
  await board.page.reload();
  await board.reaches("playing");
  assert.equal(await board.stat("Moves"), "1/20");
  for (let move = 1; move < 20; move++) await board.drag([[0, 0], [0, 1]]);
  await board.reaches("lost");
  assert.match(await board.message(), /^No moves are left\. .*Reset to try again/);
});

test("a drag that ends off the board or where it began makes no move", async (t) => {
  const board = await play(t, `${origin}/quartets/hard/1.html`);
  const before = await board.picture();
  for (const cell of [[0, 0], [1, 1]]) {
    const { x, y } = await board.centre(cell);
    await board.page.mouse.move(x, y);
    if (!cell[0]) await board.page.mouse.down();
  }
  assert.notEqual(await board.picture(), before, "the drag shows its swap");
  await board.page.mouse.move(2, 2);
  await board.page.mouse.up();
  assert.equal(await board.picture(), before);
  await board.drag([[0, 0], [1, 1], [0, 0]]);
  assert.equal(await board.stat("Moves"), "0/20");
});

test("an author's words show as typed and fit their tiles on a phone", async (t) => {
  const board = await play(t, `${origin}/quartets/easy/1.html`, PHONE);
  const words = await board.root.locator(".frame text").allTextContents();
  for (const word of ["<b>", "a & b", "</script>", 'say "hi"', "photosynthesis"]) assert.ok(words.includes(word), word);
  const spills = await board.root.locator(".frame text").evaluateAll((texts) =>
    texts.filter((text) => text.getBBox().width > text.parentNode.firstChild.getBBox().width).map((text) => text.textContent));
  assert.deepEqual(spills, []);
  const picture = await board.root.locator(".frame image").getAttribute("href");
  assert.ok((await fetch(new URL(picture, board.page.url()))).ok && !picture.includes("dot"));
  await mouse(board, await board.record());
  await board.reaches("won");
});

test("hints and Show me win, and after a Reset a win in par has three stars", async (t) => {
  const board = await play(t, `${origin}/quartets/easy/1.html`);
  while ((await board.state()) === "playing") {
    await board.button("Hint").click();
    assert.doesNotMatch(await board.message(), /\b[A-D][1-8]\b/);
    await board.button("Show me").click();
  }
  await board.reaches("won");
  assert.match(await board.root.locator(".foot").textContent(), /Stars\s*2/);
  await board.page.waitForTimeout(550);
  await board.button("Reset").click();
  await mouse(board, await board.record());
  await board.reaches("won");
  assert.match(await board.root.locator(".foot").textContent(), /Stars\s*3/);
});

test("the page's words name the tiles, in play and in the campaign", async (t) => {
  const french = await host({ "/": buildSite(`language = "fr"\n${collection("quartets", "easy", 1)}`) });
  for (const address of ["easy/1.html", "campaign.html"]) {
    const board = await play(t, `${french}/quartets/${address}`);
    const { board: english, answer } = await board.record();
    const labels = await board.root.locator("[data-cell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.slice(4)));
    assert.ok(labels.every(Boolean) && labels.filter((label) => english.tiles.includes(label)).length < 16, labels.join());
    await mouse(board, { answer });
    await board.reaches("won");
    const picture = await board.picture();
    assert.ok(english.groups.filter((group) => picture.includes(`>${group.name}<`)).length < 5);
  }
});
