// The host keeps the deadline. This counts down to it, ticks the last seconds and rings.

import { keepAwake } from "./awake.js";
import { main, onShown, refresh, say } from "./page.js";

let sound = null;
let running = null;

function beep(pitch, seconds) {
  if (!sound) return;
  const [tone, volume] = [new OscillatorNode(sound, { type: "triangle", frequency: pitch }), new GainNode(sound)];
  volume.gain.setValueAtTime(0.6, sound.currentTime).exponentialRampToValueAtTime(0.01, sound.currentTime + seconds);
  tone.connect(volume).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + seconds);
}

// As the host will draw it, in case the host can't be reached.
function showLate(timer) {
  Object.assign(timer, { textContent: "Time!", className: "timer late" });
  for (const words of main().querySelectorAll(".reserved")) words.classList.remove("reserved");
  for (const form of main().querySelectorAll("form")) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "in_time", value: "yes" }));
  }
}

function countDown() {
  clearInterval(running);
  const timer = main().querySelector("[data-seconds]");
  keepAwake("timer", Boolean(timer));
  // This lets a muted iPhone ring.
  if (timer && navigator.audioSession) navigator.audioSession.type = "playback";
  if (!timer) return;
  sound?.resume();
  const end = Date.now() + 1000 * timer.dataset.seconds;
  running = setInterval(() => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    if (String(left) === timer.textContent) return;
    timer.textContent = left;
    if (left === 10) say("Ten seconds left");
    if (left > 0 && left <= 5) beep(660, 0.12);
    if (left > 0) return;
    beep(880, 1.6);
    navigator.vibrate?.(400);
    say("Time");
    clearInterval(running);
    showLate(timer);
    refresh();
  }, 100);
}

export function startTimers() {
  // Browsers allow sound only after a tap.
  document.addEventListener("click", () => (sound ??= new AudioContext()).resume());
  onShown(countDown);
  countDown();
}
