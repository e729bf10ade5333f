// Starts whatever this page of the site has.

import { all, find } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { startGallery } from "./gallery.js";
import { startNotes } from "./note-forms.js";
import { unsentNotes } from "./note-store.js";
import { startNotesPage } from "./notes-page.js";
import { keepForOffline } from "./offline.js";
import { refereePlace } from "./storage.js";

const OFFLINE = {
  waiting: "Getting ready to work offline…",
  ready: "✓ Ready to work offline, all but the PDFs",
  failed: "Not ready to work offline. Load this page again with a good connection.",
};

/** @param {keyof typeof OFFLINE} state */
function showOffline(state) {
  Object.assign(find("#offline", HTMLElement), { textContent: OFFLINE[state], className: state });
}

// The page that is open offers the old edition's patches, which are no longer there.
function takeUpdate() {
  const reload = () => location.reload();
  if (!document.querySelector("dialog[open]")) reload();
  else Object.assign(find("#update", HTMLElement), { hidden: false, onclick: reload });
}

function leadBackToTheGame() {
  const place = refereePlace();
  for (const link of document.querySelectorAll("a")) {
    if (!("referee" in link.dataset)) continue;
    link.hash = place;
    if (link.dataset.referee === "game") link.hidden = !place.startsWith("#/games/");
  }
}

function countUnsent() {
  const count = unsentNotes().filter((note) => !note.is_removed).length;
  Object.assign(find("#unsent", HTMLElement), {
    textContent: count,
    hidden: !count,
    ariaLabel: `${count} not sent`,
  });
}

/** @param {string} id */
const has = (id) => all(`#${id}`).length > 0;

if (has("printer")) startDownloads();
if (has("note")) {
  const openNote = startNotes();
  if (has("card")) startGallery(openNote);
  if (has("kept")) startNotesPage(openNote);
}
for (const event of ["notes", "storage", "pageshow"]) addEventListener(event, countUnsent);
addEventListener("pageshow", leadBackToTheGame);
leadBackToTheGame();
countUnsent();
document.body.classList.add("started");
keepForOffline(takeUpdate, showOffline);
