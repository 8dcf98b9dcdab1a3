// A scene's sprites, models and pictures as the vertex shaders read them. They do not depend on any camera.

import { withRoom } from '../arrays.js';
import { boxOf } from '../bounds.js';
import { Trait } from '../drawTable.js';
import { isSurface } from '../lighting.js';
import { colorOf, cosSin, cross, degree, dot } from '../math.js';
import { Pass } from '../plan.js';
import { isSizedInPixels } from '../quad.js';
import { DataTable } from './dataTable.js';

/** @import {Texture, WebGLRenderer} from 'three' */
/** @import {DrawTable} from '../drawTable.js' */
/** @import {Vec} from '../math.js' */
/** @import {Model} from '../model.js' */
/** @import {Picture} from '../sheet.js' */
/** @import {Item} from '../stage.js' */
/** @import {Textures} from './textures.js' */

/**
 * A record's texels are:
 *
 *        x, y and z                                                             w
 *     0  the cell of the origin                                                 the flags
 *     1  the origin within its cell                                             `tilt`
 *     2  the X axis; of a billboard, its stretch in x and y, and cos(roll)      sin(roll)
 *     3  the Y axis; of a billboard, that of its turn                           `fill`
 *     4  of a model, the Z axis; of a sprite, `size` or the texels per unit, and then `pivot`
 *     5  `offset`, and then `repeat`
 *     6  `tint`, `glowColor` and `glow`                                         the alpha cutoff, or -1
 */
export const recordTexels = 7;
export const recordsInRow = 256;
/** A picture's two texels are its rectangle, and then its layer and last level, its atlas's side and its pivot. */
export const picturesInRow = 256;

const flagNames = /** @type {const} */ ([
  ...['fixed', 'screen', 'camera', 'upright', 'uprightCamera'],
  ...['hasSize', 'hasPivot', 'flipX', 'flipY', 'sizedInPixels', 'uprightDepth'],
  ...['additive', 'nearest', 'wrapsX', 'wrapsY', 'lit', 'surface', 'mirrored'],
]);
export const Flag = Object.fromEntries(flagNames.map((name, bit) => [name, 1 << bit]));

/**
 * A position is kept as a whole number of cells and a small rest. The shader subtracts the eye's cell exactly, so that a
 * scene far from the origin is as steady as one at it.
 */
export const cellSide = 16;

/** @param {Vec} point */
export function splitIntoCells(point) {
  const cell = point.map((part) => Math.round(part / cellSide));
  return { cell, rest: point.map((part, axis) => part - cell[axis] * cellSide) };
}

/** These stand in `pictureIds` for a model, and for a sprite whose picture depends on the camera and the time. */
export const [modelId, clipId] = [-1, -2];

const everywhere = { min: Array(3).fill(-Infinity), max: Array(3).fill(Infinity) };

/** @param {Vec} color */
const packed = (color) => color.reduce((word, channel, at) => word | (Math.round(channel * 255) << (8 * at)), 0);

/** @param {Item} item */
const wrapsOf = ({ keys: { repeat } }) => (repeat[0] > 1 ? 1 : 0) + (repeat[1] > 1 ? 2 : 0);

/** @param {Item} item */
function spriteFlags(item) {
  const { keys, sheet } = item;
  return (
    Flag[keys.facing] |
    (keys.size ? Flag.hasSize : 0) |
    (keys.pivot ? Flag.hasPivot : 0) |
    (keys.flipX ? Flag.flipX : 0) |
    (keys.flipY ? Flag.flipY : 0) |
    (isSizedInPixels(item) ? Flag.sizedInPixels : 0) |
    (keys.uprightDepth && keys.facing !== 'fixed' ? Flag.uprightDepth : 0) |
    (keys.blend === 'add' ? Flag.additive : 0) |
    (sheet.nearest ? Flag.nearest : 0) |
    (wrapsOf(item) * Flag.wrapsX) |
    (isSurface(item) ? Flag.surface : 0)
  );
}

export class Records {
  #nodes = new DataTable(recordTexels * recordsInRow);
  #pictures = new DataTable(2 * picturesInRow);
  uniforms = { records: this.#nodes.uniform, pictures: this.#pictures.uniform };
  /** By slot. */
  pictureIds = new Int32Array();
  /** By slot, a number from 1 that stands for its model. */
  modelKinds = new Int32Array();
  /** By slot, for what is solid: the least x, y and z, and then the greatest. */
  boxes = new Float64Array();
  /** @type {Map<Model, number>} */
  #kinds = new Map();
  /**
   * By a picture's id.
   * @type {Texture[]}
   */
  pictureTextures = [];
  /**
   * For each way to wrap.
   * @type {Map<Picture, number>[]}
   */
  #ids = [new Map(), new Map(), new Map(), new Map()];
  #position = -1;
  /**
   * Those whose sheets the textures have.
   * @type {unknown}
   */
  #assets;

  /**
   * @param {DrawTable} table
   * @param {Textures} textures
   */
  constructor(table, textures) {
    this.table = table;
    this.textures = textures;
    this.#pictures.reserve(1);
  }

  get modelKindCount() {
    return this.#kinds.size;
  }

  /**
   * Brings the table and the records up to date with the stage.
   * @param {WebGLRenderer} renderer
   */
  follow(renderer) {
    const { items, stage } = this.table.follow();
    if (stage.assets !== this.#assets)
      this.textures.addSheets([...stage.assets.values()].flatMap(({ sheet }) => sheet ?? []));
    this.#assets = stage.assets;
    this.#nodes.reserve(stage.slots.length * recordTexels);
    this.#nodes.prepareFor(renderer);
    this.#pictures.prepareFor(renderer);
    this.pictureIds = withRoom(this.pictureIds, stage.slots.length);
    for (const slot of stage.log.since(this.#position) ?? stage.slots.keys()) if (items[slot]) this.#write(items[slot]);
    this.#position = stage.log.end;
  }

  /** @type {(item: Item, picture: Picture) => number} */
  idOf(item, picture) {
    const wraps = wrapsOf(item);
    const known = this.#ids[wraps].get(picture);
    if (known !== undefined) return known;
    const { texture, x, y, layer, lastLevel, atlasSide } = this.textures.ofSprite(item.sheet, picture, wraps);
    const id = this.pictureTextures.push(texture) - 1;
    this.#ids[wraps].set(picture, id);
    this.#pictures.reserve(id * 2 + 2);
    this.#pictures.floats.set(
      [x, y, picture.width, picture.height, layer * 16 + lastLevel, atlasSide, ...picture.pivot],
      id * 8,
    );
    this.#pictures.touch(id * 2, 2);
    return id;
  }

  /**
   * Forgets the pictures and models, so that those of earlier reloads do not pile up.
   * @param {Textures} textures
   */
  restart(textures) {
    this.textures = textures;
    this.pictureTextures = [];
    for (const known of [...this.#ids, this.#kinds]) known.clear();
    [this.#position, this.#assets] = [-1, undefined];
  }

  dispose() {
    this.#nodes.dispose();
    this.#pictures.dispose();
  }

  /** @param {Item} item */
  #write(item) {
    const { slot, keys, basis, model } = item;
    const { words, floats } = this.#nodes;
    const at = slot * recordTexels * 4;
    const { cell, rest } = splitIntoCells(item.origin);
    words.set(cell, at);
    words[at + 3] =
      (model ? 0 : spriteFlags(item)) |
      (this.table.traits[slot] & Trait.lit ? Flag.lit : 0) |
      (dot(basis[0], cross(basis[1], basis[2])) < 0 ? Flag.mirrored : 0);
    floats.set(rest, at + 4);
    floats.set(basis[0], at + 8);
    floats.set(basis[1], at + 12);
    words[at + 24] = packed(item.tint);
    this.#nodes.touch(slot * recordTexels, recordTexels);
    if (this.table.traits[slot] & (1 << Pass.solid)) {
      const { min, max } = boxOf(item) ?? everywhere;
      this.boxes = withRoom(this.boxes, slot * 6 + 6);
      this.boxes.set(min, slot * 6);
      this.boxes.set(max, slot * 6 + 3);
    }
    if (model) {
      if (!this.#kinds.has(model)) this.#kinds.set(model, this.#kinds.size + 1);
      this.modelKinds = withRoom(this.modelKinds, slot + 1);
      this.modelKinds[slot] = Number(this.#kinds.get(model));
      floats.set(basis[2], at + 16);
      this.pictureIds[slot] = modelId;
      return;
    }
    if (keys.facing !== 'fixed') {
      floats[at + 7] = keys.tilt * degree;
      floats.set(item.stretch, at + 8);
      floats.set(cosSin(keys.roll), at + 10);
      floats.set(item.turn[1], at + 12);
    }
    floats[at + 15] = keys.fill;
    if (keys.size) floats.set(keys.size, at + 16);
    else floats.fill(isSizedInPixels(item) ? 1 : item.sheet.pixelsPerUnit, at + 16, at + 18);
    if (keys.pivot) floats.set(keys.pivot, at + 18);
    floats.set(keys.offset, at + 20);
    floats.set(keys.repeat, at + 22);
    if (keys.glow > 0) words[at + 25] = packed(colorOf(keys.glowColor));
    floats[at + 26] = keys.glow;
    floats[at + 27] = keys.blend === 'cutout' ? keys.alphaCutoff : -1;
    this.pictureIds[slot] = item.clip ? clipId : this.idOf(item, item.picture);
  }
}
