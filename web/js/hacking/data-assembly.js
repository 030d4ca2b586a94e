import { filled, html } from "../dom.js";
import { controls, label, move, note, readout, row, stage } from "./parts.js";

/**
 * @typedef {{packets: number[], patch: number | null, total: number}} Buffer
 *
 * @typedef {object} View
 * @property {number} won
 * @property {number} lost
 * @property {Buffer} buffer
 * @property {Buffer} system_buffer
 * @property {number[]} patches
 * @property {number[]} usable_patches
 * @property {number | null} system_patch
 * @property {number} system_limit
 * @property {number[]} stream
 * @property {number} risk
 * @property {{outcome: keyof typeof OUTCOMES, buffer: Buffer, system_buffer: Buffer} | null} last
 */

const CAPACITY = 21;
const OUTCOMES = {
  perfect: "won with a perfect buffer",
  higher: "won",
  system_overflow: "won, as the system overflowed",
  overflow: "lost to an overflow",
  beaten: "lost",
};

/** @param {number} patch */
const signed = (patch) => (patch > 0 ? `+${patch}` : String(patch));

/**
 * A tube that holds 21, with each packet as long as its size.
 * @param {string} owner
 * @param {Buffer} buffer
 */
function drawBuffer(owner, { packets, patch, total }) {
  const blocks = packets.map((size) => filled(html("span", { class: "packet" }, `${size} `), size, CAPACITY));
  return html(
    "div",
    { class: total > CAPACITY ? "buffer over" : "buffer" },
    label(patch === null ? owner : `${owner}, patched ${signed(patch)}`),
    html("b", {}, total, html("small", {}, `/${CAPACITY}`)),
    html("div", { class: "tube" }, ...blocks),
  );
}

/** @param {View} view */
export function drawDataAssembly(view) {
  const { buffer, last, system_patch } = view;
  const spare = system_patch === null ? "" : `, holds ${signed(system_patch)}`;
  const stream = view.stream.map((size) => html("span", { class: buffer.total + size > CAPACITY ? "over" : undefined }, `${size} `));
  const patches = view.patches.map((patch) =>
    move(signed(patch), `patch ${signed(patch)}`, { enabled: view.usable_patches.includes(patch), name: `Patch ${signed(patch)}` }),
  );
  return [
    stage(
      drawBuffer(`System: stops at ${view.system_limit}${spare}`, view.system_buffer),
      drawBuffer("You", buffer),
      html("div", { class: "stream" }, label("Left in the stream"), ...stream),
      last && note(`Last frame: ${OUTCOMES[last.outcome]}, ${last.buffer.total} to ${last.system_buffer.total}.`),
    ),
    controls(
      row(readout("Frames", `${view.won}–${view.lost}`), readout("Overflow risk", `${view.risk}%`)),
      patches.length > 0 && label("Patches"),
      row(...patches),
      row(move("Draw", "draw", { enabled: buffer.total < CAPACITY, main: true }), move("Hold", "hold")),
    ),
  ];
}
