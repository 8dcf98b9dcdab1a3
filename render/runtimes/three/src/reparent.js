// Gives a node another parent, in its own scene or in another.

import { Imports } from './imports.js';
import { maxParentLevels } from './keys.js';
import { keysThatKeep, poseOf } from './placement.js';
import { mention, readNode } from './read.js';
import { assignProperties, mapProperties, newId } from './values.js';

/** @import {NodeData} from './read.js' */
/** @import {Item, Stage} from './stage.js' */

/** @type {(item: Item) => number} */
const levelsBelow = (item) => [...item.children].reduce((most, child) => Math.max(most, 1 + levelsBelow(child)), 0);

/** @type {(item: Item, parent: Item) => void} */
function checkPlace(item, parent) {
  let levels = levelsBelow(item);
  for (let above = parent; above.parent; above = above.parent, levels++)
    if (above === item) throw new Error(`${mention(item.keys)} cannot be put under itself or one of its descendants`);
  if (levels > maxParentLevels)
    throw new Error(`${mention(item.keys)} would be past the limit of ${maxParentLevels} levels`);
}

/**
 * Gives the target what the items use, and returns the keys that each has there. If it throws, nothing has changed.
 * @type {(items: Item[], source: Stage, target: Stage) => NodeData[]}
 */
function importInto(items, source, target) {
  const imports = new Imports(source, target.header, target.assets);
  const ids = new Map(items.map(({ keys: { id } }) => [id, target.items.has(id) ? newId(target.items) : id]));
  /** A reference to a node that is left behind must not come to mean one of the target. */
  const idThere = (/** @type {number} */ id) => ids.get(id) ?? (target.items.has(id) ? newId(target.items) : id);
  const attachments = items.flatMap((item) => [...(item.attachments ?? [])]);
  const attachedLayers = attachments.map(({ keys: { layer } }) => (layer === undefined ? layer : imports.layer(layer)));
  const moved = items.map((item) => {
    const keys = { ...item.keys, id: idThere(item.keys.id) };
    if (keys.layer !== undefined) keys.layer = imports.layer(keys.layer);
    if (keys.asset) keys.asset = imports.asset(keys.asset);
    if (keys.atlas) keys.atlas = imports.asset(keys.atlas);
    imports.addClass(keys.class);
    return keys;
  });
  for (const keys of moved) {
    if (keys.type === 'camera') keys.cullingMask = imports.mask(keys.cullingMask);
    assignProperties(keys.properties, mapProperties(keys.properties, idThere));
  }
  attachments.forEach(({ keys }, at) => (keys.layer = attachedLayers[at]));
  target.setHeader(imports.header, imports.assets);
  return moved;
}

/**
 * If it throws, both scenes are as they were.
 * @type {(item: Item, parent: Item, keepWorld: boolean) => void}
 */
export function reparent(item, parent, keepWorld) {
  const [source, target] = [item.stage, parent.stage];
  checkPlace(item, parent);
  for (const stage of [source, target]) stage.placeCameras(stage.frameSize);
  const placed = keepWorld ? keysThatKeep(item.keys, poseOf(item), parent) : {};
  if (!placed) throw new Error(`${mention(item.keys)} cannot keep its place under a parent whose scale is 0`);
  readNode(placed, () => {}, item.keys);

  const items = item.descendants([item]);
  const keys = source === target ? items.map((each) => each.keys) : importInto(items, source, target);
  keys[0] = { ...keys[0], ...placed };
  source.takeOut(item);
  item.parent = parent;
  items.forEach((each, at) => {
    each.isFromFile &&= source === target;
    target.putIn(each, keys[at], /** @type {Item} */ (each.parent));
  });
}
