import { h } from "../dom.js";
import {
  byColumn, byTable, choice, colorControl, columns, computed, fontChoice, group,
  iconButton, number, pickShape, pictureChoice, row, switches, tick,
} from "./controls.js";
import { ownIconControl } from "./icons.js";
import { elementOf, nodeOf, set, state } from "./state.js";

const WEIGHTS = {
  300: "light",
  400: "regular",
  500: "medium",
  600: "semibold",
  700: "bold",
  800: "extrabold",
  900: "black",
};
const CARD_COLORS = {
  "Card colour": { kind: "card-color" },
  "Card colour, pale": { kind: "card-color", tint: 15 },
};

/** The controls for one element's attributes. */
export class Fields {
  constructor(key) {
    this.key = key;
    this.element = elementOf(key);
    this.node = nodeOf(key);
    this.shown = new Set();
  }

  set(values) {
    return set(this.key, values);
  }

  /** What it comes to on this card, whether it is given here or handed down. */
  value(name) {
    const { node, element } = this;
    return node?.style[name.replace("-", "_")] ?? node?.values[name] ?? element.attributes[name]?.value;
  }

  unlessComputed(name, label, control, kinds = ["fixed", "column"]) {
    const rule = this.element.attributes[name];
    this.shown.add(name);
    return rule && !kinds.includes(rule.kind) ? computed(label, rule, this.element.file) : control(rule);
  }

  fixed(name, label, control) {
    return this.unlessComputed(name, label, control, ["fixed"]);
  }

  number(name, label, usual) {
    const change = (typed) => this.set({ [name]: typed || null });
    return this.fixed(name, label, () => row(label, number(this.value(name) ?? usual, change)));
  }

  percent(name, label) {
    const written = this.value(name) ?? "1";
    const percent = written.endsWith("%") ? parseFloat(written) : written * 100;
    const change = (typed) => this.set({ [name]: typed === "" || typed >= 100 ? null : `${typed}%` });
    return this.fixed(name, label, () => row(label, number(percent, change, { min: 0, max: 100 })));
  }

  text(name, label) {
    const value = this.value(name) ?? "";
    const onchange = ({ target }) => this.set({ [name]: target.value.trim() || null });
    return this.fixed(name, label, () => row(label, h("input", { value, placeholder: "0", onchange })));
  }

  choice(name, label, options) {
    const now = this.value(name) ?? "";
    const change = (chosen) => this.set({ [name]: chosen || null });
    return this.fixed(name, label, () => row(label, choice({ [now]: now, ...options }, now, change)));
  }

  switches(name, label, options, usual) {
    const now = this.value(name) ?? usual;
    const pressed = now === "left" ? "start" : now;
    const change = (chosen) => this.set({ [name]: chosen });
    return this.fixed(name, label, () => group(label, switches(options, pressed, change)));
  }

  tick(name, label, on = "yes", off = "no") {
    const isTicked = [on, true, "true"].includes(this.value(name));
    const change = (isOn) => this.set({ [name]: isOn ? on : off });
    return this.fixed(name, label, () => tick(label, isTicked, change));
  }

  color(name, label) {
    const more = name === "color" ? CARD_COLORS : { None: "none", ...CARD_COLORS };
    const change = (value) => this.set({ [name]: value });
    const control = (rule) => colorControl(`${this.key} ${name}`, label, rule, this.value(name), change, more);
    return this.unlessComputed(name, label, control, ["fixed", "column", "by", "card-color", "automatic"]);
  }

  /** A picture or an icon: one for every card, the one that a column names, or one for each value. */
  source(name, label) {
    const control = (rule) => sourceControls(this, name, label, rule);
    const kinds = ["fixed", "by", "card-icon"];
    return this.fixed("field", label, () => this.unlessComputed(name, label, control, kinds));
  }

  font() {
    const themeFonts = Object.entries(state.view.theme?.fonts ?? {});
    const first = Object.fromEntries(themeFonts.map(([name, family]) => [name, `Theme's ${name}: ${family}`]));
    const change = (font) => this.set({ font });
    return this.fixed("font", "Font", () => row("Font", fontChoice(this.value("font") ?? "", change, first)));
  }

  shape() {
    const name = this.value("shape");
    const choose = async () => {
      const shape = await pickShape();
      if (shape) this.set({ shape });
    };
    const clear = () => this.set({ shape: null });
    const buttons = h("span", { class: "own-icon" },
      h("button", { class: "named", onclick: choose }, name || "rectangle"),
      name && h("button", { class: "plain muted", onclick: clear }, "None"));
    return this.fixed("shape", "Shape", () => group("Shape", buttons));
  }

  type() {
    const weight = this.value("weight");
    const changeWeight = (chosen) => this.set({ weight: WEIGHTS[chosen] ?? chosen });
    const weightRow = () => row("Weight", choice({ [weight]: weight, ...WEIGHTS }, weight, changeWeight));
    return [
      this.font(),
      h("div", { class: "pairs" }, this.number("size", "Size"), this.number("min-size", "Least")),
      this.fixed("weight", "Weight", weightRow),
      h("div", { class: "pairs" },
        this.tick("italic", "Italic"),
        this.tick("case", "Capitals", "upper", "normal")),
      this.switches("align", "Align", { start: "Left", center: "Centre", right: "Right" }),
      this.switches("valign", "Set at", { top: "Top", middle: "Middle", bottom: "Bottom" }),
      this.color("color", "Colour"),
      this.color("outline", "Outline"),
      this.tick("overlap", "May overlap other things"),
    ];
  }

  /** Those that no control has shown. */
  otherComputed() {
    return Object.entries(this.element.attributes)
      .filter(([name, rule]) => rule.kind !== "fixed" && !this.shown.has(name))
      .map(([name, rule]) => computed(name, rule, this.element.file));
  }
}

function sourceMode(column, rule) {
  if (column) return "column";
  if (rule?.kind === "by") return "by";
  if (rule?.kind === "card-icon") return "own";
  return "one";
}

/** The attribute's `name` is "src" for a picture, and "name" for an icon. */
function sourceControls(fields, name, label, rule) {
  const { view } = state;
  const isPicture = name === "src";
  const column = fields.element.attributes.field?.value;
  const mode = sourceMode(column, rule);
  const fallback = isPicture ? (view.pictures[0] ?? "") : "circle";
  const usual = fields.node?.values[name] || fallback;
  const columnKind = isPicture ? "picture" : "icon";
  const likeliest = view.columns.find(({ kind }) => kind === columnKind) ?? view.columns[0];
  const by = byColumn(usual, false);

  const modes = { one: "The same on all" };
  if (name === "name" && view.icons.can_choose) modes.own = "Each card's own";
  if (likeliest) modes.column = "Named in a column";
  if (by) modes.by = "By a column's value";

  const take = (value) => fields.set({ [name]: value, field: null });
  const takeOwn = (otherwise) => take({ kind: "card-icon", otherwise });
  const changeMode = (chosen) => {
    if (chosen === "column") return fields.set({ field: likeliest.name, [name]: null });
    if (chosen === "own") return takeOwn(usual);
    if (chosen === "by") return take(by);
    return take(usual);
  };
  const single = isPicture ? pictureChoice : iconButton;
  return [
    row("Which", choice(modes, mode, changeMode)),
    mode === "one" && group(label, single(rule?.value ?? "", take)),
    mode === "own" && [ownIconControl(), group("If it has none", single(rule.otherwise, takeOwn))],
    mode === "column" && row("Column", columns(column, (field) => fields.set({ field }))),
    mode === "by" && byTable(rule, take, (_, now, change) => single(now, change), false),
  ];
}
