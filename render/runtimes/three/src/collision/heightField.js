// A shape of the form `heights`, in a world where Y is up. Its cells become prisms only when they are asked for.

import { chunkSide, parseCells } from '../cells.js';
import { add, cross, subtract, times, transform } from '../math.js';
import { boxAround, cross2, divide2, GroundPlane, subtract2 } from './plane.js';

/** @import {Vec} from '../math.js' */
/** @import {Box} from './plane.js' */
/** @import {Prism} from './prism.js' */
/** @import {PlacedShape} from './shapes.js' */

const plane = new GroundPlane(false);

/**
 * The flat parts of a cell's top, as indices into its corners. A diagonal joins the two that are nearest in height.
 * @param {number[]} corners
 */
function facesOf([first, alongX, alongZ, last]) {
  if (first + last === alongX + alongZ) return [[0, 2, 3, 1]];
  return Math.abs(first - last) <= Math.abs(alongX - alongZ)
    ? [
        [0, 2, 3],
        [0, 3, 1],
      ]
    : [
        [0, 2, 1],
        [1, 2, 3],
      ];
}

export class HeightField {
  #cells;
  #origin;
  /** One cell along x, one step up, and one cell along z, in the world. */
  #steps;

  /** @param {PlacedShape} shape */
  constructor({ cells, origin, axes, size }) {
    this.#cells = parseCells(cells) ?? [];
    this.#origin = origin;
    this.#steps = axes.map((axis, at) => times(axis, size[at]));
  }

  get bounds() {
    const corners = [0, chunkSide].flatMap((x) => [0, chunkSide].map((z) => plane.along(this.#pointAt(x, 0, z))));
    return boxAround(corners, 0);
  }

  /**
   * One prism for each planar cell near the box, and two for each bent one, row by row.
   * @param {Box} box
   */
  prismsNear({ least, greatest }) {
    const [alongX, alongZ] = [plane.along(this.#steps[0]), plane.along(this.#steps[2])];
    const area = cross2(alongX, alongZ);
    if (area === 0) return [];
    const inCells = [least, [greatest[0], least[1]], [least[0], greatest[1]], greatest].map((corner) => {
      const from = subtract2(corner, plane.along(this.#origin));
      return divide2([cross2(from, alongZ), cross2(alongX, from)], area);
    });
    const range = boxAround(inCells, 1e-6);
    const first = range.least.map((at) => Math.max(Math.floor(at), 0));
    const last = range.greatest.map((at) => Math.min(Math.floor(at), chunkSide - 1));
    const prisms = [];
    for (let z = first[1]; z <= last[1]; z++)
      for (let x = first[0]; x <= last[0]; x++) {
        const heights = this.#cells[z * chunkSide + x];
        if (heights) prisms.push(...facesOf(heights).map((face) => this.#prismOf(x, z, heights, face)));
      }
    return prisms;
  }

  /** @type {(x: number, z: number, heights: number[], face: number[]) => Prism} */
  #prismOf(x, z, heights, face) {
    /** @type {(corner: number, height: number) => Vec} */
    const at = (corner, height) => this.#pointAt(x + (corner & 1), height, z + (corner >> 1));
    const points = face.map((corner) => at(corner, heights[corner]));
    const normal = cross(subtract(points[1], points[0]), subtract(points[2], points[0]));
    const tops = points.map((point) => point[1]);
    return {
      outline: points.map((point) => plane.along(point)),
      radius: 0,
      bottom: Math.min(...tops, ...face.map((corner) => at(corner, 0)[1])),
      top: Math.max(...tops),
      firstHeight: tops[0],
      slope: divide2(plane.along(normal), -normal[1]),
    };
  }

  /** @type {(x: number, height: number, z: number) => Vec} */
  #pointAt(x, height, z) {
    return add(this.#origin, transform(this.#steps, [x, height, z]));
  }
}
