// Generators and solvers against their peers, in CPU time a board.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES, OURS, against, cost, generating, missing, peer, row, scratch, table } from "./measure.js";

/** Writes boards to solve, and gives what solving each costs. @type {(request: string, count: number, format?: string) => number} */
function solving(request, count, format = "json") {
  cost(`${OURS} generate ${request} -n ${count} --seed bench --format ${format} > boards.jsonl`, { runs: 1 });
  return cost(`${OURS} solve boards.jsonl --jobs 1`).cpu / count;
}

/** @param {string | undefined} baselines */
export async function games(baselines) {
  table("Work", "Ours, ms", "Peer, ms", "Ratio", "Goal");
  const net = peer("sgt-net");
  /** @type {[string, string, number][]} */
  const pipes = [["medium", "7x7", 10_000], ["hard", "11x11", 3000], ["hard", "25x25", 300], ["hard", "50x50", 50]];
  for (const [level, size, count] of net ? pipes : []) {
    const ours = generating(`pipes -d ${level} --size ${size} --format net`, count);
    const theirs = cost(`${net} --generate ${count} ${size}`).cpu / count;
    row(`Pipes ${level} ${size}, against Net`, ours, theirs, ...against(theirs / ours, "at least", 3));
  }

  if (baselines) await againstPlain(baselines);
  else missing.add("the plain methods (--baselines DIR)");

  for (const level of GAMES.quartets) {
    const request = `quartets -d ${level}`;
    row(`Quartets ${level}: a deal with its par`, generating(`${request} --format json`, 3000), "", "", "");
    row(`Quartets ${level}: par alone`, solving(request, 3000), "", "", "");
  }
}

/** @param {string} baselines */
async function againstPlain(baselines) {
  /** The baseline's own figure, which leaves out Node's start-up. @param {string} args */
  const plain = (args) => Number(/([\d.]+) ms CPU each/.exec(cost(`node ${join(baselines, "plain.mjs")} ${args}`, { runs: 1 }).said)?.[1]);
  /** @type {(request: string, count: number) => number} */
  const ours = (request, count) => generating(`${request} --format json`, count);

  const { shortestSolution } = await import(`${pathToFileURL(join(baselines, "pinwheel.mjs"))}`);
  for (const level of GAMES.pinwheel) {
    const mine = solving(`pinwheel -d ${level}`, level === "easy" ? 20_000 : 2000);
    const records = readFileSync(join(scratch, "boards.jsonl"), "utf8").trim().split("\n");
    const before = process.cpuUsage();
    for (const line of records) {
      const { board, par } = JSON.parse(line);
      const [dots, anchors] = [board.dots, board.anchors].map((cells) => cells.map((/** @type {number[]} */ [r, c]) => r * board.cols + c));
      const { moves } = shortestSolution(board.cols, dots, anchors);
      if (moves.length !== par) throw new Error(`the plain search disagrees on ${line}`);
    }
    const { user, system } = process.cpuUsage(before);
    const theirs = (user + system) / 1000 / records.length;
    row(`Pinwheel ${level}: solving records`, mine, theirs, ...against(theirs / mine, "at least", 20));
    if (level !== "easy") continue;
    // An easy search is over sooner than its record is read, so codes are timed too.
    const coded = solving("pinwheel -d easy", records.length, "code");
    row("Pinwheel easy: solving codes", coded, theirs, ...against(theirs / coded, "at least", 20));
  }
  const [banded, unbanded] = [ours("pinwheel -d hard", 1000), plain("pinwheel hard 2000 1 --shortest")];
  row("Pinwheel hard in its band: cost", banded, unbanded, ...against(banded / unbanded, "at most", 0.5));

  const medium = plain("twinline medium 500");
  /** @type {[string, number, number][]} */
  const twinline = [["easy", plain("twinline easy 10000"), 2], ["medium", medium, 20], ["hard", plain("twinline hard 60"), 50]];
  for (const [level, theirs, goal] of twinline) {
    const mine = ours(`twinline -d ${level}`, 2000);
    row(`Twinline ${level}`, mine, theirs, ...against(theirs / mine, "at least", goal));
  }
  const expert = ours("twinline -d expert", 300);
  row("Twinline expert 12x12: cost, against plain 8x8", expert, medium, ...against(expert / medium, "at most", 2));

  for (const level of GAMES.polypivot) {
    const [mine, theirs] = [ours(`polypivot -d ${level}`, 2000), plain(`polypivot ${level} 10000`)];
    row(`PolyPivot ${level}`, mine, theirs, ...against(theirs / mine, "at least", level === "expert" ? 5 : 2));
  }
}
