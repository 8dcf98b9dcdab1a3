// Patterns of masonry, boards and tiles, which fill any area.
import { chance, noise, wrap } from './noise.js';
import { CLEAR, driftwood, tone } from './palette.js';

/** @typedef {import('./palette.js').Ramp} Ramp */
/** @typedef {(x: number, y: number) => number} Pattern */

/**
 * Courses of blocks. A tile of 16 texels joins any other seed's.
 * @type {(ramp: Ramp, width?: number, height?: number, seed?: number) => Pattern}
 */
export const masonry =
  (ramp, width = 8, height = 4, seed = 0) =>
  (x, y) => {
    const row = Math.floor(y / height);
    const along = x + (row % 2) * (width / 2);
    const [u, v] = [along % width, y % height];
    const luck = chance(along / width, row, seed);
    const level = luck < 0.22 ? 2 : luck < 0.8 ? 3 : 4;
    if (v === height - 1 || u === width - 1) return ramp[luck < 0.5 ? 1 : 2];
    if (v === 0 && u > 0 && chance(x, y, seed) < 0.75) return tone(ramp, level + 1);
    return tone(ramp, level - (chance(x, y, seed) < 0.08 ? 1 : 0));
  };

/** Rounded stones, in a tile of 16 texels. @type {(ramps: Ramp[], seed: number, across?: number) => Pattern} */
export const cobbles =
  (ramps, seed, across = 3) =>
  (x, y) => {
    const size = 16 / across;
    const stones = [];
    for (let j = -1; j <= across; ++j)
      for (let i = -1; i <= across; ++i) {
        const key = wrap(i, across) + across * wrap(j, across);
        const dx = wrap(x, 16) - (i + 0.15 + 0.7 * chance(key, 1)) * size;
        const dy = wrap(y, 16) - (j + 0.3 + 0.4 * chance(key, 2)) * size;
        stones.push({ key, dy, distance: Math.hypot(dx, dy) });
      }
    const [own, next] = stones.sort((a, b) => a.distance - b.distance);
    if (next.distance - own.distance < 0.8) return ramps[0][2];
    const ramp = ramps[Math.floor(chance(own.key, seed, 3) * ramps.length)];
    return tone(ramp, 3 + (chance(own.key, seed) < 0.45 ? 1 : 0) + (own.dy < -1 ? 0.6 : 0));
  };

/** Boards that run along x. @type {(ramp: Ramp, width?: number, length?: number) => Pattern} */
export const boards =
  (ramp, width = 4, length = 37) =>
  (x, y) => {
    const row = Math.floor(y / width);
    const along = x + Math.floor(chance(row) * length);
    if (y % width === width - 1 || along % length === 0) return ramp[1];
    const grain = noise(x / 7, y, 5);
    return tone(ramp, 2.6 + chance(row, along / length) * 1.2 + (grain < 0.25 ? -0.8 : grain > 0.8 ? 0.7 : 0));
  };

/** Turns a pattern a quarter. @type {(pattern: Pattern) => Pattern} */
export const upright = (pattern) => (x, y) => pattern(y, x);

/** @type {(ramp: Ramp) => Pattern} */
export const stucco = (ramp) => (x, y) => ramp[noise(x / 6, y / 4, 2) + chance(x, y) * 0.2 < 0.4 ? 3 : 4];

/** Overlapping tiles with round lower edges. @type {(ramp: Ramp) => Pattern} */
export const roofTiles = (ramp) => (x, y) => {
  const row = Math.floor(y / 5);
  const along = x + (row % 2) * 2;
  const [u, v] = [along % 4, y % 5];
  const level = 1.9 + chance(along / 4, row) * 1.1 + noise(along / 18, row / 2, 4) * 1.1;
  if (v === 0 || (v === 4 && u === 0)) return tone(ramp, level - 1.9);
  return tone(ramp, level + (u === 0 ? -1 : v === 4 || (v === 3 && u === 3) ? 0.9 : 0));
};

/** @type {(first: Ramp, second: Ramp, width: number) => Pattern} */
export const stripes = (first, second, width) => (x) =>
  Math.floor(x / width) % 2 ? second[x % width ? 5 : 4] : first[x % width ? 3 : 2];

/** @type {Pattern} */
export const netting = (x, y) => ((x + y) % 4 && wrap(x - y, 4) ? CLEAR : driftwood[(x + y) % 8 ? 4 : 3]);
