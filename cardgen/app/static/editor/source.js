import { $ } from "../dom.js";
import { onChange, send, state } from "./state.js";

const [pane, area] = [$("#source"), $("#source textarea")];
let shown = null;

const isTyped = () => shown && area.value !== shown.text;

function load(name) {
  const file = state.view.files[name];
  if (!file) return;
  const { selectionStart, selectionEnd, scrollTop } = area;
  area.value = file.text;
  shown = { name, base: file.base, text: area.value };
  Object.assign(area, { selectionStart, selectionEnd, scrollTop });
  $("#source-name").textContent = `layouts/${name}`;
}

function tellState() {
  const isOvertaken = isTyped() && state.view.files[shown.name]?.base !== shown.base;
  $("#source-state").textContent = isOvertaken ? "The file has changed since. Copy what you typed, and close this." : isTyped() ? "Not saved yet" : "";
}

export function showSource(name, line = 1) {
  pane.hidden = false;
  if (!isTyped() || (name !== shown.name && confirm("Leave what you typed in the source?"))) load(name);
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  Object.assign(area, { scrollTop: (line - 3) * parseFloat(getComputedStyle(area).lineHeight), scrollLeft: 0 });
}

pane.onsubmit = async (event) => {
  event.preventDefault();
  const { name, base } = shown;
  const text = area.value;
  if (await send("edit", { bases: { [name]: base }, edits: [{ do: "source", file: name, text }] }, { isFromOutside: true })) {
    shown = { name, text, base: state.view.files[name]?.base };
  }
  tellState();
};
area.oninput = tellState;
area.onkeydown = (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
  event.preventDefault();
  pane.requestSubmit();
};
$("#open-source").onclick = () => state.view?.layout && showSource(state.view.layout, state.view.elements[state.selected[0]]?.line);
$("#close-source").onclick = () => {
  if (isTyped() && !confirm("Leave what you typed in the source?")) return;
  [pane.hidden, shown] = [true, null];
};
addEventListener("beforeunload", (event) => (isTyped() || state.pending) && event.preventDefault());
onChange(() => {
  if (!shown) return;
  if (!isTyped() && state.view.files[shown.name]?.base !== shown.base) load(shown.name in state.view.files ? shown.name : state.view.layout);
  tellState();
});
