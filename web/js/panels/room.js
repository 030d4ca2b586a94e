import { byId, html, patch } from "../dom.js";
import { short } from "../format.js";
import { watchItems } from "./items.js";
import { verbButtons } from "./verbs.js";

/**
 * @import { Link } from "../link.js"
 * @import { Item, Messages, Thing } from "../protocol.js"
 */

/**
 * The room's name, the movement pad, and the list of what is here.
 * @param {Link} link
 */
export function showRoom(link) {
  /** @type {Messages["Room.Things"]} */
  let things = { mobs: [], objects: [], players: [] };
  /** @type {Item[]} */
  let ground = [];

  function list() {
    patch(byId("things"), [
      ...things.mobs.map((mob) => row("mob", mob)),
      ...things.objects.map((object) => row("object", object)),
      ...ground.map((item) => row("item", item)),
      ...things.players.map((player) => row("player", player)),
    ]);
  }

  link.on("Room.Things", (body) => {
    things = body;
    list();
  });
  watchItems(link, "room", (items) => {
    ground = items;
    list();
  });
  link.on("Room.Info", ({ name, area, exits }) => {
    byId("room-name").textContent = name;
    byId("room-area").textContent = area ?? "";
    // Unlit keys still work, so that a quick thumb can walk ahead of the server.
    for (const key of byId("pad").querySelectorAll("button")) {
      key.classList.toggle("lit", (key.dataset.exit ?? "") in exits);
    }
  });
}

/**
 * @param {string} kind
 * @param {Thing & {quantity?: number}} thing
 */
function row(kind, thing) {
  const { name, level, quantity = 1 } = thing;
  const note = level ? `lv ${level}` : quantity > 1 && `×${short(quantity)}`;
  const label = html("span", { class: "thing-name" }, name, note && html("small", {}, ` ${note}`));
  return html("li", { class: `thing ${kind}` }, label, verbButtons(thing));
}
