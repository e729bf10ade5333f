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

/** Words stay inside their parent, unless they are turned. */
function greatestLength(node, axis, side) {
  if (!node.holds_words || node.turn) return Infinity;
  const start = node.frame[axis];
  return side > 0 ? node.parent.frame[axis + 2] - start : start + node.frame[axis + 2];
}

/** The frame of this size whose edges opposite the held ones have not moved. */
function frameOfSize(node, sides, size) {
  const [, , ...old] = node.frame;
  const [x, y] = sides.map((side, axis) => old[axis] / 2 + (side * (size[axis] - old[axis])) / 2);
  const middle = matrixOf(node.frame, node.turn, new DOMMatrix()).transformPoint({ x, y });
  return [middle.x - size[0] / 2, middle.y - size[1] / 2, ...size];
}

/** `sides` has -1, 0 or 1 for each axis: which edge is held. */
export function resizing(node, sides, from) {
  const lines = linesFor([node]);
  const [, , ...old] = node.frame;
  const isCorner = sides.every(Boolean);
  return (to, reach, keepsShape) => {
    const pulled = difference(node.matrix, from, to);
    const guides = [null, null];
    let size = sides.map((side, axis) => {
      if (!side) return old[axis];
      if (reach && canSnap(node)) {
        const edge = corner(node)[axis] + (side > 0 ? old[axis] : 0);
        const found = snap([edge + pulled[axis]], lines[axis], reach);
        pulled[axis] += found.shift;
        guides[axis] = found.line;
      }
      const length = old[axis] + side * pulled[axis];
      return Math.max(SMALLEST_MM, Math.min(length, greatestLength(node, axis, side)));
    });
    if (isCorner && (keepsShape || ["circle", "qr"].includes(node.tag))) {
      const scale = Math.min(size[0] / old[0], size[1] / old[1]);
      size = old.map((length) => length * scale);
    }
    const frame = frameOfSize(node, sides, size);
    return { shown: [{ node, frame, turn: node.turn }], guides, edits: [moveEdit(node, frame)] };
  };
}

export function turning(node, from) {
  const middle = node.matrix.transformPoint({ x: node.frame[2] / 2, y: node.frame[3] / 2 });
  const angle = ({ x, y }) => (Math.atan2(y - middle.y, x - middle.x) * 180) / Math.PI;
  return (to, reach) => {
    const free = node.turn + angle(to) - angle(from);
    const step = Math.round(free / 15) * 15;
    const degrees = reach && Math.abs(step - free) < 5 ? step : Math.round(free);
    const turn = ((degrees % 360) + 360) % 360;
    const edits = [{ do: "set", ...at(node.key), values: { turn: turn ? String(turn) : null } }];
    return { shown: [{ node, frame: node.frame, turn }], guides: [], edits };
  };
}

function distanceTo(point, [x, y, width, height]) {
  const across = Math.max(0, x - point.x, point.x - x - width);
  const down = Math.max(0, y - point.y, point.y - y - height);
  return Math.hypot(across, down);
}

/** In a row, a column or a grid, a drag changes the order. */
export function reordering(node, from) {
  const others = node.parent.children.filter((each) => each.element);
  return (to) => {
    const point = within(node.parent.matrix, to);
    const [target] = [...others].sort((a, b) => distanceTo(point, a.frame) - distanceTo(point, b.frame));
    const [across, down] = difference(node.parent.matrix, from, to);
    const [x, y, ...size] = node.frame;
    const isAfter = others.indexOf(target) > others.indexOf(node);
    const edits = target.key === node.key ? [] : [reorder(node.key, target.key, isAfter)];
    return { shown: [{ node, frame: [x + across, y + down, ...size], turn: node.turn }], guides: [], target, edits };
  };
}

export function dragOf(nodes, from) {
  if (isStacked(nodes[0])) return reordering(nodes[0], from);
  const free = nodes.filter((node) => !isStacked(node));
  return moving(free, from);
}
