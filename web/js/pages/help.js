import { fetchHelp, fetchTopics } from "../api.js";
import { byId, html } from "../dom.js";
import { titled } from "../format.js";
import { drawLine } from "../spans.js";
import { attempt, chosenName, followAddress, indexEntry } from "./page.js";

/** @import { HelpPage, Topic } from "../api.js" */

const search = /** @type {HTMLInputElement} */ (byId("search"));
/** @type {Topic[]} */
let topics = [];

function showIndex() {
  const wanted = search.value.trim().toLowerCase();
  const found = topics.filter(({ id, name, category }) => `${id} ${name} ${category}`.toLowerCase().includes(wanted));
  const groups = [...new Set(found.map(({ category }) => category))].sort().flatMap((category) => {
    const entries = found
      .filter((topic) => topic.category === category)
      .sort((one, other) => one.name.localeCompare(other.name))
      .map(({ id, name }) => indexEntry(id, name, id === chosenName()));
    return [html("h2", { class: "label" }, titled(category)), html("ul", { class: "index" }, ...entries)];
  });
  byId("topics").replaceChildren(...(groups.length > 0 ? groups : [html("p", {}, "No topic matches.")]));
}

/**
 * Out of the game there is nowhere to send a command, so `help X` becomes a link.
 * @param {HTMLElement} line
 */
function relink(line) {
  for (const span of line.querySelectorAll("span")) {
    const topic = span.dataset.cmd?.replace("help ", "");
    if (topic) span.replaceWith(html("a", { href: `#${encodeURIComponent(topic)}` }, span.textContent));
  }
  return line;
}

/** @param {HelpPage | null} page */
function showPage(page) {
  byId("primer").hidden = page !== null;
  byId("topic").hidden = page === null;
  if (topics.length > 0) showIndex();
  if (!page) return;
  byId("sheet-title").textContent = page.name;
  byId("text").replaceChildren(...page.lines.map(drawLine).map(relink));
  byId("sheet-title").focus();
}

search.addEventListener("input", showIndex);
await attempt(async () => {
  ({ topics } = await fetchTopics());
});
if (topics.length > 0) followAddress(async (id) => (id ? fetchHelp(id) : null), showPage);
