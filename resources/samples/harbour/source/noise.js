// Chance that depends only on its arguments, so that the art is the same each time it is drawn.

/** A number from 0 up to 1 for some integers. @type {(...keys: number[]) => number} */
export function chance(...keys) {
  let state = 0x9e3779b9;
  for (const key of keys) {
    state = Math.imul(state ^ Math.floor(key), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return (state >>> 0) / 2 ** 32;
}

/** @type {(value: number, period: number) => number} */
export const wrap = (value, period) => ((value % period) + period) % period;

/**
 * Smooth noise from 0 to 1, with features of size 1, that repeats after the periods.
 * @type {(x: number, y: number, seed?: number, periodX?: number, periodY?: number) => number}
 */
export function noise(x, y, seed = 0, periodX = 4096, periodY = 4096) {
  const [u, v] = [wrap(x, 1), wrap(y, 1)].map((t) => t * t * (3 - 2 * t));
  /** @type {(dx: number, dy: number) => number} */
  const at = (dx, dy) => chance(wrap(x + dx, periodX), wrap(y + dy, periodY), seed);
  return (at(0, 0) * (1 - u) + at(1, 0) * u) * (1 - v) + (at(0, 1) * (1 - u) + at(1, 1) * u) * v;
}

/** The offset of an ordered dither, between −0.5 and 0.5. @type {(x: number, y: number) => number} */
export const dither = (x, y) => [-0.375, 0.125, 0.375, -0.125][(x & 1) + 2 * (y & 1)];

/** @type {(count: number) => number[]} */
export const range = (count) => [...Array(count).keys()];
