// Builds elements. Strings only ever become text nodes or attribute values, never markup.

/**
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 * @typedef {Node | string | number | false | null | undefined} Child
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) {
    if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * The nearest element to match `selector`, from the event's target outward.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Shows `children`, leaving alone those that have not changed, so that an update
 * neither swallows a click in progress nor drops the keyboard focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function patch(parent, children) {
  const focused = controlsOf(parent).findIndex((control) => control === document.activeElement);
  const old = [...parent.children];
  children.forEach((child, index) => {
    if (index >= old.length) parent.append(child);
    else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
  });
  for (const extra of old.slice(children.length)) extra.remove();
  if (focused >= 0 && !parent.contains(document.activeElement)) {
    const controls = controlsOf(parent);
    (controls[focused] ?? controls.at(-1))?.focus({ preventScroll: true });
  }
}

/** @param {Element} parent */
function controlsOf(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("button:enabled, [role=button]")]);
}

/**
 * Sets `--fill`, from 0 to 1, which the style sheets draw as a bar or a needle.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {number} value
 * @param {number} total
 */
export function filled(element, value, total) {
  element.style.setProperty("--fill", String(total > 0 ? Math.max(0, Math.min(1, value / total)) : 0));
  return element;
}

/**
 * Marks one of a group of buttons as the chosen one.
 * @param {Element} group
 * @param {Element | null} chosen
 */
export function press(group, chosen) {
  for (const button of group.children) button.setAttribute("aria-pressed", String(button === chosen));
}
