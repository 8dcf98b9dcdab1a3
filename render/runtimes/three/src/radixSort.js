import { withRoom } from './arrays.js';

const mostDigitBits = 11;
/** For each of a key's three digits, and each value of that digit: first a count, and then the next place. */
const tallies = [0, 1, 2].map(() => new Int32Array(1 << mostDigitBits));
/**
 * Each key, counted from the least, and then its value.
 * @type {Int32Array[]}
 */
let [pairs, sparePairs] = [new Int32Array(), new Int32Array()];

// Each loop has a function of its own, which an engine optimises sooner than a part of a long one.

/** @type {(keys: Float64Array, count: number, range: Float64Array) => void} */
function findRange(keys, count, range) {
  for (let at = 0; at < count; at++) {
    if (keys[at] < range[0]) range[0] = keys[at];
    if (keys[at] > range[1]) range[1] = keys[at];
  }
}

/** @type {(keys: Float64Array, count: number, range: Float64Array, bits: number, hasThird: boolean) => void} */
function countDigits(keys, count, range, bits, hasThird) {
  const first = tallies[0];
  const second = tallies[1];
  const third = tallies[2];
  const least = range[0];
  const mask = (1 << bits) - 1;
  for (let at = 0; at < count; at++) {
    const key = (keys[at] - least) | 0;
    first[key & mask]++;
    second[(key >> bits) & mask]++;
    if (hasThird) third[key >> (2 * bits)]++;
  }
}

/** @type {(counts: Int32Array, mask: number) => void} */
function turnIntoStarts(counts, mask) {
  for (let digit = 0, sum = 0; digit <= mask; digit++) {
    const size = counts[digit];
    counts[digit] = sum;
    sum += size;
  }
}

/** @type {(values: Int32Array, keys: Float64Array, range: Float64Array, mask: number, next: Int32Array, to: Int32Array) => void} */
function pairUp(values, keys, range, mask, next, to) {
  const least = range[0];
  for (let at = 0; at < values.length; at++) {
    const key = (keys[at] - least) | 0;
    const place = 2 * next[key & mask]++;
    to[place] = key;
    to[place + 1] = values[at];
  }
}

/** @typedef {(from: Int32Array, count: number, shift: number, mask: number, next: Int32Array, to: Int32Array) => void} Move */

/** @type {Move} */
function movePairs(from, count, shift, mask, next, to) {
  for (let at = 0; at < 2 * count; at += 2) {
    const place = 2 * next[(from[at] >> shift) & mask]++;
    to[place] = from[at];
    to[place + 1] = from[at + 1];
  }
}

/** @type {Move} */
function moveValues(from, count, shift, mask, next, to) {
  for (let at = 0; at < 2 * count; at += 2) to[next[(from[at] >> shift) & mask]++] = from[at + 1];
}

/**
 * Sorts the values by ascending keys, which are whole numbers. Values with equal keys keep their order.
 * @type {(values: Int32Array, keys: Float64Array) => void}
 */
export function radixSort(values, keys) {
  const count = values.length;
  const range = Float64Array.of(Infinity, -Infinity);
  findRange(keys, count, range);
  const span = range[1] - range[0];
  if (!(span > 0)) return;
  if (span >= 2 ** 31) {
    const places = [...values.keys()].sort((one, other) => keys[one] - keys[other]);
    values.set(places.map((place) => values[place]));
    return;
  }
  const keyBits = 32 - Math.clz32(span);
  const hasThird = keyBits > 2 * mostDigitBits;
  const bits = Math.ceil(keyBits / (hasThird ? 3 : 2));
  const mask = (1 << bits) - 1;
  for (const tally of tallies) tally.fill(0, 0, mask + 1);
  countDigits(keys, count, range, bits, hasThird);
  for (const tally of tallies) turnIntoStarts(tally, mask);
  pairs = withRoom(pairs, 2 * count);
  pairUp(values, keys, range, mask, tallies[0], pairs);
  if (!hasThird) return moveValues(pairs, count, bits, mask, tallies[1], values);
  sparePairs = withRoom(sparePairs, 2 * count);
  movePairs(pairs, count, bits, mask, tallies[1], sparePairs);
  moveValues(sparePairs, count, 2 * bits, mask, tallies[2], values);
}
