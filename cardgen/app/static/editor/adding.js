import { $, $$, h, setStyle, update } from "../dom.js";
import { addToProject, onFiles, SHEET } from "../files.js";
import { ask, tell } from "../server.js";
import { pickShape } from "./controls.js";
import { follow } from "./dragging.js";
import { nodesAt } from "./picking.js";
import { isDarkAt, isOnCard, markTarget, pointOf } from "./stage.js";
import { at, contentOf, edit, elementOf, idle, look, nodeOf, onChange, open, send, state } from "./state.js";

const FEW_FILES = 12;
const showing = (picture) => state.nodes.filter((node) => picture && node.key && node.values.src === picture);
const USUAL_HEIGHT = { title: 0.09, number: 0.09, picture: 0.37, label: 0.6, body: 0.77 };
const isFrame = (node) => node.tag === "image" && "src" in node.values && node.frame[2] >= state.view.outline.width - 0.1;

/** Art goes under the frame and the words. A frame goes over the art, if it has a window for it. */
function underWhat({ kind, column, has_holes: hasHoles }) {
  const isArt = (node) => node.tag === "image" && "field" in node.values;
  const isSeenThrough = (node) => isFrame(node) && !state.view.solid_pictures.includes(node.values.src);
  const tests = { frame: (node) => node.holds_words || (!hasHoles && isArt(node)), picture: (node) => column && (node.holds_words || isSeenThrough(node)) };
  const { root } = state.view;
  return root.children.find((node) => node.element?.parent === root.key && tests[kind]?.(node))?.element.number;
}

function freePoint(kind) {
  const { width, height } = state.view.outline;
  if (kind === "code") return { x: width, y: height };
  const tries = [USUAL_HEIGHT[kind] ?? 0.5, 0.2, 0.35, 0.5, 0.65, 0.8].map((share) => ({ x: width * (kind === "number" ? 0.13 : 0.5), y: height * share }));
  return tries.find((point) => !nodesAt(point).some((node) => node.holds_words)) ?? tries[0];
}

/** A design's place for art, if it was chosen before the deck had any. */
function windowAt(point) {
  const isEmpty = (node) => node.values.clip === "yes" && node.children.some((child) => child.element?.attributes.label?.value === "Scene") && !node.children.some((child) => child.tag === "image");
  return (point ? nodesAt(point) : state.nodes).find(isEmpty);
}

/** A board has no row of its own, so a column goes into each of its spaces. */
function spaceHolder() {
  const space = state.nodes.find((node) => "space" in node.values);
  return space?.children.find((child) => child.tag === "column") ?? space;
}

/** On the card's main text, a column takes its place. At that text's foot it is a new line. */
function textAt(point, { kind, column }) {
  const [node] = nodesAt(point);
  const key = node && (contentOf(node.key) ?? node.key);
  const element = column && key && !["picture", "icon"].includes(kind) && elementOf(key);
  const isMain = element?.attributes?.flow || element?.attributes?.reminders?.value === "yes";
  return isMain && element.tag === "text" && element.words !== null ? nodeOf(key) : null;
}

const isAtFoot = (node, point) => node.matrix.inverse().transformPoint(point).y > 0.7 * node.frame[3];
const columnIn = (text) => state.view.columns.find(({ name }) => text.element.words.includes(`[${name}]`))?.name;
const replacedIn = (text, point) => text && !isAtFoot(text, point) && columnIn(text);

/** The column's label goes with it, whether that follows its heading or was typed. */
function withColumn(words, old, column) {
  const swaps = [[`[${old}]`, `[${column}]`], [`[${old} heading]`, `[${column} heading]`], [`**${old}**`, `**[${column} heading]**`]];
  return swaps.reduce((text, [before, after]) => text.replace(before, () => after), words);
}

function add(thing, point) {
  if (!state.view.root) return tell("There is nothing to put it on. Choose a design first.");
  return edit(() => {
    const { root } = state.view;
    const where = point ?? freePoint(thing.kind);
    const color = isDarkAt(where) ? "white" : null;
    const pane = thing.kind === "picture" && thing.column && windowAt(point);
    if (pane) return { do: "add", ...at(pane.key), kind: "window art", column: thing.column };
    const space = thing.column && spaceHolder();
    const added = space ? { do: "add", ...at(space.key), ...thing, is_in_a_space: true } : { do: "add", ...at(root.key), ...thing, color, point: [where.x, where.y], room: root.room, scale: root.style.scale, before: underWhat(thing) };
    // A card that has nothing in that column then stays as it was, and needs no reprint.
    const column = state.view.columns.find(({ name }) => name === thing.column);
    const isOptional = column?.has_blanks && (space || column.cell);
    return [added, isOptional && { do: "condition", file: added.file, number: "new", rule: { column: column.name, test: "filled" } }];
  });
}

/** What prints another column in the same way, and would print this one instead. */
function slotAt(point, { kind, column }) {
  const tag = { picture: "image", icon: "icon" }[kind] ?? "text";
  const [node] = nodesAt(point);
  const key = node && (contentOf(node.key) ?? node.key);
  const isSlot = column && key && elementOf(key).tag === tag && elementOf(key).attributes.field?.kind === "fixed";
  return isSlot && !textAt(point, { kind, column }) ? nodeOf(key) : null;
}

function carry(thing) {
  return (start) => {
    if (start.button) return;
    const chip = h("div", { class: "carried" }, start.currentTarget.lastChild.textContent);
    follow(start, (event) => {
      document.body.append(chip);
      setStyle(chip, { left: `${event.clientX}px`, top: `${event.clientY}px` });
      const slot = slotAt(pointOf(event), thing);
      const text = textAt(pointOf(event), thing);
      const old = slot?.values.field ?? replacedIn(text, pointOf(event));
      chip.dataset.does = old ? `in place of ${old}` : text ? "as a new line" : "";
      markTarget(slot ?? text);
    }, (event, hasMoved) => {
      chip.remove();
      markTarget(null);
      if (!event || !hasMoved || !isOnCard(pointOf(event))) return;
      const slot = slotAt(pointOf(event), thing);
      const text = textAt(pointOf(event), thing);
      if (slot) edit({ do: "set", ...at(slot.key), values: { field: thing.column } }, { selected: [contentOf(slot.parent.key) === slot.key ? slot.parent.key : slot.key], notice: `${thing.column} now prints in place of ${slot.values.field}.` });
      else if (replacedIn(text, pointOf(event))) edit({ do: "words", ...at(text.key), words: withColumn(text.element.words, columnIn(text), thing.column) }, { selected: [text.key], notice: `${thing.column} now prints in place of ${columnIn(text)}.` });
      else if (text) edit({ do: "words", ...at(text.key), words: `${text.element.words}\n${thing.kind === "body" ? "" : `**[${thing.column} heading]** `}[${thing.column}]` }, { selected: [text.key] });
      else add(thing, pointOf(event));
      $("#stage").focus();
    });
  };
}

async function take(given, point) {
  await idle();
  if (given.length > FEW_FILES || given.some(({ path }) => path.includes("/"))) {
    const notice = await addToProject(given);
    await look({});
    return tell(notice);
  }
  const files = given.map(({ file }) => file);
  const [notices, named, fonts] = [[], [], []];
  for (const file of files) {
    try {
      tell(`Adding ${file.name}…`);
      const added = await ask(SHEET.test(file.name) ? "/sheet" : "/editor/upload", file, { ...open, name: file.name });
      notices.push(added.notice);
      if (added.column) named.push(added.column);
      else if (added.font) fonts.push(added);
      else if (showing(added.replaces).length) await edit(() => showing(added.replaces).map(({ key }) => ({ do: "set", ...at(key), values: { src: added.picture } })));
      else if (added.picture && (files.length < 4 || added.has_holes) && !state.nodes.some((node) => node.values.src === added.picture)) {
        await add({ ...added, kind: added.is_frame ? "frame" : "picture" }, point);
      }
    } catch (error) {
      if (files.length > 1) notices.push(`Not added: ${error.message}.`);
      else return look({}).then(() => tell(error));
    }
  }
  await look({});
  if (fonts.length) notices.push(await useFont(fonts[0].font, fonts.some((each) => each.has_bold)));
  const isPrinted = state.nodes.some((node) => node.values.field === named[0]);
  if (named.length) notices.push(`${named.length} for the ${named[0]} column.${isPrinted ? "" : " Drag that column onto the card to print them."}`);
  tell(["Added.", ...new Set(notices)].filter(Boolean).join(" "));
}

/** On the selected text, or else on the whole card. */
async function useFont(font, hasBold) {
  const texts = state.selected.map((key) => contentOf(key) ?? key).filter((key) => nodeOf(key)?.holds_words);
  const keys = texts.length ? texts : [state.view.root.key];
  if (!texts.length && state.view.theme?.fonts.title) {
    await send("theme", { fonts: { title: font } });
    return `Titles now use ${font}. For the other text, choose it under Theme.`;
  }
  const isWithin = (node) => Boolean(node) && (keys.includes(node.key) || (!node.element?.attributes.font && isWithin(node.parent)));
  // A weight that the font lacks would only earn a warning.
  const heavy = hasBold ? [] : state.nodes.filter((node) => isWithin(node) && node.element?.attributes.weight?.kind === "fixed");
  await edit([
    ...keys.map((key) => ({ do: "set", ...at(key), values: { font } })),
    ...heavy.map(({ key }) => ({ do: "set", ...at(key), values: { weight: null } })),
  ]);
  return `${texts.length ? "The selected text" : "The card"} now uses ${font}.`;
}

onChange(() => {
  if (!state.view) return;
  const printed = new Set(Object.values(state.view.elements).flatMap((element) => [element.attributes.field?.value, ...element.columns]));
  const isPrinted = (name) => printed.has(name) || state.view.printed_columns.includes(name) || Object.values(state.view.elements).some((element) => element.words?.includes(`[${name}]`));
  update($("#columns"), state.view.columns.map(({ name, kind, cell }) => {
    const thing = { kind, column: name };
    return h("button", { "data-key": name, "data-column": name, class: isPrinted(name) ? "printed" : "", title: cell, onpointerdown: carry(thing), onclick: () => add(thing) }, name);
  }));
  $("[data-add='card icon']").hidden = !state.view.icons.can_choose;
  $("[data-add=code]").hidden = !state.view.has_codes;
});
async function addWords(thing) {
  if (!(await add(thing))) return;
  $("#inspector textarea")?.focus();
  $("#inspector textarea")?.select();
}
async function addOrnament() {
  const picture = await pickShape();
  if (picture) add({ kind: "ornament", picture });
}
for (const button of $$("[data-add]")) {
  const kind = button.dataset.add;
  const thing = kind === "number" ? { kind: "label", is_number: true } : { kind, words: "Your words", picture: kind === "ornament" ? "common/divider" : "" };
  Object.assign(button, { onpointerdown: carry(thing), onclick: () => (kind === "ornament" ? addOrnament() : kind === "label" ? addWords(thing) : add(thing)) });
}
onFiles((given, event) => take(given, event.type === "drop" && state.view && isOnCard(pointOf(event)) ? pointOf(event) : null));
