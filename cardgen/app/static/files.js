// @ts-check
/** Files and folders that are dropped or chosen, and sending them to the project. */
import { counted } from "./dom.js";
import { ask, tell } from "./server.js";

/** @typedef {{ file: File, path: string }} Given */

export const SHEET = /\.(xlsx|xlsm|ods|xls|csv|tsv)$/i;
const ART = /\.(png|jpe?g|svg|webp|gif|tiff?|bmp|avif|ttf|otf|ttc|woff2?)$/i;
const MOST_FILES = 5000;
const MOST_NAMED = 3;

/** @param {string} name */
const isHidden = (name) => /^(\.|~\$|Thumbs\.db$|desktop\.ini$|__MACOSX$)/i.test(name);

/**
 * @param {FileSystemEntry} entry
 * @param {Given[]} found
 */
async function gather(entry, found) {
  if (isHidden(entry.name)) return;
  if (found.length > MOST_FILES) throw new Error(`that is more than ${MOST_FILES} files`);
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => own.file(resolve, reject));
    found.push({ file, path: entry.fullPath.slice(1) });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // A reader gives a hundred or so at a time, and then none.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return;
    for (const each of some) await gather(each, found);
  }
}

/** @param {DataTransfer} dropped */
async function filesOf(dropped) {
  // The browser empties the drop once this function has waited for anything.
  const items = [...dropped.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  /** @type {Given[]} */
  const found = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await gather(entry, found);
    else if (file) found.push({ file, path: file.name });
  }
  return found;
}

/** @param {(given: Given[], event: Event) => unknown} take */
export function onFiles(take) {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || !event.dataTransfer) return;
    event.preventDefault();
    classList.remove("dropping");
    filesOf(event.dataTransfer)
      .then((given) => take(given, event))
      .catch(tell);
  });
  addEventListener("change", async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (!("files" in input.dataset)) return;
    const given = [...(input.files ?? [])]
      .map((file) => ({ file, path: file.webkitRelativePath || file.name }))
      .filter(({ path }) => !path.split("/").some(isHidden));
    input.value = "";
    await Promise.resolve(take(given, event)).catch(tell);
  });
}

/** @param {string[]} names */
function shortList(names) {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}

/**
 * A folder's workbooks are those nearest its top. Deeper ones are old versions, as a rule.
 * @param {Given[]} given
 */
export function sheetsAmong(given) {
  const isLoneText = given.length === 1 && /^[^/]*\.txt$/i.test(given[0].path);
  const sheets = given.filter(({ path }) => SHEET.test(path) || isLoneText);
  const top = Math.min(...sheets.map(({ path }) => path.split("/").length));
  return sheets.filter(({ path }) => path.split("/").length === top);
}

/**
 * A folder that is dropped on a game is its art. A list of credits in it is no workbook.
 * @param {Given} given
 */
const isLoose = ({ path }) => !path.includes("/");

/**
 * Sends the workbooks, and then the art and fonts. One bad file does not stop the others.
 * @param {Given[]} given
 * @param {Given[]} sheets
 * @param {string} [token]
 */
export async function addToProject(
  given,
  sheets = sheetsAmong(given.filter(isLoose)),
  token = undefined,
) {
  const art = given.filter(({ path }) => ART.test(path) && !path.includes("/output/"));
  const others = given.filter((each) => !sheets.includes(each) && !art.includes(each));
  const [notices, refusals] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  let [added, replaced] = [0, 0];
  for (const [number, each] of [...sheets, ...art].entries()) {
    tell(`Adding ${each.file.name}, ${number + 1} of ${sheets.length + art.length}…`);
    const isSheet = sheets.includes(each);
    const query = { name: each.path, is_alone: String(sheets.length < 2 && !token) };
    try {
      const reply = await ask(isSheet ? "/sheet" : "/art", each.file, query, token);
      if (isSheet) notices.push(reply.notice);
      else [added, replaced] = [added + 1, replaced + Number("notice" in reply)];
    } catch (error) {
      if (given.length === 1) throw error;
      refusals.push(/** @type {Error} */ (error).message);
    }
  }
  if (added) notices.push(`Added ${counted(added, "picture or font", "pictures and fonts")}.`);
  if (replaced) notices.push(`${replaced} took the place of others, now in layouts/replaced.`);
  if (refusals.length) notices.push(`Not added: ${shortList(refusals)}.`);
  const names = shortList(others.map(({ file }) => file.name));
  if (names) notices.push(`Left out, as not a picture, a font or the spreadsheet: ${names}.`);
  return notices.join(" ") || "There are no files in that.";
}
