// Puts pictures into array textures. Most share an atlas; a model's fills a layer, and so does one that is large, or
// both mipmapped and repeated.

import * as THREE from 'three';
import { whiteSheet } from '../sheet.js';
import { fitsAtlas, pack, paint } from './atlas.js';
import { levelCountOf, levelsOf } from './mipLevels.js';

/** @import {Sampling, Surface} from '../model.js' */
/** @import {Picture, Pixels, Sheet} from '../sheet.js' */
/** @import {Entry} from './atlas.js' */

/**
 * @typedef {object} Place
 * @property {THREE.Texture} texture
 * @property {number} layer
 * @property {number} x
 * @property {number} y
 * @property {number} atlasSide It is 0 for a layer of its own.
 * @property {number} lastLevel
 */

/** The least that WebGL 2 guarantees. */
const maxLayers = 256;
const maxTexelsInArray = 1 << 25;

/** @type {<T>(items: T[], groupOf: (item: T) => unknown) => T[][]} */
function groupsOf(items, groupOf) {
  const groups = new Map();
  for (const item of items) if (!groups.get(groupOf(item))?.push(item)) groups.set(groupOf(item), [item]);
  return [...groups.values()];
}

/** @param {number} texelsInLayer */
const layersInArray = (texelsInLayer) =>
  THREE.MathUtils.clamp(Math.floor(maxTexelsInArray / texelsInLayer), 1, maxLayers);

/**
 * Bit 0 of `wraps` says that the picture repeats across, and bit 1 upward.
 * @type {(sheet: {nearest: boolean, mipmaps: boolean}, wraps: number) => Sampling}
 */
function samplingOf({ nearest, mipmaps }, wraps) {
  const [wrapS, wrapT] = [1, 2].map((bit) => (wraps & bit ? THREE.RepeatWrapping : THREE.ClampToEdgeWrapping));
  return { nearest, mipmaps, wrapS, wrapT };
}

/** @type {(sheet: Sheet, pixels: Pixels) => Entry} */
const entryOf = ({ mipmaps, keepCoverage }, pixels) => ({ pixels, mipmaps, keepCoverage: mipmaps && keepCoverage });

/**
 * Without a sampling, it is the key of a place in an atlas, where the shader filters and wraps.
 * @type {(entry: Entry, sampling?: Sampling) => string}
 */
const keyOf = ({ mipmaps, keepCoverage }, sampling) => JSON.stringify([mipmaps, keepCoverage, sampling]);

/** The levels of a project share one of these, so that a picture is stored once. */
export class Textures {
  /** @type {THREE.Texture[]} */
  #all = [];
  /**
   * By the texels, which the pictures of several assets and levels may share, and then by how they are sampled.
   * @type {Map<Uint8Array, Record<string, Place | undefined>>}
   */
  #stored = new Map();

  /**
   * Call it with a scene's sheets before drawing any of them.
   * @param {Sheet[]} sheets
   */
  addSheets(sheets) {
    const all = [whiteSheet, ...sheets].flatMap((sheet) =>
      sheet.pictures.map((picture) => ({ ...entryOf(sheet, picture), sampling: samplingOf(sheet, 0) })),
    );
    this.#addToAtlas(all.filter(({ pixels }) => fitsAtlas(pixels)));
    const large = all.filter(({ pixels }) => !fitsAtlas(pixels));
    for (const alike of groupsOf(large, ({ sampling }) => JSON.stringify(sampling)))
      this.#addLayers(alike, alike[0].sampling);
  }

  /** @type {(sheet: Sheet, picture: Picture, wraps: number) => Place} */
  ofSprite(sheet, picture, wraps) {
    const entry = entryOf(sheet, picture);
    // A tiled ground fills much of a picture, so it gets the driver's own choice of mip level, as in the editor.
    const needsLayer = (/** @type {Picture} */ each) => !fitsAtlas(each) || (sheet.mipmaps && wraps > 0);
    const sampling = needsLayer(picture) ? samplingOf(sheet, wraps) : undefined;
    if (sampling && !this.#placesOf(entry)[keyOf(entry, sampling)])
      this.#addLayers(
        sheet.pictures.filter(needsLayer).map((each) => entryOf(sheet, each)),
        sampling,
      );
    return /** @type {Place} */ (this.#placesOf(entry)[keyOf(entry, sampling)]);
  }

  /** @param {Surface} surface */
  ofSurface({ texture = whiteSheet.pictures[0], sampling }) {
    const entry = { pixels: texture, mipmaps: sampling.mipmaps, keepCoverage: false };
    this.#addLayers([entry], sampling);
    return /** @type {Place} */ (this.#placesOf(entry)[keyOf(entry, sampling)]);
  }

  dispose() {
    for (const texture of this.#all) texture.dispose();
  }

  /** @param {Entry} entry */
  #placesOf({ pixels: { data } }) {
    const places = this.#stored.get(data) ?? {};
    this.#stored.set(data, places);
    return places;
  }

  /**
   * Those that are not stored yet, each once.
   * @type {(entries: Entry[], sampling?: Sampling) => Entry[]}
   */
  #claim(entries, sampling) {
    return entries.filter((entry) => {
      const [places, key] = [this.#placesOf(entry), keyOf(entry, sampling)];
      if (key in places) return false;
      places[key] = undefined;
      return true;
    });
  }

  /** @param {Entry[]} entries */
  #addToAtlas(entries) {
    const { side, spots } = pack(this.#claim(entries));
    const room = layersInArray(side * side);
    for (const group of groupsOf(spots, ({ layer }) => Math.floor(layer / room))) {
      const inArray = group.map((spot) => ({ ...spot, layer: spot.layer % room }));
      const texture = this.#arrayOf([paint(side, inArray)], samplingOf({ nearest: false, mipmaps: false }, 0));
      for (const spot of inArray) {
        const { layer, x, y, pixels, mipmaps } = spot;
        const lastLevel = levelCountOf(pixels, mipmaps) - 1;
        this.#placesOf(spot)[keyOf(spot)] = { texture, layer, x, y, atlasSide: side, lastLevel };
      }
    }
  }

  /** @type {(entries: Entry[], sampling: Sampling) => void} */
  #addLayers(entries, sampling) {
    for (const alike of groupsOf(this.#claim(entries, sampling), ({ pixels }) => `${pixels.width} ${pixels.height}`)) {
      const room = layersInArray(alike[0].pixels.width * alike[0].pixels.height);
      while (alike.length > 0) {
        const group = alike.splice(0, room);
        const layers = group.map((entry) => levelsOf(entry.pixels, entry));
        const levels = layers[0].map(({ width, height, data: { length } }, level) => {
          const data = new Uint8Array(length * layers.length);
          layers.forEach((own, layer) => data.set(own[level].data, length * layer));
          return { width, height, data };
        });
        const texture = this.#arrayOf(levels, sampling);
        group.forEach((entry, layer) => {
          this.#placesOf(entry)[keyOf(entry, sampling)] = { texture, layer, x: 0, y: 0, atlasSide: 0, lastLevel: 0 };
        });
      }
    }
  }

  /**
   * Each level's data holds all of the layers.
   * @type {(levels: Pixels[], sampling: Sampling) => THREE.Texture}
   */
  #arrayOf(levels, { nearest, mipmaps, wrapS, wrapT }) {
    const [{ width, height, data }] = levels;
    const layers = data.length / (width * height * 4);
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
    this.#all.push(texture);
    return Object.assign(texture, { wrapS, wrapT, magFilter, minFilter, needsUpdate: true });
  }
}
