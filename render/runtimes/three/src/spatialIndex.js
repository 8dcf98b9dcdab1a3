// Finds the slots whose spheres reach into a convex region.

import { withRoom } from './arrays.js';

/** @typedef {number[]} HalfSpace A unit normal and an offset. A point is inside where normal · point + offset ≥ 0. */

const leafSize = 48;
const absent = -1;
/** Building the tree takes about as long as testing each sphere this many times. */
const buildCost = 24;

/**
 * Whether the sphere at this index reaches into each of the half spaces whose bits are in `which`.
 * @type {(spheres: Float64Array, index: number, sides: Float64Array, which: number) => boolean}
 */
function sphereReaches(spheres, index, sides, which) {
  const at = index * 4;
  for (let side = 0; which !== 0; side += 4, which >>= 1) {
    if ((which & 1) === 0) continue;
    const along = sides[side] * spheres[at] + sides[side + 1] * spheres[at + 1] + sides[side + 2] * spheres[at + 2];
    if (along + sides[side + 3] < -spheres[at + 3]) return false;
  }
  return true;
}

/**
 * A tree of boxes. A sphere that is new, or has left its leaf's box, is a stray, and is tested on its own. The tree is
 * built again once the strays have cost as much as that does, so a few things that keep moving never cause it.
 */
export class SpatialIndex {
  /** The slots of the tree's leaves, one after another, and then the strays. One that has left a leaf is `absent`. */
  #members = new Int32Array();
  #count = 0;
  #firstStray = 0;
  /** For each member: x, y, z and the radius. */
  #spheres = new Float64Array();
  /** For each member of a leaf, that leaf. */
  #leaves = new Int32Array();
  /** By slot: its index among the members, plus one. */
  #places = new Int32Array();
  /** For each branch, the middle of the box around its spheres, and half of its size. */
  #boxes = new Float64Array();
  /** For each branch: its first member, the end of its members, and its second child, or 0. The first comes next. */
  #links = new Int32Array();
  #branchCount = 0;
  /** The strays that no tree can hold, because they have no bounds. */
  #unboundedCount = 0;
  #strayTests = Infinity;
  #found = new Int32Array();
  #foundCount = 0;

  /** @type {(slot: number, centre: number[], radius: number) => void} */
  put(slot, centre, radius) {
    this.#places = withRoom(this.#places, slot + 1);
    let at = this.#places[slot] - 1;
    if (at < 0 || (at < this.#firstStray && !this.#holds(this.#leaves[at], centre, radius))) {
      this.delete(slot);
      at = this.#count++;
      this.#members = withRoom(this.#members, this.#count);
      this.#spheres = withRoom(this.#spheres, this.#count * 4);
      this.#members[at] = slot;
      this.#places[slot] = at + 1;
    }
    for (let axis = 0; axis < 3; axis++) this.#spheres[at * 4 + axis] = centre[axis];
    this.#spheres[at * 4 + 3] = radius;
  }

  /** @param {number} slot */
  delete(slot) {
    if (!this.#places[slot]) return;
    const at = this.#places[slot] - 1;
    if (at < this.#firstStray) this.#members[at] = absent;
    else this.#move(--this.#count, at);
    this.#places[slot] = 0;
  }

  /**
   * Those of the slots that reach into the region.
   * @type {(slots: number[], region: HalfSpace[]) => number[]}
   */
  filter(slots, region) {
    const [sides, all] = [new Float64Array(region.flat()), (1 << region.length) - 1];
    return slots.filter(
      (slot) => this.#places[slot] && sphereReaches(this.#spheres, this.#places[slot] - 1, sides, all),
    );
  }

  /**
   * In no order. The list is valid until the next call.
   * @param {HalfSpace[]} region
   */
  find(region) {
    const strayCount = this.#count - this.#firstStray;
    if (strayCount - this.#unboundedCount > leafSize + this.#count / 16) {
      this.#strayTests += strayCount;
      if (this.#strayTests > buildCost * this.#count) this.#build();
    }
    this.#found = withRoom(this.#found, this.#count);
    this.#foundCount = 0;
    const [sides, all] = [new Float64Array(region.flat()), (1 << region.length) - 1];
    if (this.#firstStray > 0) this.#search(0, sides, all, false);
    this.#collect(this.#firstStray, this.#count, sides, all);
    return this.#found.subarray(0, this.#foundCount);
  }

  /**
   * The share of the members that lie in leaves which reach into the region. It is far quicker than `find`.
   * @param {HalfSpace[]} region
   */
  shareNear(region) {
    this.#foundCount = 0;
    if (this.#firstStray > 0) this.#search(0, new Float64Array(region.flat()), (1 << region.length) - 1, true);
    return this.#foundCount / Math.max(this.#count, 1);
  }

  /** @type {(branch: number, centre: number[], radius: number) => boolean} */
  #holds(branch, centre, radius) {
    const [boxes, at] = [this.#boxes, branch * 6];
    return centre.every((part, axis) => Math.abs(part - boxes[at + axis]) + radius <= boxes[at + 3 + axis]);
  }

  /** @type {(branch: number, sides: Float64Array, which: number, onlyCounts: boolean) => void} */
  #search(branch, sides, which, onlyCounts) {
    const boxes = this.#boxes;
    const links = this.#links;
    let cutting = 0;
    for (let side = 0; which >> side !== 0; side++) {
      if (((which >> side) & 1) === 0) continue;
      let height = sides[side * 4 + 3];
      let reach = 0;
      for (let axis = 0; axis < 3; axis++) {
        height += sides[side * 4 + axis] * boxes[branch * 6 + axis];
        reach += Math.abs(sides[side * 4 + axis]) * boxes[branch * 6 + 3 + axis];
      }
      if (height < -reach) return;
      if (height < reach) cutting |= 1 << side;
    }
    const second = links[branch * 3 + 2];
    if (cutting !== 0 && second !== 0) {
      this.#search(branch + 1, sides, cutting, onlyCounts);
      this.#search(second, sides, cutting, onlyCounts);
    } else if (onlyCounts) {
      this.#foundCount += links[branch * 3 + 1] - links[branch * 3];
    } else {
      this.#collect(links[branch * 3], links[branch * 3 + 1], sides, cutting);
    }
  }

  /** @type {(begin: number, end: number, sides: Float64Array, which: number) => void} */
  #collect(begin, end, sides, which) {
    const members = this.#members;
    const spheres = this.#spheres;
    const found = this.#found;
    let count = this.#foundCount;
    for (let at = begin; at < end; at++)
      if (members[at] !== absent && (which === 0 || sphereReaches(spheres, at, sides, which)))
        found[count++] = members[at];
    this.#foundCount = count;
  }

  /** @type {(from: number, to: number) => void} */
  #move(from, to) {
    this.#members[to] = this.#members[from];
    this.#places[this.#members[to]] = to + 1;
    this.#spheres.copyWithin(to * 4, from * 4, from * 4 + 4);
  }

  /**
   * Moves the members that pass the test to the front of the range, and returns where they end.
   * @type {(begin: number, end: number, test: (at: number) => boolean) => number}
   */
  #partition(begin, end, test) {
    const members = this.#members;
    const spheres = this.#spheres;
    let split = begin;
    for (let at = begin; at < end; at++) {
      if (!test(at)) continue;
      const slot = members[at];
      members[at] = members[split];
      members[split] = slot;
      for (let part = 0; part < 4; part++) {
        const value = spheres[at * 4 + part];
        spheres[at * 4 + part] = spheres[split * 4 + part];
        spheres[split * 4 + part] = value;
      }
      split++;
    }
    return split;
  }

  #build() {
    const [members, spheres] = [this.#members, this.#spheres];
    this.#count = this.#partition(0, this.#count, (at) => members[at] !== absent);
    this.#firstStray = this.#partition(0, this.#count, (at) =>
      Number.isFinite(spheres[at * 4] + spheres[at * 4 + 1] + spheres[at * 4 + 2] + spheres[at * 4 + 3]),
    );
    this.#unboundedCount = this.#count - this.#firstStray;
    this.#strayTests = this.#branchCount = 0;
    this.#leaves = withRoom(this.#leaves, this.#firstStray);
    if (this.#firstStray > 0) this.#addBranch(0, this.#firstStray);
    for (let at = 0; at < this.#count; at++) this.#places[members[at]] = at + 1;
  }

  /** @type {(begin: number, end: number) => number} */
  #addBranch(begin, end) {
    const branch = this.#branchCount++;
    this.#boxes = withRoom(this.#boxes, branch * 6 + 6);
    this.#links = withRoom(this.#links, branch * 3 + 3);
    const { axis, middle } = this.#fitBox(branch, begin, end);
    let second = 0;
    if (end - begin <= leafSize) {
      this.#leaves.fill(branch, begin, end);
    } else {
      const spheres = this.#spheres;
      let split = this.#partition(begin, end, (at) => spheres[at * 4 + axis] < middle);
      if (split === begin || split === end) split = (begin + end) >> 1;
      this.#addBranch(begin, split);
      second = this.#addBranch(split, end);
    }
    this.#links.set([begin, end, second], branch * 3);
    return branch;
  }

  /**
   * Returns the axis along which the spheres' centres are most spread, and the middle of that spread.
   * @type {(branch: number, begin: number, end: number) => {axis: number, middle: number}}
   */
  #fitBox(branch, begin, end) {
    const spheres = this.#spheres;
    let widest = { axis: 0, middle: 0, spread: -1 };
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      let first = Infinity;
      let last = -Infinity;
      for (let at = begin * 4; at < end * 4; at += 4) {
        const centre = spheres[at + axis];
        if (centre < first) first = centre;
        if (centre > last) last = centre;
        if (centre - spheres[at + 3] < low) low = centre - spheres[at + 3];
        if (centre + spheres[at + 3] > high) high = centre + spheres[at + 3];
      }
      this.#boxes[branch * 6 + axis] = (low + high) / 2;
      this.#boxes[branch * 6 + 3 + axis] = (high - low) / 2;
      if (last - first > widest.spread) widest = { axis, middle: (first + last) / 2, spread: last - first };
    }
    return widest;
  }
}
