// Of all the kits and patches, a page shows those for the playtester's printer and edition.

import { all, field, find, say } from "./dom.js";
import { load, save } from "./storage.js";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH"];

export function startDownloads() {
  const form = find("#printer", HTMLFormElement);
  const country = new Intl.Locale(navigator.language).region ?? "";
  const usual = { paper: LETTER_COUNTRIES.includes(country) ? "Letter" : "A4", ink: "full" };
  const { paper, ink } = load("printer") ?? usual;
  field(form, "paper").value = paper;
  field(form, "ink").value = ink;

  function show() {
    const chosen = { paper: field(form, "paper").value, ink: field(form, "ink").value };
    for (const link of all("[data-paper]")) {
      link.hidden =
        link.dataset.paper !== chosen.paper || (link.dataset.ink ?? chosen.ink) !== chosen.ink;
    }
    return chosen;
  }

  for (const link of all(".download")) {
    link.onclick = (event) => {
      if (navigator.onLine) return;
      event.preventDefault();
      say("A PDF needs a connection.");
    };
  }
  form.hidden = false;
  form.onchange = () => save("printer", show());
  show();
  const label = document.getElementById("edition");
  if (label) chooseEdition(label);
}

/** @param {HTMLElement} label */
function chooseEdition(label) {
  const editions = find("select", HTMLSelectElement, label);
  const show = () =>
    all("[data-edition]").forEach(
      (each) => (each.hidden = each.dataset.edition !== editions.value),
    );
  label.hidden = false;
  editions.onchange = show;
  // A browser may put back the choice that was made before it left the page.
  addEventListener("pageshow", show);
  show();
}
