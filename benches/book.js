// A 1,200-puzzle book against Net with Ghostscript and against one ten times as long, and books of the
// classic games.

import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OURS, against, cost, peer, row, scratch, table } from "./measure.js";

/** @param {number} count */
const book = (count) =>
  cost(`${OURS} book --game pipes --difficulty hard --size 10x10 --count ${count} --per-page 4 --seed bench --out ours.pdf`, { before: "rm -f ours.*" });

/** @param {string} name */
const megabytes = (name) => statSync(join(scratch, name)).size / 1e6;

export function books() {
  table("1,200 Pipes with answers", "Ours", "Peer", "Ratio", "Goal");
  const [ours, net, ps2pdf] = [book(1200), peer("sgt-net"), peer("ps2pdf")];
  if (net && ps2pdf) {
    const theirs = cost(`${net} --generate 1200 --print 2x2 --with-solutions 10x10 > net.ps && ${ps2pdf} net.ps`);
    row("CPU, ms", ours.cpu, theirs.cpu, ...against(theirs.cpu / ours.cpu, "at least", 25));
    row("File, MB", megabytes("ours.pdf"), megabytes("net.pdf"), ...against(megabytes("ours.pdf") / megabytes("net.pdf"), "at most", 0.5));
    row("Memory, MB", ours.mb, theirs.mb, "", `under 100${ours.mb < 100 ? "" : ": **missed**"}`);
  }
  const long = book(12_000);
  row("CPU for 12,000, against our 1,200", long.cpu, ours.cpu, ...against(long.cpu / ours.cpu, "at most", 12));
  classicBooks(ours.cpu);
}

/** @type {(settings: string, chapter: string) => import("./measure.js").Cost} */
function bookFile(settings, chapter) {
  writeFileSync(join(scratch, "classic.toml"), `title = "Benchmark"\nseed = "bench"\n${settings}\n[[chapter]]\n${chapter}\n`);
  return cost(`${OURS} book classic.toml --out ours.pdf`, { before: "rm -f ours.* *.lock" });
}

/** @param {number} pipes The CPU time of the 1,200 Pipes. */
function classicBooks(pipes) {
  table("Other books, with answers", "Ours", "Peer", "Ratio", "Goal");
  const [solo, ps2pdf] = [peer("sgt-solo"), peer("ps2pdf")];
  if (solo && ps2pdf) {
    const ours = bookFile("", 'game = "sudoku"\ncount = 1000\nper_page = 4').cpu;
    const theirs = cost(`${solo} --generate 1000 --print 2x2 --with-solutions 3x3di > solo.ps && ${ps2pdf} solo.ps`, { runs: 1 }).cpu;
    row("1,000 medium Sudokus against Solo with `ps2pdf`: CPU, ms", ours, theirs, ...against(theirs / ours, "at least", 20));
  }
  const searches = bookFile("large_print = true", 'game = "wordsearch"\ncount = 200').cpu;
  row("200 large-print word searches against our 1,200 Pipes: CPU, ms", searches, pipes, ...against(searches / pipes, "at most", 3));
  const mazes = bookFile("", 'game = "maze"\ndifficulty = "expert"\ncount = 200').cpu;
  row("200 mazes of 40x40 against our 1,200 Pipes: CPU, ms", mazes, pipes, ...against(mazes / pipes, "at most", 3));
  const { mb } = bookFile("", 'game = "pipes"\ndifficulty = "hard"\nsize = "10x10"\ncount = 100000\nper_page = 4');
  row("100,000 Pipes: memory, MB", mb, "", "", `under 300${mb < 300 ? "" : ": **missed**"}`);
}
