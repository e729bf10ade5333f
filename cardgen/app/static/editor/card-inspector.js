import { h } from "../dom.js";
import { choice, colorControl, computed, keyFor, row, section, tick } from "./controls.js";
import { Fields } from "./fields.js";
import { themeSection } from "./theme.js";
import { edit, send, state } from "./state.js";

let isScaled = true;

function sizeSection() {
  const { outline, sizes, size } = state.view;
  const change = (typed) => typed && send("size", { size: typed, is_scaled: isScaled });
  const sides = [outline.width, outline.height];
  const isWide = outline.cut === "rectangle" && sides[0] > sides[1];
  const named = outline.cut === "rectangle" && Object.keys(sizes).find((name) => sizes[name].join() === [...sides].sort((a, b) => a - b).join());
  const options = Object.entries(sizes).map(([name, [width, height]]) => [name, `${name}, ${width} × ${height}`]);
  return section("Size",
    row("Size", choice({ ...Object.fromEntries(options), "round 25": "round token", "hex 50": "hexagon", ...(!named && { "": "as typed below" }) }, named || "", (name) => change(name + (isWide && name in sizes ? " sideways" : "")))),
    row("Or type it", h("input", { value: size || sides.join(" x "), title: "Such as 50 x 75, 2.5 x 3.5 in, round 25 or hex 50", onchange: ({ target }) => change(target.value) })),
    outline.cut === "rectangle" && tick("Sideways", isWide, (isOn) => change(named ? named + (isOn ? " sideways" : "") : `${sides[1]} x ${sides[0]}`)),
    !state.view.root?.values["drawn-for"] && tick("Scale the design to a new size", isScaled, (isOn) => (isScaled = isOn)));
}

function cardColor() {
  const { card_color: rule, layout, automatic_color: automatic, color_column: column } = state.view;
  if (rule?.kind === "computed" && rule.source?.startsWith("set ")) return computed("Card colour", rule, layout);
  const cell = state.view.columns.find(({ name }) => name === rule?.column)?.cell;
  const shown = { fixed: rule?.value, automatic: automatic || rule?.otherwise, by: rule?.values?.[keyFor(rule, cell ?? "")] ?? rule?.otherwise }[rule?.kind];
  const change = (value) => edit({ do: "card color", file: layout, rule: typeof value === "string" ? { kind: "fixed", value } : value });
  return [
    colorControl("card", "Card colour", rule, shown, change, column ? { [`Automatic, by ${column}`]: { kind: "automatic", otherwise: state.view.theme?.colors.main ? "main" : "blue" } } : {}),
    h("p", { class: "muted" }, "Anything on the card can take this colour."),
  ];
}

export function cardSections() {
  const { root, side, picture, is_plain: isPlain, decks_alike: alike } = state.view;
  const fields = root?.key && new Fields(root.key);
  return [
    h("h2", {}, side === "back" ? "The back" : "The card"),
    themeSection(),
    fields && section("Colours", cardColor(), fields.color("fill", "Background"), fields.color("stroke", "Rim"), fields.value("stroke") && fields.number("line", "Rim, mm", 0.25)),
    fields && section("Lettering, unless a text has its own", fields.font(), fields.color("color", "Colour")),
    sizeSection(),
    side === "front" && !isPlain && !state.view.types.has_own && !state.view.is_face && alike.length > 0 && h("button", { title: alike.join(", "), onclick: () => send("share") }, `Use this design for ${alike.length > 1 ? `${alike.length} similar decks` : alike[0]} too`),
    side === "back" && picture && h("button", { onclick: () => send("no_back") }, "Print no back"),
  ];
}
