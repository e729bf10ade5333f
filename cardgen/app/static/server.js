import { $, h } from "./dom.js";

const TOKEN = $("meta[name=token]").content;
const SHOWN_MS = 7000;
let hiding;

export class Refusal extends Error {
  constructor({ message, hint, place, question }, isConflict = false) {
    super(message);
    Object.assign(this, { hint, place, question, isConflict });
  }
}

export const stopped = () => new Refusal({ message: "cardgen has stopped", hint: "start it again; your work is saved" });

/**
 * Sends an object, or a file with its query.
 * @param {any} path
 * @param {object} body
 * @param {Record<string, string> | null} query
 */
export async function ask(path, body = {}, query = null, token = TOKEN) {
  let reply;
  try {
    const address = query ? `${path}?${new URLSearchParams(query)}` : path;
    reply = await fetch(address, { method: "POST", headers: { "x-token": token }, body: query ? body : JSON.stringify(body) });
  } catch {
    throw query ? new Refusal({ message: `${query.name} could not be sent`, hint: "it may be too large, or cardgen has stopped" }) : stopped();
  }
  const answer = await reply.json().catch(() => ({ refusal: { message: "cardgen could not do that", hint: "its own window says why" } }));
  if (answer.refusal) throw new Refusal(answer.refusal, reply.status === 409);
  return answer;
}

const capitalised = (words) => (/^\S*[./]\S/.test(words) ? words : words[0].toUpperCase() + words.slice(1));

export function tell(what) {
  if (!what) return;
  const notice = $("#notice");
  if (!notice) return;
  const isError = what instanceof Error;
  notice.className = isError ? "error" : "";
  notice.replaceChildren(isError ? h("b", {}, capitalised(what.message)) : what, [what.place, what.hint].filter(Boolean).map((each) => ` · ${each}`).join(""));
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.hidden = false;
  clearTimeout(hiding);
  hiding = setTimeout(() => (notice.hidden = true), SHOWN_MS * (isError ? 2 : 1));
}

export function forgetError() {
  $("#notice").hidden ||= $("#notice").className === "error";
}

export function problemLine({ severity, message, place, hint }, ...more) {
  const about = [place, hint].filter(Boolean).join(" · ");
  return h("p", { class: `alert is-${severity === "error" ? "red" : "orange"}` }, h("b", {}, capitalised(message)), " ", h("span", { class: "muted" }, about), more);
}

/**
 * Calls `changed` whenever the project's files differ from the version that `shown` gives.
 * Calls `restarted` if cardgen has started again, or has opened another project.
 */
export async function followSaves(shown, changed, polled, everyMs, restarted) {
  const bar = $("#stopped");
  if (!bar) return;
  const asked = performance.now();
  try {
    const reply = await fetch(`/version?${new URLSearchParams({ shown: shown() ?? "" })}`);
    if (reply.headers.get("x-run") !== $("meta[name=run]").content) return restarted();
    const version = await reply.text();
    if (version !== shown()) await changed(version);
    bar.hidden = true;
  } catch {
    Object.assign(bar, { hidden: false, textContent: "cardgen has stopped, and your work is saved. Start it again to go on." });
  }
  if (bar.isConnected) polled(!bar.hidden);
  // The server has usually kept this request waiting already.
  const pause = Math.max(0, asked + everyMs - performance.now());
  setTimeout(followSaves, pause, shown, changed, polled, everyMs, restarted);
}
