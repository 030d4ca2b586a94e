import { byId } from "../dom.js";

/** @import { Link } from "../link.js" */

const SETTLE_MS = 150;

/**
 * Keeps the server told of how many characters fit in the log.
 * @param {Link} link
 */
export function reportSize(link) {
  const [log, ruler] = [byId("log"), byId("ruler")];
  let reported = "";
  let timer = 0;

  function report() {
    const { paddingLeft, paddingRight } = getComputedStyle(log);
    const width = log.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const sample = ruler.getBoundingClientRect();
    const cell = sample.width / (ruler.textContent ?? "").length;
    const size = [Math.floor(width / cell), Math.floor(log.clientHeight / sample.height)];
    if (size.every((count) => count > 0) && String(size) !== reported && link.send({ size })) reported = String(size);
  }

  new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(report, SETTLE_MS);
  }).observe(log);
  link.on("state", () => {
    reported = "";
    report();
  });
}
