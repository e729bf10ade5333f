// The squares at a code's corners, as scan/corner_marks.py finds them.

import { LINEAR, resized } from "./grey.js";

const [MODULES, DOTS, CONTRAST, LEAST_PAPER] = [21, 3, 0.72, 5];
const MARGIN = 6 * DOTS;
const SIZES = [0.8, 0.87, 0.94, 1, 1.07, 1.14];
const EDGES = [[1, 0.5], [1, -0.5], [-1, 0.5], [-1, -0.5], [0.5, 1], [-0.5, 1], [0.5, -1], [-0.5, -1]];

function ring(modules, degrees, width) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => modules * DOTS * of((degrees * Math.PI) / 180));
  return EDGES.map(([x, y]) => Math.round(x * cos - y * sin) + width * Math.round(x * sin + y * cos));
}

export function cornerMarks(grey, side) {
  const scale = (MODULES * DOTS) / side;
  const [width, height] = [grey.width, grey.height].map((length) => Math.max(3 * MARGIN, Math.round(length * scale)));
  const { levels } = resized(grey, width, height, LINEAR);
  const turns = SIZES.flatMap((size) => [0, 15, 30, 45, 60, 75].map((degrees) => [2, 3, 4].map((modules) => ring(modules * size, degrees, width))));
  const around = ring(2, 0, width);
  const found = [];
  for (let y = MARGIN; y < height - MARGIN; y++) {
    for (let at = y * width + MARGIN; at < (y + 1) * width - MARGIN; at++) {
      const middle = Math.max(levels[at], levels[at + 3], levels[at - 3], levels[at + 3 * width], levels[at - 3 * width]);
      if (!around.some((step) => middle < levels[at + step] * CONTRAST)) continue;
      for (const [light, dark, paper] of turns) {
        if (Math.max(middle, levels[at + dark[0]]) >= levels[at + light[0]] * CONTRAST) continue;
        const bar = CONTRAST * Math.min(...light.map((step) => levels[at + step]));
        const darkest = Math.max(middle, ...dark.map((step) => levels[at + step]));
        if (darkest < bar && paper.filter((step) => darkest < levels[at + step] * CONTRAST).length >= LEAST_PAPER) found.push([(at % width) / scale, y / scale]);
      }
    }
  }
  return found;
}
