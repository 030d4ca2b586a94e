import { byId, closest, patch } from "../dom.js";
import { drawCodeBreaker } from "./code-breaker.js";
import { drawDataAssembly } from "./data-assembly.js";
import { drawLogicGates } from "./logic-gates.js";
import { drawMarketExploit } from "./market-exploit.js";
import { drawNumberMaze } from "./number-maze.js";
import { drawRogueAi } from "./rogue-ai.js";
import { drawSignalBluff } from "./signal-bluff.js";

/**
 * Each picture is a function of the game's view and of the draft: a move half made, such as
 * two digits of a guess. Clicking an element with `data-draft` sets it, and each new view clears it.
 * @type {Record<string, ((view: any, draft: string) => Element[]) | undefined>}
 */
const PICTURES = {
  code_breaker: drawCodeBreaker,
  data_assembly: drawDataAssembly,
  logic_gates: drawLogicGates,
  market_exploit: drawMarketExploit,
  number_maze: drawNumberMaze,
  rogue_ai: drawRogueAi,
  signal_bluff: drawSignalBluff,
};

/** @param {import("../link.js").Link} link */
export function showHacking(link) {
  const board = byId("hack-board");
  /** @type {import("../protocol.js").Messages["Hack.View"]} */
  let current = null;

  /** @param {string} draft */
  function draw(draft) {
    patch(board, (current && PICTURES[current.game]?.(current.view, draft)) ?? []);
  }

  /** @param {typeof current} hack */
  function show(hack) {
    current = hack;
    document.body.classList.toggle("jacked-in", hack !== null);
    byId("hack-title").textContent = hack?.title ?? "";
    board.dataset.game = hack?.game ?? "";
    draw("");
  }

  link.on("Hack.View", show);
  link.on("inWorld", () => show(null));
  board.addEventListener("click", (event) => {
    const draft = closest(event, "[data-draft]")?.dataset.draft;
    if (draft !== undefined) draw(draft);
  });
}
