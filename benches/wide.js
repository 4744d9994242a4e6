// Every command, format, game and level: small and ten times as large, on one thread and on all.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES, OURS, cost, figure, row, scratch, table } from "./measure.js";

/**
 * @param {string} name
 * @param {(scale: number) => string} command
 * @param {(scale: number) => string} [before]
 */
function line(name, command, before = () => ":") {
  /** @type {(scale: number, jobs: string) => import("./measure.js").Cost} */
  const run = (scale, jobs) => cost(`${OURS} ${command(scale)} ${jobs}`, { runs: 1, before: before(scale) });
  const [small, large, parallel] = [run(1, "--jobs 1"), run(10, "--jobs 1"), run(10, "")];
  row(name, small.wall, large.wall, parallel.wall, `${figure(large.wall / parallel.wall)}x`, parallel.mb);
}

/** The sample project, with its collections and dailies multiplied. @param {number} scale */
function sample(scale) {
  const [from, root] = [join(import.meta.dirname, ".."), join(scratch, `sample-${scale}`)];
  cpSync(join(from, "content"), join(root, "content"), { recursive: true });
  const config = readFileSync(join(from, "puzzlefolio.toml"), "utf8");
  writeFileSync(join(root, "puzzlefolio.toml"), config.replace(/^(count|days) = (\d+)/gm, (_, key, count) => `${key} = ${count * scale}`));
}

export function wide() {
  table("Wall time, ms", "Usual", "Ten times", "On all cores", "Gain", "Memory, MB");
  for (const [game, levels] of Object.entries(GAMES)) {
    for (const level of levels) line(`generate 100 ${game} ${level}`, (scale) => `generate ${game} -d ${level} -n ${100 * scale} --seed w`);
    const records = (/** @type {number} */ scale) => `${OURS} generate ${game} -n ${300 * scale} --seed w --format json > in.jsonl`;
    for (const command of ["solve", "verify"]) line(`${command} 300 ${game}`, () => `${command} in.jsonl`, records);
    line(`book of 100 ${game}`, (scale) => `book --game ${game} -n ${100 * scale} --seed w --out wide.pdf`);
    line(`10 ${game} as png`, (scale) => `generate ${game} -n ${10 * scale} --seed w --format png --out png`);
  }
  for (const format of ["json", "code", "net", "svg --out svg", "html --out html"]) {
    line(`100 pipes as ${format.split(" ")[0]}`, (scale) => `generate pipes -n ${100 * scale} --seed w --format ${format}`);
  }
  line("10 pipes of 100x100", (scale) => `generate pipes -d expert --size 100x100 -n ${10 * scale} --seed w`);
  [1, 10].forEach(sample);
  const build = (/** @type {number} */ scale) => `build --root sample-${scale}`;
  line("build the sample, cold", build, (scale) => `rm -rf sample-${scale}/output sample-${scale}/*.lock`);
  line("build it from the lock", build, (scale) => `rm -rf sample-${scale}/output`);
  line("build it with nothing changed", build);
  line("check it", (scale) => `check --root sample-${scale}`);
}
