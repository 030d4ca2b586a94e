const LIMIT = 200;

/** Lines typed before. It is kept in memory only. */
export class History {
  /** @type {string[]} */
  #lines = [];
  #position = 0;
  #draft = "";

  /** @param {string} line */
  add(line) {
    if (line.trim() && line !== this.#lines.at(-1)) this.#lines = [...this.#lines, line].slice(-LIMIT);
    this.#position = this.#lines.length;
  }

  /**
   * Moves to an older (-1) or newer (1) line. Past the newest is what was being typed.
   * @param {number} step
   * @param {string} typed
   */
  move(step, typed) {
    if (this.#position === this.#lines.length) this.#draft = typed;
    this.#position = Math.max(0, Math.min(this.#lines.length, this.#position + step));
    return this.#lines[this.#position] ?? this.#draft;
  }
}
