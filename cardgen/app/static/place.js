// @ts-check
/**
 * What the app's pages share. A control with `data-post` sends its `data-body` there, with its
 * own value or its form's. The page is then drawn again, or goes to its `data-then`.
 */
import { $, h, update } from "./dom.js";
import { ask, followSaves, tell } from "./server.js";
import { askForDeck } from "./sharing.js";

/** @type {((fresh: HTMLElement) => void)[]} */
export const beforeRedraw = [];
/** @type {(() => void)[]} */
export const afterRedraw = [];

let latest = 0;

export async function redraw() {
  const mine = (latest += 1);
  const page = document.createElement("template");
  const headers = { "x-mark": $("main").dataset.mark ?? "" };
  const reply = await fetch(location.pathname + location.search, { headers, cache: "no-store" });
  page.innerHTML = await reply.text();
  if (mine !== latest) return;
  const [main, fresh] = [$("main"), $("main", page.content)];
  for (const prepare of beforeRedraw) prepare(fresh);
  Object.assign(main.dataset, fresh.dataset);
  update(main, [...fresh.childNodes]);
  for (const finish of afterRedraw) finish();
}

/**
 * @param {string} address
 * @param {string} [notice]
 */
export function goTo(address, notice = "") {
  sessionStorage.notice = notice;
  location.assign(address);
}

/** @type {Promise<void> | null} The requests that are on their way, one after another. */
let sending = null;

/**
 * @param {HTMLElement} control
 * @param {Record<string, unknown>} [values]
 */
function post(control, values = {}) {
  const { post: path, body = "{}", then, confirm: question } = control.dataset;
  const isRepeat = control.ariaBusy && !control.matches("input, select, [data-saves-itself]");
  if (isRepeat || (question && !confirm(question))) return;
  control.ariaBusy = "true";
  const send = async () => {
    try {
      const { notice } = await askForDeck(path, { ...JSON.parse(body), ...values });
      if (then) return goTo(then, notice);
      await redraw();
      tell(notice);
    } catch (error) {
      // The control goes back to what is true.
      await redraw().catch(() => {});
      tell(error);
    }
    control.ariaBusy = null;
  };
  const mine = (sending = (sending ?? Promise.resolve()).then(send));
  mine.then(() => (sending = sending === mine ? null : sending));
}

/**
 * A click on a link can be what ends the typing in a field, whose save must then come first.
 * @param {Event} event
 * @param {() => void} leave
 */
function leaveWhenSaved(event, leave) {
  if (!sending) return;
  event.preventDefault();
  sending.then(leave);
}

export function offerQuit() {
  $("#quit").onclick = async () => {
    await sending;
    await ask($("#quit").dataset.path).then(() => {
      const words = "cardgen has quit, and your work is saved. You can close this tab.";
      // The page's parts stay, unseen, since replies that are on their way still draw into them.
      document.body.append(h("p", { class: "farewell" }, words));
      document.body.classList.add("has-quit");
    }, tell);
  };
}

export function obeyControls() {
  tell(sessionStorage.notice);
  sessionStorage.removeItem("notice");
  addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("button[data-post], header a");
    if (control instanceof HTMLButtonElement) post(control);
    if (control instanceof HTMLAnchorElement) leaveWhenSaved(event, () => control.click());
  });
  addEventListener("change", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    const value = field.type === "checkbox" ? field.checked : field.value;
    if (field.dataset.post) post(field, { [field.name]: value });
    else if (field.form?.matches("[data-saves-itself]")) field.form.requestSubmit();
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.getAttribute("action")) return leaveWhenSaved(event, () => form.submit());
    if (!form.dataset.post) return;
    event.preventDefault();
    post(form, Object.fromEntries(new FormData(form)));
  });
  addEventListener("beforeunload", (event) => {
    const field = $("[data-saves-itself] :is(input, textarea):focus");
    if (field && field.value !== field.defaultValue) event.preventDefault();
  });
  offerQuit();
  document.body.classList.add("started");
}

/** @param {(hasStopped: boolean) => void} [polled] */
export function followProject(polled = () => {}) {
  const shown = () => $("main").dataset.version;
  followSaves(shown, redraw, polled, 100, () => location.reload());
}
