// Draws one camera's shadow maps, and of a map that has not moved only the part in which a caster has changed.

import * as THREE from 'three';
import { DrawnBounds } from '../drawnBounds.js';
import { clamp, combine, equal, subtract, times } from '../math.js';
import { pictureOf } from '../quad.js';
import { centreOf, halfSizeAlong, mapSide, mostMaps, shadowMapsFor } from '../shadows.js';
import { halfSpace } from '../view.js';
import { Batches } from './batches.js';
import { drawGroup } from './meshes.js';
import { groupCasters } from './solids.js';

/** @import {Box} from '../bounds.js' */
/** @import {Vec} from '../math.js' */
/** @import {Shot} from '../plan.js' */
/** @import {ShadowMap} from '../shadows.js' */
/** @import {Picture} from '../sheet.js' */
/** @import {View} from '../view.js' */
/** @import {Records} from './records.js' */

/** @typedef {number[]} Area Left, bottom, right and top, in texels. */
/** @typedef {{target: THREE.WebGLRenderTarget, view?: View}} Canvas `view` is what the target holds. */

const wholeMap = [0, 0, mapSide, mapSide];

function newTarget() {
  const depthTexture = Object.assign(new THREE.DepthTexture(mapSide, mapSide), {
    compareFunction: THREE.LessEqualCompare,
    minFilter: THREE.LinearFilter,
    magFilter: THREE.LinearFilter,
  });
  // three.js has no target without colours, so it gets the smallest kind.
  const target = new THREE.WebGLRenderTarget(mapSide, mapSide, { format: THREE.RedFormat, depthTexture });
  return Object.assign(target, { scissorTest: true });
}

/** @type {(map: ShadowMap, boxes: Box[]) => Area | undefined} */
function areaUnder({ view, texel }, boxes) {
  const area = [mapSide, mapSide, 0, 0];
  for (const box of boxes) {
    const [middle, half] = [view.toView(centreOf(box)), halfSizeAlong([view.right, view.up], box)];
    const [low, high] = [-1, 1].map((sign) =>
      half.map((size, axis) =>
        clamp(Math.round((middle[axis] + sign * size) / texel) + sign + mapSide / 2, 0, mapSide),
      ),
    );
    for (let axis = 0; axis < 2 && low[0] < high[0] && low[1] < high[1]; axis++) {
      area[axis] = Math.min(area[axis], low[axis]);
      area[axis + 2] = Math.max(area[axis + 2], high[axis]);
    }
  }
  return area[0] < area[2] ? area : undefined;
}

/** @type {(map: ShadowMap, area: Area) => number[][]} */
const regionOver = ({ view, texel }, area) =>
  area.map((edge, side) => {
    const axis = side % 2 === 0 ? view.right : view.up;
    return halfSpace(combine(view.eye, 1, axis, (edge - mapSide / 2) * texel), times(axis, side < 2 ? 1 : -1), 0);
  });

export class ShadowPainter {
  /** @type {Record<string, THREE.IUniform>} */
  #samplers = Object.fromEntries([...Array(mostMaps).keys()].map((map) => [`standeeMap${map}`, { value: null }]));
  uniforms = {
    ...this.#samplers,
    standeeMapCount: { value: 0 },
    standeeMapEyes: { value: new Float32Array(mostMaps * 4) },
    standeeMapCentres: { value: new Float32Array(mostMaps * 4) },
  };
  #records;
  #bounds;
  #batches;
  /** @type {Canvas[]} */
  #canvases = [];
  /**
   * By slot, what each animated caster showed to the sun.
   * @type {Map<number, Picture>}
   */
  #pictures = new Map();
  /** @type {unknown} */
  #context;

  /** @param {Records} records */
  constructor(records) {
    this.#records = records;
    this.#bounds = new DrawnBounds(records.table);
    this.#batches = new Batches(records, {});
  }

  /** @type {(renderer: THREE.WebGLRenderer, shot: Shot, towardSun: Vec) => void} */
  update(renderer, shot, towardSun) {
    const changed = this.#bounds.follow(shot.mask);
    const { box } = this.#bounds;
    const maps = box ? shadowMapsFor(shot.view, towardSun, box) : [];
    const stepped = maps.length > 0 ? this.#steppedCasters(maps[0].view, shot.time) : [];
    const isStale = !changed || renderer.state !== this.#context;
    this.#context = renderer.state;

    const kept = maps.map(({ view }) =>
      this.#canvases.find((each) => !isStale && each.view?.isSlideOf(view) && equal(each.view.eye, view.eye)),
    );
    const spare = this.#canvases.filter((canvas) => !kept.includes(canvas));
    for (const canvas of spare) canvas.view = undefined;
    for (const sampler of Object.values(this.#samplers)) sampler.value = null;
    maps.forEach((map, index) => {
      const canvas = kept[index] ?? spare.pop() ?? this.#newCanvas();
      const area = canvas.view ? areaUnder(map, stepped.concat(changed ?? [])) : wholeMap;
      if (area) this.#draw(renderer, canvas.target, map, area, shot);
      canvas.view = map.view;
      // The samplers after the last map must be bound to something too.
      for (const sampler of Object.values(this.#samplers).slice(index)) sampler.value = canvas.target.depthTexture;
      this.#describe(map, index, shot.view.eye);
    });
    this.uniforms.standeeMapCount.value = maps.length;
  }

  dispose() {
    for (const { target } of this.#canvases.splice(0)) target.dispose();
    for (const sampler of Object.values(this.#samplers)) sampler.value = null;
    this.uniforms.standeeMapCount.value = 0;
    this.#batches.dispose();
  }

  #newCanvas() {
    /** @type {Canvas} */
    const canvas = { target: newTarget() };
    this.#canvases.push(canvas);
    return canvas;
  }

  /**
   * The boxes of the casters whose clips show the sun another picture than last time.
   * @type {(sun: View, time: number) => Box[]}
   */
  #steppedCasters(sun, time) {
    const { animated, items } = this.#records.table;
    const boxes = [];
    for (const slot of animated) {
      const item = items[slot];
      const picture = item && this.#bounds.casts(slot) && pictureOf(item, sun, time);
      if (!picture || picture === this.#pictures.get(slot)) continue;
      this.#pictures.set(slot, picture);
      boxes.push(this.#bounds.boxOfSlot(slot));
    }
    return boxes;
  }

  /** @type {(map: ShadowMap, index: number, eye: Vec) => void} */
  #describe({ view, texel, centre }, index, eye) {
    const [x, y, depth] = view.toView(eye);
    const [width, span] = [texel * mapSide, view.far - view.near];
    const { standeeMapEyes, standeeMapCentres } = this.uniforms;
    standeeMapEyes.value.set([x / width + 0.5, y / width + 0.5, (depth - view.near) / span, texel], index * 4);
    standeeMapCentres.value.set([...subtract(centre, eye), -1 / span], index * 4);
  }

  /** @type {(renderer: THREE.WebGLRenderer, target: THREE.WebGLRenderTarget, map: ShadowMap, area: Area, shot: Shot) => void} */
  #draw(renderer, target, map, area, { mask, time }) {
    const slots = this.#records.table.find(regionOver(map, area), mask);
    let count = 0;
    // A caster is listed as a draw of the solid pass, whose number is 0.
    for (let at = 0; at < slots.length; at++) if (this.#bounds.casts(slots[at])) slots[count++] = slots[at] * 4;
    const shot = { view: map.view, mask, time };
    this.#batches.aim(renderer, shot.view);
    this.#batches.build(groupCasters(slots.subarray(0, count), this.#records), shot, ['CASTER']);

    const [earlier, face, level] = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
    ];
    const { autoClear } = renderer;
    target.scissor.set(area[0], area[1], area[2] - area[0], area[3] - area[1]);
    renderer.setRenderTarget(target);
    renderer.autoClear = false;
    renderer.clear(false, true, false);
    drawGroup(renderer, this.#batches.group);
    renderer.autoClear = autoClear;
    renderer.setRenderTarget(earlier, face, level);
  }
}
