// A long devlog against Hugo making the same pages, an edit to it under `serve`, and the
// sample built twice. `PUZZLEFOLIO_BEFORE` names an earlier release's command to compare with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { OURS, against, cost, peer, quantile, row, scratch, table } from "./measure.js";

const WORDS = "the a board line cell turn pin water puzzle answer solver edge corner number piece row and of to with every only never".split(" ");

const HEAD = `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>{{ .Title }} · {{ site.Title }}</title>
<meta name="description" content="{{ .Description }}"><meta property="og:title" content="{{ .Title }}">
<meta property="og:url" content="{{ .Permalink }}"><link rel="canonical" href="{{ .Permalink }}"></head>
<body><header><a href="{{ site.Home.RelPermalink }}">{{ site.Title }}</a></header><main><h1>{{ .Title }}</h1>`;
/** @param {string} pages */
const list = (pages) => `${HEAD}<ul>{{ range ${pages} }}<li><h2><a href="{{ .RelPermalink }}">{{ .Title }}</a></h2>
<time>{{ .Date.Format "2 January 2006" }}</time><p>{{ .Description }}</p></li>{{ end }}</ul></main></body></html>`;

const CONFIGS = {
  "puzzlefolio.toml": 'title = "Log"\nbase_url = "https://example.org/"\ngames = []\n',
  "hugo.toml": `title = "Log"\nbaseURL = "https://example.org/"\nuglyURLs = true\n[taxonomies]\ntag = "tags"
[pagination]\npagerSize = 50\ndisableAliases = true\n[services.rss]\nlimit = 50
[outputs]\nhome = ["html", "rss"]\nsection = ["html"]\ntaxonomy = ["html"]\nterm = ["html"]\n`,
  "layouts/single.html": `${HEAD}<time>{{ .Date.Format "2 January 2006" }}</time>
{{ range .GetTerms "tags" }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}{{ .Content }}</main></body></html>`,
  "layouts/list.html": list(".Paginator.Pages"),
  "layouts/home.html": list("first 6 site.RegularPages"),
  "layouts/404.html": `${HEAD}</main></body></html>`,
};

/**
 * Writes a project that both programs can build: posts of 750 words, with
 * headings, a list, emphasis and a link. Unless they are `plain`, each has two of twenty tags, and
 * every tenth a block of code.
 * @param {number} posts
 */
function devlog(posts, plain = false) {
  let state = 1;
  const word = () => WORDS[(state = (state * 48271) % 2147483647) % WORDS.length];
  const words = (/** @type {number} */ count) => Array.from({ length: count }, word).join(" ");
  const section = () => `## ${words(4)}\n\n${words(60)} *${words(3)}* ${words(10)}.\n\n${words(55)} [${words(3)}](https://example.org/x).\n\n- ${words(7)}\n- ${words(8)}\n`;
  const code = '```rust\nfn turn(mask: u8) -> u8 {\n    // A quarter turn\n    (mask << 1 | mask >> 3) & 15\n}\n```\n';
  /** @type {Record<string, string>} */
  const files = { ...CONFIGS };
  for (let post = 0; post < posts; post++) {
    const date = new Date(Date.UTC(2020, 0, 1 + (post % 2000))).toISOString().slice(0, 10);
    const tags = `tags = ["a${post % 10}", "b${(post * 7) % 10}"]`;
    const matter = `title = "${words(5)}"\ndate = ${date}\ndescription = "${words(15)}"\n${plain ? "" : tags}`;
    files[`content/log/p${post}.md`] = `+++\n${matter}\n+++\n${Array.from({ length: 5 }, section).join("\n")}\n${plain || post % 10 ? "" : code}`;
  }
  const root = join(scratch, `log-${posts}-${plain}`);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

/** @param {string} folder */
const pages = (folder) => readdirSync(folder, { recursive: true }).filter((name) => `${name}`.endsWith(".html")).length;

/** Milliseconds from each save to a reply that holds it. @param {string} root */
async function edits(root) {
  const server = spawn(OURS, ["serve", "--port", "0", "--root", root]);
  const [origin] = /http:\S+/.exec(`${await once(server.stderr, "data")}`) ?? [];
  const times = [];
  for (let edit = 0; edit <= 20; edit++) {
    await pause(200);
    const [name, text, began] = [`log/p${edit * 97}`, `edit-${edit}`, performance.now()];
    appendFileSync(join(root, `content/${name}.md`), `\n${text}\n`);
    while (!(await (await fetch(`${origin}${name}.html`)).text()).includes(text)) {
      if (performance.now() - began > 10_000) throw new Error("the edit never showed");
      await pause(1);
    }
    times.push(performance.now() - began);
  }
  server.kill();
  // The first waits for the server to start.
  return times.slice(1);
}

/** Builds as short as these need many runs to show their least cost. */
const RUNS = 20;

/** @type {(root: string, program?: string) => import("./measure.js").Cost} */
const build = (root, program = OURS) => cost(`${program} build --root ${root}`, { runs: RUNS, before: `rm -rf ${root}/output` });

/** The rows for one kind of post. @param {boolean} plain */
function againstPeers(plain) {
  table(`2,000 ${plain ? "plain posts" : "posts with tags and code"}, of 750 words`, "Ours", "Peer", "Ratio", "Goal");
  const [root, hugo, before] = [devlog(2000, plain), peer("hugo"), process.env.PUZZLEFOLIO_BEFORE];
  const ours = build(root);
  if (hugo) {
    const theirs = cost(`${hugo} --quiet --source ${root}`, { runs: RUNS, before: `rm -rf ${root}/public` });
    row("Pages made, against Hugo", `${pages(join(root, "output/site"))}`, `${pages(join(root, "public"))}`, "", "");
    row("CPU against Hugo, ms", ours.cpu, theirs.cpu, ...against(theirs.cpu / ours.cpu, "at least", plain ? 5 : 9));
    row("Memory against Hugo, MB", ours.mb, theirs.mb, ...against(ours.mb / theirs.mb, "at most", 0.5));
    cost(`${OURS} theme --root ${root}`, { runs: 1 });
    const themed = build(root);
    row("CPU with the author's templates against Hugo, ms", themed.cpu, theirs.cpu, ...against(theirs.cpu / themed.cpu, "at least", 5));
    rmSync(join(root, "theme"), { recursive: true });
  }
  if (before) {
    const theirs = build(root, before);
    row("CPU against the earlier release, ms", ours.cpu, theirs.cpu, ...against(ours.cpu / theirs.cpu, "at most", 0.75));
  }
  return { root, ours };
}

function sampleTwice() {
  table("The sample, from its lock", "Again, with nothing changed", "Into an empty folder", "Ratio", "Goal");
  const root = join(scratch, "sample");
  for (const name of ["content", "puzzlefolio.toml", "puzzlefolio.lock"]) cpSync(join(import.meta.dirname, "..", name), join(root, name), { recursive: true });
  const cold = cost(`${OURS} build --root ${root}`, { before: `rm -rf ${root}/output` });
  const again = cost(`${OURS} build --root ${root}`);
  row("CPU, ms", again.cpu, cold.cpu, ...against(again.cpu / cold.cpu, "at most", 0.33));
}

export async function site() {
  sampleTwice();
  againstPeers(true);
  const { root, ours } = againstPeers(false);
  const long = build(devlog(20_000));
  row("CPU for 20,000, against our 2,000", long.cpu, ours.cpu, ...against(long.cpu / ours.cpu, "at most", 12));
  const times = await edits(root);
  const slowest = quantile(times, 1);
  row("From a save to its page under `serve`: median, ms", quantile(times, 0.5), "", "", "");
  row("The slowest of 20 saves, ms", slowest, "", "", `within 100${slowest <= 100 ? "" : ": **missed**"}`);
}
