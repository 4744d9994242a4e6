// Makes the file of built-in nonogram pictures from the lists in nonograms/, the Fluent Emoji
// packages and CLDR's names. src/games/nonogram/press/library.rs reads it, and describes it.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";

/** @typedef {{colour: string | null, isInk: boolean}} Pixel A colour is `rrggbb`; the ground has none. */
/** @typedef {{id: string, sides: number[], rows: Pixel[][]}} Picture */

const LANGUAGES = ["en", "de", "es", "fr"];
/** Pixels along an emoji's side. */
const SIDE = 64;
/** As many as a board's code holds, besides the ground. */
const MOST_COLOURS = 7;
/** @type {Record<string, string>} */
const PAINTS = { r: "e03a3a", o: "f08a24", y: "f5c21b", g: "3fa34d", b: "2f86d6", v: "8d5bc4", p: "f283b0", n: "8a5a34", e: "8e959e", k: "2b2b33", w: "ffffff" };

/** @param {string} name */
const packaged = (name) => JSON.parse(readFileSync(new URL(import.meta.resolve(name)), "utf8"));

/** @param {string} name @returns {string[][]} The lines of each paragraph, but for the opening comment. */
function paragraphs(name) {
  const text = readFileSync(new URL(`nonograms/${name}`, import.meta.url), "utf8");
  return text.trimEnd().split("\n\n").slice(1).map((paragraph) => paragraph.split("\n"));
}

/** @param {Picture[]} emoji @returns {Picture[]} */
function drawnPictures(emoji) {
  return paragraphs("drawn.txt").flatMap(([heading, ...lines]) =>
    [...heading.matchAll(/\S+/g)].map(({ 0: id, index }) => {
      const signs = lines.map((line) => line.slice(index).split(" ")[0]).filter(Boolean);
      const rows = signs.map((row) => [...row].map((sign) => ({ colour: PAINTS[sign.toLowerCase()] ?? null, isInk: /[A-Z]/.test(sign) })));
      // A drawing serves until its emoji can be recognised, but is too coarse for 20 cells.
      const greatest = (emoji.find((picture) => picture.id === id)?.sides[0] ?? 20) - 1;
      return { id, sides: Math.max(rows.length, rows[0].length) > 5 ? [10, greatest] : [5, 9], rows };
    }),
  );
}

/** Runs in the browser. @param {{body: string, side: number}} emoji @returns {Promise<number[][]>} RGBA. */
async function rasterise({ body, side }) {
  const image = new globalThis.Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" width="${side}" height="${side}">${body}</svg>`)}`;
  await image.decode();
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new globalThis.OffscreenCanvas(side, side).getContext("2d"));
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, side, side);
  return Array.from({ length: side * side }, (_, index) => [...data.subarray(4 * index, 4 * index + 4)]);
}

/** @template T @param {T[]} items @returns {[T, number][]} Each different item and its count, commonest first. */
function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** @param {number[]} pixel */
const isOpaque = (pixel) => pixel[3] > 128;

/** An emoji's shape, less the eyes, windows and other details that stand out inside it. @param {number[][]} flat */
function solidInk(flat) {
  const lights = flat.map(([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue);
  const sorted = lights.filter((_, index) => isOpaque(flat[index])).sort((a, b) => a - b);
  const details = new Set([...flat.keys()].filter((index) => Math.abs(lights[index] - sorted[sorted.length >> 1]) > 55));
  const outside = [...flat.keys()].filter((index) => !isOpaque(flat[index]));
  for (const index of outside) {
    outside.push(...[index - 1, index + 1, index - SIDE, index + SIDE].filter((beside) => details.delete(beside)));
  }
  return flat.map((pixel, index) => isOpaque(pixel) && !details.has(index));
}

/** Each pixel as the nearest of the commonest colours. @param {number[][]} flat */
function fewColours(flat) {
  const common = tally(flat.filter(isOpaque).map((pixel) => pixel.slice(0, 3).join())).filter(([, count]) => count >= 10);
  const palette = common.slice(0, MOST_COLOURS).map(([colour]) => colour.split(",").map(Number));
  return flat.map((pixel) => {
    const distances = palette.map((colour) => Math.hypot(...colour.map((level, channel) => level - pixel[channel])));
    return isOpaque(pixel) ? Buffer.from(palette[distances.indexOf(Math.min(...distances))]).toString("hex") : null;
  });
}

/** The rows of the least box that holds all the ink. @param {Pixel[]} pixels */
function cropped(pixels) {
  const inked = [...pixels.keys()].filter((index) => pixels[index].isInk);
  const [ys, xs] = [inked.map((index) => Math.floor(index / SIDE)), inked.map((index) => index % SIDE)];
  const rows = Array.from({ length: SIDE }, (_, y) => pixels.slice(y * SIDE + Math.min(...xs), y * SIDE + Math.max(...xs) + 1));
  return rows.slice(Math.min(...ys), Math.max(...ys) + 1);
}

/** @returns {Promise<Picture[]>} */
async function emojiPictures() {
  const [flats, contrasts] = ["flat", "high-contrast"].map((style) => packaged(`@iconify-json/fluent-emoji-${style}/icons.json`).icons);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const page = await browser.newPage();
  const pictures = [];
  for (const [heading, ...lines] of paragraphs("emoji.txt")) {
    const [style, least] = heading.split(" ");
    for (const id of lines.join(" ").split(" ")) {
      const flat = await page.evaluate(rasterise, { body: flats[id].body, side: SIDE });
      const ink = style === "solid" ? solidInk(flat) : (await page.evaluate(rasterise, { body: contrasts[id].body, side: SIDE })).map(isOpaque);
      const rows = cropped(fewColours(flat).map((colour, index) => ({ colour, isInk: ink[index] })));
      pictures.push({ id, sides: [Number(least), 50], rows });
    }
  }
  await browser.close();
  return pictures;
}

const ownNames = new Map(paragraphs("names.txt")[0].map((line) => line.split(": ")).map(([id, names]) => [id, names.split(", ")]));
const annotations = LANGUAGES.map((language) => packaged(`cldr-annotations-full/annotations/${language}/annotations.json`).annotations.annotations);
const codePoints = Object.entries(packaged("@iconify-json/fluent-emoji-flat/chars.json"));

/** @param {string} id @returns {string[]} */
function namesOf(id) {
  const sign = codePoints.filter(([, name]) => name === id).map(([hex]) => String.fromCodePoint(parseInt(hex, 16)))[0];
  const names = ownNames.get(id) ?? annotations.map((language) => language[sign]?.tts[0]);
  if (!names.every(Boolean)) throw new Error(`${id} needs its names in names.txt`);
  return names.map((name) => name[0].toUpperCase() + name.slice(1));
}

/** @param {Picture} picture */
function lineOf({ id, sides, rows }) {
  const pixels = rows.flat();
  const palette = [null, ...tally(pixels.map(({ colour }) => colour)).map(([colour]) => colour).filter(Boolean)];
  const letters = pixels.map(({ colour, isInk }) => (isInk ? "ABCDEFGH" : "abcdefgh")[palette.indexOf(colour)]);
  const runs = letters.join("").replace(/(.)\1+/g, (run, letter) => letter + run.length);
  return `${[...namesOf(id), ...sides, palette.slice(1).join(" "), rows[0].length, runs].join("\t")}\n`;
}

const emoji = await emojiPictures();
const lines = [...drawnPictures(emoji), ...emoji].map(lineOf);
writeFileSync(new URL("../src/games/nonogram/press/pictures.tsv", import.meta.url), lines.join(""));
console.log(`${lines.length} pictures`);
