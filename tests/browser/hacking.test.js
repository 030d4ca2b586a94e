import assert from "node:assert/strict";
import { scene } from "./support/stage.js";

/** For each game, a move that brings it to an end sooner or later. */
const BLUNDERS = {
  rogue_ai: "[data-cmd^=shoot]",
  signal_bluff: "[data-cmd=call]:enabled, [data-cmd^=bid]:enabled",
  market_exploit: "[data-cmd=next]",
  data_assembly: "[data-cmd=hold]",
  logic_gates: "[data-cmd^=flip]",
  number_maze: ".reachable",
};
const GAMES = ["code_breaker", ...Object.keys(BLUNDERS)];
const terminalOf = (game) => game.replace("_", " ");

const files = {
  "rooms/3.yaml": { name: "Arcade", description: "Every game is here.", exits: { west: 1 }, objects: GAMES },
  ...Object.fromEntries(
    GAMES.map((game) => [`objects/${game}.yaml`, { name: terminalOf(game), terminal: { game, win_xp: 100, lose_xp: 1 } }]),
  ),
};
// Terminals drop an idle player after a count of ticks, and these ticks are short.
const arcade = { files, config: { game_constants: { hack_idle_ticks: 100_000 } } };

async function enterArcade(join) {
  const ada = await join("Ada");
  await ada.pressButton("Walk to Arcade", "#map");
  await ada.open("Here");
  return ada;
}

async function jackIn(player, game) {
  await player.pressButton(`jack in ${terminalOf(game)}`, "#things");
  const board = player.page.locator(`[data-game=${game}]`);
  await board.waitFor();
  return board;
}

function allCodes(start = "") {
  if (start.length === 4) return [start];
  return [..."123456"].filter((digit) => !start.includes(digit)).flatMap((digit) => allCodes(start + digit));
}

function mark(code, digit, place) {
  if (code[place] === digit) return "locked";
  return code.includes(digit) ? "found" : "absent";
}

scene(
  "Code Breaker is won from its picture alone",
  async ({ join }) => {
    const ada = await enterArcade(join);
    const board = await jackIn(ada, "code_breaker");
    let possible = allCodes();
    while (await board.isVisible()) {
      const [guess] = possible;
      for (const digit of guess) await ada.pressButton(digit, ".keypad");
      await ada.awaitingReply(() => ada.pressButton("Try it"));
      const shown = await board.getByRole("img").evaluateAll((all) => all.slice(-4).map((one) => one.ariaLabel));
      possible = possible.filter((code) => [...guess].every((digit, at) => shown[at] === `${digit} ${mark(code, digit, at)}`));
    }
    await ada.open("Skills");
    await ada.sees(/Hacking [2-9]/, "#skills");
  },
  arcade,
);

scene(
  "every game has an accessible picture, and can be played to its end by pointing",
  async ({ join }) => {
    const ada = await enterArcade(join);
    await jackIn(ada, "code_breaker");
    await ada.assertAccessible();
    await ada.pressButton("Jack out", "#hack");
    for (const [game, blunder] of Object.entries(BLUNDERS)) {
      const board = await jackIn(ada, game);
      await ada.assertAccessible();
      while (await board.isVisible()) await ada.awaitingReply(() => ada.press(board.locator(blunder).last()));
    }
    const log = await ada.log.innerText();
    assert.equal(log.match(/\+[\d.]+ Hacking XP/g).length, Object.keys(BLUNDERS).length, log);
  },
  arcade,
);
