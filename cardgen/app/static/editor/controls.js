import { h } from "../dom.js";
import { ask, tell } from "../server.js";
import { pick } from "./picker.js";
import { showSource } from "./source.js";
import { announce, open, send, state } from "./state.js";

const COLOR_NAMES = { reverse: "white, or grey in low ink", muted: "dark grey", faint: "light grey" };
/** The palette also offers these of the view's swatches in a pale tint. */
const TINTED_SWATCHES = { start: 8, end: 18 };
const ONE_VALUE_PENALTY = 99;
const NOT_A_LABEL_PENALTY = 50;
const USUAL_FONT = "Fira Sans Condensed";
const FROM_COMPUTER = " ";
let openPalette = null;

export function row(label, ...controls) {
  return h("label", { class: "row", "data-key": label }, h("span", {}, label), controls);
}

export function group(label, ...controls) {
  const attributes = { class: "row", role: "group", "aria-label": label, "data-key": label };
  return h("div", attributes, h("span", {}, label), controls);
}

export function section(title, ...controls) {
  return h("section", { "data-key": title }, h("h3", {}, title), controls);
}

const simplified = (name) => name.toLowerCase().replace(/[\s_]/g, "");

export function columnCalled(name = "") {
  return state.view.columns.find((column) => simplified(column.name) === simplified(name));
}

export function computed(label, { line, source }, file) {
  const onclick = () => showSource(file, line);
  const button = h("button", { class: "computed", title: source ?? "", onclick }, `Computed, line ${line}`);
  return group(label, button);
}

export function choice(options, chosen, change, label) {
  const option = ([value, name]) => h("option", { value, selected: value === String(chosen) }, name);
  const onchange = ({ target }) => change(target.value);
  return h("select", { "aria-label": label, onchange }, Object.entries(options).map(option));
}

export function number(value, change, more = {}) {
  const shown = value === "" || value === undefined ? "" : Math.round(value * 100) / 100;
  // An English browser would drop the comma of 40,5.
  const onbeforeinput = (event) => {
    if (!event.data?.includes(",")) return;
    event.preventDefault();
    document.execCommand("insertText", false, event.data.replace(",", "."));
  };
  const onchange = ({ target }) => change(target.value);
  return h("input", { type: "number", step: "any", value: shown, onbeforeinput, onchange, ...more });
}

export function tick(label, isOn, change) {
  const onchange = ({ target }) => change(target.checked);
  const box = h("input", { type: "checkbox", checked: isOn, onchange });
  return h("label", { class: "tick", "data-key": label }, box, label);
}

export function switches(options, chosen, change) {
  const button = ([value, name]) =>
    h("button", { "aria-pressed": String(value === chosen), onclick: () => change(value) }, name);
  return h("span", { class: "switch" }, Object.entries(options).map(button));
}

export function columns(chosen, change, label, first = {}, test = () => true) {
  const current = columnCalled(chosen);
  const offered = state.view.columns.filter((column) => test(column) || column === current);
  const options = Object.fromEntries(offered.map(({ name }) => [name, name]));
  return choice({ ...first, ...options }, current?.name ?? "", change, label);
}

/** Takes a layout's name for a colour, such as "red", "red 15%", "red 15% on black" or "red to blue". */
function cssColor(name = "") {
  if (name.includes(" to ")) return `linear-gradient(${name.split(" to ").map(cssColor)})`;
  const plain = name.trim().toLowerCase().replaceAll("card #", "#");
  const [, base, tint, ground] = plain.match(/^(.*?)(?: (\d+)%(?: on (.*))?)?$/);
  const color = base.startsWith("#") ? base : state.view.colors[base];
  if (!color) return "transparent";
  if (!tint) return color;
  return `color-mix(in srgb, ${color} ${tint}%, ${ground ? cssColor(ground) : "white"})`;
}

const swatch = (name) => h("span", { class: "swatch", style: { "--color": cssColor(name) } });

function palette(shown, change, more) {
  const take = (value) => () => {
    openPalette = null;
    change(value);
  };
  const swatchButton = (name) =>
    h("button", { "aria-label": name, title: COLOR_NAMES[name] ?? name, onclick: take(name) }, swatch(name));
  const anyColor = h("input", {
    type: "color",
    "aria-label": "Any colour",
    title: "Any colour",
    value: /^#\w{6}$/.test(shown) ? shown : "#888888",
    onchange: ({ target }) => change(target.value),
  });
  const { swatches } = state.view;
  const tints = swatches.slice(TINTED_SWATCHES.start, TINTED_SWATCHES.end).map((name) => `${name} 15%`);
  return h("div", { class: "palette" },
    h("div", {}, [...swatches, ...tints].map(swatchButton), anyColor),
    Object.entries(more).map(([name, value]) => h("button", { onclick: take(value) }, name)));
}

/** A button with the colour, which opens the palette. `more` are further choices, by their names. */
export function colorButton(id, shown, words, change, more = {}) {
  const toggle = () => {
    openPalette = openPalette === id ? null : id;
    announce();
  };
  const isOpen = openPalette === id;
  return [
    h("button", { class: "color", "aria-expanded": String(isOpen), onclick: toggle }, swatch(shown), words),
    isOpen && palette(shown, change, more),
  ];
}

export function iconButton(name, change) {
  const find = async (words) => {
    const { icons, notice } = await ask("/editor/icons", { ...open, words });
    tell(notice);
    return icons;
  };
  const onclick = async () => {
    const chosen = await pick("Choose an icon", find);
    if (chosen) change(chosen);
  };
  return h("button", { class: "named", onclick }, name?.replace(/^(game:|shape:.*\/)/, "") || "Choose…");
}

export function pickShape() {
  const find = async (words) => (await ask("/editor/shapes", { ...open, words })).shapes;
  return pick("Choose a shape", find);
}

export function pictureChoice(name, change) {
  const files = [...new Set([name, ...state.view.pictures])];
  const options = Object.fromEntries(files.map((file) => [file, file.replace(/^art\//, "") || "none"]));
  return choice({ "": "none", ...options }, name, change);
}

const isListable = (column) => column.values && Object.keys(column.values).length > 0;

/** The lower it is, the better the column suits a rule. A label with a few values suits best. */
function penalty({ values, kind }) {
  const count = Object.keys(values).length;
  const forCount = count < 2 ? ONE_VALUE_PENALTY : count;
  const forKind = kind === "label" ? 0 : NOT_A_LABEL_PENALTY;
  return forCount + forKind;
}

const likeliestColumn = () => state.view.columns.filter(isListable).sort((a, b) => penalty(a) - penalty(b))[0];

/** If `usual` is a picture, a value gets the picture that is named after it, where there is one. */
function pictureFor(value, usual) {
  const { pictures } = state.view;
  if (!pictures.includes(usual)) return usual;
  return pictures.find((file) => file.toLowerCase().includes(value.toLowerCase())) || usual;
}

/** A rule that gives each value of the likeliest column its own colour, or else the same `usual`. */
export function byColumn(usual, isColor, name) {
  const column = columnCalled(name ?? state.view.color_column ?? "") ?? likeliestColumn();
  if (!column?.values) return null;
  const entryFor = ([value, color]) => [value, isColor ? color : pictureFor(value, usual)];
  const values = Object.fromEntries(Object.entries(column.values).map(entryFor));
  return { kind: "by", column: column.name, values, otherwise: usual };
}

/** A value matches in any letter case, as it does on the card. */
export function keyFor(rule, value) {
  const comparison = { sensitivity: "accent", ignorePunctuation: true };
  return Object.keys(rule.values).find((key) => key.localeCompare(value, "en", comparison) === 0) ?? value;
}

/** The table of a rule by column. `control` makes the control for one value. */
export function byTable(rule, change, control, isColor) {
  const inSheet = Object.keys(columnCalled(rule.column)?.values ?? {}).map((value) => keyFor(rule, value));
  const listed = [...new Set([...inSheet, ...Object.keys(rule.values)])];
  const changeColumn = (name) => change({ ...byColumn(rule.otherwise, isColor, name), tint: rule.tint });
  const valueRow = (value) => {
    const changeValue = (chosen) => change({ ...rule, values: { ...rule.values, [value]: chosen } });
    return group(value, control(value, rule.values[value] ?? rule.otherwise, changeValue));
  };
  return h("div", { class: "by", "data-key": "by" },
    row("Column", columns(rule.column, changeColumn, undefined, {}, isListable)),
    listed.map(valueRow),
    group("Any other", control("", rule.otherwise, (otherwise) => change({ ...rule, otherwise }))));
}

function tintWords(rule) {
  if (rule.tint) return ", pale";
  return rule.source ? ", blended" : "";
}

function colorWords(rule, shown) {
  if (rule?.kind === "by") return `By ${rule.column}${tintWords(rule)}`;
  if (rule?.kind === "column") return `From ${rule.column}`;
  if (rule?.kind === "card-color") return `Card colour${tintWords(rule)}`;
  if (rule?.kind === "automatic") return "Automatic";
  if (rule?.kind === "computed") return "Differs by card";
  if (/ (to|on) /.test(shown)) return "A blend";
  return (COLOR_NAMES[shown] ?? shown ?? "none").split(",")[0];
}

/** `rule` is what the layout says, and `shown` what that comes to on this card. */
export function colorControl(id, label, rule, shown, change, more) {
  const by = byColumn(shown && shown !== "none" ? shown : "grey", true);
  const choices = { ...more };
  if (by) choices["By column…"] = { ...by, otherwise: "grey" };
  const single = (value, color, take) => colorButton(`${id} ${value}`, color, color, take);
  return [
    group(label, colorButton(id, shown, colorWords(rule, shown), change, choices)),
    rule?.kind === "by" && h("div", { "data-key": `${label} by` }, byTable(rule, change, single, true)),
  ];
}

/** `first` are further choices, by the names that a layout has for them. */
export function fontChoice(now, take, first = {}) {
  const names = [now, ...state.view.fonts].filter((name) => !(name in first) && name !== USUAL_FONT);
  const options = {
    ...first,
    ...Object.fromEntries(names.map((name) => [name, name])),
    "": USUAL_FONT,
    [FROM_COMPUTER]: "From this computer…",
  };
  const change = async (chosen) => {
    if (chosen !== FROM_COMPUTER) return take(chosen);
    const answer = ask("/editor/fonts");
    const find = async (typed) => {
      const { fonts } = await answer;
      return fonts.filter((name) => name.toLowerCase().includes(typed.toLowerCase())).map((name) => ({ name }));
    };
    const font = await pick("A font from this computer", find, true);
    const isDone = await send(font ? "font" : "view", { font });
    if (isDone && font) await take(font);
  };
  return choice(options, now === USUAL_FONT ? "" : now, change);
}
