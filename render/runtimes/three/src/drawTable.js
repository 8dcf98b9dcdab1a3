// What culling and sorting need of each sprite and model, in flat arrays by slot.

import { withRoom } from './arrays.js';
import { sphereOf } from './bounds.js';
import { isLit } from './lighting.js';
import { passesOf } from './plan.js';
import { hasMovingSortPoint, sortPointWith } from './quad.js';
import { SpatialIndex } from './spatialIndex.js';

/** @import {HalfSpace} from './spatialIndex.js' */
/** @import {Item, Stage} from './stage.js' */

/** The bits of `traits`. The lowest three stand for the passes in which it is drawn. */
export const Trait = { passes: 7, movingSortPoint: 8, lit: 16 };

/** @type {(slots: Int32Array, ranks: Int32Array, marks: Int32Array) => void} */
function markRanks(slots, ranks, marks) {
  for (let at = 0; at < slots.length; at++) {
    const rank = ranks[slots[at]];
    marks[rank >> 5] |= 1 << (rank & 31);
  }
}

export class DrawTable {
  index = new SpatialIndex();
  /**
   * Undefined where nothing is shown.
   * @type {(Item | undefined)[]}
   */
  items = [];
  /** The layer's id. */
  layers = new Uint8Array();
  traits = new Uint8Array();
  /** The `order` that counts, which may be a sort group's. */
  orders = new Int32Array();
  /** x, y, z and the `sortOffset`. */
  sortPoints = new Float64Array();
  /** The place in the sequence that breaks ties. */
  ranks = new Int32Array();
  /** The slots that show a clip. */
  animated = /** @type {Set<number>} */ (new Set());
  /** How many have a moving sort point. */
  movingCount = 0;
  #litCounts = new Int32Array(32);
  #slotsByRank = new Int32Array();
  #rankMarks = new Int32Array();
  #found = new Int32Array();
  /** @type {Item[]} */
  #sequence = [];
  #rankedCount = 0;
  #position = -1;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** Brings it up to date with the stage. */
  follow() {
    const { stage } = this;
    const sequence = stage.sequence();
    const count = stage.slots.length;
    this.layers = withRoom(this.layers, count);
    this.traits = withRoom(this.traits, count);
    this.orders = withRoom(this.orders, count);
    this.sortPoints = withRoom(this.sortPoints, count * 4);
    this.ranks = withRoom(this.ranks, count);
    for (const slot of stage.log.since(this.#position) ?? stage.slots.keys()) this.#fill(slot);
    this.#position = stage.log.end;

    this.#slotsByRank = withRoom(this.#slotsByRank, sequence.length);
    for (let rank = sequence === this.#sequence ? this.#rankedCount : 0; rank < sequence.length; rank++) {
      const { slot } = sequence[rank];
      this.#slotsByRank[rank] = slot;
      if (slot >= 0) this.ranks[slot] = rank;
    }
    [this.#sequence, this.#rankedCount] = [sequence, sequence.length];
    return this;
  }

  /** @param {number} mask */
  showsLitItems(mask) {
    return this.#litCounts.some((count, layer) => count > 0 && (mask >> layer) & 1);
  }

  /**
   * The slots on these layers that may reach into the region, by rank. The list is valid until the next call.
   * @type {(region: HalfSpace[], mask: number) => Int32Array}
   */
  find(region, mask) {
    const slots = this.index.find(region);
    this.#rankMarks = withRoom(this.#rankMarks, (this.#rankedCount >> 5) + 1);
    this.#found = withRoom(this.#found, slots.length);
    markRanks(slots, this.ranks, this.#rankMarks);
    return this.#found.subarray(0, this.#takeMarked(mask | 0));
  }

  /**
   * Lists the marked slots that are on these layers, clears the marks, and returns the list's length.
   * @param {number} mask
   */
  #takeMarked(mask) {
    const { layers } = this;
    const found = this.#found;
    const marks = this.#rankMarks;
    const slotsByRank = this.#slotsByRank;
    let count = 0;
    for (let word = 0; word < marks.length; word++) {
      for (let bits = marks[word]; bits !== 0; bits = bits & (bits - 1)) {
        const slot = slotsByRank[word * 32 + 31 - Math.clz32(bits & ~(bits - 1))];
        found[count] = slot;
        count += (mask >> layers[slot]) & 1;
      }
      marks[word] = 0;
    }
    return count;
  }

  /** @param {number} slot */
  #fill(slot) {
    const item = this.stage.slots[slot];
    if (this.traits[slot] & Trait.lit) this.#litCounts[this.layers[slot]]--;
    if (this.traits[slot] & Trait.movingSortPoint) this.movingCount--;
    this.animated.delete(slot);
    if (!item?.visible || !item.isDrawn) {
      this.items[slot] = undefined;
      this.traits[slot] = 0;
      this.index.delete(slot);
      return;
    }
    const { sortRoot } = item;
    const layer = this.stage.layers[item.layer];
    let traits = hasMovingSortPoint(sortRoot) ? Trait.movingSortPoint : 0;
    for (const pass of passesOf(item, layer.sort)) traits |= 1 << pass;
    if (isLit(item, layer)) {
      traits |= Trait.lit;
      this.#litCounts[item.layer]++;
    }
    if (traits & Trait.movingSortPoint) this.movingCount++;
    if (item.clip) this.animated.add(slot);
    this.items[slot] = item;
    this.layers[slot] = item.layer;
    this.traits[slot] = traits;
    this.orders[slot] = sortRoot.keys.order;
    this.sortPoints.set(sortPointWith(sortRoot, sortRoot.clip?.pictures[0] ?? sortRoot.picture), slot * 4);
    this.sortPoints[slot * 4 + 3] = sortRoot.keys.sortOffset;
    const { centre, radius } = sphereOf(item);
    this.index.put(slot, centre, radius);
  }
}
