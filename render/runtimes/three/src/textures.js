// Puts pictures into array textures. Most share an atlas; one that is mipmapped, repeated or large fills a layer.

import * as THREE from 'three';
import { whiteSheet } from './sheet.js';

/** @import {Sampling, Surface} from './model.js' */
/** @import {Picture, Pixels, Sheet} from './sheet.js' */
/** @import {Item} from './stage.js' */

/** @typedef {{pixels: Pixels, layer: number, x: number, y: number}} Spot */
/** @typedef {Spot & {texture: THREE.Texture, atlasSide: number}} Place `atlasSide` is 0 for a layer of its own. */

// These limits are the minimums that WebGL 2 guarantees.
const largestAtlas = 2048;
const maxLayers = 256;
const maxTexelsInArray = 1 << 24;

/**
 * The next mip level of a stack of layers: half the size, rounded down, of 2 × 2 averages.
 * @type {(level: Pixels, layers: number) => Pixels}
 */
function nextMipLevel({ width, height, data }, layers) {
  const half = { width: Math.max(width >> 1, 1), height: Math.max(height >> 1, 1) };
  const averages = new Uint8Array(half.width * half.height * layers * 4);
  const [right, below] = [width > 1 ? 4 : 0, height > 1 ? width * 4 : 0];
  for (let layer = 0, to = 0; layer < layers; layer++)
    for (let y = 0; y < half.height; y++)
      for (let x = 0; x < half.width; x++)
        for (let channel = 0; channel < 4; channel++) {
          const at = ((layer * height + 2 * y) * width + 2 * x) * 4 + channel;
          averages[to++] = (data[at] + data[at + right] + data[at + below] + data[at + right + below] + 2) >> 2;
        }
  return { ...half, data: averages };
}

/** @type {(width: number, height: number, spots: Spot[], sampling: Sampling) => THREE.Texture} */
function arrayTexture(width, height, spots, { nearest, mipmaps, wrapS, wrapT }) {
  const layers = spots[spots.length - 1].layer + 1;
  const data = new Uint8Array(width * height * layers * 4);
  for (const { pixels, layer, x, y } of spots)
    for (let row = 0, from = 0; row < pixels.height; row++)
      for (let column = 0, to = ((layer * height + y + row) * width + x) * 4; column < pixels.width; column++) {
        const alpha = pixels.data[from + 3];
        for (let channel = 0; channel < 3; channel++) data[to++] = (pixels.data[from++] * alpha + 127) / 255;
        data[to++] = pixels.data[from++];
      }
  /** @type {Pixels[]} */
  const levels = [{ width, height, data }];
  while (mipmaps && Math.max(width, height) >> levels.length > 0)
    levels.push(nextMipLevel(levels[levels.length - 1], layers));
  // This is the only array texture of three.js that accepts our own mip levels. They need not be compressed.
  const texture = new THREE.CompressedArrayTexture(
    levels,
    width,
    height,
    layers,
    /** @type {any} */ (THREE.RGBAFormat),
  );
  const magFilter = nearest ? THREE.NearestFilter : THREE.LinearFilter;
  const minFilter = mipmaps ? THREE.LinearMipmapLinearFilter : magFilter;
  return Object.assign(texture, { wrapS, wrapT, magFilter, minFilter, needsUpdate: true });
}

/** @type {<T>(items: T[], keyOf: (item: T) => unknown) => T[][]} */
function groupsOf(items, keyOf) {
  const groups = new Map();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** @type {(sheet: {nearest: boolean, mipmaps: boolean}, wraps?: number) => Sampling} */
function samplingOf({ nearest, mipmaps }, wraps = 0) {
  const [wrapS, wrapT] = [1, 2].map((bit) => (wraps & bit ? THREE.RepeatWrapping : THREE.ClampToEdgeWrapping));
  return { nearest, mipmaps, wrapS, wrapT };
}

/** The levels of a project share one of these, so that a picture is stored once. */
export class Textures {
  /** @type {THREE.Texture[]} */
  #all = [];
  /**
   * Bit 0 of the index says that the picture repeats across, and bit 1 upward.
   * @type {WeakMap<Pixels, Place>[]}
   */
  #sprites = [new WeakMap(), new WeakMap(), new WeakMap(), new WeakMap()];
  /**
   * By the sampling, and then by the texels, which the pictures of several assets and levels may share.
   * @type {Map<string, Map<Uint8Array, Place>>}
   */
  #stored = new Map();
  /** @type {Map<Pixels, Record<string, THREE.Texture>>} */
  #surfaces = new Map();

  /**
   * Call it with a scene's sheets before drawing any of them.
   * @param {Sheet[]} sheets
   */
  addSheets(sheets) {
    const all = [whiteSheet, ...sheets].flatMap((sheet) => sheet.pictures.map((picture) => ({ sheet, picture })));
    /** @param {(typeof all)[0]} entry */
    const ownSampling = ({ sheet, picture }) =>
      sheet.mipmaps || Math.max(picture.width, picture.height) > largestAtlas / 2 ? samplingOf(sheet) : undefined;
    for (const group of groupsOf(all, (entry) => JSON.stringify(ownSampling(entry)))) {
      const pictures = group.map(({ picture }) => picture);
      this.#place(pictures, this.#sprites[0], ownSampling(group[0]));
    }
  }

  /** @type {(item: Item, picture: Picture) => Place} */
  ofSprite({ sheet, keys: { repeat } }, picture) {
    const wraps = (repeat[0] > 1 ? 1 : 0) + (repeat[1] > 1 ? 2 : 0);
    const places = this.#sprites[wraps];
    if (!places.has(picture)) this.#place(sheet.pictures, places, samplingOf(sheet, wraps));
    return /** @type {Place} */ (places.get(picture));
  }

  /** @param {Surface} surface */
  ofSurface({ texture = whiteSheet.pictures[0], sampling }) {
    const known = this.#surfaces.get(texture) ?? {};
    this.#surfaces.set(texture, known);
    return (known[JSON.stringify(sampling)] ??= this.#ownLayers([texture], sampling)[0].texture);
  }

  dispose() {
    for (const texture of this.#all) texture.dispose();
  }

  /**
   * Stores the pictures that are new, and notes in `places` where each of them is.
   * @param {Pixels[]} pictures
   * @param {WeakMap<Pixels, Place>} places
   * @param {Sampling} [sampling] Without it, they go into an atlas.
   */
  #place(pictures, places, sampling) {
    const key = JSON.stringify(sampling ?? 'atlas');
    const stored = this.#stored.get(key) ?? new Map();
    this.#stored.set(key, stored);
    const missing = pictures.filter(({ data }) => !stored.has(data));
    const distinct = groupsOf(missing, ({ data }) => data).map(([first]) => first);
    for (const place of sampling ? this.#ownLayers(distinct, sampling) : this.#atlas(distinct))
      stored.set(place.pixels.data, place);
    for (const picture of pictures) places.set(picture, stored.get(picture.data));
  }

  /** @param {Pixels[]} pictures */
  #atlas(pictures) {
    const area = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
    const wanted = pictures.reduce((most, { width, height }) => Math.max(most, width, height), Math.sqrt(area));
    const side = Math.min(THREE.MathUtils.ceilPowerOfTwo(wanted), largestAtlas);
    let [layer, x, y, shelfHeight] = [0, 0, 0, 0];
    const spots = [...pictures]
      .sort((one, other) => other.height - one.height)
      .map((pixels) => {
        if (x + pixels.width > side) [x, y] = [0, y + shelfHeight];
        if (y + pixels.height > side) [layer, y] = [layer + 1, 0];
        if (x === 0) shelfHeight = pixels.height;
        x += pixels.width;
        return { pixels, layer, x: x - pixels.width, y };
      });
    return this.#store(side, side, spots, samplingOf({ nearest: false, mipmaps: false }), side);
  }

  /** @type {(pictures: Pixels[], sampling: Sampling) => Place[]} */
  #ownLayers(pictures, sampling) {
    return groupsOf(pictures, ({ width, height }) => `${width} ${height}`).flatMap((alike) => {
      const spots = alike.map((pixels, layer) => ({ pixels, layer, x: 0, y: 0 }));
      return this.#store(alike[0].width, alike[0].height, spots, sampling, 0);
    });
  }

  /** @type {(width: number, height: number, spots: Spot[], sampling: Sampling, atlasSide: number) => Place[]} */
  #store(width, height, spots, sampling, atlasSide) {
    const room = THREE.MathUtils.clamp(Math.floor(maxTexelsInArray / (width * height)), 1, maxLayers);
    return groupsOf(spots, ({ layer }) => Math.floor(layer / room)).flatMap((group) => {
      const inArray = group.map((spot) => ({ ...spot, layer: spot.layer % room }));
      const texture = arrayTexture(width, height, inArray, sampling);
      this.#all.push(texture);
      return inArray.map((spot) => ({ ...spot, texture, atlasSide }));
    });
  }
}
