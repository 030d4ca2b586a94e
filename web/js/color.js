// Builders and players may pick any colour. This keeps every one of them readable.

/** The lightest ground that game text is drawn on. */
const SCREEN = "#1b1f1a";
const INK = "#e4dcc6";
/** A little above the 4.5 that WCAG asks for, to allow for rounding. */
const CONTRAST = 4.7;
const STEPS = 20;
const DIMMING = 0.35;
/** How far a terminal's pure colours are drawn towards the lamplight that the rest of the page is in. */
const WARMING = 0.28;
const LAMP = "#e6c594";

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} hex */
function channels(hex) {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** @param {number[]} color */
function luminance(color) {
  const [red, green, blue] = color.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function mix(from, to, share) {
  return from.map((channel, index) => Math.round(channel + (to[index] - channel) * share));
}

/**
 * @param {number[]} ink
 * @param {number[]} ground
 */
function lifted(ink, ground) {
  const [white, black] = [channels("#ffffff"), channels("#000000")];
  const extreme = contrast(white, ground) > contrast(black, ground) ? white : black;
  for (let step = 0; step < STEPS; step += 1) {
    const color = mix(ink, extreme, step / STEPS);
    if (contrast(color, ground) >= CONTRAST) return color;
  }
  return extreme;
}

/**
 * A CSS colour near to `fg` that can be read on `bg`.
 * @param {{fg?: string, bg?: string, d?: boolean}} style
 */
export function readable({ fg = INK, bg = SCREEN, d = false }) {
  const key = `${fg}${bg}${d}`;
  let color = known.get(key);
  if (!color) {
    const ground = channels(bg);
    const warmed = mix(channels(fg), channels(LAMP), WARMING);
    color = `rgb(${lifted(mix(warmed, ground, d ? DIMMING : 0), ground).join(" ")})`;
    known.set(key, color);
  }
  return color;
}
