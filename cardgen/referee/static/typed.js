// What was typed or chosen stays until it is sent, whatever pages of that game come between.

const keyOf = (field) => `${document.querySelector("main").dataset.live} ${field.dataset.keep}`;
const fields = (within = document) => within.querySelectorAll("[data-keep]");

// The nonce is kept with the ticks, so that changing one is not counted as another player's.
const ticksKey = () => `${document.querySelector("main").dataset.live} ticks`;
export const keepTicks = (fields) => sessionStorage.setItem(ticksKey(), fields);

function restoreTicks() {
  const form = document.querySelector("[data-send-on-change]");
  for (const [name, value] of form ? new URLSearchParams(sessionStorage.getItem(ticksKey()) ?? "") : []) form.elements[name].value = value;
}

export function restoreTyped() {
  restoreTicks();
  for (const field of fields()) {
    const value = sessionStorage.getItem(keyOf(field));
    if (!value) continue;
    field.value = value;
    for (let box = field.matches("textarea") && field.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  }
}

export function forgetTyped(form) {
  if (form.matches("[data-send-on-change]")) sessionStorage.removeItem(ticksKey());
  for (const field of fields(form)) sessionStorage.removeItem(keyOf(field));
}

export function keepTyped() {
  document.addEventListener("input", ({ target }) => {
    if (!target.dataset.keep) return;
    sessionStorage.setItem(keyOf(target), target.value);
    for (const twin of fields()) if (twin !== target && twin.dataset.keep === target.dataset.keep) twin.value = target.value;
  });
  // Enter would press the form's first button, which may be a thumb.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("[data-no-enter]")) return;
    event.preventDefault();
    event.target.blur();
  });
  restoreTyped();
}
