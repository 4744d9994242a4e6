// A 1,200-puzzle book against Net with Ghostscript and against one ten times as long, books of the
// classic games, the preview of a book, and boards as PNG files.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { OURS, against, cost, peer, quantile, row, scratch, table } from "./measure.js";

/** @param {number} count */
const book = (count) =>
  cost(`${OURS} book --game pipes --difficulty hard --size 10x10 --count ${count} --per-page 4 --seed bench --out ours.pdf`, { before: "rm -f ours.*" });

/** @param {string} name */
const megabytes = (name) => statSync(join(scratch, name)).size / 1e6;

export async function books() {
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
  await preview();
  pictures();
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

/** Milliseconds from each save of a 200-puzzle paperback, with a new title, to a spread that has it. */
async function saves() {
  const root = join(scratch, "previewed");
  mkdirSync(join(root, "content/books"), { recursive: true });
  writeFileSync(join(root, "puzzlefolio.toml"), 'title = "Books"\nseed = "bench"\nbase_url = "https://example.org/"\ngames = []\n');
  const chapters = ["sudoku", "pipes", "maze", "wordsearch"].map((game) => `[[chapter]]\ngame = "${game}"\ncount = 50\n`).join("");
  const save = (/** @type {string} */ title) => writeFileSync(join(root, "content/books/b.toml"), `title = "${title}"\nprinter = "kdp"\n${chapters}`);
  save("First");
  const server = spawn(OURS, ["serve", "--port", "0", "--root", root]);
  const [origin] = /http:\/\/[^/\s]+/.exec(`${await once(server.stderr, "data")}`) ?? [];
  const times = [];
  for (let edit = 0; edit <= 10; edit++) {
    await pause(200);
    const [title, began] = [`Edit ${edit}`, performance.now()];
    save(title);
    while (!(await (await fetch(`${origin}/.books/b/8`)).text()).includes(`<h1>${title}</h1>`)) {
      if (performance.now() - began > 10_000) throw new Error("the saved book never showed");
      await pause(20);
    }
    times.push(performance.now() - began);
  }
  server.kill();
  // The first waits for the server to start.
  return times.slice(1);
}

async function preview() {
  table("A 200-puzzle paperback under `serve`", "Ours", "Goal");
  const times = await saves();
  const slowest = quantile(times, 1);
  row("From a save to a spread with its preflight: median, ms", quantile(times, 0.5), "");
  row("The slowest of 10 saves, ms", slowest, `within 500${slowest <= 500 ? "" : ": **missed**"}`);
}

function pictures() {
  table("An easy board as a PNG file, over 200", "CPU, ms");
  for (const game of ["pinwheel", "pipes", "twinline", "polypivot", "quartets"]) {
    row(game, cost(`${OURS} generate ${game} --difficulty easy -n 200 --seed bench --format png --out png`, { before: "rm -rf png" }).cpu / 200);
  }
}
