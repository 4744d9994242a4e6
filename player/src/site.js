// The site that the page belongs to: its root, its words, and the data that it can load.

/**
 * Filled by the scripts that carry the site's data, and by `pages.js`.
 * @type {Record<string, any> & {pages?: typeof import("./pages.js").pages, words?: Map<string, string>}}
 */
export const loaded = (/** @type {any} */ (self).puzzlefolio ??= {});

/** @type {import("./types.js").Site} */
export const site = loaded.site;

const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);

/** Empty in a page that stands alone. */
export const siteRoot = src && new URL("..", src).href;

/** The words that all pages share, and those of each module that has been loaded. */
export const words = (loaded.words ??= new Map(site.words));

/**
 * A word of the table, with its slots filled.
 * @param {string} key
 * @param {...(string | number)} args
 */
export function say(key, ...args) {
  const text = (args[0] === 1 && words.get(`${key}-one`)) || (words.get(key) ?? "");
  return text.replace(/\{(\d)\}/g, (_, slot) => `${args[slot]}`);
}

/**
 * A game's word, or its variant's own if that has one.
 * @type {(game: string, variant: string | undefined, name: string) => string}
 */
export const sayOf = (game, variant, name) => say(`${game}.${variant}-${name}`) || say(`${game}.${name}`);

/**
 * A module or a bank, loaded if the page does not have it yet.
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function load(name) {
  if (!(name in loaded)) {
    await new Promise((onload, onerror) => {
      const src = siteRoot + site.loadable[name];
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }
  for (const [key, text] of loaded[`${name}:words`] ?? []) words.set(key, text);
  return loaded[name];
}

/** @returns {Promise<NonNullable<typeof loaded.pages>>} */
export const loadPages = () => /** @type {any} */ (load("pages"));

/**
 * The codes of a collection, or of a game's dailies.
 * @param {string} name
 */
export const bank = async (name) => (await load(name)).split(" ");

/**
 * A picture's address.
 * @param {string} name
 */
export const picture = (name) => (typeof site.pictures === "string" ? siteRoot + site.pictures + encodeURIComponent(name) : site.pictures[name]);

/** The code of the lesson for a board's game and variant. @param {HTMLElement} root */
export function lessonCode({ dataset: { game = "", variant } }) {
  const lessons = new Map(site.lessons);
  return lessons.get(`${game}/${variant}`) ?? lessons.get(game) ?? "";
}
