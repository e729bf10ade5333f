import { $, h, update } from "../dom.js";
import { cardSections } from "./card-inspector.js";
import { isStacked, keptInside, moveEdit, placeFreely, whyFixed } from "./commands.js";
import { choice, columnCalled, columns, computed, group, number, row, section, switches } from "./controls.js";
import { Fields } from "./fields.js";
import { kindOf, nameOf } from "./layers.js";
import { showSource } from "./source.js";
import { at, contentOf, edit, elementOf, nodeOf, onChange, state } from "./state.js";

const TESTS = {
  filled: "is not blank",
  blank: "is blank",
  is: "is",
  "is not": "is not",
  contains: "contains",
  "more than": "is more than",
  "less than": "is less than",
};
const BESIDES_COLUMNS = {
  "": "Add a column…",
  "card number": "The card's number",
  "card count": "How many cards",
  deck: "The deck's name",
  "game title": "The game's title",
};
const WAYS_TO_SHOW = { text: "Text", pips: "Pips", icon: "Icon", picture: "Picture" };
const FOCUSES = { "": "middle", top: "top", bottom: "bottom", left: "left", right: "right" };
const STACK_TAGS = ["row", "column", "grid"];
const TAGS_WITHOUT_BLEED = ["text", "icon", "circle", "qr", "line", "polygon"];
const WORDS_HELP =
  "[Column], [Column heading], **bold**, *italic* and {heart} all work here. A line of --- is a rule.";
const MOST_ROWS = 6;
const TYPING_MS = 350;
let typing;

/** `index` says which number of the frame it edits: left, top, width or height. */
function frameRow(key, label, index) {
  const node = nodeOf(key);
  const isPosition = index < 2;
  const origin = isPosition ? node.parent.room[index] : 0;
  const moveTo = (length) => {
    const now = nodeOf(key);
    const frame = now.frame.map((old, n) => (n === index ? length : old));
    return moveEdit(now, keptInside(now, frame));
  };
  const change = (typed) => edit(() => typed !== "" && moveTo(Number(typed) + origin));
  const disabled = Boolean(whyFixed(node)) || (isPosition && isStacked(node));
  return row(label, number(node.frame[index] - origin, change, { disabled, min: isPosition ? null : 0 }));
}

function stackOf(node) {
  if (isStacked(node)) return node.parent;
  return STACK_TAGS.includes(node.tag) ? node : null;
}

function placeFreelyButton(stack) {
  const title = `Lets what is in this ${stack.tag} be dragged anywhere`;
  return h("button", { onclick: () => placeFreely(stack), title }, "Place freely");
}

function placeSection(key, fields) {
  const node = nodeOf(key);
  if (!node?.parent) return null;
  const stack = stackOf(node);
  return section("Place, in mm",
    h("div", { class: "pairs" },
      ["Left", "Top", "Width", "Height"].map((label, index) => frameRow(key, label, index)),
      fields.number("turn", "Turn", 0),
      fields.percent("opacity", "Opacity")),
    stack?.key && placeFreelyButton(stack));
}

function isKnownName(name) {
  const isColumn = columnCalled(name) || columnCalled(name.replace(/ heading$/i, ""));
  return isColumn || name in BESIDES_COLUMNS || name === "code ID";
}

function unknownColumnsAlert(words) {
  const bracketed = [...words.matchAll(/(?<!\\)\[([^[\]]+)\]/g)];
  const unknown = bracketed.filter(([, name]) => !isKnownName(name)).map(([typed]) => typed);
  if (!unknown.length) return null;
  return h("p", { class: "alert is-orange", "data-key": "stray" },
    `The sheet has no column ${unknown.join(" or ")}. Check its spelling. To print a bracket, type \\[.`);
}

function wordsControl(key) {
  const { words, line, file } = elementOf(key);
  if (words === null) return computed("Words", { line }, file);
  const save = (typed) => {
    clearTimeout(typing);
    edit(() => {
      const isChanged = elementOf(key)?.tag === "text" && typed !== elementOf(key).words;
      return isChanged && { do: "words", ...at(key), words: typed };
    });
  };
  const oninput = ({ target }) => {
    clearTimeout(typing);
    typing = setTimeout(save, TYPING_MS, target.value);
  };
  const onchange = ({ target }) => save(target.value);
  // What was just typed may not have been saved yet.
  const addColumn = (name) => save(`${$("#inspector [data-key=words]").value} [${name}]`);
  const rows = Math.min(MOST_ROWS, words.split("\n").length + 1);
  return [
    h("textarea", { "aria-label": "Words", "data-key": "words", rows, oninput, onchange }, words),
    unknownColumnsAlert(words),
    columns("", addColumn, "Add a column", BESIDES_COLUMNS),
    h("p", { class: "muted" }, WORDS_HELP),
  ];
}

function showAs(key) {
  const { tag, attributes, words } = elementOf(key);
  const column = columnCalled(attributes.count?.column ?? attributes.field?.value);
  if (!column || (tag === "text" && words === null)) return null;
  const now = attributes.count ? "pips" : { text: "text", icon: "icon", image: "picture" }[tag];
  const textKind = ["picture", "icon"].includes(column.kind) ? "label" : column.kind;
  const change = (chosen) => {
    if (chosen === now) return false;
    const kind = chosen === "text" ? textKind : chosen;
    return edit({ do: "show as", ...at(key), column: column.name, kind }, { selected: state.selected });
  };
  return group("Show as", switches(WAYS_TO_SHOW, now, change));
}

function repeatRow(rule, fields) {
  const change = (name) => fields.set({ count: name ? { kind: "column", column: name } : null });
  const noColumn = { "": rule?.value ?? "nothing" };
  const isNumber = (column) => column.kind === "number";
  return row("Repeat by", columns(rule?.column, change, undefined, noColumn, isNumber));
}

function iconSection(key, fields, outer) {
  const { count } = elementOf(key).attributes;
  return section(count ? "Pips" : "Icon",
    showAs(key),
    fields.source("name", "Icon"),
    fields.color("color", "Colour"),
    fields.unlessComputed("count", "Repeat by", (rule) => repeatRow(rule, fields)),
    count && outer?.switches("align", "Align", { start: "Left", center: "Centre", right: "Right" }));
}

function pictureSection(key, fields) {
  return section("Picture",
    showAs(key),
    fields.source("src", "Picture"),
    fields.switches("fit", "Fit", { contain: "All of it", cover: "Fill" }, "contain"),
    fields.choice("focus", "Keep", FOCUSES),
    fields.number("radius", "Corners", 0),
    fields.color("tint", "Tint"));
}

function contentSections(key, fields, outer) {
  const { tag } = elementOf(key);
  if (tag === "text") return [section("Text", showAs(key), wordsControl(key)), section("Type", fields.type())];
  if (tag === "icon") return iconSection(key, fields, outer);
  if (tag === "image") return pictureSection(key, fields);
  return null;
}

function fillSection(key, fields) {
  const { tag, parent } = elementOf(key);
  const canBleed = elementOf(parent)?.tag === "card" && !TAGS_WITHOUT_BLEED.includes(tag);
  const bleed = canBleed && fields.tick("bleed", "Run past the cut, where it touches it");
  if (["text", "icon", "image", "qr"].includes(tag)) return bleed;
  const isHolder = !["line", "polygon"].includes(tag);
  return section("Background",
    tag === "box" && fields.shape(),
    tag !== "line" && fields.color("fill", "Fill"),
    fields.color("stroke", "Border"),
    h("div", { class: "pairs" },
      fields.number("line", "Line", 0.25),
      isHolder && tag !== "circle" && fields.number("radius", "Corners", 0),
      isHolder && fields.text("padding", "Padding"),
      STACK_TAGS.includes(tag) && fields.number("gap", "Gap", 0)),
    bleed);
}

/** Returns the value to start from when the test changes. "More than" and "less than" need a number. */
function valueForTest(test, { value }, column) {
  if (!test.endsWith("than")) return value || column?.cell || "";
  return value && Number.isFinite(Number(value)) ? value : "0";
}

function valueControl(condition, column, change) {
  if (["filled", "blank"].includes(condition.test)) return null;
  const changeValue = (value) => change({ ...condition, value });
  const inSheet = Object.keys(column?.values ?? {});
  if (inSheet.length && condition.test.startsWith("is")) {
    const values = [...new Set([condition.value, ...inSheet])];
    const options = Object.fromEntries(values.map((value) => [value, value]));
    return choice(options, condition.value, changeValue, "Value");
  }
  const onchange = ({ target }) => changeValue(target.value);
  return h("input", { "aria-label": "Value", value: condition.value, onchange });
}

function conditionSection(key) {
  const { condition, line, file } = elementOf(key);
  if (condition?.kind === "computed") {
    return section("Show only if", computed("Condition", { ...condition, line }, file));
  }
  if (!state.view.columns.length) return null;
  const column = columnCalled(condition?.column);
  const change = (rule) => edit({ do: "condition", ...at(key), rule });
  const changeColumn = (name) => change(name ? { column: name, test: "filled" } : null);
  const changeTest = (test) => change({ ...condition, test, value: valueForTest(test, condition, column) });
  return section("Show only if",
    h("div", { class: "condition" },
      columns(condition?.column, changeColumn, "Show only if", { "": "Always show" }),
      condition && choice(TESTS, condition.test, changeTest, "Test"),
      condition && valueControl(condition, column, change)));
}

function elementSections(key) {
  const { file, line, tag } = elementOf(key);
  const inner = contentOf(key);
  const outer = new Fields(key);
  const content = inner && new Fields(inner);
  const isGroup = !inner && nodeOf(key)?.holds_words && !["text", "qr"].includes(tag);
  const own = [
    inner ? contentSections(inner, content, outer) : contentSections(key, outer),
    fillSection(key, outer),
    isGroup && section("Type, for all in it", outer.type()),
    placeSection(key, outer),
    conditionSection(key),
  ];
  // These must come after the sections above, which note the attributes that they show.
  const others = [outer, content].flatMap((fields) => (fields ? fields.otherComputed() : []));
  const sharing = `This comes from ${file}. If other decks use that too, you are asked which to change.`;
  return [
    h("h2", {},
      h("span", {}, nameOf(key) || kindOf(key)),
      h("button", { class: "plain muted", onclick: () => showSource(file, line) }, `line ${line}`)),
    file !== state.view.layout && h("p", { class: "alert" }, sharing),
    own,
    others.length > 0 && section("Computed", others),
  ];
}

function sectionsFor(selected) {
  if (!selected.length) return cardSections();
  if (selected.length === 1) return elementSections(selected[0]);
  return [
    h("h2", {}, `${selected.length} things`),
    h("p", { class: "muted" }, "Drag or nudge them together."),
  ];
}

let drawn = null;
onChange(() => {
  const { view, selected } = state;
  if (!view) return;
  update($("#inspector"), [h("div", { "data-key": selected.join() }, sectionsFor(selected))]);
  // A field keeps what is typed in it while it has the caret, but not over another program's save.
  const field = document.activeElement;
  const isNewOutsideSave = view !== drawn && state.wasSavedOutside;
  if (isNewOutsideSave && field.matches("#inspector :is(textarea, input:not([type=checkbox]))")) {
    clearTimeout(typing);
    field.value = field.defaultValue;
  }
  drawn = view;
});
