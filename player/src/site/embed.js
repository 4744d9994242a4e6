// A board for someone else's page: the way to `embed.html`, its dailies, and the snippet to copy.

import { button, find, make } from "../dom.js";
import { say, site } from "../site.js";
import { link } from "./links.js";

/** Room for a board and its buttons, in pixels. */
const FRAME = { width: "480", height: "720" };

/** @param {HTMLElement} tool */
export function leadToEmbed(tool) {
  tool.onclick = () => {
    const { game, puzzle, series, today } = find(".hero .board").dataset;
    location.assign(`${link(`${game}/embed`)}#${today ? series?.split("/")[1] : puzzle}`);
  };
}

/** @param {HTMLElement} page */
export function prepareEmbed(page) {
  /** @type {Record<string, number>} Each run of dailies by its folder, with its number of days. */
  const runs = JSON.parse(page.dataset.runs ?? "{}");
  const hash = location.hash.slice(1);
  // Where a game has only named dailies, the first is its daily.
  const slug = hash === "daily" && !runs.daily ? Object.keys(runs)[0] : hash;
  if (Object.hasOwn(runs, slug)) {
    const { dataset } = find(".board");
    const series = `${dataset.game}/${slug}`;
    delete dataset.hash;
    Object.assign(dataset, { today: "", series, days: runs[slug], standIn: dataset.puzzle });
    find("h1 .name").textContent = site.dailies.find(({ name }) => name === series)?.title ?? "";
  }
  addEventListener("hashchange", () => location.reload());
  if (self === top) find("main").append(snippet());
}

function snippet() {
  const frame = make("iframe", { src: location.href, title: document.title, ...FRAME, allow: "clipboard-write; web-share" });
  const markup = frame.outerHTML.replace("></", ' style="max-width:100%;border:0"></');
  const text = /** @type {HTMLTextAreaElement} */ (make("textarea", { readonly: "", rows: "4" }, markup));
  const copy = button(say("site.copy"), async () => {
    // Where there is no clipboard, it is at least selected.
    text.select();
    await navigator.clipboard?.writeText(markup);
    copy.textContent = say("shell.copied");
  });
  return make("div", { class: "snippet" }, make("label", {}, say("site.embed-note"), text), copy);
}
