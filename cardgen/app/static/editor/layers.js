import { $, $$, h, update } from "../dom.js";
import { duplicate, remove, reorder, restack, siblingsOf } from "./commands.js";
import { follow } from "./dragging.js";
import { contentOf, edit, elementOf, nodeOf, onChange, select, state } from "./state.js";

const KINDS = {
  box: "Panel",
  circle: "Circle",
  row: "Row",
  column: "Column",
  grid: "Grid",
  text: "Text",
  image: "Picture",
  icon: "Icon",
  qr: "Code",
  line: "Line",
  polygon: "Shape",
  card: "Card",
};
const GREATEST_DEPTH = 30;

const elementsIn = (key) => Object.values(state.view.elements).filter((each) => each.parent === key);

export function kindOf(key) {
  const { tag, attributes } = elementOf(contentOf(key) ?? key);
  if (attributes.count) return "Pips";
  if (tag === "box" && elementsIn(key).length) return "Group";
  if (attributes.shape) return "Ornament";
  return KINDS[tag];
}

/** Returns the names in brackets. "Cost heading" is left out if "Cost" is there too. */
function columnsIn(words) {
  const names = [...words.matchAll(/\[([^[\]]+)\]/g)].map(([, name]) => name);
  return names.filter((name) => !names.some((other) => name === `${other} heading`));
}

const quoted = (words) => `“${words.replace(/[*\\]/g, "")}”`;
const fileName = (path) => path?.replace(/.*\//, "");
const firstFieldIn = (key) => elementsIn(key).find((each) => each.attributes.field)?.attributes.field.value;

export function nameOf(key) {
  const inner = contentOf(key) ?? key;
  const { attributes, words, columns } = elementOf(inner);
  const values = nodeOf(inner)?.values ?? {};
  return (
    elementOf(key).attributes.label?.value ||
    (attributes.name?.kind === "card-icon" && "Card's icon") ||
    attributes.count?.column ||
    values.field ||
    attributes.field?.value ||
    columnsIn(words ?? "").join(", ") ||
    (words && quoted(words)) ||
    fileName(values.src ?? values.shape) ||
    attributes.name?.value ||
    firstFieldIn(inner) ||
    columns[0] ||
    ""
  );
}

/** Those that this card shows, with those that it hides among them. */
function childrenOf(key) {
  const keys = [...new Set((nodeOf(key)?.children ?? []).map((node) => node.key).filter(Boolean))];
  const anyChild = Object.keys(state.view.elements).find((each) => elementOf(each).parent === key);
  const written = anyChild ? siblingsOf(anyChild) : [];
  written.forEach((each, n) => {
    if (!keys.includes(each)) keys.splice(keys.indexOf(written[n - 1]) + 1, 0, each);
  });
  return keys;
}

/** A layer can be dropped only above or below one of its siblings. */
function dropTarget(key, { clientX, clientY }) {
  const row = document.elementFromPoint(clientX, clientY)?.closest(".layer");
  if (!row || row.dataset.key === key || !siblingsOf(key).includes(row.dataset.key)) return null;
  const { top, height } = row.getBoundingClientRect();
  return { row, isAbove: clientY < top + height / 2 };
}

function markDropTarget(target) {
  const side = target?.isAbove ? "above" : "below";
  for (const row of $$(".layer")) row.dataset.drop = row === target?.row ? side : "";
}

function startDrag(start, key) {
  const moved = (event) => markDropTarget(dropTarget(key, event));
  const ended = (event, hasMoved) => {
    const target = event && hasMoved && dropTarget(key, event);
    markDropTarget(null);
    if (target) edit(reorder(key, target.row.dataset.key, target.isAbove));
  };
  follow(start, moved, ended);
}

function layerRow(key, depth) {
  const isShown = Boolean(nodeOf(key));
  const hasError = nodeOf(contentOf(key) ?? key)?.has_error;
  const attributes = {
    class: ["layer", isShown ? "" : "unshown", hasError ? "wrong" : ""].join(" "),
    "data-key": key,
    "aria-pressed": String(state.selected.includes(key)),
    style: { "--depth": depth },
    onclick: ({ shiftKey }) => select(shiftKey ? [...new Set([...state.selected, key])] : [key]),
    onpointerdown: (event) => startDrag(event, key),
  };
  const name = nameOf(key);
  const note = isShown ? name && kindOf(key) : "not on this card";
  return h("button", attributes, h("span", {}, name || kindOf(key)), h("span", { class: "muted" }, note));
}

/** A macro that calls itself gives an element that holds its own key, so the depth is limited. */
function holdsSelected(key, depth) {
  if (depth >= GREATEST_DEPTH) return false;
  if (state.selected.includes(key)) return true;
  return childrenOf(key).some((each) => each !== key && holdsSelected(each, depth + 1));
}

/** The topmost comes first. A group is open while something in it is selected. */
function rows(parent, depth) {
  return childrenOf(parent).reverse().flatMap((key) => {
    const row = layerRow(key, depth);
    const isOpen = !contentOf(key) && holdsSelected(key, depth);
    return isOpen ? [row, ...rows(key, depth + 1)] : [row];
  });
}

function cardRow() {
  const attributes = {
    class: "layer",
    "data-key": "card",
    "aria-pressed": String(!state.selected.length),
    onclick: () => select([]),
  };
  return h("button", attributes, h("span", {}, "The card"));
}

onChange(() => {
  const root = state.view?.root?.key;
  update($("#layers"), root ? [rows(root, 0), cardRow()] : []);
  for (const button of $$(".layer-tools button")) button.disabled = !state.selected.length;
});
$("#raise").onclick = () => restack(1);
$("#lower").onclick = () => restack(-1);
$("#duplicate").onclick = duplicate;
$("#delete").onclick = remove;
