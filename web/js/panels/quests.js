import { byId, html, patch } from "../dom.js";

/** @param {import("../link.js").Link} link */
export function showQuests(link) {
  link.on("Char.Quests", (quests) => {
    const ordered = quests.toSorted((one, other) => Number(one.done) - Number(other.done));
    patch(byId("quests"), ordered.map(entry));
    const step = quests.find(({ done }) => !done)?.step;
    byId("next-step").hidden = !step;
    byId("next-step-text").textContent = step ?? "";
  });
}

/** @param {import("../protocol.js").Quest} quest */
function entry({ name, done, step }) {
  return html("li", { class: done ? "done" : undefined }, html("b", {}, name), html("p", {}, done ? "Finished" : step));
}
