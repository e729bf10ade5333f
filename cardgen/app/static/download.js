import { $, $$, h, update } from "./dom.js";
import { ask, problemLine, tell } from "./server.js";

const [dialog, form, result] = [$("#download"), $("#download-form"), $("#job")];
const field = (name) => form.elements[name];

function showOptions() {
  for (const option of $$("[data-for]", form)) option.hidden = !option.dataset.for.split(" ").includes(field("kind").value);
}

async function fill(workbook, keepsChoices = false) {
  const choices = await ask("/choices", { workbook });
  // Building the changes makes a new edition, but the print on the table is still the old one.
  const chosen = keepsChoices && field("kind").value === "changes" && field("edition").value;
  field("edition").replaceChildren(...choices.editions.map(({ edition, when, margins }, n) => new Option(`${edition}${margins.length ? ` (${margins.join(", ")} in the margin)` : ""}, ${n ? "" : "the latest, "}built ${when}`, edition, false, edition === chosen)));
  $("[value=changes]", form).disabled = !choices.editions.length;
  if (keepsChoices) return;
  field("workbook").replaceChildren(...choices.workbooks.map((name) => new Option(name, name, false, name === choices.workbook)));
  $("#download-game").hidden = choices.workbooks.length < 2;
  if (![...field("paper").options].some((option) => option.value === choices.paper)) field("paper").add(new Option(choices.paper));
  for (const name of ["paper", "sides"]) field(name).value = choices[name];
  for (const name of ["low_ink", "box"]) field(name).checked = choices[name];
  showOptions();
}

function changeLines({ deck, pull, ...groups }) {
  const fresh = [...groups.new, ...groups.play_differently, ...groups.look_different];
  return [fresh.length && h("p", {}, h("b", {}, `Print for ${deck}: `), fresh.join("; ")), pull.length && h("p", {}, h("b", {}, `Take out of ${deck}: `), pull.join("; "))];
}

async function build() {
  await ask("/build", Object.fromEntries(new FormData(form)));
  let job;
  do {
    job = await (await fetch("/job")).json();
    update(result, [h("label", {}, job.doing, h("progress", { value: job.share }))]);
    await new Promise((wake) => setTimeout(wake, 120));
  } while (!job.is_done);
  const links = job.files.map(({ name }, n) => h("a", { class: "button", href: `/downloads/${n}/${encodeURIComponent(name)}`, download: name }, name));
  const isStopped = job.problems.some((problem) => problem.severity === "error");
  const verdict = isStopped ? "Nothing was made. Mend these first:" : links.length ? `Made in ${job.files[0].path.replace(/[^/\\]*$/, "")}` : field("kind").value === "changes" ? "No card has changed since that edition." : "There is nothing to print.";
  result.replaceChildren();
  update(result, [h("p", { class: "files" }, h("b", {}, verdict), links), job.problems.map((problem) => problemLine(problem)), job.changes.map(changeLines), job.notes.map((note) => h("p", { class: "muted" }, note))]);
  if (links.length === 1) links[0].click();
  await fill(field("workbook").value, true);
}

/** `workbook` gives the one in view. */
export function offerDownloads(workbook) {
  let filledFor = null;
  $("#open-download").onclick = async () => {
    const wanted = (await workbook()) ?? "";
    await fill(wanted, filledFor === wanted).catch(tell);
    filledFor = wanted;
    result.replaceChildren();
    dialog.showModal();
  };
  form.onchange = ({ target }) => (target.name === "workbook" ? fill(target.value).catch(tell) : showOptions());
  form.onsubmit = async (event) => {
    event.preventDefault();
    const button = $("button.main", form);
    button.disabled = true;
    await build().catch(tell);
    button.disabled = false;
  };
}
