// Writes the words that a word search must not spell by chance, from the naughty-words package.

import { readFileSync, writeFileSync } from "node:fs";

const LANGUAGES = ["cs", "da", "de", "en", "eo", "es", "fi", "fil", "fr", "hu", "it", "nl", "no", "pl", "pt", "ru", "sv", "tr"];
/** What those lists lack. These are model-written. */
const OURS = {
  el: "μαλακας μαλακα πουτανα πουστης μουνι γαμω γαμησι αρχιδι αρχιδια σκατα κωλος πουτσα πουτσος καριολα βυζια",
  en: "arse damn crap piss dyke gook homo jap nazi pee poo prick retard turd",
  es: "cono joder polla puto pene culo",
  fr: "nazi pute sexe zizi",
  de: "nazi hure sau",
};

/** @param {string} language */
function wordsOf(language) {
  /** @type {string[]} */
  const listed = LANGUAGES.includes(language) ? JSON.parse(readFileSync(`node_modules/naughty-words/${language}.json`, "utf8")) : [];
  const own = Object.entries(OURS).flatMap(([known, words]) => (known === language ? words.split(" ") : []));
  // A grid has no spaces, and two letters are too few to be read as a word.
  const joined = [...listed, ...own].map((word) => word.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, ""));
  return [...new Set(joined.filter((word) => /^\p{L}{3,12}$/u.test(word)))].sort();
}

const lines = [...new Set([...LANGUAGES, ...Object.keys(OURS)])].sort().map((language) => `${language}\t${wordsOf(language).join(" ")}\n`);
writeFileSync("src/games/wordsearch/press/offensive.tsv", lines.join(""));
