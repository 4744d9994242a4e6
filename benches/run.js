// The benchmark: `npm run bench -- [--baselines DIR] [games] [classics] [book] [site] [player] [wide]`.
// It prints Markdown tables, with each peer timed in the same run.

import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { books } from "./book.js";
import { classics } from "./classics.js";
import { games } from "./games.js";
import { PROFILE, missing } from "./measure.js";
import { player } from "./player.js";
import { site } from "./site.js";
import { wide } from "./wide.js";

const { values, positionals } = parseArgs({ options: { baselines: { type: "string" } }, allowPositionals: true });

/** @type {Record<string, () => unknown>} */
const parts = { games: () => games(values.baselines && resolve(values.baselines)), classics, book: books, site, player, wide };
const unknown = positionals.find((name) => !(name in parts));
if (unknown) throw new Error(`unknown part "${unknown}": use ${Object.keys(parts).join(", ")}`);

execFileSync("cargo", ["build", "--profile", PROFILE, "--quiet"], { stdio: "inherit" });
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, profile ${PROFILE}`);
for (const name of positionals.length ? positionals : Object.keys(parts)) await parts[name]();
if (missing.size) console.log(`\nNot found, and so not timed: ${[...missing].join(", ")}`);
