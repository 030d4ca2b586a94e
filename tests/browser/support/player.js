import assert from "node:assert/strict";
import axe from "axe-core";

export const PASSWORD = "wax-and-feathers-212";

/** Someone at a browser tab, who knows only what is on the screen. */
export class Player {
  /** @param {import("playwright-core").Page} page */
  constructor(page, { hasTouch = false }) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.input = page.locator("#command");
    this.log = page.getByRole("log");
  }

  /** Clicks, or on a phone taps. */
  press(locator) {
    return this.hasTouch ? locator.tap() : locator.click();
  }

  /** Presses the last button of that name, since the log may hold older ones. */
  pressButton(name, within = "body") {
    return this.press(this.page.locator(within).getByRole("button", { name, exact: true }).last());
  }

  /** Brings a panel into view, where the layout does not show it always. */
  async open(panel) {
    const tab = this.page.locator("#dock").getByRole("button", { name: panel, pressed: false });
    if (await tab.isVisible()) await this.press(tab);
  }

  async type(line) {
    await this.input.fill(line);
    await this.input.press("Enter");
  }

  /** Waits for `text` to show in the log, or in another part of the page. */
  sees(text, within = "#log") {
    return this.page.locator(within).filter({ hasText: text }).last().waitFor();
  }

  /** Does something that sends one command, and waits for the game's reply to it. */
  async awaitingReply(act) {
    const sent = await this.page.locator(".echo").count();
    await act();
    await this.page.locator(".echo").nth(sent).locator("xpath=following-sibling::*").first().waitFor();
  }

  async answer(prompt, line) {
    await this.sees(prompt, "#prompt");
    await this.type(line);
  }

  async signUp(name) {
    await this.pressButton("New here? Check in");
    await this.answer("Choose a name", name);
    await this.answer("Choose a password", PASSWORD);
    await this.answer("Repeat the password", PASSWORD);
    await this.sees(name, "#name");
  }

  async assertAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    assert.deepEqual(faults, []);
    const overflow = await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(overflow <= 0, `the page is ${overflow} pixels too wide`);
  }
}
