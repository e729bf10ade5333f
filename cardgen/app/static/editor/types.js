// @ts-check
import { $, h, update } from "../dom.js";
import { choice, switches } from "./controls.js";
import { announce, look, onChange, send, state } from "./state.js";

/**
 * @typedef {{ value: string, card: number, has_own: boolean }} Type
 * @typedef {{ name: string, value: string, values: Type[] }} TypeColumn
 */

let wanted = "";

/** @param {TypeColumn} column */
function typeButtons({ value: shown, values }) {
  return values.map(({ value, card, has_own: hasOwn }) => {
    const given = {
      "data-key": value,
      class: hasOwn ? "own" : "",
      title: hasOwn ? "It has its own layout" : "It has the deck's layout",
      "aria-pressed": String(value.toLowerCase() === shown.toLowerCase()),
      onclick: () => look({ card }),
    };
    return h("button", given, value || "none");
  });
}

/** @param {TypeColumn} column */
function ownLayoutButton({ name, value }) {
  const { side, types } = state.view;
  if (types.has_own) {
    const onclick = () => send("shared_layout");
    return h("button", { "data-key": "own", onclick }, `Use the deck's ${side} again`);
  }
  const onclick = () => send("own_layout", { column: name });
  return value && h("button", { "data-key": "own", onclick }, `Give ${value} its own ${side}`);
}

/** @param {TypeColumn} column */
function reachSwitch({ value }) {
  const options = {
    own: state.view.types.has_own ? `Only ${value}` : `Only the deck's ${state.view.side}`,
    all: "Every type",
  };
  /** @param {string} chosen */
  const change = (chosen) => {
    state.isForAllTypes = chosen === "all";
    announce();
  };
  const buttons = switches(options, state.isForAllTypes ? "all" : "own", change);
  const given = {
    class: "reach",
    role: "group",
    "aria-label": "Edits change",
    "data-key": "reach",
  };
  return h("div", given, h("span", { class: "muted" }, "Edits change"), buttons);
}

/** @param {TypeColumn[]} columns */
function controls(columns) {
  const column = columns.find(({ name }) => name === wanted) ?? columns[0];
  /** @param {string} name */
  const choose = (name) => {
    wanted = name;
    announce();
  };
  const names = Object.fromEntries(columns.map(({ name }) => [name, name]));
  const by =
    columns.length > 1
      ? choice(names, column.name, choose, "Types go by")
      : h("span", { class: "muted" }, `by ${column.name}`);
  return [
    h("h2", {}, "Types of card", by),
    h("div", { class: "chips", "data-key": "types" }, typeButtons(column)),
    h(
      "div",
      { class: "actions", "data-key": "actions" },
      !state.view.is_face && state.view.picture && ownLayoutButton(column),
      state.view.types.has_others && reachSwitch(column),
    ),
  ];
}

onChange(() => {
  const columns = state.view?.types.columns ?? [];
  update($("#types"), columns.length > 0 ? controls(columns) : []);
});
