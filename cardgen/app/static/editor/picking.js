// @ts-check
// Which thing on the card is under the pointer.
import { contentOf, selectedNodes, state } from "./state.js";

/**
 * @typedef {{ x: number, y: number }} Point In millimetres from the card's top left.
 * @typedef {any} CardNode One of `state.nodes`.
 */

const THIN_MM = 2;
const SMALL_GROUP_MM2 = 400;
const LAST_RESORT = 1000;

/** @type {(node: CardNode, point: Point) => Point} */
const within = (node, point) => node.matrix.inverse().transformPoint(point);

/** @type {(node: CardNode) => number} */
export const areaOf = (node) => node.frame[2] * node.frame[3];

/**
 * A thin line is picked up from just beside it too.
 * @type {(node: CardNode, point: Point) => boolean}
 */
export function holds(node, point) {
  const { x, y } = within(node, point);
  const [, , width, height] = node.frame;
  const slack = Math.min(width, height) < THIN_MM ? 1 : 0;
  return x >= -slack && y >= -slack && x <= width + slack && y <= height + slack;
}

/**
 * A border with nothing in it is picked up by its line.
 * @type {(node: CardNode, point: Point) => boolean}
 */
function isHollowAt(node, point) {
  const { x, y } = within(node, point);
  const [, , width, height] = node.frame;
  const isUnfilled = (node.values.fill ?? "none") === "none";
  const isBorder = node.tag === "box" && !node.children.length && isUnfilled;
  return isBorder && Math.min(x, y, width - x, height - y) > 1;
}

/**
 * That is a texture, or an ornament inside something else.
 * @type {(node: CardNode) => boolean}
 */
function isDecoration(node) {
  const isContent = node.tag === "icon" || node.tag === "image" || node.holds_words;
  if (isContent || node.children.length || !node.parent.parent) return false;
  return "label" in node.element.attributes || "shape" in node.element.attributes;
}

/**
 * A single icon is square, however wide its frame is.
 * @type {(node: CardNode) => number}
 */
function drawnArea(node) {
  const [, , width, height] = node.frame;
  const isOneIcon = node.tag === "icon" && !node.values.count;
  return isOneIcon ? Math.min(width, height) ** 2 : areaOf(node);
}

/**
 * Everything there, the smallest first, so that a frame over the whole card hides nothing.
 * @type {(point: Point) => CardNode[]}
 */
export function nodesAt(point) {
  const found = state.nodes
    .filter((node) => node.parent && node.key && contentOf(node.parent.key) !== node.key)
    .filter((node) => holds(node, point));
  /** @type {(node: CardNode) => number} */
  const size = (node) =>
    drawnArea(node) * (isHollowAt(node, point) || isDecoration(node) ? LAST_RESORT : 1);
  // Of two that are as large, the one on top comes first.
  return found.reverse().sort((a, b) => size(a) - size(b));
}

/**
 * A small group, such as a badge, is picked up whole until it is selected.
 * @type {(point: Point) => CardNode | undefined}
 */
export function pickedAt(point) {
  const [node] = nodesAt(point);
  const group = node?.parent;
  const isGroup = group?.parent && group.key && ["box", "circle"].includes(group.tag);
  const isEntered = selectedNodes().some((each) => each === group || each.parent === group);
  return isGroup && areaOf(group) < SMALL_GROUP_MM2 && !isEntered ? group : node;
}
