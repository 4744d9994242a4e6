// Turns pointers, keys and presses into messages for a board's player.

/** How long a finger rests before it counts as a hold, in milliseconds. */
const HOLD = 450;

/** @typedef {(...fields: (string | number | boolean)[]) => boolean} Act True if it was taken. */

/** @param {EventTarget | null} target */
const cellOf = (target) => /** @type {HTMLElement} */ (target).dataset.cell?.split(",");

/**
 * How far down and across an element a point lies, from 0 to 1, if it lies on it.
 * @param {Element} element
 * @param {{clientX: number, clientY: number}} point
 */
function within(element, { clientX, clientY }) {
  const box = element.getBoundingClientRect();
  const place = [(clientY - box.top) / box.height, (clientX - box.left) / box.width];
  return place.every((share) => share >= 0 && share < 1) && place;
}

/**
 * @param {import("./screen.js").Screen} screen
 * @param {Act} act
 */
export function listen(screen, act) {
  const { root, grid } = screen;
  /** @type {{id: number, cell: string, hold: number} | undefined} */
  let press;
  let lastPointer = "";
  /** Whether the last pointer was lifted, and not taken away for a scroll or a pinch. */
  let lifted = false;

  /** The cell under a pointer, which may have left the one that it came down on. @param {PointerEvent} event */
  const under = (event) => {
    const [top, left, rows, cols] = screen.last?.grid ?? [];
    const place = within(grid, event);
    return place && [top + Math.floor(place[0] * rows), left + Math.floor(place[1] * cols)];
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
    lifted = true;
    if (press?.id !== event.pointerId) return;
    move(event);
    const cell = under(event);
    if (cell) end("up", ...cell, event.shiftKey);
    else end("cancel");
  });
  addEventListener("pointercancel", (event) => {
    lifted = false;
    if (press?.id === event.pointerId) end("cancel");
  });

  // The mouse events that follow a tap cost more than the move itself. They are let through only to
  // bring the focus to the board, or where the browser must judge what a finger meant.
  root.addEventListener("touchend", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const button = /** @type {HTMLElement | null} */ (target.closest("[data-action]"));
    const isPlain = lifted && event.cancelable && (button ? within(button, event.changedTouches[0]) : cellOf(target) && screen.hasFocus());
    if (!isPlain) return;
    event.preventDefault();
    if (button) act("press", button.dataset.action ?? "");
  });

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
