// @ts-check
import { $ } from "./dom.js";
import { offerDownloads } from "./download.js";
import { addToProject, onFiles } from "./files.js";
import { afterRedraw, followProject, obeyControls } from "./place.js";
import { tell } from "./server.js";

/** @type {string[] | null} The cells that have been clicked, while the table is being marked. */
let corners = null;

function showMarking() {
  document.body.classList.toggle("marking", corners !== null);
  $("#mark-table")?.setAttribute("aria-pressed", String(corners !== null));
  $("td.corner")?.classList.remove("corner");
  if (corners?.length) $(`#${corners[0]}`)?.classList.add("corner");
}

/** @param {string} address */
function mark(address) {
  if (!corners) return;
  corners.push(address);
  if (corners.length < 2) return tell("Now click its last cell, at the bottom right.");
  const isLastRow = !$(`#${address}`).parentElement.nextElementSibling;
  // With no last row, the table takes in the cards that are added later.
  $("#cells").value = `${corners[0]}:${isLastRow ? address.replace(/\d+/, "") : address}`;
  $("#cells").dispatchEvent(new Event("change", { bubbles: true }));
  corners = null;
  tell("The table is marked.");
}

addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("#mark-table")) {
    corners = corners ? null : [];
    if (corners) tell("Click the table's first heading, at the top left.");
  } else if (target.matches("td[id]")) mark(target.id);
  showMarking();
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") corners = null;
  showMarking();
});
afterRedraw.push(showMarking);
obeyControls();
onFiles(async (given) => tell(await addToProject(given)));
offerDownloads(() => new URLSearchParams(location.search).get("workbook"));
followProject();
