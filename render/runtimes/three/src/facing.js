// How a billboard turns to a camera.

import { add, clamp, combine, cosSin, cross, degree, dot, subtract, times, minLength, unit } from './math.js';
import { depthOfPlane } from './view.js';

/** @import {Vec} from './math.js' */
/** @import {Item} from './stage.js' */
/** @import {View} from './view.js' */

/** @type {(item: Item, view: View) => Vec} */
const towardCamera = ({ origin }, view) => (view.flat ? view.back : (unit(subtract(view.eye, origin)) ?? view.back));

/** @type {(axis: Vec, toward: Vec, view: View) => Vec} */
const uprightRight = (axis, toward, view) =>
  unit(cross(axis, toward)) ?? unit(combine(view.right, 1, axis, -dot(view.right, axis))) ?? view.up;

/**
 * The right and up of a billboard's quad, in the world.
 * @type {(item: Item, view: View) => Vec[]}
 */
export function quadAxes(item, view) {
  const { facing, tilt } = item.keys;
  if (facing === 'screen') return [view.right, view.up];
  const toward = facing === 'upright' ? view.back : towardCamera(item, view);
  if (facing === 'camera') {
    const right = unit(cross(view.up, toward));
    return right ? [right, cross(toward, right)] : [view.right, view.up];
  }
  const axis = item.turn[1];
  const right = uprightRight(axis, toward, view);
  if (tilt === 0) return [right, axis];
  const normal = cross(right, axis);
  const [cos, sin] = cosSin(clamp(Math.atan2(dot(toward, axis), dot(toward, normal)) / degree, -tilt, tilt));
  return [right, combine(axis, cos, normal, -sin)];
}

/**
 * Which of a clip's `count` lists of frames the camera sees.
 * @type {(count: number, item: Item, view: View) => number}
 */
export function directionSeen(count, item, view) {
  if (count === 1) return 0;
  const [across, , front] = item.turn;
  let toward = towardCamera(item, view);
  if (Math.hypot(dot(toward, across), dot(toward, front)) < minLength) toward = times(view.up, -1);
  const degrees = Math.atan2(dot(toward, across), dot(toward, front)) / degree;
  const millidegrees = Math.round((degrees < 0 ? degrees + 360 : degrees) * 1000);
  return Math.floor((millidegrees * count + 180_000) / 360_000) % count;
}

/**
 * The depth that the depth test gives to a point of the sprite's quad: its own, unless `uprightDepth` applies.
 * @type {(point: Vec, item: Item, view: View) => number}
 */
export function testedDepth(point, item, view) {
  const own = view.depthOf(point);
  if (!item.keys.uprightDepth || item.keys.facing === 'fixed' || own <= view.near) return own;
  const normal = cross(uprightRight(item.turn[1], view.back, view), item.turn[1]);
  if (dot(towardCamera(item, view), normal) <= Math.sin(5 * degree)) return own;
  const ray = view.flat
    ? { origin: add(point, times(view.back, own)), direction: times(view.back, -1) }
    : { origin: view.eye, direction: times(subtract(point, view.eye), 1 / own) };
  const depth = depthOfPlane(ray, item.origin, normal);
  return dot(ray.direction, normal) >= 0 || Number.isNaN(depth) ? own : clamp(depth, view.near, own);
}
