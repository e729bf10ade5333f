// @ts-check
import { $, counted, h, update } from "./dom.js";
import { offerDownloads } from "./download.js";
import { onFiles } from "./files.js";
import { finishedJob, linksTo } from "./job.js";
import { followProject, obeyControls, redraw } from "./place.js";
import { ask, problemLine, tell } from "./server.js";

/** @param {HTMLFormElement} form */
async function runBots(form) {
  await ask("/playtests/bots", Object.fromEntries(new FormData(form)));
  const job = await finishedJob($("#report"));
  const findings = job.notes.map((note) => h("li", {}, note));
  const advice = h(
    "span",
    { class: "muted" },
    "Open it in your browser, for its tables and charts.",
  );
  update($("#report"), [
    job.problems.map((problem) => problemLine(problem)),
    job.files.length > 0 && h("p", { class: "ways" }, linksTo(job), advice),
    findings.length > 0 && h("ul", {}, findings),
  ]);
}

addEventListener("submit", (event) => {
  if (event.target !== $("#bots")) return;
  event.preventDefault();
  runBots($("#bots")).catch(tell);
});
onFiles(async (given) => {
  /** @type {unknown[]} */
  const refusals = [];
  for (const { file } of given) {
    await ask("/playtests/add", file, { name: file.name }).catch((error) => refusals.push(error));
  }
  await redraw();
  tell(refusals[0] ?? `Took in ${counted(given.length, "file")}.`);
});
obeyControls();
offerDownloads(() => "");
followProject();
