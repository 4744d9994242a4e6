// Making and finding elements.

/**
 * @param {string} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

/**
 * @param {string} name
 * @param {() => void} press
 * @param {Record<string, string>} [attributes]
 */
export function button(name, press, attributes) {
  const element = make("button", { type: "button", ...attributes }, name);
  element.onclick = press;
  return element;
}

/**
 * The first match. The caller knows that there is one, or checks.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * The row and column of a board's cell, if an event's target is one.
 * @param {EventTarget | null} target
 */
export const cellOf = (target) => /** @type {HTMLElement} */ (target).dataset.cell?.split(",");

/**
 * Offers text as a file to save.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  make("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}
