import { send, stayLive, working } from "./page.js";
import { startPickers } from "./picker.js";
import { startTimers } from "./timer.js";

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(event.target, event.submitter));
  working(() => send(event.target, fields));
});

// The laptop answers so quickly that the second half of a double tap would land on the next page.
document.addEventListener("click", (event) => event.detail > 1 && event.target.closest("form button") && event.preventDefault(), true);

startPickers();
startTimers();
stayLive();
