// Shows a board's frames in its markup: first the picture, and then the words that go with it.

import { button, find, make } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { Lens } from "./lens.js";
import { patch } from "./patch.js";
import { listenToPointers } from "./pointers.js";
import { listenToButtons } from "./presses.js";
import { say } from "./site.js";

/** @typedef {import("./types.js").Frame} Frame */

/** How long a pause lets a large board's cells be described, in milliseconds. */
const PAUSE = 200;
/** A message of more letters than this needs smaller type, to be read on a phone without scrolling. */
const LONG = 110;

/**
 * Puts a message under a board.
 * @param {HTMLElement} root
 * @param {string} message
 * @param {() => void} [retry] For a message that something has failed.
 */
export function tell(root, message, retry) {
  const line = find(".message", root);
  line.textContent = message;
  line.classList.toggle("long", message.length > LONG);
  if (!retry) return;
  const again = () => {
    line.textContent = "";
    retry();
  };
  line.append(" ", button(say("shell.retry"), again));
}

export class Screen {
  /**
   * @param {HTMLElement} root
   * @param {import("./engine.js").Send} send
   * @param {import("./types.js").Act} act Takes the player's input.
   * @param {(frame: Frame, won: boolean) => void} shown Called once a frame is all there. `won` says
   *   that an input has just won the board.
   */
  constructor(root, send, act, shown) {
    this.root = root;
    this.send = send;
    this.shown = shown;
    this.svg = find(".frame svg", root);
    this.stats = root.querySelector(".stats");
    this.controls = find(".controls", root);
    this.answers = find(".answers", root);
    this.lens = new Lens(root);
    this.grid = make("div", { class: "cells", role: "grid", "aria-label": root.getAttribute("aria-label") ?? "" });
    this.voice = make("p", { class: "spoken", "aria-live": "polite" });
    root.append(this.voice);
    /** @type {HTMLElement[]} */
    this.cells = [];
    /** @type {Frame | undefined} */
    this.last = undefined;
    /** @type {HTMLElement | undefined} */
    this.cursor = undefined;
    /** @type {HTMLElement | undefined} The board's one tab stop, which follows the cursor. */
    this.stop = undefined;
    /** @type {string | undefined} The last caption's message. */
    this.message = undefined;
    /** Whether the last frame still waits for its caption. */
    this.waits = false;
    /** The timer of labels that wait for a pause. */
    this.labelling = 0;
    /** @type {"pointer" | "button" | "keys"} What the player used last. Nothing may move under a pointer. */
    this.input = "button";
    // A page that is hidden or closed paints nothing more.
    document.addEventListener("visibilitychange", () => this.catchUp());
    for (const listen of [listenToPointers, listenToButtons, listenToKeys]) listen(this, act);
  }

  /** Shows all of a frame at once. @param {Frame} frame */
  show(frame) {
    const focused = this.hasFocus();
    if (this.isNew(frame)) this.lay(frame);
    this.draw(frame);
    this.caption(false, focused);
  }

  /**
   * Shows the frame that answers an input. Laying out text and moving the focus cost as much again
   * as a picture, so where the picture changes they wait until it has been painted.
   * @param {Frame} frame
   */
  answer(frame) {
    if (this.isNew(frame)) return this.show(frame);
    this.lens.last = frame;
    // Before the picture changes, so that no layout is forced.
    if (this.input !== "pointer") this.lens.follow();
    this.draw(frame);
    if (this.waits) return;
    if (!frame.picture) {
      if (this.input !== "keys" || this.cursor === this.stop) return this.caption(true);
      // The focus ring is all that there is to paint, so the words can wait for that too.
      this.point(this.hasFocus());
    }
    this.waits = true;
    requestAnimationFrame(() => setTimeout(() => this.catchUp()));
  }

  /** Shows what is still to come of the last answer. */
  catchUp() {
    if (this.waits) this.caption(true);
  }

  /** @param {Frame} frame */
  isNew({ code, plays }) {
    return this.last?.code !== code || this.last.plays !== plays;
  }

  hasFocus() {
    return this.grid.contains(document.activeElement);
  }

  /** Makes the keys work on this board, unless something else has them. No ring shows until one is used. */
  takeKeys() {
    if (document.activeElement !== document.body) return;
    this.hideRing();
    this.cursor?.focus({ preventScroll: true });
  }

  /** Hides the focus ring until the next key. */
  hideRing() {
    if (this.grid.classList.contains("unkeyed")) return;
    this.grid.classList.add("unkeyed");
    addEventListener("keydown", () => this.grid.classList.remove("unkeyed"), { once: true });
  }

  /** @param {Frame} frame */
  draw(frame) {
    const [[row, col], [top, left, , cols]] = [frame.cursor, frame.grid];
    this.last = this.lens.last = frame;
    this.cursor = this.cells[(row - top) * cols + col - left];
    if (frame.picture) patch(this.svg, frame.picture);
  }

  /** @param {boolean} answering */
  caption(answering, focused = this.hasFocus()) {
    const { root, last, voice } = this;
    this.waits = false;
    if (!last) return;
    const caption = this.send("caption");
    const { labels, stats, buttons, answers, shown, spoken } = caption;
    clearTimeout(this.labelling);
    if (labels || !answering) this.label(labels);
    else this.labelling = window.setTimeout(() => this.label(), PAUSE);
    // Moving the focus forces a layout, which costs nothing while the page is still unchanged.
    this.point(focused);
    if (stats && this.stats) patch(this.stats, stats);
    if (buttons) {
      patch(this.controls, buttons);
      if (root.dataset.rows !== `${buttons.length}`) root.dataset.rows = `${buttons.length}`;
    }
    if (answers) {
      const wasAnswering = this.answers.contains(document.activeElement);
      patch(this.answers, answers);
      if (wasAnswering) this.takeKeys();
    }
    this.lens.takeMargins(caption);
    if (shown !== this.message) tell(root, shown);
    this.message = shown;
    // A live region stays silent unless its text changes.
    if (spoken) patch(voice, [spoken + (voice.textContent === spoken ? " " : "")]);
    const changed = last.state !== root.dataset.state;
    if (changed) root.dataset.state = last.state;
    this.shown(last, answering && changed && last.state === "won" && !!last.plays);
  }

  label(labels = this.send("labels")) {
    for (const index in labels) this.cells[index].setAttribute("aria-label", labels[index]);
  }

  /**
   * Makes ready for another board: gives the frame its shape, and lays a target over each cell.
   * @param {Frame} first
   */
  lay(first) {
    const { code, variant, box: [width, height], grid: [top, left, rows, cols], area, plays, drags } = first;
    Object.assign(this.root.dataset, { puzzle: code, variant });
    this.message = undefined;
    this.voice.replaceChildren();
    // Another board's pieces must not glide in from where this one's lay.
    this.svg.replaceChildren();
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    // A new element, so that a board of another shape is not a shift of the old one.
    const frame = make("div", { class: "frame" }, this.svg);
    this.lens.fit(frame, first);
    this.cells = [];
    if (!plays) return;
    const percent = (/** @type {number} */ index) => `${(100 * area[index]) / (index % 2 ? height : width)}%`;
    this.grid.style.cssText = ["left", "top", "width", "height"].map((side, index) => `${side}:${percent(index)}`).join(";");
    this.grid.classList.toggle("drags", !!drags);
    this.grid.replaceChildren();
    for (let row = top; row < top + rows; row++) {
      const targets = Array.from({ length: cols }, (_, col) =>
        make("div", { role: "gridcell", tabindex: "-1", "data-cell": `${row},${left + col}` }),
      );
      this.cells.push(...targets);
      this.grid.append(make("div", { role: "row" }, ...targets));
    }
    frame.append(this.grid);
  }

  /** Moves the tab stop to the cursor. @param {boolean} focused */
  point(focused) {
    const { cursor, stop } = this;
    if (!cursor || cursor === stop) return;
    this.stop = cursor;
    if (focused) cursor.focus({ preventScroll: this.input !== "keys" || this.lens.zoom > 1 });
    if (stop) stop.tabIndex = -1;
    cursor.tabIndex = 0;
  }
}
