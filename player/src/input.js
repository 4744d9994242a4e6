// Turns pointers, keys and presses into messages for a board's player.

/** How long a finger rests before it counts as a hold, in milliseconds. */
const HOLD = 450;

/** @typedef {(...fields: (string | number | boolean)[]) => boolean} Act True if it was taken. */

/** @param {EventTarget | null} target */
const cellOf = (target) => /** @type {HTMLElement} */ (target).dataset.cell?.split(",");

/**
 * @param {import("./screen.js").Screen} screen
 * @param {Act} act
 */
export function listen(screen, act) {
  const { root, grid } = screen;
  /** @type {{id: number, cell: string, hold: number} | undefined} */
  let press;
  let lastPointer = "";

  /** The cell under a pointer, which may have left the one that it came down on. @param {PointerEvent} event */
  const under = ({ clientX, clientY }) => {
    const box = grid.getBoundingClientRect();
    const [top, left, rows, cols] = screen.last?.grid ?? [];
    const [down, across] = [(clientY - box.top) / box.height, (clientX - box.left) / box.width];
    if (Math.min(down, across) < 0 || Math.max(down, across) >= 1) return undefined;
    return [top + Math.floor(down * rows), left + Math.floor(across * cols)];
  };

  /** @param {Parameters<Act>} message */
  const end = (...message) => {
    clearTimeout(press?.hold);
    press = undefined;
    act(...message);
  };

  grid.addEventListener("pointerdown", (event) => {
    lastPointer = event.pointerType;
    screen.byKeys = false;
    // A second finger means a pinch.
    if (press) end("cancel");
    const cell = cellOf(event.target);
    if (!cell || event.button || event.ctrlKey || !event.isPrimary) return;
    const rest = () => act("hold", ...cell) && end("cancel");
    press = { id: event.pointerId, cell: `${cell}`, hold: lastPointer === "mouse" ? 0 : window.setTimeout(rest, HOLD) };
    act("down", ...cell);
  });

  /** @param {PointerEvent} event */
  const move = (event) => {
    const cell = under(event);
    if (press?.id !== event.pointerId || !cell || `${cell}` === press.cell) return;
    clearTimeout(press.hold);
    press.cell = `${cell}`;
    act("drag", ...cell);
  };

  // On the window, so that a drag may leave the board and come back.
  addEventListener("pointermove", (event) => {
    const passed = (press && event.getCoalescedEvents?.()) || [];
    if (press) [...passed, event].forEach(move);
  });
  addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    move(event);
    const cell = under(event);
    if (cell) end("up", ...cell, event.shiftKey);
    else end("cancel");
  });
  addEventListener("pointercancel", (event) => press?.id === event.pointerId && end("cancel"));

  // Or else Chromium starts an unseen fling, and spends the next tap on stopping it.
  grid.addEventListener("touchmove", (event) => screen.last?.drags && !event.touches[1] && event.cancelable && event.preventDefault(), { passive: false });

  grid.addEventListener("contextmenu", (event) => {
    const cell = cellOf(event.target);
    // A finger's long press is a hold, and the menu key is the browser's.
    if (cell && !screen.byKeys && (lastPointer !== "mouse" || act("secondary", ...cell))) event.preventDefault();
  });

  grid.addEventListener("focusin", ({ target }) => {
    if (target !== screen.cursor) act("focus", ...(cellOf(target) ?? []));
  });

  root.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const action = target.closest("button")?.dataset.action;
    if (action) act("press", action);
    // A screen reader's click comes with no pointer.
    const cell = !event.detail && cellOf(target);
    if (cell) {
      act("down", ...cell);
      act("up", ...cell, event.shiftKey);
    }
  });

  root.addEventListener("keydown", (event) => {
    const { key, shiftKey, target } = event;
    screen.byKeys = true;
    const presses = key === " " || key === "Enter";
    if (event.ctrlKey || event.metaKey || event.altKey || (presses && !cellOf(target))) return;
    if (!act("key", key, shiftKey) && key !== " ") return;
    event.preventDefault();
    if (key.startsWith("Arrow") && !cellOf(target)) screen.cursor?.focus();
  });
}
