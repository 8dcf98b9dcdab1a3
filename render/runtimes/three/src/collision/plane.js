// Points on the ground, and the plane in which things walk.

/** @import {Vec} from '../math.js' */

/** @type {(a: Vec, b: Vec) => Vec} */
export const add2 = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Vec, b: Vec) => Vec} */
export const subtract2 = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Vec, s: number) => Vec} */
export const times2 = (a, s) => [a[0] * s, a[1] * s];
/** @type {(a: Vec, s: number) => Vec} */
export const divide2 = (a, s) => [a[0] / s, a[1] / s];
/** @type {(a: Vec, b: Vec) => number} */
export const dot2 = (a, b) => a[0] * b[0] + a[1] * b[1];
/** @type {(a: Vec, b: Vec) => number} */
export const cross2 = (a, b) => a[0] * b[1] - a[1] * b[0];
/** @type {(a: Vec) => number} */
export const length2 = (a) => Math.sqrt(dot2(a, a));

/** @typedef {{least: Vec, greatest: Vec}} Box */

/**
 * The box around the points, with a margin on every side.
 * @type {(points: Vec[], margin: number) => Box}
 */
export function boxAround(points, margin) {
  const [least, greatest] = [[...points[0]], [...points[0]]];
  for (const point of points)
    for (const axis of [0, 1]) {
      least[axis] = Math.min(least[axis], point[axis] - margin);
      greatest[axis] = Math.max(greatest[axis], point[axis] + margin);
    }
  return { least, greatest };
}

/** XZ with Y up, or XY in a top-down scene, where heights do not count. */
export class GroundPlane {
  /** @param {boolean} isTopDown */
  constructor(isTopDown) {
    this.isTopDown = isTopDown;
  }

  /** @param {Vec} point */
  along(point) {
    return [point[0], point[this.isTopDown ? 1 : 2]];
  }

  /** @param {Vec} point */
  heightOf(point) {
    return point[this.isTopDown ? 2 : 1];
  }

  /** @type {(at: Vec, height: number) => Vec} */
  pointAt([x, y], height) {
    return this.isTopDown ? [x, y, height] : [x, height, y];
  }
}
