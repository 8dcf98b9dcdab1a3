// What each camera draws, in order.

import { dot, times, unit } from './math.js';
import { sortPointOf } from './quad.js';
import { View } from './view.js';

/** @import {LayerKeys} from './keys.js' */
/** @import {Vec} from './math.js' */
/** @import {Item, Stage} from './stage.js' */

/** @typedef {{item: Item, pass: number, band: number, distance: number}} Draw */
/** @typedef {{view: View, mask: number, time: number}} Shot What a camera is asked to draw. */
/** @typedef {{size?: Vec, camera?: Item, time?: number, orbit?: number, around?: Vec}} Request */

export const Pass = { solid: 0, sorted: 1, top: 2 };

/**
 * A point's sort distance is its dot product with this direction.
 * @type {(sort: LayerKeys['sort'], view: View) => Vec}
 */
export function sortDirection(sort, { back, up }) {
  if (sort === 'depth') return times(back, -1);
  if (sort === 'ground') return unit([-back[0], 0, -back[2]]) ?? up;
  return [0, sort === 'y' ? 1 : 0, 0];
}

/** @type {(item: Item, sort: LayerKeys['sort']) => number[]} */
export function passesOf({ keys, model, sortRoot }, sort) {
  if (model) return [...new Set(model.parts.map(({ surface }) => (surface.translucent ? Pass.sorted : Pass.solid)))];
  if (keys.onTop) return [Pass.top];
  const solid = keys.blend === 'cutout' && (sort === 'depth' || sort === 'ground') && !sortRoot.keys.sortGroup;
  return [solid ? Pass.solid : Pass.sorted];
}

/**
 * In 1024ths of a unit.
 * @param {number} units
 */
export const roundDistance = (units) => Math.floor(units * 1024 + 0.5);

/** @type {(item: Item, direction: Vec, shot: Shot) => number} */
export const distanceOf = ({ sortRoot }, direction, { view, time }) =>
  roundDistance(dot(sortPointOf(sortRoot, view, time), direction) - sortRoot.keys.sortOffset);

/**
 * The draws of these items, in or out of view, in order. Drawing itself uses a `DrawOrder`, which gives the same.
 * @param {Stage} stage
 * @param {Shot} shot
 * @param {Item[]} items In the order of the stage's sequence.
 */
export function drawsOf(stage, shot, items = stage.sequence()) {
  /** @type {Draw[]} */
  const draws = [];
  for (const item of shot.view.isEmpty ? [] : items) {
    if (item.slot < 0 || !item.visible || (shot.mask & (1 << item.layer)) === 0) continue;
    const { index, sort } = stage.layers[item.layer];
    const distance = distanceOf(item, sortDirection(sort, shot.view), shot);
    for (const pass of passesOf(item, sort))
      draws.push({ item, pass, band: (pass * 32 + index) * 2 ** 32 + item.sortRoot.keys.order, distance });
  }
  return draws.sort((one, other) => one.band - other.band || other.distance - one.distance);
}

/**
 * Places the cameras for the request, with any orbit applied to the first of these.
 * @type {(stage: Stage, cameras: Item[], request: Request) => (Shot & {camera: Item})[]}
 */
function shotsThrough(stage, cameras, { size = stage.header.resolution, time = 0, orbit, around }) {
  stage.placeCameras(
    size,
    orbit ? { camera: cameras[0], degrees: orbit, around: around ?? stage.header.orbit.around } : undefined,
  );
  return cameras.map((camera) => ({
    camera,
    view: View.ofNode(camera.keys, camera.origin, camera.turn, size),
    mask: camera.keys.cullingMask,
    time,
  }));
}

/**
 * That of one camera, even a hidden one.
 * @type {(stage: Stage, camera: Item, request: Request) => Shot}
 */
export const shotOf = (stage, camera, request) => shotsThrough(stage, [camera], request)[0];

/**
 * Those of the cameras that draw. They are valid until the cameras are placed again.
 * @type {(stage: Stage, request: Request) => (Shot & {camera: Item})[]}
 */
export function shotsOf(stage, request) {
  const cameras = stage.cameras().filter((camera) => camera.visible && camera === (request.camera ?? camera));
  return shotsThrough(stage, cameras, request);
}
