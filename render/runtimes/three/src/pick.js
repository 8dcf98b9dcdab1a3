// What a camera draws at a pixel, or along any ray.

import { Ray as ThreeRay, Vector3 } from 'three';
import { worldMatrix } from './bounds.js';
import { testedDepth } from './facing.js';
import { add, combine, cross, subtract, transform } from './math.js';
import { drawsOf, Pass } from './plan.js';
import { pictureOf, quadOf, uvOf } from './quad.js';
import { alphaAt } from './sheet.js';
import { depthOfPlane, regionAround } from './view.js';

/** @import {DrawTable} from './drawTable.js' */
/** @import {Vec} from './math.js' */
/** @import {Part} from './model.js' */
/** @import {Draw, Shot} from './plan.js' */
/** @import {Quad} from './quad.js' */
/** @import {Item} from './stage.js' */
/** @import {Ray, View} from './view.js' */

/** @typedef {Ray & {near: number, far: number}} Segment The part of a ray that counts. */
/**
 * `along` counts the ray's steps, and `depth` is what the depth test takes. The normal may have any length.
 * @typedef {{item: Item, pass: number, point: Vec, normal: Vec, along: number, depth: number}} Hit
 */

const minOpacity = 0.1;
/** Keeps a ray from slipping between two triangles that share an edge. */
const edgeTolerance = 1e-9;

/** @type {(quad: Quad, ray: Segment) => {along: number, point: Vec, normal: Vec, uv: Vec} | undefined} */
function intersect(quad, ray) {
  const normal = cross(quad.across, quad.upward);
  const along = depthOfPlane(ray, quad.corner, normal);
  if (!(along >= ray.near && along <= ray.far)) return undefined;
  const point = combine(ray.origin, 1, ray.direction, along);
  return { along, point, normal, uv: uvOf(quad, point) };
}

/** @type {(draw: Draw, ray: Segment, shot: Shot) => Hit[]} */
function hitSprite({ item, pass }, ray, { view, time }) {
  const { fill, repeat, blend, alphaCutoff } = item.keys;
  const picture = pictureOf(item, view, time);
  const met = intersect(quadOf(item, picture, view), ray);
  const [u, v] = met?.uv ?? [];
  if (!met || !(u >= 0 && v >= 0 && u < fill && v < 1)) return [];
  const alpha = alphaAt(picture, u * repeat[0], v * repeat[1], true) * item.tint[3];
  if (alpha < (blend === 'cutout' ? alphaCutoff : minOpacity)) return [];
  return [{ item, pass, ...met, depth: testedDepth(met.point, item, view) }];
}

/** @type {(part: Part, draw: Draw, ray: Segment) => Hit[]} */
function hitPart({ geometry: { attributes, index }, surface }, { item, pass }, ray) {
  const { texture, color, cutoff, translucent } = surface;
  const hits = [];
  for (let first = 0; index && first + 2 < index.count; first += 3) {
    const corners = [0, 1, 2].map((at) => index.getX(first + at));
    const [a, b, c] = corners.map((at) =>
      transform(item.basis, [...attributes.point.array.subarray(at * 3, at * 3 + 3)]),
    );
    const met = intersect({ corner: add(item.origin, a), across: subtract(b, a), upward: subtract(c, a) }, ray);
    const weights = met ? [1 - met.uv[0] - met.uv[1], ...met.uv] : [];
    if (!met || !weights.every((weight) => weight >= -edgeTolerance)) continue;
    const [u, v] = [0, 1].map((axis) =>
      corners.reduce((sum, at, k) => sum + attributes.uv.getComponent(at, axis) * weights[k], 0),
    );
    const alpha = color[3] * (texture ? alphaAt(texture, u, v) : 1);
    if (translucent ? alpha * item.tint[3] >= minOpacity : alpha >= cutoff)
      hits.push({ item, pass, ...met, depth: met.along });
  }
  return hits;
}

/** @type {(one: Hit, other: Hit) => number} */
const nearestFirst = (one, other) => one.depth - other.depth;

/** @type {(draw: Draw, ray: Segment, shot: Shot) => Hit[]} */
function hitDraw(draw, ray, shot) {
  const { model } = draw.item;
  if (!model) return hitSprite(draw, ray, shot);
  const start = combine(ray.origin, 1, ray.direction, ray.near);
  const box = model.bounds.clone().applyMatrix4(worldMatrix(draw.item)).expandByScalar(edgeTolerance);
  if (!new ThreeRay(new Vector3(...start), new Vector3(...ray.direction)).intersectsBox(box)) return [];
  const parts = model.parts.filter(({ surface }) => surface.translucent === (draw.pass === Pass.sorted));
  return parts
    .flatMap((part) => hitPart(part, draw, ray))
    .sort(nearestFirst)
    .slice(0, 1);
}

/**
 * What the ray meets, in reverse drawing order.
 * @type {(table: DrawTable, shot: Shot, ray: Segment) => Hit[]}
 */
export function castRay(table, shot, ray) {
  const slots = table.find(regionAround(ray, shot.view.snapReach + edgeTolerance), shot.mask);
  const items = [...slots].flatMap((slot) => table.items[slot] ?? []);
  return drawsOf(table.stage, shot, items)
    .flatMap((draw) => hitDraw(draw, ray, shot))
    .reverse();
}

/**
 * Returns the hits from front to back, or undefined outside the viewport. The pixel counts from the frame's bottom left.
 * @type {(table: DrawTable, shot: Shot, pixel: Vec) => Hit[] | undefined}
 */
export function pick(table, shot, pixel) {
  const ray = shot.view.rayThrough(pixel);
  if (!ray) return undefined;
  const hits = castRay(table, shot, { ...ray, near: shot.view.near, far: shot.view.far });
  const solidDepth = Math.min(...hits.filter(({ pass }) => pass === Pass.solid).map(({ depth }) => depth));
  /** @param {Hit} hit */
  const isCovered = ({ pass, depth }) =>
    pass !== Pass.top && depth - (pass === Pass.sorted ? shot.view.pixelSizeAt(depth) / 8 : edgeTolerance) > solidDepth;
  return [...hits.filter((hit) => !isCovered(hit)), ...hits.filter(isCovered).sort(nearestFirst)];
}
