/** Small helpers for the page. */

import { numeral } from "./i18n.js";

/**
 * An element that the page's template is known to have.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Element} parent
 */
export function append(tag, className, parent, textContent = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
}

/**
 * Sets an element's text, and leaves the page alone if it is the same.
 * @param {string} id
 * @param {string | number} text
 */
export function setText(id, text) {
  const element = byId(id);
  const shown = typeof text === "number" ? numeral(text) : text;
  if (element.textContent !== shown) element.textContent = shown;
}

/**
 * Calls `handler` for a click on any element that has the attribute `data-<name>`.
 * @param {string} name
 * @param {(value: string, element: Element) => void} handler
 */
export function onClick(name, handler) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(`[data-${name}]`);
    if (element) handler(element.getAttribute(`data-${name}`) ?? "", element);
  });
}

export function closeDialogs() {
  for (const open of all("dialog[open]")) dialog(open.id).close();
}

/**
 * The data that the template left for the script.
 * @param {string} id
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "");
}
