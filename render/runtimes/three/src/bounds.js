// The space that a sprite or a model can take up, whatever the camera and the time.

import { Matrix4 } from 'three';
import { length, subtract, times, add } from './math.js';
import { isSizedInPixels, sizeOf } from './quad.js';

/** @import {Vec} from './math.js' */
/** @import {Model} from './model.js' */
/** @import {Item} from './stage.js' */

/** @typedef {{min: Vec, max: Vec}} Box */

/** A billboard's radius has this much to spare, as the editor's has. So both fit shadow maps to the same box. */
const radiusMargin = 1.0001;

/** @param {Item} item */
export const worldMatrix = ({ basis: [x, y, z], origin }) =>
  new Matrix4().fromArray([...x, 0, ...y, 0, ...z, 0, ...origin, 1]);

/** @type {(item: Item, model: Model) => Box} */
function modelBox(item, model) {
  const { min, max } = model.bounds.clone().applyMatrix4(worldMatrix(item));
  return { min: min.toArray(), max: max.toArray() };
}

/**
 * How far from its origin any of a sprite's pictures reaches, before it is scaled.
 * @param {Item} item
 */
function reachOf(item) {
  const { pivot: ownPivot, offset } = item.keys;
  let reach = 0;
  for (const picture of item.clip?.pictures ?? [item.picture]) {
    const size = sizeOf(item, picture);
    const pivot = ownPivot ?? picture.pivot;
    const x = (Math.abs(pivot[0] - 0.5) + 0.5) * size[0];
    const y = (Math.abs(pivot[1] - 0.5) + 0.5) * size[1];
    reach = Math.max(reach, Math.sqrt(x * x + y * y));
  }
  return Math.fround(reach + Math.sqrt(offset[0] * offset[0] + offset[1] * offset[1]));
}

/** @param {Item} item */
const billboardRadius = (item) =>
  reachOf(item) * Math.max(Math.abs(item.stretch[0]), Math.abs(item.stretch[1])) * radiusMargin;

/** @type {(item: Item) => {centre: Vec, radius: number}} */
export function sphereOf(item) {
  const { model, origin: centre, basis } = item;
  if (model) {
    const { min, max } = modelBox(item, model);
    return { centre: times(add(min, max), 0.5), radius: (length(subtract(max, min)) / 2) * radiusMargin };
  }
  if (isSizedInPixels(item)) return { centre, radius: Infinity };
  if (item.keys.facing !== 'fixed') return { centre, radius: billboardRadius(item) };
  return { centre, radius: reachOf(item) * Math.hypot(length(basis[0]), length(basis[1])) * radiusMargin };
}

/**
 * Undefined for a sprite that is sized in pixels.
 * @type {(item: Item) => Box | undefined}
 */
export function boxOf(item) {
  const { model, origin, basis } = item;
  if (model) return modelBox(item, model);
  if (isSizedInPixels(item)) return undefined;
  const radius = item.keys.facing === 'fixed' ? reachOf(item) : billboardRadius(item);
  const half = basis[0].map((x, axis) => radius * (item.keys.facing === 'fixed' ? Math.hypot(x, basis[1][axis]) : 1));
  return { min: subtract(origin, half), max: add(origin, half) };
}
