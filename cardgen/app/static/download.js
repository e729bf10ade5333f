import { $, $$, h, update } from "./dom.js";
import { finishedJob, linksTo } from "./job.js";
import { ask, problemLine, tell } from "./server.js";

const [dialog, form, result] = [$("#download"), $("#download-form"), $("#job")];
const readings = $("#readings");
const field = (name) => form.elements[name];

const PRINTING = "Print it at 100%, or Actual size, and never Fit to page.";
const NEXT_STEPS = {
  kit: `${PRINTING} Its first page says which sheets to print on both sides.`,
  changes: `${PRINTING} Its first page says which old cards to take out.`,
  picked: PRINTING,
  pages: "Send each PDF to the print shop. A page is one face, with bleed, in the order front, back.",
  png: "Unzip it. There is a folder for each deck, with a picture of each face.",
  vtt: "",
  tts: "Put it in Tabletop Simulator's Saves/Saved Objects folder. In a game, it is under Objects > Saved Objects.",
  calibration: `${PRINTING} Follow the steps on it, and type what it shows below.`,
  site: "Unzip it, and upload the folder to a free host such as Netlify or GitHub Pages. Then send players its address. Nothing is public until you do.",
};

const NEXT_PATCH = "Each download counts as printed. If you did not print one, choose the edition that you do have, above.";

let choices = null;
let savingReadings = null;
let picked = () => [];

function showOptions() {
  for (const option of $$("[data-for]", dialog)) option.hidden = !option.dataset.for.split(" ").includes(field("kind").value);
}

// A patch starts from the paper that its print had.
function showPaper() {
  const isPatch = field("kind").value === "changes";
  const print = (isPatch && choices.editions.find(({ edition }) => edition === field("edition").value)) || {};
  const paper = print.paper ?? choices.paper;
  if (![...field("paper").options].some((option) => option.value === paper)) field("paper").add(new Option(paper));
  field("paper").value = paper;
  field("sides").value = print.sides ?? choices.sides;
  field("players").placeholder = isPatch ? "as printed" : "all";
}

async function fill(workbook, keepsChoices = false) {
  const isAddressTyped = keepsChoices && field("address").value !== choices.address;
  choices = await ask("/choices", { workbook });
  if (!isAddressTyped) field("address").value = choices.address;
  // Building the changes makes a new edition, but the print on the table is still the old one.
  const chosen = keepsChoices && field("kind").value === "changes" && field("edition").value;
  field("edition").replaceChildren(...choices.editions.map(({ edition, label }) => new Option(label, edition, false, edition === chosen)));
  $("[value=changes]", form).disabled = !choices.editions.length;
  for (const input of $$("input:not(:focus)", readings)) input.value = choices[input.name];
  if (keepsChoices) return;
  field("workbook").replaceChildren(...choices.workbooks.map((name) => new Option(name, name, false, name === choices.workbook)));
  $("#download-game").hidden = choices.workbooks.length < 2;
  for (const name of ["low_ink", "box"]) field(name).checked = choices[name];
  showPaper();
  showOptions();
}

function changeLines({ deck, words }) {
  const lines = [...words.lines, ...(words.take_out.length ? [`Take out: ${words.take_out.join("; ")}`] : [])];
  return lines.length ? [h("p", {}, h("b", {}, deck)), h("ul", {}, lines.map((line) => h("li", {}, line)))] : [];
}

function linksFor(problem) {
  const query = new URLSearchParams({ workbook: field("workbook").value });
  return [
    problem.cell_address && h("a", { href: problem.cell_address }, "Show it in the sheet"),
    problem.is_of_a_design && h("a", { href: `/edit?${query}` }, "Open the design"),
    problem.is_of_an_edition && h("a", { href: `/editions?${query}` }, "Open Editions"),
    h("a", { href: "/?troubled" }, "Show its cards"),
  ];
}

function lineWithFixes(problem) {
  // Only Build builds, since each download counts as printed or as published.
  const take = async (fix) => {
    await ask("/fix", fix);
    line.replaceWith(h("p", { class: "muted" }, "That is settled for the next build."));
  };
  const buttons = problem.fixes.map((fix) => h("button", { onclick: () => take(fix).catch(tell) }, fix.label));
  const line = problemLine(problem, h("span", { class: "fixes" }, buttons, problem.file && linksFor(problem)));
  return line;
}

function verdictOn(job, isStopped) {
  if (isStopped) return "Nothing was made. Settle these, and build again:";
  if (job.files.length) return `Made in ${job.files[0].path.replace(/[^/\\]*$/, "")}`;
  return field("kind").value === "changes" ? "No card has changed since that edition." : "There is nothing to print.";
}

async function build() {
  await savingReadings;
  await ask("/build", { ...Object.fromEntries(new FormData(form)), only: picked() });
  const job = await finishedJob(result);
  const links = linksTo(job);
  const kind = field("kind").value;
  const isStopped = job.problems.some((problem) => problem.severity === "error");
  const errorsFirst = job.problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const problems = errorsFirst.map(lineWithFixes);
  const changes = job.changes.map(changeLines);
  const step = links.length > 0 && NEXT_STEPS[kind];
  update(result, [
    h("p", { class: "files" }, h("b", {}, verdictOn(job, isStopped)), links),
    step && h("p", {}, step),
    kind === "changes" && !isStopped && h("p", { class: "muted" }, NEXT_PATCH),
    isStopped ? [problems, changes] : [changes, problems],
    job.notes.map((note) => h("p", { class: "muted" }, note)),
  ]);
  if (links.length === 1) links[0].click();
  // A name and its lines are for one edition, and the next build may be another.
  if (links.length) for (const name of ["name", "note"]) field(name).value = "";
  await fill(field("workbook").value, true);
}

/**
 * `workbook` gives the one in view, and `pickedCards` those that are ticked.
 * Returns a function that opens the dialog, for some kind and edition.
 * @param {() => any} workbook
 * @param {() => string[]} pickedCards
 * @returns {(preset?: { kind?: string, edition?: string }) => Promise<void>}
 */
export function offerDownloads(workbook, pickedCards = () => []) {
  let filledFor = null;
  let kind = field("kind").value;
  picked = pickedCards;
  const open = async (preset = {}) => {
    const wanted = (await workbook()) ?? "";
    await fill(wanted, filledFor === wanted).catch(tell);
    // By now the last patch may have been printed, so the next one starts from it.
    field("edition").selectedIndex = 0;
    if (preset.edition) field("edition").value = preset.edition;
    $("[value=picked]", form).disabled = !picked().length;
    const isOther = preset.kind || $("[name=kind]:checked", form).disabled;
    if (isOther) kind = field("kind").value = preset.kind ?? "kit";
    if (choices && (isOther || kind === "changes")) showPaper();
    showOptions();
    filledFor = wanted;
    result.replaceChildren();
    dialog.showModal();
  };
  $("#open-download").onclick = () => open();
  form.onchange = ({ target }) => {
    if (target.name === "workbook") return fill(target.value).catch(tell);
    const isOtherPrint = target.name === "edition" || (target.name === "kind" && [kind, target.value].includes("changes"));
    kind = field("kind").value;
    if (isOtherPrint) showPaper();
    showOptions();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const button = $("button.main", form);
    button.disabled = true;
    await build().catch(tell);
    button.disabled = false;
  };
  readings.onchange = () => {
    const typed = Object.fromEntries(new FormData(readings));
    // A reading that is refused goes back to the one that prints.
    savingReadings = ask("/printer", typed)
      .then(({ notice }) => tell(notice), tell)
      .then(() => fill(field("workbook").value, true))
      .catch(tell);
  };
  return open;
}
