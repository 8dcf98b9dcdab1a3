// The lamps of a view, with a grid that tells each pixel which few of them can reach it.

import { mostLamps } from '../lighting.js';
import { clamp, subtract, times } from '../math.js';
import { DataTable } from './dataTable.js';
import { cellSide, splitIntoCells } from './records.js';

/** @import {WebGLRenderer} from 'three' */
/** @import {Lamp} from '../lighting.js' */
/** @import {Vec} from '../math.js' */

/** The texture starts with a square of cells, each with one bit for each lamp. Two texels for each lamp follow. */
export const gridSide = 32;
const texelCount = gridSide * gridSide + 2 * mostLamps;

/**
 * The two axes of the world along which the lamps are most spread, each with the span of their light.
 * @param {Lamp[]} lamps
 */
function gridAxes(lamps) {
  const spans = [0, 1, 2].map((axis) => {
    const start = Math.min(...lamps.map(({ position, range }) => position[axis] - range));
    const size = Math.max(...lamps.map(({ position, range }) => position[axis] + range)) - start;
    return size > 0 ? { axis, start, size } : { axis, start: 0, size: 1 };
  });
  return spans.sort((one, other) => other.size - one.size).slice(0, 2);
}

export class LampGrid {
  #table = new DataTable(gridSide);
  #words = new Uint32Array(texelCount * 4);
  #floats = new Float32Array(this.#words.buffer);
  uniforms = {
    standeeLamps: this.#table.uniform,
    standeeLampEye: { value: [0, 0, 0] },
    standeeLampGrid: { value: Array(8).fill(0) },
  };

  constructor() {
    this.#table.reserve(texelCount);
  }

  /** @type {(renderer: WebGLRenderer, lamps: Lamp[], eye: Vec) => void} */
  update(renderer, lamps, eye) {
    const { cell, rest } = splitIntoCells(eye);
    // The cells at the edges reach outward for ever, so the lamps outside the view need not stretch the grid.
    const axes = gridAxes(lamps.filter(({ gap }) => gap <= 0));
    const words = this.#words.fill(0);
    lamps.forEach(({ position, color, range }, lamp) => {
      const [columns, rows] = axes.map(({ axis, start, size }) =>
        [-range, range].map((reach) =>
          clamp(Math.floor(((position[axis] + reach - start) / size) * gridSide), 0, gridSide - 1),
        ),
      );
      for (let row = rows[0]; row <= rows[1]; row++)
        for (let column = columns[0]; column <= columns[1]; column++)
          words[(row * gridSide + column) * 4 + (lamp >> 5)] |= 1 << (lamp & 31);
      const place = subtract(position, times(cell, cellSide));
      this.#floats.set([...place, 1 / (range * range), ...color], (gridSide * gridSide + 2 * lamp) * 4);
    });
    this.uniforms.standeeLampEye.value = rest;
    this.uniforms.standeeLampGrid.value = axes.flatMap(({ axis, start, size }) =>
      [...[0, 1, 2].map((each) => Number(each === axis)), eye[axis] - start].map((part) => (part * gridSide) / size),
    );
    this.#table.prepareFor(renderer);
    const uploaded = this.#table.words;
    if (words.every((word, at) => word === uploaded[at])) return;
    uploaded.set(words);
    this.#table.touchAll();
  }

  dispose() {
    this.#table.dispose();
  }
}
