import { byId, filled } from "../dom.js";
import { grouped } from "../format.js";

/** @import { Link } from "../link.js" */

const LOW_HEALTH = 0.3;

/**
 * The name plate, the dials, the target and the current action.
 * @param {Link} link
 */
export function showVitals(link) {
  const title = document.title;
  link.on("Char.Status", ({ name, level, credits }) => {
    byId("name").textContent = name;
    byId("level").textContent = String(level);
    byId("credits").textContent = grouped(credits);
    document.title = `${name} · ${title}`;
  });
  link.on("Char.Vitals", ({ hp, maxhp, energy, maxenergy }) => {
    setMeter("health", hp, maxhp).classList.toggle("low", hp <= maxhp * LOW_HEALTH);
    setMeter("battery", energy, maxenergy);
  });
  link.on("Char.Target", showTarget);
  link.on("Char.Action", showAction);
  link.on("inWorld", () => {
    document.title = title;
    showTarget(null);
    showAction(null);
  });
}

/**
 * @param {string} id
 * @param {number} value
 * @param {number} total
 */
function setMeter(id, value, total) {
  const meter = filled(byId(id), value, total);
  meter.setAttribute("aria-valuenow", String(value));
  meter.setAttribute("aria-valuemax", String(total));
  meter.setAttribute("aria-valuetext", `${Math.ceil(value)} of ${total}`);
  byId(`${id}-reading`).textContent = `${Math.ceil(value)}/${total}`;
  return meter;
}

/** @param {import("../protocol.js").Messages["Char.Target"]} target */
function showTarget(target) {
  byId("target").hidden = !target;
  if (!target) return;
  byId("target-name").textContent = `${target.name} · level ${target.level}`;
  setMeter("target", target.hp, target.maxhp).setAttribute("aria-label", `Health of ${target.name}`);
}

/** @param {import("../protocol.js").Messages["Char.Action"]} action */
function showAction(action) {
  const progress = byId("action-progress");
  for (const animation of progress.getAnimations()) animation.cancel();
  byId("action").classList.toggle("idle", !action);
  byId("action-label").textContent = action?.label ?? "Idle";
  if (action) progress.animate({ scale: ["0 1", "1 1"] }, { duration: action.ms, fill: "forwards" });
}
