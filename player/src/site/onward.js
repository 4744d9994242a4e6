// Next, and New board in a game that the browser cannot deal: the way to another board like this.

import { find } from "../dom.js";
import { solved } from "../results.js";
import { bank, siteRoot, site } from "../site.js";
import { link } from "./links.js";

/**
 * Goes to the next unsolved board: in this board's collection, or else in one of its variant and
 * level, or else in the game's others. If every one is solved, the next one will do.
 * @param {HTMLElement} root
 * @param {{game: string, code: string, level: string, variant?: string, deals: number}} frame
 */
export async function goOn(root, { game, code, level, variant = "", deals }) {
  // A board from a link or of the day belongs to no collection, whichever its page names.
  const own = !("hash" in root.dataset || "today" in root.dataset) && root.dataset.bank;
  /** @param {string[]} collection */
  const distance = ([name, itsVariant, itsLevel]) => (name === own ? 0 : itsVariant !== variant ? 3 : itsLevel !== level ? 2 : 1);
  const collections = site.collections.filter(([name]) => name.startsWith(`${game}/`)).sort((a, b) => distance(a) - distance(b));
  const dealer = deals && find("[data-action=new]", root);
  if (dealer && collections.every((collection) => distance(collection) > 1)) return dealer.click();

  const won = solved().add(code);
  let fallback = "";
  for (const [name] of collections) {
    const codes = await bank(name);
    const after = codes.indexOf(code) + 1;
    const order = codes.map((_, step) => (after + step) % codes.length);
    // A file that stands alone has every board in itself.
    const address = (/** @type {number} */ index) => (siteRoot ? link(`${name}/${index + 1}`) : `#${codes[index]}`);
    const unsolved = order.find((index) => !won.has(codes[index]));
    if (unsolved !== undefined) return location.assign(address(unsolved));
    fallback ||= address(order[0]);
  }
  location.assign(fallback);
}
