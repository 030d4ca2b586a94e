const RECENT_WORDS = 2000;
const WORD = /[\p{L}\p{N}_]{3,30}/gu;

/** Completes the last word of a line from the game's commands and from words lately on screen. */
export class Completion {
  /** @type {string[]} */
  commands = [];
  /**
   * Oldest first.
   * @type {Set<string>}
   */
  #recent = new Set();
  /** @type {string[]} */
  #offers = [];

  /** @param {string} text */
  learn(text) {
    for (const word of text.toLowerCase().match(WORD) ?? []) {
      this.#recent.delete(word);
      this.#recent.add(word);
    }
    if (this.#recent.size > RECENT_WORDS * 2) this.#recent = new Set([...this.#recent].slice(-RECENT_WORDS));
  }

  /**
   * The line completed or, when it is the last offer unchanged, the next offer.
   * @param {string} line
   * @returns {string | undefined}
   */
  next(line) {
    const offered = this.#offers.indexOf(line);
    if (offered >= 0) return this.#offers[(offered + 1) % this.#offers.length];
    const start = line.lastIndexOf(" ") + 1;
    const stem = line.slice(start).toLowerCase();
    if (!stem) return undefined;
    const recent = [...this.#recent].reverse();
    const words = new Set(start === 0 ? [...this.commands, ...recent] : [...recent, ...this.commands]);
    this.#offers = [...words]
      .filter((word) => word.startsWith(stem) && word !== stem)
      .map((word) => line.slice(0, start) + word);
    return this.#offers[0];
  }
}
