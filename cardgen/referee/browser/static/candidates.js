// Patches of a code's size that are half dark, with sharp edges all over: as scan/candidates.py finds them.

import { LINEAR, averaged, blank, combined, extreme, reduced, resized } from "./grey.js";

const SIDE = 36;
const BLOCK = 4;
const MOST_SPOTS = 200;

function edgesOf({ levels, width, height }) {
  const edges = blank(width, height);
  for (let at = width; at < levels.length; at++) {
    edges.levels[at] = Math.abs(levels[at] - levels[at - width]) + (at % width ? Math.abs(levels[at] - levels[at - 1]) : 0);
  }
  return edges;
}

const spread = (picture, reaches, pick) => reaches.reduce((soFar, reach) => extreme(soFar, reach, pick), picture);

// The likeliest first.
export function spots(grey, side) {
  const [width, height] = [grey.width, grey.height].map((length) => Math.max(SIDE, Math.round((length * SIDE) / side)));
  const small = resized(grey, width, height, LINEAR);
  const coarse = reduced(small, BLOCK);
  const paper = spread(coarse, [1, 3, 2], Math.max);
  const busy = combined(averaged(reduced(edgesOf(small), BLOCK), 1), paper, (edges, white) => edges / (white + 8));
  const dark = combined(averaged(coarse, 1), paper, (level, white) => Math.min(0.45, 1 - level / (white + 8)));
  const likeness = combined(extreme(busy, 2, Math.min), extreme(dark, 2, Math.min), (a, b) => a * b);
  const peaks = spread(likeness, [1, 3], Math.max);
  const found = [];
  likeness.levels.forEach((value, at) => {
    if (value !== peaks.levels[at] || value <= 0.012) return;
    const [x, y] = [at % likeness.width, Math.floor(at / likeness.width)];
    found.push({ centre: [((x + 0.5) * BLOCK * grey.width) / width, ((y + 0.5) * BLOCK * grey.height) / height], likeness: value });
  });
  return found.sort((a, b) => b.likeness - a.likeness).slice(0, MOST_SPOTS);
}
