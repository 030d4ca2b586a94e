import { html } from "../dom.js";
import { titled } from "../format.js";
import { controls, move, note, readout, row, stage } from "./parts.js";

/**
 * @typedef {object} View
 * @property {number[][]} grid
 * @property {string} at
 * @property {string} exit
 * @property {string[]} caches
 * @property {number} caches_taken
 * @property {string[]} trail
 * @property {{direction: string, to: string}[]} jumps
 * @property {number} jumps_left
 */

const LETTERS = "ABCDEFG";

/** @param {string | number} text */
const heading = (text) => html("span", { class: "label", "aria-hidden": "true" }, text);

/**
 * A cell in reach jumps there, and any other peeks. The keyboard has the direction buttons instead.
 * @param {string} name
 * @param {number} distance
 * @param {View} view
 */
function drawCell(name, distance, view) {
  const traits = {
    here: name === view.at,
    reachable: view.jumps.some(({ to }) => to === name),
    exit: name === view.exit,
    cache: view.caches.includes(name),
    visited: view.trail.includes(name),
  };
  const present = Object.entries(traits).flatMap(([trait, holds]) => (holds ? [trait] : []));
  const attributes = {
    class: ["cell", ...present].join(" "),
    tabindex: -1,
    "data-cmd": `${traits.reachable ? "jump" : "peek"} ${name}`,
    "aria-label": [name, distance, ...present].join(", "),
  };
  return html("button", attributes, traits.exit ? "Exit" : distance);
}

/** @param {View} view */
export function drawNumberMaze(view) {
  const letters = [...LETTERS.slice(0, view.grid.length)];
  const cells = view.grid.flatMap((distances, index) => [
    heading(index + 1),
    ...distances.map((distance, column) => drawCell(`${letters[column]}${index + 1}`, distance, view)),
  ]);
  const maze = html("div", { class: "maze", role: "group", "aria-label": "The maze" }, heading(""), ...letters.map(heading), ...cells);
  maze.style.setProperty("--size", String(letters.length));
  const jumps = view.jumps.map(({ direction, to }) => move(`${titled(direction)} ${to}`, `jump ${to}`));
  const caches = `${view.caches_taken}/${view.caches_taken + view.caches.length}`;
  return [
    stage(maze),
    controls(
      row(readout("Jumps left", view.jumps_left), readout("Caches", caches)),
      html("div", { class: "jumps" }, ...jumps),
      note("Click a ringed cell to jump, or any other to peek. A diamond marks a cache."),
    ),
  ];
}
