import { byId, html } from "../dom.js";

/**
 * Runs `show`, and puts any failure where the reader will see it.
 * @param {() => Promise<void>} show
 */
export async function attempt(show) {
  try {
    await show();
    byId("trouble").textContent = "";
  } catch (error) {
    byId("trouble").textContent = error instanceof Error ? error.message : String(error);
  }
}

/** What follows the # in the address. */
export function chosenName() {
  return new URLSearchParams(`name=${location.hash.slice(1)}`).get("name") ?? "";
}

/**
 * Shows what the address names, now and whenever it changes. A slow answer never replaces a later one.
 * @template Answer
 * @param {(name: string) => Promise<Answer>} load
 * @param {(answer: Answer) => void} show
 */
export function followAddress(load, show) {
  const update = () =>
    attempt(async () => {
      const name = chosenName();
      const answer = await load(name);
      if (name === chosenName()) show(answer);
    });
  addEventListener("hashchange", update);
  update();
}

/**
 * An entry of a page's index.
 * @param {string} name
 * @param {string} label
 * @param {boolean} current
 */
export function indexEntry(name, label, current) {
  return html("li", {}, html("a", { href: `#${encodeURIComponent(name)}`, "aria-current": current && "page" }, label));
}
