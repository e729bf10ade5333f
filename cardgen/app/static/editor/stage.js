import { $, h, setStyle, update } from "../dom.js";
import { tell } from "../server.js";
import { isStacked, nudged, whyFixed } from "./commands.js";
import { dragOf, follow, resizing, turning } from "./dragging.js";
import { SAFE_MM } from "./snapping.js";
import { contentOf, edit, idle, matrixOf, nodeOf, onChange, select, selectedNodes, state } from "./state.js";

const [stage, card, picture, overlay] = ["#stage", "#card", "#picture", "#overlay"].map((selector) => $(selector));
const BLEED_MM = 3;
const SNAP_PIXELS = 6;
const HANDLES = { "top left": [-1, -1], top: [0, -1], "top right": [1, -1], right: [1, 0], "bottom right": [1, 1], bottom: [0, 1], "bottom left": [-1, 1], left: [-1, 0] };
const MOST_ZOOM = 8;
let zoom = 1;
let [scale, drag, hovered, target] = [1, null, null, null];

export function pointOf({ clientX, clientY }) {
  const { left, top } = card.getBoundingClientRect();
  return { x: (clientX - left) / scale, y: (clientY - top) / scale };
}

export function isOnCard({ x, y }) {
  const { width, height } = state.view.outline;
  return x > -BLEED_MM && y > -BLEED_MM && x < width + BLEED_MM && y < height + BLEED_MM;
}

function holds(node, point) {
  const { x, y } = node.matrix.inverse().transformPoint(point);
  const slack = Math.min(node.frame[2], node.frame[3]) < 2 ? 1 : 0;
  return x >= -slack && y >= -slack && x <= node.frame[2] + slack && y <= node.frame[3] + slack;
}

/** A border with nothing in it is picked up by its line. */
function isHollowAt(node, point) {
  const { x, y } = node.matrix.inverse().transformPoint(point);
  const isBorder = node.tag === "box" && !node.children.length && (node.values.fill ?? "none") === "none";
  return isBorder && Math.min(x, y, node.frame[2] - x, node.frame[3] - y) > 1;
}

/** A texture, or an ornament inside something else. */
const isDecoration = (node) => node.tag !== "icon" && node.tag !== "image" && !node.holds_words && node.parent.parent && ["label", "shape"].some((name) => name in node.element.attributes) && !node.children.length;

/** Everything there, the smallest first, so that a frame over the whole card hides nothing. */
export function nodesAt(point) {
  const found = state.nodes.filter((node) => node.parent && node.key && contentOf(node.parent.key) !== node.key && holds(node, point));
  const area = ({ tag, frame: [, , width, height], values }) => (tag === "icon" && !values.count ? Math.min(width, height) ** 2 : width * height);
  const size = (node) => area(node) * (isHollowAt(node, point) || isDecoration(node) ? 1000 : 1);
  return found.reverse().sort((a, b) => size(a) - size(b));
}

/** A small group, such as a badge, is picked up whole until it is selected. */
function pickedAt(point) {
  const [node] = nodesAt(point);
  const group = node?.parent;
  const isSmall = group?.parent && group.key && ["box", "circle"].includes(group.tag) && group.frame[2] * group.frame[3] < 400;
  const isEntered = selectedNodes().some((each) => each === group || each.parent === group);
  return isSmall && !isEntered ? group : node;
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

function boxOf(node, frame, turn, kind, ...children) {
  const { a, b, c, d, e, f } = matrixOf(frame, turn, node.parent.matrix);
  const style = { width: `${frame[2] * scale}px`, height: `${frame[3] * scale}px`, transform: `matrix(${[a, b, c, d, e * scale, f * scale]})` };
  return h("div", { class: `mark ${kind}`, style }, children);
}

/** What is under the selection now, to move with the pointer until the true picture comes. */
function ghostOf(node, frame) {
  const bleed = new DOMMatrix().translate(parseFloat(picture.style.left) / scale, parseFloat(picture.style.top) / scale);
  const { a, b, c, d, e, f } = new DOMMatrix().scale(frame[2] / node.frame[2] || 1, frame[3] / node.frame[3] || 1).multiply(node.matrix.inverse()).multiply(bleed);
  const style = { width: picture.style.width, height: picture.style.height, transform: `matrix(${[a, b, c, d, e * scale, f * scale]})` };
  return h("div", { class: "ghost" }, h("img", { src: picture.src, alt: "", style }));
}

function handlesOf(node) {
  if (state.selected.length > 1 || whyFixed(node)) return [];
  const start = (dragFrom) => (event) => {
    event.stopPropagation();
    const from = pointOf(event);
    begin(event, () => dragFrom(nodeOf(node.key), from));
  };
  return [
    Object.entries(HANDLES).map(([name, sides]) => {
      const style = { left: `${50 + 50 * sides[0]}%`, top: `${50 + 50 * sides[1]}%`, cursor: `${["n", "", "s"][sides[1] + 1]}${["w", "", "e"][sides[0] + 1]}-resize` };
      return h("div", { class: "handle", "data-handle": name, style, onpointerdown: start((now, from) => resizing(now, sides, from)) });
    }),
    h("div", { class: "handle turn", "data-handle": "turn", title: "Turn", onpointerdown: start(turning) }),
  ];
}

function drawOverlay() {
  const plain = (node, kind) => node?.parent && boxOf(node, node.frame, node.turn, kind);
  const chosen = drag?.shown.map(({ node, frame, turn }) => boxOf(node, frame, turn, "selected", ghostOf(node, frame))) ??
    selectedNodes().filter((node) => node.parent).map((node) => {
      const [x, y, ...size] = node.frame;
      return boxOf(node, isStacked(node) ? node.frame : [x + nudged[0], y + nudged[1], ...size], node.turn, "selected", handlesOf(node));
    });
  const guides = (drag?.guides ?? []).map((line, axis) => line !== null && h("div", { class: `guide ${axis ? "level" : "upright"}`, style: { [axis ? "top" : "left"]: `${line * scale}px` } }));
  const wrong = state.nodes.filter((node) => node.has_error).map((node) => plain(node, "wrong"));
  const repeats = state.nodes.filter((node) => state.selected.includes(node.key) && node !== nodeOf(node.key));
  const layers = { wrong, hovered: drag ? [] : [hovered, ...repeats].map((node) => plain(node, "hovered")), target: [plain(drag?.target ?? target, "target")], chosen, guides };
  update(overlay, Object.entries(layers).map(([name, marks]) => h("div", { "data-key": name }, marks)));
}

function edge({ width, height, cut }, inset, kind) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", cut === "hex" ? "polygon" : "rect");
  const [x, y] = [width, height].map((side) => (cut === "hex" ? (inset * side) / Math.min(width, height) : inset));
  const size = [width - 2 * x, height - 2 * y];
  const corners = [[0.25, 0], [0.75, 0], [1, 0.5], [0.75, 1], [0.25, 1], [0, 0.5]].map((share) => (width > height ? share : share.reverse()));
  const given = cut === "hex" ? { points: corners.map(([a, b]) => `${x + a * size[0]},${y + b * size[1]}`).join(" ") } : { x, y, width: size[0], height: size[1], rx: cut === "round" ? size[0] / 2 : 0 };
  for (const [name, value] of Object.entries({ ...given, class: kind })) shape.setAttribute(name, value);
  return shape;
}

function draw() {
  const { view } = state;
  card.hidden = !view?.picture;
  if (card.hidden) return;
  const { width, height, cut } = view.outline;
  const bleeds = [width, height].map((side) => (cut === "hex" ? (BLEED_MM * side) / Math.min(width, height) : BLEED_MM));
  scale = zoom * Math.max(0.2, Math.min((stage.offsetWidth - 40) / (width + 2 * bleeds[0]), (stage.offsetHeight - 36) / (height + 2 * bleeds[1])));
  stage.classList.toggle("zoomed", zoom > 1);
  $("#zoom-fit").textContent = zoom > 1 ? `${Math.round(zoom * 100)}%` : "Fit";
  const pixels = (...lengths) => lengths.map((length) => `${length * scale}px`);
  const [[across, down], [left, top], [wide, high]] = [pixels(width, height), pixels(-bleeds[0], -bleeds[1]), pixels(width + 2 * bleeds[0], height + 2 * bleeds[1])];
  setStyle(card, { width: across, height: down, "--bleed": `${BLEED_MM * scale + 12}px` });
  setStyle(picture, { left, top, width: wide, height: high });
  const source = zoom > 1 ? view.picture.replace(/\d+$/, "2400") : view.picture;
  if (picture.getAttribute("src") !== source) picture.src = source;
  $("#lines").setAttribute("viewBox", `0 0 ${width} ${height}`);
  $("#lines").replaceChildren(edge(view.outline, -2 * BLEED_MM, "waste"), edge(view.outline, 0, "cut"), edge(view.outline, Math.min(SAFE_MM, width / 10), "safe"));
  setStyle($("#lines .waste"), { "stroke-width": 4 * BLEED_MM });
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

stage.addEventListener("pointerdown", (event) => {
  if (event.button || !state.view?.root || event.target.closest("button")) return;
  const isOnScrollbar = event.target === stage && (event.offsetX >= stage.clientWidth || event.offsetY >= stage.clientHeight);
  if (isOnScrollbar) return;
  event.preventDefault();
  stage.focus();
  const from = pointOf(event);
  const picked = pickedAt(from);
  const isCovering = (node) => node.frame[2] * node.frame[3] > 0.8 * state.view.outline.width * state.view.outline.height;
  // A selected thing is dragged from anywhere on it, unless it covers all else.
  const isHeld = selectedNodes().some((node) => node.parent && holds(node, from) && (!isCovering(node) || node === picked));
  const only = picked ? [picked.key] : [];
  if (event.shiftKey && picked && !isHeld) select([...state.selected, picked.key]);
  else if (!isHeld) select(only);
  const clicked = () => isHeld && select(event.shiftKey ? state.selected.filter((key) => key !== picked?.key) : only);
  begin(event, () => {
    const all = selectedNodes().filter((node) => node.parent);
    const nodes = all.filter((node) => !all.includes(node.parent));
    const cause = nodes.map(whyFixed).find(Boolean);
    if (cause || (nodes[0] && isStacked(nodes[0]))) tell(cause || `Its ${nodes[0].parent.tag} places this, so a drag changes the order. "Place freely" lets it go anywhere.`);
    return nodes.length && !cause ? dragOf(nodes, from) : null;
  }, clicked);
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
