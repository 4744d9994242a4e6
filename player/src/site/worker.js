// The service worker of a site with `offline`. Pages always come from the network while there is
// one, so a new build is seen at once. The build puts `SITE`, its plan of the site, before this.

/* global SITE */
// @ts-nocheck: the types of a worker and of a page cannot be in one program.

const ROOT = self.registration.scope;
const FAMILY = `puzzlefolio:${ROOT}:`;
const CACHE = FAMILY + SITE.version;
const DAY = 86_400_000;
/** Today's dailies are kept, and those of so many days after it. */
const DAYS_KEPT = 7;

/** Hosts differ over `.html`, `index` and a folder's slash, so all of those are one key. */
const keyOf = (url) => ROOT + new URL(url, ROOT).pathname.slice(new URL(ROOT).pathname.length).replace(/(^|\/)index(\.html)?$|\/$|\.html$/, "");
const addressOf = (url) => keyOf(url).slice(ROOT.length);
/** An asset's name changes with its content, so a copy of it is never out of date. */
const isAsset = (url) => addressOf(url).startsWith("assets/");
const isPage = (response) => response.headers.get("content-type")?.startsWith("text/html");
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

let hasRetired = false;

/** Stores a copy, with the address that it came from. A browser refuses a redirected one as a page. */
async function store(url, response) {
  const headers = { "content-type": response.headers.get("content-type") ?? "", "x-address": `${url}` };
  const copy = new Response(await response.blob(), { headers });
  // Asked only now, since opening a cache that has been dropped would make it again.
  if (hasRetired) return;
  await (await caches.open(CACHE)).put(keyOf(url), copy);
}

/** Makes sure of a copy of an address, and of every asset that a page there names. */
async function keep(address) {
  const url = new URL(address, ROOT);
  let response = await caches.match(keyOf(url), { cacheName: CACHE });
  if (!response) {
    response = (isAsset(url) && (await caches.match(keyOf(url)))) || (await fetch(url, { cache: "no-cache" }));
    if (!response.ok) return;
    await store(url, response.clone());
  }
  if (!isPage(response)) return;
  const named = (await response.text()).matchAll(/(?:href|src)="(?:\.\.\/)*(assets\/[^"]+)"/g);
  await keepAll([...named].map(([, asset]) => asset));
}

/** One at a time, so as to leave the line free for the reader. */
async function keepAll(addresses) {
  for (const address of new Set(addresses)) await keep(address);
}

/** The pages and codes of the coming week's dailies, by the reader's own calendar. */
function week(now) {
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const addresses = [];
  for (const { name, start, days } of SITE.dailies) {
    addresses.push(`${name}/index.html`, `${name}/archive.html`);
    for (let ahead = 0; ahead <= DAYS_KEPT; ahead++) {
      const place = (today - Date.parse(start)) / DAY + ahead;
      if (place < 0 || !days) continue;
      const date = new Date(Date.parse(start) + (place % days) * DAY).toISOString().slice(0, 10);
      addresses.push(`dailies/${date}.js`, `${name}/${date}.html`);
    }
  }
  return addresses;
}

/** Fetches the pages that are open or that earlier builds kept, and what their games need. */
async function takeOver() {
  const pages = (await self.clients.matchAll({ includeUncontrolled: true })).map(({ url }) => url).filter((url) => url.startsWith(ROOT));
  for (const name of (await ownCaches()).filter((other) => other !== CACHE)) {
    const copies = await (await caches.open(name)).matchAll();
    pages.push(...copies.filter(isPage).map((copy) => copy.headers.get("x-address")));
  }
  const undated = pages.filter((page) => !/\d{4}-\d\d-\d\d$/.test(keyOf(page)));
  // Every daily is kept whether or not it was visited, so its pages say nothing of its game.
  const visited = undated.map(addressOf).filter((page) => !SITE.dailies.some(({ name }) => page.startsWith(name))).map((page) => page.split("/")[0]);
  const games = Object.keys(SITE.games).filter((game) => visited.includes(game));
  await keepAll([...SITE.shared, ...SITE.pages, ...undated, ...games.flatMap((game) => SITE.games[game]), ...week(new Date())]);
  await self.skipWaiting();
}

async function dropCaches(kept) {
  for (const name of await ownCaches()) if (name !== kept) await caches.delete(name);
}

/** A browser keeps a worker whose script has gone, so when `offline` is turned off it must leave by itself. */
async function retireIfGone() {
  const { status } = await fetch(self.location.href, { method: "HEAD", cache: "no-cache" });
  if (![403, 404, 410].includes(status)) return;
  hasRetired = true;
  await self.registration.unregister();
  await dropCaches();
}

/** A collection's puzzle that was never visited opens from its code. */
async function byCode(url) {
  const [, game, slug, number] = /^([^/]+)\/([^/]+)\/(\d+)$/.exec(addressOf(url)) ?? [];
  const address = SITE.banks[`${game}/${slug}`];
  const bank = address && (await caches.match(keyOf(address)));
  const code = bank && /\]="(.*)"/.exec(await bank.text())[1].split(" ")[number - 1];
  return code && Response.redirect(`${ROOT}${game}/play.html#${code}`);
}

async function answer(event) {
  const { request } = event;
  const kept = () => caches.match(keyOf(request.url), { cacheName: CACHE });
  const asset = isAsset(request.url) && (await kept());
  if (asset) return asset;
  try {
    const response = await fetch(request, { cache: "no-cache" });
    const isWorthKeeping = response.status === 200 && !request.url.endsWith(".pdf");
    const stored = isWorthKeeping && store(request.url, response.clone());
    event.waitUntil(Promise.resolve(stored).then(() => request.mode === "navigate" && retireIfGone()));
    return response;
  } catch {
    return (await kept()) || (await byCode(request.url)) || Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(takeOver()));
self.addEventListener("activate", (event) => event.waitUntil(dropCaches(CACHE).then(() => self.clients.claim())));

self.addEventListener("message", (event) => {
  const { page, games, now } = event.data;
  const wanted = [page, ...games.flatMap((game) => SITE.games[game] ?? []), ...week(new Date(now))];
  // With no network there is nothing to add.
  event.waitUntil(keepAll(wanted).catch(() => {}));
});

self.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && !headers.has("range")) event.respondWith(answer(event));
});
