import { byId, closest, html, press } from "../dom.js";
import { Scrollback } from "../terminal/scrollback.js";

/**
 * @import { Link } from "../link.js"
 * @import { Remark } from "../protocol.js"
 */

const KEPT = 200;
/** @type {Map<string, string>} Any other channel goes under Channels. */
const TABS = new Map(Object.entries({ say: "room", emote: "room", tell: "tells", party: "party" }));

/** @param {Remark} remark */
const tabOf = (remark) => TABS.get(remark.channel) ?? "channels";

/**
 * A copy of the talk, sorted into tabs. It is no live region, since the log has already read it out.
 * @param {Link} link
 */
export function showChat(link) {
  const tabs = byId("chat-tabs");
  const list = new Scrollback(byId("chat"), {
    limit: KEPT,
    draw: (/** @type {Remark} */ remark) => html("p", { class: tabOf(remark) }, remark.text),
  });
  /**
   * Each tab keeps its own, so that a busy channel cannot push out a tell.
   * @type {Map<string, Remark[]>}
   */
  const kept = new Map();
  let shown = "all";

  link.on("Comm.Channel.Text", (remark) => {
    const tab = tabOf(remark);
    for (const name of ["all", tab]) kept.set(name, [...(kept.get(name) ?? []), remark].slice(-KEPT));
    if (shown === "all" || shown === tab) list.add(remark);
    else tabs.querySelector(`[data-tab=${tab}]`)?.classList.add("unread");
  });
  link.on("inWorld", () => {
    kept.clear();
    for (const button of tabs.children) button.classList.remove("unread");
    list.clear();
  });
  tabs.addEventListener("click", (event) => {
    const button = closest(event, "button");
    if (!button?.dataset.tab) return;
    shown = button.dataset.tab;
    press(tabs, button);
    button.classList.remove("unread");
    list.clear();
    for (const remark of kept.get(shown) ?? []) list.add(remark);
  });
}
