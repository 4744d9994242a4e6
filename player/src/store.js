// What is kept in the browser. Each board, result and setting has a key of its own, so two tabs
// cannot undo each other's work. What cannot be read is never overwritten.

import { siteRoot } from "./site.js";

/** The format of every stored value, and of an exported file. */
const FORMAT = 1;

/** The site's path is in every key, which keeps apart the sites that share a host. */
const prefix = `puzzlefolio:${new URL(siteRoot || location.href).pathname}:`;

/**
 * @param {string | null} text
 * @returns {Record<string, any> | undefined}
 */
function parse(text) {
  try {
    const value = JSON.parse(text ?? "");
    return value.v === FORMAT ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Storage may be blocked or full. The game goes on without it.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const isBlocked = () => !attempt(() => localStorage);

/** @param {string} key */
export const read = (key) => attempt(() => parse(localStorage.getItem(prefix + key)));

/**
 * Says whether the value was stored.
 * @param {string} key
 * @param {object} value
 */
export const write = (key, value) =>
  !!attempt(() => {
    const old = localStorage.getItem(prefix + key);
    if (old !== null && !parse(old)) return false;
    localStorage.setItem(prefix + key, JSON.stringify({ ...value, v: FORMAT }));
    return true;
  });

/**
 * Every readable value whose key starts with `start`.
 * @param {string} start
 */
export function entries(start) {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix + start));
  return keys.flatMap((whole) => {
    const [key, value] = [whole.slice(prefix.length), read(whole.slice(prefix.length))];
    return value ? [{ key, value }] : [];
  });
}

let isFirstSave = true;

/**
 * Asks the browser not to clear the storage. Firefox passes the question on to the player, so it is
 * put only with the very first save and with a win.
 * @param {boolean} hasWon
 */
export function askToKeep(hasWon) {
  if (hasWon || (isFirstSave && !entries("board:").length)) navigator.storage?.persist?.();
  isFirstSave = false;
}

/**
 * Hears of the changes that other tabs make.
 * @param {(key: string) => void} hear
 */
export function watch(hear) {
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && hear(key.slice(prefix.length)));
}

export const exported = () => JSON.stringify({ v: FORMAT, puzzlefolio: entries("") });

/**
 * The entries of an exported file, if that is what the text is.
 * @param {string} text
 * @returns {ReturnType<typeof entries> | undefined}
 */
export function imported(text) {
  const list = parse(text)?.puzzlefolio;
  const isWhole = Array.isArray(list) && list.every((entry) => typeof entry?.key === "string" && entry.value?.v === FORMAT);
  return isWhole ? list : undefined;
}
