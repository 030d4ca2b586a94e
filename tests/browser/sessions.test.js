import assert from "node:assert/strict";
import { PASSWORD } from "./support/player.js";
import { DESKTOP, scene } from "./support/stage.js";

/** All that the page holds or keeps, with whatever its history of commands can bring back. */
async function traces({ page, input }) {
  const recalled = [];
  for (let back = 0; back < 8; back += 1) {
    await input.press("ArrowUp");
    recalled.push(await input.inputValue());
  }
  await input.press("Escape");
  const kept = await page.evaluate(() => [location.href, history.state, { ...sessionStorage }, { ...localStorage }]);
  return JSON.stringify([recalled, kept, await page.content(), await page.context().storageState({ indexedDB: true })]);
}

scene("a reload resumes without the password, until the player quits", async ({ join }) => {
  const ada = await join("Ada");
  await ada.type("get pickaxe");
  await ada.pressButton("Walk to Lane", "#map");
  await ada.sees("Lane", "#room-name");
  await ada.page.reload();
  await ada.sees("It leads to the pit.");
  assert.doesNotMatch(await ada.log.innerText(), /First time here/);
  await ada.open("Pack");
  await ada.sees("pickaxe", "#pack");
  await ada.type("say still here");
  await ada.sees('You say, "still here"');

  await ada.type("quit");
  await ada.page.locator("[data-screen=welcome]").waitFor();
  await ada.page.reload();
  await ada.sees("Account name", "#prompt");
});

scene("a dropped link mends itself", async ({ visit }) => {
  const ada = await visit();
  await ada.page.addInitScript(() => {
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        window.sockets.push(this);
      }
    };
  });
  await ada.page.reload();
  await ada.signUp("Ada");
  const token = await ada.page.evaluate(() => {
    window.sockets[0].close();
    return sessionStorage["thoi.token"];
  });
  await ada.page.waitForFunction((spent) => ![spent, undefined].includes(sessionStorage["thoi.token"]), token);
  await ada.type("say back again");
  await ada.sees('You say, "back again"');
});

scene(
  "a tab whose character is taken over does not take it back",
  async ({ join, visit }) => {
    const first = await join("Ada");
    const second = await visit();
    await second.answer("Account name", "Ada");
    await second.answer("Password", PASSWORD);
    await second.pressButton("1. Ada");
    await second.sees("Ada", "#name");
    await first.page.locator("[data-screen=welcome][data-link=closed]").waitFor();
    await first.pressButton("Connect");
    await first.sees("Account name", "#prompt");
  },
  { screens: DESKTOP },
);

scene("a password is masked, and is nowhere in the page, its storage or the server's log", async ({ server, join, visit }) => {
  const signedUp = await join("Ada");
  for (const verb of ["password", "connect Ada", "create Ada"]) await signedUp.type(`${verb} ${PASSWORD}`);
  await signedUp.awaitingReply(() => signedUp.type("score"));
  const left = await traces(signedUp);
  assert.ok(left.includes('"score"') && !left.includes(PASSWORD));

  const prompted = await visit();
  await prompted.answer("Account name", "Ada");
  await prompted.sees("Password", "#prompt");
  assert.equal(await prompted.input.getAttribute("type"), "password");
  await prompted.assertAccessible();
  await prompted.type(`${PASSWORD}-mistyped`);
  await prompted.sees("Account name", "#prompt");
  assert.equal(await prompted.input.getAttribute("type"), "text");
  await prompted.type(`connect Ada ${PASSWORD}`);
  await prompted.sees("Ada", "#name");
  assert.ok(!(await traces(prompted)).includes(PASSWORD));
  assert.ok(!server.log.includes(PASSWORD));
});

scene(
  "chat and its unread marks end with the stay",
  async ({ join }) => {
    const [ada, bo] = [await join("Ada"), await join("Bob")];
    const unread = ada.page.locator("#chat-tabs .unread");
    await ada.pressButton("Party", "#chat-tabs");
    await bo.type("tell ada psst");
    await unread.waitFor();
    await ada.type("quit");
    await ada.page.locator("[data-screen=welcome]").waitFor();
    assert.equal(await unread.count(), 0);
  },
  { screens: DESKTOP },
);
