// Naming a card: by a few letters, a photo, or the webcam.

import { ask, main, onShown, refuse, say, send, working } from "./page.js";

const webcam = document.getElementById("webcam");
const video = webcam.querySelector("video");
let searching = Promise.resolve();

const choices = (form) => form.querySelector(".choices");

async function search(input) {
  const typed = input.value;
  const response = typed.trim() && (await ask(`/cards?${input.form.dataset.query}&q=${encodeURIComponent(typed)}`));
  const html = response?.ok ? await response.text() : "";
  if (typed !== input.value || !input.isConnected) return;
  choices(input.form).innerHTML = html;
  choices(input.form).firstElementChild?.scrollIntoView({ block: "nearest" });
}

async function read(form, photo, live = "") {
  const response = await ask(`/photo?${form.dataset.query}${live}`, { method: "POST", body: photo });
  if (response?.headers.get("content-type") === "application/json") return response.json();
  return { refusal: "The photo could not be sent. It may be larger than the limit of 30 MB." };
}

async function use(form, seen) {
  const fields = new URLSearchParams(new FormData(form));
  if ("many" in form.dataset) {
    for (const [code] of seen.sightings) fields.append("code", code);
    for (const note of seen.notes) fields.append("note", note);
    if (seen.live) fields.set("live", "");
    fields.set("sightings", JSON.stringify(seen.sightings));
    return send(form, fields);
  }
  choices(form).innerHTML = seen.choices;
  const [only, other] = choices(form).querySelectorAll("button");
  if (other) return only.focus();
  fields.set("code", only.value);
  return send(form, fields);
}

async function sendPhoto(input) {
  const [form, photo] = [input.form, input.files[0]];
  if (!photo) return;
  say("Reading the photo");
  const seen = await read(form, photo);
  input.value = "";
  if (seen.refusal) return refuse(seen.refusal);
  if (seen.sightings.length) await use(form, seen);
  else refuse(seen.notes.join(" "));
  const figure = document.getElementById("photo");
  if (!figure) return;
  const words = `Read ${seen.sightings.length} of the cards in your photo, outlined in green.`;
  figure.replaceChildren(
    Object.assign(new Image(), { src: seen.picture, alt: "Your photo" }),
    Object.assign(document.createElement("figcaption"), { className: "muted", textContent: words }),
  );
  figure.hidden = false;
}

async function toggleWebcam() {
  const stream = video.srcObject;
  stream?.getTracks().forEach((track) => track.stop());
  try {
    video.srcObject = stream ? null : await navigator.mediaDevices.getUserMedia({ video: { width: { ideal: 1280 } } });
  } catch {
    return refuse("The browser gave no webcam. Allow the camera, or use a photo.");
  }
  webcam.hidden = !video.srcObject;
  if (!video.srcObject) return;
  await video.play();
  watchWebcam(video.srcObject);
}

async function watchWebcam(stream) {
  const lastSeen = new Map();
  while (video.srcObject === stream) {
    await new Promise((resume) => setTimeout(resume, 250));
    const form = main().querySelector(".picker");
    if (!form || !video.videoWidth) continue;
    const frame = new OffscreenCanvas(video.videoWidth, video.videoHeight);
    frame.getContext("2d").drawImage(video, 0, 0);
    const seen = await read(form, await frame.convertToBlob({ type: "image/jpeg", quality: 0.9 }), "&live");
    // A card counts once while it is held up, and again only after it has been away.
    const isNew = seen.sightings?.some(([code]) => !(performance.now() - lastSeen.get(code) < 3000));
    for (const [code] of seen.sightings ?? []) lastSeen.set(code, performance.now());
    if (isNew && form.isConnected) await working(() => use(form, { ...seen, notes: [], live: true }));
  }
}

function offerWebcam() {
  for (const button of main().querySelectorAll("[data-webcam]")) button.hidden = !navigator.mediaDevices;
}

export function startPickers() {
  document.addEventListener("input", ({ target }) => target.matches(".picker [type=search]") && (searching = search(target)));
  document.addEventListener("change", ({ target }) => target.matches(".picker [type=file]") && working(() => sendPhoto(target)));
  document.addEventListener("click", ({ target }) => target.closest("[data-webcam]") && toggleWebcam());
  document.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || !event.target.matches(".picker input:not([type=file])")) return;
    event.preventDefault();
    await searching;
    const [only, other] = choices(event.target.form).querySelectorAll("button");
    if (other) only.focus();
    else only?.click();
  });
  onShown(offerWebcam);
  offerWebcam();
}
