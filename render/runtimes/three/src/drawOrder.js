// What one camera draws, in order, kept from frame to frame.

import { withRoom } from './arrays.js';
import { Trait } from './drawTable.js';
import { length, subtract } from './math.js';
import { distanceOf, Pass, roundDistance, sortDirection } from './plan.js';
import { radixSort } from './radixSort.js';

/** @import {SortKey} from './attachment.js' */
/** @import {DrawTable} from './drawTable.js' */
/** @import {Shot} from './plan.js' */
/** @import {HalfSpace} from './spatialIndex.js' */
/** @import {Item} from './stage.js' */
/** @import {View} from './view.js' */

/** A sliding camera gets an order that lasts for about this many frames. */
const framesAhead = 32;

/** Where a view holds this share of a scene, culling the rest costs more than drawing it. */
const nearlyAll = 7 / 8;

/** @type {(one: View, other: View) => number} */
const slideBetween = (one, other) => length(subtract(one.eye, other.eye));

// The loops over every draw are small functions of plain arrays, which an engine optimises soonest.

/**
 * Returns how many draws the slots have.
 * @type {(slots: Int32Array, traits: Uint8Array, draws: Int32Array) => number}
 */
function listDraws(slots, traits, draws) {
  let count = 0;
  for (let at = 0; at < slots.length; at++)
    for (let passes = traits[slots[at]] & Trait.passes; passes !== 0; passes &= passes - 1)
      draws[count++] = slots[at] * 4 + 31 - Math.clz32(passes & -passes);
  return count;
}

/**
 * Whether the draws differ in pass, layer or `order`.
 * @type {(draws: Int32Array, layers: Uint8Array, orders: Int32Array) => boolean}
 */
function haveBands(draws, layers, orders) {
  const pass = draws[0] & 3;
  const layer = layers[draws[0] >> 2];
  const order = orders[draws[0] >> 2];
  for (let at = 0; at < draws.length; at++)
    if ((draws[at] & 3) !== pass || layers[draws[at] >> 2] !== layer || orders[draws[at] >> 2] !== order) return true;
  return false;
}

/** @type {(slot: number, points: Float64Array, directions: Float64Array, layer: number) => number} */
function stillDistance(slot, points, directions, layer) {
  const at = slot << 2;
  const own = layer << 2;
  const along =
    points[at] * directions[own] + points[at + 1] * directions[own + 1] + points[at + 2] * directions[own + 2];
  return roundDistance(along - points[at + 3]);
}

/** @type {(draws: Int32Array, points: Float64Array, directions: Float64Array, layers: Uint8Array, keys: Float64Array) => void} */
function writeNearness(draws, points, directions, layers, keys) {
  for (let at = 0; at < draws.length; at++)
    keys[at] = -stillDistance(draws[at] >> 2, points, directions, layers[draws[at] >> 2]);
}

/**
 * Distances do not depend on where the camera is, only on its direction. So the order holds all that is within a margin
 * of the view, and serves until the camera turns or slides past the margin. What changes meanwhile is merged into it.
 */
export class DrawOrder {
  /** Each is a slot times 4, plus a pass. */
  draws = new Int32Array();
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
   * The slots in `draws` whose distance depends on the step of a clip, with the distance by which they were sorted.
   * @type {Map<number, number>}
   */
  #moving = new Map();
  /**
   * Every draw by rank, kept for a camera that turns while it sees nearly all of a still scene.
   * @type {{draws: Int32Array, hasBands: boolean, position: number, mask: number} | undefined}
   */
  #everything;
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
    const { log } = this.#table.stage;
    const changed = log.since(this.#position);
    this.#position = log.end;
    const [kept, last] = [this.#sortedFor, this.#lastView ?? view];
    this.#lastView = view;
    const onlySlid = kept?.mask === mask && view.isSlideOf(kept.view);
    if (!onlySlid) return this.#sortAll(shot, 0);
    if (slideBetween(view, kept.view) > kept.margin) {
      const widest = view.flat ? view.halfSize[1] : view.far / 16;
      return this.#sortAll(shot, Math.min(slideBetween(view, last) * framesAhead, widest));
    }
    for (const [slot, distance] of this.#moving)
      if (this.#table.items[slot] && this.#exactDistance(slot, shot) !== distance) changed?.push(slot);
    if (!changed || changed.length > 64 + this.draws.length / 16) this.#sortAll(shot, kept.margin);
    else if (changed.length > 0) this.#merge(new Set(changed), shot, kept.region);
  }

  /**
   * For two things in the sorted pass.
   * @type {(one: SortKey, other: SortKey) => number}
   */
  compareKeys(one, other) {
    return (
      this.#layers[one.layer * 4 + 3] - this.#layers[other.layer * 4 + 3] ||
      one.order - other.order ||
      other.distance - one.distance ||
      one.rank - other.rank
    );
  }

  /**
   * How many of `draws` come before something in the sorted pass.
   * @param {SortKey} key
   */
  placeOf(key) {
    const { layers, orders, ranks } = this.#table;
    let [low, high] = [0, this.draws.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const [slot, pass] = [this.draws[middle] >> 2, this.draws[middle] & 3];
      const own = { layer: layers[slot], order: orders[slot], distance: this.#distanceOf(slot), rank: ranks[slot] };
      if ((pass - Pass.sorted || this.compareKeys(own, key)) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @type {(shot: Shot, margin: number) => void} */
  #sortAll(shot, margin) {
    const { view, mask } = shot;
    const { stage, layers, orders, sortPoints } = this.#table;
    for (const { id, sort, index } of Object.values(stage.layers))
      this.#layers.set([...sortDirection(sort, view), index], id * 4);
    const sides = view.sides(margin + view.snapReach);
    const seesAll = this.#table.index.shareNear(sides) >= nearlyAll;
    const region = seesAll ? [] : sides;
    this.#sortedFor = { view, mask, margin, region };
    this.#moving.clear();
    const { draws, hasBands } = seesAll ? this.#listAll(shot) : this.#listIn(region, shot);
    this.draws = draws;
    const keys = (this.#keys = withRoom(this.#keys, draws.length));
    writeNearness(draws, sortPoints, this.#layers, layers, keys);
    if (this.#moving.size > 0) draws.forEach((draw, at) => (keys[at] = -this.#distanceOf(draw >> 2)));

    // The least significant key comes first, and the draws start out by rank.
    radixSort(draws, keys);
    if (hasBands) {
      for (let at = 0; at < draws.length; at++) keys[at] = orders[draws[at] >> 2];
      radixSort(draws, keys);
      for (let at = 0; at < draws.length; at++) keys[at] = this.#passAndLayer(draws[at]);
      radixSort(draws, keys);
    }
    this.version++;
  }

  /** @type {(region: HalfSpace[], shot: Shot) => {draws: Int32Array<ArrayBuffer>, hasBands: boolean}} */
  #listIn(region, shot) {
    const slots = this.#table.find(region, shot.mask);
    this.#buffer = withRoom(this.#buffer, slots.length * 2);
    const draws = this.#list(slots, shot, this.#buffer);
    return { draws, hasBands: draws.length > 0 && haveBands(draws, this.#table.layers, this.#table.orders) };
  }

  /** @param {Shot} shot */
  #listAll(shot) {
    const kept = this.#everything;
    if (kept?.position === this.#position && kept.mask === shot.mask && this.#table.movingCount === 0) {
      this.#buffer.set(kept.draws);
      return { draws: this.#buffer.subarray(0, kept.draws.length), hasBands: kept.hasBands };
    }
    const listed = this.#listIn([], shot);
    this.#everything = { ...listed, draws: listed.draws.slice(), position: this.#position, mask: shot.mask };
    return listed;
  }

  /**
   * Lists the slots' draws at the start of the buffer, and notes the distances that the table cannot give.
   * @type {(slots: Int32Array, shot: Shot, buffer: Int32Array<ArrayBuffer>) => Int32Array<ArrayBuffer>}
   */
  #list(slots, shot, buffer) {
    const { traits, movingCount } = this.#table;
    for (let at = 0; movingCount > 0 && at < slots.length; at++)
      if (traits[slots[at]] & Trait.movingSortPoint) this.#moving.set(slots[at], this.#exactDistance(slots[at], shot));
    return buffer.subarray(0, listDraws(slots, traits, buffer));
  }

  /** @type {(changed: Set<number>, shot: Shot, region: HalfSpace[]) => void} */
  #merge(changed, shot, region) {
    const { layers, index, stage } = this.#table;
    this.#isChanged = withRoom(this.#isChanged, stage.slots.length);
    for (const slot of changed) {
      this.#isChanged[slot] = 1;
      this.#moving.delete(slot);
    }
    const staying = this.#unchangedDraws();
    for (const slot of changed) this.#isChanged[slot] = 0;
    const shown = index.filter([...changed], region).filter((slot) => (shot.mask >> layers[slot]) & 1);
    if (shown.length === 0 && staying.length === this.draws.length) return;

    const added = this.#list(Int32Array.from(shown), shot, new Int32Array(shown.length * 2));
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
      this.#distanceOf(other >> 2) - this.#distanceOf(one >> 2) ||
      ranks[one >> 2] - ranks[other >> 2]
    );
  }

  /**
   * The distance by which a slot of `draws` is sorted.
   * @param {number} slot
   */
  #distanceOf(slot) {
    return (
      this.#moving.get(slot) ?? stillDistance(slot, this.#table.sortPoints, this.#layers, this.#table.layers[slot])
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
