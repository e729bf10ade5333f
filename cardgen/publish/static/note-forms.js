// The dialog for a note on a card or a rule, and what it shares with the one for a game.

import { all, field, find, makeClosable, say } from "./dom.js";
import { keepNote, removeNote } from "./note-store.js";
import { load, save } from "./storage.js";

/** @import { Note, Said, Subject } from "./note-store.js" */

/** What `publish` wrote of the game, which each note carries. */
export const game = JSON.parse(find("#game", HTMLScriptElement).text);

/**
 * @typedef {object} Fields
 * @property {(subject: Subject, said: Said) => void} fill
 * @property {() => Said} read
 * @property {(subject: Subject, said: Said) => string} lack Says what is missing, if anything is.
 */

/**
 * Returns what opens a dialog, for a new note or an old one. What is typed outlives a closed page.
 * @param {HTMLDialogElement} dialog
 * @param {Fields} fields
 * @returns {(subject: Subject | Note) => void}
 */
export function noteDialog(dialog, fields) {
  const form = find("form", HTMLFormElement, dialog);
  const refusal = find("[role=alert]", HTMLElement, form);
  const remove = find("[data-remove]", HTMLElement, form);
  /** @param {string} words */
  const refuse = (words) => Object.assign(refusal, { textContent: words, hidden: !words });
  const read = () => ({ ...fields.read(), author: field(form, "author").value.trim() });
  makeClosable(dialog);
  untickOnSecondTap(form);

  return (subject) => {
    const old = "id" in subject ? subject : null;
    const draft = `draft ${old?.id ?? [subject.kind, subject.card, subject.name]}`;
    const said = load(draft) ?? old ?? { author: load("author") };
    form.reset();
    refuse("");
    find("h2", HTMLElement, form).textContent = subject.name;
    fields.fill(subject, said);
    field(form, "author").value = said.author ?? "";
    remove.hidden = !old;

    /**
     * @param {boolean} isKept
     * @param {string} words
     */
    const finish = (isKept, words) => {
      if (!isKept)
        return refuse(
          "This phone would not keep that. Free some space, or leave private browsing.",
        );
      save(draft, undefined);
      for (const open of document.querySelectorAll("dialog")) open.close();
      say(words);
    };
    form.oninput = () => save(draft, read());
    remove.onclick = () => old && finish(removeNote(old), "Removed.");
    form.onsubmit = (event) => {
      event.preventDefault();
      const now = read();
      if (!refuse(fields.lack(subject, now)).hidden) return;
      save("author", now.author);
      finish(keepNote({ ...game, ...subject, ...now }), "Kept on this phone. Send it from Notes.");
    };
    dialog.showModal();
  };
}

/**
 * Every choice in a note is optional, so each can be taken back.
 * @param {HTMLFormElement} form
 */
function untickOnSecondTap(form) {
  for (const button of all("[type=radio]", form)) {
    const radio = /** @type {HTMLInputElement} */ (button);
    radio.labels?.[0].addEventListener("click", (event) => {
      if (!radio.checked || event.target === radio) return;
      event.preventDefault();
      radio.checked = false;
      form.dispatchEvent(new Event("input"));
    });
  }
}

/** Returns what opens the dialog for a card, a rule or anything else, and makes its buttons work. */
export function startNotes() {
  const dialog = find("#note", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const names = /** @type {const} */ (["which", "column", "text", "thumb"]);
  const open = noteDialog(dialog, {
    fill(subject, said) {
      const parts = (subject.cells ?? []).map(
        ([key, heading]) => new Option(`Its ${heading}`, key),
      );
      find("select", HTMLSelectElement, form).replaceChildren(
        new Option("The whole card", ""),
        ...parts,
      );
      for (const each of all("[data-for]", form)) each.hidden = each.dataset.for !== subject.kind;
      for (const name of names) field(form, name).value = said[name] ?? "";
    },
    read: () => Object.fromEntries(names.map((name) => [name, field(form, name).value.trim()])),
    lack(subject, said) {
      if (subject.kind === "secret" && !said.which) return "Say which card it is.";
      return said.text || said.thumb ? "" : "Write the note first, or tap a thumb.";
    },
  });
  for (const button of all("[data-note]")) {
    button.hidden = false;
    button.onclick = () => open(JSON.parse(button.dataset.note ?? ""));
  }
  return open;
}
