import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { Server } from "./server.js";

/** Only a test that is failing waits this long. */
const PATIENCE_MS = 90_000;

export const DESKTOP = { desktop: { viewport: { width: 1366, height: 768 } } };
const PHONE = { phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true } };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const path = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(path, "The browser tests need chromium on the PATH. On Debian: apt install chromium");
  return path;
}

let browser;
before(async () => (browser = await chromium.launch({ executablePath: findChromium() })));
after(() => browser?.close());

/**
 * A test that runs at each screen size, each time with a server of its own.
 * It also fails on any script error, breach of the content security policy or request to another host.
 * @param {string} name
 * @param {(stage: {server: Server, visit: (path?: string) => Promise<Player>, join: (name: string) => Promise<Player>}) => Promise<void>} play
 * @param {object} [options] `screens`, and those of `Server.start`.
 */
export function scene(name, play, { screens = { ...DESKTOP, ...PHONE }, ...site } = {}) {
  for (const [size, screen] of Object.entries(screens)) {
    test(`${name} (${size})`, async (t) => {
      const server = await Server.start({ world: "tests/browser/world", ...site });
      const faults = [];
      t.after(async () => {
        await Promise.all(browser.contexts().map((context) => context.close()));
        await server.stop();
      });

      async function visit(path = "") {
        const page = await browser.newPage(screen);
        page.setDefaultTimeout(PATIENCE_MS);
        page.on("pageerror", (error) => faults.push(error.stack));
        page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
        page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
        const player = new Player(page, screen);
        await page.goto(new URL(path, server.url).href);
        return player;
      }

      async function join(name) {
        const player = await visit();
        await player.signUp(name);
        return player;
      }

      await play({ server, visit, join });
      assert.deepEqual(faults, []);
    });
  }
}
