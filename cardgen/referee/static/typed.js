// What was typed or chosen stays until it is sent, whatever pages of that game come between.

const keyOf = (field) => `${document.querySelector("main").dataset.live} ${field.dataset.keep}`;
const fields = (within = document) => within.querySelectorAll("[data-keep]");

export function restoreTyped() {
  for (const field of fields()) {
    const value = sessionStorage.getItem(keyOf(field));
    if (!value) continue;
    field.value = value;
    for (let box = field.matches("textarea") && field.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  }
}

export function forgetTyped(form) {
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
