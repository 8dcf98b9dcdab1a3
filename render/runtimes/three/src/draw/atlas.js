// Packs pictures of any size into square pages, each with its mip levels beside it.
//
// Every level has a border of one texel that repeats its opposite side, so that a picture can wrap. The full picture is
// at the left of its cell, and the smaller levels are in a column to its right.

import { MathUtils } from 'three';
import { levelCountOf, levelsOf } from './mipLevels.js';

/** @import {Pixels} from '../sheet.js' */

/** @typedef {{pixels: Pixels, mipmaps: boolean, keepCoverage: boolean}} Entry */
/** @typedef {Entry & {layer: number, x: number, y: number}} Spot The top left texel of the full picture. */

/** The least that WebGL 2 guarantees. */
const largestPage = 2048;

/**
 * Where a mip level starts, counted from the full picture.
 * @type {(pixels: Pixels, level: number) => number[]}
 */
const levelOffset = ({ width, height }, level) =>
  level === 0 ? [0, 0] : [width + 2, height - (height >> (level - 1)) + 3 * (level - 1)];

export const levelOffsetInShader = `
vec2 levelOffset(ivec2 size, int level) {
  return level == 0 ? vec2(0.0) : vec2(size.x + 2, size.y - (size.y >> max(level - 1, 0)) + 3 * (level - 1));
}`;

/** @param {Entry} entry */
function cellOf({ pixels, mipmaps }) {
  const last = levelCountOf(pixels, mipmaps) - 1;
  const { width, height } = pixels;
  if (last === 0) return { width: width + 2, height: height + 2 };
  return { width: width + Math.max(width >> 1, 1) + 4, height: Math.max(height, levelOffset(pixels, last)[1] + 1) + 2 };
}

/** @param {Pixels} pixels */
export const fitsAtlas = ({ width, height }) => Math.max(width, height) + 2 <= largestPage / 2;

/**
 * Fills shelves, tallest first.
 * @type {(entries: Entry[]) => {side: number, spots: Spot[]}}
 */
export function pack(entries) {
  const cells = entries.map((entry) => ({ entry, ...cellOf(entry) })).sort((one, other) => other.height - one.height);
  const area = cells.reduce((sum, { width, height }) => sum + width * height, 0);
  const wanted = cells.reduce((most, { width, height }) => Math.max(most, width, height), Math.sqrt(area));
  const side = Math.min(MathUtils.ceilPowerOfTwo(wanted), largestPage);
  let [layer, x, y, shelfHeight] = [0, 0, 0, 0];
  const spots = cells.map(({ entry, width, height }) => {
    if (x + width > side) [x, y] = [0, y + shelfHeight];
    if (y + height > side) [layer, y] = [layer + 1, 0];
    if (x === 0) shelfHeight = height;
    x += width;
    return { ...entry, layer, x: x - width + 1, y: y + 1 };
  });
  return { side, spots };
}

/**
 * The texels of the pages, one below another.
 * @type {(side: number, spots: Spot[]) => Pixels}
 */
export function paint(side, spots) {
  const pages = new Uint32Array(side * side * (spots[spots.length - 1].layer + 1));
  for (const spot of spots)
    levelsOf(spot.pixels, spot).forEach(({ width, height, data }, level) => {
      const [x, y] = levelOffset(spot.pixels, level);
      const texels = new Uint32Array(data.buffer);
      for (let row = -1; row <= height; row++) {
        const from = ((row + height) % height) * width;
        const to = (spot.layer * side + spot.y + y + row) * side + spot.x + x;
        pages.set(texels.subarray(from, from + width), to);
        pages[to - 1] = texels[from + width - 1];
        pages[to + width] = texels[from];
      }
    });
  return { width: side, height: side, data: new Uint8Array(pages.buffer) };
}
