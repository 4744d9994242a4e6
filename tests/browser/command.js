// The built command.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

export const BINARY = process.env.PUZZLEFOLIO ?? resolve(import.meta.dirname, "../../target/debug/puzzlefolio");

/** Runs the command, and gives what it printed. */
export const puzzlefolio = (args, options = {}) =>
  execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28, env: { ...process.env, CI: "" }, ...options });

/** A code's record, with its answer. */
export const solve = (code) => JSON.parse(puzzlefolio(["solve"], { input: code }));
