/** @typedef {number[]} Vec */
/** @typedef {Vec[]} Mat A 3 × 3 matrix, as its columns. */

/** @type {(a: Vec, b: Vec) => Vec} */
export const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
/** @type {(a: Vec, b: Vec) => Vec} */
export const subtract = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
/** @type {(a: Vec, s: number) => Vec} */
export const times = (a, s) => [a[0] * s, a[1] * s, a[2] * s];
/** @type {(a: Vec, s: number, b: Vec, t: number) => Vec} */
export const combine = (a, s, b, t) => [a[0] * s + b[0] * t, a[1] * s + b[1] * t, a[2] * s + b[2] * t];
/** @type {(a: Vec, b: Vec) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vec, b: Vec) => Vec} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vec, b: Vec) => boolean} */
export const equal = (a, b) => a.every((part, at) => part === b[at]);
/** @type {(a: Vec) => number} */
export const length = (a) => Math.sqrt(dot(a, a));
/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** A vector shorter than this has no direction. */
export const minLength = 1e-4;
export const degree = Math.PI / 180;

/** @param {Vec} vector */
export function unit(vector) {
  const size = length(vector);
  return size < minLength ? undefined : [vector[0] / size, vector[1] / size, vector[2] / size];
}

/** @type {Mat} */
export const identity = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** @type {(matrix: Mat, vector: Vec) => Vec} */
export const transform = (matrix, v) => combine(combine(matrix[0], v[0], matrix[1], v[1]), 1, matrix[2], v[2]);
/** @type {(a: Mat, b: Mat) => Mat} */
export const multiply = (a, b) => b.map((column) => transform(a, column));

/** @type {(matrix: Mat) => Mat} */
export const transposed = (matrix) => matrix.map((_, row) => matrix.map((column) => column[row]));

const quarterCosines = [1, 0, -1, 0];

/**
 * Exact at multiples of 90.
 * @param {number} degrees
 */
export function cosSin(degrees) {
  const within = degrees % 360;
  if (within % 90 !== 0) return [Math.cos(within * degree), Math.sin(within * degree)];
  const quarter = within / 90 + 4;
  return [quarterCosines[quarter % 4], quarterCosines[(quarter + 3) % 4]];
}

/**
 * Ry · Rx · Rz
 * @param {Vec} degrees
 */
export function rotation(degrees) {
  const [[cx, sx], [cy, sy], [cz, sz]] = degrees.map(cosSin);
  const [x, y, z] = identity;
  return multiply(multiply([[cy, 0, -sy], y, [sy, 0, cy]], [x, [0, cx, sx], [0, -sx, cx]]), [
    [cz, sz, 0],
    [-sz, cz, 0],
    z,
  ]);
}

/**
 * Drops the rounding error of a few operations, so that a quarter turn is 90 again.
 * @param {number} value
 */
export const tidy = (value) => (Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(13)));

/**
 * The degrees from which `rotation` makes this matrix.
 * @type {(turn: Mat) => Vec}
 */
export function anglesOf([x, y, z]) {
  const cosine = Math.hypot(x[1], y[1]);
  // Where it looks straight up or down, Y and Z turn about the same axis.
  const [yaw, roll] = cosine > 1e-7 ? [Math.atan2(z[0], z[2]), Math.atan2(x[1], y[1])] : [Math.atan2(-x[2], x[0]), 0];
  return [Math.atan2(-z[1], cosine), yaw, roll].map((radians) => tidy(radians / degree));
}

/**
 * Red, green, blue and alpha from 0 to 1, not premultiplied.
 * @param {string} hex
 */
export function colorOf(hex) {
  const bits = parseInt(hex.slice(1).padEnd(8, 'f'), 16);
  return [24, 16, 8, 0].map((shift) => ((bits >>> shift) & 255) / 255);
}
