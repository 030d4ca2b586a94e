import assert from "node:assert/strict";
import { scene } from "./support/stage.js";

scene("a newcomer walks by the map, gathers and fights, all without typing", async ({ join }) => {
  const ada = await join("Ada");
  await ada.sees("Crates lean on one another.");
  assert.equal(await ada.page.getByRole("button", { name: "quests skip" }).count(), 0);
  await ada.pressButton("get pickaxe", "#next-step");
  await ada.sees("Mine some copper", "#next-step");

  await ada.pressButton("Walk to Pit", "#map");
  await ada.sees("Pit", "#room-name");
  await ada.open("Here");
  await ada.pressButton("mine copper rock", "#things");
  await ada.sees("copper rock empty", "#things");
  await ada.sees("Quest complete");

  await ada.pressButton("attack rat", "#things");
  await ada.pressButton("get rat tail", "#things");
  await ada.open("Pack");
  await ada.sees(/pickaxe.*copper ore.*rat tail/, "#pack");
  await ada.pressButton("pickaxe", "#pack");
  await ada.assertAccessible();
  await ada.pressButton("wield pickaxe", "#item-menu");

  const panels = { Gear: "pickaxe", Skills: "Mining 2", Quests: "Finished", Chat: "Tells", Here: "copper rock" };
  for (const [panel, text] of Object.entries(panels)) {
    await ada.open(panel);
    await ada.sees(text, `#${panel.toLowerCase()}-panel`);
    await ada.assertAccessible();
  }
});

scene(
  "a fight shows its target and its progress, until the player flees",
  async ({ join }) => {
    const ada = await join("Ada");
    await ada.pressButton("Walk to Pit", "#map");
    await ada.pressButton("A rat", "#log");
    await ada.type("attack rat");
    await ada.sees("rat · level", "#target");
    await ada.sees("Fighting the rat", "#action");
    await ada.assertAccessible();
    await ada.type("flee");
    await ada.page.locator("#target").waitFor({ state: "hidden" });
  },
  // However slowly the test runs, the rat must neither die nor kill.
  { files: { "mobs/rat.yaml": { name: "rat", hitpoints: 5000, max_hit: 0 } } },
);

scene("each key of the movement pad can be pressed, and so can exits in the text", async ({ join }) => {
  const ada = await join("Ada");
  for (const [key, room] of [["West", "Lane"], ["North", "Pit"], ["South", "Lane"], ["East", "Yard"]]) {
    await ada.pressButton(key, "#pad");
    await ada.sees(room, "#room-name");
  }
  for (const key of ["Up", "Down", "Look"]) await ada.awaitingReply(() => ada.pressButton(key, "#pad"));
  await ada.pressButton("east", "#log");
  await ada.sees("Arcade", "#room-name");
});

scene(
  "the built-in world's first screens are accessible",
  async ({ visit }) => {
    const ada = await visit();
    await ada.sees("Account name", "#prompt");
    await ada.assertAccessible();
    await ada.signUp("Ada");
    await ada.page.locator("#next-step").getByRole("button").first().waitFor();
    await ada.assertAccessible();
  },
  { world: undefined },
);
