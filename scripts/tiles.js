// Copies the pictures of Quartets' built-in tiles out of the Fluent Emoji packages, and their names
// out of Unicode's CLDR, into the files that the program is compiled with. Run it after changing the
// list of tiles, or `tiles.tsv`, which has the names that are better than CLDR's on a tile.

import { readFileSync, writeFileSync } from "node:fs";

const library = new URL("../src/games/quartets/library/", import.meta.url);
const TRANSLATED = ["fr", "es", "de"];

/**
 * @param {string} path A JSON file in a package.
 * @returns {any}
 */
function readPackaged(path) {
  return JSON.parse(readFileSync(new URL(import.meta.resolve(path)), "utf8"));
}

/** @typedef {{name: string, emoji: string}} Tile */

/** @returns {Tile[]} */
function readTiles() {
  const list = readFileSync(new URL("tiles.rs", library), "utf8").split("\ntiles! {")[1];
  return [...list.matchAll(/(\w+)(?: = "(.+?)")?,/g)].map(([, name, emoji]) => ({
    name,
    emoji: emoji ?? keyOf(name),
  }));
}

/** @param {string} name */
function keyOf(name) {
  return name.toLowerCase().replaceAll("_", "-");
}

/** @param {Tile[]} tiles */
function writePictures(tiles) {
  const sets = ["flat", "high-contrast"].map(
    (style) => readPackaged(`@iconify-json/fluent-emoji-${style}/icons.json`).icons,
  );
  const lines = tiles.map(({ name, emoji }) => {
    const forms = sets.map((set) => {
      const body = set[emoji]?.body;
      if (!body) throw new Error(`${name}: there is no "${emoji}" in both colour and black`);
      return body.replaceAll("currentColor", "#000");
    });
    return `${[name, ...forms].join("\t")}\n`;
  });
  writeFileSync(new URL("pictures.tsv", library), lines.join(""));
}

/**
 * @param {string} language
 * @returns {Map<string, string | undefined>} CLDR's short name for each emoji, by its picture's name.
 */
function cldrNames(language) {
  const file = readPackaged(`cldr-annotations-full/annotations/${language}/annotations.json`);
  const characters = readPackaged("@iconify-json/fluent-emoji-flat/chars.json");
  const names = new Map();
  for (const [codes, emoji] of Object.entries(characters)) {
    const points = codes.split("-").filter((code) => code !== "fe0f");
    const character = String.fromCodePoint(...points.map((code) => parseInt(code, 16)));
    names.set(emoji, names.get(emoji) ?? file.annotations.annotations[character]?.tts[0]);
  }
  return names;
}

/**
 * @param {string} language
 * @param {Tile[]} tiles
 * @param {(tile: Tile) => string | undefined} nameOf
 */
function writeNames(language, tiles, nameOf) {
  const lines = tiles.map((tile) => {
    const name = nameOf(tile);
    if (!name) throw new Error(`${tile.name} has no name in ${language}: add one to tiles.tsv`);
    return `${keyOf(tile.name)} = "${name}"\n`;
  });
  const file = new URL(`../src/words/${language}/tile.toml`, import.meta.url);
  writeFileSync(file, ["# Written by scripts/tiles.js.\n", ...lines].join(""));
}

const tiles = readTiles();
writePictures(tiles);
writeNames("en", tiles, (tile) => tile.name.replaceAll("_", " "));
const rows = readFileSync(new URL("tiles.tsv", import.meta.url), "utf8").split("\n");
const better = new Map(rows.map((row) => row.split("\t")).map(([name, ...names]) => [name, names]));
for (const [column, language] of TRANSLATED.entries()) {
  const names = cldrNames(language);
  writeNames(language, tiles, (tile) => better.get(tile.name)?.[column] || names.get(tile.emoji));
}
console.log(`${tiles.length} tiles`);
