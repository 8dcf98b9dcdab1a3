// Every shape collides as a prism: an outline on the ground that reaches from a level bottom to a flat top.

import { add, clamp, cosSin, cross, length, transform } from '../math.js';
import { add2, cross2, divide2, dot2, length2, subtract2, times2 } from './plane.js';

/** @import {Mat, Vec} from '../math.js' */
/** @import {GroundPlane} from './plane.js' */
/** @import {PlacedShape} from './shapes.js' */

/**
 * @typedef {object} Prism
 * @property {Vec[]} outline A polygon, which may be concave. One point with a `radius` is a circle.
 * @property {number} radius
 * @property {number} bottom
 * @property {number} top
 * @property {number} firstHeight The height of the top's plane over the outline's first point.
 * @property {Vec} slope That plane's rise along each axis of the ground.
 */
/**
 * How a point lies to a prism's outline.
 * @typedef {object} Contact
 * @property {number} distance Negative inside.
 * @property {Vec} normal The unit direction in which the distance grows.
 * @property {Vec} nearest The point itself when it is inside, and else the nearest one of the outline.
 */

/** A top that rises more than this for each unit along the ground is a wall, as high as its highest point. */
const maxWalkableSlope = 1.5;
/** For a cylinder that leans or is oval. */
const cylinderSides = 16;

/** @type {(prism: Prism, point: Vec) => number} */
export const heightAt = ({ firstHeight, slope, outline, bottom, top }, point) =>
  clamp(firstHeight + dot2(slope, subtract2(point, outline[0])), bottom, top);

/** @param {Prism} prism */
export const isSteep = ({ slope }) => length2(slope) > maxWalkableSlope;

/** @type {(prism: Prism, point: Vec) => Contact} */
export function contactWith({ outline, radius }, point) {
  let nearest = outline[0];
  let nearestEdge = [0, -1];
  let from = outline[outline.length - 1];
  let least = Infinity;
  let doubleArea = 0;
  let isInside = false;
  for (const to of outline) {
    const edge = subtract2(to, from);
    const lengthSquared = dot2(edge, edge);
    const share = lengthSquared > 0 ? clamp(dot2(subtract2(point, from), edge) / lengthSquared, 0, 1) : 0;
    const onEdge = add2(from, times2(edge, share));
    const gap = subtract2(point, onEdge);
    if (dot2(gap, gap) < least) {
      least = dot2(gap, gap);
      nearest = onEdge;
      if (lengthSquared > 0) nearestEdge = edge;
    }
    const crossesRow = from[1] > point[1] !== to[1] > point[1];
    if (crossesRow && point[0] < from[0] + ((point[1] - from[1]) / edge[1]) * edge[0]) isInside = !isInside;
    doubleArea += cross2(subtract2(from, point), subtract2(to, point));
    from = to;
  }
  const away = Math.sqrt(least) * (isInside ? -1 : 1);
  const normal =
    Math.abs(away) > 1e-12
      ? divide2(subtract2(point, nearest), away)
      : divide2([nearestEdge[1], -nearestEdge[0]], length2(nearestEdge) * (doubleArea < 0 ? -1 : 1));
  const distance = away - radius;
  return { distance, normal, nearest: distance > 0 ? add2(nearest, times2(normal, radius)) : point };
}

/**
 * Andrew's monotone chain.
 * @param {Vec[]} points
 */
function convexHull(points) {
  const sorted = [...points].sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  return [sorted, [...sorted].reverse()].flatMap((half) => {
    /** @type {Vec[]} */
    const chain = [];
    /** @type {(point: Vec, last: number) => boolean} */
    const turnsLeft = (point, last) =>
      cross2(subtract2(chain[last], chain[last - 1]), subtract2(point, chain[last])) > 0;
    for (const point of half) {
      while (chain.length >= 2 && !turnsLeft(point, chain.length - 1)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

/**
 * The shape's outline in its own x and z.
 * @type {(shape: PlacedShape) => Vec[]}
 */
function ringOf({ form, size, points }) {
  const [x, z] = [size[0] / 2, size[2] / 2];
  if (form === 'box')
    return [
      [-x, -z],
      [x, -z],
      [x, z],
      [-x, z],
    ];
  if (form !== 'cylinder') return form === 'polygon' ? points : [];
  return Array.from({ length: cylinderSides }, (_, side) => {
    const [cos, sin] = cosSin((360 * side) / cylinderSides);
    return [cos * x, sin * z];
  });
}

/**
 * The slope of whichever pair of axes lies flattest.
 * @type {(axes: Mat, plane: GroundPlane) => Vec}
 */
function topSlopeOf(axes, plane) {
  let slope = [0, 0];
  let flattest = 0;
  for (const axis of [1, 0, 2]) {
    const normal = cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
    const up = plane.heightOf(normal);
    if (Math.abs(up) > (flattest + 1e-9) * length(normal)) {
      flattest = Math.abs(up) / length(normal);
      slope = divide2(plane.along(normal), -up);
    }
  }
  return slope;
}

/** @type {(shape: PlacedShape, plane: GroundPlane) => number | undefined} */
function radiusIfRound({ form, size, axes }, plane) {
  const [width, depth] = [0, 2].map((axis) => times2(plane.along(axes[axis]), size[axis]));
  const diameter = length2(width);
  const isRound =
    Math.abs(length2(depth) - diameter) <= 1e-9 * diameter &&
    Math.abs(dot2(width, depth)) <= 1e-9 * diameter * diameter;
  return form === 'cylinder' && isRound ? diameter / 2 : undefined;
}

/**
 * A box, a cylinder or a polygon. One that leans gets the convex outline of its shadow from above. Undefined for a
 * polygon with no points, and for the form `heights`.
 * @type {(shape: PlacedShape, plane: GroundPlane) => Prism | undefined}
 */
export function prismOf(shape, plane) {
  const ring = ringOf(shape);
  if (ring.length === 0) return undefined;
  const { origin, axes, size } = shape;
  const corners = [0, size[1]].flatMap((y) => ring.map(([x, z]) => add(origin, transform(axes, [x, y, z]))));
  const shadow = corners.map((corner) => plane.along(corner));
  const isUpright = length2(plane.along(axes[1])) <= 1e-9 * length(axes[1]);
  const radius = isUpright ? radiusIfRound(shape, plane) : undefined;
  let outline = isUpright ? shadow.slice(0, ring.length) : convexHull(shadow);
  if (radius !== undefined) outline = [plane.along(origin)];
  const slope = topSlopeOf(axes, plane);
  const prism = { outline, radius: radius ?? 0, bottom: Infinity, top: -Infinity, firstHeight: -Infinity, slope };
  corners.forEach((corner, index) => {
    const height = plane.heightOf(corner);
    prism.bottom = Math.min(prism.bottom, height);
    prism.top = Math.max(prism.top, height);
    prism.firstHeight = Math.max(prism.firstHeight, height - dot2(slope, subtract2(shadow[index], outline[0])));
  });
  return prism;
}
