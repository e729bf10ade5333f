// @ts-check
import { $, h, update } from "../dom.js";
import { tell } from "../server.js";
import { group, iconButton } from "./controls.js";
import { onChange, send, state } from "./state.js";

/** The control for the icon of the card that is shown. */
export function ownIconControl() {
  const { own, column } = state.view.icons;
  if (column)
    return h(
      "p",
      { class: "muted" },
      `This card's icon is ${own}. Change it in the workbook, under ${column}.`,
    );
  /** @param {string} icon */
  const choose = (icon) => send("card_icon", { icon });
  const none = own && h("button", { class: "plain muted", onclick: () => choose("") }, "None");
  return group("This card's icon", h("span", { class: "own-icon" }, iconButton(own, choose), none));
}

/** @returns {boolean} Whether the layout that is shown has a place for each card's own icon. */
function hasPlaceForIcons() {
  const { is_plain: isPlain, elements } = state.view;
  /** @param {{ attributes: Record<string, { source?: string, kind: string }> }} element */
  const printsOne = ({ attributes: { name } }) =>
    name?.kind === "card-icon" || name?.source?.includes("card_icon");
  return isPlain || Object.values(elements).some(printsOne);
}

/**
 * Nothing, once every card has art or an icon.
 * @param {() => void} after
 */
export function suggestButton(after) {
  const { missing } = state.view.icons;
  const onclick = async () => {
    tell("Choosing icons…");
    if (await send("suggest_icons")) after();
  };
  const words = `Suggest icons for ${missing} card${missing > 1 ? "s" : ""} with no art`;
  return missing > 0 && h("button", { "data-key": "suggest", onclick }, words);
}

onChange(() => {
  if (!state.view) return;
  const { icons, side, is_face: isFace } = state.view;
  const isOffered = icons.can_choose && side === "front" && !isFace;
  const explain = () => {
    if (!hasPlaceForIcons()) tell("To print them, add Card's icon from the left.");
  };
  const own = icons.own && hasPlaceForIcons() && ownIconControl();
  update($("#icons"), isOffered ? [suggestButton(explain), own] : []);
});
