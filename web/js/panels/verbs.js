import { html } from "../dom.js";

/** Verbs that mean little on a button by themselves. */
const LABELS = new Map(Object.entries({ list: "shop", jack: "jack in" }));

/**
 * A button for each command that suits a thing, labelled with its verb.
 * @param {import("../protocol.js").Thing} thing
 */
export function verbButtons({ commands = [] }) {
  const buttons = commands.map((command) => {
    const [verb, ...rest] = command.split(" ");
    const label = LABELS.get(verb) ?? verb;
    return html("button", { class: "verb", "data-cmd": command, "aria-label": [label, ...rest].join(" ") }, label);
  });
  return html("span", { class: "verbs" }, ...buttons);
}
