import { ask, tell } from "../server.js";
import { announce, at, bases, contentOf, edit, elementOf, idle, nodeOf, open, selectedNodes, state } from "./state.js";

const OFFSET_MM = 2;
export const isStacked = (node) => ["row", "column", "grid"].includes(node.parent?.tag);
/** A macro's element is written elsewhere than in what holds it. */
export const isInPlace = (key) => !nodeOf(key) || elementOf(key).parent === nodeOf(key).parent?.key;

export function whyFixed(node) {
  const names = ["x", "y", "right", "bottom", "width", "height", "points"];
  if (!node.element) return "Jinja makes this, so change it in the source.";
  const computed = names.filter((name) => node.element.attributes[name] && node.element.attributes[name].kind !== "fixed");
  return computed.length ? `Its ${computed.join(" and ")} ${computed.length > 1 ? "are" : "is"} computed, so change that in the source.` : "";
}

export function moveEdit(node, frame) {
  return { do: "move", ...at(node.key), old: node.frame, new: frame, room: node.parent.room, stack: node.parent.tag, scale: node.parent.style.scale };
}

/** Text may not stick out of what holds it, and nothing may leave it altogether. */
export function keptInside(node, [x, y, ...size]) {
  const isWhole = node.holds_words && node.turn % 180 === 0;
  const corner = [x, y].map((at, axis) => {
    const inside = isWhole ? size[axis] : Math.min(1, size[axis]);
    return Math.max(inside - size[axis], Math.min(at, node.parent.frame[axis + 2] - inside));
  });
  return [...corner, ...size];
}

/** Keys that come faster than the server answers add up to one edit. */
export const nudged = [0, 0];

export function nudge(across, down) {
  const isWaiting = nudged.some(Boolean);
  nudged[0] += across;
  nudged[1] += down;
  if (isWaiting) return announce();
  edit(() => {
    const [x, y] = nudged.splice(0, 2, 0, 0);
    return selectedNodes().filter((node) => node.element && !isStacked(node)).map((node) => {
      const [left, top, ...size] = node.frame;
      return moveEdit(node, keptInside(node, [left + x, top + y, ...size]));
    });
  });
}

/** The last first, so that each edit leaves the others' numbers alone. */
function ownKeys() {
  const keys = state.selected.filter(isInPlace);
  if (keys.length < state.selected.length) tell("A macro makes this, so change it in the source.");
  const isInside = (key) => elementOf(key)?.parent && (keys.includes(elementOf(key).parent) || isInside(elementOf(key).parent));
  return keys.filter((key) => !isInside(key)).sort((a, b) => elementOf(b).number - elementOf(a).number);
}

export const remove = () => edit(() => ownKeys().map((key) => ({ do: "delete", ...at(key) })));

export function duplicate() {
  edit(() =>
    ownKeys().flatMap((key) => {
      const node = nodeOf(key);
      const copy = { do: "duplicate", ...at(key) };
      if (!node || isStacked(node) || whyFixed(node)) return [copy];
      const [x, y, ...size] = node.frame;
      return [copy, { ...moveEdit(node, keptInside(node, [x + OFFSET_MM, y + OFFSET_MM, ...size])), number: "new" }];
    }),
  );
}

export const siblingsOf = (key) => Object.keys(state.view.elements).filter((each) => elementOf(each).parent === elementOf(key).parent).sort((a, b) => elementOf(a).number - elementOf(b).number);
export const reorder = (key, beside, isAfter) => ({ do: "reorder", ...at(key), beside: elementOf(beside).number, is_after: isAfter });

export function restack(step) {
  edit(() => {
    const [key] = ownKeys();
    const beside = key && siblingsOf(key)[siblingsOf(key).indexOf(key) + step];
    return beside ? reorder(key, beside, step > 0) : [];
  });
}

export function placeFreely({ key, children, room }) {
  const places = children.map(({ frame: [x, y, ...size] }) => [x - room[0], y - room[1], ...size]);
  edit({ do: "free", ...at(key), places, room });
}

export async function copy() {
  await idle();
  const asked = ownKeys().reverse().map((key) => ask("/editor/copy", { ...open, bases: bases(), ...at(key) }));
  if (asked.length) sessionStorage.copied = JSON.stringify((await Promise.all(asked)).map(({ xml }) => xml));
}

export function paste() {
  const pasted = () => JSON.parse(sessionStorage.copied ?? "[]").map((xml) => ({ do: "paste", ...at(state.view.root.key), xml }));
  edit(pasted, { notice: "Pasted where it was copied from, on top." });
}

export function toggle(name, on, off) {
  edit(() =>
    state.selected.map((key) => {
      const target = contentOf(key) ?? key;
      const now = nodeOf(target)?.style[name];
      return { do: "set", ...at(target), values: { [name]: (name === "weight" ? now >= 600 : now) ? off : on } };
    }),
  );
}
