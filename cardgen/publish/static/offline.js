/**
 * Has the browser keep the whole site, from whichever page is open.
 * @param {() => void} onUpdate Is called once a newer edition is kept, in place of this page's.
 * @param {(state: "waiting" | "ready" | "failed") => void} onState
 */
export async function keepForOffline(onUpdate, onState = () => {}) {
  const workers = navigator.serviceWorker;
  if (!workers) return onState("failed");
  let isKept = Boolean(workers.controller);
  onState(isKept ? "ready" : "waiting");
  workers.addEventListener("controllerchange", () => {
    if (isKept) onUpdate();
    isKept = true;
    onState("ready");
  });
  const script = new URL("../service-worker.js", import.meta.url);
  const registration = await workers.register(script).catch(() => null);
  if (!registration) return onState(isKept ? "ready" : "failed");
  // After a forced reload, the site is kept although this page has no controller.
  if (registration.active) onState("ready");
  const first = registration.installing;
  first?.addEventListener("statechange", () => {
    if (first.state === "redundant" && !registration.active) onState("failed");
  });
  // A page on the home screen is seldom reloaded, so it also asks whenever it comes to the front.
  const update = () => registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || update());
  if (isKept) update();
}
