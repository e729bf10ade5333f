// The laptop holds all state and draws every page. This swaps its pages in, and keeps them live.

const listeners = [];
let isBusy = false;

export const main = () => document.querySelector("main");
export const onShown = (listener) => listeners.push(listener);
export const say = (words) => (document.getElementById("spoken").textContent = words);

export async function ask(url, options) {
  const offline = document.getElementById("offline");
  try {
    const response = await fetch(url, options);
    offline.hidden = true;
    return response;
  } catch {
    offline.hidden = false;
    return null;
  }
}

export async function working(job) {
  if (isBusy) return;
  isBusy = true;
  document.body.classList.add("busy");
  try {
    await job();
  } finally {
    isBusy = false;
    document.body.classList.remove("busy");
  }
}

export function refuse(words) {
  document.getElementById("refusal")?.remove();
  const alert = Object.assign(document.createElement("p"), { id: "refusal", className: "alert is-red", role: "alert", textContent: words });
  main().querySelector("h1").after(alert);
  alert.scrollIntoView({ block: "nearest" });
}

export function show(html, isOwnDoing) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.querySelector("main");
  if (!fresh) return refuse(html);
  const focused = document.activeElement;
  const hadFocus = main().contains(focused);
  for (const field of isOwnDoing ? [] : main().querySelectorAll("[data-keep]")) {
    const twin = page.getElementById(field.id);
    if (twin && field.value) Object.assign(twin, { value: field.value }).closest("details").open = true;
  }
  main().replaceWith(fresh);
  document.title = page.title;
  if (isOwnDoing) scrollTo(0, 0);
  const heading = fresh.querySelector("#refusal") ?? fresh.querySelector("h2[data-say]") ?? fresh.querySelector("h1");
  const kept = !isOwnDoing && focused.id && document.getElementById(focused.id);
  heading.tabIndex = -1;
  if (isOwnDoing || hadFocus) (kept || heading).focus({ preventScroll: true });
  say([...fresh.querySelectorAll("[data-say]")].map((part) => part.innerText.replace(/\p{Co}/gu, "")).join(". "));
  for (const listener of listeners) listener();
}

export async function send(form, fields) {
  const isPost = form.method === "post";
  const url = isPost ? form.getAttribute("action") : `${form.getAttribute("action")}?${fields}`;
  const response = await ask(url, isPost ? { method: "POST", body: fields } : {});
  if (!response) return false;
  if (response.redirected || !isPost) history.replaceState(null, "", response.url);
  const html = await response.text();
  const wasTyped = form.querySelector("input[name]:not([type=hidden]), textarea");
  const refusal = response.status === 422 && wasTyped && new DOMParser().parseFromString(html, "text/html").getElementById("refusal");
  if (refusal) refuse(refusal.textContent);
  else show(html, true);
  return response.ok;
}

export async function refresh() {
  const shown = main();
  const response = await ask(shown.dataset.live);
  const html = response?.ok && (await response.text());
  if (!html || isBusy || shown !== main()) return;
  history.replaceState(null, "", shown.dataset.live);
  show(html, false);
}

// Polling holds no connection open, and picks up by itself after a locked screen or a restart.
export async function stayLive() {
  const { live, version } = main().dataset;
  if (live && !isBusy && !document.hidden) {
    const response = await ask(`${live}/version`);
    if (response?.ok && (await response.text()) !== version && version === main().dataset.version) await refresh();
  }
  setTimeout(stayLive, 700);
}
