// The dialog with a game's lesson, rules and keys.

import { button, find, findAll, make } from "./dom.js";
import { connect } from "./engine.js";
import { stamp } from "./finish.js";
import { Screen } from "./screen.js";
import { lessonCode, say, sayOf } from "./site.js";

/** @param {Screen} host The board that it is about. */
export async function openHelp(host) {
  const { game = "", variant = "", module } = host.root.dataset;
  const send = await connect(game);
  const frame = send("open", "lesson", lessonCode(host.root), "", "");
  if (!frame || find("dialog.help")) return;
  const board = make("div", { class: "board", role: "group", "aria-label": say("shell.lesson") });
  board.append(...findAll(".stage, .controls, .foot", host.root).map((part) => part.cloneNode(true)));
  find(".result", board)?.remove();
  find(".shape", board).setAttribute("viewBox", `0 0 ${frame.box.join(" ")}`);
  const close = button(say("shell.skip"), () => dialog.close());
  const word = (/** @type {string} */ name) => sayOf(game, variant, name);
  const rules = [word("rules"), say(`${module}.rules`)].flatMap((text) => text.split("\n\n")).filter(Boolean);
  const texts = [...rules, `${word("controls")} ${say("shell.pinch")}`, `${word("keys")} ${say("shell.keys")}`];
  const title = `${say("shell.help")} – ${word("name")}`;
  const dialog = /** @type {HTMLDialogElement} */ (
    make(
      "dialog",
      { class: "help", "data-game": game, "aria-label": title },
      make("header", {}, make("h2", {}, title), close),
      board,
      make("div", { class: "rules" }, ...texts.map((text) => make("p", {}, text))),
    )
  );
  /** @type {import("./types.js").Act} */
  const act = (...message) => {
    // Escape belongs to the dialog.
    const next = message[1] !== "Escape" && send(...message);
    if (next) screen.answer(next);
    return !!next;
  };
  const screen = new Screen(board, send, act, (_, won) => {
    if (!won) return;
    stamp(board);
    Object.assign(close, { textContent: say("shell.play"), className: "primary" });
  });
  screen.show(frame);
  const announce = () => document.dispatchEvent(new Event("help"));
  dialog.onclose = () => {
    dialog.remove();
    host.takeKeys();
    announce();
  };
  document.body.append(dialog);
  dialog.showModal();
  announce();
}
