const workers = navigator.serviceWorker;

/** @returns {Promise<unknown>} */
const nextWorker = () =>
  new Promise((done) => workers?.addEventListener("controllerchange", done, { once: true }));

// An update may arrive while the referee is still starting, so this listens from the first.
const wasKept = Boolean(workers?.controller);
const kept = wasKept ? Promise.resolve() : nextWorker();
const updated = kept.then(nextWorker);

/**
 * Has the browser keep the whole site, from whichever page is open.
 * @param {() => void} onUpdate Is called once a newer edition is kept, in place of this page's.
 * @param {(state: "waiting" | "ready" | "failed") => void} onState
 */
export async function keepForOffline(onUpdate, onState = () => {}) {
  if (!workers) return onState("failed");
  onState("waiting");
  kept.then(() => onState("ready"));
  updated.then(onUpdate);
  const script = new URL("../service-worker.js", import.meta.url);
  const registration = await workers.register(script).catch(() => null);
  if (!registration) return onState(wasKept ? "ready" : "failed");
  // After a forced reload, the site is kept although this page has no controller.
  if (registration.active) onState("ready");
  const first = registration.installing;
  first?.addEventListener("statechange", () => {
    if (first.state === "redundant" && !registration.active) onState("failed");
  });
  // A page on the home screen is seldom reloaded, so it also asks whenever it comes to the front.
  const update = () => registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || update());
  if (wasKept) update();
}
