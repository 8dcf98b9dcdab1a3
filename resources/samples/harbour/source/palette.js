// The colours of the harbour, as ramps from dark to light. Shadows lean to violet and highlights to yellow.

/** @typedef {number} Color 0xRRGGBB, or CLEAR. */
/** @typedef {Color[]} Ramp */

export const CLEAR = -1;
export const INK = 0x241a2e;

export const wood = [0x2e1f2a, 0x4a2e2c, 0x6b4230, 0x8f5d3a, 0xb47f4a, 0xd6a666];
export const driftwood = [0x35293a, 0x564448, 0x7a6256, 0x9c8268, 0xbaa07c, 0xd8c298];
export const stone = [0x353248, 0x55526a, 0x7a7686, 0x9c979e, 0xbdb6b2, 0xdcd4c6];
export const plaster = [0x6a5868, 0x988488, 0xbfaca2, 0xdccbb6, 0xeee0c8, 0xfaf2de];
export const ochre = [0x5a3434, 0x8a5638, 0xb47c40, 0xd6a04e, 0xe8bc68, 0xf4d890];
export const clay = [0x3e1e30, 0x6c2a34, 0x9a3c36, 0xbe5638, 0xda7846, 0xeea062];
export const slate = [0x1e2240, 0x2c3a5e, 0x3e567e, 0x56769a, 0x7698b2, 0xa2bec8];
export const teal = [0x16303c, 0x1e4c54, 0x2a6e6c, 0x40927e, 0x68b494, 0xa0d4ae];
export const leaf = [0x182c34, 0x22483c, 0x366a3e, 0x568e42, 0x84b04a, 0xbcd062];
export const rose = [0x44203e, 0x74305a, 0xaa4870, 0xd66c86, 0xf09aa0, 0xffcac2];
export const red = [0x3c162c, 0x6a1c32, 0xa0263a, 0xcc3c40, 0xe8644e, 0xf8946c];
export const iron = [0x1a1626, 0x282638, 0x3a3a50, 0x54566c, 0x787c90, 0xa6aab8];
export const skin = [0x5a3030, 0x8a5240, 0xb87858, 0xdea07a, 0xf4c4a0, 0xfcdcc0];
export const sea = [0x243c6c, 0x305890, 0x3c6aa4, 0x5484b8, 0x9ca4d0, 0xf8e0e8];
/** Only what glows has these colours, so that a sprite's `glowColor` can single it out. */
export const flame = [0xd8642c, 0xf08c38, 0xffb04a, 0xffcc66, 0xffe692, 0xfff8d0];

/** The scenes' fog has this colour too, so the sea meets the sky without a line. */
export const HAZE = 0xec9482;

const ramps = [wood, driftwood, stone, plaster, ochre, clay, slate, teal, leaf, rose, red, iron, skin, sea, flame];

/** @type {(ramp: Ramp, level: number) => Color} */
export const tone = (ramp, level) => ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(level)))];

/** Moves a colour along its ramp. @type {(color: Color, steps: number) => Color} */
export function shaded(color, steps) {
  const ramp = ramps.find((each) => each.includes(color));
  return ramp ? tone(ramp, ramp.indexOf(color) + steps) : color;
}

/** @type {(from: Color, to: Color, share: number) => Color} */
export const mixed = (from, to, share) =>
  [16, 8, 0].reduce(
    (sum, shift) => sum + (Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift),
    0,
  );
