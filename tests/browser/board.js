// Reads and plays one board of a page, with real input.

import assert from "node:assert/strict";
import { solve } from "./command.js";

/** More than any board of these tests takes. */
export const MOST_HINTS = 500;

/** Cells are `[row, col]`. */
export class Board {
  constructor(page, root = page.locator(".hero .board")) {
    this.page = page;
    this.root = root;
  }

  code = () => this.root.getAttribute("data-puzzle");
  state = () => this.settled(() => this.root.getAttribute("data-state"));
  record = async () => solve(await this.code());
  message = () => this.settled(() => this.root.locator(".message").textContent());
  spoken = async () => (await this.settled(() => this.root.locator("[aria-live]").textContent())).trim();
  picture = () => this.root.locator(".frame > svg").innerHTML();
  cell = (cell) => this.root.locator(`[data-cell="${cell}"]`);
  label = (cell) => this.settled(() => this.cell(cell).getAttribute("aria-label"));
  button = (name) => this.root.getByRole("button", { name });
  stat = (name) => this.settled(() => this.root.locator(".stats div", { hasText: name }).locator("dd").textContent());
  reaches = (state) => this.root.and(this.page.locator(`[data-state=${state}]`)).waitFor();

  /** Reads something once the next frame has been painted, since a picture's words follow it. */
  async settled(read = () => {}) {
    await this.page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    return read();
  }

  /** The cell that has the focus, if any has. */
  async cursor() {
    const name = await this.settled(() => this.page.evaluate(() => document.activeElement.dataset.cell));
    return name?.split(",").map(Number);
  }

  async centre(cell) {
    const { x, y, width, height } = await this.cell(cell).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(cell, options) {
    const { x, y } = await this.centre(cell);
    await this.page.mouse.click(x, y, options);
    await this.settled();
  }

  async tap(cell) {
    const { x, y } = await this.centre(cell);
    await this.page.touchscreen.tap(x, y);
    await this.settled();
  }

  /** Drags the mouse, with one event for each of these cells. */
  async drag(cells) {
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await this.centre(cell);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    await this.settled();
  }

  /** Drags a finger through these cells. It rests for some milliseconds `before` it moves, and `after`. */
  async swipe(cells, { before = 0, after = 0 } = {}) {
    const session = await this.page.context().newCDPSession(this.page);
    const points = await Promise.all(cells.map((cell) => this.centre(cell)));
    // The events carry their own times, so that a busy machine does not turn a swipe into a hold.
    let timestamp = Date.now() / 1000;
    for (const [index, point] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point], timestamp });
      const rest = index ? 0 : before;
      await this.page.waitForTimeout(rest);
      timestamp += (rest + 16) / 1000;
    }
    await this.page.waitForTimeout(after);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
    await this.settled();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  /** Wins through Hint and Show me, by their keys. */
  async followHints() {
    for (let hints = 0; (await this.state()) !== "won"; hints += 4) {
      assert.ok(hints < MOST_HINTS, `the hints lead to no win: ${await this.message()}`);
      await this.keys(...Array(4).fill(["h", "Shift+H"]).flat());
    }
  }

  /** Presses Tab until the focus is on a cell. */
  async tabIn() {
    for (let presses = 0; !(await this.cursor()); presses++) {
      assert.ok(presses < 60, "Tab never reached the board");
      await this.keys("Tab");
    }
  }

  /** Moves the focus to a cell with the arrows. */
  async walkTo([row, col]) {
    const [down, across] = (await this.cursor()).map((at, axis) => [row, col][axis] - at);
    await this.keys(...Array(Math.abs(down)).fill(down < 0 ? "ArrowUp" : "ArrowDown"));
    await this.keys(...Array(Math.abs(across)).fill(across < 0 ? "ArrowLeft" : "ArrowRight"));
  }
}
