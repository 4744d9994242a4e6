// A browser compiles each function of a module when it is first called. Playing a little on the
// lesson's board, unseen, spares the player's own first moves that wait.

import { connect } from "./engine.js";
import { lessonCode } from "./site.js";

/** @param {HTMLElement} root A board that has been opened. */
export async function rehearse(root) {
  const { game = "", module } = root.dataset;
  // A campaign's module has no lesson.
  if (module) return;
  const send = await connect(game);
  const [left, top, width, height] = send("open", "play", lessonCode(root), "", "")?.area ?? [];
  const [x, y] = [left + (width >> 1), top + (height >> 1)];
  const byHints = [["press", "hint"], ["press", "show"], ["press", "undo"]];
  const byKeys = [["key", "ArrowRight"], ["key", " "]];
  const byPointer = [["down", x, y], ["move", left, y], ["up"], ["down", x, y], ["up"]];
  for (const message of [...byHints, ...byKeys, ...byPointer]) send(...message);
  send("caption");
}
