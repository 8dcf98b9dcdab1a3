// Finds a node's shape: its own, or the one that its asset gives it.

import { add, multiply, rotation, times, transform } from '../math.js';
import { pictureAt } from '../sheet.js';

/** @import {ShapeKeys} from '../keys.js' */
/** @import {Item, Stage} from '../stage.js' */

/**
 * The point (x, y, z) of the shape is at `origin + axes[0] · x + axes[1] · y + axes[2] · z` in the world.
 * @typedef {Omit<ShapeKeys, 'intended'> & {origin: number[], axes: number[][]}} PlacedShape
 */

/**
 * A sprite's `size` scales its shape, and its flips mirror it. A clip has the shape of its first frame.
 * @type {(stage: Stage, item: Item) => PlacedShape | undefined}
 */
export function shapeOf(stage, { keys, origin, basis, clip, picture, sheet }) {
  if (keys.type === 'shape') {
    const { form, role, climbable, size = [], points, cells } = keys;
    return { form, role, climbable, size, points, cells, origin, axes: basis };
  }
  const resting = clip ? pictureAt(clip, 0, 0) : picture;
  const shape = (clip?.directions[0].pictures[0] ?? picture).shape ?? stage.assetShapes.get(keys.asset);
  if (!shape) return undefined;
  let scale = [1, 1, 1];
  if (keys.type === 'sprite') {
    const natural = [resting.width / sheet.pixelsPerUnit, resting.height / sheet.pixelsPerUnit];
    const [across, upward] = (keys.size ?? natural).map((side, at) => side / natural[at]);
    scale = [keys.flipX ? -across : across, keys.flipY ? -upward : upward, across];
  }
  const axes = basis.map((axis, at) => times(axis, scale[at]));
  const { position, rotation: degrees, ...rest } = shape;
  return {
    ...rest,
    cells: '',
    origin: add(origin, transform(axes, position)),
    axes: multiply(axes, rotation(degrees)),
  };
}
