// With `offline`, starts the service worker and tells it what this reader has come to play. It is
// published as it stands, apart from the shell, since pages with no board load it too.

(() => {
  const workers = navigator.serviceWorker;
  if (!workers || location.protocol === "file:") return;
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);

  async function report() {
    const boards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("body[data-game], .board")]);
    const games = boards.map(({ dataset }) => dataset.game);
    (await workers.ready).active?.postMessage({ page: location.href, games, now: Date.now() });
  }

  addEventListener("load", () => {
    workers.addEventListener("controllerchange", report);
    // A browser may refuse, as in a private window. The site then works as it does without.
    workers.register(new URL("../sw.js", src)).then(report, () => {});
  });
})();
