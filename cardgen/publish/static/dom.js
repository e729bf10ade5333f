/**
 * Returns the element that a page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`This page has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function made(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Returns a form's field. A group of radio buttons has a value too.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const field = (form, name) => /** @type {{value: string}} */ (form.elements.namedItem(name));

const SHOWN_MS = 5000;
let hiding = 0;

/** @param {string} words */
export function say(words) {
  const said = Object.assign(find("#said", HTMLElement), { hidden: false, textContent: words });
  clearTimeout(hiding);
  hiding = setTimeout(() => (said.hidden = true), SHOWN_MS);
}

/**
 * A tap outside closes only a dialog that has nothing typed in it.
 * @param {HTMLDialogElement} dialog
 */
export function makeClosable(dialog) {
  find("[data-close]", HTMLElement, dialog).onclick = () => dialog.close();
  if (!dialog.querySelector("form")) dialog.setAttribute("closedby", "any");
}
