import { $, h, update } from "../dom.js";
import { cardSections } from "./card-inspector.js";
import { isStacked, keptInside, moveEdit, placeFreely, whyFixed } from "./commands.js";
import { choice, columnCalled, columns, computed, group, number, row, section, switches } from "./controls.js";
import { Fields } from "./fields.js";
import { kindOf, nameOf } from "./layers.js";
import { showSource } from "./source.js";
import { at, contentOf, edit, elementOf, nodeOf, onChange, state } from "./state.js";

const TESTS = { filled: "is not blank", blank: "is blank", is: "is", "is not": "is not", contains: "contains", "more than": "is more than", "less than": "is less than" };
const TYPING_MS = 350;
let typing;

function placeSection(key, fields) {
  const node = nodeOf(key);
  if (!node?.parent) return null;
  const side = (label, n) => {
    const from = n < 2 ? node.parent.room[n] : 0;
    const framed = (now, typed) => keptInside(now, now.frame.map((length, m) => (m === n ? +typed + from : length)));
    const change = (typed) => edit(() => typed !== "" && moveEdit(nodeOf(key), framed(nodeOf(key), typed)));
    return row(label, number(node.frame[n] - from, change, { disabled: Boolean(whyFixed(node)) || (n < 2 && isStacked(node)), min: n < 2 ? null : 0 }));
  };
  const stack = isStacked(node) ? node.parent : ["row", "column", "grid"].includes(node.tag) ? node : null;
  return section("Place, in mm",
    h("div", { class: "pairs" }, ["Left", "Top", "Width", "Height"].map(side), fields.number("turn", "Turn", 0), fields.percent("opacity", "Opacity")),
    stack?.key && h("button", { onclick: () => placeFreely(stack), title: `Lets what is in this ${stack.tag} be dragged anywhere` }, "Place freely"));
}

function wordsControl(key) {
  const { words, line, file } = elementOf(key);
  if (words === null) return computed("Words", { line }, file);
  const save = (typed) => {
    clearTimeout(typing);
    edit(() => elementOf(key)?.tag === "text" && typed !== elementOf(key).words && { do: "words", ...at(key), words: typed });
  };
  const oninput = ({ target }) => {
    clearTimeout(typing);
    typing = setTimeout(save, TYPING_MS, target.value);
  };
  const more = { "": "Add a column…", "card number": "The card's number", "card count": "How many cards", deck: "The deck's name", "game title": "The game's title" };
  const isKnown = (name) => columnCalled(name) || columnCalled(name.replace(/ heading$/i, "")) || name in more || name === "code ID";
  const strays = [...words.matchAll(/(?<!\\)\[([^[\]]+)\]/g)].filter(([, name]) => !isKnown(name)).map(([typed]) => typed);
  return [
    h("textarea", { "aria-label": "Words", "data-key": "words", rows: Math.min(6, words.split("\n").length + 1), oninput, onchange: ({ target }) => save(target.value) }, words),
    strays.length > 0 && h("p", { class: "alert is-orange", "data-key": "stray" }, `The sheet has no column ${strays.join(" or ")}. Check its spelling. To print a bracket, type \\[.`),
    columns("", (name) => save(`${words} [${name}]`), "Add a column", more),
    h("p", { class: "muted" }, "[Column], [Column heading], **bold**, *italic* and {heart} all work here. A line of --- is a rule."),
  ];
}

function showAs(key) {
  const { tag, attributes, words } = elementOf(key);
  const column = columnCalled(attributes.count?.column ?? attributes.field?.value);
  if (!column || (tag === "text" && words === null)) return null;
  const now = attributes.count ? "pips" : { text: "text", icon: "icon", image: "picture" }[tag];
  const asText = ["picture", "icon"].includes(column.kind) ? "label" : column.kind;
  const change = (kind) => kind !== now && edit({ do: "show as", ...at(key), column: column.name, kind: kind === "text" ? asText : kind }, { selected: state.selected });
  return group("Show as", switches({ text: "Text", pips: "Pips", icon: "Icon", picture: "Picture" }, now, change));
}

function contentSections(key, fields, outer) {
  const { tag, attributes } = elementOf(key);
  if (tag === "text") return [section("Text", showAs(key), wordsControl(key)), section("Type", fields.type())];
  if (tag === "icon") {
    const repeat = (name) => fields.set({ count: name ? { kind: "column", column: name } : null });
    return section(attributes.count ? "Pips" : "Icon", showAs(key), fields.source("name", "Icon"), fields.color("color", "Colour"),
      fields.unlessComputed("count", "Repeat by", (rule) => row("Repeat by", columns(rule?.column, repeat, undefined, { "": rule?.value ?? "nothing" }, (column) => column.kind === "number"))),
      attributes.count && outer?.switches("align", "Align", { start: "Left", center: "Middle", right: "Right" }));
  }
  if (tag !== "image") return null;
  const focuses = { "": "middle", top: "top", bottom: "bottom", left: "left", right: "right" };
  return section("Picture", showAs(key), fields.source("src", "Picture"), fields.switches("fit", "Fit", { contain: "All of it", cover: "Fill" }, "contain"),
    fields.choice("focus", "Keep", focuses), fields.number("radius", "Corners", 0), fields.color("tint", "Tint"));
}

function fillSection(key, fields) {
  const { tag, parent } = elementOf(key);
  const bleed = elementOf(parent)?.tag === "card" && !["text", "icon", "circle", "qr", "line", "polygon"].includes(tag) && fields.tick("bleed", "Run past the cut, where it touches it");
  if (["text", "icon", "image", "qr"].includes(tag)) return bleed;
  const isHolder = !["line", "polygon"].includes(tag);
  return section("Background", tag === "box" && fields.shape(), tag !== "line" && fields.color("fill", "Fill"), fields.color("stroke", "Border"),
    h("div", { class: "pairs" }, fields.number("line", "Line", 0.25), isHolder && tag !== "circle" && fields.number("radius", "Corners", 0), isHolder && fields.text("padding", "Padding"), ["row", "column", "grid"].includes(tag) && fields.number("gap", "Gap", 0)), bleed);
}

function conditionSection(key) {
  const { condition, line, file } = elementOf(key);
  if (condition?.kind === "computed") return section("Show only if", computed("Condition", { ...condition, line }, file));
  if (!state.view.columns.length) return null;
  const change = (rule) => edit({ do: "condition", ...at(key), rule });
  const column = columnCalled(condition?.column);
  const withTest = (test) => change({ ...condition, test, value: test.endsWith("than") ? (Number.isFinite(+condition.value) && condition.value) || "0" : condition.value || column?.cell || "" });
  const values = Object.keys(column?.values ?? {});
  const value = !condition || ["filled", "blank"].includes(condition.test) ? null :
    values.length && condition.test.startsWith("is") ? choice(Object.fromEntries([...new Set([condition.value, ...values])].map((each) => [each, each])), condition.value, (typed) => change({ ...condition, value: typed }), "Value") :
      h("input", { "aria-label": "Value", value: condition.value, onchange: ({ target }) => change({ ...condition, value: target.value }) });
  return section("Show only if", h("div", { class: "condition" },
    columns(condition?.column, (name) => change(name ? { column: name, test: "filled" } : null), "Show only if", { "": "Always show" }),
    condition && choice(TESTS, condition.test, withTest, "Test"), value));
}

function sections(key) {
  const { file, line } = elementOf(key);
  const inner = contentOf(key);
  const [outer, content] = [new Fields(key), inner && new Fields(inner)];
  const isGroup = !inner && nodeOf(key)?.holds_words && !["text", "qr"].includes(elementOf(key).tag);
  const own = [inner ? contentSections(inner, content, outer) : contentSections(key, outer), fillSection(key, outer), isGroup && section("Type, for all in it", outer.type()), placeSection(key, outer), conditionSection(key)];
  const others = [outer, content].flatMap((fields) => (fields ? fields.otherComputed() : []));
  return [
    h("h2", {}, h("span", {}, nameOf(key) || kindOf(key)), h("button", { class: "plain muted", onclick: () => showSource(file, line) }, `line ${line}`)),
    file !== state.view.layout && h("p", { class: "alert" }, `This comes from ${file}. If other decks use that too, you are asked which to change.`),
    own, others.length > 0 && section("Computed", others),
  ];
}

let drawn = null;
onChange(() => {
  const { view, selected } = state;
  if (!view) return;
  const many = [h("h2", {}, `${selected.length} things`), h("p", { class: "muted" }, "Drag or nudge them together.")];
  update($("#inspector"), [h("div", { "data-key": selected.join() }, selected.length > 1 ? many : selected.length ? sections(selected[0]) : cardSections())]);
  // A field keeps what is typed in it while it has the caret, but not over another program's save.
  const field = document.activeElement;
  if (view !== drawn && state.wasSavedOutside && field.matches("#inspector :is(textarea, input:not([type=checkbox]))")) {
    clearTimeout(typing);
    field.value = field.defaultValue;
  }
  drawn = view;
});
