// What the shell does for the site round its boards.

import { countdown, offerNewDay } from "../daily.js";
import { today } from "../days.js";
import { find, findAll } from "../dom.js";
import { prepareEmbed } from "./embed.js";
import { watchBoard } from "./heading.js";
import { handOverPaper } from "./paper.js";
import { tickCalendar, tickCollection, tickDailies } from "./ticks.js";

/** How often the date is looked at, in milliseconds. */
const WATCH = 15_000;

/** Called once, before any board starts. */
export function prepare() {
  // This page has the old address of a collection's puzzle 404, and stands for missing ones too.
  const moved = /** @type {HTMLAnchorElement} */ (find("[data-moved]"));
  if (moved && /\/404(\.html)?$/.test(location.pathname)) location.replace(moved.href);
  handOverPaper();
  findAll(".embedded").forEach(prepareEmbed);
  watchBoard(refresh);
  addEventListener("puzzlefolio:win", () => setTimeout(refresh));

  let shown = today();
  const keepUp = () => {
    for (const line of findAll(".countdown")) line.textContent = countdown();
    if (shown !== today()) refresh();
    shown = today();
  };
  setInterval(keepUp, WATCH);
  document.addEventListener("visibilitychange", keepUp);
  addEventListener("focus", keepUp);
}

/** Brings the page up to date with the reader's results, and with the date. */
export function refresh() {
  // Only a day that is over gives up its answer.
  for (const button of findAll("[data-tool=reveal]")) button.hidden = (find(".hero .board")?.dataset.daily ?? "") >= today();
  findAll(".numbers").forEach(tickCollection);
  findAll(".calendar").forEach(tickCalendar);
  tickDailies();
  offerNewDay();
}
