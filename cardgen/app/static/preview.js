import { $, $$, setStyle, update } from "./dom.js";
import { offerDownloads } from "./download.js";
import { ask, followSaves, tell } from "./server.js";
import { offerStarts } from "./start.js";

const [search, deck, zoom, troubled, status, enlarged] = ["search", "deck", "zoom", "troubled", "status", "enlarged"].map((id) => $(`#${id}`));
const main = $("main");
const folded = (text) => text.normalize("NFKD").replace(/[\p{M}'’‘ʼ"“”]/gu, "").replace(/\p{Pd}/gu, "-").toLowerCase();
const WIDEST_MM = 250;
let inLarge = null;

function filter() {
  const words = folded(search.value).split(/\s+/);
  for (const card of $$("section article", main)) {
    const text = folded(card.dataset.words);
    card.hidden = !words.every((word) => text.includes(word)) || (troubled.checked && !$(".problem", card));
  }
  for (const section of $$("section", main)) {
    const isEmpty = !$("article:not([hidden]), :scope > .problem", section);
    section.hidden = (deck.value && section.dataset.deck !== deck.value) || isEmpty;
  }
  $("#nothing").hidden = $("section:not([hidden])", main) || !$("section", main);
}

function measure(within) {
  for (const face of $$(".face", within)) {
    const [width, height, across, down] = face.dataset.size.split(" ");
    const fit = Math.min(1, WIDEST_MM / Math.max(width, height));
    setStyle(face, { "--width": width, "--height": height, "--across": across, "--down": down, "--fit": fit });
  }
}

function dress() {
  const chosen = deck.value;
  const names = $$("section", main).map((section) => section.dataset.deck);
  deck.replaceChildren(new Option("All decks", ""), ...names.map((name) => new Option(name, name, false, name === chosen)));
  filter();
  if (enlarged.open) enlarge(inLarge);
}

function count(hasStopped) {
  const problems = $("#problems").children.length;
  const words = hasStopped ? "The preview has stopped" : problems ? `${problems} problem${problems > 1 ? "s" : ""}` : "No problems";
  if (status.textContent !== words) status.textContent = words;
}

async function redraw() {
  const page = document.createElement("template");
  page.innerHTML = await (await fetch("/cards")).text();
  const fresh = $("main", page.content);
  measure(fresh);
  main.dataset.version = fresh.dataset.version;
  update(main, [...fresh.childNodes]);
  dress();
}

function editorAddress(section, card) {
  const { workbook = "", name = "" } = section?.dataset ?? {};
  return `/edit?${new URLSearchParams({ workbook, deck: name, card: card?.dataset.index ?? 0 })}`;
}

function enlarge(card) {
  if (!card.isConnected) return enlarged.close();
  inLarge = card;
  const faces = $$(".face", card).map((face) => face.cloneNode(true));
  const [width, height] = faces[0].dataset.size.split(" ");
  const mm = Math.min((innerWidth * 0.86) / faces.length / (+width + 6), (innerHeight * 0.76) / (+height + 6));
  for (const face of faces) {
    setStyle(face, { "--mm": `${mm}px`, "--fit": 1 });
    face.disabled = true;
    $("img", face).src += "?pixels=1800";
  }
  $("h2", enlarged).textContent = $("h3", card).textContent;
  $("a", enlarged).href = editorAddress(card.closest("section"), card);
  $("a", enlarged).hidden = !card.closest("section");
  update($(".faces", enlarged), faces);
  if (!enlarged.open) enlarged.showModal();
}

const sectionInView = () => $$("section:not([hidden])", main).find((section) => section.getBoundingClientRect().bottom > innerHeight / 3);

const send = (path, body) => ask(path, body).catch((error) => redraw().then(() => tell(error)));

function correct(control, change) {
  const { workbook, name } = control.closest("[data-workbook]").dataset;
  send("/settings", { workbook, deck: name, ...change });
}

main.addEventListener("click", ({ target }) => {
  const listed = target.closest(".listed");
  if (target.closest(".face")) enlarge(target.closest("article"));
  else if (target.closest("[data-dismiss]")) $(".recent").hidden = true;
  else if (target.dataset.fix) send("/fix", JSON.parse(target.dataset.fix));
  else if (target.closest("[data-undo]")) send("/undo");
  else if (target.dataset.print) correct(target, { print: target.dataset.print === "yes" });
  else if (listed) $$("section .problem", main).find((each) => each.dataset.problem === listed.dataset.problem)?.scrollIntoView({ block: "center" });
});
main.addEventListener("change", ({ target }) => {
  const { role, column } = target.dataset;
  if ("markup" in target.dataset) return correct(target, { markup: target.checked });
  if ("cells" in target.dataset) return correct(target, { cells: target.value });
  correct(target, role ? { role, column: target.value } : { role: target.checked ? "show" : "skip", column });
});
enlarged.addEventListener("click", ({ target }) => target === enlarged && enlarged.close());
$("#show-problems").onclick = () => document.body.classList.toggle("without-problems");
$("#edit").onclick = () => location.assign(editorAddress(sectionInView()));
zoom.addEventListener("input", () => setStyle(document.documentElement, { "--mm": `${zoom.value}px` }));
for (const control of [search, deck, troubled]) control.addEventListener("input", filter);
measure(main);
dress();
document.body.classList.add("measured");
offerDownloads(() => sectionInView()?.dataset.workbook);
offerStarts();
followSaves(() => main.dataset.version, redraw, count, 150);
