// What each camera draws, in order.

import { dot, times, unit } from './math.js';
import { sortPointOf } from './quad.js';
import { View } from './view.js';

/** @import {LayerKeys} from './keys.js' */
/** @import {Vec} from './math.js' */
/** @import {Item, Stage} from './stage.js' */

/** @typedef {{item: Item, pass: number, band: number, distance: number}} Draw */
/** @typedef {{view: View, time: number, draws: Draw[]}} Plan */
/** @typedef {{size?: Vec, camera?: Item, time?: number, orbit?: number, around?: Vec}} Request */

export const Pass = { solid: 0, sorted: 1, top: 2 };

/**
 * A point's sort distance is its dot product with this direction.
 * @type {(sort: LayerKeys['sort'], view: View) => Vec}
 */
function sortDirection(sort, { back, up }) {
  if (sort === 'depth') return times(back, -1);
  if (sort === 'ground') return unit([-back[0], 0, -back[2]]) ?? up;
  return [0, sort === 'y' ? 1 : 0, 0];
}

/** @type {(item: Item, sort: LayerKeys['sort']) => number[]} */
function passesOf({ keys, model, sortRoot }, sort) {
  if (model) return [...new Set(model.parts.map(({ surface }) => (surface.translucent ? Pass.sorted : Pass.solid)))];
  if (keys.onTop) return [Pass.top];
  const solid = keys.blend === 'cutout' && (sort === 'depth' || sort === 'ground') && !sortRoot.keys.sortGroup;
  return [solid ? Pass.solid : Pass.sorted];
}

/** @type {(stage: Stage, view: View, cullingMask: number, time: number) => Plan} */
export function planView(stage, view, cullingMask, time) {
  /** @type {{index: number, sort: LayerKeys['sort'], direction: Vec}[]} */
  const layers = [];
  stage.header.layers.forEach(
    ({ id, sort }, index) => (layers[id] = { index, sort, direction: sortDirection(sort, view) }),
  );
  /** @type {Draw[]} */
  const draws = [];
  for (const item of view.isEmpty ? [] : stage.lists().sequence) {
    if (!item.visible || (cullingMask & (1 << item.layer)) === 0) continue;
    const { index, sort, direction } = layers[item.layer];
    const { order, sortOffset } = item.sortRoot.keys;
    const distance = Math.floor((dot(sortPointOf(item.sortRoot, view, time), direction) - sortOffset) * 1024 + 0.5);
    for (const pass of passesOf(item, sort))
      draws.push({ item, pass, band: (pass * 32 + index) * 2 ** 32 + order, distance });
  }
  draws.sort((one, other) => one.band - other.band || other.distance - one.distance);
  return { view, time, draws };
}

/**
 * Places the cameras for the request, and plans each. The plans are valid until the cameras are placed again.
 * @type {(stage: Stage, request: Request) => (Plan & {camera: Item})[]}
 */
export function planFrame(stage, { size = stage.header.resolution, camera: only, time = 0, orbit, around }) {
  const cameras = stage.lists().cameras.filter((camera) => camera.visible && camera === (only ?? camera));
  stage.placeCameras(
    size,
    orbit ? { camera: cameras[0], degrees: orbit, around: around ?? stage.header.orbit.around } : undefined,
  );
  return cameras.map((camera) => ({
    camera,
    ...planView(stage, View.ofNode(camera.keys, camera.origin, camera.turn, size), camera.keys.cullingMask, time),
  }));
}
