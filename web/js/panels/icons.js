import { readable } from "../color.js";
import { svg } from "../dom.js";

/** Outlines on a grid of 24, each under the nouns and item kinds that it stands for. */
const OUTLINES = {
  "ore coal charcoal stone rock sand clay": "M3 16l3-8 6-4 7 4 2 8-5 4H7zM6 8l5 4 8-4M11 12l1 8",
  "bar brick": "M2 18l3-7 12-5 3 2 2 6-13 6zM5 11l4 2 11-5M9 13v7",
  log: "M4 13l12-8a4 4.5 0 0 1 5 7L9 20M6.5 12.3a4 4 0 1 0 .1 0M6.5 16.3h.1M13 13l4-3",
  "plank pane sheet foil": "M2 15L17 5l5 4L7 19zM8 15l8-5",
  "hide leather felt linen silk wool": "M4 4l5 2 3-3 3 3 5-2-2 7 3 8-6-1-3 4-3-4-6 1 3-8z",
  "wire thread bowstring": "M6 4h12M6 20h12M8 4h8v16H8zM8 9l8-2M8 13l8-2M8 17l8-2c4 0 2 4 6 3",
  "diamond crystal garnet opal quartz sapphire spinel topaz olivine moissanite": "M7 4h10l5 6-10 11L2 10zM2 10h20M9 4l-1 6 4 11 4-11-1-6",
  "credits token button": "M12 4a8 8 0 1 0 .1 0zM10 10h4v4h-4z",
  charge: "M14 2L5 14h6l-1 8 9-12h-6z",
  "component scrap board": "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  "seed sapling": "M12 21v-9M12 14C6 14 4 10 4 6c5 0 8 3 8 8zM12 12c0-5 3-8 8-8 0 5-3 8-8 8z",
  "trout eel sturgeon ray perch minnow lanternfish icefish catfish carp": "M2 12c4-7 11-7 15-1l5-4v10l-5-4c-4 6-11 6-15-1zM7 11h.1",
  "food meat": "M3 12h18c0 5-4 8-9 8s-9-3-9-8zM8 4c-2 2 2 3 0 5M12 3c-2 2 2 4 0 6M16 4c-2 2 2 3 0 5",
  "potion vial": "M9 3h6M10 3v6L5 19q0 2 2 2h10q2 0 2-2L14 9V3M7 15h10",
  "tool prybar": "M3 19l9-9c-2-5 2-8 6-7l-3 3 3 3 3-3c1 4-2 8-7 6l-9 9z",
  pickaxe: "M3 21L16 8M7 3c8 0 14 6 14 14-3-6-8-11-14-14z",
  axe: "M4 21L17 5M11 5l5 4 5 1c0 3-3 6-6 6l-1-5-5-3z",
  "maul hammer club": "M3 21l10-10M9 7l4-4 8 8-4 4z",
  "weapon sword dagger knife": "M21 3l-1 5-9 8-3-3 8-9zM6 11l7 7M9 15l-6 6",
  "bow crossbow": "M5 3c10 0 16 6 16 16zM4 20L18 6",
  "ammo arrowheads shaft": "M4 20L17 7M21 3l-2 8-6-6zM3 16h5v5",
  deck: "M6 4h12v9H6zM6 13l-3 7h18l-3-7M9 7l2 1.5L9 10M8 17h8",
  shield: "M12 3l8 3v6c0 5-4 8-8 10-4-2-8-5-8-10V6zM12 3v19",
  head: "M4 20v-8a8 8 0 0 1 16 0v8h-5v-5l2-3H7l2 3v5z",
  body: "M8 4l4 2 4-2 6 4-2 4-3-1v10H7V11l-3 1-2-4z",
  legs: "M6 3h12l1 18h-5l-2-11-2 11H5zM6 6h12",
  hands: "M8 21v-4l-4-6 2-1 3 2V5l5-2 5 3v8l-2 3v4zM8 18h9",
  feet: "M6 3h8v10l7 4v4H5zM5 18h8",
  cape: "M9 3h6l6 18-6-2-3 2-3-2-6 2zM9 3l3 4 3-4",
  neck: "M5 3c0 5 3 9 7 10 4-1 7-5 7-10M12 13l4 4-4 5-4-5z",
  ring: "M12 9a6 6 0 1 0 .1 0M12 9L8 5l2-2h4l2 2z",
};
const PARCEL = "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10";

const BY_WORD = new Map(Object.entries(OUTLINES).flatMap(([words, path]) => words.split(" ").map((word) => [word, path])));

/**
 * A picture for an item, from the last word of its name or else from its kind.
 * @param {import("../protocol.js").Thing} item
 */
export function icon({ name, kind = "", color }) {
  const outline = BY_WORD.get(name.split(" ").at(-1) ?? "") ?? BY_WORD.get(kind) ?? PARCEL;
  const picture = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: outline }));
  if (color) picture.style.color = readable({ fg: color });
  return picture;
}
