import { withRoom } from './arrays.js';
import { boxOf } from './bounds.js';
import { castsShadow } from './lighting.js';

/** @import {Box} from './bounds.js' */
/** @import {DrawTable} from './drawTable.js' */

const [shownBit, castsBit] = [1, 2];

/** @type {(sides: ArrayLike<number>, at: number) => Box} */
const boxAt = (sides, at) => ({
  min: [-sides[at + 3], -sides[at + 4], -sides[at + 5]],
  max: [sides[at], sides[at + 1], sides[at + 2]],
});

/** The box around all that some layers show, rounded outward to whole units, and where shadows have changed in it. */
export class DrawnBounds {
  #table;
  #mask = 0;
  #position = -1;
  /** By slot: the greatest x, y and z, and then the least, negated. So each of the six only grows as items are added. */
  #sides = new Float64Array();
  #states = new Uint8Array();
  #all = new Float64Array(6).fill(-Infinity);
  /** How many items reach each side. The box must be found again when one falls to 0. */
  #reaching = new Int32Array(6);

  /** @param {DrawTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** Undefined when nothing is shown. */
  get box() {
    return this.#reaching[0] > 0 ? boxAt(this.#all, 0) : undefined;
  }

  /** @param {number} slot */
  casts(slot) {
    return (this.#states[slot] & castsBit) !== 0;
  }

  /** @param {number} slot */
  boxOfSlot(slot) {
    return boxAt(this.#sides, slot * 6);
  }

  /**
   * The table must be up to date. Returns where the casters that changed were and are, or undefined for everywhere.
   * @param {number} mask
   */
  follow(mask) {
    const { log, slots } = this.#table.stage;
    const changed = mask === this.#mask ? log.since(this.#position) : undefined;
    [this.#mask, this.#position] = [mask, log.end];
    this.#sides = withRoom(this.#sides, slots.length * 6);
    this.#states = withRoom(this.#states, slots.length);
    const boxes = [];
    for (const slot of changed ?? slots.keys()) {
      if (changed && this.casts(slot)) boxes.push(this.boxOfSlot(slot));
      this.#remove(slot);
      this.#measure(slot);
      this.#add(slot);
      if (changed && this.casts(slot)) boxes.push(this.boxOfSlot(slot));
    }
    if (this.#reaching.some((count, side) => count === 0 && this.#all[side] > -Infinity)) {
      this.#all.fill(-Infinity);
      this.#reaching.fill(0);
      for (let slot = 0; slot < slots.length; slot++) this.#add(slot);
    }
    return changed && boxes;
  }

  /** @param {number} slot */
  #measure(slot) {
    const item = this.#table.items[slot];
    const box = item && (this.#mask >> item.layer) & 1 ? boxOf(item) : undefined;
    this.#states[slot] = 0;
    if (!item || !box) return;
    this.#states[slot] = shownBit | (castsShadow(item, this.#table.stage.layers[item.layer]) ? castsBit : 0);
    for (let axis = 0; axis < 3; axis++) {
      this.#sides[slot * 6 + axis] = Math.ceil(box.max[axis]);
      this.#sides[slot * 6 + axis + 3] = Math.ceil(-box.min[axis]);
    }
  }

  /** @param {number} slot */
  #add(slot) {
    for (let side = 0; this.#states[slot] && side < 6; side++) {
      const own = this.#sides[slot * 6 + side];
      if (own > this.#all[side]) [this.#all[side], this.#reaching[side]] = [own, 0];
      if (own === this.#all[side]) this.#reaching[side]++;
    }
  }

  /** @param {number} slot */
  #remove(slot) {
    for (let side = 0; this.#states[slot] && side < 6; side++)
      if (this.#sides[slot * 6 + side] === this.#all[side]) this.#reaching[side]--;
  }
}
