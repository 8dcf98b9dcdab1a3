// Turns a list of draws into as few draw calls as keep its order. They serve until the list changes.

import * as THREE from 'three';
import { Trait } from '../drawTable.js';
import { Pass } from '../plan.js';
import { pictureOf } from '../quad.js';
import { suitTarget } from './colorShader.js';
import { DataTable } from './dataTable.js';
import { DrawCallPool, materialOf } from './meshes.js';
import { modelFragmentShader, modelVertexShader } from './modelShader.js';
import { clipId, modelId } from './records.js';
import { spriteFragmentShader, spriteVertexShader } from './spriteShader.js';
import { cameraValues, drawsInRow } from './vertexShader.js';

/** @import {Model, Part} from '../model.js' */
/** @import {Shot} from '../plan.js' */
/** @import {Item} from '../stage.js' */
/** @import {View} from '../view.js' */
/** @import {Records} from './records.js' */

/** WebGL 2 guarantees 16 texture units. The records, the lamps and the shadow maps take the rest. */
const maxTextures = 8;
/** A shader that samples one texture is faster, so the first this many batches use one texture each. */
const singleTextureBatches = 16;
const quadCorners = [0, 1, 2, 0, 2, 3];

/**
 * The vertices have no attributes. The shader finds all that it needs from their numbers.
 * @param {number} count
 */
function quadsOf(count) {
  const indices = new Uint32Array(count * 6);
  for (let at = 0; at < indices.length; at++) indices[at] = Math.floor(at / 6) * 4 + quadCorners[at % 6];
  const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
  return Object.assign(geometry, { boundingSphere: new THREE.Sphere() });
}

export class Batches {
  group = new THREE.Group();
  /**
   * For each break of the last `build`, the number of draw calls before it.
   * @type {number[]}
   */
  callsBefore = [];
  #calls = new DrawCallPool(this.group);
  #draws = new DataTable(drawsInRow / 2);
  #quads = quadsOf(0);
  #records;
  /** @type {Record<string, THREE.IUniform>} */
  #uniforms;
  /** @type {string[]} */
  #defines = [];
  #spriteBatches = 0;
  /**
   * The places in the list of the sprites that show a clip.
   * @type {number[]}
   */
  #animated = [];

  /**
   * @param {Records} records
   * @param {Record<string, THREE.IUniform>} lightUniforms
   */
  constructor(records, lightUniforms) {
    this.#records = records;
    this.#uniforms = { ...records.uniforms, ...lightUniforms, draws: this.#draws.uniform };
  }

  /**
   * Call it before each render.
   * @type {(renderer: THREE.WebGLRenderer, view: View) => void}
   */
  aim(renderer, view) {
    this.#draws.prepareFor(renderer);
    for (const [name, value] of Object.entries(cameraValues(view))) (this.#uniforms[name] ??= { value }).value = value;
  }

  /**
   * Call it after `aim`.
   * @param {Int32Array} draws Each is a slot times 4, plus a pass.
   * @param {Shot} shot
   * @param {string[]} defines For the shaders.
   * @param {number[]} [breaks] The places in `draws` that no call may span, ascending.
   */
  build(draws, shot, defines, breaks = []) {
    const texels = Math.ceil(draws.length / 2);
    this.#draws.reserve(texels);
    if ((this.#quads.index?.count ?? 0) < draws.length * 6) {
      this.#quads.dispose();
      this.#quads = quadsOf(Math.ceil(draws.length * 1.5));
    }
    this.#calls.begin();
    this.#defines = defines;
    this.#spriteBatches = 0;
    this.#animated = [];
    let at = 0;
    this.callsBefore = [...breaks, draws.length].map((end) => {
      const before = draws.subarray(0, end);
      while (at < end)
        at =
          this.#records.pictureIds[draws[at] >> 2] === modelId
            ? this.#addModels(before, at)
            : this.#addSprites(before, at, shot);
      return this.#calls.count;
    });
    if (texels * 8 > this.#draws.words.length) this.#draws.touchAll();
    else this.#draws.touch(0, texels);
  }

  /**
   * Shows each clip's picture for this shot. Returns false when one is in another texture, which needs a new `build`.
   * @param {Shot} shot
   */
  animate(shot) {
    const { words } = this.#draws;
    const { pictureTextures } = this.#records;
    for (const at of this.#animated) {
      const [id, shown] = [this.#clipPictureId(words[at * 2], shot), words[at * 2 + 1] >> 4];
      if (id === shown) continue;
      if (pictureTextures[id] !== pictureTextures[shown]) return false;
      words[at * 2 + 1] += (id - shown) * 16;
      this.#draws.touch(at >> 1, 1);
    }
    return true;
  }

  dispose() {
    this.#calls.dispose();
    this.#draws.dispose();
    this.#quads.dispose();
  }

  /** @type {(slot: number, shot: Shot) => number} */
  #clipPictureId(slot, { view, time }) {
    const item = /** @type {Item} */ (this.#records.table.items[slot]);
    return this.#records.idOf(item, pictureOf(item, view, time));
  }

  /**
   * Adds one call for the sprites from `first` on, and returns where it ends.
   * @type {(draws: Int32Array, first: number, shot: Shot) => number}
   */
  #addSprites(draws, first, shot) {
    const { pictureIds, pictureTextures } = this.#records;
    const { words } = this.#draws;
    const pass = draws[first] & 3;
    const room = this.#spriteBatches++ < singleTextureBatches ? 1 : maxTextures;
    /** @type {THREE.Texture[]} */
    const pages = [];
    let sampler = 0;
    let at = first;
    for (; at < draws.length && (draws[at] & 3) === pass; at++) {
      const slot = draws[at] >> 2;
      if (pictureIds[slot] === modelId) break;
      const id = pictureIds[slot] === clipId ? this.#clipPictureId(slot, shot) : pictureIds[slot];
      if (pages.length === 0 || pages[sampler] !== pictureTextures[id]) {
        sampler = pages.indexOf(pictureTextures[id]);
        if (sampler < 0 && pages.length === room) break;
        if (sampler < 0) sampler = pages.push(pictureTextures[id]) - 1;
      }
      if (pictureIds[slot] === clipId) this.#animated.push(at);
      words[at * 2] = slot;
      words[at * 2 + 1] = id * 16 + sampler;
    }
    const { traits } = this.#records.table;
    const isLit = (/** @type {number} */ draw) => (traits[draw >> 2] & Trait.lit) !== 0;
    this.#callSprites(
      pass,
      pages,
      first,
      at - first,
      this.#defines.length > 0 && draws.subarray(first, at).some(isLit),
    );
    return at;
  }

  /** @type {(pass: number, pages: THREE.Texture[], first: number, count: number, mayBeLit: boolean) => void} */
  #callSprites(pass, pages, first, count, mayBeLit) {
    const samplers = THREE.MathUtils.ceilPowerOfTwo(pages.length);
    const defines = mayBeLit || this.#defines.includes('CASTER') ? this.#defines : [];
    const mesh = this.#calls.next(samplers, `${pass} ${defines}`, this.#quads, () =>
      materialOf(spriteVertexShader, spriteFragmentShader(samplers), pass, defines, this.#uniforms, { pages: [] }),
    );
    mesh.material.uniforms.pages.value = Array.from({ length: samplers }, (_, each) => pages[each] ?? pages[0]);
    mesh.onBeforeRender = (renderer) => {
      suitTarget(mesh.material, renderer);
      mesh.geometry.setDrawRange(first * 6, count * 6);
    };
  }

  /**
   * Adds the calls for the run of one model from `first` on, and returns where it ends.
   * @type {(draws: Int32Array, first: number) => number}
   */
  #addModels(draws, first) {
    const { items } = this.#records.table;
    const pass = draws[first] & 3;
    const model = /** @type {Model} */ (items[draws[first] >> 2]?.model);
    const isCaster = this.#defines.includes('CASTER');
    const parts = model.parts.filter(({ surface }) => isCaster || surface.translucent === (pass === Pass.sorted));
    // Instances are drawn mesh by mesh, which would blend several translucent ones in the wrong order.
    const end = pass === Pass.sorted && parts.length > 1 ? first + 1 : draws.length;
    let at = first;
    for (; at < end && (draws[at] & 3) === pass && items[draws[at] >> 2]?.model === model; at++)
      this.#draws.words[at * 2] = draws[at] >> 2;
    for (const part of parts) this.#callPart(part, pass, first, at - first);
    return at;
  }

  /** @type {(part: Part, pass: number, first: number, count: number) => void} */
  #callPart({ geometry, surface }, pass, first, count) {
    const mesh = this.#calls.next(surface, `${this.#defines}`, geometry, () => {
      const { texture, layer } = this.#records.textures.ofSurface(surface);
      // A translucent mesh is in the solid pass only as a caster.
      const cutoff = surface.translucent && pass === Pass.solid ? 0.5 : surface.cutoff;
      const own = { picture: texture, layer, baseColor: surface.color, cutoff, firstDraw: 0 };
      return materialOf(modelVertexShader, modelFragmentShader, pass, this.#defines, this.#uniforms, own);
    });
    mesh.material.uniforms.firstDraw.value = first;
    mesh.onBeforeRender = (renderer) => {
      suitTarget(mesh.material, renderer);
      geometry.instanceCount = count;
    };
  }
}
