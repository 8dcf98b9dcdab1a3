// A camera, placed in the world and fitted to a frame.

import { add, combine, cross, degree, dot, equal, length, subtract, times } from './math.js';

/** @import {OrthographicCamera, PerspectiveCamera} from 'three' */
/** @import {CameraKeys} from './keys.js' */
/** @import {Mat, Vec} from './math.js' */
/** @import {HalfSpace} from './spatialIndex.js' */

/** @typedef {{origin: Vec, direction: Vec}} Ray The point at depth d is `origin + direction · d`. */
/** @typedef {'gl' | 'xna' | 'd3d'} Convention */

/**
 * x, y, width and height in pixels, from the bottom left.
 * @type {(camera: CameraKeys, frameSize: Vec) => Vec}
 */
export function viewportOf({ viewport: [x, y, width, height] }, frameSize) {
  const [left, bottom, right, top] = [x, y, x + width, y + height].map((edge, at) =>
    Math.floor(edge * frameSize[at % 2] + 0.5),
  );
  return [left, bottom, Math.max(right - left, 0), Math.max(top - bottom, 0)];
}

/** @type {(camera: CameraKeys, pixels: Vec) => Vec} */
export function orthographicSize({ sizing, unitsPerPixel, height }, pixels) {
  if (sizing === 'pixels') return pixels.map((side) => side * unitsPerPixel);
  return [(height * pixels[0]) / Math.max(pixels[1], 1), height];
}

/**
 * The depth at which the ray's line meets the plane, or NaN when they are parallel.
 * @type {(ray: Ray, point: Vec, normal: Vec) => number}
 */
export function depthOfPlane({ origin, direction }, point, normal) {
  const approach = dot(direction, normal);
  return Math.abs(approach) <= 1e-9 * length(normal) ? NaN : dot(subtract(point, origin), normal) / approach;
}

/**
 * What `snap` adds to a length, to make it a whole number of pixels.
 * @type {(units: number, pixelSize: number) => number}
 */
export const stepToWholePixel = (units, pixelSize) =>
  (Math.floor(units / pixelSize + (0.5 + 1 / 64)) - units / pixelSize) * pixelSize;

/**
 * What lies ahead of the point along the normal, or at most `margin` behind it.
 * @type {(point: Vec, normal: Vec, margin: number) => HalfSpace}
 */
export function halfSpace(point, normal, margin) {
  const unitNormal = times(normal, 1 / length(normal));
  return [...unitNormal, margin - dot(unitNormal, point)];
}

/**
 * The points within about `margin` of the ray's line.
 * @type {(ray: Ray, margin: number) => HalfSpace[]}
 */
export function regionAround({ origin, direction }, margin) {
  const across = cross(direction, Math.abs(direction[0]) < length(direction) / 2 ? [1, 0, 0] : [0, 1, 0]);
  return [across, cross(direction, across)].flatMap((axis) =>
    [1, -1].map((sign) => halfSpace(origin, times(axis, sign), margin)),
  );
}

/**
 * The three.js cameras that stand for one of the scene's with `snap`.
 * @type {WeakSet<object>}
 */
export const snappingCameras = new WeakSet();

export class View {
  /** How far the picture's centre is moved, in half widths and heights. Only a three.js camera can do so. */
  shift = [0, 0];
  /** Whether sprites are drawn at whole pixels. */
  snaps = false;

  /**
   * @param {{near: number, far: number, flat: boolean, halfSize: Vec}} lens Under perspective, the size is at depth 1.
   * @param {Vec} eye
   * @param {Mat} turn
   * @param {Vec} viewport
   */
  constructor({ near, far, flat, halfSize }, eye, [right, up, back], viewport) {
    this.near = near;
    this.far = far;
    this.flat = flat;
    this.halfSize = halfSize;
    this.eye = eye;
    this.right = right;
    this.up = up;
    this.back = back;
    this.viewport = viewport;
  }

  /** @type {(camera: CameraKeys, eye: Vec, turn: Mat, frameSize: Vec) => View} */
  static ofNode(camera, eye, turn, frameSize) {
    const viewport = viewportOf(camera, frameSize);
    const pixels = viewport.slice(2).map((side) => Math.max(side, 1));
    const flat = camera.projection === 'orthographic';
    const slope = Math.tan((camera.fov * degree) / 2);
    const halfSize = flat
      ? orthographicSize(camera, pixels).map((side) => side / 2)
      : [(pixels[0] / pixels[1]) * slope, slope];
    const view = new View({ near: camera.near, far: camera.far, flat, halfSize }, eye, turn, viewport);
    view.snaps = flat && camera.snap;
    if (view.snaps) {
      const [x, y] = halfSize.map((half, axis) => stepToWholePixel(dot(eye, turn[axis]) - half, view.pixelSizeAt(0)));
      view.eye = add(eye, combine(view.right, x, view.up, y));
    }
    return view;
  }

  /** @type {(camera: PerspectiveCamera | OrthographicCamera, frameSize: Vec) => View} */
  static ofThree(camera, frameSize) {
    camera.updateWorldMatrix(true, false);
    const [world, lens] = [camera.matrixWorld.elements, camera.projectionMatrix.elements];
    const turn = [0, 4, 8].map((at) => world.slice(at, at + 3)).map((axis) => times(axis, 1 / length(axis)));
    const flat = 'isOrthographicCamera' in camera;
    const halfSize = [1 / lens[0], 1 / lens[5]];
    const view = new View({ near: camera.near, far: camera.far, flat, halfSize }, world.slice(12, 15), turn, [
      0,
      0,
      ...frameSize,
    ]);
    view.snaps = snappingCameras.has(camera);
    view.shift = flat ? [lens[12], lens[13]] : [-lens[8], -lens[9]];
    return view;
  }

  get isEmpty() {
    return this.viewport[2] === 0 || this.viewport[3] === 0;
  }

  /** The farthest that snapping slides a sprite, which it does in a plane that is nearly edge-on. */
  get snapReach() {
    return this.snaps ? 8 * this.pixelSizeAt(0) : 0;
  }

  /**
   * Whether the two differ in nothing but where they stand.
   * @param {View} other
   */
  isSlideOf(other) {
    const numbers = /** @type {const} */ (['near', 'far', 'flat', 'snapReach']);
    const vectors = /** @type {const} */ (['right', 'up', 'back', 'halfSize', 'shift']);
    return numbers.every((key) => this[key] === other[key]) && vectors.every((key) => equal(this[key], other[key]));
  }

  /** The six sides of what it sees, each moved outward by the margin. */
  sides(margin = 0) {
    const { eye, back } = this;
    const beside = [this.right, this.up].flatMap((axis, at) =>
      [1, -1].map((sign) => {
        const half = this.halfSize[at] * (1 - sign * this.shift[at]);
        return this.flat
          ? halfSpace(eye, times(axis, -sign), margin + half)
          : halfSpace(eye, combine(back, -half, axis, -sign), margin);
      }),
    );
    return [...beside, halfSpace(eye, times(back, -1), margin - this.near), halfSpace(eye, back, margin + this.far)];
  }

  /**
   * Converts a world-space vector to the camera's right, up and forward axes.
   * @param {Vec} step
   */
  stepToView(step) {
    return [dot(step, this.right), dot(step, this.up), -dot(step, this.back)];
  }

  /** @param {Vec} point */
  toView(point) {
    return this.stepToView(subtract(point, this.eye));
  }

  /** @param {Vec} point */
  depthOf(point) {
    return dot(subtract(this.eye, point), this.back);
  }

  /**
   * The clip-space w at this depth.
   * @param {number} depth
   */
  spreadAt(depth) {
    return this.flat ? 1 : depth;
  }

  /** @param {number} depth */
  pixelSizeAt(depth) {
    return (2 * this.halfSize[1] * this.spreadAt(depth)) / Math.max(this.viewport[3], 1);
  }

  /** The depth bias [a, b]: the sorted pass subtracts a + b · w from each clip-space z. */
  depthBias() {
    return [(-this.projectionMatrix()[this.flat ? 10 : 14] * this.pixelSizeAt(1)) / 8, 2 ** -20];
  }

  /**
   * The ray through a pixel, or undefined outside the viewport. The pixel counts from the frame's bottom left.
   * @type {(pixel: Vec) => Ray | undefined}
   */
  rayThrough(pixel) {
    const fractions = pixel.map((at, axis) => (at - this.viewport[axis]) / this.viewport[axis + 2]);
    if (!fractions.every((fraction) => fraction >= 0 && fraction < 1)) return undefined;
    const [x, y] = fractions.map((fraction, axis) => (fraction * 2 - 1 - this.shift[axis]) * this.halfSize[axis]);
    const aside = combine(this.right, x, this.up, y);
    if (this.flat) return { origin: add(this.eye, aside), direction: times(this.back, -1) };
    return { origin: this.eye, direction: subtract(aside, this.back) };
  }

  /** @param {Convention} [convention] */
  viewMatrix(convention) {
    const axes = [this.right, this.up, this.back];
    const columns = [0, 1, 2].map((at) => [...axes.map((axis) => axis[at]), 0]);
    const matrix = [...columns.flat(), ...axes.map((axis) => -dot(axis, this.eye)), 1];
    if (convention === 'd3d') for (const at of [2, 6, 8, 9, 14]) matrix[at] *= -1;
    return matrix;
  }

  /** @param {Convention} [convention] */
  projectionMatrix(convention = 'gl') {
    const { near, far, flat, halfSize, shift } = this;
    const span = far - near;
    const [slope, start] = flat ? [-2 / span, -(far + near) / span] : [-(far + near) / span, (-2 * far * near) / span];
    const z = flat ? [0, 0, slope, 0] : [-shift[0], -shift[1], slope, -1];
    const w = flat ? [shift[0], shift[1], start, 1] : [0, 0, start, 0];
    if (convention !== 'gl') for (const column of [z, w]) column[2] = (column[2] + column[3]) / 2;
    const hand = convention === 'd3d' ? -1 : 1;
    return [1 / halfSize[0], 0, 0, 0, 0, 1 / halfSize[1], 0, 0, ...z.map((each) => each * hand), ...w];
  }
}
