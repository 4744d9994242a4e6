// Stand-ins for real hosts on loopback, each with its own ways with addresses.

import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { Board } from "../board.js";
import { DESKTOP, profile } from "../harness.js";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/** Each turns a path into the one that it redirects to, or into the files to try. */
export const MANNERS = {
  plain: (path) => [path.replace(/\/$/, "/index.html")],
  // As `npx serve`.
  slashless: (path) => (/\.html$/.test(path) ? path.replace(/(\/index)?\.html$/, "") || "/" : [path, `${path}.html`, `${path}/index.html`]),
  cloudflare: (path) => (/\.html$/.test(path) ? path.replace(/(index)?\.html$/, "") : [path, `${path}.html`, `${path}index.html`]),
};

/** Serves a site until the test ends. Set `down` on what it gives to cut the line. */
export async function serve(test, site, { manner = MANNERS.plain, headers = {} } = {}) {
  const host = { origin: "", down: false };
  const isFile = (path) => existsSync(join(site.folder, path)) && statSync(join(site.folder, path)).isFile();
  const nearest404 = (path) => (isFile(`${path}/404.html`) ? `${path}/404.html` : nearest404(posix.dirname(path)));
  const server = createServer((request, response) => {
    if (host.down) return request.destroy();
    const path = new URL(request.url, host.origin).pathname;
    const meant = manner(path);
    if (typeof meant === "string") return response.writeHead(308, { location: meant }).end();
    const found = meant.find(isFile);
    const file = found ?? nearest404(manner === MANNERS.cloudflare ? path : "/");
    response.writeHead(found ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain", "cache-control": "max-age=600", ...headers });
    response.end(readFileSync(join(site.folder, file)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  test.after(() => server.close().closeAllConnections());
  host.origin = `http://127.0.0.1:${server.address().port}`;
  return host;
}

/** A page in a fresh profile, which skips every lesson that opens. */
export async function reader(test, options = DESKTOP) {
  const page = await (await profile(test, options)).newPage();
  await page.addInitScript(() => {
    new MutationObserver(() => document.querySelector("dialog[open]")?.close()).observe(document, { subtree: true, attributeFilter: ["open"] });
  });
  return page;
}

/** A page's own board, once it can be played. */
export async function ready(page, selector = ".hero .board") {
  const board = new Board(page, page.locator(selector));
  await board.root.and(page.locator("[data-state]")).waitFor();
  await board.settled();
  await page.waitForFunction(() => !document.querySelector("dialog[open]"));
  return board;
}

/** The code that a built page holds. */
export const codeOf = (site, page) => /data-puzzle="(.*?)"/.exec(readFileSync(join(site.folder, page), "utf8"))[1];
