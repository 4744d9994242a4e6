// The inputs that the player is timed on: a game by keys, its opening by touch, and one by hints.

/**
 * A key, or a finger that comes down, moves or lifts.
 * @typedef {{key: string} | {type: "touchStart" | "touchMove" | "touchEnd", touchPoints: {x: number, y: number}[]}} Input
 * @typedef {Input & {timed: boolean}} Step
 */

/** Of a long game, only this many keys at each end are timed: in play, and in taking hints. */
const [KEYS, HINT_KEYS] = [20, 12];
const TOUCHES = 40;

/** The browser tests know how to play. @param {string} name */
const tests = (name) => import(`../tests/browser/${name}.js`);

/** @type {(keys: string[], ends: number) => Step[]} */
const timedAtEnds = (keys, ends) => keys.map((key, index) => ({ key, timed: index < ends || index >= keys.length - ends }));

/**
 * Hint and Show me until near the win, and then Undo and Redo while the history is longest.
 * @param {number} hints How many win the board.
 */
const byHints = (hints) => [...Array(hints - 2).fill(["h", "Shift+H"]).flat(), "u", "r", "u", "h"];

/** Runs in the page. Gives its first touches: so many, or as many as win the board. @param {number} count */
const firstTouches = (count) =>
  new Promise((done) => {
    const touches = /** @type {Input[]} */ ([]);
    addEventListener("puzzlefolio:win", () => setTimeout(() => done(touches), 200));
    for (const type of /** @type {const} */ (["touchStart", "touchMove", "touchEnd"])) {
      addEventListener(type.toLowerCase(), (event) => {
        const fingers = Array.from(/** @type {TouchEvent} */ (event).touches);
        touches.push({ type, touchPoints: fingers.map(({ clientX: x, clientY: y }) => ({ x, y })) });
        if (touches.length === count) done([...touches]);
      });
    }
  });

/**
 * Plays a page's board by touch, closes the page, and gives the steps that play it in each way.
 * @param {import("playwright-core").Page} page
 * @param {string} game
 * @param {(code: string) => {steps: unknown[]}} explain
 * @returns {Promise<Record<"keys" | "touch" | "hint, undo", Step[]>>}
 */
export async function scripts(page, game, explain) {
  const [{ Board }, { keystrokes, touch }] = [await tests("board"), await tests(`games/${game}`)];
  const board = new Board(page);
  const record = explain(await board.code());
  const cursor = await board.cursor();
  const recording = page.evaluate(firstTouches, TOUCHES);
  /** @type {Input[]} */
  const touches = await Promise.race([recording, touch(board, record).then(() => recording)]);
  await page.close();
  return {
    keys: timedAtEnds(keystrokes(record, cursor), KEYS),
    touch: touches.map((input) => ({ ...input, timed: true })),
    "hint, undo": timedAtEnds(byHints(record.steps.length), HINT_KEYS),
  };
}
