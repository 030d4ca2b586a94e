import { fetchWho } from "./api.js";
import { byId } from "./dom.js";
import { counted } from "./format.js";
import { plainText } from "./spans.js";

/** @import { Link, LinkState } from "./link.js" */

/** @type {Record<LinkState, string>} */
const NOTICES = {
  connecting: "Connecting…",
  open: "",
  retrying: "The link dropped. Reconnecting…",
  closed: "Not connected.",
};

/**
 * Switches between the welcome screen and the game, and says when the link is down.
 * @param {Link} link
 */
export function showScreens(link) {
  /** @param {boolean} playing */
  const show = (playing) => (document.body.dataset.screen = playing ? "play" : "welcome");
  show(link.canResume);
  link.on("inWorld", show);

  link.on("state", (state) => {
    document.body.dataset.link = state;
    byId("link-notice").textContent = NOTICES[state];
  });
  byId("reconnect").addEventListener("click", () => link.connect());
  offerFirstChoices(link);
  showHeadCount();
}

/**
 * The buttons for `new` and `screenreader` show only at the first prompt, which alone understands them.
 * @param {Link} link
 */
function offerFirstChoices(link) {
  /** @type {string | null} */
  let first = null;
  link.on("state", () => (first = null));
  link.on("prompt", (spans) => {
    const prompt = plainText(spans);
    first ??= prompt;
    byId("first-choices").hidden = link.canResume || !prompt || prompt !== first;
  });
}

async function showHeadCount() {
  const who = await fetchWho().catch(() => null);
  if (who?.count) byId("head-count").textContent = `${counted(who.count, "player")} on the rock now`;
}
