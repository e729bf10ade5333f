// @ts-check
import { $, h, update } from "./dom.js";
import { addToProject, onFiles, sheetsAmong } from "./files.js";
import { goTo, obeyControls } from "./place.js";
import { ask, tell } from "./server.js";

/** @typedef {{ name: string, path: string, is_project: boolean }} Folder */

const [chooser, entries, path] = [$("#chooser"), $("#entries"), $("#path [name=folder]")];
let shown = { folder: localStorage.folder ?? "", parent: "" };

/** @param {{ folder: string, sheet?: string }} chosen */
const open = (chosen) => ask("/home/open", chosen).then(({ notice }) => goTo("/", notice), tell);

/**
 * @param {string} icon
 * @param {string} name
 * @param {string} about
 * @param {() => unknown} onclick
 */
function entry(icon, name, about, onclick) {
  const picture = h("span", { class: "icon", "aria-hidden": "true" }, icon);
  const button = h("button", { onclick }, picture, name, h("span", { class: "muted" }, about));
  return h("li", { "data-key": name }, button);
}

/** @param {string} folder */
async function list(folder) {
  /** @type {{ folder: string, parent: string, folders: Folder[], sheets: string[] }} */
  const found = await ask("/home/folder", { folder });
  const { folderIcon, sheetIcon } = entries.dataset;
  shown = found;
  path.value = localStorage.folder = found.folder;
  $("#up").disabled = !found.parent;
  update(entries, [
    found.sheets.map((sheet) => entry(sheetIcon, sheet, "open", () => open({ ...shown, sheet }))),
    found.folders.map((each) =>
      entry(folderIcon, each.name, each.is_project ? "a project" : "", () => go(each.path)),
    ),
  ]);
  entries.scrollTop = 0;
  if (!chooser.contains(document.activeElement)) $("button", entries)?.focus();
}

/** @param {string} folder */
const go = (folder) => list(folder).catch(tell);

obeyControls();
$("#choose").onclick = async () => {
  await list(shown.folder).catch(() => go(""));
  chooser.showModal();
};
$("#up").onclick = () => go(shown.parent);
$("#open-folder").onclick = () => open({ folder: path.value });
$("#path").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  go(path.value);
};
onFiles(async (given) => {
  const [first, ...sheets] = sheetsAmong(given);
  if (!first) throw new Error("there is no spreadsheet in that, and a project starts from one");
  tell("Reading…");
  const { notice, token } = await ask("/home/sheet", first.file, { name: first.path });
  const rest = given.filter((each) => each !== first);
  goTo("/", rest.length ? `${notice} ${await addToProject(rest, sheets, token)}` : notice);
});
