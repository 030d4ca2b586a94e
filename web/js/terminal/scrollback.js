const FLUSH_MS = 16;
const NEAR_END_PX = 6;

/**
 * A bounded list of lines that follows its end, unless the reader has scrolled away from it.
 * Then nothing is removed, so nothing moves: it grows to twice its size, and later lines wait.
 * @template Entry
 */
export class Scrollback {
  /** @type {Entry[]} */
  #waiting = [];
  #following = true;
  #lastTop = 0;
  #timer = 0;
  #element;
  #limit;
  #draw;
  #onBehind;

  /**
   * @param {HTMLElement} element
   * @param {object} options
   * @param {number} options.limit
   * @param {(entry: Entry) => Element} options.draw
   * @param {(behind: boolean) => void} [options.onBehind] Told when there are new lines out of sight.
   */
  constructor(element, { limit, draw, onBehind }) {
    this.#element = element;
    this.#limit = limit;
    this.#draw = draw;
    this.#onBehind = onBehind;
    element.addEventListener("scroll", () => this.#noticeScrolling());
    new ResizeObserver(() => this.#following && this.#showEnd()).observe(element);
  }

  /** @param {Entry} entry */
  add(entry) {
    this.#waiting.push(entry);
    if (this.#waiting.length >= this.#limit * 2) this.#waiting.splice(0, this.#limit);
    // Not an animation frame: those stop in a hidden tab, where a screen reader still listens.
    this.#timer ||= setTimeout(() => this.#flush(), FLUSH_MS);
  }

  clear() {
    this.#waiting = [];
    this.forgetShown();
  }

  /** Lines that have only just arrived are kept. */
  forgetShown() {
    this.#element.replaceChildren();
    this.follow();
  }

  follow() {
    this.#following = true;
    this.#onBehind?.(false);
    this.#showEnd();
    this.#flush();
  }

  /** @param {number} pages */
  turn(pages) {
    this.#element.scrollBy(0, pages * this.#element.clientHeight * 0.9);
  }

  #noticeScrolling() {
    const { scrollTop, scrollHeight, clientHeight } = this.#element;
    const atEnd = scrollHeight - scrollTop - clientHeight <= NEAR_END_PX;
    if (!atEnd && scrollTop < this.#lastTop) this.#following = false;
    this.#lastTop = scrollTop;
    if (atEnd && !this.#following) this.follow();
  }

  #flush() {
    // The scroll event comes a frame after the scroll, which may be too late.
    if (this.#following) this.#noticeScrolling();
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#waiting.length === 0) return;
    const shown = this.#element.childElementCount;
    const entries = this.#following
      ? this.#waiting.splice(0).slice(-this.#limit)
      : this.#waiting.splice(0, this.#limit * 2 - shown);
    this.#element.append(...entries.map(this.#draw));
    if (this.#following) {
      this.#trim(shown + entries.length - this.#limit);
      this.#showEnd();
    } else {
      this.#onBehind?.(true);
    }
  }

  /** @param {number} excess */
  #trim(excess) {
    for (let count = 0; count < excess; count += 1) {
      const oldest = this.#element.firstElementChild;
      if (oldest?.contains(document.activeElement)) this.#element.focus({ preventScroll: true });
      oldest?.remove();
    }
  }

  #showEnd() {
    this.#element.scrollTop = this.#element.scrollHeight;
    this.#lastTop = this.#element.scrollTop;
  }
}
