// The live camera. Cards are outlined as they are read, and each goes to the page that wants it.

import { keepAwake } from "./awake.js";
import { drawOutlines } from "./outlines.js";
import { main, onShown, pause, refuse, working } from "./page.js";
import { read, use } from "./picker.js";

const BETWEEN_FRAMES_MS = 120;
// A card counts once while it is in view, and again only after so many frames without it.
const FRAMES_AWAY = 12;
const panel = document.getElementById("camera");
const [video, overlay] = ["video", "svg"].map((part) => panel.querySelector(part));

const wantingForm = () => [...main().querySelectorAll(".picker")].find((form) => !form.closest("details:not([open])"));

function stop() {
  video.srcObject?.getTracks().forEach((track) => track.stop());
  video.srcObject = null;
  showPanel();
}

function showPanel() {
  const isOn = Boolean(video.srcObject);
  panel.hidden = !isOn;
  document.body.classList.toggle("filming", isOn);
  keepAwake("camera", isOn);
}

async function start() {
  try {
    const size = { width: { ideal: 1920 }, height: { ideal: 1440 } };
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", ...size } });
    showPanel();
    await video.play();
  } catch {
    stop();
    return refuse("The browser gave no camera. Allow it in the browser’s settings, or take a photo.");
  }
  video.srcObject.getVideoTracks()[0].addEventListener("ended", stop);
  watch(video.srcObject);
}

function explain(form, { notes, sightings, choices }) {
  const place = form.querySelector(".choices");
  if (sightings.length) place.innerHTML = choices;
  else place.replaceChildren(Object.assign(document.createElement("p"), { className: "alert is-orange", textContent: notes.join(" ") }));
}

// Whether the page is asking which of several cards is meant, with nothing typed.
function isOfferingSeveral(form) {
  return Boolean(form?.querySelector(".choices button + button")) && !form.querySelector("[type=search]").value;
}

async function watch(stream) {
  const lastSeen = new Map();
  let query = "";
  let framesAlone = 0;
  for (let frame = 0; video.srcObject === stream; frame++) {
    await pause(BETWEEN_FRAMES_MS);
    const form = wantingForm();
    query = form?.dataset.query ?? query;
    if (!query || !video.videoWidth || document.hidden) continue;
    const seen = await read(`${query}&live`, video);
    if (seen.refusal) continue;
    drawOutlines(overlay, seen);

    const wasInView = (code) => frame - lastSeen.get(code) < FRAMES_AWAY;
    const labels = seen.outlines.map(({ label }) => label).filter(Boolean);
    const isNewAndUnusable = !seen.free.length && !labels.every(wasInView);
    if (form && isNewAndUnusable) explain(form, seen);
    for (const label of labels) lastSeen.set(label, frame);

    // Of several that were offered, the one that stays in view is meant.
    framesAlone = seen.free.length === 1 && isOfferingSeveral(form) ? framesAlone + 1 : 0;
    const isChosen = framesAlone > FRAMES_AWAY / 2;
    const fresh = seen.free.filter((code) => isChosen || !wasInView(code));
    const canUse = fresh.length > 0 && form?.isConnected;
    const isUsed = canUse && (await working(() => use(form, { ...seen, notes: [], fresh })));
    // A card that the page was too busy to take is still fresh in the next frame.
    for (const [code] of seen.sightings) {
      if (isUsed || wasInView(code)) lastSeen.set(code, frame);
    }
  }
}

function offer() {
  for (const button of main().querySelectorAll("[data-camera]")) button.hidden = !navigator.mediaDevices;
}

export function startCamera() {
  document.addEventListener("click", ({ target }) => target.closest("[data-camera]") && (video.srcObject ? stop() : start()));
  onShown(offer);
  offer();
}
