// A playtester's notes. Each is stored just as a playtest file has it.

import { keysWith, load, save } from "./storage.js";

/**
 * @typedef {object} Subject What a note is about.
 * @property {"card" | "secret" | "section" | "game" | "other"} kind
 * @property {string} name
 * @property {string} [card] As deck/identity; or for a secret card, just its deck.
 * @property {string} [label]
 * @property {[string, string, string][]} [cells] Each column's key, its heading and its cell.
 * @property {string} [document]
 * @property {string} [mark]
 */

/** @typedef {{name: string, deck: string, has_won: boolean}} Seat */

/**
 * @typedef {object} Said What the playtester typed and ticked.
 * @property {string} [author]
 * @property {string} [text]
 * @property {string} [thumb]
 * @property {string} [column]
 * @property {string} [which]
 * @property {string} [edition]
 * @property {Seat[]} [seats]
 * @property {number | null} [minutes]
 * @property {Record<string, string>} [answers]
 */

/**
 * @typedef {Subject & Said & {id: string, at: number, changed: number, is_removed?: boolean}} Note
 */

/** Returns them all, the latest first. Removed ones stay, to overrule files that were sent. */
export function storedNotes() {
  const notes = /** @type {Note[]} */ (keysWith("note ").map(load));
  return notes.filter((note) => note?.id).sort((one, other) => other.at - one.at);
}

/** @returns {number} */
export const lastSent = () => load("sent") ?? 0;

export const unsentNotes = () => storedNotes().filter((note) => note.changed > lastSent());

export function markAsSent() {
  save("sent", Date.now() / 1000);
  dispatchEvent(new Event("notes"));
}

/**
 * Returns whether it could be kept.
 * @param {Subject & Said & Partial<Note>} note One with an id takes the place of the old.
 */
export function keepNote(note) {
  const now = Date.now() / 1000;
  const bytes = [...crypto.getRandomValues(new Uint8Array(6))];
  const id = note.id ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  // The clock may have been put back, and a change must still come after what it changes.
  const changed = Math.max(now, (note.changed ?? 0) + 0.001, lastSent() + 0.001);
  navigator.storage?.persist?.();
  const isKept = save(`note ${id}`, { at: now, ...note, id, changed });
  dispatchEvent(new Event("notes"));
  return isKept;
}

/** @param {Note} note */
export const removeNote = ({ id, at, changed, kind }) =>
  keepNote({ id, at, changed, kind, name: "", is_removed: true });

/**
 * Returns a playtest file's text.
 * @param {object} playtest The referee's games and notes, or none.
 */
export const withNotes = (playtest) =>
  JSON.stringify({ ...playtest, sent: Date.now() / 1000, notes: storedNotes() });
