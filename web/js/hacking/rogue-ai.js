import { html, svg } from "../dom.js";
import { controls, hotspot, move, readout, row, stage, upTo } from "./parts.js";

/**
 * @typedef {object} View
 * @property {number} node
 * @property {number[]} links
 * @property {string[]} warnings
 * @property {number} probes
 * @property {{node: number, links: number[]}[]} visited
 */

const NODES = 20;
const WARNINGS = { ai: "The AI is one link away", trap: "A trap is one link away", ice: "ICE is one link away" };

/**
 * Lays the dodecahedron flat as three rings, turned so that no links cross.
 * @param {number} node
 */
function place(node) {
  const [radius, tenths] = node <= 5 ? [146, (node - 1) * 2] : node <= 15 ? [92, node - 8] : [44, (node - 18) * 2 + 1];
  const angle = (tenths * Math.PI) / 5;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

/**
 * @param {number} node
 * @param {View} view
 */
function drawNode(node, view) {
  const near = view.links.includes(node);
  const classes = ["node", node === view.node && "here", view.visited.some((seen) => seen.node === node) && "seen"];
  const role = near ? hotspot(`move ${node}`, `Node ${node}`) : { "aria-hidden": "true" };
  const attributes = { class: classes.filter(Boolean).join(" "), transform: `translate(${place(node)})`, ...role };
  return svg("g", attributes, svg("circle", { r: 16 }), svg("text", {}, node));
}

/** @param {View} view */
export function drawRogueAi(view) {
  const wires = view.visited.flatMap(({ node, links }) =>
    links.map((other) => svg("path", { class: node === view.node ? "wire on" : "wire", d: `M${place(node)}L${place(other)}` })),
  );
  const net = svg(
    "svg",
    { viewBox: "-165 -168 330 308", role: "group", "aria-label": "The network" },
    ...[44, 92, 146].map((r) => svg("circle", { class: "ring", r })),
    ...wires,
    ...upTo(NODES).map((node) => drawNode(node, view)),
  );
  const lamps = Object.entries(WARNINGS)
    .filter(([kind]) => view.warnings.includes(kind))
    .map(([kind, text]) => html("li", { class: kind }, text));
  const moves = view.links.map((node) => move(`Move ${node}`, `move ${node}`));
  const shots = view.links.map((node) => move(`Shoot ${node}`, `shoot ${node}`, { main: view.warnings.includes("ai") }));
  return [
    stage(net),
    controls(
      row(readout("Node", view.node), readout("Probes", view.probes)),
      html("ul", { class: "lamps", "aria-label": "Next door" }, ...(lamps.length > 0 ? lamps : [html("li", {}, "All quiet")])),
      row(...moves),
      row(...shots),
    ),
  ];
}
