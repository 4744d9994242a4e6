// Turns a mouse, a pen or one finger on a board's cells into messages for its player.

import { cellOf } from "./dom.js";

/** How long a finger rests, in milliseconds, before it drags instead of scrolling, and before it holds. */
const [GRAB, HOLD] = [250, 450];
/** How far a finger may drift and still be at rest, in pixels. */
const DRIFT = 10;

/** @typedef {{clientX: number, clientY: number}} Place */

/**
 * @param {import("./screen.js").Screen} screen
 * @param {import("./types.js").Act} act
 */
export function listenToPointers(screen, act) {
  const { grid } = screen;
  /** @type {{down: PointerEvent, hold: number, hasMoved: boolean, drags: boolean} | undefined} */
  let press;
  let byMouse = false;

  /** Where a pointer is, in the picture's own units. @param {Place} place */
  const under = ({ clientX, clientY }, box = grid.getBoundingClientRect()) => {
    const [left, top, width, height] = screen.last?.area ?? [];
    return [left + ((clientX - box.left) * width) / box.width, top + ((clientY - box.top) * height) / box.height].map(Math.floor);
  };

  /** @param {Parameters<typeof act>} message */
  const end = (...message) => {
    clearTimeout(press?.hold);
    press = undefined;
    act(...message);
  };

  /** @type {(event: PointerEvent, box?: DOMRect) => void} */
  const move = (event, box) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { down } = press;
    if (!press.hasMoved) {
      if (!byMouse && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRIFT) return;
      press.hasMoved = true;
      press.drags ||= event.timeStamp - down.timeStamp > GRAB;
      clearTimeout(press.hold);
    }
    act("move", ...under(event, box));
  };

  grid.addEventListener("pointerdown", (down) => {
    byMouse = down.pointerType === "mouse";
    screen.input = "pointer";
    screen.hideRing();
    if (!cellOf(down.target) || down.button || down.ctrlKey || !down.isPrimary) return;
    const rest = () => act("hold") && end("cancel");
    press = { down, hold: byMouse ? 0 : window.setTimeout(rest, HOLD), hasMoved: false, drags: !!screen.last?.drags };
    act("down", ...under(down));
  });

  // On the window, so that a drag may leave the board and come back.
  addEventListener("pointerdown", (event) => {
    // A second finger makes a pinch. If the first came down only just before, it meant no move.
    if (press && event !== press.down) end(event.timeStamp - press.down.timeStamp < HOLD ? "withdraw" : "cancel");
  });
  addEventListener("pointermove", (event) => {
    if (!press) return;
    // Measured once, since each measure after a move would force a layout.
    const box = grid.getBoundingClientRect();
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) move(each, box);
  });
  addEventListener("pointerup", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    move(event);
    end("up", event.shiftKey);
  });
  addEventListener("pointercancel", (event) => {
    if (press?.down.pointerId === event.pointerId) end("cancel");
  });

  // A drag must not scroll the page, or start an unseen fling that Chromium spends the next tap on stopping.
  grid.addEventListener("touchmove", (event) => press?.drags && event.cancelable && event.preventDefault(), { passive: false });

  // The mouse events that follow a tap cost more than the move itself. They are let through only to
  // bring the focus to the board.
  grid.addEventListener("touchend", (event) => screen.hasFocus() && event.cancelable && event.preventDefault());

  grid.addEventListener("contextmenu", (event) => {
    // A finger's long press is a hold, and the menu key is the browser's.
    if (screen.input === "pointer" && (!byMouse || act("secondary", ...under(event)))) event.preventDefault();
  });

  // A screen reader's click comes with no pointer.
  grid.addEventListener("click", ({ detail, target, shiftKey }) => {
    if (detail || !cellOf(target)) return;
    const { x, y, width, height } = /** @type {Element} */ (target).getBoundingClientRect();
    act("down", ...under({ clientX: x + width / 2, clientY: y + height / 2 }));
    act("up", shiftKey);
  });
}
