import { byId, closest, html, patch } from "../dom.js";
import { grouped, short, titled } from "../format.js";
import { icon } from "./icons.js";
import { watchItems } from "./items.js";
import { verbButtons } from "./verbs.js";

/**
 * @import { Link } from "../link.js"
 * @import { Item, Messages } from "../protocol.js"
 */

const MENU_MARGIN_PX = 6;

/**
 * The inventory and the equipment.
 * @param {Link} link
 */
export function showKit(link) {
  /** @type {Item[]} */
  let carried = [];
  let slots = 0;
  link.on("Char.Items.List", (list) => (slots = list.slots ?? slots));
  watchItems(link, "inv", (items) => {
    carried = items;
    const empty = Array.from({ length: slots - items.length }, () => html("li", { "aria-hidden": "true" }));
    patch(byId("pack"), [...items.map(slot), ...empty]);
    byId("pack-count").textContent = `${items.length} of ${slots} slots`;
  });
  byId("pack").addEventListener("click", (event) => {
    const button = closest(event, "button");
    const item = carried.find(({ id }) => id === button?.dataset.item);
    if (button && item) openMenu(item, button);
  });
  byId("item-menu").addEventListener("click", (event) => {
    if (closest(event, "button")) byId("item-menu").hidePopover();
  });
  link.on("Char.Equipment", (worn) => patch(byId("gear"), worn.map(wornRow)));
}

/** @param {Item} item */
function slot(item) {
  const { id, name, quantity } = item;
  const amount = quantity > 1 && html("b", {}, `${short(quantity)} `);
  return html("li", {}, html("button", { "data-item": id, title: name }, icon(item), amount, html("span", {}, name)));
}

/** @param {Messages["Char.Equipment"][number]} worn */
function wornRow(worn) {
  const label = html("span", { class: "thing-name" }, html("small", { class: "label" }, titled(worn.slot)), worn.name);
  return html("li", { class: "thing" }, icon(worn), label, verbButtons(worn));
}

/**
 * @param {Item} item
 * @param {HTMLElement} anchor
 */
function openMenu(item, anchor) {
  const menu = byId("item-menu");
  const heading = item.quantity > 1 ? `${item.name} ×${grouped(item.quantity)}` : item.name;
  menu.replaceChildren(html("p", {}, heading), verbButtons(item));
  menu.showPopover();
  const { left, bottom } = anchor.getBoundingClientRect();
  menu.style.left = `${Math.min(left, innerWidth - menu.offsetWidth - MENU_MARGIN_PX)}px`;
  menu.style.top = `${Math.min(bottom, innerHeight - menu.offsetHeight - MENU_MARGIN_PX)}px`;
  menu.querySelector("button")?.focus();
}
