import { $, h, update } from "../dom.js";
import { offerDownloads } from "../download.js";
import { offerQuit } from "../place.js";
import { followSaves, problemLine, tell } from "../server.js";
import "./adding.js";
import { copy, duplicate, nudge, paste, remove, restack, toggle } from "./commands.js";
import { showDesigns } from "./designs.js";
import "./inspector.js";
import "./layers.js";
import { showSource } from "./source.js";
import { zoomBy } from "./stage.js";
import { idle, look, onChange, open, select, send, state } from "./state.js";
import "./strip.js";
import "./types.js";

const ZOOM_STEP = 1.4;
const MOST_OFFERED = 4;
const POLL_MS = 400;
const NUDGE_MM = { usual: 0.5, withShift: 2.5, withAlt: 0.1 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NO_BACK = {
  cards: "These cards have no back.",
  counter: "These counters have one side. For two, give their sheet a column headed Back.",
};

const undo = () => send("undo", {}, { isFromOutside: true });
const redo = () => send("redo", {}, { isFromOutside: true });
const zoomIn = () => zoomBy(ZOOM_STEP);
const zoomOut = () => zoomBy(1 / ZOOM_STEP);
const zoomToFit = () => zoomBy(0);
function selectAll() {
  const keys = (state.view.root?.children ?? []).map((node) => node.key);
  select([...new Set(keys.filter(Boolean))]);
}


const WITH_CONTROL = {
  z: undo,
  Z: redo,
  y: redo,
  d: duplicate,
  v: paste,
  c: () => copy().catch(tell),
  x: () => copy().then(remove, tell),
  b: () => toggle("weight", "bold", "regular"),
  i: () => toggle("italic", "yes", "no"),
  s: () => tell("Every edit is saved as you make it."),
  a: selectAll,
};
const ALONE = {
  Delete: remove,
  Backspace: remove,
  Escape: () => select([]),
  "]": () => restack(1),
  "[": () => restack(-1),
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
  0: zoomToFit,
  PageDown: () => look({ card: state.view.card + 1 }),
  PageUp: () => look({ card: state.view.card - 1 }),
};

function nudgeLength({ shiftKey, altKey }) {
  if (shiftKey) return NUDGE_MM.withShift;
  return altKey ? NUDGE_MM.withAlt : NUDGE_MM.usual;
}

function commandFor(event, hasControl) {
  const { key, shiftKey } = event;
  if (hasControl) return WITH_CONTROL[shiftKey ? key.toUpperCase() : key.toLowerCase()];
  if (!ARROWS[key] || !state.selected.length) return ALONE[key];
  const [across, down] = ARROWS[key];
  const length = nudgeLength(event);
  return () => nudge(across * length, down * length);
}

addEventListener("keydown", (event) => {
  const { target } = event;
  const hasControl = event.ctrlKey || event.metaKey;
  const isTyping = target.matches("textarea, input:not([type=checkbox], [type=file], [type=color])");
  const isChoosing = target.matches("select") && !hasControl;
  if (!state.view || $("dialog[open]") || isTyping || isChoosing) return;
  const command = commandFor(event, hasControl);
  if (!command) return;
  event.preventDefault();
  command();
});

const hasDesigns = (view) => Object.keys(view.designs).length > 0;
const designsButton = (words) => h("button", { class: "main", onclick: showDesigns }, words);

function sourceLink({ file, line }) {
  const name = line && Object.keys(state.view.files).find((each) => file.endsWith(each));
  return name && h("button", { class: "plain", onclick: () => showSource(name, line) }, "Show the line");
}

/** A layout names a column that the sheet no longer has. One click points it at another, or removes it. */
function rebindLine(old) {
  const rebind = (name) => send("rebind", { old, new: name });
  const isUnused = ({ name }) => !$(`#columns .printed[data-column="${CSS.escape(name)}"]`);
  const { columns } = state.view;
  const likely = columns.filter((each) => isUnused(each) && each.is_free).slice(0, MOST_OFFERED);
  const onchange = ({ target }) => rebind(target.value);
  return h("p", { class: "alert is-red fixes", "data-key": old },
    h("b", {}, `The sheet has no ${old}.`),
    h("button", { onclick: () => rebind(null) }, "Take it off the card"),
    likely.map(({ name }) => h("button", { onclick: () => rebind(name) }, `Print ${name} there`)),
    h("select", { "aria-label": `Print another column in place of ${old}`, onchange },
      h("option", { value: "", disabled: true, selected: true }, "Another column…"),
      columns.map(({ name }) => h("option", { value: name }, name))));
}

function automaticLayoutLine(view) {
  if (!view.is_plain || !hasDesigns(view)) return null;
  const button = designsButton("Choose a design to edit");
  return h("p", { class: "alert" }, "This card is laid out automatically. ", button);
}

function sharedDesignLine({ shared_with: decks, is_plain: isPlain }) {
  if (!decks.length || isPlain) return null;
  const changed = decks.length > 1 ? "them all" : "both decks";
  return h("p", { class: "muted" },
    `This design is also that of ${decks.join(" and ")}, so an edit changes ${changed}.`);
}

function finishedPictureLine(view) {
  if (!view.is_face) return null;
  return h("p", { class: "alert" },
    "This card is a finished picture. To lay it out here instead, give its column another job under Sheet.");
}

function missingCodeLine(view) {
  const needsCode = view.has_codes && view.root && view.side === "front";
  if (!needsCode || state.nodes.some((node) => node.tag === "qr")) return null;
  const otherWay = hasDesigns(view) ? ", or choose a design again: each has room for it" : "";
  return h("p", { class: "alert is-orange" },
    `These cards have codes to scan, and this layout prints none. Add a Code from the left${otherWay}.`);
}

function savedWords(view) {
  if (state.pending) return "Working…";
  return view?.files[view.layout]?.is_own ? `Saved in layouts/${view.layout}` : "";
}

function drawDecks(view) {
  const options = view.decks.map(({ workbook, deck, title }) => {
    const isOnlyWorkbook = view.decks.every((each) => each.workbook === workbook);
    const value = JSON.stringify({ workbook, deck });
    const selected = workbook === view.workbook && deck === view.deck;
    return h("option", { value, selected }, isOnlyWorkbook ? title : `${workbook}: ${title}`);
  });
  update($("#deck"), options);
  $("#deck").value = JSON.stringify({ workbook: view.workbook, deck: view.deck });
}

function draw() {
  const { view } = state;
  $("#saved").textContent = savedWords(view);
  if (!view) return;
  drawDecks(view);
  for (const side of ["front", "back"]) $(`#${side}`).setAttribute("aria-pressed", view.side === side);
  $("#undo").disabled = !view.can_undo;
  $("#redo").disabled = !view.can_redo;
  $("#open-designs").hidden = !hasDesigns(view);
  $("#no-face").hidden = Boolean(view.picture);
  update($("#no-face"), [
    h("p", {}, NO_BACK[view.kind] ?? "These have no back."),
    hasDesigns(view) && view.kind === "cards" && designsButton("Design a back"),
  ]);
  update($("#problems"), [
    automaticLayoutLine(view),
    sharedDesignLine(view),
    finishedPictureLine(view),
    missingCodeLine(view),
    view.lacking_columns.map(rebindLine),
    view.problems.map((problem) => problemLine(problem, sourceLink(problem))),
  ]);
}

async function go(where) {
  const isShown = await look(where);
  if (isShown && state.view.is_plain && hasDesigns(state.view)) showDesigns();
}

onChange(draw);
$("#deck").onchange = ({ target }) => go({ ...JSON.parse(target.value), card: 0, side: "front" });
for (const side of ["front", "back"]) $(`#${side}`).onclick = () => go({ side });
$("#undo").onclick = undo;
$("#redo").onclick = redo;
$("#open-designs").onclick = showDesigns;
$("#zoom-in").onclick = zoomIn;
$("#zoom-out").onclick = zoomOut;
$("#zoom-fit").onclick = zoomToFit;
offerQuit();
offerDownloads(() => idle().then(() => open.workbook));
await go({});
let seen = state.view?.version;
followSaves(
  () => seen,
  async (version) => {
    await idle();
    seen = version;
    if (version !== state.view?.version) await look({});
  },
  () => {},
  POLL_MS,
  () => location.reload(),
);
