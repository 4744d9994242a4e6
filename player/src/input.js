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
  /** @type {{id: number, hold: number} | undefined} */
  let press;
  let lastPointer = "";
  /** Whether the last pointer was lifted, and not taken away for a scroll or a pinch. */
  let lifted = false;

  /** Where a pointer is, in the picture's own units. @param {{clientX: number, clientY: number}} event */
  const under = ({ clientX, clientY }) => {
    const [box, [left, top, width, height] = []] = [grid.getBoundingClientRect(), screen.last?.area];
    return [left + ((clientX - box.left) * width) / box.width, top + ((clientY - box.top) * height) / box.height].map(Math.floor);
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
    const rest = () => act("hold") && end("cancel");
    press = { id: event.pointerId, hold: lastPointer === "mouse" ? 0 : window.setTimeout(rest, HOLD) };
    act("down", ...under(event));
  });

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (press?.id === event.pointerId) act("move", ...under(event));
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
    end("up", event.shiftKey);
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
    if (cell && !screen.byKeys && (lastPointer !== "mouse" || act("secondary", ...under(event)))) event.preventDefault();
  });

  grid.addEventListener("focusin", ({ target }) => {
    if (target !== screen.cursor) act("focus", ...(cellOf(target) ?? []));
  });

  root.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const action = target.closest("button")?.dataset.action;
    if (action) act("press", action);
    // A screen reader's click comes with no pointer.
    if (!event.detail && cellOf(target)) {
      const { x, y, width, height } = target.getBoundingClientRect();
      act("down", ...under({ clientX: x + width / 2, clientY: y + height / 2 }));
      act("up", event.shiftKey);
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
