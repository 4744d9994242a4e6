// A second script, for what lies round a board: dailies, calendars, collections and the progress
// page. A numbered puzzle plays without it, and fetches it only to go on to the next.

import { comingBack, dailyLink, todaysCode } from "./daily.js";
import { findAll } from "./dom.js";
import { showProgress } from "./progress.js";
import { loaded } from "./site.js";
import { prepare, refresh } from "./site/index.js";
import { goOn } from "./site/onward.js";
import { watch } from "./store.js";

function showResults() {
  refresh();
  findAll(".progress").forEach(showProgress);
}

/** Called once, before any board starts. */
function start() {
  prepare();
  showResults();
  watch((key) => key.startsWith("result:") && showResults());
  addEventListener("pageshow", ({ persisted }) => persisted && showResults());
}

export const pages = { start, todaysCode, comingBack, dailyLink, goOn };
loaded.pages = pages;
