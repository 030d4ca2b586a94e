const GROUPED = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {number} amount */
export function grouped(amount) {
  return GROUPED.format(Math.floor(amount));
}

/**
 * An amount that fits in an inventory slot.
 * @param {number} amount
 */
export function short(amount) {
  return amount < 100_000 ? grouped(amount) : COMPACT.format(amount);
}

/** @param {string} key */
export function titled(key) {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
