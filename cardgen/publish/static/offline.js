const workers = navigator.serviceWorker;
const LONGEST_WAIT_MS = 3000;

/** @returns {Promise<unknown>} */
const nextWorker = () =>
  new Promise((done) => workers?.addEventListener("controllerchange", done, { once: true }));

// An update may arrive while the referee is still starting, so this listens from the first.
const wasKept = Boolean(workers?.controller);
const kept = wasKept ? Promise.resolve() : nextWorker();
const updated = kept.then(nextWorker);

/** A page is not told of a worker that took over before its scripts ran. */
async function isOutdated() {
  const hash = document.querySelector("meta[name=kept]")?.getAttribute("content");
  const response = hash ? await fetch(location.href).catch(() => null) : null;
  const now = (await response?.text())?.match(/<meta name="kept" content="(\w+)">$/)?.[1];
  return Boolean(now) && now !== hash;
}

/**
 * Chromium may leave a new worker waiting, although it asked not to, until a page is next loaded.
 * @param {ServiceWorkerRegistration} registration
 * @param {() => void} onStalled
 */
function watchForStalling(registration, onStalled) {
  /** @param {ServiceWorker | null} worker */
  const watch = (worker) => {
    const isWaiting = () => worker?.state === "installed";
    const check = () =>
      isWaiting() && setTimeout(() => isWaiting() && onStalled(), LONGEST_WAIT_MS);
    worker?.addEventListener("statechange", check);
    check();
  };
  registration.addEventListener("updatefound", () => watch(registration.installing));
  watch(registration.installing);
  // If one reload has not helped, more would only keep the page from being read.
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (load?.type !== "reload") watch(registration.waiting);
}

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
  if (await isOutdated()) onUpdate();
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
  if (!wasKept) return;
  watchForStalling(registration, onUpdate);
  update();
}
