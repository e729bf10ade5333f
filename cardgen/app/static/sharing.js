// @ts-check
import { $ } from "./dom.js";
import { ask } from "./server.js";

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

/**
 * Sends a change to one deck, and asks first if it would reach others.
 * @param {string | undefined} path
 * @param {Record<string, any>} request
 * @returns {Promise<{ notice?: string }>}
 */
export async function askForDeck(path, request) {
  try {
    return await ask(path, request);
  } catch (error) {
    const { question } = /** @type {any} */ (error);
    if (!question) throw error;
    const { workbook, deck } = request;
    const answer = await askWhichDecks(deck, question.decks);
    if (!answer) return {};
    if (answer === "one") await ask("/editor/own_copy", { workbook, deck, files: question.files });
    return ask(path, { ...request, is_for_all_decks: answer === "all" });
  }
}
