// Rebuilds player/built/: the shell, a wasm module for each game and for the campaign, and the list
// of their sources with a hash, which a test compares. Names as arguments rebuild only those.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { crc32, gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { buildSync } from "esbuild";

const BUILT = "player/built";
const TARGET = "wasm32-unknown-unknown";
const COMPILED = `target/${TARGET}/wasm/puzzlefolio`;

/** @type {(command: string, args: string[], env?: Record<string, string>) => void} */
const run = (command, args, env) => void execFileSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });

/** The size that a host would send. @param {string | Buffer} data */
const sent = (data) => gzipSync(data).length;

/** @param {string} name */
async function buildModule(name) {
  // The standard library is rebuilt so that a panic is a bare trap. Its messages, and the code that
  // formats them, would be a tenth of each module and would hold this machine's paths.
  const flags = ["--lib", "--crate-type=cdylib", "--no-default-features", "--profile=wasm", `--target=${TARGET}`];
  const std = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];
  const env = { PUZZLEFOLIO_MODULE: name, RUSTC_BOOTSTRAP: "1", RUSTFLAGS: "-Zunstable-options -Cpanic=immediate-abort" };
  run("cargo", ["rustc", "--quiet", ...flags, ...std], env);
  const features = ["bulk-memory", "sign-ext", "nontrapping-float-to-int"].map((it) => `--enable-${it}`);
  const passes = ["--flatten", "--rereloop", "-Oz", "-Oz", "--converge", "--strip-producers"];
  run("node_modules/.bin/wasm-opt", [...passes, ...features, `${COMPILED}.wasm`, "-o", `${COMPILED}.min.wasm`]);
  writeFileSync(`${BUILT}/${name}.wasm.gz`, await zopfli.gzipAsync(readFileSync(`${COMPILED}.min.wasm`), { numiterations: 5 }));
}

/** Writes a line for each source file: its CRC-32, with `\n` for line endings, and its path. */
function recordSources() {
  const compiled = readFileSync(`${COMPILED}.d`, "utf8").split("\n")[0].split(/(?<!\\) /).slice(1);
  const rust = compiled.map((path) => relative(".", path.replaceAll("\\ ", " ")).replaceAll("\\", "/"));
  const paths = [...rust.filter((path) => path.startsWith("src/")), ...readdirSync("player/src").map((name) => `player/src/${name}`)].sort();
  const line = (/** @type {string} */ path) => {
    const sum = crc32(readFileSync(path, "utf8").replaceAll("\r\n", "\n"));
    return `${sum.toString(16).padStart(8, "0")} ${path}\n`;
  };
  writeFileSync(`${BUILT}/sources.txt`, paths.map(line).join(""));
}

const games = readdirSync("src/games").filter((name) => existsSync(`src/games/${name}/mod.rs`));
const chosen = process.argv.slice(2);
buildSync({ entryPoints: ["player/src/shell.js"], outfile: `${BUILT}/shell.js`, bundle: true, minify: true, format: "iife", target: "es2022" });
const shell = sent(readFileSync(`${BUILT}/shell.js`));
console.log(`shell: ${shell} bytes gzipped`);
for (const name of chosen.length ? chosen.filter((it) => it !== "shell") : [...games, "campaign", "solver"]) {
  await buildModule(name);
  const script = sent(readFileSync(`${BUILT}/${name}.wasm.gz`, "base64"));
  console.log(`${name}: ${script} bytes gzipped, ${script + shell} with the shell`);
}
if (!chosen.length) recordSources();
