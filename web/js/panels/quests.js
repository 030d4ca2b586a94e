import { byId, html, patch } from "../dom.js";
import { drawLine } from "../spans.js";

/** @import { Quest } from "../protocol.js" */

/**
 * The journal, and above the log the next step of whichever quest last moved on.
 * @param {import("../link.js").Link} link
 */
export function showQuests(link) {
  /** @type {Quest[]} */
  let before = [];
  let followed = "";
  link.on("Char.Quests", (quests) => {
    const active = quests.filter(({ done }) => !done);
    patch(byId("quests"), [...active, ...quests.filter(({ done }) => done)].map(entry));
    const moved = active.find(({ name, step }) => !before.some((old) => old.name === name && old.step === step));
    const next = moved ?? active.find(({ name }) => name === followed) ?? active.at(0);
    [before, followed] = [quests, next?.name ?? ""];
    byId("next-step").hidden = !next;
    patch(byId("next-step-text"), next?.lines?.map(drawLine) ?? []);
  });
}

/** @param {Quest} quest */
function entry({ name, done, lines = [] }) {
  const state = done ? [html("p", {}, "Finished")] : lines.map(drawLine);
  return html("li", { class: done ? "done" : undefined }, html("b", {}, name), ...state);
}
