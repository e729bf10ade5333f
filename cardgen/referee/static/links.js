// Links stay within this page, so that the camera stays on. Files go out, and come in.

import { ask } from "./connection.js";
import { afterTicks, open, refuse, send, working } from "./page.js";

const MOST_FILE_BYTES = 3e6;

async function download(link) {
  await afterTicks();
  const reply = await ask(link.getAttribute("href"));
  const name = reply?.headers["content-disposition"]?.match(/filename="(.*)"/)[1];
  if (!name) return refuse("That file could not be made.");
  const files = [new File([reply.data], name, { type: reply.headers["content-type"].split(";")[0] })];
  if ("share" in link.dataset && navigator.canShare?.({ files })) {
    const failure = await navigator.share({ files }).catch((error) => error);
    if (!failure || failure.name === "AbortError") return;
  }
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(files[0]), download: name }).click();
}

async function sendFile(input) {
  const [file] = input.files;
  if (!file) return;
  if (file.size > MOST_FILE_BYTES) return refuse("That file is too large to be a game.");
  await send(input.form, new URLSearchParams({ [input.dataset.text]: await file.text() }));
  input.value = "";
}

export function startLinks() {
  document.addEventListener("click", (event) => {
    // A host may rewrite a link to the site's other pages so that it starts with a slash too.
    const link = event.target.closest("a[href^='/']:not([data-leaves])");
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    working(() => (link.hasAttribute("download") ? download(link) : open(link.getAttribute("href"), true)));
  });
  document.addEventListener("change", ({ target }) => target.dataset.text && working(() => sendFile(target)));
}
