// A three.js object of the game's own, which is on a layer and follows a node or the top of the scene.

import { Group } from 'three';
import { worldMatrix } from './bounds.js';
import { layerIdOf } from './input.js';
import { dot } from './math.js';
import { distanceOf, roundDistance, sortDirection } from './plan.js';
import { readOrder } from './read.js';

/** @import {Material, Object3D} from 'three' */
/** @import {Shot} from './plan.js' */
/** @import {Item} from './stage.js' */

/**
 * Where an object of your own is in the drawing order. The keys mean what those of a sprite do.
 * @typedef {object} Placement
 * @property {string | number} [layer] Its name or id. By default, the node's layer, or layer 0.
 * @property {number} [order]
 * @property {number} [sortOffset]
 */
/** @typedef {{layer: number, order: number, distance: number, rank: number}} SortKey */

/**
 * The `renderOrder` that the game gave to each object, and the one that it was given in its place.
 * @type {WeakMap<Object3D, {own: number, given: number}>}
 */
const renderOrders = new WeakMap();
/** @type {WeakSet<Material>} */
const adapted = new WeakSet();

/** @param {Object3D} object */
function ownRenderOrder(object) {
  const known = renderOrders.get(object);
  return known?.given === object.renderOrder ? known.own : object.renderOrder;
}

/** @type {(object: Object3D & {material?: Material | Material[]}) => Material[]} */
const materialsOf = ({ material = [] }) => [material].flat();

/**
 * Like a translucent sprite, a transparent material hides nothing by its depth, and lies in front of a solid face in
 * its plane. This is done once, so that the game can set it otherwise.
 * @param {Material} material
 */
function adapt(material) {
  if (adapted.has(material) || !material.transparent) return;
  adapted.add(material);
  material.depthWrite = false;
  if (!material.polygonOffset)
    Object.assign(material, { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -8 });
}

/** The object's parent. Wherever it is put to be drawn, it has the node's transform. */
class Holder extends Group {
  matrixWorldAutoUpdate = false;

  /** @param {Item} item */
  constructor(item) {
    super();
    this.item = item;
  }

  updateMatrix() {
    this.item.stage.updateChanged();
    this.matrixWorld.copy(worldMatrix(this.item));
    this.matrixWorldNeedsUpdate = true;
  }
}

export class Attachment {
  /** Its place among the ranks of the stage's sequence, which sets it. Those at the top of the scene come last. */
  rank = Number.MAX_SAFE_INTEGER;
  #object;

  /**
   * Adds itself to the item's stage, and leaves it when the object leaves its parent.
   * @param {Item} item
   * @param {Object3D} object
   * @param {Placement} placement
   */
  constructor(item, object, { layer, order, sortOffset, ...unknown }) {
    if (!object?.isObject3D) throw new Error(`only a three.js object can join a scene, and this is ${object}`);
    for (const key in unknown) throw new Error(`an object of your own has no "${key}" that can be set`);
    const checked = readOrder({ order, sortOffset });
    this.keys = {
      layer: layer === undefined ? layer : layerIdOf(item.stage.header.layers, layer),
      order: checked.order,
      sortOffset: checked.sortOffset,
    };
    this.item = item;
    this.#object = object;
    this.holder = new Holder(item).add(object);
    this.holder.addEventListener('childremoved', ({ child }) => child === object && this.#leave());
    object.traverse((each) => materialsOf(each).forEach(adapt));
    item.stage.addAttachment(this);
  }

  get layer() {
    return this.keys.layer ?? this.item.layer;
  }

  /** The nearest sort group on its layer, which may be its node. */
  get sortGroup() {
    return this.item.sortGroupFor(this.layer);
  }

  release() {
    this.#object.removeFromParent();
  }

  /**
   * That of a translucent sprite at the object's position. The stage must be up to date.
   * @type {(shot: Shot) => SortKey}
   */
  sortKey(shot) {
    const { layer, sortGroup, rank, keys } = this;
    const direction = sortDirection(this.item.stage.layers[layer].sort, shot.view);
    if (sortGroup)
      return { layer, order: sortGroup.sortRoot.keys.order, distance: distanceOf(sortGroup, direction, shot), rank };
    this.holder.updateMatrix();
    this.#object.updateWorldMatrix(false, false);
    const along = dot(this.#object.matrixWorld.elements.slice(12, 15), direction);
    return { layer, order: keys.order, distance: roundDistance(along - keys.sortOffset), rank };
  }

  /**
   * Gives its parts values of `renderOrder` between these two, in the order of their own. An opaque part is drawn as a
   * cutout sprite is: it is solid, except where that would be sorted.
   * @param {number} low
   * @param {number} high
   */
  drawBetween(low, high) {
    const { sort } = this.item.stage.layers[this.layer];
    const sortsAll = sort === 'y' || sort === 'manual' || this.sortGroup !== undefined;
    this.#object.traverse((each) => {
      const own = ownRenderOrder(each);
      // three.js sorts by the renderOrder of the nearest group first.
      each.renderOrder = 'isGroup' in each ? 0 : low + (high - low) * (0.5 + Math.atan(own) / 4);
      renderOrders.set(each, { own, given: each.renderOrder });
      for (const material of materialsOf(each)) {
        if (sortsAll && !material.transparent) Object.assign(material, { transparent: true, needsUpdate: true });
        adapt(material);
      }
    });
  }

  #leave() {
    this.#object.traverse((each) => (each.renderOrder = ownRenderOrder(each)));
    this.holder.removeFromParent();
    this.item.stage.removeAttachment(this);
  }
}
