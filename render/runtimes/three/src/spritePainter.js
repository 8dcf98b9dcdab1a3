// Turns sprites into batches of quads that are already in clip space.

import * as THREE from 'three';
import { testedDepth } from './facing.js';
import { materialOf } from './meshes.js';
import { Pass } from './plan.js';
import { cornersOf, pictureOf, quadOf } from './quad.js';

/** @import {DrawCallPool} from './meshes.js' */
/** @import {Draw, Plan} from './plan.js' */
/** @import {Textures} from './textures.js' */

const attributes = { clip: 4, texel: 2, rect: 4, tint: 4, style: 4, page: 2 };
const stride = Object.values(attributes).reduce((sum, size) => sum + size);
/** The number of texture units that WebGL 2 guarantees. */
const maxTextures = 16;
/** A shader that samples one texture is faster, so the first this many batches use one texture each. */
const singleTextureBatches = 16;

const vertexShader = `
in vec4 clip, rect, tint, style;
in vec2 texel, page;
out vec2 vTexel;
flat out vec4 vRect, vTint, vStyle;
flat out vec2 vPage;
void main() {
  gl_Position = clip;
  vTexel = texel + style.y / 1024.0;
  vRect = rect;
  vTint = vec4(tint.rgb * tint.a, tint.a);
  vStyle = style;
  vPage = page;
}`;

/** @param {number} slots */
const fragmentShader = (slots) => `
uniform sampler2DArray pages[${slots}];
in vec2 vTexel;
flat in vec4 vRect, vTint, vStyle;
flat in vec2 vPage;
out vec4 color;
void main() {
  vec2 texel = mix(vTexel, floor(vTexel) + 0.5, vStyle.y);
  vec2 inAtlas = (vRect.xy + clamp(texel, vec2(0.5), vRect.zw - 0.5)) / max(vPage.y, 1.0);
  vec3 at = vec3(vPage.y > 0.0 ? inAtlas : vTexel / vRect.zw, vStyle.x);
  ${Array.from({ length: slots - 1 }, (_, slot) => `if (vPage.x == ${slot}.0) color = texture(pages[${slot}], at); else`).join('\n')}
  color = texture(pages[${slots - 1}], at);
  color *= vTint;
  if (color.a < vStyle.w) discard;
  color = vStyle.w < 0.0 ? vec4(color.rgb, color.a * vStyle.z) : vec4(color.rgb / max(color.a, 1e-6), 1.0);
}`;

export class SpritePainter {
  #geometry = new THREE.BufferGeometry();
  #buffer = new THREE.InterleavedBuffer(new Float32Array(), stride);
  #quads = 0;
  #batches = 0;
  /** @type {{pass: number, first: number, pages: THREE.Texture[]} | undefined} */
  #open;
  /** The depth terms of the current view's projection, and its depth bias. */
  #lens = { slope: 0, start: 0, bias: [0, 0] };
  #calls;
  #textures;

  /**
   * @param {DrawCallPool} calls
   * @param {Textures} textures
   */
  constructor(calls, textures) {
    this.#calls = calls;
    this.#textures = textures;
  }

  /** @param {Plan} plan */
  begin({ view, draws }) {
    if (this.#buffer.count < draws.length * 4) this.#grow(THREE.MathUtils.ceilPowerOfTwo(draws.length));
    const projection = view.projectionMatrix();
    this.#lens = { slope: -projection[10], start: projection[14], bias: view.depthBias() };
    this.#quads = this.#batches = 0;
  }

  /** @type {(draw: Draw, plan: Plan) => void} */
  add({ item, pass }, { view, time }) {
    const { fill, repeat, blend, alphaCutoff, uprightDepth } = item.keys;
    const picture = pictureOf(item, view, time);
    const quad = quadOf(item, picture, view);
    const origin = view.toView(quad.corner);
    const across = view.stepToView(quad.across);
    const upward = view.stepToView(quad.upward);
    const { slope, start, bias } = this.#lens;
    const data = this.#buffer.array;
    const first = this.#quads * 4 * stride;
    // One bit for each side of the view that every corner lies beyond.
    let outside = 0b11111;
    for (let corner = 0, at = first; corner < 4; corner++, at += stride) {
      const u = corner === 1 || corner === 2 ? fill : 0;
      const v = corner >> 1;
      const own = origin[2] + across[2] * u + upward[2] * v;
      const w = view.spreadAt(own);
      const x = (origin[0] + across[0] * u + upward[0] * v) / view.halfSize[0] + view.shift[0] * w;
      const y = (origin[1] + across[1] * u + upward[1] * v) / view.halfSize[1] + view.shift[1] * w;
      let z = start + slope * own;
      if (uprightDepth && own > view.near) {
        const depth = testedDepth(cornersOf(quad, fill)[corner], item, view);
        z = Math.max((start + slope * depth) / view.spreadAt(depth), -1) * w;
      }
      const biased = pass === Pass.sorted ? z - bias[0] - w * bias[1] : z;
      outside &= +(x < -w) | (+(x > w) << 1) | (+(y < -w) << 2) | (+(y > w) << 3) | (+(biased > w) << 4);
      data[at] = x;
      data[at + 1] = y;
      data[at + 2] = z >= -w ? Math.max(biased, -w) : biased;
      data[at + 3] = w;
      data[at + 4] = u * repeat[0] * picture.width;
      data[at + 5] = (1 - v * repeat[1]) * picture.height;
    }
    if (outside) return;

    const place = this.#textures.ofSprite(item, picture);
    const slot = this.#slotFor(place.texture, pass);
    for (let at = first; at < first + 4 * stride;) {
      at += attributes.clip + attributes.texel;
      data[at++] = place.x;
      data[at++] = place.y;
      data[at++] = picture.width;
      data[at++] = picture.height;
      for (let channel = 0; channel < 4; channel++) data[at++] = item.tint[channel];
      data[at++] = place.layer;
      data[at++] = item.sheet.nearest ? 1 : 0;
      data[at++] = blend === 'add' ? 0 : 1;
      data[at++] = blend === 'cutout' ? alphaCutoff : -1;
      data[at++] = slot;
      data[at++] = place.atlasSide;
    }
    this.#quads++;
  }

  /** Ends the open batch, so that something else can be drawn after it. */
  flush() {
    if (!this.#open) return;
    const { pass, first, pages } = this.#open;
    const [slots, count] = [THREE.MathUtils.ceilPowerOfTwo(pages.length), this.#quads - first];
    const mesh = this.#calls.next(`${pass} ${slots}`, this.#geometry, () =>
      materialOf(vertexShader, fragmentShader(slots), pass, { pages: [] }),
    );
    mesh.material.uniforms.pages.value = Array.from({ length: slots }, (_, slot) => pages[slot] ?? pages[0]);
    mesh.onBeforeRender = () => mesh.geometry.setDrawRange(first * 6, count * 6);
    this.#open = undefined;
    this.#batches++;
  }

  end() {
    this.flush();
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#quads * 4 * stride);
    this.#buffer.needsUpdate = true;
  }

  dispose() {
    this.#geometry.dispose();
  }

  /** @type {(texture: THREE.Texture, pass: number) => number} */
  #slotFor(texture, pass) {
    const known = this.#open?.pass === pass ? this.#open.pages.indexOf(texture) : -1;
    if (known >= 0) return known;
    const room = this.#batches < singleTextureBatches ? 1 : maxTextures;
    if (this.#open?.pass !== pass || this.#open.pages.length >= room) this.flush();
    this.#open ??= { pass, first: this.#quads, pages: [] };
    return this.#open.pages.push(texture) - 1;
  }

  /** @param {number} quads */
  #grow(quads) {
    this.#geometry.dispose();
    this.#geometry = Object.assign(new THREE.BufferGeometry(), { boundingSphere: new THREE.Sphere() });
    this.#buffer = new THREE.InterleavedBuffer(new Float32Array(quads * 4 * stride), stride);
    this.#buffer.setUsage(THREE.DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(attributes)) {
      this.#geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(this.#buffer, size, offset));
      offset += size;
    }
    const corners = [0, 1, 2, 0, 2, 3];
    const indices = new Uint32Array(quads * 6).map((_, at) => Math.floor(at / 6) * 4 + corners[at % 6]);
    this.#geometry.setIndex(new THREE.BufferAttribute(indices, 1));
  }
}
