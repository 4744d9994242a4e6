// How the shell turns input into changes of the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GAMES, PHONE, buildSite, collection, play } from "./harness.js";

const site = buildSite(GAMES.map((game) => collection(game, "medium", 1, 'slug = "medium"')).join(""));
const open = (t, game, options) => play(t, site.file(`${game}/medium/1.html`), options);

/** The live picture and figures, then those of some markup, each with its attributes in one order. */
const trees = (board, html) =>
  board.settled(() =>
    board.page.evaluate((html) => {
      const attributes = (node) => [...node.attributes].map(({ name, value }) => `${name}=${value.replace(/.*\//, "")}`).sort();
      const tree = (node) => node.data ?? [node.namespaceURI, node.localName, attributes(node), [...node.childNodes].map(tree)];
      const parts = (page) => [...page.querySelectorAll(".hero .board :is(.frame > svg, .stats)")].map(tree);
      return [parts(document), parts(new DOMParser().parseFromString(html, "text/html"))];
    }, html),
  );

/** The share of their pixels in which two screenshots differ by more than the smoothing of an edge. */
const difference = (page, shots) =>
  page.evaluate(async (shots) => {
    const pixelsOf = async (shot) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    };
    const [a, b] = await Promise.all(shots.map(pixelsOf));
    return a.filter((value, index) => !(Math.abs(value - b[index]) < 128)).length / a.length;
  }, shots.map((shot) => shot.toString("base64")));

// A page's picture is written more tightly than a frame's, so the two are compared as pixels.
for (const game of GAMES) {
  test(`${game} starts as its page was built`, async (t) => {
    const [board, html] = [await open(t, game), readFileSync(`${site.folder}/${game}/medium/1.html`, "utf8")];
    const [[, ...live], [, ...built]] = (await trees(board, html)).map((parts) => parts.toReversed());
    assert.equal(live.length, 1);
    assert.deepEqual(live, built);

    const shot = () => board.root.locator(".frame").screenshot({ animations: "disabled" });
    await board.page.evaluate(() => document.activeElement.blur());
    const playing = await shot();
    await board.root.locator(".frame > svg").evaluate(async (svg, html) => {
      const built = new DOMParser().parseFromString(html, "text/html").querySelector(".hero .board .frame > svg");
      svg.replaceWith(built);
      await Promise.all([...built.querySelectorAll("image")].map((image) => image.decode()));
    }, html);
    const share = await difference(board.page, [playing, await shot()]);
    assert.ok(share < 0.0002, `${share} of the picture differs`);
  });
}

test("a picture that has been patched many times is the same as one drawn afresh", async (t) => {
  const { keystrokes } = await import("./games/polypivot.js");
  const board = await open(t, "polypivot");
  await board.tabIn();
  await board.keys(...keystrokes(await board.record()).slice(0, 20), "n");
  const patched = await board.page.content();
  await board.page.reload();
  await board.reaches("playing");
  assert.deepEqual(...(await trees(board, patched)));
});

test("a move is drawn at once, and its words and the focus follow", async (t) => {
  const { keystrokes } = await import("./games/twinline.js");
  const board = await open(t, "twinline");
  await board.tabIn();
  const [start, picture] = [await board.cursor(), await board.picture()];
  await board.root.evaluate((root) =>
    addEventListener("keydown", () => {
      window.seen = { picture: root.querySelector(".frame svg").innerHTML, focus: document.activeElement.dataset.cell };
    }),
  );
  await board.keys(keystrokes(await board.record())[0]);
  const seen = await board.page.evaluate(() => window.seen);
  assert.notEqual(seen.picture, picture);
  assert.equal(seen.focus, `${start}`);
  assert.notDeepEqual(await board.cursor(), start);
  assert.match(await board.spoken(), /Joined/);
});

test("a changed picture is laid out by itself, without the page round it", async (t) => {
  const board = await open(t, "polypivot");
  const browser = board.page.context().browser();
  await board.tabIn();
  // The words that follow a frame are held back, so that the picture is all that changes.
  await board.settled(() => board.page.evaluate(() => {
    window.nextFrame = requestAnimationFrame;
    window.requestAnimationFrame = () => {};
  }));
  await browser.startTracing(board.page, { categories: ["devtools.timeline"] });
  await board.page.keyboard.press("n");
  await board.page.evaluate(() => new Promise((painted) => window.nextFrame(() => setTimeout(painted))));
  const layouts = JSON.parse(await browser.stopTracing()).traceEvents.filter(({ name }) => name === "Layout");
  assert.deepEqual([...new Set(layouts.map(({ args }) => args.beginData.partialLayout))], [true]);
});

test("a move is saved even if its page is left before it is painted", async (t) => {
  const board = await play(t, site.file("quartets/campaign.html"));
  await board.page.evaluate(() => (window.requestAnimationFrame = () => {}));
  for (const cell of [[0, 0], [1, 0]]) await board.cell(cell).evaluate((target) => target.click());
  await board.page.reload();
  await board.reaches("playing");
  assert.match(await board.stat("Moves"), /^1\//);
});

test("a screen reader's click, which is a press and a release in one frame, is announced", async (t) => {
  const board = await open(t, "quartets");
  await board.cell([0, 0]).evaluate((cell) => cell.click());
  assert.match(await board.spoken(), /Picked up .* at A1/);
  await board.cell([1, 0]).evaluate((cell) => cell.click());
  assert.match(await board.spoken(), /A2 is now/);
});

test("a tap acts once and keeps the focus on the board, and a finger that slides off presses nothing", async (t) => {
  const board = await open(t, "pipes", PHONE);
  for (const cell of [[1, 1], [1, 1], [2, 2]]) await board.tap(cell);
  assert.deepEqual([await board.stat("Moves"), await board.cursor()], ["3", [2, 2]]);
  assert.equal(await board.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "none");
  await board.button("Undo").tap();
  assert.equal(await board.stat("Moves"), "2");

  const { x, y, width, height } = await board.button("Reset").boundingBox();
  const session = await board.page.context().newCDPSession(board.page);
  const middle = { x: x + width / 2, y: y + height / 2 };
  // Leftwards, since the other way is the browser's Back.
  // The second ends on the button still, but has gone far enough to be a scroll.
  for (const end of [{ ...middle, x: x - width }, { ...middle, y: middle.y - 20 }]) {
    for (const [type, ...touchPoints] of [["touchStart", middle], ["touchMove", end], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.equal(await board.stat("Moves"), "2");
  }
});
