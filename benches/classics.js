// The classic games against Simon Tatham's generators, QQWing and word-search-generator.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { against, cost, generating, missing, peer, row, scratch, table } from "./measure.js";

/** A peer's CPU time for one board. Its boards differ from run to run, so they are many. */
const tatham = (/** @type {string} */ game, /** @type {string} */ kind, /** @type {number} */ count) => {
  const program = peer(`sgt-${game}`);
  return program ? cost(`${program} --generate ${count} '${kind}#bench'`, { runs: 1 }).cpu / count : undefined;
};

/**
 * @param {string} name
 * @param {number} ours
 * @param {number | undefined} theirs
 * @param {number} goal
 */
function faster(name, ours, theirs, goal) {
  if (theirs) row(name, ours, theirs, ...against(theirs / ours, "at least", goal));
}

/** @type {(request: string, count: number) => number} */
const records = (request, count) => generating(`${request} --format json`, count);

function sudoku() {
  const qqwing = peer("qqwing");
  /** @type {[level: string, solo: string, count: number, goal: number, qqwing: string][]} */
  const levels = [
    ["easy", "3x3db", 1000, 20, "easy"],
    ["medium", "3x3di", 150, 20, "intermediate"],
    ["hard", "3x3da", 50, 20, ""],
    ["expert", "3x3de", 100, 10, "expert"],
  ];
  for (const [level, kind, count, goal, difficulty] of levels) {
    const ours = records(`sudoku -d ${level}`, count * 6);
    faster(`Sudoku ${level}, against Solo ${kind}`, ours, tatham("solo", kind, count), goal);
    if (!qqwing || !difficulty) continue;
    const theirs = cost(`${qqwing} --generate 200 --one-line --difficulty ${difficulty}`, { runs: 1 }).cpu / 200;
    faster(`Sudoku ${level}, against QQWing ${difficulty}`, ours, theirs, goal);
  }
  /** @type {[name: string, request: string, solo: string, count: number, goal: number][]} */
  const kinds = [
    ["easy X", "-d easy --variant x", "3x3xdb", 1000, 10],
    ["easy jigsaw", "-d easy --variant jigsaw", "9jdb", 150, 10],
    ["easy 16x16", "-d easy --size 16", "4x4db", 60, 10],
    ["medium killer", "-d medium --variant killer", "3x3ka", 500, 5],
  ];
  for (const [name, request, kind, count, goal] of kinds) {
    faster(`Sudoku ${name}, against Solo ${kind}`, records(`sudoku ${request}`, count * 3), tatham("solo", kind, count), goal);
  }
}

/** Lays the same words in grids of the same size, and prints the CPU time of each in ms. */
const WORD_SEARCH_PEER = `
import sys, time
from word_search_generator import WordSearch
words, size, count = sys.argv[1], int(sys.argv[2]), 100
began = time.process_time()
for _ in range(count):
    WordSearch(words, level=3, size=size, require_all_words=False).json
print((time.process_time() - began) * 1000 / count)`;

function wordSearch() {
  const words = "badger,beaver,chipmunk,dormouse,ferret,gerbil,hamster,hedgehog,leopard,marmot,meerkat,mongoose,otter,panther,rabbit,raccoon,squirrel,stoat,walrus,weasel";
  writeFileSync(join(scratch, "animals.csv"), `Animals,${words}\n`);
  const { status, stdout } = spawnSync("python3", ["-c", WORD_SEARCH_PEER, words, "15"], { encoding: "utf8" });
  if (status !== 0) missing.add("word-search-generator (pip)");
  const ours = records("wordsearch -d hard --list animals.csv", 3000);
  faster("Word search, 20 words in 15x15, against word-search-generator", ours, status === 0 ? Number(stdout) : undefined, 50);
}

/** @type {(name: string, small: string, large: string, count: number, cells: number) => void} */
function growth(name, small, large, count, cells) {
  const [few, many] = [records(small, count * 10), records(large, count)];
  row(`${name}: ${cells} times the cells`, many, few, ...against(many / few, "at most", Math.round(cells * 12) / 10));
}

export function classics() {
  table("Work", "Ours, ms", "Peer, ms", "Ratio", "Goal");
  sudoku();
  for (const [level, kind] of [["easy", "7x7t0de"], ["medium", "10x10t0dn"], ["hard", "10x10t0dh"]]) {
    faster(`Slitherlink ${level}, against Loopy ${kind}`, records(`slitherlink -d ${level}`, 500), tatham("loopy", kind, 150), 5);
  }
  for (const [level, size] of [["easy", "10x10"], ["medium", "15x15"], ["hard", "20x20"], ["expert", "25x25"]]) {
    faster(`Nonogram ${size}, against Pattern`, records(`nonogram -d ${level}`, 150), tatham("pattern", size, 600), 1);
  }
  const solo = tatham("solo", "3x3di", 150);
  for (const level of ["hard", "expert"]) {
    faster(`Star Battle ${level}, two stars, against Solo 3x3di`, records(`starbattle -d ${level}`, 200), solo, 1);
  }
  wordSearch();
  growth("Word search 30x30, against 9x10", "wordsearch -d hard --size 9x10", "wordsearch -d hard --size 30x30", 300, 10);
  for (const level of ["easy", "expert"]) {
    growth(`Maze ${level} 100x100, against 25x40`, `maze -d ${level} --size 25x40`, `maze -d ${level} --size 100x100`, 100, 10);
  }
}
