// Draws one camera's shadow maps, and of a map that has not moved only the parts in which casters have changed.

import * as THREE from 'three';
import { withRoom } from '../arrays.js';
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
/** Past this many areas, one around them all is quicker. */
const mostAreas = 256;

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

/** @param {Area[]} areas */
const areaAround = (areas) =>
  areas.reduce((all, area) => all.map((edge, side) => (side < 2 ? Math.min : Math.max)(edge, area[side])));

/** @type {(map: ShadowMap, boxes: Box[]) => Area[]} */
function areasUnder({ view, texel }, boxes) {
  /** @type {Map<string, Area>} */
  const areas = new Map();
  for (const box of boxes) {
    const [middle, half] = [view.toView(centreOf(box)), halfSizeAlong([view.right, view.up], box)];
    const area = [-1, -1, 1, 1].map((sign, side) =>
      clamp(Math.round((middle[side % 2] + sign * half[side % 2]) / texel) + sign + mapSide / 2, 0, mapSide),
    );
    if (area[0] < area[2] && area[1] < area[3]) areas.set(`${area}`, area);
  }
  return areas.size > mostAreas ? [areaAround([...areas.values()])] : [...areas.values()];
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
  #casters = new Int32Array();
  /** By slot. It is all 0 between calls. */
  #isListed = new Uint8Array();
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
      const areas = canvas.view ? areasUnder(map, stepped.concat(changed ?? [])) : [wholeMap];
      if (areas.length > 0) this.#draw(renderer, canvas.target, map, areas, shot);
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

  /**
   * As draws of the solid pass, whose number is 0.
   * @type {(map: ShadowMap, areas: Area[]) => Int32Array}
   */
  #castersOver(map, areas) {
    const { index, stage } = this.#records.table;
    const isListed = (this.#isListed = withRoom(this.#isListed, stage.slots.length));
    const draws = (this.#casters = withRoom(this.#casters, stage.slots.length));
    let count = 0;
    for (const area of areas) {
      const slots = index.find(regionOver(map, area));
      for (let at = 0; at < slots.length; at++) {
        if (isListed[slots[at]] || !this.#bounds.casts(slots[at])) continue;
        isListed[slots[at]] = 1;
        draws[count++] = slots[at] * 4;
      }
    }
    for (let at = 0; at < count; at++) isListed[draws[at] >> 2] = 0;
    return draws.subarray(0, count);
  }

  /**
   * Clears the areas, and draws the casters over them. Outside the areas a caster only writes the depths that it wrote
   * before, so one pass serves for all of them.
   * @type {(renderer: THREE.WebGLRenderer, target: THREE.WebGLRenderTarget, map: ShadowMap, areas: Area[], shot: Shot) => void}
   */
  #draw(renderer, target, map, areas, shot) {
    this.#batches.aim(renderer, map.view);
    const casters = groupCasters(this.#castersOver(map, areas), this.#records);
    this.#batches.build(casters, { ...shot, view: map.view }, ['CASTER']);

    const { autoClear } = renderer;
    const earlier = renderer.getRenderTarget();
    const [face, level] = [renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()];
    /** @param {Area} area */
    const keepWithin = ([left, bottom, right, top]) => {
      target.scissor.set(left, bottom, right - left, top - bottom);
      renderer.setRenderTarget(target);
    };
    for (const area of areas) {
      keepWithin(area);
      renderer.clear(false, true, false);
    }
    keepWithin(areaAround(areas));
    renderer.autoClear = false;
    drawGroup(renderer, this.#batches.group);
    renderer.autoClear = autoClear;
    renderer.setRenderTarget(earlier, face, level);
  }
}
