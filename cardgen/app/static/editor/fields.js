import { h } from "../dom.js";
import { byColumn, byTable, choice, colorControl, columns, computed, fontChoice, group, iconButton, number, pickShape, pictureChoice, row, switches, tick } from "./controls.js";
import { ownIconControl } from "./icons.js";
import { elementOf, nodeOf, set, state } from "./state.js";

const WEIGHTS = { 300: "light", 400: "regular", 500: "medium", 600: "semibold", 700: "bold", 800: "extrabold", 900: "black" };
const CARD_COLORS = { "Card colour": { kind: "card-color" }, "Card colour, pale": { kind: "card-color", tint: 15 } };

/** The controls for one element's attributes. */
export class Fields {
  constructor(key) {
    Object.assign(this, { key, element: elementOf(key), node: nodeOf(key), shown: new Set() });
  }

  set(values) {
    return set(this.key, values);
  }

  /** What it comes to on this card, whether it is given here or handed down. */
  value(name) {
    return this.node?.style[name.replace("-", "_")] ?? this.node?.values[name] ?? this.element.attributes[name]?.value;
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
    return this.fixed(name, label, () => row(label, number(this.value(name) ?? usual, (typed) => this.set({ [name]: typed || null }))));
  }

  percent(name, label) {
    const typed = this.value(name) ?? "1";
    const share = typed.endsWith("%") ? parseFloat(typed) : typed * 100;
    return this.fixed(name, label, () => row(label, number(share, (chosen) => this.set({ [name]: chosen === "" || chosen >= 100 ? null : `${chosen}%` }), { min: 0, max: 100 })));
  }

  text(name, label) {
    return this.fixed(name, label, () => row(label, h("input", { value: this.value(name) ?? "", placeholder: "0", onchange: ({ target }) => this.set({ [name]: target.value.trim() || null }) })));
  }

  choice(name, label, options) {
    const now = this.value(name) ?? "";
    return this.fixed(name, label, () => row(label, choice({ [now]: now, ...options }, now, (chosen) => this.set({ [name]: chosen || null }))));
  }

  switches(name, label, options, usual) {
    const now = this.value(name) ?? usual;
    return this.fixed(name, label, () => group(label, switches(options, now === "left" ? "start" : now, (chosen) => this.set({ [name]: chosen }))));
  }

  tick(name, label, on = "yes", off = "no") {
    return this.fixed(name, label, () => tick(label, [on, true, "true"].includes(this.value(name)), (isOn) => this.set({ [name]: isOn ? on : off })));
  }

  color(name, label) {
    const more = { ...(name !== "color" && { None: "none" }), ...CARD_COLORS };
    const control = (rule) => colorControl(`${this.key} ${name}`, label, rule, this.value(name), (value) => this.set({ [name]: value }), more);
    return this.unlessComputed(name, label, control, ["fixed", "column", "by", "card-color", "automatic"]);
  }

  /** A picture or an icon: one for every card, the one that a column names, or one for each value. */
  source(name, label) {
    const single = (now, take) => (name === "src" ? pictureChoice : iconButton)(now, take);
    const take = (value) => this.set({ [name]: value, field: null });
    const control = (rule) => {
      const column = this.element.attributes.field?.value;
      const mode = column ? "column" : { by: "by", "card-icon": "own" }[rule?.kind] ?? "one";
      const usual = this.node?.values[name] || (name === "src" ? state.view.pictures[0] ?? "" : "circle");
      const likeliest = state.view.columns.find(({ kind }) => kind === (name === "src" ? "picture" : "icon")) ?? state.view.columns[0];
      const by = byColumn(usual, false);
      const modes = { one: "The same on all", ...(name === "name" && state.view.icons.can_choose && { own: "Each card's own" }), ...(likeliest && { column: "Named in a column" }), ...(by && { by: "By a column's value" }) };
      const change = (chosen) => (chosen === "column" ? this.set({ field: likeliest.name, [name]: null }) : take({ by, own: { kind: "card-icon", otherwise: usual } }[chosen] ?? usual));
      return [
        row("Which", choice(modes, mode, change)),
        mode === "one" && group(label, single(rule?.value ?? "", take)),
        mode === "own" && [ownIconControl(), group("If it has none", single(rule.otherwise, (otherwise) => take({ kind: "card-icon", otherwise })))],
        mode === "column" && row("Column", columns(column, (field) => this.set({ field }))),
        mode === "by" && byTable(rule, take, (_, now, chosen) => single(now, chosen), false),
      ];
    };
    return this.fixed("field", label, () => this.unlessComputed(name, label, control, ["fixed", "by", "card-icon"]));
  }

  font() {
    const named = Object.entries(state.view.theme?.fonts ?? {}).map(([name, family]) => [name, `Theme's ${name}: ${family}`]);
    return this.fixed("font", "Font", () => row("Font", fontChoice(this.value("font") ?? "", (font) => this.set({ font }), Object.fromEntries(named))));
  }

  shape() {
    const name = this.value("shape");
    const onclick = async () => {
      const shape = await pickShape();
      if (shape) this.set({ shape });
    };
    const none = name && h("button", { class: "plain muted", onclick: () => this.set({ shape: null }) }, "None");
    return this.fixed("shape", "Shape", () => group("Shape", h("span", { class: "own-icon" }, h("button", { class: "named", onclick }, name || "rectangle"), none)));
  }

  type() {
    const weight = this.value("weight");
    return [
      this.font(),
      h("div", { class: "pairs" }, this.number("size", "Size"), this.number("min-size", "Least")),
      this.fixed("weight", "Weight", () => row("Weight", choice({ [weight]: weight, ...WEIGHTS }, weight, (chosen) => this.set({ weight: WEIGHTS[chosen] ?? chosen })))),
      h("div", { class: "pairs" }, this.tick("italic", "Italic"), this.tick("case", "Capitals", "upper", "normal")),
      this.switches("align", "Align", { start: "Left", center: "Centre", right: "Right" }),
      this.switches("valign", "Set at", { top: "Top", middle: "Middle", bottom: "Bottom" }),
      this.color("color", "Colour"),
      this.color("outline", "Outline"),
      this.tick("overlap", "May overlap other things"),
    ];
  }

  /** Those that no control has shown. */
  otherComputed() {
    const rules = Object.entries(this.element.attributes).filter(([name, rule]) => rule.kind !== "fixed" && !this.shown.has(name));
    return rules.map(([name, rule]) => computed(name, rule, this.element.file));
  }
}
