// Every game is won in WebKit, the engine of Safari, through WebKitGTK's WebDriver on a virtual screen.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { MOST_HINTS } from "./board.js";
import { GAMES, buildSite, collection, host } from "./harness.js";

const [SHIFT, ESCAPE] = ["\uE008", "\uE00C"];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries something until it gives a true value, for a minute at most. */
async function eventually(attempt) {
  for (let tries = 0; tries < 600; tries++) {
    if (await attempt().catch(() => false)) return;
    await sleep(100);
  }
  assert.fail(`never true: ${attempt}`);
}

const origin = await host({ "/": buildSite(GAMES.map((game) => collection(game, "easy", 1)).join("")) });
const port = await freePort();
// In a group of its own, so that the screen and the browser end with it.
const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
after(() => process.kill(-driver.pid));

async function command(path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

await eventually(() => command("status"));
const session = `session/${(await command("session", { capabilities: {} })).sessionId}`;
const has = (selector) => command(`${session}/execute/sync`, { script: "return !!document.querySelector(arguments[0])", args: [selector] });

const [down, up] = ["keyDown", "keyUp"].map((type) => (value) => ({ type, value }));
const type = (...actions) => command(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });

async function click(selector) {
  const [element] = Object.values(await command(`${session}/element`, { using: "css selector", value: selector }));
  await command(`${session}/element/${element}/click`, {});
}

for (const game of GAMES) {
  test(`${game} is won in WebKit`, async () => {
    await command(`${session}/url`, { url: `${origin}/${game}/easy/1.html` });
    await eventually(() => has("dialog[open]"));
    await type(down(ESCAPE), up(ESCAPE));
    await eventually(async () => !(await has("dialog")));
    await click(".hero [data-action=hint]");
    await eventually(() => has(".hero [data-action=show]:not([aria-disabled])"));
    await click(".hero [data-action=show]");
    for (let hints = 0; !(await has(".hero [data-state=won]")); hints++) {
      assert.ok(hints < MOST_HINTS, "the hints lead to no win");
      await type(down("h"), up("h"), down(SHIFT), down("H"), up("H"), up(SHIFT));
    }
  });
}
