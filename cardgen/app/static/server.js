import { $, h } from "./dom.js";

const TOKEN = $("meta[name=token]").content;
const SHOWN_MS = 7000;
let hiding;

export class Refusal extends Error {
  constructor({ message, hint, place }, isConflict = false) {
    super(message);
    Object.assign(this, { hint, place, isConflict });
  }
}

/** Sends an object, or a file with its query. */
export async function ask(path, body = {}, query = null) {
  let reply;
  try {
    const address = query ? `${path}?${new URLSearchParams(query)}` : path;
    reply = await fetch(address, { method: "POST", headers: { "x-token": TOKEN }, body: query ? body : JSON.stringify(body) });
  } catch {
    const cause = query ? `${query.name} could not be sent` : "the preview has stopped";
    throw new Refusal({ message: cause, hint: query ? "it may be too large, or the preview has stopped" : "run cardgen preview again" });
  }
  const answer = await reply.json().catch(() => ({ refusal: { message: "cardgen could not do that", hint: "its terminal says why" } }));
  if (answer.refusal) throw new Refusal(answer.refusal, reply.status === 409);
  return answer;
}

const capitalised = (words) => (/^\S*[./]\S/.test(words) ? words : words[0].toUpperCase() + words.slice(1));

export function tell(what) {
  if (!what) return;
  const notice = $("#notice");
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

/** Calls `changed` whenever the project's files differ from the version that `shown` gives. */
export async function followSaves(shown, changed, stopped, everyMs) {
  try {
    const version = await (await fetch("/version")).text();
    if (version !== shown()) await changed(version);
    stopped(false);
  } catch {
    stopped(true);
  }
  setTimeout(followSaves, everyMs, shown, changed, stopped, everyMs);
}
