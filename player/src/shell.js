// The shell: it brings a page's boards to life. It knows no game; it passes events to the wasm
// and shows what comes back.

import { Board } from "./board.js";
import { today } from "./days.js";
import { find, findAll } from "./dom.js";
import { connect } from "./engine.js";
import { rehearse } from "./rehearsal.js";
import { tell } from "./screen.js";
import { loadPages, say } from "./site.js";
import { leadToEmbed } from "./site/embed.js";
import { read, write } from "./store.js";

/** The parts of a page that `pages.js` looks after. */
const SURROUNDINGS = ".numbers, .calendar, .progress, .embedded, [data-hash], [data-series], [data-moved], [data-date-today]";

/** @param {HTMLElement} root */
async function start(root) {
  const { hash, puzzle, game = "", module } = root.dataset;
  // The one hash that is not a code is where the skip link leads.
  const linked = () => (hash && location.hash !== "#_main" && location.hash.slice(1)) || puzzle;
  const isToday = "today" in root.dataset;
  // The board that the page was built with must not pass for the one that is wanted.
  if (linked() !== puzzle || module || (isToday && root.dataset.today !== today())) root.classList.add("waiting");
  let send, code;
  try {
    send = await connect(module ?? game);
    code = isToday ? await (await loadPages()).todaysCode(root) : linked();
  } catch {
    if (isToday) root.dataset.today = "";
    root.classList.toggle("damaged", root.classList.contains("waiting"));
    return tell(root, say("shell.no-player"), () => start(root));
  }
  const board = new Board(root, send);
  board.open(code);
  if (hash) addEventListener("hashchange", () => location.hash !== "#_main" && board.open(linked()));
  if (!root.closest(".hero") || !root.dataset.state) return;
  setTimeout(() => rehearse(root));
  // A page in a frame must not take the keys from the page that it is in.
  if (window === top) board.screen.takeKeys();
  const lesson = `taught:${[game, root.dataset.variant].filter(Boolean).join("/")}`;
  // Where nothing can be remembered, every visit would be the first.
  if (!read(lesson) && write(lesson, {})) board.help();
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

function startBoards() {
  for (const root of findAll(".board")) {
    if (root.closest(".hero")) start(root);
    else near.observe(root);
  }
}

findAll("[data-tool=embed]").forEach(leadToEmbed);
if (find(SURROUNDINGS)) loadPages().then((pages) => pages.start()).finally(startBoards);
else startBoards();
