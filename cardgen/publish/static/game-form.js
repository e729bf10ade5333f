// The dialog for a game that was played.

import { all, field, find } from "./dom.js";
import { game, noteDialog } from "./note-forms.js";

/** @import { Seat } from "./note-store.js" */

const MOST_SEATS = 20;
const QUESTIONS = ["fun", "length", "clarity"];

/** Returns what opens it. */
export function gameDialog() {
  const dialog = find("#played", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const seats = find("#seats", HTMLElement);
  const more = find("#add-seat", HTMLElement);

  /** @param {Partial<Seat>} seat */
  function addSeat({ name = "", deck = "", has_won = false } = {}) {
    const row = document.importNode(find("#seat", HTMLTemplateElement).content, true);
    const [player, side, won] = row.querySelectorAll("input");
    const number = seats.children.length + 1;
    Object.assign(player, { value: name, ariaLabel: `Player ${number}` });
    Object.assign(side, { value: deck, ariaLabel: `Deck of player ${number}` });
    Object.assign(won, { checked: has_won, ariaLabel: `Player ${number} won` });
    seats.append(row);
    more.hidden = number >= MOST_SEATS;
    return player;
  }

  /** @returns {Seat[]} */
  function readSeats() {
    const rows = all(".seat", seats).map((row) => {
      const [player, side, won] = row.querySelectorAll("input");
      return { name: player.value.trim(), deck: side.value.trim(), has_won: won.checked };
    });
    return rows.filter((seat) => seat.name || seat.deck || seat.has_won);
  }

  more.onclick = () => addSeat().focus();
  return noteDialog(dialog, {
    fill(_, said) {
      seats.replaceChildren();
      for (const seat of said.seats ?? []) addSeat(seat);
      while (seats.children.length < 2) addSeat();
      field(form, "minutes").value = String(said.minutes ?? "");
      field(form, "text").value = said.text ?? "";
      for (const name of QUESTIONS) field(form, name).value = said.answers?.[name] ?? "";
      const editions = find("select", HTMLSelectElement, form);
      const edition = said.edition ?? game.edition;
      // The designer may have withdrawn the edition that this game was played with.
      if (![...editions.options].some((each) => each.value === edition))
        editions.add(new Option(edition));
      editions.value = edition;
    },
    read() {
      const answers = QUESTIONS.map((name) => [name, field(form, name).value]);
      return {
        seats: readSeats(),
        minutes: Number(field(form, "minutes").value) || null,
        edition: field(form, "edition").value,
        answers: Object.fromEntries(answers.filter(([, answer]) => answer)),
        text: field(form, "text").value.trim(),
      };
    },
    lack(_, said) {
      const isSaid =
        said.seats?.length || said.minutes || said.text || Object.keys(said.answers ?? {}).length;
      return isSaid ? "" : "Fill in something first.";
    },
  });
}
