// What one camera draws, in order, kept from frame to frame.

import { withRoom } from './arrays.js';
import { Trait } from './drawTable.js';
import { length, subtract } from './math.js';
import { distanceOf, roundDistance, sortDirection } from './plan.js';
import { radixSort } from './radixSort.js';

/** @import {DrawTable} from './drawTable.js' */
/** @import {Shot} from './plan.js' */
/** @import {HalfSpace} from './spatialIndex.js' */
/** @import {Item} from './stage.js' */
/** @import {View} from './view.js' */

/** A sliding camera gets an order that lasts for about this many frames. */
const framesAhead = 32;

/** @type {(one: View, other: View) => number} */
const slideBetween = (one, other) => length(subtract(one.eye, other.eye));

/**
 * Distances do not depend on where the camera is, only on its direction. So the order holds all that is within a margin
 * of the view, and serves until the camera turns or slides past the margin. What changes meanwhile is merged into it.
 */
export class DrawOrder {
  /** Each is a slot times 4, plus a pass. */
  draws = new Int32Array();
  /** By slot, for those in `draws`. */
  distances = new Float64Array();
  /** It grows whenever `draws`, or a node among them, may have changed. */
  version = 0;
  #table;
  #buffer = new Int32Array();
  #spare = new Int32Array();
  #keys = new Float64Array();
  #isChanged = new Uint8Array();
  /** By the layer's id: its sort direction, and its place among the layers. */
  #layers = new Float64Array(32 * 4);
  /** @type {{view: View, mask: number, margin: number, region: HalfSpace[]} | undefined} */
  #sortedFor;
  /** @type {View | undefined} */
  #lastView;
  /**
   * The slots in `draws` whose distance depends on the step of a clip.
   * @type {Set<number>}
   */
  #moving = new Set();
  #position = -1;

  /** @param {DrawTable} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * The table must be up to date.
   * @param {Shot} shot
   */
  update(shot) {
    const { view, mask } = shot;
    const { log, slots } = this.#table.stage;
    const changed = log.since(this.#position);
    this.#position = log.end;
    this.distances = withRoom(this.distances, slots.length);
    const [kept, last] = [this.#sortedFor, this.#lastView ?? view];
    this.#lastView = view;
    const onlySlid = kept?.mask === mask && view.isSlideOf(kept.view);
    if (!onlySlid) return this.#sortAll(shot, 0);
    if (slideBetween(view, kept.view) > kept.margin) {
      const widest = view.flat ? view.halfSize[1] : view.far / 16;
      return this.#sortAll(shot, Math.min(slideBetween(view, last) * framesAhead, widest));
    }
    for (const slot of this.#moving)
      if (this.#table.items[slot] && this.#exactDistance(slot, shot) !== this.distances[slot]) changed?.push(slot);
    if (!changed || changed.length > 64 + this.draws.length / 16) this.#sortAll(shot, kept.margin);
    else if (changed.length > 0) this.#merge(new Set(changed), shot, kept.region);
  }

  /** @type {(shot: Shot, margin: number) => void} */
  #sortAll(shot, margin) {
    const { view, mask } = shot;
    const { stage, orders } = this.#table;
    for (const { id, sort, index } of Object.values(stage.layers))
      this.#layers.set([...sortDirection(sort, view), index], id * 4);
    const region = view.sides(margin + view.snapReach);
    this.#sortedFor = { view, mask, margin, region };
    this.#moving.clear();
    const slots = this.#table.find(region, mask);
    this.#buffer = withRoom(this.#buffer, slots.length * 2);
    const draws = (this.draws = this.#list(slots, shot, this.#buffer));
    const keys = (this.#keys = withRoom(this.#keys, draws.length));

    // The least significant key comes first, and the draws start out by rank.
    const hasBands = this.#writeDistances(draws, keys);
    radixSort(draws, keys);
    if (hasBands) {
      for (let at = 0; at < draws.length; at++) keys[at] = orders[draws[at] >> 2];
      radixSort(draws, keys);
      for (let at = 0; at < draws.length; at++) keys[at] = this.#passAndLayer(draws[at]);
      radixSort(draws, keys);
    }
    this.version++;
  }

  /**
   * Returns whether the draws differ in pass, layer or `order`.
   * @type {(draws: Int32Array, keys: Float64Array) => boolean}
   */
  #writeDistances(draws, keys) {
    const { layers, orders } = this.#table;
    const { distances } = this;
    const first = draws[0];
    let differences = 0;
    for (let at = 0; at < draws.length; at++) {
      const slot = draws[at] >> 2;
      keys[at] = -distances[slot];
      differences |=
        ((draws[at] ^ first) & 3) | (layers[slot] ^ layers[first >> 2]) | (orders[slot] ^ orders[first >> 2]);
    }
    return differences !== 0;
  }

  /**
   * Works out the slots' distances, and lists their draws.
   * @type {(slots: ArrayLike<number>, shot: Shot, draws: Int32Array<ArrayBuffer>) => Int32Array<ArrayBuffer>}
   */
  #list(slots, shot, draws) {
    const { layers, traits, sortPoints: points } = this.#table;
    const { distances } = this;
    const directions = this.#layers;
    let count = 0;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      const at = slot * 4;
      const layer = layers[slot] * 4;
      const along =
        points[at] * directions[layer] +
        points[at + 1] * directions[layer + 1] +
        points[at + 2] * directions[layer + 2];
      distances[slot] = roundDistance(along - points[at + 3]);
      if (traits[slot] & Trait.movingSortPoint) {
        distances[slot] = this.#exactDistance(slot, shot);
        this.#moving.add(slot);
      }
      for (let pass = 0; pass < 3; pass++) if (traits[slot] & (1 << pass)) draws[count++] = at + pass;
    }
    return draws.subarray(0, count);
  }

  /** @type {(changed: Set<number>, shot: Shot, region: HalfSpace[]) => void} */
  #merge(changed, shot, region) {
    const { items, layers, index, stage } = this.#table;
    this.#isChanged = withRoom(this.#isChanged, stage.slots.length);
    for (const slot of changed) {
      this.#isChanged[slot] = 1;
      this.#moving.delete(slot);
    }
    const staying = this.#unchangedDraws();
    for (const slot of changed) this.#isChanged[slot] = 0;
    const shown = [...changed].filter(
      (slot) => items[slot] && (shot.mask >> layers[slot]) & 1 && index.reaches(slot, region),
    );
    if (shown.length === 0 && staying.length === this.draws.length) return;

    const added = this.#list(shown, shot, new Int32Array(shown.length * 2));
    added.sort((one, other) => this.#compare(one, other));
    const merged = (this.#buffer = withRoom(this.#buffer, staying.length + added.length));
    let from = 0;
    added.forEach((draw, before) => {
      let [low, high] = [from, staying.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this.#compare(staying[middle], draw) < 0) low = middle + 1;
        else high = middle;
      }
      merged.set(staying.subarray(from, low), from + before);
      merged[low + before] = draw;
      from = low;
    });
    merged.set(staying.subarray(from), from + added.length);
    this.draws = merged.subarray(0, staying.length + added.length);
    this.version++;
  }

  #unchangedDraws() {
    const { draws } = this;
    const isChanged = this.#isChanged;
    const staying = (this.#spare = withRoom(this.#spare, draws.length));
    let count = 0;
    for (let at = 0; at < draws.length; at++) if (!isChanged[draws[at] >> 2]) staying[count++] = draws[at];
    return staying.subarray(0, count);
  }

  /** @type {(one: number, other: number) => number} */
  #compare(one, other) {
    const { orders, ranks } = this.#table;
    return (
      this.#passAndLayer(one) - this.#passAndLayer(other) ||
      orders[one >> 2] - orders[other >> 2] ||
      this.distances[other >> 2] - this.distances[one >> 2] ||
      ranks[one >> 2] - ranks[other >> 2]
    );
  }

  /** @param {number} draw */
  #passAndLayer(draw) {
    return (draw & 3) * 32 + this.#layers[this.#table.layers[draw >> 2] * 4 + 3];
  }

  /** @type {(slot: number, shot: Shot) => number} */
  #exactDistance(slot, shot) {
    const item = /** @type {Item} */ (this.#table.items[slot]);
    return distanceOf(item, sortDirection(this.#table.stage.layers[item.layer].sort, shot.view), shot);
  }
}
