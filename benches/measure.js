// Runs programs and reports what they cost.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";

/** The cargo profile that is timed: that of releases, unless `PROFILE=release` asks for what `cargo install` builds. */
export const PROFILE = process.env.PROFILE ?? "dist";
export const OURS = resolve(import.meta.dirname, `../target/${PROFILE}/puzzlefolio`);
export const GAMES = {
  pinwheel: ["easy", "normal", "hard", "expert"],
  polypivot: ["easy", "medium", "hard", "expert"],
  pipes: ["easy", "medium", "hard", "expert"],
  quartets: ["relief", "easy", "medium", "hard", "super-hard"],
  twinline: ["easy", "medium", "hard", "expert"],
  ...Object.fromEntries(
    ["sudoku", "wordsearch", "maze", "slitherlink", "starbattle", "nonogram"].map((game) => [game, ["easy", "medium", "hard", "expert"]]),
  ),
};

export const scratch = mkdtempSync(join(tmpdir(), "puzzlefolio-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @type {Set<string>} The peers that could not be found. */
export const missing = new Set();

/** A peer's path, from the PATH or Debian's folder of games. @param {string} name */
export function peer(name) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) missing.add(name);
  return path;
}

/** @typedef {{cpu: number, wall: number, mb: number, said: string}} Cost Times are in milliseconds. */

/**
 * The cheapest of some runs of a shell command in the scratch folder. CPU is user and system time,
 * start-up included; memory is the peak resident size, by GNU time.
 * @param {string} command
 * @param {{runs?: number, before?: string}} [options] `before` is run first each time, untimed.
 * @returns {Cost}
 */
export function cost(command, { runs = 3, before = ":" } = {}) {
  const script = `${before}; TIMEFORMAT='%3U %3S %3R'; time command time -f %M sh -c "$0" >/dev/null`;
  const once = () => {
    const { status, stderr } = spawnSync("bash", ["-c", script, command], { cwd: scratch, encoding: "utf8", env: { ...process.env, CI: "" } });
    if (status !== 0) throw new Error(`${command}\n${stderr}`);
    const [kb, user, system, real] = stderr.trim().split(/\s+/).slice(-4).map(Number);
    return { cpu: (user + system) * 1000, wall: real * 1000, mb: kb / 1024, said: stderr };
  };
  return Array.from({ length: runs }, once).reduce((best, run) => (run.cpu < best.cpu ? run : best));
}

/** The CPU time that `generate` takes for each board, on one thread. @type {(request: string, count: number) => number} */
export const generating = (request, count) => cost(`${OURS} generate ${request} -n ${count} --seed bench --jobs 1`).cpu / count;

/** Three significant figures. @param {number} value */
export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });

/** @type {(values: number[], share: number) => number} */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** @param {...(string | number)} cells */
export const row = (...cells) => console.log(`| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`);

/** @param {...string} names */
export function table(...names) {
  console.log();
  row(...names);
  row(...names.map(() => "---"));
}

/**
 * A ratio and whether it meets its goal, as two cells.
 * @param {number} ratio
 * @param {"at least" | "at most"} side
 * @param {number} goal
 */
export function against(ratio, side, goal) {
  const met = side === "at least" ? ratio >= goal : ratio <= goal;
  return [`${figure(ratio)}x`, `${side} ${goal}x${met ? "" : ": **missed**"}`];
}
