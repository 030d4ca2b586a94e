import { readable } from "./color.js";
import { html } from "./dom.js";

/** @import { Line, Span } from "./protocol.js" */

/** @param {Span[]} spans */
export function plainText(spans) {
  return spans.map((span) => (typeof span === "string" ? span : span.t)).join("");
}

/**
 * Clickable spans stay out of the tab order: the log holds thousands, and each can be typed.
 * @param {Span} span
 */
export function drawSpan(span) {
  if (typeof span === "string") return span;
  const link = span.cmd ? { "data-cmd": span.cmd, role: "button", tabindex: -1, title: span.cmd } : {};
  const element = html("span", link, span.t);
  if (span.fg || span.bg || span.d) element.style.color = readable(span);
  if (span.bg) element.style.backgroundColor = span.bg;
  if (span.b) element.classList.add("bold");
  if (span.u) element.classList.add("underlined");
  return element;
}

/** @param {Line} line */
export function drawLine({ line, pre }) {
  return html("div", { class: pre ? "line art" : "line" }, ...line.map(drawSpan));
}
