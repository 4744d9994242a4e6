// Rebuilds player/built/: the shell, a wasm module for each game and for the campaign, and the list
// of what they were made from, which a test compares. Names as arguments rebuild only those.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { crc32, gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import binaryen from "binaryen";
import { buildSync } from "esbuild";
import { deal } from "../player/src/columns.js";

/** Another compiler gives other bytes, and another size. */
const RUST = "1.96.0";
const BUILT = "player/built";
const TARGET = "wasm32-unknown-unknown";
const COMPILED = `target/${TARGET}/wasm/puzzlefolio`;

/** @type {(command: string, args: string[], env?: Record<string, string>) => void} */
const run = (command, args, env) => void execFileSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });

/** The size that a host would send. @param {string | Buffer} data */
const sent = (data) => gzipSync(data).length;

/** These optimisations buy a little speed with more code, even at `opt-level = "z"`. */
const UNWANTED = ["disable-licm-promotion", "disable-lsr", "enable-pre=false", "enable-load-pre=false"];
/** A struct is copied by one instruction, and not word by word. */
const WHOLE_COPIES = ["max-store-memcpy=1", "max-store-memmove=1"];
/** A browser's first compiler inlines nothing. Inlining tiny functions here can halve a module's time, for 1 KB. */
const INLINING = ["inline-threshold=40"];
/** The module whose words leave no room for that. */
const FULLEST = "quartets";

/** The compiler's options for a module. @param {string} name */
const tuning = (name) => [...UNWANTED, ...WHOLE_COPIES, ...(name === FULLEST ? [] : INLINING)].map((flag) => `-Cllvm-args=--${flag}`);

/** The functions that put a panic into words, which no one could read: a module has no output. */
const PANICKING = /panicking|panic_|_failed$|index_fail|capacity_overflow|handle_(alloc_)?error|rust_oom|4core3fmt(9Formatter|5write)|3fmt(7Display|5Debug|5Write)/;
/** The signs that something else needs `core::fmt`. */
const FORMATTING = /5alloc3fmt6format|puzzlefolio.*fmt\.\.Display/;

/** Makes each panic a bare trap. @param {Uint8Array} wasm */
function withoutPanicMessages(wasm) {
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(each);
    if (FORMATTING.test(name)) throw new Error(`The player must do without format! and Display, but has ${name}`);
    if (PANICKING.test(name) && !name.includes("puzzlefolio")) /** @type {any} */ (binaryen).Function.setBody(each, module.unreachable());
  }
  return module.emitBinary();
}

/**
 * Blanks the places of panics, which nothing reads any more. Each is four words of the data: the
 * address and length of a file's name, a line and a column.
 * @param {Uint8Array} bytes
 */
function withoutPanicPlaces(bytes) {
  const wasm = Buffer.from(bytes);
  const module = /** @type {any} */ (binaryen.readBinary(bytes));
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const before = Buffer.from(data);
  const after = wasm.subarray(wasm.indexOf(before));
  for (let at = 0; at + 16 <= before.length; at += 4) {
    const start = before.readUInt32LE(at) - offset;
    const end = start + before.readUInt32LE(at + 4);
    if (start < 0 || end >= before.length || !/^[\w/.-]+\.rs\0$/.test(before.toString("latin1", start, end + 1))) continue;
    after.fill(0, at, at + 16).fill(0, start, end);
  }
  return wasm;
}

/** @param {string} name */
async function buildModule(name) {
  const flags = ["--lib", "--locked", "--crate-type=cdylib", "--no-default-features", "--profile=wasm", `--target=${TARGET}`];
  // The place of each possible panic is compiled in, and must not name this machine's folders.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const remaps = readdirSync(registry).map((index) => `--remap-path-prefix=${join(registry, index)}=`);
  run("cargo", ["rustc", "--quiet", ...flags, "--", ...tuning(name)], { PUZZLEFOLIO_MODULE: name, CARGO_PROFILE_WASM_STRIP: "debuginfo", CARGO_ENCODED_RUSTFLAGS: remaps.join("\x1f") });
  writeFileSync(`${COMPILED}.bare.wasm`, withoutPanicPlaces(withoutPanicMessages(readFileSync(`${COMPILED}.wasm`))));
  const features = ["bulk-memory", "sign-ext", "nontrapping-float-to-int"].map((feature) => `--enable-${feature}`);
  const passes = ["--low-memory-unused", "--zero-filled-memory", "-Oz", "--gufa", "--flatten", "--rereloop", "-Oz", "-Oz", "--converge", "--strip-producers", "--strip-target-features"];
  run("node_modules/.bin/wasm-opt", [...passes, ...features, `${COMPILED}.bare.wasm`, "-o", `${COMPILED}.min.wasm`]);
  writeFileSync(`${BUILT}/${name}.columns.gz`, await zopfli.gzipAsync(deal(readFileSync(`${COMPILED}.min.wasm`)), { numiterations: 8, blocksplittingmax: 0 }));
}

/** The files under a folder. @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** A file's CRC-32, less any carriage returns, which a checkout may add. @param {string} path */
const checksum = (path) => crc32(readFileSync(path).filter((byte) => byte !== 13)).toString(16).padStart(8, "0");

/** Writes a line for each file that went into the build or came out of it. */
function recordSources() {
  const compiled = readFileSync(`${COMPILED}.d`, "utf8").split("\n")[0].split(/(?<!\\) /).slice(1);
  const rust = compiled.map((path) => relative(".", path.replaceAll("\\ ", " "))).filter((path) => path.startsWith("src"));
  const built = filesIn(BUILT).filter((path) => !path.endsWith("sources.txt"));
  const paths = [...rust, ...filesIn("player/src"), ...built, "Cargo.toml", "Cargo.lock", "scripts/player.js"];
  const lines = paths.map((path) => path.replaceAll("\\", "/")).sort().map((path) => `${checksum(path)} ${path}\n`);
  writeFileSync(`${BUILT}/sources.txt`, lines.join(""));
}

if (!execFileSync("rustc", ["--version"], { encoding: "utf8" }).startsWith(`rustc ${RUST} `)) {
  console.error(`The player is built with Rust ${RUST}:
  rustup toolchain install ${RUST} --target ${TARGET}
  rustup run ${RUST} npm run player`);
  process.exit(1);
}

const games = readdirSync("src/games").filter((name) => existsSync(`src/games/${name}/mod.rs`));
const chosen = process.argv.slice(2);
buildSync({ entryPoints: ["player/src/shell.js", "player/src/pages.js"], outdir: BUILT, bundle: true, minify: true, format: "iife", target: "es2022" });
console.log(`shell: ${sent(readFileSync(`${BUILT}/shell.js`))} bytes gzipped`);
for (const name of chosen.length ? chosen.filter((name) => name !== "shell") : [...games, "campaign", "solver"]) {
  await buildModule(name);
  const script = sent(readFileSync(`${BUILT}/${name}.columns.gz`, "base64"));
  console.log(`${name}: ${script} bytes gzipped, without its words`);
}
if (!chosen.length) recordSources();
