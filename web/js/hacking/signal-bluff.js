import { html, svg } from "../dom.js";
import { controls, label, move, note, readout, row, stage, upTo } from "./parts.js";

/**
 * @typedef {{quantity: number, face: number}} Bid
 *
 * @typedef {object} Showdown
 * @property {string} caller
 * @property {boolean} exact
 * @property {Bid} bid
 * @property {number} count
 * @property {boolean} right
 * @property {number[]} hand
 * @property {number[]} system_hand
 *
 * @typedef {{cycle: number, hand: number[], dice: number, system_dice: number, bid: Bid | null, last: Showdown | null}} View
 */

const FACES = 6;
/** Where each face has its pips, on a three by three grid counted from 0. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face Or 0 for a hidden die. */
function die(face) {
  const name = face === 1 ? "1, wild" : String(face || "hidden");
  return svg(
    "svg",
    { class: `die face-${face}`, viewBox: "0 0 40 40", role: "img", "aria-label": name },
    svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 7 }),
    face === 0 && svg("path", { d: "M7 20h5l3-8 5 16 4-12 3 4h6" }),
    ...PIPS[face].map((pip) => svg("circle", { cx: 11 + (pip % 3) * 9, cy: 11 + Math.floor(pip / 3) * 9, r: 3.4 })),
  );
}

/**
 * @param {string} owner
 * @param {number[]} faces
 */
function hand(owner, faces) {
  return html("div", { class: "hand" }, label(owner), ...faces.map(die));
}

/** @param {Showdown} showdown */
function drawShowdown({ caller, exact, bid, count, right, hand: yours, system_hand }) {
  const call = `${caller === "you" ? "You" : "The system"} called ${exact ? "exact on " : ""}${bid.quantity} × ${bid.face}`;
  return html(
    "div",
    { class: "previous" },
    note(`${call}, ${right ? "rightly" : "wrongly"}: the count was ${count}.`),
    row(hand("System", system_hand), hand("You", yours)),
  );
}

/**
 * @param {View} view
 * @param {string} draft The quantity chosen for the next bid.
 */
function drawBidding({ bid, dice, system_dice }, draft) {
  const inPlay = dice + system_dice;
  const least = bid ? bid.quantity + Number(bid.face === FACES) : 1;
  const quantity = Number(draft) || least;
  const quantities = upTo(inPlay).map((count) =>
    html("button", { class: "key", "data-draft": count, "aria-pressed": `${count === quantity}`, disabled: count < least }, count),
  );
  const faces = upTo(FACES).map((face) => {
    const enabled = quantity <= inPlay && (!bid || quantity > bid.quantity || face > bid.face);
    const button = move("", `bid ${quantity} ${face}`, { enabled, name: `Bid ${quantity} showing ${face}` });
    button.append(die(face));
    return button;
  });
  return [
    label("Bid this many"),
    html("div", { class: "quantities" }, ...quantities),
    label("Of this face"),
    html("div", { class: "faces" }, ...faces),
  ];
}

/**
 * @param {View} view
 * @param {string} draft
 */
export function drawSignalBluff(view, draft) {
  const { bid } = view;
  const standing = bid ? ["The system bids ", html("b", {}, `${bid.quantity} × `), die(bid.face)] : ["You open the bidding"];
  return [
    stage(
      hand("System", upTo(view.system_dice).fill(0)),
      html("p", { class: "standing" }, ...standing),
      hand("You", view.hand),
      view.last && drawShowdown(view.last),
    ),
    controls(
      row(readout("Cycle", view.cycle), readout("Dice in play", view.dice + view.system_dice)),
      ...drawBidding(view, draft),
      row(move("Call", "call", { enabled: bid !== null, main: true }), move("Exact", "exact", { enabled: bid !== null })),
    ),
  ];
}
