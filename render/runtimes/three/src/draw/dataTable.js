import * as THREE from 'three';

/** @import {WebGLRenderer} from 'three' */

/** A list of texels of four 32-bit words, which a shader reads from a texture. Only what is touched is uploaded. */
export class DataTable {
  words = new Uint32Array();
  /** The same memory. */
  floats = new Float32Array();
  /** @type {{value: THREE.DataTexture | null}} */
  uniform = { value: null };
  #width;
  /**
   * The words to upload in each row. Undefined when all must be.
   * @type {Map<number, {start: number, count: number}> | undefined}
   */
  #touched;
  /** @type {unknown} */
  #context;

  /** @param {number} width In texels. */
  constructor(width) {
    this.#width = width;
  }

  /** @param {number} texels */
  reserve(texels) {
    if (this.uniform.value && this.words.length >= texels * 4) return;
    const rows = Math.ceil(Math.max(texels, (this.words.length / 4) * 1.5, 1) / this.#width);
    const words = new Uint32Array(rows * this.#width * 4);
    words.set(this.words);
    [this.words, this.floats] = [words, new Float32Array(words.buffer)];
    this.dispose();
    this.uniform.value = new THREE.DataTexture(
      words,
      this.#width,
      rows,
      THREE.RGBAIntegerFormat,
      THREE.UnsignedIntType,
    );
    this.uniform.value.onUpdate = () => (this.#touched = new Map());
    this.touchAll();
  }

  /**
   * @param {number} first In texels.
   * @param {number} count
   */
  touch(first, count) {
    const texture = this.uniform.value;
    if (!texture || !this.#touched) return;
    const rowWords = this.#width * 4;
    for (let start = first * 4, last = (first + count) * 4; start < last;) {
      const row = Math.floor(start / rowWords);
      const end = Math.min(last, (row + 1) * rowWords);
      const range = this.#touched.get(row) ?? { start, count: 0 };
      if (range.count === 0) texture.updateRanges.push(range);
      this.#touched.set(row, range);
      range.count = Math.max(range.start + range.count, end) - Math.min(range.start, start);
      range.start = Math.min(range.start, start);
      start = end;
      texture.needsUpdate = true;
    }
  }

  touchAll() {
    this.#touched = undefined;
    if (!this.uniform.value) return;
    this.uniform.value.clearUpdateRanges();
    this.uniform.value.needsUpdate = true;
  }

  /**
   * Another renderer, or one whose context was lost, has not had the earlier uploads.
   * @param {WebGLRenderer} renderer
   */
  prepareFor({ state }) {
    if (state !== this.#context) this.touchAll();
    this.#context = state;
  }

  dispose() {
    this.uniform.value?.dispose();
    this.touchAll();
  }
}
