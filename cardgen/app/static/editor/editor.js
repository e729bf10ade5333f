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
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const step = (action) => () => send(action, {}, { isFromOutside: true });
const WITH_CONTROL = {
  z: step("undo"), Z: step("redo"), y: step("redo"), d: duplicate, v: paste, c: () => copy().catch(tell), x: () => copy().then(remove, tell),
  b: () => toggle("weight", "bold", "regular"), i: () => toggle("italic", "yes", "no"), s: () => tell("Every edit is saved as you make it."),
  a: () => select([...new Set(state.view.root.children.map((node) => node.key).filter(Boolean))]),
};
const ALONE = {
  Delete: remove, Backspace: remove, Escape: () => select([]), "]": () => restack(1), "[": () => restack(-1),
  "+": () => zoomBy(ZOOM_STEP), "=": () => zoomBy(ZOOM_STEP), "-": () => zoomBy(1 / ZOOM_STEP), 0: () => zoomBy(0),
  PageDown: () => look({ card: state.view.card + 1 }), PageUp: () => look({ card: state.view.card - 1 }),
};
const NO_BACK = { cards: "These cards have no back.", counter: "These counters have one side. For two, give their sheet a column headed Back." };

addEventListener("keydown", (event) => {
  const { key, target, shiftKey, altKey } = event;
  const hasControl = event.ctrlKey || event.metaKey;
  const isTyping = target.matches("textarea, input:not([type=checkbox], [type=file], [type=color])");
  if (!state.view || $("dialog[open]") || isTyping || (target.matches("select") && !hasControl)) return;
  const length = shiftKey ? 2.5 : altKey ? 0.1 : 0.5;
  const act = hasControl ? WITH_CONTROL[shiftKey ? key.toUpperCase() : key.toLowerCase()] : ARROWS[key] && state.selected.length ? () => nudge(...ARROWS[key].map((way) => way * length)) : ALONE[key];
  if (!act) return;
  event.preventDefault();
  act();
});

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
  const buttons = likely.map(({ name }) => h("button", { onclick: () => rebind(name) }, `Print ${name} there`));
  const others = h("select", { "aria-label": `Print another column in place of ${old}`, onchange: ({ target }) => rebind(target.value) },
    h("option", { value: "", disabled: true, selected: true }, "Another column…"), columns.map(({ name }) => h("option", { value: name }, name)));
  return h("p", { class: "alert is-red fixes", "data-key": old }, h("b", {}, `The sheet has no ${old}.`), h("button", { onclick: () => rebind(null) }, "Take it off the card"), buttons, others);
}

function draw() {
  const { view } = state;
  $("#saved").textContent = state.pending ? "Working…" : view?.files[view.layout]?.is_own ? `Saved in layouts/${view.layout}` : "";
  if (!view) return;
  const options = view.decks.map(({ workbook, deck, title }) => {
    const isOnly = view.decks.every((each) => each.workbook === workbook);
    return h("option", { value: JSON.stringify({ workbook, deck }), selected: workbook === view.workbook && deck === view.deck }, isOnly ? title : `${workbook}: ${title}`);
  });
  update($("#deck"), options);
  $("#deck").value = JSON.stringify({ workbook: view.workbook, deck: view.deck });
  for (const side of ["front", "back"]) $(`#${side}`).setAttribute("aria-pressed", view.side === side);
  [$("#undo").disabled, $("#redo").disabled] = [!view.can_undo, !view.can_redo];
  const hasDesigns = Object.keys(view.designs).length > 0;
  $("#open-designs").hidden = !hasDesigns;
  $("#no-face").hidden = Boolean(view.picture);
  update($("#no-face"), [h("p", {}, NO_BACK[view.kind] ?? "These have no back."), hasDesigns && view.kind === "cards" && h("button", { class: "main", onclick: showDesigns }, "Design a back")]);
  const invitation = view.is_plain && hasDesigns && h("p", { class: "alert" }, "This card is laid out automatically. ", h("button", { class: "main", onclick: showDesigns }, "Choose a design to edit"));
  const faceLine = view.is_face && h("p", { class: "alert" }, "This card is a finished picture. To lay it out here instead, give its column another job under Sheet.");
  const lacksCode = view.has_codes && view.root && view.side === "front" && !state.nodes.some((node) => node.tag === "qr");
  const codeLine = lacksCode && h("p", { class: "alert is-orange" }, `These cards have codes to scan, and this layout prints none. Add a Code from the left${hasDesigns ? ", or choose a design again: each has room for it" : ""}.`);
  const sharedLine = view.shared_with.length > 0 && !view.is_plain && h("p", { class: "muted" }, `This design is also that of ${view.shared_with.join(" and ")}, so an edit changes ${view.shared_with.length > 1 ? "them all" : "both decks"}.`);
  update($("#problems"), [invitation, sharedLine, faceLine, codeLine, view.lacking_columns.map(rebindLine), view.problems.map((problem) => problemLine(problem, sourceLink(problem)))]);
}

async function go(where) {
  if ((await look(where)) && state.view.is_plain && Object.keys(state.view.designs).length) showDesigns();
}

onChange(draw);
$("#deck").onchange = ({ target }) => go({ ...JSON.parse(target.value), card: 0, side: "front" });
for (const side of ["front", "back"]) $(`#${side}`).onclick = () => go({ side });
for (const action of ["undo", "redo"]) $(`#${action}`).onclick = step(action);
$("#open-designs").onclick = showDesigns;
for (const [name, factor] of Object.entries({ in: ZOOM_STEP, out: 1 / ZOOM_STEP, fit: 0 })) $(`#zoom-${name}`).onclick = () => zoomBy(factor);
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
  400,
  () => location.reload(),
);
