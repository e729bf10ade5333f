// Taps as moves. The host answers so quickly that half of a double tap would land on the next page.

import { main, onShown, pause, send, sendTicks, working } from "./page.js";

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 24;
const TAPPABLE = "button, a";
let lastTap = { at: -Infinity };
let lastButton = null;
let undoing = false;
let undosWaiting = 0;

const isUndo = (form) => form?.elements.do?.value === "undo";

function isUnderLastTap(control) {
  const box = control.getBoundingClientRect();
  const across = Math.max(box.left - lastTap.x, lastTap.x - box.right);
  const down = Math.max(box.top - lastTap.y, lastTap.y - box.bottom);
  return Math.max(across, down) < FINGER_PX;
}

// This goes by the clock, since iOS never counts a click's `detail` above 1.
function ignoreSecondTap() {
  const left = lastTap.at + DOUBLE_TAP_MS - performance.now();
  if (left <= 0) return;
  for (const control of main().querySelectorAll(TAPPABLE)) {
    if (!isUnderLastTap(control) || isUndo(control.form)) continue;
    control.setAttribute("aria-disabled", "true");
    setTimeout(() => control.removeAttribute("aria-disabled"), left);
  }
}

function onClick(event) {
  const control = event.target.closest(TAPPABLE);
  const isTap = event.detail > 0;
  if (isTap && control?.hasAttribute("aria-disabled")) return event.preventDefault();
  lastButton = control;
  if (isTap && control?.form) {
    const box = control.getBoundingClientRect();
    lastTap = { at: performance.now(), x: event.clientX || box.x + box.width / 2, y: event.clientY || box.y + box.height / 2 };
  }
}

// Safari before 16.4 leaves the button out of FormData, and before 15.4 does not name it.
function fieldsOf(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  if (button?.form === form && button.name) fields.append(button.name, button.value);
  return fields;
}

async function undo(form) {
  undoing = true;
  try {
    while (form) {
      const isDone = await send(form, fieldsOf(form));
      if (!isDone || !undosWaiting) break;
      undosWaiting -= 1;
      form = [...document.forms].find(isUndo);
    }
  } finally {
    undoing = false;
    undosWaiting = 0;
  }
}

function onSubmit(event) {
  event.preventDefault();
  const form = event.target;
  if (undoing && isUndo(form)) undosWaiting += 1;
  else working(() => (isUndo(form) ? undo(form) : send(form, fieldsOf(form, event.submitter ?? lastButton))));
}

// Where a card can go to only one place, nobody need say so.
async function takeOnlyChoice() {
  const button = main().querySelector("[data-only-choice]");
  while (button?.isConnected && !main().querySelector("#refusal")) {
    const isSent = await working(() => send(button.form, fieldsOf(button.form, button)));
    if (isSent) return;
    await pause(20);
  }
}

export function startTaps() {
  document.addEventListener("click", onClick, true);
  document.addEventListener("submit", onSubmit);
  document.addEventListener("change", ({ target }) => target.form?.matches("[data-send-on-change]") && sendTicks(target.form));
  onShown(ignoreSecondTap);
  onShown(takeOnlyChoice);
}
