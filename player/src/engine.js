// The way into a wasm module, where the rules, the drawing and the history all live.

import { gather } from "./columns.js";
import { load, words } from "./site.js";

/**
 * Sends one board's player a message. The reply is null if the message meant nothing.
 * @typedef {{
 *   (verb: "caption"): import("./types.js").Caption,
 *   (verb: "labels"): Record<number, string>,
 *   (...fields: (string | number | boolean)[]): import("./types.js").Frame | null,
 * }} Send
 */

/** @type {Record<string, Promise<() => Send>>} */
const modules = {};

/** @param {string} name */
async function instantiate(name) {
  const gzipped = Uint8Array.from(atob(await load(name)), (letter) => letter.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(gather(await new Response(stream).arrayBuffer()));
  const wasm = /** @type {any} */ (instance.exports);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

  /** @param {number} length */
  const buffer = (length) => {
    // Asked for first, since memory that grows gets a new ArrayBuffer.
    const address = wasm.buffer(length);
    return new Uint8Array(wasm.memory.buffer, address, length);
  };

  /** @type {(board: number) => Send} */
  const sender = (board) => (...fields) => {
    const message = encoder.encode(fields.join("\0"));
    buffer(message.length).set(message);
    const length = wasm.call(board, Date.now() / 1000, Math.random() * 2 ** 32, Math.random() * 2 ** 32);
    return length ? JSON.parse(decoder.decode(buffer(length))) : null;
  };

  sender(0)("words", ...[...words.keys()].sort().flatMap((key) => [key, words.get(key) ?? ""]));
  let boards = 0;
  return () => sender(boards++);
}

/**
 * A new player in a module, which is loaded the first time that it is wanted.
 * @param {string} name
 */
export async function connect(name) {
  try {
    return (await (modules[name] ??= instantiate(name)))();
  } catch (error) {
    // So that it can be tried again.
    delete modules[name];
    throw error;
  }
}
