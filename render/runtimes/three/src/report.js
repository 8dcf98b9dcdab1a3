// A camera's plan as `standee inspect --all` prints it.

import { Matrix4 } from 'three';
import { worldMatrix } from './bounds.js';
import { Pass } from './plan.js';
import { cornersOf, pictureOf, quadOf, sortPointOf } from './quad.js';

/** @import {Draw, Shot} from './plan.js' */
/** @import {Item} from './stage.js' */
/** @import {Convention} from './view.js' */

/**
 * A model has only `id`, `pass` and `bounds`.
 * @typedef {object} DrawReport
 * @property {number} id
 * @property {string} pass `solid`, `sorted` or `top`.
 * @property {string} [frame]
 * @property {number[][]} [corners] The image's bottom left, bottom right, top right and top left, in the world.
 * @property {number} [zOrder]
 * @property {number} [layerDepth]
 * @property {number[][]} [bounds]
 */

/**
 * @param {Shot & {camera: Item}} shot
 * @param {Draw[]} draws
 * @param {Convention} convention
 */
export function reportOf({ camera, view, time }, draws, convention) {
  const hand = convention === 'd3d' ? -1 : 1;
  const places = new Map([...new Set(draws.map(({ item }) => item))].map((item, index) => [item, index + 1]));
  /** @type {DrawReport[]} */
  const reports = draws.map(({ item, pass }) => {
    const common = { id: item.keys.id, pass: Object.keys(Pass)[pass] };
    if (item.model) {
      const toWorld = new Matrix4().makeScale(1, 1, hand).multiply(worldMatrix(item));
      const { min, max } = item.model.bounds.clone().applyMatrix4(toWorld);
      return { ...common, bounds: [min.toArray(), max.toArray()] };
    }
    const picture = pictureOf(item, view, time);
    const [, height, depth] = view.toView(sortPointOf(item, view, time));
    return {
      ...common,
      frame: picture.name,
      corners: cornersOf(quadOf(item, picture, view), item.keys.fill).map(([x, y, z]) => [x, y, z * hand]),
      zOrder: 0.5 - height / (2 * view.halfSize[1] * view.spreadAt(Math.max(depth, view.near))),
      layerDepth: Number(places.get(item)) / (places.size + 1),
    };
  });
  const { id, name, cullingMask } = camera.keys;
  return {
    id,
    name,
    viewport: view.viewport,
    cullingMask,
    culledLayers: ~cullingMask >>> 0,
    view: view.viewMatrix(convention),
    projection: view.projectionMatrix(convention),
    draws: reports,
  };
}
