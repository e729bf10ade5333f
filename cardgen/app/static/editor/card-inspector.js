import { h } from "../dom.js";
import { choice, colorControl, computed, keyFor, row, section, tick } from "./controls.js";
import { Fields } from "./fields.js";
import { themeSection } from "./theme.js";
import { edit, send, state } from "./state.js";

let isScaled = true;

const changeSize = (size) => size && send("size", { size, is_scaled: isScaled });

/** Returns the name of the card's size, whichever way it is turned, if that size has a name. */
function sizeName({ outline, sizes }) {
  if (outline.cut !== "rectangle") return undefined;
  const upright = [outline.width, outline.height].sort((a, b) => a - b);
  return Object.keys(sizes).find((name) => sizes[name].join() === upright.join());
}

function sizeChoice(sizes, now, isWide) {
  const named = Object.entries(sizes).map(([name, [width, height]]) => [name, `${name}, ${width} × ${height}`]);
  const options = { ...Object.fromEntries(named), "round 25": "round token", "hex 50": "hexagon" };
  if (!now) options[""] = "as typed below";
  const change = (name) => changeSize(isWide && name in sizes ? `${name} sideways` : name);
  return choice(options, now || "", change);
}

function sizeSection() {
  const { outline, sizes, size, root } = state.view;
  const { width, height } = outline;
  const isRectangle = outline.cut === "rectangle";
  const isWide = isRectangle && width > height;
  const name = sizeName(state.view);
  const input = h("input", {
    value: size || `${width} x ${height}`,
    title: "Such as 50 x 75, 2.5 x 3.5 in, round 25 or hex 50",
    onchange: ({ target }) => changeSize(target.value),
  });
  const turn = (isSideways) => {
    if (!name) return changeSize(`${height} x ${width}`);
    return changeSize(isSideways ? `${name} sideways` : name);
  };
  return section("Size",
    row("Size", sizeChoice(sizes, name, isWide)),
    row("Or type it", input),
    isRectangle && tick("Sideways", isWide, turn),
    !root?.values["drawn-for"] && tick("Scale the design to a new size", isScaled, (isOn) => (isScaled = isOn)));
}

function colorOnThisCard(rule) {
  if (rule?.kind === "fixed") return rule.value;
  if (rule?.kind === "automatic") return state.view.automatic_color || rule.otherwise;
  if (rule?.kind !== "by") return undefined;
  const cell = state.view.columns.find(({ name }) => name === rule.column)?.cell;
  return rule.values?.[keyFor(rule, cell ?? "")] ?? rule.otherwise;
}

function automaticChoice({ color_column: column, theme }) {
  if (!column) return {};
  const otherwise = theme?.colors.main ? "main" : "blue";
  return { [`Automatic, by ${column}`]: { kind: "automatic", otherwise } };
}

function cardColor() {
  const { card_color: rule, layout } = state.view;
  if (rule?.kind === "computed" && rule.source?.startsWith("set ")) return computed("Card colour", rule, layout);
  const change = (value) => {
    const chosen = typeof value === "string" ? { kind: "fixed", value } : value;
    return edit({ do: "card color", file: layout, rule: chosen });
  };
  return [
    colorControl("card", "Card colour", rule, colorOnThisCard(rule), change, automaticChoice(state.view)),
    h("p", { class: "muted" }, "Anything on the card can take this colour."),
  ];
}

function colorsSection(fields) {
  return section("Colours",
    cardColor(),
    fields.color("fill", "Background"),
    fields.color("stroke", "Rim"),
    fields.value("stroke") && fields.number("line", "Rim, mm", 0.25));
}

function shareButton(view) {
  const alike = view.decks_alike;
  const canShare = view.side === "front" && !view.is_plain && !view.types.has_own && !view.is_face;
  if (!canShare || !alike.length) return null;
  const decks = alike.length > 1 ? `${alike.length} similar decks` : alike[0];
  const onclick = () => send("share");
  return h("button", { title: alike.join(", "), onclick }, `Use this design for ${decks} too`);
}

export function cardSections() {
  const { root, side, picture } = state.view;
  const fields = root?.key && new Fields(root.key);
  return [
    h("h2", {}, side === "back" ? "The back" : "The card"),
    themeSection(),
    fields && colorsSection(fields),
    fields && section("Lettering, unless a text has its own", fields.font(), fields.color("color", "Colour")),
    sizeSection(),
    shareButton(state.view),
    side === "back" && picture && h("button", { onclick: () => send("no_back") }, "Print no back"),
  ];
}
