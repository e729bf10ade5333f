// The list of this phone's notes, and sending them.

import { find, made, say } from "./dom.js";
import { gameDialog } from "./game-form.js";
import { game } from "./note-forms.js";
import { markAsSent, storedNotes, unsentNotes, withNotes } from "./note-store.js";

/** @import { Note, Subject } from "./note-store.js" */
/** @typedef {{games: unknown[], remarks: unknown[]}} Playtest */

const NO_GAMES = { "cardgen playtest": game.format, games: [], remarks: [] };

/**
 * Returns the referee's games and notes, so that one file has everything.
 * @returns {Promise<Playtest>}
 */
async function refereesPlaytest() {
  const folder = new URL("../referee/static/", import.meta.url);
  const store = await import(new URL("store.js", folder).href);
  if (!(await store.load("revision"))) return NO_GAMES;
  const worker = new Worker(new URL("python-worker.js", folder), { type: "module" });
  try {
    /** @type {MessageEvent} */
    const reply = await new Promise((onmessage, onerror) => {
      Object.assign(worker, { onmessage, onerror }).postMessage({ message: { path: "/playtest" } });
    });
    return JSON.parse(await new Blob([reply.data.result.data]).text());
  } finally {
    worker.terminate();
  }
}

/** @param {Playtest} playtest */
async function send(playtest) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const name = `playtest-${local.slice(0, 16).replace("T", "-").replace(":", "")}.txt`;
  const files = [new File([withNotes(playtest)], name, { type: "text/plain" })];
  if (navigator.canShare?.({ files })) {
    const failure = await navigator.share({ files }).catch((error) => error);
    if (!failure) return markAsSent();
    if (failure.name === "AbortError") return;
  }
  made("a", { href: URL.createObjectURL(files[0]), download: name }).click();
  markAsSent();
  say(`Saved ${name} in your downloads. Give it to the designer.`);
}

/**
 * @param {number} count
 * @param {string} thing
 */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {Note} note */
function editionOf(note) {
  const editions = [...find("[name=edition]", HTMLSelectElement).options];
  return editions.find((each) => each.value === note.edition)?.text ?? note.edition;
}

/** @param {Note} note */
function aboutOf(note) {
  if (note.kind === "game")
    return `A game, ${new Date(note.at * 1000).toLocaleDateString()}, edition ${editionOf(note)}`;
  const column = note.cells?.find(([key]) => key === note.column)?.[1];
  return [note.name, note.which, column].filter(Boolean).join(": ");
}

/** @param {Note} note */
function wordsOf(note) {
  const seats = note.seats?.map(({ name, deck, has_won }) =>
    [name, deck && `(${deck})`, has_won && "won"].filter(Boolean).join(" "),
  );
  const thumb = { up: "You like it.", down: "You don’t like it." }[note.thumb ?? ""];
  const game = [...(seats ?? []), note.minutes && counted(note.minutes, "minute")]
    .filter(Boolean)
    .join("; ");
  return [game && `${game}.`, thumb, note.text].filter(Boolean).join(" ");
}

/** @param {(subject: Subject | Note) => void} openNote */
export function startNotesPage(openNote) {
  const openGame = gameDialog();
  const button = find("#send", HTMLButtonElement);
  /** @type {Playtest | null} */
  let playtest = "hasReferee" in find("#kept", HTMLElement).dataset ? null : NO_GAMES;
  let trouble = "";

  /** @param {Note} note */
  function item(note) {
    const about = aboutOf(note);
    const onclick = () => (note.kind === "game" ? openGame : openNote)(note);
    const change = made(
      "button",
      { className: "aside", ariaLabel: `Change the note on ${about}`, onclick },
      "Change",
    );
    return made(
      "li",
      {},
      made("p", { dir: "auto" }, made("b", {}, about), `\n${wordsOf(note)}`),
      change,
    );
  }

  function show() {
    const notes = storedNotes().filter((note) => !note.is_removed);
    const unsent = unsentNotes().length;
    const count = notes.length + (playtest?.remarks.length ?? 0);
    const games = playtest?.games.length ?? 0;
    const things = [
      count && counted(count, "note"),
      games && `${counted(games, "game")} from the referee`,
    ];
    const has = things.filter(Boolean).join(" and ");
    const state = unsent
      ? " The designer does not have the latest yet."
      : notes.length
        ? " You have made a file of these."
        : "";
    const words = playtest
      ? `${has ? `You have ${has}.` : "There are no notes yet."}${state}`
      : "Looking for the referee’s games…";
    find("#summary", HTMLElement).textContent = words + trouble;
    find("#notes", HTMLElement).replaceChildren(...notes.map(item));
    button.hidden = find("#how", HTMLElement).hidden = !(has || unsent);
    button.disabled = !playtest;
  }

  find("#log-game", HTMLElement).onclick = () =>
    openGame({ kind: "game", name: "A game that you played" });
  button.onclick = () => playtest && send(playtest);
  for (const event of ["notes", "storage"]) addEventListener(event, show);
  show();
  if (playtest) return;
  // A phone shares a file only straight after a tap, so the games are fetched beforehand.
  refereesPlaytest()
    .catch(() => {
      trouble = " The referee’s games could not be read here, so send those from the referee.";
      return NO_GAMES;
    })
    .then((found) => {
      playtest = found;
      show();
    });
}
