// Gives today's board the paper form that its own dated page has, so that it prints on any day.

import { find, findAll, make } from "../dom.js";

/** On a dated page, it asks for the paper form alone. */
const WANTED = "#paper";

/**
 * A page's paper form, with its pictures' addresses in full.
 * @param {Document} page
 * @param {string} address
 */
function paperOf(page, address) {
  for (const image of findAll(".paper image", page)) {
    image.setAttribute("href", new URL(image.getAttribute("href") ?? "", address).href);
  }
  return find(".paper", page)?.outerHTML ?? "";
}

/** @param {string} address */
async function fetched(address) {
  const text = await (await fetch(address)).text();
  return paperOf(new DOMParser().parseFromString(text, "text/html"), address);
}

/**
 * A page on disk may not read another, but may hear from one that it frames.
 * @param {string} address
 * @returns {Promise<string>}
 */
const framed = (address) =>
  new Promise((resolve) => {
    const frame = /** @type {HTMLIFrameElement} */ (make("iframe", { src: address + WANTED, hidden: "" }));
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      frame.remove();
      resolve(data);
    });
    document.body.append(frame);
  });

/** In a page that was framed for its paper form, hands that over and starts no game. */
export function handOverPaper() {
  if (location.hash !== WANTED || self === parent) return;
  find(".hero .board").remove();
  parent.postMessage(paperOf(document, location.href), "*");
}

/**
 * @param {HTMLElement} board
 * @param {string} address The dated page.
 */
export async function fetchPaper(board, address) {
  if (board.nextElementSibling?.matches(".paper")) board.nextElementSibling.remove();
  // Without it, the board prints as it looks.
  const paper = await (address.startsWith("file:") ? framed : fetched)(address).catch(() => "");
  board.insertAdjacentHTML("afterend", paper);
}
