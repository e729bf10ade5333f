// This phone as the host: Python and the reader of codes each run in a worker of their own.

import { withNotes } from "../../common/note-store.js";
import { keepForOffline } from "../../common/offline.js";
import { keepRefereePlace } from "../../common/storage.js";

const status = document.getElementById("status");

function worker(file) {
  const [running, waiting] = [new Worker(new URL(file, import.meta.url), { type: "module" }), new Map()];
  let count = 0;
  running.onmessage = ({ data: { id, result } }) => {
    waiting.get(id)(result);
    waiting.delete(id);
  };
  running.onerror = () => tell("The referee could not start. Check the connection and reload, or update this browser.");
  return (message, transferred = []) =>
    new Promise((done) => {
      waiting.set(++count, done);
      running.postMessage({ id: count, message }, transferred);
    });
}

function tell(words) {
  Object.assign(status, { textContent: words, hidden: !words });
}

const [python, reader] = [worker("python-worker.js"), worker("reader-worker.js")];

export const currentPath = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
export const addressOf = (path) => `#${path}`;

export async function ask(path, body) {
  if (body) navigator.storage?.persist?.();
  const reply = await python({ path, body: body?.toString() });
  const data = new Blob([reply.data]);
  const isPlaytest = path === "/playtest" && reply.status === 200;
  return { ...reply, data: isPlaytest ? new Blob([withNotes(JSON.parse(await data.text()))]) : data };
}

const refusal = (words) => ({ headers: { "content-type": "application/json" }, data: new Blob([JSON.stringify({ refusal: words })]) });

async function pixelsOf(source, longest) {
  let picture = source;
  if (source instanceof Blob) {
    picture = Object.assign(new Image(), { src: URL.createObjectURL(source) });
    await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  }
  const [across, down] = [picture.videoWidth ?? picture.naturalWidth, picture.videoHeight ?? picture.naturalHeight];
  const scale = Math.min(1, longest / Math.max(across, down));
  const [width, height] = [Math.round(across * scale), Math.round(down * scale)];
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  const pixels = pen.getImageData(0, 0, width, height);
  pen.canvas.width = 0; // Safari is slow to free a canvas
  return pixels;
}

// The source is a photo's file, or the camera's video. iOS allows a canvas 4096 pixels a side.
export async function codesIn(source) {
  const { data, width, height } = await pixelsOf(source, 4096);
  return reader({ data, width, height, isLive: !(source instanceof Blob) }, [data.buffer]);
}

export async function scan(path, source) {
  const codes = await codesIn(source).catch(() => null);
  if (!codes) return refusal("This file is not a photo that this browser can open. Use a JPEG or PNG picture.");
  const reply = await python({ path, body: JSON.stringify(codes) });
  return { ...reply, data: new Blob([reply.data]) };
}

// The site's other pages lead back to where the referee was left.
addEventListener("pagehide", () => keepRefereePlace(location.hash));

function offerUpdate() {
  Object.assign(document.getElementById("update"), { hidden: false, onclick: () => location.reload() });
}

// The first screen came ready drawn. It is drawn again only if there is something else to show.
export async function start(show) {
  const [first, path] = [document.querySelector("main"), currentPath()];
  first.hidden = path !== "/";
  tell("Getting the referee ready…");
  const html = await (await ask(path)).data.text();
  const { version } = new DOMParser().parseFromString(html, "text/html").querySelector("main")?.dataset ?? {};
  if (first.isConnected && (path !== "/" || !version || version !== first.dataset.version)) show(html, false);
  tell("");
  document.body.classList.add("ready");
  keepForOffline(offerUpdate);
}
