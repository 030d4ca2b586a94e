import { fetchTopics } from "../api.js";
import { byId } from "../dom.js";
import { drawLine, drawSpans, plainText } from "../spans.js";
import { Completion } from "./completion.js";
import { History } from "./history.js";
import { Scrollback } from "./scrollback.js";
import { reportSize } from "./size.js";

/**
 * @import { Link } from "../link.js"
 * @import { Line, Span } from "../protocol.js"
 */

const SCROLLBACK_LINES = 1500;
/** A reload resumes unasked, so a player who is already in the world may still type a login. */
const CARRIES_PASSWORD = /^\s*(password|connect|create)\s+\S/i;

/** The log, the prompt and the command line. */
export class Terminal {
  #input = /** @type {HTMLInputElement} */ (byId("command"));
  #history = new History();
  #completion = new Completion();
  /** @type {Span[]} */
  #prompt = [];
  #link;
  #log = new Scrollback(byId("log"), {
    limit: SCROLLBACK_LINES,
    draw: (/** @type {Line & {echo?: boolean}} */ entry) => {
      const line = drawLine(entry);
      if (entry.echo) line.classList.add("echo");
      this.#completion.learn(plainText(entry.line));
      return line;
    },
    onBehind: (behind) => (byId("latest").hidden = !behind),
  });

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    link.on("line", (line) => this.#log.add(line));
    link.on("prompt", (spans) => this.#showPrompt(spans));
    link.on("hide", (hide) => this.#mask(hide));
    link.on("inWorld", (inWorld) => {
      if (!inWorld) return;
      this.#log.forgetShown();
      this.#learnCommands();
    });
    byId("latest").addEventListener("click", () => this.#log.follow());
    byId("entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.#input.addEventListener("keydown", (event) => {
      const modified = event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || event.isComposing;
      if (!modified && this.#handleKey(event.key)) event.preventDefault();
    });
    reportSize(link);
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /**
   * Sends a line just as if it had been typed. At a password prompt a click does nothing.
   * @param {string} line
   */
  click(line) {
    if (!this.#masked) this.#send(line);
  }

  get #masked() {
    return this.#input.type === "password";
  }

  /**
   * Any line before login may hold a password: `connect NAME PASSWORD`, or one typed a prompt too soon.
   * @param {string} line
   */
  #isSecret(line) {
    return this.#masked || !this.#link.inWorld || CARRIES_PASSWORD.test(line);
  }

  #submit() {
    const line = this.#input.value;
    if (!this.#send(line)) return;
    if (!this.#isSecret(line)) this.#history.add(line);
    this.#input.value = "";
  }

  /** @param {string} line */
  #send(line) {
    if (!this.#link.send({ line })) return false;
    if (!this.#isSecret(line)) this.#log.add({ line: [line], echo: true });
    this.#log.follow();
    return true;
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether the key was used. Tab moves on as usual when it has nothing to complete.
   */
  #handleKey(key) {
    if (key === "PageUp" || key === "PageDown") {
      this.#log.turn(key === "PageUp" ? -1 : 1);
      return true;
    }
    const line = this.#lineAfter(key);
    if (line !== undefined) this.#input.value = line;
    return line !== undefined;
  }

  /** @param {string} key */
  #lineAfter(key) {
    const typed = this.#input.value;
    if (key === "Escape") return "";
    if (this.#isSecret(typed)) return undefined;
    if (key === "ArrowUp") return this.#history.move(-1, typed);
    if (key === "ArrowDown") return this.#history.move(1, typed);
    return key === "Tab" ? this.#completion.next(typed) : undefined;
  }

  /** @param {Span[]} spans */
  #showPrompt(spans) {
    // The prompt is a live region, so an unchanged one must not be written again.
    if (JSON.stringify(spans) === JSON.stringify(this.#prompt)) return;
    this.#prompt = spans;
    byId("prompt").replaceChildren(...drawSpans(spans));
  }

  /**
   * One field serves both purposes, so that the focus and a phone's keyboard stay where they are.
   * @param {boolean} hide
   */
  #mask(hide) {
    if (this.#masked && !hide) this.#input.value = "";
    this.#input.type = hide ? "password" : "text";
    byId("command-label").textContent = hide ? "Password" : "Command";
  }

  /** Every command has a help page. Without the list, words on screen still complete. */
  async #learnCommands() {
    const { topics } = await fetchTopics().catch(() => ({ topics: [] }));
    this.#completion.commands = topics.map(({ id }) => id);
  }
}
