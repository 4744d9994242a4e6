// Shows frames in a board's markup, changing only what differs from the frame before.

import { find, make, morph, morphChildren } from "./dom.js";
import { withPictures } from "./site.js";

/** @typedef {import("./types.js").Frame} Frame */

/** A cell's side when zoomed, in pixels. */
const FINGER = 40;

/** Where new SVG is parsed. */
const models = document.createElementNS("http://www.w3.org/2000/svg", "svg");

export class Screen {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.svg = find(".frame svg", root);
    this.grid = make("div", { class: "cells", role: "grid", "aria-label": root.getAttribute("aria-label") ?? "" });
    this.voice = make("p", { class: "spoken", "aria-live": "polite" });
    root.append(this.voice);
    /** @type {HTMLElement[]} */
    this.cells = [];
    /** @type {Frame | undefined} */
    this.last = undefined;
    /** @type {HTMLElement | undefined} */
    this.cursor = undefined;
    /** Whether the last input was a key. The page must not scroll under a pointer. */
    this.byKeys = false;
  }

  /** @param {Frame} frame */
  show(frame) {
    const { root, last } = this;
    const focused = this.grid.contains(document.activeElement);
    const isNew = last?.code !== frame.code;
    if (isNew || last.cells.length !== frame.cells.length) this.lay(frame);
    frame.cells.forEach((label, index) => label && this.cells[index].setAttribute("aria-label", label));
    // Moving the focus forces a layout, which costs nothing while the page is still unchanged.
    this.point(frame, focused);
    this.paint(frame.picture, isNew);
    if (frame.stats !== last?.stats) this.patch(".stats", frame.stats);
    if (frame.buttons !== last?.buttons) this.patch(".controls", frame.buttons);
    if (frame.shown !== last?.shown) this.tell(frame.shown);
    // A live region stays silent unless its text changes.
    if (frame.spoken || isNew) this.voice.textContent = frame.spoken + (this.voice.textContent === frame.spoken ? " " : "");
    if (isNew) root.dataset.puzzle = frame.code;
    if (frame.state !== root.dataset.state) root.dataset.state = frame.state;
    this.last = frame;
  }

  /** @param {string} message */
  tell(message) {
    find(".message", this.root).textContent = message;
  }

  /**
   * Gives the frame the board's shape, and lays a target over each cell.
   * @param {Frame} frame
   */
  lay({ box: [width, height], grid: [top, left, rows, cols], area, cells, drags, zooms }) {
    // A new element, so that a board of another shape is not a shift of the old one.
    const old = find(".frame", this.root);
    const zoomed = (FINGER * cols * width) / area[2];
    const frame = make("div", { class: "frame", style: `--shape:${width}/${height};--zoomed:${zoomed}px` }, this.svg);
    old.replaceWith(frame);
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const zoom = find("[data-tool=zoom]", this.root);
    if (zoom) zoom.hidden = !zooms;
    this.cells = [];
    if (!cells.length) return;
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

  /**
   * @param {string[]} picture
   * @param {boolean} isNew
   */
  paint(picture, isNew) {
    const changed = [...picture.keys()].filter((index) => picture[index]);
    models.innerHTML = withPictures(changed.map((index) => picture[index]).join(""));
    // Another board's pieces must not glide in from where this one's lay.
    if (isNew) return this.svg.replaceChildren(...models.childNodes);
    const nodes = [...this.svg.childNodes];
    [...models.childNodes].forEach((model, order) => {
      const node = nodes[changed[order]];
      if (node) morph(node, model);
      else this.svg.append(model);
    });
    for (const extra of nodes.slice(picture.length)) extra.remove();
  }

  /**
   * @param {string} selector
   * @param {string} html
   */
  patch(selector, html) {
    const part = find(selector, this.root);
    if (part) morphChildren(part, Object.assign(make("div"), { innerHTML: html }));
  }

  /**
   * Makes the cursor's cell the board's one tab stop.
   * @param {Frame} frame
   * @param {boolean} focused
   */
  point({ cursor: [row, col], grid: [top, left, , cols] }, focused) {
    const cell = this.cells[(row - top) * cols + col - left];
    if (!cell || cell === this.cursor) return;
    const old = this.cursor;
    this.cursor = cell;
    if (focused) cell.focus({ preventScroll: !this.byKeys });
    if (old) old.tabIndex = -1;
    cell.tabIndex = 0;
  }
}
