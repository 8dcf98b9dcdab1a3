// The box around what some nodes draw at one moment. bounds.js has the wider one that holds for every camera and time.

import { Box3, Vector3 } from 'three';
import { worldMatrix } from './bounds.js';
import { identity } from './math.js';
import { cornersOf, pictureOf, quadOf } from './quad.js';
import { readNode } from './read.js';
import { View } from './view.js';

/** @import {Item, Stage} from './stage.js' */

/**
 * The view of the first camera that draws one of these layers, or else of the first. With none, it looks along -Z.
 * @type {(stage: Stage, mask: number) => View}
 */
export function firstViewOf(stage, mask) {
  const cameras = stage.cameras().filter(({ visible }) => visible);
  const camera = cameras.find(({ keys }) => keys.cullingMask & mask) ?? cameras[0];
  const keys = camera?.keys ?? readNode({ id: 1, type: 'camera', projection: 'orthographic' }, () => {});
  return View.ofNode(keys, camera?.origin ?? [0, 0, 0], camera?.turn ?? identity, stage.frameSize);
}

/**
 * The stage must be up to date. The box is empty when nothing is drawn.
 * @param {Stage} stage
 * @param {Item[]} items
 * @param {View} [view] By default, that of the first camera that draws each item.
 */
export function extentOf(stage, items, view) {
  const [box, point] = [new Box3(), new Vector3()];
  /** @type {View[]} */
  const views = [];
  for (const item of items) {
    if (!item.visible || !item.isDrawn) continue;
    if (item.model) {
      box.union(item.model.bounds.clone().applyMatrix4(worldMatrix(item)));
      continue;
    }
    const seen = view ?? (views[item.layer] ??= firstViewOf(stage, 1 << item.layer));
    for (const corner of cornersOf(quadOf(item, pictureOf(item, seen, stage.time), seen), item.keys.fill))
      box.expandByPoint(point.fromArray(corner));
  }
  return box;
}
