// One board on a page: its player, its save, its clock and its result.

import { today } from "./days.js";
import { download, find } from "./dom.js";
import { connect } from "./engine.js";
import { goOn, panel, stamp } from "./finish.js";
import { openHelp } from "./help.js";
import { listen } from "./input.js";
import { record } from "./results.js";
import { Screen } from "./screen.js";
import { root as siteRoot, say } from "./site.js";
import { read, watch, write } from "./store.js";
import { Timer } from "./timer.js";

/** @typedef {import("./types.js").Frame} Frame */

export class Board {
  /** @param {HTMLElement} root */
  static async connect(root) {
    const { mode, game = "" } = root.dataset;
    return new Board(root, await connect(mode === "campaign" ? mode : game));
  }

  /**
   * @param {HTMLElement} root
   * @param {import("./engine.js").Send} send
   */
  constructor(root, send) {
    this.root = root;
    this.send = send;
    this.screen = new Screen(root, send, (frame, won) => this.conclude(frame, won));
    this.timer = find(".time", root) ? new Timer(root, () => this.save()) : undefined;
    /** Where it is saved. Empty if it is not, or if what is there could not be read. */
    this.key = "";
    /** Whether there is a move to save once it has been painted. */
    this.unsaved = false;
    listen(this.screen, (...message) => this.act(...message));
    watch((key) => key === this.key && this.restore());
    setInterval(() => this.screen.last?.ticks && this.act("tick"), 1000);
    root.addEventListener("error", () => this.screen.tell(say("shell.no-picture")), true);
    root.addEventListener("keydown", ({ key }) => key === "?" && this.help());
    this.tool("help", () => this.help());
    this.tool("zoom", (button) => {
      button.setAttribute("aria-pressed", `${root.classList.toggle("zoomed")}`);
      this.screen.cursor?.scrollIntoView({ block: "nearest", inline: "center" });
    });
    this.tool("reveal", () => this.reveal());
    this.tool("fail-log", () => download("fail-log.csv", this.screen.last?.save.replace(/^.*\n?/, "") ?? ""));
  }

  /**
   * @param {string} name
   * @param {(button: HTMLElement) => void} press
   */
  tool(name, press) {
    const button = find(`[data-tool=${name}]`, this.root.closest(".hero") ?? this.root);
    button?.addEventListener("click", () => press(button));
  }

  help() {
    openHelp(this.root, this.root.dataset.game ?? "");
  }

  /** Solves the board, and shows its answer as a replay. The player's own save is left as it is. */
  async reveal() {
    const { dataset } = this.root;
    const moves = (await connect("solver"))(dataset.puzzle ?? "");
    Object.assign(dataset, { mode: "replay", moves });
    this.open(dataset.puzzle);
    this.act("press", "own-3");
  }

  /**
   * Opens a code, or says that it is damaged.
   * @param {string} [code]
   */
  open(code = "") {
    this.screen.catchUp();
    const { mode = "", moves = "", controls = "", marks = "" } = this.root.dataset;
    const frame = /^[\w-]+$/.test(code) && this.send("open", mode, code, moves, controls, ...marks.split(","));
    for (const name of ["waiting", "damaged"]) this.root.classList.toggle(name, !frame);
    find(".result", this.root)?.remove();
    this.timer?.set(0);
    this.key = "";
    if (!frame) {
      this.screen.last = undefined;
      delete this.root.dataset.state;
      delete this.root.dataset.puzzle;
      return this.screen.tell(say("shell.damaged"));
    }
    // The paper form in the page is that of the board that it was built with.
    if (code !== this.root.dataset.puzzle) find(".hero .paper")?.remove();
    if (mode !== "replay") this.key = this.keyOf(frame);
    if (this.restore()) return;
    this.screen.show(frame);
    // A new campaign is kept at once, so that a reload deals no other board.
    if (mode === "campaign") this.save(0);
  }

  /** @param {Frame} frame */
  keyOf({ code }) {
    const { mode, daily, moves } = this.root.dataset;
    return mode === "campaign" ? mode : ["board", code, daily, moves].filter(Boolean).join(":");
  }

  /** Takes up the stored save, and says whether there was one. */
  restore() {
    const saved = this.key && read(this.key);
    if (!saved) return false;
    const frame = typeof saved.save === "string" && saved.ms >= 0 && this.send("restore", saved.save);
    if (frame) {
      this.timer?.set(saved.ms);
      this.screen.show(frame);
    } else {
      this.key = "";
    }
    return !!frame;
  }

  save(at = Date.now()) {
    this.unsaved = false;
    if (this.key) write(this.key, { save: this.screen.last?.save, ms: this.timer?.ms ?? 0, at });
  }

  /** @type {import("./input.js").Act} */
  act(...message) {
    const before = this.screen.last;
    if (!before) return false;
    const dealing = message[0] === "press" && message[1] === "new";
    if (dealing && !before.deals) return !!goOn(this.root.dataset.bank ?? "", before.code);
    const frame = this.send(...message);
    if (!frame) return false;
    if (dealing && frame.code !== before.code) return this.moveTo(frame);
    // A win is over with the reset that follows it; until then, a reset keeps the time.
    if (before.state === "won" && frame.state !== "won") this.timer?.set(0);
    else if (frame.save !== before.save) this.timer?.run(frame.state === "playing");
    this.unsaved ||= frame.save !== before.save;
    this.screen.answer(frame);
    // A board that an author started part of the way through is not the player's own win.
    const result = !before.outcome && !this.root.dataset.moves && this.resultOf(frame);
    if (result) record(result);
    return true;
  }

  /**
   * A board that was dealt here gets an address, so that a reload comes back to it.
   * @param {Frame} frame
   */
  moveTo({ game, code }) {
    if (!this.root.dataset.hash) location.assign(`${siteRoot}${game}/play.html#${code}`);
    else history.pushState(null, "", `#${code}`);
    this.open(code);
    return true;
  }

  /**
   * Saves a frame that has been shown, and adds its result if it has one.
   * @param {Frame} frame
   * @param {boolean} won
   */
  conclude(frame, won) {
    if (this.unsaved) this.save();
    const [result, shown] = [this.resultOf(frame), find(".result", this.root)];
    if (!result) shown?.remove();
    else if (!shown) this.root.append(panel(this.root, result, this.next(frame)));
    if (!won) return;
    stamp(this.root);
    find(".result", this.root)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Frame} frame */
  next({ code }) {
    const { bank, mode } = this.root.dataset;
    if (bank) return () => goOn(bank, code);
    return mode === "roam" ? () => this.act("press", "new") : undefined;
  }

  /**
   * @param {Frame} frame
   * @returns {import("./types.js").Result | undefined}
   */
  resultOf({ game, code, size, level, outcome }) {
    const [ms, daily] = [this.timer?.ms ?? 0, this.root.dataset.daily];
    return outcome && { game, code, size: size.join("x"), difficulty: level, ...outcome, ms, on: today(), daily };
  }
}
