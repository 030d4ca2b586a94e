import { svg } from "../dom.js";
import { controls, hotspot, note, readout, row, stage } from "./parts.js";

/**
 * @typedef {{name: string, on: boolean}} Input
 * @typedef {Input & {kinds: string[], from: string[], wanted: boolean | null}} Gate
 * @typedef {{inputs: Input[], gates: Gate[], lock: number, locks: number, flips_left: number}} View
 * @typedef {{x: number, y: number, on: boolean}} Spot The middle of a part's left edge.
 */

const [WIDTH, HEIGHT] = [480, 300];
const COLUMNS = [2, 158, 342];
const SWITCH_WIDTH = 70;
const GATE_WIDTH = 96;

/** @param {boolean} on */
const word = (on) => (on ? "on" : "off");

/**
 * @param {View} view
 * @returns {Record<string, Spot>}
 */
function layOut({ inputs, gates }) {
  const columns = [inputs, gates.filter(({ wanted }) => wanted === null), gates.filter(({ wanted }) => wanted !== null)];
  return Object.fromEntries(
    columns.flatMap((parts, column) =>
      parts.map(({ name, on }, index) => [name, { x: COLUMNS[column], y: (HEIGHT * (index + 0.5)) / parts.length, on }]),
    ),
  );
}

/**
 * @param {Gate} gate
 * @param {Record<string, Spot>} spots
 */
function drawWires({ name, from }, spots) {
  const end = spots[name];
  return from.map((source, index) => {
    const { x, y, on } = spots[source];
    const start = x + (x === COLUMNS[0] ? SWITCH_WIDTH : GATE_WIDTH);
    const [bend, pin] = [(start + end.x) / 2, end.y + (index - (from.length - 1) / 2) * 14];
    return svg("path", { class: `wire ${word(on)}`, d: `M${start} ${y}C${bend} ${y} ${bend} ${pin} ${end.x} ${pin}` });
  });
}

/**
 * @param {Input} input
 * @param {Spot} spot
 */
function drawSwitch({ name, on }, { x, y }) {
  return svg(
    "g",
    { class: `switch ${word(on)}`, transform: `translate(${x} ${y})`, ...hotspot(`flip ${name}`, `Flip ${name}, now ${word(on)}`) },
    svg("rect", { y: -18, width: SWITCH_WIDTH, height: 36, rx: 4 }),
    svg("text", { x: 14 }, name),
    svg("rect", { class: "slide", x: 28, y: -9, width: 36, height: 18, rx: 9 }),
    svg("circle", { cx: on ? 55 : 37, r: 6.5 }),
  );
}

/**
 * @param {Gate} gate
 * @param {Spot} spot
 */
function drawGate({ name, kinds, from, on, wanted }, { x, y }) {
  const sealed = kinds.length > 1;
  const wish = wanted === null ? "" : `, wanted ${word(wanted)}`;
  const description = `${name}, ${kinds.join(" or ")} of ${from.join(" and ")}, is ${word(on)}${wish}`;
  const list = kinds.join("/");
  return svg(
    "g",
    { class: `gate ${word(on)}${sealed ? " sealed" : ""}`, transform: `translate(${x} ${y})`, role: "img", "aria-label": description },
    svg("title", {}, description),
    svg("path", { d: `M0-21h${GATE_WIDTH - 21}a21 21 0 0 1 0 42H0z` }),
    svg("text", { x: 45, y: -8 }, sealed ? `${name} ?` : `${name} ${list}`),
    sealed
      ? svg("text", { class: "small", x: 45, y: 9, textLength: Math.min(82, list.length * 7), lengthAdjust: "spacingAndGlyphs" }, list)
      : svg("text", { class: "small", x: 45, y: 9 }, `${from.join(" ")}: ${word(on)}`),
    wanted !== null && drawWish(on === wanted, wanted),
  );
}

/**
 * @param {boolean} met
 * @param {boolean} wanted
 */
function drawWish(met, wanted) {
  return svg(
    "g",
    { class: met ? "wish met" : "wish", transform: `translate(${GATE_WIDTH + 22} 0)` },
    svg("circle", { r: 13, cy: -5 }),
    svg("path", { d: met ? "M-6-5l4 5 8-10" : "M-5-10l10 10m0-10l-10 10" }),
    svg("text", { class: "small", y: 18 }, word(wanted)),
  );
}

/** @param {View} view */
export function drawLogicGates(view) {
  const spots = layOut(view);
  const circuit = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group", "aria-label": "The circuit" },
    ...view.gates.flatMap((gate) => drawWires(gate, spots)),
    ...view.inputs.map((input) => drawSwitch(input, spots[input.name])),
    ...view.gates.map((gate) => drawGate(gate, spots[gate.name])),
  );
  return [
    stage(circuit),
    controls(
      row(readout("Lock", `${view.lock}/${view.locks}`), readout("Flips left", view.flips_left)),
      note("Flip the switches until each output shows a tick. A dashed gate is sealed: it is one of the kinds listed."),
    ),
  ];
}
