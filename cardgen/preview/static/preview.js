const [search, deck, zoom, troubled, status] = ["search", "deck", "zoom", "troubled", "status"].map((id) => document.getElementById(id));
const main = () => document.querySelector("main");
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const WIDEST_MM = 250;

function filter() {
  const words = folded(search.value).split(/\s+/);
  for (const card of main().querySelectorAll("article")) {
    const text = folded(card.dataset.words);
    card.hidden = !words.every((word) => text.includes(word)) || (troubled.checked && !card.querySelector(".problem"));
  }
  for (const section of main().querySelectorAll("section")) {
    const isOtherDeck = deck.value && section.dataset.deck && section.dataset.deck !== deck.value;
    section.hidden = isOtherDeck || !section.querySelector("article:not([hidden]), :scope > .problem");
  }
  document.getElementById("nothing").hidden = main().querySelector("section:not([hidden])");
}

function dress() {
  for (const face of main().querySelectorAll(".face")) {
    const [width, height, bleed] = face.dataset.size.split(" ");
    const fit = Math.min(1, WIDEST_MM / Math.max(width, height));
    for (const [name, value] of Object.entries({ width, height, bleed, fit })) face.style.setProperty(`--${name}`, value);
  }
  const chosen = deck.value;
  const names = [...main().querySelectorAll("[data-deck]")].map((section) => section.dataset.deck);
  deck.replaceChildren(new Option("All decks", ""), ...names.map((name) => new Option(name, name, false, name === chosen)));
  filter();
}

function tell() {
  const count = new Set([...main().querySelectorAll(".problem")].map((problem) => problem.dataset.problem)).size;
  const words = count ? `${count} problem${count > 1 ? "s" : ""}` : "No problems";
  if (status.textContent !== words) status.textContent = words;
}

async function stayLive() {
  try {
    if ((await (await fetch("/version")).text()) !== main().dataset.version) {
      const html = await (await fetch("/cards")).text();
      main().outerHTML = html;
      dress();
    }
    tell();
  } catch {
    status.textContent = "The preview has stopped";
  }
  setTimeout(stayLive, 150);
}

document.addEventListener("click", ({ target }) => {
  const picture = target.closest(".face")?.querySelector("img");
  if (!picture) return;
  const dialog = document.querySelector("dialog");
  dialog.querySelector("button").replaceChildren(Object.assign(new Image(), { src: `${picture.src}?large`, alt: picture.alt }));
  dialog.showModal();
});
zoom.addEventListener("input", () => document.documentElement.style.setProperty("--mm", `${zoom.value}px`));
for (const control of [search, deck, troubled]) control.addEventListener("input", filter);
dress();
stayLive();
