/** @import {Box} from './plane.js' */

/** @type {(box: Box) => [size: number, key: string]} */
function cellOf({ least, greatest }) {
  let size = 1 / 16;
  while (size < Math.max(greatest[0] - least[0], greatest[1] - least[1])) size *= 4;
  const [x, y] = [0, 1].map((axis) => Math.floor((least[axis] + greatest[axis]) / 2 / size));
  return [size, `${x} ${y}`];
}

/** @type {(one: Box, other: Box) => boolean} */
const touches = (one, other) =>
  one.least[0] <= other.greatest[0] &&
  one.least[1] <= other.greatest[1] &&
  one.greatest[0] >= other.least[0] &&
  one.greatest[1] >= other.least[1];

/**
 * Finds the entries near a small box, in a time that does not grow with their number. Each is filed once, under the
 * cell of its middle, in the finest grid whose cells are at least its size.
 * @template {{bounds: Box}} Entry
 */
export class LooseGrid {
  /**
   * By the size of their cells, which is a power of four.
   * @type {Map<number, Map<string, Set<Entry>>>}
   */
  #grids = new Map();

  /** @param {Entry} entry */
  add(entry) {
    const [size, key] = cellOf(entry.bounds);
    const cells = this.#grids.get(size) ?? new Map();
    this.#grids.set(size, cells.set(key, (cells.get(key) ?? new Set()).add(entry)));
  }

  /** @param {Entry} entry */
  delete(entry) {
    const [size, key] = cellOf(entry.bounds);
    const cells = this.#grids.get(size);
    const cell = cells?.get(key);
    cell?.delete(entry);
    if (cell?.size === 0) cells?.delete(key);
    if (cells?.size === 0) this.#grids.delete(size);
  }

  /**
   * Those whose bounds touch the box, in no order.
   * @param {Box} box
   */
  touching(box) {
    /** @type {Entry[]} */
    const found = [];
    /** @param {Iterable<Entry>} cell */
    const search = (cell = []) => {
      for (const entry of cell) if (touches(entry.bounds, box)) found.push(entry);
    };
    for (const [size, cells] of this.#grids) {
      const first = box.least.map((at) => Math.floor((at - size / 2) / size));
      const count = box.greatest.map((at, axis) => Math.floor((at + size / 2) / size) - first[axis] + 1);
      if (count[0] * count[1] <= cells.size) {
        for (let y = 0; y < count[1]; y++)
          for (let x = 0; x < count[0]; x++) search(cells.get(`${first[0] + x} ${first[1] + y}`));
      } else {
        // For a large box it is quicker to go through the cells that are filled.
        for (const cell of cells.values()) search(cell);
      }
    }
    return found;
  }
}
