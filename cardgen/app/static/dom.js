/** @type {(selector: string, within?: ParentNode) => any} */
export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const HANDLERS = ["onbeforeinput", "onclick", "onchange", "oninput", "onpointerdown"];

/** An element. Its `style` is an object, since the page's policy forbids the attribute. */
export function h(tag, given = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(given)) {
    if (name === "style") setStyle(element, value);
    else if (HANDLERS.includes(name)) element[name] = value;
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function setStyle(element, styles) {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value);
}

/** Makes these its children, keeping the elements that are there, and with them focus and scroll. */
export function update(parent, children) {
  const keyOf = (node, n) => `${node.nodeName} ${node.dataset?.key ?? n}`;
  const unkeyed = (nodes) => {
    let count = 0;
    return nodes.map((node) => keyOf(node, node.dataset?.key === undefined ? count++ : 0));
  };
  const fresh = children.flat(Infinity).filter(Boolean).map((child) => (child instanceof Node ? child : new Text(child)));
  const present = [...parent.childNodes];
  const old = new Map(unkeyed(present).map((key, n) => [key, present[n]]));
  const wanted = unkeyed(fresh).map((key, n) => {
    const same = old.get(key);
    old.delete(key);
    return same ? patch(same, fresh[n]) : fresh[n];
  });
  const kept = new Set(wanted);
  for (const node of present) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function patch(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  if ("own" in old.dataset || "same" in fresh.dataset) return old;
  // What is typed into a form stays until it is sent, whatever is saved meanwhile.
  const wasDrawnWith = old.defaultValue;
  const isOwn = (name) => name === "style" || name === "open";
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !isOwn(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (!isOwn(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.style.cssText !== fresh.style.cssText) old.style.cssText = fresh.style.cssText;
  for (const name of HANDLERS) old[name] = fresh[name];
  const { value, checked } = fresh;
  const isSame = wasDrawnWith === fresh.defaultValue && old.form;
  update(old, [...fresh.childNodes]);
  if (old.matches("[type=checkbox]")) old.checked = checked;
  else if (old.matches("select") || (old.matches("input:not([type=file]), textarea") && old !== document.activeElement && !isSame)) old.value = value;
  return old;
}

export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
