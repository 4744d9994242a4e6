// Keeps a page's heading and rules true of its board, where an address or a date chooses the board.

import { find, findAll, make } from "../dom.js";
import { say, sayOf } from "../site.js";

/** @param {HTMLElement} board */
function follow({ dataset: { game = "", variant, puzzle, hash, state } }) {
  // The game's words come with its module, which has been loaded once the board has a state.
  if (!state) return;
  const word = (/** @type {string} */ name) => sayOf(game, variant, name);
  const paragraphs = (/** @type {string} */ name) => word(name).split("\n\n").map((text) => make("p", {}, text));
  find(".side .told")?.replaceChildren(...paragraphs("rules"));
  find(".side .on-screen")?.replaceChildren(...paragraphs("controls"));
  if (hash) find("h1 .name").textContent = word("name");
  for (const number of findAll(".numbers a")) {
    const isOpen = number.getAttribute("href") === `#${puzzle}`;
    const { title = "" } = /** @type {HTMLElement} */ (number.closest("ol")).dataset;
    number.ariaCurrent = isOpen ? "true" : null;
    if (isOpen) find("h1 .detail").textContent = say("site.numbered", title, parseInt(number.textContent ?? ""));
  }
}

/** @param {() => void} changed Called whenever another board opens, or this one is won. */
export function watchBoard(changed) {
  const board = find(":is(.hero, .embedded) .board:is([data-hash], [data-today])");
  if (!board) return;
  const observer = new MutationObserver(() => {
    follow(board);
    changed();
  });
  observer.observe(board, { attributeFilter: ["data-puzzle", "data-state"] });
}
