// A 1,200-puzzle book against Net with Ghostscript, and against one ten times as long.

import { statSync } from "node:fs";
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
    row("CPU, ms", ours.cpu, theirs.cpu, ...against(theirs.cpu / ours.cpu, "at least", 10));
    row("File, MB", megabytes("ours.pdf"), megabytes("net.pdf"), ...against(megabytes("ours.pdf") / megabytes("net.pdf"), "at most", 0.5));
    row("Memory, MB", ours.mb, theirs.mb, "", `under 100${ours.mb < 100 ? "" : ": **missed**"}`);
  }
  const long = book(12_000);
  row("CPU for 12,000, against our 1,200", long.cpu, ours.cpu, ...against(long.cpu / ours.cpu, "at most", 12));
}
