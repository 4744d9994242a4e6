// The moment of winning: the stamp, the result, and the ways on.

import { clock } from "./days.js";
import { button, find, make } from "./dom.js";
import { loaded, say, sayOf, siteRoot } from "./site.js";
import { link } from "./site/links.js";

/** As long as the stamp's animation, in milliseconds. */
const STAMP = 1600;

/** @param {HTMLElement} board */
export function stamp(board) {
  const mark = make("div", { class: "stamp", "aria-hidden": "true" }, say("shell.solved"));
  find(".stage", board).append(mark);
  setTimeout(() => mark.remove(), STAMP);
}

/**
 * A result in a line, with nothing in it that gives the answer away.
 * @param {import("./types.js").Result} result
 */
const summary = ({ ms, moves, hints, extras }) =>
  [
    clock(ms),
    say("shell.moves", moves),
    hints ? say("shell.hints", hints) : say("shell.no-hints"),
    ...Object.entries(extras).map(([key, figures]) => `${say(key)} ${figures.join("/")}`),
  ].join(" · ");

/**
 * @param {HTMLElement} board
 * @param {import("./types.js").Result} result
 * @param {(() => void) | undefined} next
 */
export function panel(board, result, next) {
  const line = make("p", { role: "status" }, summary(result));
  const share = async () => {
    const { game, difficulty, size, code } = result;
    // A board with a name of its own, a number or a date, is shared by that name and its page.
    const named = board.closest(".hero")?.querySelector(".detail")?.textContent;
    const title = [sayOf(game, board.dataset.variant, "name"), named || say(`level.${difficulty}`), `· ${size.replace("x", "×")}`].join(" ");
    const address = loaded.pages?.dailyLink(board) || (named ? location.origin + location.pathname : `${link(`${game}/play`)}#${code}`);
    const text = `${title}\n${summary(result)}${siteRoot.startsWith("http") ? `\n${address}` : ""}`;
    try {
      if (matchMedia("(pointer: coarse)").matches && navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      line.textContent = `${summary(result)}\n${say("shell.copied")}`;
    } catch (error) {
      // The player has closed the share sheet.
      if (/** @type {Error} */ (error).name === "AbortError") return;
      // With no clipboard to write to, it is there to be selected.
      line.textContent = text;
    }
  };
  const buttons = next ? [button(say("shell.next"), next, { class: "primary" })] : [];
  return make("div", { class: "result" }, line, ...buttons, button(say("shell.share"), share), loaded.pages?.comingBack(board) ?? "");
}
