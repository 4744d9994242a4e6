// Every game is won in Chromium: through Show me, and in each way that its driver in `games/` knows.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Board } from "./board.js";
import { driverOf } from "./command.js";
import { labelsOf } from "./games/grid.js";
import { DESKTOP, GAMES, PHONE, buildSite, collection, play, profile } from "./harness.js";

const site = buildSite(GAMES.map((game) => collection(game, "easy", 1) + collection(game, "medium", 4, 'slug = "medium"')).join(""));
const LANDSCAPE = { ...PHONE, viewport: { width: 740, height: 360 } };

/** Whether all of an element is on the screen, with the page at its top. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    return scrollY === 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
  });

for (const game of GAMES) {
  const driver = await driverOf(game);

  describe(game, () => {
    for (const [index, way] of ["mouse", "touch", "keys", "listening"].entries()) {
      if (!driver[way]) continue;
      test(`is won by ${way}`, async (t) => {
        const board = await play(t, site.file(`${game}/medium/${index + 1}.html`), way === "touch" ? PHONE : DESKTOP);
        await driver[way](board, await board.record());
        await board.reaches("won");
        assert.notEqual(await board.message(), "");
        assert.ok(await board.button(/^Next$/).isVisible());
      });
    }

    test("fits a phone either way up, and is won there through Show me, with nothing moving", async (t) => {
      const board = await play(t, site.file(`${game}/easy/1.html`), PHONE);
      const { page, root } = board;
      const places = () => root.locator(".controls button").evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().y));
      const before = await places();
      for (const button of await root.locator(".controls button").all()) {
        const { width, height } = await button.boundingBox();
        assert.ok(width >= 44 && height >= 44, `${await button.textContent()} is ${width} by ${height}`);
      }
      assert.ok(await board.button("Show me").isDisabled());
      for (let hints = 0; hints < 3 && (await board.state()) === "playing"; hints++) {
        await board.button("Hint").tap();
        assert.notEqual(await board.message(), "");
        assert.ok(await isInSight(root.locator(".message")), await board.message());
        await board.button("Show me").tap();
      }
      await board.followHints();
      assert.deepEqual(await places(), before);
      assert.ok(await isInSight(board.button("Share")));
      assert.match(await root.locator(".result [role=status]").textContent(), /^\d+:\d\d · \d+ moves? · \d+ hints?/);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

      await page.setViewportSize(LANDSCAPE.viewport);
      const [stage, controls] = [root.locator(".stage"), root.locator(".controls")];
      const { x, width } = await stage.boundingBox();
      assert.ok((await controls.boundingBox()).x >= x + width);
      assert.ok((await isInSight(stage)) && (await isInSight(controls)));

      await page.goto(site.file("progress.html"));
      await page.locator(`.progress [data-game=${game}] tbody`, { hasText: "Easy" }).waitFor();
    });

    test("teaches its lesson on the first visit only, and keeps it one press away", async (t) => {
      const page = await (await profile(t)).newPage();
      await page.goto(site.file(`${game}/index.html`));
      const lesson = new Board(page, page.locator("dialog .board"));
      await lesson.reaches("playing");
      assert.notEqual(await lesson.message(), "");
      await driver.lesson?.(lesson);
      while (!driver.lesson && (await lesson.state()) === "playing") await lesson.button("Show me").click();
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

    test("resumes after a reload with its history, and a reset is undone or asks first", async (t) => {
      const board = await play(t, site.file(`${game}/medium/1.html`));
      const start = await labelsOf(board);
      await board.keys("h", "Shift+H");
      await board.page.reload();
      await board.reaches("playing");
      const moved = await labelsOf(board);
      assert.notDeepEqual(moved, start);
      await board.button("Reset").click();
      if (await board.button("Redo").count()) {
        assert.deepEqual(await labelsOf(board), start);
        await board.page.reload();
        await board.button("Undo").click();
        assert.deepEqual(await labelsOf(board), moved);
      } else {
        await board.button("Cancel").click();
        assert.deepEqual(await labelsOf(board), moved);
        await board.button("Reset").click();
        await board.button("Start again").click();
        // A clue outlasts a reset, since the player still knows it.
        assert.deepEqual((await labelsOf(board)).map((label) => label.replace(", in the clue", "")), start);
        assert.ok(await board.button("Undo").isDisabled());
      }
    });
  });
}
