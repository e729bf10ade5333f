import { $, $$, setStyle, update } from "./dom.js";
import { offerDownloads } from "./download.js";
import { addToProject, onFiles, sheetsAmong } from "./files.js";
import { afterRedraw, beforeRedraw, followProject, goTo, obeyControls } from "./place.js";
import { ask, tell } from "./server.js";

const [search, deck, zoom, troubled, status, enlarged] = ["search", "deck", "zoom", "troubled", "status", "enlarged"].map((id) => $(`#${id}`));
const main = $("main");
const folded = (text) => text.normalize("NFKD").replace(/[\p{M}'’‘ʼ"“”]/gu, "").replace(/\p{Pd}/gu, "-").toLowerCase();
const PICTURE_ENDING = /\.(png|jpe?g|svg|webp|gif|tiff?|bmp|avif)$/i;
const WIDEST_MM = 250;
// A pick names a row, so it holds only while that row has the same card.
const pickKey = (box) => `${box.closest("section").dataset.key} ${box.dataset.pick} ${box.ariaLabel}`;
const picks = new Set();
let inLarge = null;

function filter() {
  const words = folded(search.value).split(/\s+/).filter(Boolean);
  for (const card of $$("section article", main)) {
    const text = words.length ? folded(card.dataset.words) : "";
    const isHidden = !words.every((word) => text.includes(word)) || (troubled.checked && !$(".problem", card));
    if (card.hidden !== isHidden) card.hidden = isHidden;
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
  showPicks();
  if (enlarged.open) enlarge(inLarge);
}

function count(hasStopped) {
  const problems = $("#problems").children.length;
  const words = hasStopped ? "" : problems ? `${problems} problem${problems > 1 ? "s" : ""}` : "No problems";
  if (status.textContent !== words) status.textContent = words;
}

function showPicks() {
  const boxes = $$("[data-pick]", main);
  for (const box of boxes) {
    box.checked = picks.size > 0 && picks.has(pickKey(box));
    box.closest("article").classList.toggle("picked", box.checked);
  }
  const count = boxes.filter((box) => box.checked).length;
  $("#picked").hidden = !count;
  $("#print-picked").textContent = `Print ${count} picked`;
}

async function takeFiles(given, { target }) {
  const wanted = given.length === 1 && target.closest?.("[data-art]")?.dataset.art;
  // It takes the name that the sheet has for it, and keeps its own ending.
  const path = wanted && wanted.replaceAll("\\", "/").replace(PICTURE_ENDING, "") + given[0].file.name.replace(/.*(?=\.)/, "");
  const notice = await addToProject(path ? [{ ...given[0], path }] : given, $("#start") ? sheetsAmong(given) : undefined);
  if ($("#start")) goTo("/", notice);
  else tell(notice);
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

const pickedBoxes = () => $$("[data-pick]:checked", main);
const workbookOf = (element) => element?.closest("section").dataset.workbook;
const pickedCards = () => pickedBoxes().map((box) => box.dataset.pick);
const download = offerDownloads(() => workbookOf(pickedBoxes()[0] ?? sectionInView()), pickedCards);

function twinOf(listed) {
  return $$("section .problem", main).find((each) => each.dataset.problem === listed.dataset.problem);
}

main.addEventListener("click", ({ target }) => {
  const listed = target.closest(".listed");
  if (target.closest(".face")) enlarge(target.closest("article"));
  else if (target.closest("[data-dismiss]")) $(".recent").hidden = true;
  else if ("edit" in target.dataset) {
    const near = (listed && twinOf(listed)) ?? target;
    target.href = editorAddress(near.closest("section"), near.closest("article"));
  } else if (listed && !target.closest("a, button")) twinOf(listed)?.scrollIntoView({ block: "center" });
});
main.addEventListener("change", ({ target }) => {
  if (!target.dataset.pick) return;
  // One build is of one game.
  if (pickedBoxes().some((box) => workbookOf(box) !== workbookOf(target))) picks.clear();
  picks[target.checked ? "add" : "delete"](pickKey(target));
  showPicks();
});
$("#print-picked").onclick = () => download({ kind: "picked" });
$("#unpick").onclick = () => {
  picks.clear();
  showPicks();
};
addEventListener("paste", ({ target, clipboardData }) => {
  const link = clipboardData.getData("text");
  if ($("#start") && !target.matches("input") && /^\s*https?:/.test(link)) ask("/start", { link }).then(({ notice }) => goTo("/", notice), tell);
});
enlarged.addEventListener("click", ({ target }) => target === enlarged && enlarged.close());
$("#show-problems").onclick = () => document.body.classList.toggle("without-problems");
// A :has() rule would have the browser restyle every card whenever one changes.
const showCuts = () => document.body.classList.toggle("with-cuts", $("#cuts").checked);
$("#cuts").oninput = showCuts;
showCuts();
$("#edit").onclick = () => location.assign(editorAddress(sectionInView()));
zoom.addEventListener("input", () => setStyle(document.documentElement, { "--mm": `${zoom.value}px` }));
for (const control of [search, deck, troubled]) control.addEventListener("input", filter);
troubled.checked ||= new URLSearchParams(location.search).has("troubled");
measure(main);
dress();
document.body.classList.add("measured");
beforeRedraw.push(measure);
afterRedraw.push(dress);
obeyControls();
onFiles(takeFiles);
followProject(count);
