// Where the shadow maps lie. "Shadows" in the format's page has the rules.

import { add, clamp, combine, cross, dot, length, subtract, times, transform, unit } from './math.js';
import { View } from './view.js';

/** @import {Box} from './bounds.js' */
/** @import {Mat, Vec} from './math.js' */

/**
 * @typedef {object} ShadowMap
 * @property {number} texel The side of a texel, in units.
 * @property {Vec} centre It serves the points within `mapReach` texels of this one.
 * @property {View} view It moves in steps of many texels, so most frames have the last one's.
 */

/** In texels. */
export const [mapSide, mapReach] = [2048, 896];
export const mostMaps = 4;
const finestTexel = 1 / 32;
/** The maps' corners lie at multiples of this many texels. */
const placementStep = 128;

/** @param {number} value */
const powerOfTwoAtLeast = (value) => 2 ** Math.ceil(Math.log2(value));
/** @param {number} radius */
const texelToReach = (radius) => powerOfTwoAtLeast(Math.max(radius / mapReach, finestTexel));
/** @param {Box} box */
export const centreOf = ({ min, max }) => times(add(min, max), 0.5);

/**
 * Half of the box's size along each of the axes.
 * @type {(axes: Mat, box: Box) => Vec}
 */
export const halfSizeAlong = (axes, { min, max }) =>
  axes.map((axis) => dot(axis.map(Math.abs), subtract(max, min)) / 2);

/**
 * The sun's right, up and back.
 * @param {Vec} towardSun
 */
export function sunAxes(towardSun) {
  const right = unit(cross([0, 1, 0], towardSun)) ?? [1, 0, 0];
  return [right, cross(towardSun, right), towardSun];
}

/**
 * Its radius depends on the camera's lens and direction, and not on where the camera is.
 * @type {(view: View, drawn: Box) => {centre: Vec, radius: number}}
 */
function sphereAroundView({ eye, right, up, back, near, far, flat, halfSize, shift }, drawn) {
  const [width, height] = halfSize.map((half, axis) => half * (1 + Math.abs(shift[axis])));
  if (!flat) return { centre: eye, radius: far * length([width, height, 1]) };
  let [middle, halfDepth] = [(near + far) / 2, (far - near) / 2];
  for (let axis = 0; axis < 3; axis++) {
    const spread =
      (drawn.max[axis] - drawn.min[axis]) / 2 + Math.abs(right[axis]) * width + Math.abs(up[axis]) * height;
    if (spread >= halfDepth * Math.abs(back[axis])) continue;
    halfDepth = spread / Math.abs(back[axis]);
    middle = (eye[axis] - centreOf(drawn)[axis]) / back[axis];
  }
  return { centre: combine(eye, 1, back, -middle), radius: length([width, height, halfDepth]) };
}

/** @type {(centre: Vec, texel: number, axes: Mat, drawn: Box) => ShadowMap} */
function mapAround(centre, texel, axes, drawn) {
  // Its depths hold every caster, and change only when their box has grown or moved by much.
  const depthStep = powerOfTwoAtLeast(halfSizeAlong(axes, drawn)[2] + 1) / 2;
  const steps = [texel * placementStep, texel * placementStep, depthStep];
  const middle = [dot(centre, axes[0]), dot(centre, axes[1]), dot(centreOf(drawn), axes[2])];
  const eye = transform(
    axes,
    middle.map((along, axis) => Math.round(along / steps[axis]) * steps[axis]),
  );
  const half = (texel * mapSide) / 2;
  const lens = { near: -3 * depthStep, far: 3 * depthStep, flat: true, halfSize: [half, half] };
  return { texel, centre, view: new View(lens, eye, axes, [0, 0, mapSide, mapSide]) };
}

/**
 * From the finest to the outer one, which is last. An inner map that serves nothing in `drawn` is left out.
 * @type {(view: View, towardSun: Vec, drawn: Box) => ShadowMap[]}
 */
export function shadowMapsFor(view, towardSun, drawn) {
  const axes = sunAxes(towardSun);
  const [halfWidth, halfHeight] = halfSizeAlong(axes, drawn);
  const seen = sphereAroundView(view, drawn);
  const forAll = texelToReach(Math.max(halfWidth, halfHeight));
  const outer = Math.min(forAll, texelToReach(seen.radius));
  const maps = [];
  let texel = finestTexel;
  while (texel * 4 ** (mostMaps - 1) < outer) texel *= 4;
  for (; texel < outer && !view.flat; texel *= 4) {
    const radius = texel * mapReach;
    const centre = combine(view.eye, 1, view.back, -0.7 * radius);
    const nearest = centre.map((part, axis) => clamp(part, drawn.min[axis], drawn.max[axis]));
    if (length(subtract(centre, nearest)) < radius) maps.push(mapAround(centre, texel, axes, drawn));
  }
  return [...maps, mapAround(outer === forAll ? centreOf(drawn) : seen.centre, outer, axes, drawn)];
}
