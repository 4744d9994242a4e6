// The site in a browser: under a sub-path, without JavaScript, embeds, codes in addresses, and the
// preview server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { HtmlValidate } from "html-validate";
import { Board } from "./board.js";
import { BINARY, puzzlefolio, solve } from "./command.js";
import { DESKTOP, GAMES, PHONE, buildSite, host, play, profile, scratch } from "./harness.js";
import { PAGES, showcase } from "./showcase.js";

const site = showcase();
const root = `${await host({ "/some/path/": site })}/some/path/`;

test("every kind of page is valid HTML", async () => {
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  for (const address of PAGES) {
    const { results } = await validator.validateString(readFileSync(join(site.folder, address), "utf8"));
    assert.deepEqual(results.flatMap(({ messages }) => messages.map((it) => `${it.line}: ${it.message}`)), [], address);
  }
});

for (const [name, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`under a sub-path on a ${name}, no request fails or leaves the site, and no player shifts its page`, async (t) => {
    const page = await (await profile(t, options)).newPage();
    const strays = [];
    page.on("response", (reply) => (reply.ok() && reply.url().startsWith(root)) || strays.push(reply.url()));
    page.on("request", (request) => request.url().startsWith(root) || strays.push(request.url()));
    // The shell arrives after the first paint, as it does on a slow line.
    await page.route("**/shell-*.js", (route) => setTimeout(() => route.continue(), 150));
    const wide = puzzlefolio(["generate", "pipes", "--size", "9x4", "--seed", "1", "--format", "code"]).trim();
    for (const address of [...PAGES, `pipes/play.html#${wide}`]) {
      await page.goto(root + address);
      if (!(await page.locator(".hero").count())) continue;
      await page.locator(".hero [data-state]").waitFor();
      const shifts = await page.evaluate(async () => {
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 50)));
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 60)));
      });
      assert.deepEqual(shifts, [], address);
    }
    assert.deepEqual(strays, []);
  });
}

test("without JavaScript a page has its board, its rules and strips, and it prints its paper form", async (t) => {
  const page = await (await profile(t, { ...DESKTOP, javaScriptEnabled: false })).newPage();
  const visible = (selector) => page.locator(`${selector}:visible`).count();
  await page.goto(site.file("twinline/top/1.html"));
  assert.deepEqual([await visible(".frame svg"), await visible(".rules"), await visible("button"), await visible(".paper")], [1, 1, 0, 0]);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await visible(".frame svg"), await visible(".paper")], [0, 1]);
  await page.emulateMedia({ media: "screen" });
  await page.goto(site.file("guides/guide.html"));
  assert.equal(await visible(".strip"), GAMES.length);
});

test("a guide loads each game only when it is needed, and its boards play and replay apart", async (t) => {
  const page = await (await profile(t)).newPage();
  const loaded = [];
  page.on("request", (request) => loaded.push(...GAMES.filter((game) => request.url().includes(`assets/${game}-`))));
  await page.goto(`${root}guides/guide.html`);
  for (const [index, game] of GAMES.entries()) {
    const [board, replay] = ["play", "replay"].map((mode) => new Board(page, page.locator(`.board[data-game=${game}][data-mode=${mode}]`)));
    await board.root.scrollIntoViewIfNeeded();
    await board.reaches("playing");
    assert.deepEqual(loaded, GAMES.slice(0, index + 1));
    await (await import(`./games/${game}.js`)).mouse(board, await board.record());
    await board.reaches("won");
    await replay.root.scrollIntoViewIfNeeded();
    await replay.reaches("playing");
    const start = await replay.picture();
    // Forward may now lie where the last button did, and a quick second press there is ignored.
    await page.waitForTimeout(500);
    await replay.button("Forward").click();
    assert.match(await replay.message(), /^Move 1 of/, game);
    await replay.keys("ArrowLeft");
    assert.equal(await replay.picture(), start);
    await replay.button("End").click();
    await replay.reaches("won");
  }
  assert.equal(await page.locator("dialog").count(), 0);
});

test("an embed starts some moves in with its pin planted, and Reset goes back to that", async (t) => {
  const { code, answer } = JSON.parse(puzzlefolio(["generate", "pinwheel", "--seed", "1", "--format", "json"]));
  const name = ([row, col]) => `${"ABCDEFG"[col]}${row + 1}`;
  const last = answer.moves.pop();
  const moves = answer.moves.map(({ pin, turn }) => name(pin) + turn).join(" ");
  const text = `\`\`\`puzzle\ncode = "${code}"\nmoves = "${moves}"\npin = "${name(last.pin)}"\nmark = "A1"\n\`\`\``;
  const page = await (await profile(t)).newPage();
  await page.goto(buildSite("games = []", { "content/a.md": text }).file("a.html"));
  const board = new Board(page, page.locator(".board"));
  await board.reaches("playing");
  const start = await board.picture();
  assert.ok(await board.button("Undo").isDisabled());
  await board.button(last.turn === "cw" ? /^Spin clockwise/ : /^Spin anticlockwise/).click();
  await board.reaches("won");
  await board.button("Reset").click();
  assert.equal((await board.picture()).length, start.length);
});

test("a code in an address draws a board, or says that it is damaged, and does nothing else", async (t) => {
  const [good, foreign] = ["pipes", "twinline"].map((game) => puzzlefolio(["generate", game, "--seed", "3", "--format", "code"]).trim());
  const board = await play(t, `${root}pipes/play.html#${good}`);
  assert.equal(await board.code(), good);
  for (const code of [good.slice(0, -1), foreign, "<img src=x onerror=alert(1)>", "%00%ff", "A".repeat(100_000), "__proto__"]) {
    await board.page.evaluate((hash) => (location.hash = hash), code);
    await board.root.getByText("damaged").waitFor();
    assert.deepEqual([await board.state(), await board.root.locator(".stage").isVisible(), await board.page.locator("img").count()], [null, false, 0]);
    await board.page.evaluate((hash) => (location.hash = hash), good);
    await board.reaches("playing");
    assert.equal(await board.message(), "");
  }
});

test("a generated page plays by itself", async (t) => {
  for (const game of GAMES) {
    const folder = scratch();
    puzzlefolio(["generate", game, "--difficulty", "easy", "--seed", "1", "--format", "html", "--out", folder]);
    const board = await play(t, `${pathToFileURL(folder)}/${game}-1.html`);
    await (await import(`./games/${game}.js`)).mouse(board, solve(await board.code()));
    await board.reaches("won");
    const addresses = await board.page.locator("[href], [src]").evaluateAll((all) => all.map((it) => it.getAttribute("href") ?? it.src));
    assert.deepEqual(addresses.filter((it) => !it.startsWith("data:")), []);
  }
});

test("the preview reloads on a save, and shows errors over the last good page", async (t) => {
  const project = buildSite("games = []", { "content/a.md": "First" }).root;
  const server = spawn(BINARY, ["serve", "--port", "0", "--root", project]);
  t.after(() => server.kill());
  const [url] = /http:\S+/.exec(await once(server.stderr, "data"));
  const page = await (await profile(t)).newPage();
  await page.goto(`${url}a.html`);
  for (const [text, shown, alerts] of [["Second", "Second", 0], ["[x](gone.md)", "a.md:1", 1], ["Third", "Third", 0]]) {
    writeFileSync(join(project, "content/a.md"), text);
    await page.getByText(shown).waitFor();
    assert.equal(await page.getByRole("alert").count(), alerts);
    assert.match(await page.locator("article").textContent(), /Second|Third/);
  }
});
