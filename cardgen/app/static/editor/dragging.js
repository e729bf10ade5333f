import { isStacked, keptInside, moveEdit, reorder } from "./commands.js";
import { canSnap, linesFor, snap } from "./snapping.js";
import { at, matrixOf } from "./state.js";

const SMALLEST_MM = 2;

/** Calls `moved` once the pointer has really moved, and `ended` with the last event, or null on Escape. */
export function follow(start, moved, ended) {
  const stop = new AbortController();
  let hasMoved = false;
  const end = (event) => {
    stop.abort();
    ended(event, hasMoved);
  };
  const listen = (name, listener) => addEventListener(name, listener, { signal: stop.signal, capture: true });
  listen("pointermove", (event) => {
    hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 3;
    if (hasMoved) moved(event);
  });
  listen("pointerup", end);
  listen("pointercancel", () => end(null));
  listen("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    end(null);
  });
}

const within = (matrix, point) => matrix.inverse().transformPoint(point);
const difference = (matrix, from, to) => ["x", "y"].map((axis) => within(matrix, to)[axis] - within(matrix, from)[axis]);
const corner = ({ matrix }) => [matrix.e, matrix.f];

// Each drag takes the pointer's place on the card, and how near a line must be to snap (0 for none).
// It gives the frames to show, the guides, and the edits that would make it so.

export function moving(nodes, from) {
  const lines = linesFor(nodes);
  const [first] = nodes;
  return (to, reach, isStraight) => {
    const shift = [to.x - from.x, to.y - from.y];
    if (isStraight) shift[Math.abs(shift[0]) > Math.abs(shift[1]) ? 1 : 0] = 0;
    const guides = [0, 1].map((axis) => {
      if (!reach || !canSnap(first) || (isStraight && !shift[axis])) return null;
      const edges = [0, 0.5, 1].map((share) => corner(first)[axis] + shift[axis] + share * first.frame[axis + 2]);
      const found = snap(edges, lines[axis], reach);
      shift[axis] += found.shift;
      return found.line;
    });
    const shown = nodes.map((node) => {
      const [across, down] = difference(node.parent.matrix, from, { x: from.x + shift[0], y: from.y + shift[1] });
      const [x, y, ...size] = node.frame;
      return { node, frame: keptInside(node, [x + across, y + down, ...size]), turn: node.turn };
    });
    return { shown, guides, edits: shown.map(({ node, frame }) => moveEdit(node, frame)) };
  };
}

/** `sides` has -1, 0 or 1 for each axis: which edge is held. */
export function resizing(node, sides, from) {
  const lines = linesFor([node]);
  const [, , ...old] = node.frame;
  return (to, reach, keepsShape) => {
    const [pulled, guides] = [difference(node.matrix, from, to), [null, null]];
    const size = sides.map((side, axis) => {
      if (side && reach && canSnap(node)) {
        const found = snap([corner(node)[axis] + (side > 0) * old[axis] + pulled[axis]], lines[axis], reach);
        pulled[axis] += found.shift;
        guides[axis] = found.line;
      }
      const isHeld = node.holds_words && !node.turn;
      const most = !isHeld || !side ? Infinity : side > 0 ? node.parent.frame[axis + 2] - node.frame[axis] : node.frame[axis] + old[axis];
      return side ? Math.max(SMALLEST_MM, Math.min(most, old[axis] + side * pulled[axis])) : old[axis];
    });
    if ((keepsShape || ["circle", "qr"].includes(node.tag)) && sides.every(Boolean)) {
      const scale = Math.min(size[0] / old[0], size[1] / old[1]);
      size.splice(0, 2, old[0] * scale, old[1] * scale);
    }
    const [x, y] = sides.map((side, axis) => old[axis] / 2 + (side * (size[axis] - old[axis])) / 2);
    const middle = matrixOf(node.frame, node.turn, new DOMMatrix()).transformPoint({ x, y });
    const frame = [middle.x - size[0] / 2, middle.y - size[1] / 2, ...size];
    return { shown: [{ node, frame, turn: node.turn }], guides, edits: [moveEdit(node, frame)] };
  };
}

export function turning(node, from) {
  const middle = node.matrix.transformPoint({ x: node.frame[2] / 2, y: node.frame[3] / 2 });
  const angle = ({ x, y }) => (Math.atan2(y - middle.y, x - middle.x) * 180) / Math.PI;
  return (to, reach) => {
    const free = node.turn + angle(to) - angle(from);
    const step = Math.round(free / 15) * 15;
    const turn = (((reach && Math.abs(step - free) < 5 ? step : Math.round(free)) % 360) + 360) % 360;
    const edits = [{ do: "set", ...at(node.key), values: { turn: turn ? String(turn) : null } }];
    return { shown: [{ node, frame: node.frame, turn }], guides: [], edits };
  };
}

/** In a row, a column or a grid, a drag changes the order. */
export function reordering(node, from) {
  const others = node.parent.children.filter((each) => each.element);
  return (to) => {
    const point = within(node.parent.matrix, to);
    const distance = ({ frame: [x, y, width, height] }) => Math.hypot(Math.max(0, x - point.x, point.x - x - width), Math.max(0, y - point.y, point.y - y - height));
    const [target] = [...others].sort((a, b) => distance(a) - distance(b));
    const [across, down] = difference(node.parent.matrix, from, to);
    const [x, y, ...size] = node.frame;
    const edits = target.key === node.key ? [] : [reorder(node.key, target.key, others.indexOf(target) > others.indexOf(node))];
    return { shown: [{ node, frame: [x + across, y + down, ...size], turn: node.turn }], guides: [], target, edits };
  };
}

export const dragOf = (nodes, from) => (isStacked(nodes[0]) ? reordering(nodes[0], from) : moving(nodes.filter((node) => !isStacked(node)), from));
