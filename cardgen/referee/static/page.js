// The host holds all state and draws every page. This swaps its pages in, and keeps them live.

import { addressOf, ask, currentPath } from "./connection.js";
import { forgetTyped, keepTicks, restoreTyped } from "./typed.js";

const RETRY_MS = 1000;
const POLL_MS = 700;
const listeners = [];
let isBusy = false;

export const main = () => document.querySelector("main");
export const onShown = (listener) => listeners.push(listener);
export const say = (words) => (document.getElementById("spoken").textContent = words);
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

// False if another job is under way.
export async function working(job) {
  if (isBusy) return false;
  isBusy = true;
  document.body.classList.add("busy");
  try {
    await job();
    return true;
  } finally {
    isBusy = false;
    document.body.classList.remove("busy");
  }
}

export function refuse(words) {
  document.getElementById("refusal")?.remove();
  const alert = Object.assign(document.createElement("p"), { id: "refusal", className: "alert is-red", textContent: words });
  alert.setAttribute("role", "alert");
  main().querySelector("h1").after(alert);
  alert.scrollIntoView({ block: "nearest" });
}

function focusOn(fresh, isOwnDoing, focused) {
  const search = !document.body.classList.contains("filming") && fresh.querySelector("[data-focus]");
  const heading = fresh.querySelector("#refusal") ?? fresh.querySelector("h2[data-say]") ?? fresh.querySelector("h1");
  const kept = !isOwnDoing && focused.id && document.getElementById(focused.id);
  heading.tabIndex = -1;
  (kept || search || heading).focus({ preventScroll: true });
}

export function show(html, isOwnDoing) {
  const page = parsed(html);
  const fresh = page.querySelector("main");
  if (!fresh) return refuse(html);
  const focused = document.activeElement;
  const hadFocus = main().contains(focused);
  main().replaceWith(fresh);
  restoreTyped();
  document.title = page.title;
  if (isOwnDoing) scrollTo(0, 0);
  if (isOwnDoing || hadFocus) focusOn(fresh, isOwnDoing, focused);
  say([...fresh.querySelectorAll("[data-say]")].map((part) => part.innerText.replace(/\p{Co}|\.$/gu, "")).join(". "));
  for (const listener of listeners) listener();
}

// A tap is sent until it arrives, and says how long it waited. Its version keeps it from counting twice.
async function deliver(path, fields) {
  const tapped = Date.now();
  for (;;) {
    const reply = await ask(path, fields);
    if (reply || !fields) return reply;
    await pause(RETRY_MS);
    fields.set("waited", Date.now() - tapped);
  }
}

export async function send(form, fields) {
  await afterTicks();
  const [isPost, action] = [form.method === "post", form.getAttribute("action")];
  const reply = await (isPost ? deliver(action, fields) : deliver(`${action}?${fields}`));
  if (!reply) return false;
  const [html, isDone] = [await reply.data.text(), reply.status === 200];
  if (isDone) history.replaceState(null, "", addressOf(reply.path));
  if (isDone && isPost) forgetTyped(form);
  const wasTyped = form.querySelector("input[name]:not([type=hidden]), textarea, [data-text]");
  const refusal = reply.status === 422 && wasTyped && parsed(html).getElementById("refusal");
  if (refusal) refuse(refusal.textContent);
  else show(html, true);
  return isDone;
}

// Each tick is kept at once. The form's nonce makes a later one take its place.
let ticksSent = Promise.resolve();
export const afterTicks = () => ticksSent;
export function sendTicks(form) {
  const fields = new URLSearchParams(new FormData(form));
  keepTicks(fields);
  ticksSent = ticksSent.then(() => deliver(form.getAttribute("action"), fields));
}

export async function open(path, isNewPlace = false) {
  const reply = await ask(path);
  if (!reply) return;
  history[isNewPlace ? "pushState" : "replaceState"](null, "", addressOf(reply.path));
  show(await reply.data.text(), true);
}

export async function refresh() {
  const shown = main();
  const reply = await ask(shown.dataset.live);
  const html = reply?.status === 200 && (await reply.data.text());
  if (!html || isBusy || shown !== main()) return;
  history.replaceState(null, "", addressOf(shown.dataset.live));
  show(html, false);
}

// Polling holds no connection open, and picks up by itself after a locked screen or a restart.
export async function stayLive() {
  addEventListener("popstate", () => open(currentPath()));
  for (;;) {
    await pause(POLL_MS);
    const { live, version } = main().dataset;
    if (!live || isBusy || document.hidden) continue;
    const reply = await ask(`${live}/version`);
    const latest = reply?.status === 200 && (await reply.data.text());
    if (latest && latest !== version && version === main().dataset.version) await refresh();
  }
}
