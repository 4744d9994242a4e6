// The inputs that the player is timed on: whole games by keys and by touch, and Hint and Undo.

/**
 * A key, or a finger that comes down, moves or lifts.
 * @typedef {{key: string} | {type: "touchStart" | "touchMove" | "touchEnd", touchPoints: {x: number, y: number}[]}} Input
 * @typedef {Input & {timed: boolean}} Step
 */

/** Of a long game, only this many inputs at each end are timed. */
const ENDS = 40;

/** The browser tests know how to play. @param {string} name */
const tests = (name) => import(`../tests/browser/${name}.js`);

/** @param {Input[]} inputs */
const whole = (inputs) => inputs.map((input, index) => ({ ...input, timed: index < ENDS || index >= inputs.length - ENDS }));

/**
 * A hint at the start and after each quarter of a game, then Undo and Redo when the history is longest.
 * @param {string[]} keys
 */
function tools(keys) {
  const timed = (/** @type {string} */ key) => ({ key, timed: true });
  const quarter = Math.ceil(keys.length / 4);
  const played = keys.slice(0, -1).flatMap((key, index) => [...(index % quarter ? [] : [timed("h")]), { key, timed: false }]);
  return [...played, ...["u", "r", "u", "h"].map(timed)];
}

/** Runs in the page. */
function recordTouches() {
  const touches = (/** @type {any} */ (window).touches = /** @type {Input[]} */ ([]));
  for (const type of /** @type {const} */ (["touchStart", "touchMove", "touchEnd"])) {
    addEventListener(type.toLowerCase(), (event) => {
      const fingers = Array.from(/** @type {TouchEvent} */ (event).touches);
      touches.push({ type, touchPoints: fingers.map(({ clientX: x, clientY: y }) => ({ x, y })) });
    });
  }
}

/**
 * Wins a page's board by touch, and gives the steps that play it again in each way.
 * @param {import("playwright-core").Page} page
 * @param {string} game
 * @param {(code: string) => unknown} solve
 * @returns {Promise<Record<"keys" | "touch" | "hint, undo", Step[]>>}
 */
export async function scripts(page, game, solve) {
  const [{ Board }, { keystrokes, touch }] = [await tests("board"), await tests(`games/${game}`)];
  const board = new Board(page);
  const record = solve(await board.code());
  await page.evaluate(recordTouches);
  await touch(board, record);
  /** @type {string[]} */
  const keys = keystrokes(record);
  return {
    keys: whole(keys.map((key) => ({ key }))),
    touch: whole(await page.evaluate(() => /** @type {any} */ (window).touches)),
    "hint, undo": tools(keys),
  };
}
