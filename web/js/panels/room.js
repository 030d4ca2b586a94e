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
      ...things.mobs.map((mob) => row(mob.level ? "mob" : "person", mob)),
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
    byId("room-area").textContent = area === name ? "" : (area ?? "");
    // Unlit keys still work, so that a quick thumb can walk ahead of the server.
    for (const key of byId("pad").querySelectorAll("button")) {
      key.classList.toggle("lit", (key.dataset.exit ?? "") in exits);
    }
  });
}

/**
 * @param {string} kind
 * @param {Thing} thing
 */
function row(kind, thing) {
  const { name, level, empty, quantity = 1 } = thing;
  const notes = [quantity > 1 && `×${short(quantity)}`, level && `lv ${level}`, empty && "empty"].filter(Boolean);
  const label = html("span", { class: "thing-name" }, `${name} `, html("small", {}, notes.join(" ")));
  return html("li", { class: `thing ${kind}` }, label, verbButtons(thing));
}
