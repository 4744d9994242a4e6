// Turns presses of a board's buttons into messages, and keeps a double press from doing two things.

/** A second press is as quick as this, in milliseconds, and as near as this, in pixels. */
const [QUICK, NEAR] = [500, 24];

/** The last press anywhere on the page. */
let last = { x: 0, y: 0, time: -QUICK, meaning: "" };

/**
 * Notes a press, and says whether it is the second of two in one place that would do different
 * things. The first has then changed what lies there, and the player has not seen that yet.
 * @param {HTMLElement} button
 * @param {{clientX: number, clientY: number}} place
 */
function isStray(button, { clientX: x, clientY: y }) {
  const meaning = `${button.dataset.action} ${button.firstChild?.textContent}`;
  const time = performance.now();
  const stray = meaning !== last.meaning && time - last.time < QUICK && Math.hypot(x - last.x, y - last.y) < NEAR;
  last = { x, y, time, meaning: stray ? last.meaning : meaning };
  return stray;
}

/**
 * @param {import("./screen.js").Screen} screen
 * @param {import("./types.js").Act} act
 */
export function listenToButtons(screen, act) {
  const { root } = screen;
  /** @param {Event} event */
  const buttonOf = ({ target }) => /** @type {Element} */ (target).closest("button");
  /** Whether a finger was lifted, and not taken away for a scroll or a pinch. */
  let isLifted = false;

  /**
   * @param {HTMLElement} button
   * @param {Event} event
   * @param {{clientX: number, clientY: number}} place
   */
  const press = (button, event, place) => {
    screen.catchUp();
    if (isStray(button, place)) return event.stopPropagation();
    if (!button.dataset.action) return;
    screen.input = "button";
    act("press", button.dataset.action);
  };

  root.addEventListener("click", (event) => {
    const button = buttonOf(event);
    if (!button) return;
    // A key presses a button at no place of its own.
    const { x, y } = event.detail ? event : button.getBoundingClientRect();
    press(button, event, { clientX: x, clientY: y });
  }, true);

  for (const type of ["pointerup", "pointercancel"]) root.addEventListener(type, () => (isLifted = type === "pointerup"));

  // The mouse events that follow a tap cost more than the move itself. They are let through only
  // where the browser must judge what a finger meant.
  root.addEventListener("touchend", (event) => {
    const [button, [touch]] = [buttonOf(event), event.changedTouches];
    if (!button?.dataset.action || !isLifted || !event.cancelable) return;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    if (touch.clientX < left || touch.clientX > right || touch.clientY < top || touch.clientY > bottom) return;
    event.preventDefault();
    press(button, event, touch);
  });
}
