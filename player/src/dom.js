// Making, finding and patching elements.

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
 * Makes `node` like `model` while keeping all that it can, so that focus, hover and transitions
 * carry over. `model` is used up.
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
export function morph(node, model) {
  if (node.isEqualNode(model)) return;
  if (node.nodeName !== model.nodeName) {
    node.replaceWith(model);
  } else if (node instanceof Element && model instanceof Element) {
    for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
    for (const name of model.getAttributeNames()) {
      const value = model.getAttribute(name) ?? "";
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    morphChildren(node, model);
  } else {
    node.nodeValue = model.nodeValue;
  }
}

/**
 * @param {Element} parent
 * @param {Element} model
 */
export function morphChildren(parent, model) {
  const [old, wanted] = [[...parent.childNodes], [...model.childNodes]];
  wanted.forEach((child, index) => (old[index] ? morph(old[index], child) : parent.append(child)));
  for (const extra of old.slice(wanted.length)) extra.remove();
}

/**
 * Offers text as a file to save.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  make("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}
