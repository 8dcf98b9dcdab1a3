import { withRoom } from './arrays.js';

const mostDigitBits = 11;
const starts = new Int32Array(1 << mostDigitBits);
/** @type {Int32Array[]} */
let [digits, spareDigits, spareValues] = [0, 0, 0].map(() => new Int32Array());

/** @type {(count: number, shift: number, mask: number, from: Int32Array[], to: Int32Array[]) => void} */
function sortByDigit(count, shift, mask, from, to) {
  const [[keys, values], [sortedKeys, sortedValues]] = [from, to];
  starts.fill(0, 0, mask + 1);
  for (let at = 0; at < count; at++) starts[(keys[at] >> shift) & mask]++;
  for (let digit = 0, sum = 0; digit <= mask; digit++) {
    const size = starts[digit];
    starts[digit] = sum;
    sum += size;
  }
  for (let at = 0; at < count; at++) {
    const place = starts[(keys[at] >> shift) & mask]++;
    sortedKeys[place] = keys[at];
    sortedValues[place] = values[at];
  }
}

/** @type {(keys: Float64Array, count: number) => number[]} */
function rangeOf(keys, count) {
  let least = Infinity;
  let greatest = -Infinity;
  for (let at = 0; at < count; at++) {
    if (keys[at] < least) least = keys[at];
    if (keys[at] > greatest) greatest = keys[at];
  }
  return [least, greatest];
}

/** @type {(keys: Float64Array, count: number, least: number, offsets: Int32Array) => void} */
function subtractFrom(keys, count, least, offsets) {
  for (let at = 0; at < count; at++) offsets[at] = keys[at] - least;
}

/**
 * Sorts the values by ascending keys, which are whole numbers. Values with equal keys keep their order.
 * @type {(values: Int32Array, keys: Float64Array) => void}
 */
export function radixSort(values, keys) {
  const count = values.length;
  const [least, greatest] = rangeOf(keys, count);
  if (!(greatest > least)) return;
  if (greatest - least >= 2 ** 31) {
    const places = [...values.keys()].sort((one, other) => keys[one] - keys[other]);
    values.set(places.map((place) => values[place]));
    return;
  }
  [digits, spareDigits, spareValues] = [digits, spareDigits, spareValues].map((array) => withRoom(array, count));
  subtractFrom(keys, count, least, digits);
  const bits = 32 - Math.clz32(greatest - least);
  const digitBits = Math.ceil(bits / Math.ceil(bits / mostDigitBits));
  let [from, to] = [
    [digits, values],
    [spareDigits, spareValues],
  ];
  for (let shift = 0; shift < bits; shift += digitBits, [from, to] = [to, from])
    sortByDigit(count, shift, (1 << digitBits) - 1, from, to);
  if (from[1] !== values) values.set(from[1].subarray(0, count));
}
