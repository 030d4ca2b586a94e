// Pieces that the games' pictures share.

import { html } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** @param {...Child} children */
export function stage(...children) {
  return html("div", { class: "stage" }, ...children);
}

/** @param {...Child} children */
export function controls(...children) {
  return html("div", { class: "controls" }, ...children);
}

/** @param {...Child} children */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/** @param {string} text */
export function label(text) {
  return html("p", { class: "label" }, text);
}

/** @param {string} text */
export function note(text) {
  return html("p", { class: "note" }, text);
}

/**
 * @param {string} name
 * @param {string | number} value
 */
export function readout(name, value) {
  return html("p", { class: "readout" }, html("span", { class: "label" }, `${name} `), html("b", {}, value));
}

/**
 * @param {string} text
 * @param {string} command
 * @param {{enabled?: boolean, main?: boolean, name?: string}} [options]
 */
export function move(text, command, { enabled = true, main = false, name } = {}) {
  const attributes = { class: main ? "key main" : "key", "data-cmd": command, disabled: !enabled, "aria-label": name };
  return html("button", attributes, text);
}

/**
 * Makes a part of a drawing into a button.
 * @param {string} command
 * @param {string} name
 */
export function hotspot(command, name) {
  return { role: "button", tabindex: 0, "data-cmd": command, "aria-label": name };
}

/**
 * The numbers from 1 to `last`.
 * @param {number} last
 */
export function upTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}
