// The shell: it brings a page's boards to life. It knows no game; it passes events to the wasm
// and shows what comes back.

import { Board } from "./board.js";
import { openDays, todaysCode } from "./daily.js";
import { today } from "./days.js";
import { find, findAll } from "./dom.js";
import { markCalendar, markCollection, showProgress } from "./progress.js";
import { say } from "./site.js";
import { read, watch, write } from "./store.js";

/** @param {HTMLElement} root */
async function start(root) {
  const { hash, puzzle, game, module } = root.dataset;
  // The one hash that is not a code is where the skip link leads.
  const linked = () => (hash && location.hash !== "#_main" && location.hash.slice(1)) || puzzle;
  const isToday = "today" in root.dataset;
  // The board that the page was built with must not pass for the one that is wanted.
  if (linked() !== puzzle || module || (isToday && root.dataset.daily !== today())) root.classList.add("waiting");
  try {
    const board = await Board.connect(root);
    board.open(isToday ? await todaysCode(root) : linked());
    if (hash) addEventListener("hashchange", () => location.hash !== "#_main" && board.open(linked()));
    if (!root.closest(".hero") || !root.dataset.state) return;
    // A page in a frame must not take the keys from the page that it is in.
    if (window === top) board.screen.takeKeys();
    const lesson = `taught:${[game, root.dataset.variant].filter(Boolean).join("/")}`;
    // Where nothing can be remembered, every visit would be the first.
    if (!read(lesson) && write(lesson, {})) board.help();
  } catch (error) {
    root.classList.remove("waiting");
    find(".message", root).textContent = say("shell.no-player");
    throw error;
  }
}

// An embedded board fetches its module only as it comes near the screen.
const near = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      near.unobserve(target);
      start(/** @type {HTMLElement} */ (target));
    }
  },
  { rootMargin: "300px" },
);

for (const root of findAll(".board")) {
  if (root.closest(".hero")) start(root);
  else near.observe(root);
}

// Only a day that is over gives up its answer.
for (const button of findAll("[data-tool=reveal]")) button.hidden = (find(".hero .board").dataset.daily ?? "") >= today();

function showResults() {
  findAll(".numbers").forEach(markCollection);
  findAll(".calendar").forEach(openDays);
  findAll(".calendar").forEach(markCalendar);
  findAll(".progress").forEach(showProgress);
}

showResults();
watch((key) => key.startsWith("result:") && showResults());
addEventListener("pageshow", ({ persisted }) => persisted && showResults());
