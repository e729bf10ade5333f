// Runs the referee. A move is on disk before its page is shown, and tabs take turns.

import { loadPyodide } from "../pyodide/pyodide.mjs";
import { NAME, load, save } from "./store.js";

const FILE = "/saved/referee.sqlite";
const NOT_SAVED = "That could not be saved, so it has not happened. Free some space on this phone, and tap again.";
const fetched = async (name) => (await fetch(new URL(`../${name}`, import.meta.url))).arrayBuffer();
let revision = null;

async function startPython() {
  const [python, code] = await Promise.all([loadPyodide(), fetched("referee.zip")]);
  python.unpackArchive(code, "zip", { extractDir: "/referee" });
  python.FS.mkdir("/saved");
  const host = python.runPython(`
import gc, json, pathlib, sys
gc.disable()
sys.dont_write_bytecode = True
sys.path.insert(0, "/referee")
from cardgen.referee.browser.host import BrowserHost
host = BrowserHost(json.loads(pathlib.Path("/referee/game.json").read_bytes()), pathlib.Path("/saved"))
gc.freeze()
gc.enable()
host`);
  return { files: python.FS, host };
}

const started = startPython();
const words = (status, text) => ({ status, headers: {}, data: text });
const isSame = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

async function answer({ path, body }) {
  const { files, host } = await started;
  const stored = (await load("revision")) ?? "";
  if (stored !== revision) files.writeFile(FILE, (await load("database")) ?? new Uint8Array());
  const mayWrite = body !== undefined && !path.startsWith("/photo");
  const before = mayWrite && files.readFile(FILE);
  revision = null; // until the file is known to be what is stored
  const result = host.answer(path, body ?? "", body !== undefined);
  const [head, data] = result.toJs();
  result.destroy();
  const database = mayWrite && files.readFile(FILE);
  if (!mayWrite || isSame(before, database)) {
    revision = stored;
    return { ...JSON.parse(head), data };
  }
  try {
    const next = crypto.randomUUID();
    await save({ revision: next, database });
    revision = next;
    return { ...JSON.parse(head), data };
  } catch {
    return words(507, NOT_SAVED);
  }
}

onmessage = async ({ data: { id, message } }) => {
  const failed = (error) => words(500, `The referee could not do that: ${String(error).trim().split("\n").pop()}`);
  postMessage({ id, result: await navigator.locks.request(NAME, () => answer(message)).catch(failed) });
};
