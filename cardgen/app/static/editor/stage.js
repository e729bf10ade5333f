import { $, h, setStyle, update } from "../dom.js";
import { tell } from "../server.js";
import { isStacked, nudged, whyFixed } from "./commands.js";
import { BLEED_MM, drawCutLines, marginsOf } from "./cut-lines.js";
import { dragOf, follow, resizing, turning } from "./dragging.js";
import { areaOf, holds, pickedAt } from "./picking.js";
import { edit, idle, matrixOf, nodeOf, onChange, select, selectedNodes, state } from "./state.js";

const [stage, card, picture, overlay] = ["#stage", "#card", "#picture", "#overlay"].map((selector) => $(selector));
const SNAP_PIXELS = 6;
const HANDLES = { "top left": [-1, -1], top: [0, -1], "top right": [1, -1], right: [1, 0], "bottom right": [1, 1], bottom: [0, 1], "bottom left": [-1, 1], left: [-1, 0] };
const MOST_ZOOM = 8;
let zoom = 1;
/** Pixels to a millimetre. */
let scale = 1;
let drag = null;
let hovered = null;
let target = null;

const pixels = (millimetres) => `${millimetres * scale}px`;

export function pointOf({ clientX, clientY }) {
  const { left, top } = card.getBoundingClientRect();
  return { x: (clientX - left) / scale, y: (clientY - top) / scale };
}

export function isOnCard({ x, y }) {
  const { width, height } = state.view.outline;
  return x > -BLEED_MM && y > -BLEED_MM && x < width + BLEED_MM && y < height + BLEED_MM;
}

/** Whether the card is dark there, so that new text should be pale. */
export function isDarkAt({ x, y }) {
  const { width, height } = state.view.outline;
  const dots = picture.naturalWidth / (width + 2 * BLEED_MM);
  const canvas = Object.assign(document.createElement("canvas"), { width: 4, height: 4 }).getContext("2d");
  const [left, top] = [Math.min(Math.max(x, 6), width - 6), Math.min(Math.max(y, 4), height - 4)];
  canvas.drawImage(picture, (left + BLEED_MM - 4) * dots, (top + BLEED_MM - 2) * dots, 8 * dots, 4 * dots, 0, 0, 4, 4);
  const levels = canvas.getImageData(0, 0, 4, 4).data;
  return levels.reduce((sum, level, n) => sum + level * [0.3, 0.59, 0.11, 0][n % 4], 0) / 16 < 125;
}

export function markTarget(node) {
  target = node;
  drawOverlay();
}

function cssMatrix({ a, b, c, d, e, f }) {
  return `matrix(${[a, b, c, d, e * scale, f * scale]})`;
}

function markAt(node, frame, turn, kind, ...children) {
  const transform = cssMatrix(matrixOf(frame, turn, node.parent.matrix));
  const style = { width: pixels(frame[2]), height: pixels(frame[3]), transform };
  return h("div", { class: `mark ${kind}`, style }, children);
}

const markOn = (node, kind) => node?.parent && markAt(node, node.frame, node.turn, kind);

/** What is under the selection now, to move with the pointer until the true picture comes. */
function draggedPicture(node, frame) {
  const { left, top, width, height } = picture.style;
  const matrix = new DOMMatrix()
    .scale(frame[2] / node.frame[2] || 1, frame[3] / node.frame[3] || 1)
    .multiply(node.matrix.inverse())
    .translate(parseFloat(left) / scale, parseFloat(top) / scale);
  const style = { width, height, transform: cssMatrix(matrix) };
  return h("div", { class: "ghost" }, h("img", { src: picture.src, alt: "", style }));
}

function handlesOf(node) {
  if (state.selected.length > 1 || whyFixed(node)) return [];
  const start = (dragFrom) => (event) => {
    event.stopPropagation();
    const from = pointOf(event);
    begin(event, () => dragFrom(nodeOf(node.key), from));
  };
  const sizers = Object.entries(HANDLES).map(([name, sides]) => {
    const [across, down] = sides;
    const compass = ["n", "", "s"][down + 1] + ["w", "", "e"][across + 1];
    const style = { left: `${50 + 50 * across}%`, top: `${50 + 50 * down}%`, cursor: `${compass}-resize` };
    const onpointerdown = start((now, from) => resizing(now, sides, from));
    return h("div", { class: "handle", "data-handle": name, style, onpointerdown });
  });
  const turner = h("div", { class: "handle turn", "data-handle": "turn", title: "Turn", onpointerdown: start(turning) });
  return [...sizers, turner];
}

function selectionMarks() {
  if (drag) return drag.shown.map(({ node, frame, turn }) => markAt(node, frame, turn, "selected", draggedPicture(node, frame)));
  const nodes = selectedNodes().filter((node) => node.parent);
  return nodes.map((node) => {
    const [x, y, ...size] = node.frame;
    const frame = isStacked(node) ? node.frame : [x + nudged[0], y + nudged[1], ...size];
    return markAt(node, frame, node.turn, "selected", handlesOf(node));
  });
}

function guideAt(line, axis) {
  if (line === null) return null;
  const [kind, edge] = axis ? ["level", "top"] : ["upright", "left"];
  return h("div", { class: `guide ${kind}`, style: { [edge]: pixels(line) } });
}

function drawOverlay() {
  // An element in a loop is drawn several times, and only the first has handles.
  const repeats = state.nodes.filter((node) => state.selected.includes(node.key) && node !== nodeOf(node.key));
  const layers = {
    wrong: state.nodes.filter((node) => node.has_error).map((node) => markOn(node, "wrong")),
    hovered: drag ? [] : [hovered, ...repeats].map((node) => markOn(node, "hovered")),
    target: [markOn(drag?.target ?? target, "target")],
    chosen: selectionMarks(),
    guides: (drag?.guides ?? []).map(guideAt),
  };
  update(overlay, Object.entries(layers).map(([name, marks]) => h("div", { "data-key": name }, marks)));
}

/** Returns the pixels to a millimetre at which the card and its bleed just fit. */
function fittingScale(width, height) {
  const across = (stage.offsetWidth - 40) / width;
  const down = (stage.offsetHeight - 36) / height;
  return Math.max(0.2, Math.min(across, down));
}

function draw() {
  const { view } = state;
  card.hidden = !view?.picture;
  if (card.hidden) return;
  const { width, height } = view.outline;
  const [bleedAcross, bleedDown] = marginsOf(view.outline, BLEED_MM);
  const fullWidth = width + 2 * bleedAcross;
  const fullHeight = height + 2 * bleedDown;
  scale = zoom * fittingScale(fullWidth, fullHeight);
  stage.classList.toggle("zoomed", zoom > 1);
  $("#zoom-fit").textContent = zoom > 1 ? `${Math.round(zoom * 100)}%` : "Fit";
  setStyle(card, { width: pixels(width), height: pixels(height), "--bleed": `${BLEED_MM * scale + 12}px` });
  setStyle(picture, { left: pixels(-bleedAcross), top: pixels(-bleedDown) });
  setStyle(picture, { width: pixels(fullWidth), height: pixels(fullHeight) });
  const source = zoom > 1 ? view.picture.replace(/\d+$/, "2400") : view.picture;
  if (picture.getAttribute("src") !== source) picture.src = source;
  drawCutLines($("#lines"), view.outline);
  hovered = hovered && nodeOf(hovered.key);
  drawOverlay();
}

/** Keeps the selection, or else the middle of the stage, in view. A factor of 0 fits the card. */
export function zoomBy(factor) {
  if (!state.view?.picture) return;
  const box = ($(".mark.selected") ?? stage).getBoundingClientRect();
  const { x, y } = pointOf({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 });
  zoom = Math.min(MOST_ZOOM, Math.max(1, Math.round(zoom * factor * 20) / 20));
  draw();
  stage.scrollTo(card.offsetLeft + x * scale - stage.clientWidth / 2, card.offsetTop + y * scale - stage.clientHeight / 2);
}

/** `makeDrag` is called once earlier edits are done, so that it starts from where things are. */
function begin(start, makeDrag, clicked = () => {}) {
  let step;
  const ready = idle().then(() => makeDrag);
  const advance = async (event) => {
    step ??= (await ready)();
    drag = step?.(pointOf(event), event.altKey ? 0 : SNAP_PIXELS / scale, event.shiftKey) ?? null;
    drawOverlay();
  };
  let last = Promise.resolve();
  follow(start, (event) => (last = last.then(() => advance(event))), async (event, hasMoved) => {
    await last;
    const mine = drag;
    if (event && !hasMoved) clicked();
    if (event && mine) await edit(mine.edits);
    if (drag === mine) drag = null;
    drawOverlay();
  });
}

function dragOfSelection(from) {
  const all = selectedNodes().filter((node) => node.parent);
  const nodes = all.filter((node) => !all.includes(node.parent));
  const cause = nodes.map(whyFixed).find(Boolean);
  if (cause) tell(cause);
  if (cause || !nodes.length) return null;
  if (isStacked(nodes[0])) {
    tell(`Its ${nodes[0].parent.tag} places this, so a drag changes the order. "Place freely" lets it go anywhere.`);
  }
  return dragOf(nodes, from);
}

stage.addEventListener("pointerdown", (event) => {
  if (event.button || !state.view?.root || event.target.closest("button")) return;
  const isOnScrollbar = event.target === stage && (event.offsetX >= stage.clientWidth || event.offsetY >= stage.clientHeight);
  if (isOnScrollbar) return;
  event.preventDefault();
  stage.focus();
  const from = pointOf(event);
  const picked = pickedAt(from);
  const isCovering = (node) => areaOf(node) > 0.8 * state.view.outline.width * state.view.outline.height;
  // A selected thing is dragged from anywhere on it, unless it covers all else.
  const isHeld = selectedNodes().some((node) => node.parent && holds(node, from) && (!isCovering(node) || node === picked));
  const only = picked ? [picked.key] : [];
  if (event.shiftKey && picked && !isHeld) select([...state.selected, picked.key]);
  else if (!isHeld) select(only);
  const clicked = () => isHeld && select(event.shiftKey ? state.selected.filter((key) => key !== picked?.key) : only);
  begin(event, () => dragOfSelection(from), clicked);
});
stage.addEventListener("dblclick", () => $("#inspector textarea")?.focus());
stage.addEventListener("pointermove", (event) => {
  const node = state.view?.root && !event.buttons ? pickedAt(pointOf(event)) : null;
  if (node === hovered) return;
  hovered = node;
  drawOverlay();
});
stage.addEventListener("wheel", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15);
}, { passive: false });
new ResizeObserver(draw).observe(stage);
onChange(draw);
