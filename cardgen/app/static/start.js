import { $, $$, onDroppedFiles } from "./dom.js";
import { ask, tell } from "./server.js";

const SHEET = /\.(xlsx|xlsm|ods|xls|csv|tsv|txt)$/i;

async function reloadAfter(doing, work) {
  tell(doing);
  try {
    sessionStorage.notice = (await work()).notice;
    location.reload();
  } catch (error) {
    tell(error);
  }
}

/** The sheet first, and then the art and fonts that came with it. */
async function take(files) {
  const [sheets, others] = [true, false].map((isSheet) => files.filter((file) => SHEET.test(file.name) === isSheet));
  if (!sheets.length && $("#start")) [sheets[0]] = others.splice(0, 1);
  const notices = [];
  for (const file of sheets) notices.push((await ask("/sheet", file, { name: file.name })).notice);
  for (const file of others) {
    const added = await ask("/editor/upload", file, { name: file.name }).catch((error) => ({ notice: `${error.message}.` }));
    notices.push(added.notice);
  }
  return { notice: [...notices, others.length ? "Pictures and fonts are in layouts/." : ""].filter(Boolean).join(" ") };
}

const fetchLink = (link) => reloadAfter("Fetching the sheet…", () => ask("/start", { link }));

export function offerStarts() {
  tell(sessionStorage.notice);
  sessionStorage.removeItem("notice");
  onDroppedFiles((files) => reloadAfter("Reading…", () => take(files)));
  $("#pull")?.addEventListener("click", () => {
    tell("Fetching the sheet…");
    ask("/pull").then(({ notice }) => tell(notice), tell);
  });
  if (!$("#start")) return;
  $("#sheet").onchange = ({ target }) => reloadAfter("Reading…", () => take([...target.files]));
  for (const button of $$("[data-game], [data-loose]")) button.onclick = () => reloadAfter("Starting…", () => ask("/start", { ...button.dataset }));
  $("#link").onsubmit = (event) => {
    event.preventDefault();
    fetchLink(event.target.elements.link.value);
  };
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData.getData("text");
    if (!target.matches("input") && /^\s*https?:/.test(text)) fetchLink(text);
  });
}
