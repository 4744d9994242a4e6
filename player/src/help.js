// The dialog with a game's lesson, rules and keys.

import { button, find, findAll, make } from "./dom.js";
import { connect } from "./engine.js";
import { stamp } from "./finish.js";
import { listen } from "./input.js";
import { Screen } from "./screen.js";
import { say, site } from "./site.js";

/**
 * @param {HTMLElement} host The board that it is about.
 * @param {string} game
 */
export async function openHelp(host, game) {
  const send = await connect(game);
  const frame = send("open", "lesson", new Map(site.lessons).get(game) ?? "", "", "");
  if (!frame || find("dialog.help")) return;
  const board = make("div", { class: "board", role: "group", "aria-label": say("shell.lesson") });
  board.append(...findAll(".stage, .controls, .message", host).map((part) => part.cloneNode(true)));
  board.style.cssText = `--shape:${frame.box.join("/")};--rows:2`;
  const close = button(say("shell.skip"), () => dialog.close());
  const texts = [...say(`${game}.rules`).split("\n\n"), say(`${game}.controls`), `${say(`${game}.keys`)} ${say("shell.keys")}`];
  const title = `${say("shell.help")}: ${say(`${game}.name`)}`;
  const dialog = /** @type {HTMLDialogElement} */ (
    make(
      "dialog",
      { class: "help", "data-game": game, "aria-label": title },
      make("header", {}, make("h2", {}, title), close),
      board,
      make("div", { class: "rules" }, ...texts.map((text) => make("p", {}, text))),
    )
  );
  const screen = new Screen(board, send, (_, won) => {
    if (!won) return;
    stamp(board);
    Object.assign(close, { textContent: say("shell.play"), className: "primary" });
  });
  screen.show(frame);
  listen(screen, (...message) => {
    // Escape belongs to the dialog.
    const next = message[1] !== "Escape" && send(...message);
    if (next) screen.answer(next);
    return !!next;
  });
  const announce = () => document.dispatchEvent(new Event("help"));
  dialog.onclose = () => {
    dialog.remove();
    announce();
  };
  document.body.append(dialog);
  dialog.showModal();
  announce();
}
