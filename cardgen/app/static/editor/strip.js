import { $, h, update } from "../dom.js";
import { ask, tell } from "../server.js";
import { idle, look, onChange, open, state } from "./state.js";

const strip = $("#strip");
const [AT_ONCE, PAUSE_MS] = [6, 150];
let [survey, cards, deck, round] = [null, [], "", 0];

/** As many as fit, a page at a time, so that they stay put when one is clicked. */
function shownRange() {
  const { outline, card, count } = state.view;
  const most = Math.max(1, Math.floor((strip.clientWidth - 80) / ((84 * outline.width) / outline.height + 14)));
  const start = card - (card % most);
  return [start, Math.min(count, start + most)];
}

function draw() {
  const { card, count, name, outline } = state.view;
  const [start, end] = shownRange();
  const step = (label, sign, to) => h("button", { "data-key": label, class: "plain", "aria-label": label, disabled: to < 0 || to >= count, onclick: () => look({ card: to }) }, sign);
  const thumbnails = Array.from({ length: end - start }, (_, n) => start + n).map((index) => {
    const { name: title = "", picture, severity } = cards[index] ?? {};
    const given = { "data-key": index, class: `thumbnail ${severity ?? ""}`, title, "aria-label": title || `Card ${index + 1}`, "aria-pressed": String(index === card), onclick: () => look({ card: index }) };
    return h("button", { ...given, style: { "aspect-ratio": (outline.width + 6) / (outline.height + 6) } }, picture && h("img", { src: `${picture}?pixels=190`, alt: "" }));
  });
  update(strip, [step("Earlier cards", "‹", start - 1), thumbnails, step("Later cards", "›", end)]);
  $("#which").textContent = `${name || "Card"}, ${card + 1} of ${count}`;
  const troubled = cards.filter((each) => each.severity).length;
  $("#next-problem").textContent = troubled ? `Next problem (${troubled})` : "Next problem";
  $("#next-problem").className = troubled ? "wrong" : "";
}

function columnsPrinted() {
  const texts = Object.values(state.view.elements).filter((element) => element.tag === "text");
  const isIn = (name) => ({ words, attributes, columns }) => words?.includes(`[${name}]`) || attributes.field?.value === name || columns.includes(name);
  const names = state.view.columns.map(({ name }) => name);
  const printed = names.filter((name) => texts.some(isIn(name)));
  return texts.some(({ words }) => words === null) ? names : printed;
}

/** The cards in view, then all the others. It gives way to any edit. */
async function inspect() {
  const mine = (round += 1);
  const [first, last] = shownRange();
  await new Promise((wake) => setTimeout(wake, PAUSE_MS));
  for (const [from, to, isShown] of [[first, last, true], [last, state.view.count, false], [0, first, false]]) {
    for (let start = from; start < to; start += AT_ONCE * (isShown ? 1 : 2)) {
      if (mine !== round) return;
      const end = Math.min(to, start + AT_ONCE * (isShown ? 1 : 2));
      const found = await ask("/editor/cards", { ...open, start, end, is_shown: isShown, columns: columnsPrinted() });
      if (mine !== round) return;
      for (const each of found.cards) cards[each.index] = each;
      draw();
    }
  }
}

async function jump(choose) {
  while (state.pending) await idle();
  for (let awaited; awaited !== survey; ) await (awaited = survey);
  const card = choose(cards.filter(Boolean));
  if (card) look({ card: card.index });
  else tell("No card has a problem.");
}

let inspected = "";
onChange(() => {
  if (!state.view) return;
  if (state.pending) {
    [round, inspected] = [round + 1, ""];
    return;
  }
  const now = [state.view.workbook, state.view.deck, state.view.side, state.view.count].join();
  if (now !== deck) [cards, deck] = [[], now];
  const wanted = [now, state.view.version, shownRange()].join();
  if (wanted !== inspected) survey = inspect().catch(() => {});
  inspected = wanted;
  draw();
});
$("#longest").onclick = () => jump((all) => all.reduce((a, b) => (b.letters > a.letters ? b : a)));
$("#next-problem").onclick = () => jump((all) => all.find((each) => each.severity && each.index > state.view.card) ?? all.find((each) => each.severity));
