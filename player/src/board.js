// One board on a page: its player, its save, its clock and its result.

import { today } from "./days.js";
import { download, find, findAll, make } from "./dom.js";
import { connect } from "./engine.js";
import { panel, stamp } from "./finish.js";
import { openHelp } from "./help.js";
import { record } from "./results.js";
import { Screen, tell } from "./screen.js";
import { loadPages, say } from "./site.js";
import { link } from "./site/links.js";
import { askToKeep, isBlocked, read, watch, write } from "./store.js";
import { Timer } from "./timer.js";

/** The action of a replay's last button, as `src/play/walkthrough.rs` numbers them. */
const LAST_STEP = "own-3";

/** @typedef {import("./types.js").Frame} Frame */

export class Board {
  /**
   * @param {HTMLElement} root
   * @param {import("./engine.js").Send} send
   */
  constructor(root, send) {
    this.root = root;
    this.send = send;
    this.screen = new Screen(root, send, (...message) => this.act(...message), (frame, won) => this.conclude(frame, won));
    this.timer = find(".time", root) ? new Timer(root, () => this.save()) : undefined;
    /** Where it is saved. Empty if it is not, or if what is there could not be read. */
    this.key = "";
    /** Whether there is a move to save once it has been painted. */
    this.unsaved = false;
    /** Whether this visit has made a move on the board. */
    this.hasStarted = false;
    watch((key) => key === this.key && this.restore());
    // A page that comes back from the browser's cache has not heard what other pages saved.
    addEventListener("pageshow", ({ persisted }) => persisted && this.restore());
    setInterval(() => this.screen.last?.ticks && this.act("tick"), 1000);
    root.addEventListener("error", () => tell(this.root, say("shell.no-picture"), () => this.reloadPictures()), true);
    root.addEventListener("keydown", ({ key }) => key === "?" && this.help());
    this.tool("help", () => this.help());
    this.tool("reveal", () => this.load(() => this.reveal()));
    this.tool("fail-log", () => download("fail-log.csv", this.screen.last?.save.replace(/^.*\n?/, "") ?? ""));
  }

  /**
   * @param {string} name
   * @param {() => void} press
   */
  tool(name, press) {
    find(`[data-tool=${name}]`, this.root.closest(".hero") ?? this.root)?.addEventListener("click", press);
  }

  /**
   * Does something that needs the network. If it fails, it says so and offers another try.
   * @param {() => Promise<void>} task
   */
  load(task) {
    task().catch(() => tell(this.root, say("shell.failed"), () => this.load(task)));
  }

  reloadPictures() {
    for (const image of findAll("image", this.root)) image.replaceWith(image.cloneNode());
  }

  help() {
    this.load(() => openHelp(this.screen));
  }

  /**
   * Tells the page's own scripts.
   * @param {"start" | "win"} name
   * @param {object} detail
   */
  announce(name, detail) {
    this.root.dispatchEvent(new CustomEvent(`puzzlefolio:${name}`, { bubbles: true, detail }));
  }

  /** Solves the board, and shows its answer as a replay. The player's own save is left as it is. */
  async reveal() {
    const { dataset } = this.root;
    const moves = (await connect("solver"))(dataset.puzzle ?? "");
    Object.assign(dataset, { mode: "replay", moves });
    this.open(dataset.puzzle);
    this.act("press", LAST_STEP);
  }

  /**
   * Opens a code, or says that it is damaged.
   * @param {string} [code]
   */
  open(code = "") {
    this.screen.catchUp();
    const { module, mode = "", moves = "", controls = "", marks = "" } = this.root.dataset;
    const frame = /^[\w-]+$/.test(code) && this.send("open", mode, code, moves, controls, ...marks.split(","));
    // The paper form in the page is that of one board.
    const paper = find(".hero .paper");
    if (this.root.closest(".hero") && code !== paper?.dataset.for) paper?.remove();
    for (const name of ["waiting", "damaged"]) this.root.classList.toggle(name, !frame);
    find(".result", this.root)?.remove();
    this.timer?.set(0);
    this.key = "";
    this.hasStarted = false;
    if (!frame) {
      this.screen.last = undefined;
      delete this.root.dataset.state;
      delete this.root.dataset.puzzle;
      return tell(this.root, say("shell.damaged"));
    }
    if (frame.plays) this.key = module ?? ["board", frame.code, this.root.dataset.daily, moves].filter(Boolean).join(":");
    if (this.key && isBlocked()) this.warnUnkept();
    if (this.restore()) return;
    this.screen.show(frame);
    // A module's own deal is kept at once, so that a reload deals no other board.
    if (module) this.save(0);
  }

  /** Takes up the stored save, and says whether there was one. */
  restore() {
    const saved = this.key && read(this.key);
    if (!saved) return false;
    const frame = typeof saved.save === "string" && saved.ms >= 0 && this.send("restore", saved.save);
    if (frame) {
      this.timer?.set(saved.ms);
      this.timer?.run(saved.ms > 0 && frame.state === "playing");
      this.screen.show(frame);
    } else {
      this.key = "";
    }
    return !!frame;
  }

  save(at = Date.now()) {
    this.unsaved = false;
    if (this.key && !write(this.key, { save: this.screen.last?.save, ms: this.timer?.ms ?? 0, at })) this.warnUnkept();
  }

  warnUnkept() {
    if (!find(".unkept", this.root)) this.root.append(make("p", { class: "notice unkept", role: "status" }, say("shell.not-kept")));
  }

  /** @type {import("./types.js").Act} */
  act(...message) {
    const before = this.screen.last;
    if (!before) return false;
    if (message[0] === "press" && message[1] === "new") return this.deal(before);
    const frame = this.send(...message);
    if (!frame) return false;
    const hasChanged = frame.save !== before.save;
    // A win is over with the reset that follows it; until then, a reset keeps the time.
    if (before.state === "won" && frame.state !== "won") {
      this.timer?.set(0);
      this.hasStarted = false;
    } else if (hasChanged && message[0] !== "tick") {
      this.timer?.run(frame.state === "playing");
      this.start(frame);
    }
    this.unsaved ||= hasChanged;
    this.screen.answer(frame);
    // A board that an author started part of the way through is not the player's own win.
    const result = !before.outcome && !this.root.dataset.moves && this.resultOf(frame);
    if (result) record(result);
    return true;
  }

  /** @param {Frame} frame */
  start({ game, code }) {
    if (this.hasStarted) return;
    this.hasStarted = true;
    this.announce("start", { game, code, daily: this.root.dataset.daily });
  }

  /**
   * Goes to a new board. One that is dealt here gets an address, so that a reload comes back to it.
   * @param {Frame} before
   */
  deal(before) {
    const frame = before.deals && this.send("press", "new");
    if (!frame) {
      this.goOn(before);
    } else if (frame.code === before.code) {
      this.screen.answer(frame);
    } else if (this.root.dataset.hash) {
      history.pushState(null, "", `#${frame.code}`);
      this.open(frame.code);
    } else {
      // Back may bring this page back as it is left, so it must be left with its own board.
      this.open(before.code);
      location.assign(`${link(`${frame.game}/play`)}#${frame.code}`);
    }
    return true;
  }

  /** @param {Frame} frame */
  goOn(frame) {
    this.load(async () => (await loadPages()).goOn(this.root, frame));
  }

  /**
   * Saves a frame that has been shown, and adds its result if it has one.
   * @param {Frame} frame
   * @param {boolean} won
   */
  conclude(frame, won) {
    if (this.unsaved) {
      askToKeep(won);
      this.save();
    }
    const [result, shown] = [this.resultOf(frame), find(".result", this.root)];
    if (!result) shown?.remove();
    else if (!shown) find(".foot", this.root).append(panel(this.root, result, this.next(frame)));
    if (!won) return;
    stamp(this.root);
    this.announce("win", result ?? { game: frame.game, code: frame.code });
  }

  /** @param {Frame} frame */
  next(frame) {
    const { bank, mode } = this.root.dataset;
    if (bank) return () => this.goOn(frame);
    return mode === "roam" ? () => this.deal(frame) : undefined;
  }

  /**
   * @param {Frame} frame
   * @returns {import("./types.js").Result | undefined}
   */
  resultOf({ game, variant, code, size, level, outcome }) {
    const [ms, { daily, series }] = [this.timer?.ms ?? 0, this.root.dataset];
    return outcome && { game, variant, code, size: size.join("x"), difficulty: level, ...outcome, ms, on: today(), daily, series };
  }
}
