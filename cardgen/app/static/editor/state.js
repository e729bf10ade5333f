import { ask, forgetError, tell } from "../server.js";
import { askWhichDecks } from "../sharing.js";

/**
 * `view` is the server's last answer. Each of its nodes gains `parent`, `element` and `matrix`.
 * @type {{ view: any, nodes: any[], selected: string[], pending: number, isForAllTypes: boolean, wasSavedOutside: boolean }}
 */
export const state = { view: null, nodes: [], selected: [], pending: 0, isForAllTypes: true, wasSavedOutside: false };
export const open = Object.fromEntries(new URLSearchParams(location.search));
const listeners = [];
let queue = Promise.resolve(true);

export const onChange = (listener) => listeners.push(listener);
export const announce = () => listeners.forEach((listener) => listener());
export const elementOf = (key) => state.view.elements[key];
export const nodeOf = (key) => state.nodes.find((node) => node.key === key);
export const selectedNodes = () => state.selected.map(nodeOf).filter(Boolean);
export const idle = () => queue;

export function select(keys) {
  state.selected = keys;
  announce();
}

export function matrixOf([x, y, width, height], turn, outer) {
  return outer.translate(x + width / 2, y + height / 2).rotate(turn).translate(-width / 2, -height / 2);
}

const PLACING = ["x", "y", "right", "bottom", "width", "height", "turn"];

/** A text or a picture that just fills its box is one thing with that box. */
export function contentOf(key) {
  const element = elementOf(key);
  if (!["box", "circle"].includes(element?.tag)) return null;
  const inside = Object.keys(state.view.elements).filter((each) => elementOf(each).parent === key);
  const only = inside.length === 1 && (nodeOf(key)?.children.length ?? 0) < 2 && elementOf(inside[0]);
  const isFilling = only && ["text", "icon", "image"].includes(only.tag) && !only.condition && !PLACING.some((name) => name in only.attributes);
  return isFilling ? inside[0] : null;
}

function link(node, parent) {
  Object.assign(node, { parent, element: elementOf(node.key), matrix: matrixOf(node.frame, node.turn, parent?.matrix ?? new DOMMatrix()) });
  node.has_error ||= Boolean(node.parent && node.element?.columns.some((name) => state.view.lacking_columns.includes(name)));
  return [node, ...node.children.flatMap((child) => link(child, node))];
}

async function show(view) {
  const last = state.view;
  const isOther = !last || ["workbook", "deck", "layout"].some((name) => last[name] !== view[name]);
  if (view.picture) {
    const picture = new Image();
    picture.src = view.picture += `?pixels=${Math.min(1400, Math.ceil((innerHeight * devicePixelRatio * 0.8) / 100) * 100)}`;
    await picture.decode().catch(() => {});
  }
  state.wasSavedOutside = Boolean(view.isFromOutside && last && JSON.stringify(last.files) !== JSON.stringify(view.files));
  if (isOther) state.isForAllTypes = !view.types.has_own;
  state.view = view;
  state.nodes = view.root ? link(view.root, null) : [];
  // Elements go by their numbers, which mean other things once some are added or taken away.
  const isRenumbered = last && view.isFromOutside && Object.keys(last.elements).join() !== Object.keys(view.elements).join();
  state.selected = (view.selected ?? (isOther || isRenumbered ? [] : state.selected)).filter(elementOf);
  Object.assign(open, { workbook: view.workbook, deck: view.deck, side: view.side, card: view.card });
  history.replaceState(null, "", `?${new URLSearchParams(open)}`);
  tell(view.notice);
  if ("selected" in view && !view.notice) forgetError();
}

const agreed = new Set();

/** Returns the answer. If other decks would change, the designer says first whether they may. */
async function asked(action, request) {
  try {
    return await ask(`/editor/${action}`, request);
  } catch (error) {
    if (!error.question) throw error;
    const { decks, files } = error.question;
    const key = JSON.stringify([open.workbook, open.deck, decks, files]);
    const answer = agreed.has(key) ? "all" : await askWhichDecks(open.deck, decks);
    if (answer === "all") {
      agreed.add(key);
      return ask(`/editor/${action}`, { ...request, is_for_all_decks: true });
    }
    if (!answer) return null;
    const view = await ask("/editor/own_copy", { ...open, files });
    await show(view);
    const edits = request.edits?.map((each) => ({ ...each, file: view.copies[each.file] ?? each.file }));
    return ask(`/editor/${action}`, { ...request, bases: bases(), edits });
  }
}

/** One at a time. `more` may be a function, so that it sees what the request before it did. */
export function send(action, more = {}, marks = {}) {
  state.pending += 1;
  announce();
  queue = queue.then(async () => {
    try {
      const given = typeof more === "function" ? more() : more;
      if (!given) return false;
      const view = await asked(action, { ...open, selected: state.selected, bases: bases(), ...given });
      if (!view) return false;
      await show({ ...view, ...marks });
      return true;
    } catch (error) {
      tell(error);
      if (error.isConflict) await ask("/editor/view", open).then((view) => show({ ...view, isFromOutside: true }), tell);
      return false;
    } finally {
      state.pending -= 1;
      announce();
    }
  });
  return queue;
}

export const bases = () => Object.fromEntries(Object.entries(state.view?.files ?? {}).map(([name, file]) => [name, file.base]));
export const at = (key) => ({ file: elementOf(key).file, number: elementOf(key).number });

export function edit(edits, marks) {
  return send("edit", () => {
    const list = [typeof edits === "function" ? edits() : edits].flat().filter(Boolean);
    return list.length ? { edits: list, is_for_all_types: state.isForAllTypes } : null;
  }, marks);
}

export const set = (key, values) => edit({ do: "set", ...at(key), values });
export const look = (where) => send("view", where, { isFromOutside: !("card" in where) });
