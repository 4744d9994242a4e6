// The built command, and its games.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";

export const BINARY = process.env.PUZZLEFOLIO ?? resolve(import.meta.dirname, "../../target/debug/puzzlefolio");

/** Runs the command, and gives what it printed. */
export const puzzlefolio = (args, options = {}) =>
  execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28, env: { ...process.env, CI: "" }, ...options });

/** A code's record, with its answer. */
export const solve = (code) => JSON.parse(puzzlefolio(["solve"], { input: code }));

/** Every game's name: each has a folder. */
export const GAMES = readdirSync(resolve(import.meta.dirname, "../../src/games")).filter((name) => !name.endsWith(".rs"));

/** The ways in which `games/NAME.js` can play a game. A game need not have any. */
export async function driverOf(game) {
  const file = new URL(`games/${game}.js`, import.meta.url);
  return existsSync(file) ? import(file) : {};
}
