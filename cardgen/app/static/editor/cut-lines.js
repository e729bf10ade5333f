// @ts-check
// The lines over the card that show its bleed, its cut and its safe area.
import { SAFE_MM } from "./snapping.js";

/** @typedef {{ width: number, height: number, cut: string }} Outline */

export const BLEED_MM = 3;
const FLAT_HEXAGON = [
  [0.25, 0],
  [0.75, 0],
  [1, 0.5],
  [0.75, 1],
  [0.25, 1],
  [0, 0.5],
];

/**
 * Returns a margin across and down. A hexagon keeps its shape only if its longer way has more.
 * @type {(outline: Outline, margin: number) => number[]}
 */
export function marginsOf({ width, height, cut }, margin) {
  if (cut !== "hex") return [margin, margin];
  return [width, height].map((side) => (margin * side) / Math.min(width, height));
}

/** @type {(outline: Outline, inset: number, kind: string) => SVGElement} */
function lineInside(outline, inset, kind) {
  const [x, y] = marginsOf(outline, inset);
  const width = outline.width - 2 * x;
  const height = outline.height - 2 * y;
  if (outline.cut !== "hex") {
    const rx = outline.cut === "round" ? width / 2 : 0;
    return svgElement("rect", { x, y, width, height, rx, class: kind });
  }
  const isWide = outline.width > outline.height;
  const corners = FLAT_HEXAGON.map(([a, b]) => (isWide ? [a, b] : [b, a]));
  const points = corners.map(([across, down]) => `${x + across * width},${y + down * height}`);
  return svgElement("polygon", { points: points.join(" "), class: kind });
}

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @type {(svg: SVGElement, outline: Outline) => void} */
export function drawCutLines(svg, outline) {
  // One thick line, centred outside the card, veils all that is cut away.
  const waste = lineInside(outline, -2 * BLEED_MM, "waste");
  waste.style.setProperty("stroke-width", String(4 * BLEED_MM));
  const safe = lineInside(outline, Math.min(SAFE_MM, outline.width / 10), "safe");
  svg.setAttribute("viewBox", `0 0 ${outline.width} ${outline.height}`);
  svg.replaceChildren(waste, lineInside(outline, 0, "cut"), safe);
}
