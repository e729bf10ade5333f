// @ts-check
import { $ } from "../dom.js";

/**
 * Asks whether an edit is for the other decks too.
 * @param {string} deck
 * @param {string[]} others
 * @returns {Promise<string>} "all", "one", or nothing.
 */
export function askWhichDecks(deck, others) {
  const dialog = $("#which-decks");
  $("p", dialog).textContent = `${deck} shares this with ${others.join(", ")}.`;
  $("[value=one]", dialog).textContent = `Change only ${deck}`;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}
