import { state } from "./state.js";

export const SAFE_MM = 3;
const GRID_MM = 0.5;

const isUpright = ({ matrix }) => Math.abs(matrix.b) < 1e-6 && matrix.a > 0;
const isWithin = (node, others) => Boolean(node) && (others.includes(node) || isWithin(node.parent, others));

/** For each axis, where the card's edges, safe lines and middle are, and those of all that stays. */
export function linesFor(moving) {
  return [0, 1].map((axis) => {
    const length = state.view.root.frame[axis + 2];
    const others = state.nodes.filter((node) => isUpright(node) && !isWithin(node, moving) && (!node.parent?.parent || node.parent === moving[0].parent));
    const edges = others.flatMap(({ matrix, frame }) => [0.5, 0, 1].map((share) => [matrix.e, matrix.f][axis] + share * frame[axis + 2]));
    return [...edges, SAFE_MM, length - SAFE_MM];
  });
}

/** How far to shift so that one of these edges lies on a line, and that line; else onto the grid. */
export function snap(edges, lines, reach) {
  const pairs = lines.flatMap((line) => edges.map((edge) => ({ shift: line - edge, line })));
  const [best] = pairs.filter(({ shift }) => Math.abs(shift) <= reach).sort((a, b) => Math.abs(a.shift) - Math.abs(b.shift));
  return best ?? { shift: Math.round(edges[0] / GRID_MM) * GRID_MM - edges[0], line: null };
}

export const canSnap = isUpright;
