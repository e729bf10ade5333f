// @ts-check
import { $ } from "./dom.js";
import { offerDownloads } from "./download.js";
import { followProject, obeyControls, redraw } from "./place.js";

const download = offerDownloads(() => $("main").dataset.workbook);

addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-download]");
  if (!(button instanceof HTMLElement)) return;
  download({ kind: button.dataset.download, edition: button.dataset.edition });
});
$("#download").addEventListener("close", redraw);
obeyControls();
followProject();
