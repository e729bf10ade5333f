import { $, $$, h, update } from "../dom.js";
import { duplicate, remove, reorder, restack, siblingsOf } from "./commands.js";
import { follow } from "./dragging.js";
import { contentOf, edit, elementOf, nodeOf, onChange, select, state } from "./state.js";

const KINDS = { box: "Panel", circle: "Circle", row: "Row", column: "Column", grid: "Grid", text: "Text", image: "Picture", icon: "Icon", qr: "Code", line: "Line", polygon: "Shape", card: "Card" };

export function kindOf(key) {
  const element = elementOf(contentOf(key) ?? key);
  const isGroup = element.tag === "box" && Object.values(state.view.elements).some((each) => each.parent === key);
  return element.attributes.count ? "Pips" : isGroup ? "Group" : element.attributes.shape ? "Ornament" : KINDS[element.tag];
}

export function nameOf(key) {
  const inner = contentOf(key) ?? key;
  const { attributes, words, columns } = elementOf(inner);
  const values = nodeOf(inner)?.values ?? {};
  const inside = Object.values(state.view.elements).find((each) => each.parent === inner && each.attributes.field)?.attributes.field.value;
  const printed = [...(words ?? "").matchAll(/\[([^[\]]+)\]/g)].map(([, column]) => column).filter((name, _, all) => !all.some((other) => name === `${other} heading`));
  const own = elementOf(key).attributes.label?.value || (attributes.name?.kind === "card-icon" && "Card's icon");
  const name = own || attributes.count?.column || values.field || attributes.field?.value || printed.join(", ") || (words && `“${words.replace(/[*\\]/g, "")}”`) || (values.src ?? values.shape)?.replace(/.*\//, "") || attributes.name?.value;
  return name || inside || columns[0] || "";
}

/** Those that this card shows, with those that it hides among them. */
function childrenOf(key) {
  const keys = [...new Set((nodeOf(key)?.children ?? []).map((node) => node.key).filter(Boolean))];
  const written = Object.keys(state.view.elements).find((each) => elementOf(each).parent === key);
  (written ? siblingsOf(written) : []).forEach((each, n, all) => {
    if (!keys.includes(each)) keys.splice(keys.indexOf(all[n - 1]) + 1, 0, each);
  });
  return keys;
}

function carry(key) {
  const aim = (event) => {
    const row = document.elementFromPoint(event.clientX, event.clientY)?.closest(".layer");
    const { top, height } = row?.getBoundingClientRect() ?? {};
    return row && row.dataset.key !== key && siblingsOf(key).includes(row.dataset.key) ? { row, isAbove: event.clientY < top + height / 2 } : null;
  };
  const mark = (aimed) => {
    for (const row of $$(".layer")) row.dataset.drop = row === aimed?.row ? (aimed.isAbove ? "above" : "below") : "";
  };
  return (start) => follow(start, (event) => mark(aim(event)), (event, hasMoved) => {
    const aimed = event && hasMoved && aim(event);
    mark(null);
    if (aimed) edit(reorder(key, aimed.row.dataset.key, aimed.isAbove));
  });
}

/** The topmost first. A group is open while something in it is selected. */
function rows(parent, depth) {
  const holdsSelected = (key) => state.selected.includes(key) || (depth < 30 && childrenOf(key).some((each) => each !== key && holdsSelected(each)));
  return childrenOf(parent).reverse().flatMap((key) => {
    const onclick = ({ shiftKey }) => select(shiftKey ? [...new Set([...state.selected, key])] : [key]);
    const kind = ["layer", nodeOf(key) ? "" : "unshown", nodeOf(contentOf(key) ?? key)?.has_error ? "wrong" : ""].join(" ");
    const given = { class: kind, "data-key": key, "aria-pressed": String(state.selected.includes(key)), style: { "--depth": depth }, onclick, onpointerdown: carry(key) };
    const row = h("button", given, h("span", {}, nameOf(key) || kindOf(key)), h("span", { class: "muted" }, nodeOf(key) ? nameOf(key) && kindOf(key) : "not on this card"));
    return [row, ...(!contentOf(key) && holdsSelected(key) ? rows(key, depth + 1) : [])];
  });
}

onChange(() => {
  const root = state.view?.root?.key;
  const card = root && h("button", { class: "layer", "data-key": "card", "aria-pressed": String(!state.selected.length), onclick: () => select([]) }, h("span", {}, "The card"));
  update($("#layers"), root ? [rows(root, 0), card] : []);
  for (const button of $$(".layer-tools button")) button.disabled = !state.selected.length;
});
Object.entries({ raise: () => restack(1), lower: () => restack(-1), duplicate, delete: remove }).forEach(([id, act]) => ($(`#${id}`).onclick = act));
