import { h } from "../dom.js";
import { ask, tell } from "../server.js";
import { pick } from "./picker.js";
import { showSource } from "./source.js";
import { announce, open, send, state } from "./state.js";

let openPalette = null;
const COLOR_NAMES = { reverse: "white, or grey in low ink", muted: "dark grey", faint: "light grey" };

export const row = (label, ...controls) => h("label", { class: "row", "data-key": label }, h("span", {}, label), controls);
export const group = (label, ...controls) => h("div", { class: "row", role: "group", "aria-label": label, "data-key": label }, h("span", {}, label), controls);
export const section = (title, ...controls) => h("section", { "data-key": title }, h("h3", {}, title), controls);
export const columnCalled = (name = "") => state.view.columns.find((column) => [column.name, name].map((each) => each.toLowerCase().replace(/[\s_]/g, "")).reduce((a, b) => a === b));

export function computed(label, { line, source }, file) {
  const onclick = () => showSource(file, line);
  return group(label, h("button", { class: "computed", title: source ?? "", onclick }, `Computed, line ${line}`));
}

export function choice(options, chosen, change, label) {
  const listed = Object.entries(options).map(([value, name]) => h("option", { value, selected: value === String(chosen) }, name));
  return h("select", { "aria-label": label, onchange: ({ target }) => change(target.value) }, listed);
}

export function number(value, change, more = {}) {
  const shown = value === "" || value === undefined ? "" : Math.round(value * 100) / 100;
  // An English browser would drop the comma of 40,5.
  const onbeforeinput = (event) => {
    if (!event.data?.includes(",")) return;
    event.preventDefault();
    document.execCommand("insertText", false, event.data.replace(",", "."));
  };
  return h("input", { type: "number", step: "any", value: shown, onbeforeinput, onchange: ({ target }) => change(target.value), ...more });
}

export function tick(label, isOn, change) {
  return h("label", { class: "tick", "data-key": label }, h("input", { type: "checkbox", checked: isOn, onchange: ({ target }) => change(target.checked) }), label);
}

export function switches(options, chosen, change) {
  return h("span", { class: "switch" }, Object.entries(options).map(([value, name]) => h("button", { "aria-pressed": String(value === chosen), onclick: () => change(value) }, name)));
}

export function columns(chosen, change, label, first = {}, test = () => true) {
  const names = state.view.columns.filter((column) => test(column) || column === columnCalled(chosen)).map(({ name }) => [name, name]);
  return choice({ ...first, ...Object.fromEntries(names) }, columnCalled(chosen)?.name ?? "", change, label);
}

function cssColor(name = "") {
  if (name.includes(" to ")) return `linear-gradient(${name.split(" to ").map(cssColor)})`;
  const [, base, tint, ground] = name.trim().toLowerCase().replaceAll("card #", "#").match(/^(.*?)(?: (\d+)%(?: on (.*))?)?$/);
  const color = base.startsWith("#") ? base : state.view.colors[base];
  return !color ? "transparent" : tint ? `color-mix(in srgb, ${color} ${tint}%, ${ground ? cssColor(ground) : "white"})` : color;
}

const swatch = (name) => h("span", { class: "swatch", style: { "--color": cssColor(name) } });

/** A button with the colour, which opens the palette. `more` are further choices, by their names. */
export function colorButton(id, shown, words, change, more = {}) {
  const toggle = () => {
    openPalette = openPalette === id ? null : id;
    announce();
  };
  const take = (value) => () => {
    openPalette = null;
    change(value);
  };
  const named = (name) => h("button", { "aria-label": name, title: COLOR_NAMES[name] ?? name, onclick: take(name) }, swatch(name));
  const own = h("input", { type: "color", "aria-label": "Any colour", title: "Any colour", value: /^#\w{6}$/.test(shown) ? shown : "#888888", onchange: ({ target }) => change(target.value) });
  const tints = state.view.swatches.slice(8, 18).map((name) => `${name} 15%`);
  return [
    h("button", { class: "color", "aria-expanded": String(openPalette === id), onclick: toggle }, swatch(shown), words),
    openPalette === id && h("div", { class: "palette" }, h("div", {}, [...state.view.swatches, ...tints].map(named), own), Object.entries(more).map(([name, value]) => h("button", { onclick: take(value) }, name))),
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

export const pickShape = () => pick("Choose a shape", async (words) => (await ask("/editor/shapes", { ...open, words })).shapes);

export function pictureChoice(name, change) {
  const names = [...new Set([name, ...state.view.pictures])].map((each) => [each, each.replace(/^art\//, "") || "none"]);
  return choice({ "": "none", ...Object.fromEntries(names) }, name, change);
}

const isListable = (column) => column.values && Object.keys(column.values).length > 0;

/** A rule that gives each value of the likeliest column its own colour, or else the same `usual`. */
export function byColumn(usual, isColor, name) {
  const kinds = ({ values, kind }) => (Object.keys(values).length < 2 ? 99 : Object.keys(values).length) + (kind === "label" ? 0 : 50);
  const column = columnCalled(name ?? state.view.color_column ?? "") ?? state.view.columns.filter(isListable).sort((a, b) => kinds(a) - kinds(b))[0];
  if (!column?.values) return null;
  const pictureFor = (value) => state.view.pictures.find((file) => file.toLowerCase().includes(value.toLowerCase()));
  const values = Object.entries(column.values).map(([value, color]) => [value, isColor ? color : (state.view.pictures.includes(usual) && pictureFor(value)) || usual]);
  return { kind: "by", column: column.name, values: Object.fromEntries(values), otherwise: usual };
}

/** A value matches in any letter case, as it does on the card. */
export const keyFor = (rule, value) => Object.keys(rule.values).find((key) => key.localeCompare(value, "en", { sensitivity: "accent", ignorePunctuation: true }) === 0) ?? value;

/** The table of a rule by column. `control` makes the control for one value. */
export function byTable(rule, change, control, isColor) {
  const inSheet = Object.keys(columnCalled(rule.column)?.values ?? {}).map((value) => keyFor(rule, value));
  const listed = [...new Set([...inSheet, ...Object.keys(rule.values)])];
  return h("div", { class: "by", "data-key": "by" },
    row("Column", columns(rule.column, (name) => change({ ...byColumn(rule.otherwise, isColor, name), tint: rule.tint }), undefined, {}, isListable)),
    listed.map((value) => group(value, control(value, rule.values[value] ?? rule.otherwise, (chosen) => change({ ...rule, values: { ...rule.values, [value]: chosen } })))),
    group("Any other", control("", rule.otherwise, (otherwise) => change({ ...rule, otherwise }))));
}

/** `rule` is what the layout says, and `shown` what that comes to on this card. */
export function colorControl(id, label, rule, shown, change, more) {
  const tint = rule?.tint ? ", pale" : rule?.source ? ", blended" : "";
  const words = { by: `By ${rule?.column}${tint}`, column: `From ${rule?.column}`, "card-color": `Card colour${tint}`, automatic: "Automatic", computed: "Differs by card" }[rule?.kind] ?? (/ (to|on) /.test(shown) ? "A blend" : (COLOR_NAMES[shown] ?? shown ?? "none").split(",")[0]);
  const by = byColumn(shown && shown !== "none" ? shown : "grey", true);
  const single = (value, color, take) => colorButton(`${id} ${value}`, color, color, take);
  return [group(label, colorButton(id, shown, words, change, { ...more, ...(by && { "By column…": { ...by, otherwise: "grey" } }) })), rule?.kind === "by" && h("div", { "data-key": `${label} by` }, byTable(rule, change, single, true))];
}

const FROM_COMPUTER = " ";

/** `first` are further choices, by the names that a layout has for them. */
export function fontChoice(now, take, first = {}) {
  const names = Object.fromEntries([now, ...state.view.fonts].filter((name) => !(name in first) && name !== "Fira Sans Condensed").map((name) => [name, name]));
  const change = async (chosen) => {
    if (chosen !== FROM_COMPUTER) return take(chosen);
    const fonts = ask("/editor/fonts");
    const find = async (typed) => (await fonts).fonts.filter((name) => name.toLowerCase().includes(typed.toLowerCase())).map((name) => ({ name }));
    const font = await pick("A font from this computer", find, true);
    if (await send(font ? "font" : "view", { font })) await (font && take(font));
  };
  return choice({ ...first, ...names, "": "Fira Sans Condensed", [FROM_COMPUTER]: "From this computer…" }, now === "Fira Sans Condensed" ? "" : now, change);
}
