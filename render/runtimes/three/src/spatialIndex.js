// Finds the slots whose spheres reach into a convex region.

import { withRoom } from './arrays.js';

/** @typedef {number[]} HalfSpace A unit normal and an offset. A point is inside where normal · point + offset ≥ 0. */
/**
 * @typedef {object} Branch
 * @property {number} begin It holds the members from here to `end`.
 * @property {number} end
 * @property {number[]} middle Of the box around their spheres.
 * @property {number[]} half
 * @property {Branch[]} children Two, or none.
 */

const leafSize = 32;
const absent = -1;
/** Building the tree takes about as long as testing each sphere this many times. */
const buildCost = 24;

/**
 * A tree of boxes. A sphere that is new, or has left its leaf's box, is a stray, and is tested on its own. The tree is
 * built again once the strays have cost as much as that does, so a few things that keep moving never cause it.
 */
export class SpatialIndex {
  /** By slot: x, y, z and the radius. */
  #spheres = new Float64Array();
  /** The slots in the order of the leaves. One that has left is `absent`. */
  #members = new Int32Array();
  /** @type {(Branch | undefined)[]} */
  #leafOf = [];
  /** @type {Branch | undefined} */
  #root;
  /** @type {Set<number>} */
  #strays = new Set();
  /** The strays that no tree can hold, because they have no bounds. */
  #unboundedCount = 0;
  #strayTests = Infinity;
  #found = new Int32Array();
  #foundCount = 0;

  /** @type {(slot: number, centre: number[], radius: number) => void} */
  put(slot, centre, radius) {
    const spheres = (this.#spheres = withRoom(this.#spheres, slot * 4 + 4));
    for (let axis = 0; axis < 3; axis++) spheres[slot * 4 + axis] = centre[axis];
    spheres[slot * 4 + 3] = radius;
    const leaf = this.#leafOf[slot];
    if (leaf?.half.every((half, axis) => Math.abs(centre[axis] - leaf.middle[axis]) + radius <= half)) return;
    this.delete(slot);
    this.#strays.add(slot);
  }

  /** @param {number} slot */
  delete(slot) {
    const leaf = this.#leafOf[slot];
    if (!leaf) return void this.#strays.delete(slot);
    this.#members[this.#members.indexOf(slot, leaf.begin)] = absent;
    this.#leafOf[slot] = undefined;
  }

  /** @type {(slot: number, region: HalfSpace[]) => boolean} */
  reaches(slot, region) {
    const spheres = this.#spheres;
    const at = slot * 4;
    for (let index = 0; index < region.length; index++) {
      const side = region[index];
      const height = side[0] * spheres[at] + side[1] * spheres[at + 1] + side[2] * spheres[at + 2] + side[3];
      if (height < -spheres[at + 3]) return false;
    }
    return true;
  }

  /**
   * In no order. The list is valid until the next call.
   * @param {HalfSpace[]} region
   */
  find(region) {
    const count = this.#members.length + this.#strays.size;
    if (this.#strays.size - this.#unboundedCount > leafSize + count / 16) {
      this.#strayTests += this.#strays.size;
      if (this.#strayTests > buildCost * count) this.#build();
    }
    this.#found = withRoom(this.#found, count);
    this.#foundCount = 0;
    if (this.#root) this.#search(this.#root, region);
    for (const slot of this.#strays) if (this.reaches(slot, region)) this.#found[this.#foundCount++] = slot;
    return this.#found.subarray(0, this.#foundCount);
  }

  /** @type {(branch: Branch, region: HalfSpace[]) => void} */
  #search({ begin, end, middle, half, children }, region) {
    const cutting = [];
    for (const side of region) {
      const height = side[0] * middle[0] + side[1] * middle[1] + side[2] * middle[2] + side[3];
      const reach = Math.abs(side[0]) * half[0] + Math.abs(side[1]) * half[1] + Math.abs(side[2]) * half[2];
      if (height < -reach) return;
      if (height < reach) cutting.push(side);
    }
    if (cutting.length === 0 || children.length === 0) this.#collect(begin, end, cutting);
    else for (const child of children) this.#search(child, cutting);
  }

  /** @type {(begin: number, end: number, region: HalfSpace[]) => void} */
  #collect(begin, end, region) {
    const members = this.#members;
    const found = this.#found;
    let count = this.#foundCount;
    for (let at = begin; at < end; at++)
      if (members[at] !== absent && (region.length === 0 || this.reaches(members[at], region)))
        found[count++] = members[at];
    this.#foundCount = count;
  }

  #build() {
    const spheres = this.#spheres;
    const all = [...this.#members.filter((slot) => slot !== absent), ...this.#strays];
    /** @param {number} slot */
    const isBounded = (slot) =>
      Number.isFinite(spheres[slot * 4] + spheres[slot * 4 + 1] + spheres[slot * 4 + 2] + spheres[slot * 4 + 3]);
    this.#members = Int32Array.from(all.filter(isBounded));
    this.#strays = new Set(all.filter((slot) => !isBounded(slot)));
    this.#unboundedCount = this.#strays.size;
    this.#strayTests = 0;
    this.#leafOf = new Array(Math.ceil(spheres.length / 4));
    this.#root = this.#members.length > 0 ? this.#branchOf(0, this.#members.length) : undefined;
  }

  /** @type {(begin: number, end: number) => Branch} */
  #branchOf(begin, end) {
    const members = this.#members;
    const spheres = this.#spheres;
    /** @type {Branch} */
    const branch = { begin, end, middle: [], half: [], children: [] };
    let [splitAxis, splitAt, widest] = [0, 0, -1];
    for (let axis = 0; axis < 3; axis++) {
      let [low, high, lowCentre, highCentre] = [Infinity, -Infinity, Infinity, -Infinity];
      for (let at = begin; at < end; at++) {
        const centre = spheres[members[at] * 4 + axis];
        const radius = spheres[members[at] * 4 + 3];
        low = Math.min(low, centre - radius);
        high = Math.max(high, centre + radius);
        lowCentre = Math.min(lowCentre, centre);
        highCentre = Math.max(highCentre, centre);
      }
      branch.middle.push((low + high) / 2);
      branch.half.push((high - low) / 2);
      if (highCentre - lowCentre > widest)
        [splitAxis, splitAt, widest] = [axis, (lowCentre + highCentre) / 2, highCentre - lowCentre];
    }
    if (end - begin <= leafSize) {
      for (let at = begin; at < end; at++) this.#leafOf[members[at]] = branch;
      return branch;
    }
    let split = begin;
    for (let at = begin; at < end; at++) {
      const slot = members[at];
      if (spheres[slot * 4 + splitAxis] >= splitAt) continue;
      members[at] = members[split];
      members[split++] = slot;
    }
    if (split === begin || split === end) split = (begin + end) >> 1;
    branch.children.push(this.#branchOf(begin, split), this.#branchOf(split, end));
    return branch;
  }
}
