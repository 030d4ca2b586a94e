import { closest } from "./dom.js";

/** @import { Terminal } from "./terminal/terminal.js" */

/** On a touch screen, focusing the command line would raise the keyboard over the game. */
const hasMouse = matchMedia("(pointer: fine)");

/**
 * Any element with `data-cmd` sends that command when it is clicked.
 * @param {Terminal} terminal
 */
export function routeClicks(terminal) {
  document.addEventListener("click", (event) => {
    const command = closest(event, "[data-cmd]")?.dataset.cmd;
    if (command) terminal.click(command);
    const byPointer = event.detail > 0;
    const onTerminal = closest(event, "#terminal") && getSelection()?.type !== "Range";
    if (byPointer && hasMouse.matches && (command || onTerminal)) terminal.focus();
  });
  document.addEventListener("keydown", (event) => {
    const button = closest(event, "[role=button]");
    if (!button || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
}

/**
 * A letter typed anywhere goes to the command line.
 * @param {Terminal} terminal
 */
export function routeTyping(terminal) {
  document.addEventListener("keydown", (event) => {
    if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) terminal.focus();
  });
  if (hasMouse.matches) terminal.focus();
}
