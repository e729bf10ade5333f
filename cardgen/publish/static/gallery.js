// Searching the cards, and enlarging one.

import { all, field, find, made, makeClosable } from "./dom.js";

/** @import { Subject } from "./note-store.js" */

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

/** @param {HTMLElement} button */
function cardOf(button) {
  /** @type {Subject} */
  const subject = JSON.parse(button.dataset.card ?? "");
  const cells = (subject.cells ?? []).map(([, heading, text]) => `${heading} ${text}`);
  const words = folded(
    [subject.name, subject.label, ...cells, button.dataset.reminders].join(" \n "),
  );
  return { subject, words, button, item: /** @type {HTMLElement} */ (button.parentElement) };
}

/** @typedef {ReturnType<typeof cardOf>} Card */

/**
 * Words in a row, as in "cost 4", count before the same words apart.
 * @param {Card[]} cards
 * @param {string} typed
 */
function matching(cards, typed) {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  const together = cards.filter((card) => card.words.includes(words.join(" ")));
  return together.length
    ? together
    : cards.filter((card) => words.every((word) => card.words.includes(word)));
}

/** @param {Card[]} cards */
function startSearch(cards) {
  const form = find("#search", HTMLFormElement);
  const found = find("#found", HTMLElement);
  form.hidden = false;
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    const [typed, deck] = [field(form, "words").value.trim(), field(form, "deck").value];
    const inDeck = cards.filter(({ item }) => !deck || item.closest(`[data-deck="${deck}"]`));
    const shown = new Set(matching(inDeck, typed));
    for (const card of cards) card.item.hidden = !shown.has(card);
    for (const section of all("[data-deck]")) {
      const isEmpty = section.matches(":has(li)") && !section.querySelector("li:not([hidden])");
      section.hidden = isEmpty || (Boolean(deck) && section.dataset.deck !== deck);
    }
    found.hidden = !typed;
    found.textContent =
      shown.size === 1
        ? "1 card has those words."
        : `${shown.size || "No"} cards have those words.`;
  };
}

/** @param {(subject: Subject) => void} openNote */
export function startGallery(openNote) {
  const cards = all("[data-card]").map(cardOf);
  const dialog = find("#card", HTMLDialogElement);
  const turn = find("#turn", HTMLButtonElement);

  /**
   * @param {Card} card
   * @param {boolean} isBack
   */
  function enlarge(card, isBack = false) {
    const back = card.item.querySelector("template")?.content;
    const face = document.importNode(find("img", HTMLImageElement, isBack ? back : card.button));
    face.alt = `The ${isBack ? "back" : "front"} of ${card.subject.name}`;
    face.style.setProperty("--ratio", `calc(${face.style.aspectRatio})`);
    find("#card-title", HTMLElement).textContent = card.subject.name;
    find("#enlarged", HTMLElement).replaceChildren(face);
    const cells = (card.subject.cells ?? []).flatMap(([, heading, text]) => [
      made("dt", {}, heading),
      made("dd", { dir: "auto" }, text),
    ]);
    find("#cells", HTMLElement).replaceChildren(...cells);
    turn.disabled = !back;
    turn.onclick = () => enlarge(card, !isBack);
    find("#note-on-card", HTMLElement).onclick = () => openNote(card.subject);
    const shown = cards.filter(({ item }) => !item.closest("[hidden]"));
    for (const step of all("[data-step]", dialog)) {
      step.onclick = () =>
        enlarge(shown.at((shown.indexOf(card) + Number(step.dataset.step)) % shown.length) ?? card);
    }
    if (!dialog.open) dialog.showModal();
  }

  for (const card of cards) card.button.onclick = () => enlarge(card);
  makeClosable(dialog);
  startSearch(cards);
}
