import { byId, filled, html, patch } from "../dom.js";
import { grouped, titled } from "../format.js";

/**
 * @import { Link } from "../link.js"
 * @import { Skill } from "../protocol.js"
 */

const TOP_LEVEL = 99;

/** @param {Link} link */
export function showSkills(link) {
  /** @type {Record<string, Skill>} */
  const skills = {};
  link.on("Char.Skills", (changed) => {
    Object.assign(skills, changed);
    const keys = Object.keys(skills).sort();
    patch(byId("skills"), keys.map((key) => tile(key, skills[key])));
    const total = keys.reduce((sum, key) => sum + skills[key].level, 0);
    byId("total-level").textContent = `Total level ${grouped(total)}`;
  });
}

/**
 * The XP at which a level begins. `Char.Skills` does not carry it.
 * @param {number} level
 */
function xpFor(level) {
  let sum = 0;
  for (let below = 1; below < level; below += 1) sum += Math.floor(below + 300 * 2 ** (below / 7));
  return Math.floor(sum / 4);
}

/**
 * @param {string} key
 * @param {Skill} skill
 */
function tile(key, { level, xp }) {
  const [floor, next] = [xpFor(level), xpFor(level + 1)];
  const topped = level >= TOP_LEVEL;
  const progress = `${grouped(xp)} XP${topped ? "" : `, ${grouped(Math.ceil(next - xp))} to go`}`;
  const button = html(
    "button",
    { "data-cmd": `skills ${key}`, title: progress },
    html("span", {}, `${titled(key)} `),
    html("b", {}, level),
    filled(html("span", { class: "bar" }), topped ? Infinity : xp - floor, next - floor),
  );
  return html("li", {}, button);
}
