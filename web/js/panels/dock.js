import { byId, closest, press } from "../dom.js";

/** Matches the width in layout.css below which every panel shares one drawer. */
const compact = matchMedia("(max-width: 69.99rem)");

/** Runs the row of buttons that chooses a panel. In the compact layout, pressing the open one shuts the drawer. */
export function runDock() {
  const dock = byId("dock");
  let opened = "";

  /** @param {string} panel */
  function open(panel) {
    opened = panel;
    press(dock, dock.querySelector(`[aria-controls="${panel}"]`));
    for (const section of document.querySelectorAll(".panel")) section.classList.toggle("open", section.id === panel);
  }

  dock.addEventListener("click", (event) => {
    const panel = closest(event, "button")?.getAttribute("aria-controls");
    if (panel) open(compact.matches && panel === opened ? "" : panel);
  });
  const reset = () => open(compact.matches ? "map-panel" : "pack-panel");
  compact.addEventListener("change", reset);
  reset();
}
