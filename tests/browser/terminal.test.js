import assert from "node:assert/strict";
import { DESKTOP, scene } from "./support/stage.js";

const PAGE_LINES = 2000;
const ledger = Array.from({ length: PAGE_LINES }, (_, index) => `Entry {C4}${index + 1}{/} of the ledger.`).join("\n");
const withLedger = { files: { "help/ledger.yaml": { name: "Ledger", category: "Basics", description: ledger } } };

scene("markup from another player shows as text", async ({ join }) => {
  const [ada, bo] = [await join("Ada"), await join("Bob")];
  const markup = "{C4}x{/} <b>bold</b> <img src=x onerror=alert(1)> &amp;";
  for (const command of ["say", "tell ada", "desc", "mail ada"]) await bo.awaitingReply(() => bo.type(`${command} ${command}: ${markup}`));
  await ada.type("look bob");
  await ada.sees(`desc: ${markup}`);
  await ada.type("mail read 1");
  for (const way of ["say", "tell ada", "mail ada"]) await ada.sees(`${way}: ${markup}`);
  await ada.open("Chat");
  await ada.sees(`tell ada: ${markup}`, "#chat");
  assert.equal(await ada.page.locator(":is(#log, #chat) :is(b, img)").count(), 0);
});

scene(
  "a tell moves neither the focus nor the text of someone reading back",
  async ({ join }) => {
    const [ada, bo] = [await join("Ada"), await join("Bob")];
    await ada.type("help ledger");
    await ada.sees(`Entry ${PAGE_LINES} of`);
    await ada.log.focus();
    const entry = ada.log.getByText("Entry 1000 of");
    await entry.scrollIntoViewIfNeeded();
    const place = await entry.boundingBox();

    await bo.type("tell ada are you there");
    await ada.sees("are you there");
    assert.deepEqual(await entry.boundingBox(), place);
    assert.equal(await ada.page.evaluate(() => document.activeElement.id), "log");
    await ada.pressButton("New text below");
    await ada.page.waitForFunction(() => {
      const { scrollHeight, scrollTop, clientHeight } = document.getElementById("log");
      return scrollHeight - scrollTop - clientHeight < 2;
    });
  },
  withLedger,
);

scene(
  "after 100,000 lines the page is no bigger than after a few thousand, and still takes commands",
  async ({ join }) => {
    const ada = await join("Ada");
    const sizes = [];
    for (let page = 0; page < 100_000 / PAGE_LINES; page += 1) {
      await ada.type("help ledger");
      await ada.type(`look mark${page}`);
      const isLast = (mark) => document.getElementById("log").lastChild.textContent.includes(mark);
      await ada.page.waitForFunction(isLast, `"mark${page}"`);
      sizes.push(await ada.log.evaluate((log) => log.querySelectorAll("*").length));
    }
    assert.ok(sizes[0] > 1000 && Math.max(...sizes) <= sizes[0] + 10, String(sizes));
    await ada.type("west");
    await ada.sees("It leads to the pit.");
  },
  withLedger,
);

scene(
  "the keyboard recalls commands, completes words and walks the map",
  async ({ join }) => {
    const ada = await join("Ada");
    await ada.awaitingReply(() => ada.type("look"));
    await ada.page.keyboard.press("ArrowUp");
    assert.equal(await ada.input.inputValue(), "look");
    await ada.page.keyboard.type(" picka");
    await ada.page.keyboard.press("Tab");
    assert.equal(await ada.input.inputValue(), "look pickaxe");

    await ada.page.getByRole("button", { name: "You are in Yard" }).focus();
    for (const key of ["ArrowRight", "Enter"]) await ada.page.keyboard.press(key);
    await ada.sees("Arcade", "#room-name");
  },
  { screens: DESKTOP },
);
