// A picture's texels as the graphics card gets them: premultiplied, and in mip levels.

/** @import {Pixels} from '../sheet.js' */

const halfOpaque = 128;

/** @type {(pixels: Pixels) => Pixels} */
function premultiplied({ width, height, data }) {
  const product = new Uint8Array(data);
  for (let at = 0; at < data.length; at += 4)
    for (let channel = 0; channel < 3; channel++)
      product[at + channel] = (data[at + channel] * data[at + 3] + 127) / 255;
  return { width, height, data: product };
}

/**
 * Half the size, rounded down, of 2 × 2 averages.
 * @type {(level: Pixels) => Pixels}
 */
function halved({ width, height, data }) {
  const half = { width: Math.max(width >> 1, 1), height: Math.max(height >> 1, 1) };
  const averages = new Uint8Array(half.width * half.height * 4);
  const [right, below] = [width > 1 ? 4 : 0, height > 1 ? width * 4 : 0];
  for (let y = 0, to = 0; y < half.height; y++)
    for (let x = 0; x < half.width; x++)
      for (let channel = 0; channel < 4; channel++) {
        const at = (2 * y * width + 2 * x) * 4 + channel;
        averages[to++] = (data[at] + data[at + right] + data[at + below] + data[at + right + below] + 2) >> 2;
      }
  return { ...half, data: averages };
}

/**
 * For each alpha, how many texels have it or more.
 * @param {Pixels} level
 */
function countsByAlpha({ data }) {
  const counts = new Uint32Array(256);
  for (let at = 3; at < data.length; at += 4) counts[data[at]]++;
  for (let alpha = 254; alpha >= 0; alpha--) counts[alpha] += counts[alpha + 1];
  return counts;
}

/** @type {(level: Pixels, coverage: number) => void} */
function raiseToCoverage(level, coverage) {
  const { width, height, data } = level;
  const wanted = Math.round(coverage * (width * height));
  const threshold = countsByAlpha(level).filter((count) => count >= wanted).length - 1;
  if (threshold === 0 || threshold >= halfOpaque) return;
  for (let at = 0; at < data.length; at += 4) {
    const before = data[at + 3];
    const after = Math.min(Math.floor((before * halfOpaque + (threshold >> 1)) / threshold), 255);
    for (let channel = 0; before > 0 && channel < 4; channel++)
      data[at + channel] = (data[at + channel] * after + (before >> 1)) / before;
  }
}

/** @type {(pixels: Pixels, mipmaps: boolean) => number} */
export const levelCountOf = ({ width, height }, mipmaps) => (mipmaps ? 32 - Math.clz32(Math.max(width, height)) : 1);

/** @type {(pixels: Pixels, options: {mipmaps: boolean, keepCoverage?: boolean}) => Pixels[]} */
export function levelsOf(pixels, { mipmaps, keepCoverage }) {
  const levels = [premultiplied(pixels)];
  while (levels.length < levelCountOf(pixels, mipmaps)) levels.push(halved(levels[levels.length - 1]));
  if (!keepCoverage) return levels;
  const coverage = countsByAlpha(pixels)[halfOpaque] / (pixels.width * pixels.height);
  for (const level of levels.slice(1)) raiseToCoverage(level, coverage);
  return levels;
}
