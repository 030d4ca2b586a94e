import { readable } from "../color.js";
import { byId, closest, patch, svg } from "../dom.js";

/**
 * @import { Link } from "../link.js"
 * @import { MapLink, MapRoom } from "../protocol.js"
 */

const CELL = 40;
const TILE = "M-9-13H9L13-9V9L9 13H-9L-13 9V-9Z";
const SLIDE_MS = 260;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {MapRoom} room */
const isHere = ({ x, y }) => x === 0 && y === 0;

/** @param {Link} link */
export function showMap(link) {
  /** @type {MapRoom[]} */
  let shown = [];
  link.on("Room.Map", ({ rooms, links }) => {
    const byNumber = new Map(rooms.map((room) => [room.num, room]));
    const here = rooms.find(isHere);
    slideFrom(shown.find(({ num }) => num === here?.num));
    shown = rooms;
    byId("map-caption").textContent = "";
    patch(byId("map-links"), links.flatMap((joint) => drawLink(joint, byNumber)));
    patch(byId("map-rooms"), rooms.map(drawRoom));
  });
  for (const type of ["pointerover", "pointerleave", "focusin", "focusout"]) {
    byId("map").addEventListener(type, (event) => {
      const room = type === "focusout" ? null : closest(event, "[data-room]");
      byId("map-caption").textContent = room?.getAttribute("aria-label") ?? "";
    });
  }
  byId("map-rooms").addEventListener("keydown", (event) => {
    const from = shown.find(({ num }) => String(num) === closest(event, "[data-room]")?.dataset.room);
    const arrow = ARROWS[event.key];
    if (!from || !arrow) return;
    event.preventDefault();
    const to = nearest(shown, from, arrow);
    if (to) /** @type {SVGElement} */ (byId("map-rooms").children[shown.indexOf(to)]).focus();
  });
}

/**
 * Glides the chart from where the player's new room was drawn before.
 * @param {MapRoom | undefined} before
 */
function slideFrom(before) {
  if (!before || isHere(before) || calm.matches) return;
  const translate = [`${before.x * CELL}px ${before.y * CELL}px`, "0 0"];
  byId("map-chart").animate({ translate }, { duration: SLIDE_MS, easing: "ease-out" });
}

/**
 * The closest room that lies in the arrow's direction.
 * @param {MapRoom[]} rooms
 * @param {MapRoom} from
 * @param {number[]} arrow
 */
function nearest(rooms, from, [east, south]) {
  /** @param {MapRoom} room */
  const distance = ({ x, y }) => Math.hypot(x - from.x - east, y - from.y - south);
  const ahead = rooms.filter(({ x, y }) => (x - from.x) * east + (y - from.y) * south > 0);
  return ahead.sort((one, other) => distance(one) - distance(other)).at(0);
}

/**
 * The map is one tab stop, at the player's room. The arrow keys reach the others.
 * @param {MapRoom} room
 */
function drawRoom(room) {
  const here = isHere(room);
  const element = svg(
    "g",
    {
      class: here ? "room here" : "room",
      transform: `translate(${room.x * CELL} ${room.y * CELL})`,
      role: "button",
      tabindex: here ? 0 : -1,
      "data-room": room.num,
      "data-cmd": here ? "look" : `walk ${room.num}`,
      "aria-label": here ? `You are in ${room.name}` : `Walk to ${room.name}`,
    },
    svg("rect", { class: "reach", x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL }),
    here && svg("circle", { class: "halo", r: 19 }),
    svg("path", { class: "tile", d: TILE }),
    svg("text", { "aria-hidden": "true" }, here ? "@" : room.symbol),
    room.up && svg("path", { class: "stairs", d: "M8-10h12l-6-9z" }),
    room.down && svg("path", { class: "stairs", d: "M-8 10h-12l6 9z" }),
  );
  if (room.color && !here) element.style.color = readable({ fg: room.color });
  return element;
}

/**
 * @param {MapLink} link
 * @param {Map<number, MapRoom>} rooms
 */
function drawLink({ from, to, state }, rooms) {
  const [start, end] = [rooms.get(from), rooms.get(to)];
  if (!start || !end) return [];
  const [across, down] = [(end.x - start.x) * CELL, (end.y - start.y) * CELL];
  const middle = `${start.x * CELL + across / 2} ${start.y * CELL + down / 2}`;
  const transform = `translate(${middle}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  const half = Math.hypot(across, down) / 2;
  const shapes = { open: `M${-half} 0H${half}`, oneway: `M${-half} 0H3M-1-4l4 4-4 4`, blocked: "M-4-4l8 8m0-8l-8 8" };
  return [svg("path", { class: `link ${state}`, transform, d: shapes[state] })];
}
