// A sprite as one camera sees it at one time.

import { directionSeen, quadAxes } from './facing.js';
import { add, combine, cosSin, cross, dot, length, subtract, times } from './math.js';
import { pictureAt } from './sheet.js';
import { stepToWholePixel } from './view.js';

/** @import {Vec} from './math.js' */
/** @import {Picture} from './sheet.js' */
/** @import {Item} from './stage.js' */
/** @import {View} from './view.js' */

/** @typedef {{corner: Vec, across: Vec, upward: Vec}} Quad The image's bottom left, and the steps to its edges. */

/** @param {Item} item */
export const isSizedInPixels = ({ keys }) => keys.constantSize && keys.facing !== 'fixed';

/** @type {(item: Item, view: View, time: number) => Picture} */
export function pictureOf(item, view, time) {
  const { clip } = item;
  return clip
    ? pictureAt(clip, directionSeen(clip.directions.length, item, view), time - item.clipStart)
    : item.picture;
}

/** @type {(item: Item, picture: Picture) => Vec} */
export function sizeOf(item, { width, height }) {
  const texelsPerUnit = isSizedInPixels(item) ? 1 : item.sheet.pixelsPerUnit;
  return item.keys.size ?? [width / texelsPerUnit, height / texelsPerUnit];
}

/**
 * Slides the quad in its own plane, until its corner is on a corner of a pixel.
 * @type {(quad: Quad, view: View) => Quad}
 */
function snapped(quad, view) {
  const normal = cross(quad.across, quad.upward);
  const facing = dot(normal, view.back);
  if (Math.abs(facing) <= 0.1 * length(normal)) return quad;
  const seen = view.toView(quad.corner);
  const [x, y] = view.halfSize.map((half, axis) => stepToWholePixel(seen[axis] + half, view.pixelSizeAt(0)));
  const step = combine(view.right, x, view.up, y);
  return { ...quad, corner: add(quad.corner, combine(step, 1, view.back, -dot(step, normal) / facing)) };
}

/** @type {(item: Item, picture: Picture, view: View) => Quad} */
export function quadOf(item, picture, view) {
  const { facing, roll, flipX, flipY, offset, pivot = picture.pivot } = item.keys;
  let x = item.basis[0];
  let y = item.basis[1];
  if (facing !== 'fixed') {
    const axes = quadAxes(item, view);
    const turn = cosSin(roll);
    x = times(combine(axes[0], turn[0], axes[1], turn[1]), item.stretch[0]);
    y = times(combine(axes[1], turn[0], axes[0], -turn[1]), item.stretch[1]);
  }
  const size = sizeOf(item, picture);
  const factor = isSizedInPixels(item) ? view.pixelSizeAt(view.depthOf(item.origin)) : 1;
  const width = size[0] * (flipX ? -factor : factor);
  const height = size[1] * (flipY ? -factor : factor);
  const corner = add(item.origin, combine(x, offset[0] - pivot[0] * width, y, offset[1] - pivot[1] * height));
  const quad = { corner, across: times(x, width), upward: times(y, height) };
  return view.snaps ? snapped(quad, view) : quad;
}

/**
 * The image's bottom left, bottom right, top right and top left.
 * @type {(quad: Quad, fill: number) => Vec[]}
 */
export function cornersOf({ corner, across, upward }, fill) {
  const right = combine(corner, 1, across, fill);
  return [corner, right, add(right, upward), add(corner, upward)];
}

/**
 * Where a point of its plane lies in the quad, with (0, 0) at its corner.
 * @type {(quad: Quad, point: Vec) => Vec}
 */
export function uvOf({ corner, across, upward }, point) {
  const [from, plane] = [subtract(point, corner), cross(across, upward)];
  return [cross(from, upward), cross(across, from)].map((area) => dot(area, plane) / dot(plane, plane));
}

/** @param {Item} item */
const sortsByOrigin = (item) => item.keys.type !== 'sprite' || item.keys.sortPoint === 'pivot' || isSizedInPixels(item);

/**
 * Whether it depends on the step and the direction of a clip.
 * @param {Item} item
 */
export const hasMovingSortPoint = (item) => item.clip?.isUniform === false && !sortsByOrigin(item);

/** @type {(item: Item, view: View, time: number) => Vec} */
export const sortPointOf = (item, view, time) => sortPointWith(item, pictureOf(item, view, time));

/** @type {(item: Item, picture: Picture) => Vec} */
export function sortPointWith(item, picture) {
  const { keys, origin } = item;
  if (sortsByOrigin(item)) return origin;
  const v = keys.sortPoint === 'heel' ? keys.heel / picture.height : 0.5;
  const rise = (v - (keys.pivot ?? picture.pivot)[1]) * sizeOf(item, picture)[1] + keys.offset[1];
  return add(origin, [0, rise * item.stretch[1], 0]);
}
