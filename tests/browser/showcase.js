// A small site with one of every kind of page.

import { GAMES, buildSite, collection } from "./harness.js";

const embed = (settings) => `\n\`\`\`puzzle\n${settings}\n\`\`\`\n`;
/** In any language but English, a word search needs a list. */
const settingsOf = (game) => (game === "wordsearch" ? 'list = "LIST"' : "");
const shows = GAMES.flatMap((game) =>
  ["play", "figure", "answer", "replay"].map((show) => embed(`game = "${game}"\ndifficulty = "easy"\nseed = 1\nshow = "${show}"\ncaption = "A ${show}"\n${settingsOf(game).replace("LIST", "../words.csv")}`)),
);

const guide = `---
title: A guide
date: 2020-01-01
tags: [one, two]
---
Some [text](../about.md)[^1] and \`code\`.

## A table

| Game | Cells |
|---|--:|
| Pipes | 49 |

\`\`\`rust
// A comment
fn main() { println!("{}", 1); }
\`\`\`

- [x] done

> A quote
${shows.join("")}
[^1]: A note.
`;

export const showcase = (config = "") =>
  buildSite(
    `base_url = "https://example.org/some/path/"\n${config}
[daily]\nstart = 2020-01-01\ndays = 3\ngames = ["pipes"]
${GAMES.map((game) => collection(game, "expert", 2, `slug = "top"\n${settingsOf(game).replace("LIST", "content/words.csv")}`)).join("")}`,
    {
      "content/guides/guide.md": guide,
      "content/words.csv": "Fruit,apple,pear,plum,cherry,melon,grape",
      "content/about.md": "# About\n\nText.",
      "content/books/book.toml": 'title = "A book"\nblurb = "Words."\npublish = true\n[[chapter]]\ngame = "pipes"\ncount = 1',
    },
  );

export const PAGES = [
  ...GAMES.flatMap((game) => [`${game}/index.html`, `${game}/top/2-answer.html`]),
  ...["index", "404", "about", "progress", "guides/index", "guides/guide", "tags/index", "tags/one", "books/index", "books/book"].map((page) => `${page}.html`),
  ...["play", "top/index", "top/2", "daily/index", "daily/archive", "daily/2020-01-02"].map((page) => `pipes/${page}.html`),
  "quartets/campaign.html",
];
