// Brings elements up to date. It keeps all that it can, so that focus, hover and transitions carry over.

import { picture } from "./site.js";

/** @typedef {import("./types.js").Model} Model */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Makes an element's children like some models.
 * @param {Element} parent
 * @param {Model[]} models
 */
export function patch(parent, models) {
  const nodes = parent.childNodes;
  for (let index = 0; index < models.length; index++) {
    const model = models[index];
    if (model === 0) continue;
    const old = nodes[index];
    const node = typeof model === "string" ? text(old, model) : element(old, model, parent);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  }
  while (nodes[models.length]) nodes[models.length].remove();
}

/**
 * @param {ChildNode | undefined} old
 * @param {string} data
 */
function text(old, data) {
  if (!(old instanceof Text)) return data;
  if (old.data !== data) old.data = data;
  return old;
}

/**
 * @param {ChildNode | undefined} old
 * @param {import("./types.js").Tagged} model
 * @param {Element} parent
 */
function element(old, model, parent) {
  const { 0: tag, 1: attributes } = model;
  /** @type {Element & {given?: Record<string, string>}} It remembers its attributes, since they are slow to read back. */
  const node = old instanceof Element && old.localName === tag ? old : document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  if (attributes.href) attributes.href = picture(attributes.href);
  const before = node.given ?? (node === old ? Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])) : {});
  for (const name in before) if (!(name in attributes)) node.removeAttribute(name);
  for (const name in attributes) if (before[name] !== attributes[name]) node.setAttribute(name, attributes[name]);
  node.given = attributes;
  if (model.length > 2 || node.firstChild) patch(node, /** @type {Model[]} */ (model.slice(2)));
  return node;
}
