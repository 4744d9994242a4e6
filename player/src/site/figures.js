// A player's totals, as the terms of a description list.

import { make } from "../dom.js";
import { say } from "../site.js";

/** @param {Record<string, number>} values By the name of each one's word. */
export const terms = (values) =>
  Object.entries(values).map(([name, value]) => make("div", {}, make("dt", {}, say(`shell.${name}`)), make("dd", {}, `${value}`)));
