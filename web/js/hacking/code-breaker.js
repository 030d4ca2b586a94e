import { html } from "../dom.js";
import { controls, move, readout, row, stage, upTo } from "./parts.js";

/**
 * @typedef {{guess: number[], marks: string[]}} Attempt
 * @typedef {{attempts: Attempt[], attempts_left: number}} View
 */

const CODE_LENGTH = 4;
const DIGITS = 6;

/** @param {Attempt} attempt */
function drawAttempt({ guess, marks }) {
  const tumblers = guess.map((digit, index) =>
    html("span", { class: `tumbler ${marks[index]}`, role: "img", "aria-label": `${digit} ${marks[index]}` }, digit),
  );
  return html("li", {}, ...tumblers);
}

/** @param {string} digits */
function drawUnsent(digits) {
  return upTo(CODE_LENGTH).map((place) => html("span", { class: "tumbler" }, digits[place - 1]));
}

/**
 * @param {View} view
 * @param {string} draft The digits pressed so far.
 */
export function drawCodeBreaker({ attempts, attempts_left }, draft) {
  const full = draft.length === CODE_LENGTH;
  const unsent = upTo(attempts_left).map((turn) =>
    turn === 1
      ? html("li", { class: "current" }, ...drawUnsent(draft))
      : html("li", { "aria-hidden": "true" }, ...drawUnsent("")),
  );
  const keys = upTo(DIGITS).map((digit) =>
    html("button", { class: "key", "data-draft": draft + digit, disabled: full || draft.includes(`${digit}`) }, digit),
  );
  const legend = [
    html("span", { class: "tumbler locked" }, "Right place"),
    html("span", { class: "tumbler found" }, "Elsewhere"),
    html("span", { class: "tumbler absent" }, "Absent"),
  ];
  return [
    stage(
      html("ol", { class: "attempts", "aria-label": "Attempts" }, ...attempts.map(drawAttempt), ...unsent),
      html("p", { class: "legend", "aria-hidden": "true" }, ...legend),
    ),
    controls(
      row(readout("Attempts left", attempts_left)),
      html("div", { class: "keypad" }, ...keys),
      row(
        html("button", { class: "key", "data-draft": draft.slice(0, -1), disabled: !draft }, "Erase"),
        move("Try it", draft, { enabled: full, main: true }),
      ),
    ),
  ];
}
