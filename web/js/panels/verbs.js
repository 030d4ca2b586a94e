import { html } from "../dom.js";

/**
 * A button for each command that suits a thing, labelled with its verb.
 * @param {import("../protocol.js").Thing} thing
 */
export function verbButtons({ commands = [] }) {
  const buttons = commands.map((command) =>
    html("button", { class: "verb", "data-cmd": command, "aria-label": command }, command.split(" ")[0]),
  );
  return html("span", { class: "verbs" }, ...buttons);
}
