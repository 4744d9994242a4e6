// Every game is won in Chromium, in each way that a person can play.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Board } from "./board.js";
import { labelsOf } from "./games/grid.js";
import { DESKTOP, GAMES, PHONE, buildSite, collection, play, profile } from "./harness.js";

const level = (game) => (game === "twinline" ? "hard" : "medium");
const site = buildSite(GAMES.map((game) => collection(game, level(game), 4, 'slug = "some"')).join(""));

for (const game of GAMES) {
  const player = await import(`./games/${game}.js`);

  describe(game, () => {
    for (const [index, way] of ["mouse", "touch", "keys", "listening"].entries()) {
      test(`is won by ${way}`, async (t) => {
        const board = await play(t, site.file(`${game}/some/${index + 1}.html`), way === "touch" ? PHONE : DESKTOP);
        assert.equal(await board.state(), "playing");
        await player[way](board, await board.record());
        await board.reaches("won");
        assert.notEqual(await board.message(), "");
        assert.ok(await board.button(/^Next$/).isVisible());
      });
    }

    test("teaches its lesson on the first visit only, and keeps it one press away", async (t) => {
      const page = await (await profile(t)).newPage();
      await page.goto(site.file(`${game}/index.html`));
      const lesson = new Board(page, page.locator("dialog .board"));
      await lesson.reaches("playing");
      assert.notEqual(await lesson.message(), "");
      await player.lesson(lesson);
      await lesson.reaches("won");
      await page.getByRole("button", { name: "Play", exact: true }).click();

      await page.reload();
      const board = new Board(page);
      await board.reaches("playing");
      await board.button("How to play").focus();
      assert.equal(await page.locator("dialog").count(), 0);
      await board.keys("Enter");
      assert.match(await page.locator("dialog .rules").textContent(), /H gives a hint/);
      await board.keys("Escape");
      await page.locator("dialog").waitFor({ state: "detached" });
      assert.equal(await page.evaluate(() => document.activeElement.dataset.tool), "help");
    });

    test("resumes after a reload with its undo history, and resets", async (t) => {
      const board = await play(t, site.file(`${game}/some/1.html`));
      const labels = () => labelsOf(board);
      const start = await labels();
      await player.step(board, await board.record());
      const figures = await board.settled(() => board.root.locator(".stats").textContent());
      await board.page.reload();
      await board.reaches("playing");
      const moved = await labels();
      assert.notDeepEqual(moved, start);
      assert.equal(await board.root.locator(".stats").textContent(), figures);
      await board.button("Undo").click();
      assert.notDeepEqual(await labels(), moved);
      assert.ok(await board.button("Undo").isDisabled());
      await board.button("Reset").click();
      assert.deepEqual(await labels(), start);
    });

    test("fits a 360 px phone with its controls", async (t) => {
      const board = await play(t, site.file(`${game}/some/1.html`), PHONE);
      const { y, height } = await board.root.locator(".controls").boundingBox();
      assert.ok(y + height <= PHONE.viewport.height, `the controls end at ${y + height}`);
      assert.equal(await board.page.evaluate(() => document.documentElement.scrollWidth), 360);
    });
  });
}
