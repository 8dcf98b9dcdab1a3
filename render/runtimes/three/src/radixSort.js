import { withRoom } from './arrays.js';

const mostDigitBits = 11;
const starts = new Int32Array(1 << mostDigitBits);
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

/** @type {(values: Int32Array, keys: Float64Array, least: number, to: Int32Array) => void} */
function pairUp(values, keys, least, to) {
  for (let at = 0; at < values.length; at++) {
    to[2 * at] = keys[at] - least;
    to[2 * at + 1] = values[at];
  }
}

/** @type {(from: Int32Array, count: number, shift: number, mask: number, counts: Int32Array) => void} */
function countDigits(from, count, shift, mask, counts) {
  for (let at = 0; at < 2 * count; at += 2) counts[(from[at] >> shift) & mask]++;
}

/** @type {(counts: Int32Array, mask: number) => void} */
function turnIntoStarts(counts, mask) {
  for (let digit = 0, sum = 0; digit <= mask; digit++) {
    const size = counts[digit];
    counts[digit] = sum;
    sum += size;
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
  [pairs, sparePairs] = [withRoom(pairs, 2 * count), withRoom(sparePairs, 2 * count)];
  pairUp(values, keys, range[0], pairs);
  const bits = 32 - Math.clz32(span);
  const digitBits = Math.ceil(bits / Math.ceil(bits / mostDigitBits));
  const mask = (1 << digitBits) - 1;
  for (let shift = 0; shift < bits; shift += digitBits) {
    countDigits(pairs, count, shift, mask, starts.fill(0, 0, mask + 1));
    turnIntoStarts(starts, mask);
    if (shift + digitBits < bits) movePairs(pairs, count, shift, mask, starts, sparePairs);
    else moveValues(pairs, count, shift, mask, starts, values);
    [pairs, sparePairs] = [sparePairs, pairs];
  }
}
