import { $, $$, h, setStyle, update } from "../dom.js";
import { addToProject, onFiles, SHEET } from "../files.js";
import { ask, tell } from "../server.js";
import { pickShape } from "./controls.js";
import { follow } from "./dragging.js";
import { nodesAt } from "./picking.js";
import { isDarkAt, isOnCard, markTarget, pointOf } from "./stage.js";
import { at, contentOf, edit, elementOf, idle, look, nodeOf, onChange, open, send, state } from "./state.js";

const NO_LAYOUT = "There is nothing to put it on. Choose a design first.";
const FEW_FILES = 12;
const MOST_FILES_PLACED = 3;
const FRAME_TOLERANCE_MM = 0.1;
// These three are shares of the card's height or width.
const USUAL_HEIGHT = { title: 0.09, number: 0.09, picture: 0.37, label: 0.6, body: 0.77 };
const OTHER_HEIGHTS = [0.2, 0.35, 0.5, 0.65, 0.8];
const NUMBER_ACROSS = 0.13;
/** A text's foot starts at this share of its height. */
const FOOT_START = 0.7;

const showing = (picture) => state.nodes.filter((node) => picture && node.key && node.values.src === picture);
const isArt = (node) => node.tag === "image" && "field" in node.values;
const isSeenThrough = (node) => isFrame(node) && !state.view.solid_pictures.includes(node.values.src);

function isFrame(node) {
  if (node.tag !== "image" || !("src" in node.values)) return false;
  return node.frame[2] >= state.view.outline.width - FRAME_TOLERANCE_MM;
}

/** Art goes under the frame and the words. A frame goes over the art, if it has a window for it. */
function underWhat({ kind, column, has_holes: hasHoles }) {
  const goesUnder = (node) => {
    if (kind === "frame") return node.holds_words || (!hasHoles && isArt(node));
    if (kind === "picture") return column && (node.holds_words || isSeenThrough(node));
    return false;
  };
  const { root } = state.view;
  return root.children.find((node) => node.element?.parent === root.key && goesUnder(node))?.element.number;
}

function freePoint(kind) {
  const { width, height } = state.view.outline;
  if (kind === "code") return { x: width, y: height };
  const x = width * (kind === "number" ? NUMBER_ACROSS : 0.5);
  const tries = [USUAL_HEIGHT[kind] ?? 0.5, ...OTHER_HEIGHTS].map((share) => ({ x, y: height * share }));
  return tries.find((point) => !nodesAt(point).some((node) => node.holds_words)) ?? tries[0];
}

/** A design's place for art, if it was chosen before the deck had any. */
function windowAt(point) {
  const isScene = (node) => node.element?.attributes.label?.value === "Scene";
  const isImage = (node) => node.tag === "image";
  const isEmptyWindow = ({ values, children }) =>
    values.clip === "yes" && children.some(isScene) && !children.some(isImage);
  return (point ? nodesAt(point) : state.nodes).find(isEmptyWindow);
}

/** A board has no row of its own, so a column goes into each of its spaces. */
function spaceHolder() {
  const space = state.nodes.find((node) => "space" in node.values);
  return space?.children.find((child) => child.tag === "column") ?? space;
}

function contentKeyAt(point) {
  const [node] = nodesAt(point);
  return node && (contentOf(node.key) ?? node.key);
}

/** On the card's main text, a column takes its place. At that text's foot it is a new line. */
function textAt(point, { kind, column }) {
  const key = contentKeyAt(point);
  if (!column || !key || ["picture", "icon"].includes(kind)) return null;
  const element = elementOf(key);
  const isMain = element?.attributes?.flow || element?.attributes?.reminders?.value === "yes";
  return isMain && element.tag === "text" && element.words !== null ? nodeOf(key) : null;
}

const isAtFoot = (node, point) => node.matrix.inverse().transformPoint(point).y > FOOT_START * node.frame[3];
const columnIn = (text) => state.view.columns.find(({ name }) => text.element.words.includes(`[${name}]`))?.name;
const replacedIn = (text, point) => text && !isAtFoot(text, point) && columnIn(text);

/** The column's label goes with it, whether that follows its heading or was typed. */
function withColumn(words, old, column) {
  const swaps = [
    [`[${old}]`, `[${column}]`],
    [`[${old} heading]`, `[${column} heading]`],
    [`**${old}**`, `**[${column} heading]**`],
  ];
  return swaps.reduce((text, [before, after]) => text.replace(before, () => after), words);
}

function addToCardEdit(thing, point, color) {
  const { root } = state.view;
  return {
    do: "add",
    ...at(root.key),
    ...thing,
    color,
    point: [point.x, point.y],
    room: root.room,
    scale: root.style.scale,
    before: underWhat(thing),
  };
}

function add(thing, point) {
  if (!state.view.root) return tell(NO_LAYOUT);
  return edit(() => {
    const where = point ?? freePoint(thing.kind);
    const color = isDarkAt(where) ? "white" : null;
    const artWindow = thing.kind === "picture" && thing.column && windowAt(point);
    if (artWindow) return { do: "add", ...at(artWindow.key), kind: "window art", column: thing.column };
    const space = thing.column && spaceHolder();
    const added = space
      ? { do: "add", ...at(space.key), ...thing, is_in_a_space: true }
      : addToCardEdit(thing, where, color);
    const column = state.view.columns.find(({ name }) => name === thing.column);
    const isOptional = column?.has_blanks && (space || column.cell);
    if (!isOptional) return added;
    // A card that has nothing in that column then stays as it was, and needs no reprint.
    const rule = { column: column.name, test: "filled" };
    return [added, { do: "condition", file: added.file, number: "new", rule }];
  });
}

/** What prints another column in the same way, and would print this one instead. */
function slotAt(point, { kind, column }) {
  const key = contentKeyAt(point);
  if (!column || !key) return null;
  const tag = { picture: "image", icon: "icon" }[kind] ?? "text";
  const isSlot = elementOf(key).tag === tag && elementOf(key).attributes.field?.kind === "fixed";
  return isSlot && !textAt(point, { kind, column }) ? nodeOf(key) : null;
}

const replacedNotice = (old, column) => `${column} now prints in place of ${old}.`;

function replaceInSlot(slot, column) {
  const key = contentOf(slot.parent.key) === slot.key ? slot.parent.key : slot.key;
  const notice = replacedNotice(slot.values.field, column);
  edit({ do: "set", ...at(slot.key), values: { field: column } }, { selected: [key], notice });
}

function replaceInText(text, column) {
  const old = columnIn(text);
  const words = withColumn(text.element.words, old, column);
  edit({ do: "words", ...at(text.key), words }, { selected: [text.key], notice: replacedNotice(old, column) });
}

function addLine(text, { kind, column }) {
  const heading = kind === "body" ? "" : `**[${column} heading]** `;
  const words = `${text.element.words}\n${heading}[${column}]`;
  edit({ do: "words", ...at(text.key), words }, { selected: [text.key] });
}

function drop(thing, point) {
  const slot = slotAt(point, thing);
  const text = textAt(point, thing);
  if (slot) replaceInSlot(slot, thing.column);
  else if (replacedIn(text, point)) replaceInText(text, thing.column);
  else if (text) addLine(text, thing);
  else add(thing, point);
}

function previewDrop(thing, point, chip) {
  const slot = slotAt(point, thing);
  const text = textAt(point, thing);
  const old = slot?.values.field ?? replacedIn(text, point);
  if (old) chip.dataset.does = `in place of ${old}`;
  else chip.dataset.does = text ? "as a new line" : "";
  markTarget(slot ?? text);
}

function startDrag(start, thing) {
  if (start.button) return;
  const chip = h("div", { class: "carried" }, start.currentTarget.lastChild.textContent);
  const moved = (event) => {
    document.body.append(chip);
    setStyle(chip, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    previewDrop(thing, pointOf(event), chip);
  };
  const ended = (event, hasMoved) => {
    chip.remove();
    markTarget(null);
    if (!event || !hasMoved || !isOnCard(pointOf(event))) return;
    drop(thing, pointOf(event));
    $("#stage").focus();
  };
  follow(start, moved, ended);
}

function replacePicture({ replaces, picture }) {
  return edit(() => showing(replaces).map(({ key }) => ({ do: "set", ...at(key), values: { src: picture } })));
}

function shouldPlace({ picture, has_holes: hasHoles }, fileCount) {
  if (!picture || state.nodes.some((node) => node.values.src === picture)) return false;
  return fileCount <= MOST_FILES_PLACED || hasHoles;
}

/** `columns` has a column's name for each file that the sheet names. */
function namedFilesNotices(columns) {
  return [...new Set(columns)].map((column) => {
    const count = columns.filter((each) => each === column).length;
    const isPrinted = state.nodes.some((node) => node.values.field === column);
    const advice = isPrinted ? "" : " Drag that column onto the card to print them.";
    return `${count} for the ${column} column.${advice}`;
  });
}

async function addFiles(given, point) {
  await idle();
  if (given.length > FEW_FILES || given.some(({ path }) => path.includes("/"))) {
    const notice = await addToProject(given);
    await look({});
    return tell(notice);
  }
  const files = given.map(({ file }) => file);
  const notices = [];
  const refusals = [];
  const columns = [];
  const fonts = [];
  for (const file of files) {
    try {
      tell(`Adding ${file.name}…`);
      const address = SHEET.test(file.name) ? "/sheet" : "/editor/upload";
      const added = await ask(address, file, { ...open, name: file.name });
      notices.push("Added.", added.notice);
      if (added.column) columns.push(added.column);
      else if (added.font) fonts.push(added);
      else if (showing(added.replaces).length) await replacePicture(added);
      else if (shouldPlace(added, files.length)) {
        if (!state.view.root) notices.push(NO_LAYOUT);
        else await add({ ...added, kind: added.is_frame ? "frame" : "picture" }, point);
      }
    } catch (error) {
      if (files.length > 1) refusals.push(`Not added: ${error.message}.`);
      else return look({}).then(() => tell(error));
    }
  }
  await look({});
  if (fonts.length) notices.push(await useFont(fonts[0].font, fonts.some((each) => each.has_bold)));
  notices.push(...namedFilesNotices(columns));
  tell([...new Set(notices), ...refusals].filter(Boolean).join(" "));
}

/** Gives it to the selected text, or else to the whole card, and returns a notice. */
async function useFont(font, hasBold) {
  if (!state.view.root) return NO_LAYOUT;
  const texts = state.selected.map((key) => contentOf(key) ?? key).filter((key) => nodeOf(key)?.holds_words);
  const keys = texts.length ? texts : [state.view.root.key];
  if (!texts.length && state.view.theme?.fonts.title) {
    await send("theme", { fonts: { title: font } });
    return `Titles now use ${font}. For the other text, choose it under Theme.`;
  }
  const getsFont = (node) => {
    if (!node) return false;
    if (keys.includes(node.key)) return true;
    return !node.element?.attributes.font && getsFont(node.parent);
  };
  const hasWeight = (node) => node.element?.attributes.weight?.kind === "fixed";
  // A weight that the font lacks would only earn a warning.
  const heavy = hasBold ? [] : state.nodes.filter((node) => getsFont(node) && hasWeight(node));
  await edit([
    ...keys.map((key) => ({ do: "set", ...at(key), values: { font } })),
    ...heavy.map(({ key }) => ({ do: "set", ...at(key), values: { weight: null } })),
  ]);
  return `${texts.length ? "The selected text" : "The card"} now uses ${font}.`;
}

function columnButtons() {
  const elements = Object.values(state.view.elements);
  const used = new Set(elements.flatMap((element) => [element.attributes.field?.value, ...element.columns]));
  const isInWords = (name) => elements.some((element) => element.words?.includes(`[${name}]`));
  const isPrinted = (name) => used.has(name) || state.view.printed_columns.includes(name) || isInWords(name);
  return state.view.columns.map(({ name, kind, cell }) => {
    const thing = { kind, column: name };
    const attributes = {
      "data-key": name,
      "data-column": name,
      class: isPrinted(name) ? "printed" : "",
      title: cell,
      onpointerdown: (event) => startDrag(event, thing),
      onclick: () => add(thing),
    };
    return h("button", attributes, name);
  });
}

async function addWords(thing) {
  if (!(await add(thing))) return;
  $("#inspector textarea")?.focus();
  $("#inspector textarea")?.select();
}

async function addOrnament() {
  const picture = await pickShape();
  if (picture) add({ kind: "ornament", picture });
}

function thingOfKind(kind) {
  if (kind === "number") return { kind: "label", is_number: true };
  return { kind, words: "Your words", picture: kind === "ornament" ? "common/divider" : "" };
}

onChange(() => {
  if (!state.view) return;
  update($("#columns"), columnButtons());
  $("[data-add='card icon']").hidden = !state.view.icons.can_choose;
  $("[data-add=code]").hidden = !state.view.has_codes;
});

for (const button of $$("[data-add]")) {
  const kind = button.dataset.add;
  const thing = thingOfKind(kind);
  button.onpointerdown = (event) => startDrag(event, thing);
  button.onclick = () => {
    if (kind === "ornament") return addOrnament();
    if (kind === "label") return addWords(thing);
    return add(thing);
  };
}

onFiles((given, event) => {
  const isDroppedOnCard = event.type === "drop" && state.view && isOnCard(pointOf(event));
  return addFiles(given, isDroppedOnCard ? pointOf(event) : null);
});
