/**
 * @import { Link } from "../link.js"
 * @import { Item, ItemPlace } from "../protocol.js"
 */

/**
 * Follows the `Char.Items` messages for one place, and hands over its whole list after each.
 * @param {Link} link
 * @param {ItemPlace} place
 * @param {(items: Item[]) => void} show
 */
export function watchItems(link, place, show) {
  /** @type {Item[]} */
  let items = [];

  /**
   * @param {ItemPlace} location
   * @param {Item[]} changed
   */
  function update(location, changed) {
    if (location !== place) return;
    items = changed;
    show(items);
  }

  link.on("Char.Items.List", (list) => update(list.location, list.items));
  link.on("Char.Items.Add", ({ location, item }) => update(location, [...items, item]));
  link.on("Char.Items.Remove", ({ location, item }) => update(location, items.filter(({ id }) => id !== item.id)));
  link.on("Char.Items.Update", ({ location, item }) =>
    update(location, items.map((old) => (old.id === item.id ? item : old))),
  );
}
