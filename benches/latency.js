// Times input to paint from Chromium's own trace, with the CPU slowed. A script in the page cannot
// do it: the browser may lay out a frame before it calls any script.

const SLOWDOWN = 4;
/** On a busy machine the time on the clock is noise. This estimates it from the CPU time at full speed. */
const IS_BUSY = !!process.env.BUSY;
/** In milliseconds: how long a timed key is held, and the rest after each timed input. */
const [HELD, REST] = [40, 80];

/**
 * @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number, args: Record<string, string>}} Event
 * @typedef {{kind: "input" | "timer" | "frame", at: number, ms: number}} Task
 */

/** Microseconds, by the clock that traces use. */
const now = () => Number(process.hrtime.bigint() / 1000n);

/**
 * The tasks of the page's main thread, in order. A frame's holds its style, layout, paint and commit.
 * @param {Event[]} trace
 * @returns {Task[]}
 */
function tasksOf(trace) {
  const mains = trace.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
  const events = trace.filter((event) => mains.some(({ pid, tid }) => pid === event.pid && tid === event.tid));
  const posters = /** @type {const} */ ([["input", "main_thread_event_queue.cc"], ["timer", "dom_timer.cc"], ["frame", "ScheduledActionSendBeginMainFrame"]]);
  return events.toSorted((a, b) => a.ts - b.ts).flatMap(({ ts, dur = 0, tdur = 0, args }) => {
    const [kind] = posters.find(([, name]) => `${args.src_file} ${args.src_func}`.includes(name)) ?? [];
    return kind ? [{ kind, at: ts, ms: (IS_BUSY ? SLOWDOWN * tdur : dur) / 1000 }] : [];
  });
}

/**
 * What one input cost. `paint` is the dearest run of input tasks together with the frame that ends
 * it. `after` is the dearest other frame, with the timers that led to it.
 * @param {Task[]} tasks
 * @param {boolean} inFrame A moving finger is handled within a frame, so any frame may be its own.
 */
function costOf(tasks, inFrame) {
  const cost = { paint: 0, after: 0 };
  let [input, timers] = [0, 0];
  for (const { kind, ms } of tasks) {
    if (kind === "input") input += ms;
    if (kind === "timer") timers += ms;
    if (kind !== "frame") continue;
    if (input || inFrame) cost.paint = Math.max(cost.paint, input + ms);
    if (!input) cost.after = Math.max(cost.after, timers + ms);
    [input, timers] = [0, 0];
  }
  // An input that changes nothing is followed by no frame.
  cost.paint = Math.max(cost.paint, input);
  if (!cost.paint) throw new Error("the trace shows no task for an input");
  return cost;
}

/**
 * Plays some steps, and gives the cost of each timed one, in milliseconds.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").Page} page
 * @param {import("./inputs.js").Step[]} steps
 */
export async function latencies(browser, page, steps) {
  const session = await page.context().newCDPSession(page);
  await browser.startTracing(page, { categories: ["toplevel"] });
  const spans = [];
  for (const [index, { timed, ...input }] of steps.entries()) {
    if (timed !== steps[index - 1]?.timed) {
      await session.send("Emulation.setCPUThrottlingRate", { rate: timed && !IS_BUSY ? SLOWDOWN : 1 });
      await page.waitForTimeout(timed ? 4 * REST : 0);
    }
    const began = now();
    if ("key" in input) await page.keyboard.press(input.key, { delay: timed ? HELD : 0 });
    else await session.send("Input.dispatchTouchEvent", input);
    if (!timed) continue;
    await page.waitForTimeout(REST);
    spans.push({ began, ended: now(), inFrame: "type" in input && input.type === "touchMove" });
  }
  const tasks = tasksOf(JSON.parse(`${await browser.stopTracing()}`).traceEvents);
  return spans.map(({ began, ended, inFrame }) => costOf(tasks.filter(({ at }) => at > began && at <= ended), inFrame));
}
