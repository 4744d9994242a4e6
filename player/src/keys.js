// Turns keys, and the focus, into messages for a board's player.

import { cellOf } from "./dom.js";

/** The letters and signs that go on acting while their keys are held, as the arrows do. */
const REPEATING = "urUR+-";

/**
 * What a key may mean, likeliest first. A digit goes by its place, which neither Shift nor the
 * layout changes; so does a letter of another alphabet.
 * @param {KeyboardEvent} event
 * @returns {[key: string, shift: boolean][]}
 */
function meanings(event) {
  const { key, code, shiftKey } = event;
  const [, part, sign] = /^(Digit|Numpad|Key)(.)$/.exec(code) ?? [];
  if (!part || (part === "Key" && key <= "~")) return [[key, shiftKey]];
  // With Num Lock on, Windows hides Shift by sending the key's other name.
  const hidesShift = part === "Numpad" && key !== sign && event.getModifierState("NumLock");
  return [[sign, shiftKey || hidesShift], [key, shiftKey]];
}

/**
 * @param {import("./screen.js").Screen} screen
 * @param {import("./types.js").Act} act
 */
export function listenToKeys(screen, act) {
  screen.grid.addEventListener("focusin", ({ target }) => {
    if (target !== screen.cursor) act("focus", ...(cellOf(target) ?? []));
  });

  screen.root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    screen.input = "keys";
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const presses = key === " " || key === "Enter";
    if (event.repeat && (presses || key.length === 1) && !REPEATING.includes(key)) return event.preventDefault();
    if (presses && !cellOf(target)) return;
    const isTaken = meanings(event).some((meaning) => act("key", ...meaning)) || screen.lens.takeKey(key);
    if (isTaken || key === " ") event.preventDefault();
    if (isTaken && key.startsWith("Arrow") && !cellOf(target)) screen.cursor?.focus();
  });
}
