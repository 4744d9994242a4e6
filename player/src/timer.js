// A board's clock. It runs from the first move, and only while the board is in sight.

import { clock } from "./days.js";
import { find } from "./dom.js";
import { read, write } from "./store.js";

export class Timer {
  /**
   * @param {HTMLElement} root
   * @param {() => void} paused Called when there is time to save.
   */
  constructor(root, paused) {
    this.face = find(".time", root);
    this.banked = 0;
    /** When it last started, or 0 while it stands. */
    this.since = 0;
    this.wanted = false;
    this.inView = true;
    this.hidden = !!read("timer")?.hidden;
    const check = () => {
      const was = this.since;
      this.update();
      if (was && !this.since) paused();
    };
    new IntersectionObserver((entries) => {
      this.inView = !!entries.pop()?.isIntersecting;
      check();
    }).observe(root);
    document.addEventListener("visibilitychange", check);
    document.addEventListener("help", check);
    addEventListener("pagehide", () => this.since && paused());
    setInterval(() => this.since && this.show(), 250);
    this.face.parentElement?.addEventListener("click", () => {
      this.hidden = !this.hidden;
      write("timer", { hidden: this.hidden });
      this.show();
    });
  }

  get ms() {
    return Math.round(this.banked + (this.since && performance.now() - this.since));
  }

  /** Stops it at this time. @param {number} ms */
  set(ms) {
    this.since = 0;
    this.banked = ms;
    this.wanted = false;
    this.update();
  }

  /** @param {boolean} wanted */
  run(wanted) {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.update();
  }

  /** Starts or stops it, by whether it is wanted and seen. */
  update() {
    this.banked = this.ms;
    const seen = this.inView && !document.hidden && !find("dialog[open]");
    this.since = this.wanted && seen ? performance.now() : 0;
    if (!this.since) this.show();
  }

  show() {
    const text = this.hidden ? "–:––" : clock(this.ms);
    if (this.face.textContent === text) return;
    this.face.textContent = text;
    this.face.parentElement?.setAttribute("aria-pressed", `${this.hidden}`);
  }
}
