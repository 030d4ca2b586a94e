import { readable } from "./color.js";
import { html } from "./dom.js";

/** @import { Line, Span } from "./protocol.js" */

/** @param {Span[]} spans */
export function plainText(spans) {
  return spans.map((span) => (typeof span === "string" ? span : span.t)).join("");
}

/** @param {Span} span */
function drawSpan(span) {
  if (typeof span === "string") return span;
  const element = html("span", {}, span.t);
  if (span.fg || span.bg || span.d) element.style.color = readable(span);
  if (span.bg) element.style.backgroundColor = span.bg;
  if (span.b) element.classList.add("bold");
  if (span.u) element.classList.add("underlined");
  return element;
}

/**
 * Neighbours with one command make one button. Those stay out of the tab order: the log
 * holds thousands, and each can be typed.
 * @param {Span[]} spans
 */
export function drawSpans(spans) {
  /** @type {(HTMLElement | string)[]} */
  const parts = [];
  for (const span of spans) {
    const [command, last] = [typeof span === "string" ? undefined : span.cmd, parts.at(-1)];
    if (!command) parts.push(drawSpan(span));
    else if (last instanceof HTMLElement && last.dataset.cmd === command) last.append(drawSpan(span));
    else parts.push(html("span", { "data-cmd": command, role: "button", tabindex: -1, title: command }, drawSpan(span)));
  }
  return parts;
}

/** @param {Line} line */
export function drawLine({ line, pre }) {
  return html("div", { class: pre ? "line art" : "line" }, ...drawSpans(line));
}
