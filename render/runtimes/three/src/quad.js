// A sprite as one camera sees it at one time.

import { directionSeen, quadAxes } from './facing.js';
import { add, combine, cosSin, cross, dot, subtract, times } from './math.js';
import { pictureAt } from './sheet.js';

/** @import {Vec} from './math.js' */
/** @import {Picture} from './sheet.js' */
/** @import {Item} from './stage.js' */
/** @import {View} from './view.js' */

/** @typedef {{corner: Vec, across: Vec, upward: Vec}} Quad The image's bottom left, and the steps to its edges. */

/** @param {Item} item */
const isSizedInPixels = ({ keys }) => keys.constantSize && keys.facing !== 'fixed';

/** @type {(item: Item, view: View, time: number) => Picture} */
export function pictureOf(item, view, time) {
  const { clip } = item;
  return clip
    ? pictureAt(clip, directionSeen(clip.directions.length, item, view), time - item.clipStart)
    : item.picture;
}

/** @type {(item: Item, picture: Picture) => Vec} */
function sizeOf(item, { width, height }) {
  const texelsPerUnit = isSizedInPixels(item) ? 1 : item.sheet.pixelsPerUnit;
  return item.keys.size ?? [width / texelsPerUnit, height / texelsPerUnit];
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
  return { corner, across: times(x, width), upward: times(y, height) };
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

/** @type {(item: Item, view: View, time: number) => Vec} */
export function sortPointOf(item, view, time) {
  const { keys, origin } = item;
  if (keys.type !== 'sprite' || keys.sortPoint === 'pivot' || isSizedInPixels(item)) return origin;
  const picture = pictureOf(item, view, time);
  const v = keys.sortPoint === 'heel' ? keys.heel / picture.height : 0.5;
  const rise = (v - (keys.pivot ?? picture.pivot)[1]) * sizeOf(item, picture)[1] + keys.offset[1];
  return add(origin, [0, rise * item.stretch[1], 0]);
}
