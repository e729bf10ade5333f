// @ts-check
import { h } from "../dom.js";
import { fontChoice, row, section } from "./controls.js";
import { send, state } from "./state.js";

/** @typedef {Record<string, string[]>} Palettes A few colours of each, by its name. */

const TYPE_COLORS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown"];

/**
 * A button for each palette.
 * @param {Palettes} palettes
 * @param {string} chosen
 * @param {(name: string) => void} choose
 */
export function paletteButtons(palettes, chosen, choose) {
  const buttons = Object.entries(palettes).map(([name, colors]) => {
    const style = { "--first": colors[0], "--second": colors[1], "--third": colors[2] };
    const given = { title: name, "aria-label": name, "aria-pressed": String(name === chosen) };
    return h("button", { ...given, style, onclick: () => choose(name) });
  });
  return h("div", { class: "palettes", role: "group", "aria-label": "Palette" }, buttons);
}

/** @param {[string, string | null]} entry */
function colorInput([name, color]) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => send("theme", { colors: { [name]: target.value } });
  const input = h("input", { type: "color", value: color ?? "#ffffff", onchange });
  return h("label", { "data-key": name }, input, name);
}

export function themeSection() {
  const { theme } = state.view;
  if (!theme) return null;
  /** @type {[string, string | null][]} */
  const colors = Object.entries(theme.colors);
  const forTypes = colors.filter(([name]) => TYPE_COLORS.includes(name));
  const own = colors.filter(([name]) => !TYPE_COLORS.includes(name));
  const fonts = Object.entries(theme.fonts).map(([name, family]) => {
    /** @param {string} font */
    const change = (font) => send("theme", { fonts: { [name]: font } });
    return row(`${name[0].toUpperCase()}${name.slice(1)} font`, fontChoice(family, change));
  });
  return section(
    "Theme",
    h("p", { class: "muted" }, "For all that has this design: fronts, backs and the box."),
    paletteButtons(theme.palettes, theme.palette, (palette) => send("theme", { palette })),
    h("div", { class: "theme-colors" }, own.map(colorInput)),
    forTypes.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "Its shades of the usual colours"),
        h("div", { class: "theme-colors" }, forTypes.map(colorInput)),
      ),
    fonts,
  );
}
