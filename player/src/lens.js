// Zooms a board and moves it about in its window, with its margins staying in sight.

import { find, make } from "./dom.js";
import { patch } from "./patch.js";

/** Pixels to a unit of the picture, whose cells are 60 units wide: enough for a finger, and plenty. */
const [FINGER, PLENTY] = [0.7, 1.1];
/** The greatest share of the window that a margin may cover. */
const MARGIN_SHARE = 0.45;

export class Lens {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.window = find(".window", root);
    this.frame = find(".frame", root);
    this.button = root.querySelector("[data-tool=zoom]");
    /** 1 when the whole board is in sight. */
    this.zoom = 1;
    /** @type {import("./types.js").Frame | undefined} */
    this.last = undefined;
    /** @type {Record<string, import("./types.js").Model[]>} The text of each margin. */
    this.margins = { above: [], beside: [] };
    this.button?.addEventListener("click", () => {
      this.zoomTo(this.zoom > 1 ? 1 : Math.max(1.5, FINGER / this.scale));
      this.follow();
    });
    // A trackpad's pinch comes as a wheel with Ctrl held.
    this.window.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomTo(this.zoom * Math.exp(Math.max(-30, Math.min(30, -event.deltaY)) / 100), this.pointAt(event), event);
    }, { passive: false });
    this.listenToPinches();
  }

  listenToPinches() {
    /** @type {{span: number, point: number[]} | undefined} The fingers' span at a zoom of 1, and what they hold. */
    let pinch;
    /** @param {TouchEvent} event */
    const hear = (event) => {
      const [first, second] = event.touches;
      if (!second) {
        pinch = undefined;
      } else {
        if (event.cancelable) event.preventDefault();
        const span = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1;
        const middle = { clientX: (first.clientX + second.clientX) / 2, clientY: (first.clientY + second.clientY) / 2 };
        pinch ??= { span: span / this.zoom, point: this.pointAt(middle) };
        this.zoomTo(span / pinch.span, pinch.point, middle);
      }
      this.frame.classList.toggle("pinched", !!pinch);
    };
    for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
      this.window.addEventListener(type, hear, { passive: false });
    }
  }

  /** Pixels to a unit of the picture. */
  get scale() {
    return this.frame.offsetWidth / (this.last?.box[0] ?? 1);
  }

  /**
   * The width of the margin that stays beside the cells, and the height of the one above. Only one
   * with coordinates or clues stays: a title or a maze's arrows move with the board.
   */
  get margin() {
    const { beside, above } = this.margins;
    return [beside, above].map((texts, axis) => (this.last && texts.length > 1 ? this.last.margin[axis] : 0));
  }

  /** The point of the picture that is at a place on the screen. @param {{clientX: number, clientY: number}} place */
  pointAt({ clientX, clientY }) {
    const { x, y } = this.frame.getBoundingClientRect();
    return [(clientX - x) / this.scale, (clientY - y) / this.scale];
  }

  /**
   * Takes the frame of another board, and shows all of it.
   * @param {HTMLElement} frame
   * @param {import("./types.js").Frame} last
   */
  fit(frame, last) {
    this.frame.replaceWith(frame);
    this.frame = frame;
    this.last = last;
    this.resize(1);
  }

  /** @param {number} zoom */
  resize(zoom) {
    if (!this.last) return;
    const [width, height] = this.last.box;
    const isZoomed = zoom > 1;
    this.zoom = zoom;
    this.frame.style.cssText = `inset:auto;position:relative;aspect-ratio:${width}/${height};width:min(${100 * zoom}cqw,${(100 * zoom * width) / height}cqh)`;
    this.button?.toggleAttribute("hidden", !isZoomed && !this.last.zooms);
    if (isZoomed === this.root.classList.contains("zoomed")) return;
    this.root.classList.toggle("zoomed");
    this.button?.setAttribute("aria-pressed", `${isZoomed}`);
    this.showMargins();
  }

  /**
   * Zooms as far as is of use, and then brings a point of the picture to a place on the screen.
   * @param {number} zoom
   * @param {number[]} [point]
   * @param {{clientX: number, clientY: number}} [place]
   */
  zoomTo(zoom, point, place) {
    const [left, top] = this.margin.map((margin) => Math.max(1, margin));
    const { offsetWidth, offsetHeight } = this.window;
    const whole = this.scale / this.zoom;
    const roomy = MARGIN_SHARE * Math.min(offsetWidth / left, offsetHeight / top);
    const most = Math.max(2, Math.min(PLENTY, roomy) / whole);
    this.resize(zoom < 1.02 ? 1 : Math.min(zoom, most));
    if (!point || !place) return;
    const [x, y] = this.pointAt(place);
    this.window.scrollBy((point[0] - x) * this.scale, (point[1] - y) * this.scale);
  }

  /** Zooms if the key is + or -, and says whether it was. @param {string} key */
  takeKey(key) {
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[key];
    if (factor) {
      this.zoomTo(this.zoom * factor);
      this.follow();
    }
    return !!factor;
  }

  /** Brings what the last frame looks at to the middle, unless it is well in sight. */
  follow() {
    if (this.zoom === 1 || !this.last) return;
    const { sight } = this.last;
    const { margin, scale, window } = this;
    const [left, top] = [[window.scrollLeft, window.clientWidth], [window.scrollTop, window.clientHeight]].map(([scrolled, length], axis) => {
      const [covered, size] = [margin[axis] * scale, sight[axis + 2] * scale];
      const offCentre = sight[axis] * scale + size / 2 - (scrolled + (covered + length) / 2);
      return Math.abs(offCentre) > (length - covered) / 2 - 1.5 * size ? offCentre : 0;
    });
    window.scrollBy(left, top);
  }

  /** @param {import("./types.js").Caption} caption */
  takeMargins({ above, beside }) {
    if (!above && !beside) return;
    this.margins = { above: above ?? this.margins.above, beside: beside ?? this.margins.beside };
    this.showMargins();
  }

  showMargins() {
    let strips = find(".margins", this.frame);
    if (this.zoom === 1 || !this.last) return strips?.remove();
    if (!strips) this.frame.append((strips = make("div", { class: "margins", "aria-hidden": "true" })));
    const [[width, height], [left, top]] = [this.last.box, this.margin];
    const { above, beside } = this.margins;
    /** @type {(name: string, across: number, down: number, texts: import("./types.js").Model[]) => import("./types.js").Model} */
    const strip = (name, across, down, texts) => {
      const size = { width: `${(100 * across) / width}%`, height: `${(100 * down) / height}%` };
      return ["svg", { class: name, viewBox: `0 0 ${across} ${down}`, ...size }, ...texts];
    };
    patch(strips, [strip("above", width, top, above), strip("beside", left, height, beside), strip("above beside", left, top, [])]);
  }
}
