// Copies the pictures of Quartets' built-in tiles out of the Fluent Emoji packages, into the file
// that the program is compiled with. Run it after changing the list of tiles.

import { readFileSync, writeFileSync } from "node:fs";

const library = new URL("../src/games/quartets/library/", import.meta.url);

/**
 * @param {string} style
 * @returns {Record<string, {body: string} | undefined>} What each emoji's `<svg>` holds, by name.
 */
function emojiSet(style) {
  const file = new URL(import.meta.resolve(`@iconify-json/fluent-emoji-${style}/icons.json`));
  return JSON.parse(readFileSync(file, "utf8")).icons;
}

const sets = [emojiSet("flat"), emojiSet("high-contrast")];
const list = readFileSync(new URL("tiles.rs", library), "utf8").split("\ntiles! {")[1];
const lines = [...list.matchAll(/(\w+)(?: = "(.+?)")?,/g)].map(([, tile, given]) => {
  const emoji = given ?? tile.toLowerCase().replaceAll("_", "-");
  const forms = sets.map((set) => {
    const body = set[emoji]?.body;
    if (!body) throw new Error(`${tile}: there is no "${emoji}" in both colour and black`);
    return body.replaceAll("currentColor", "#000");
  });
  return `${[tile, ...forms].join("\t")}\n`;
});
writeFileSync(new URL("pictures.tsv", library), lines.join(""));
console.log(`${lines.length} pictures`);
