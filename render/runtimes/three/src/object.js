// Public: the object that shows a scene through a camera of the game's own.

import { BufferGeometry, Group, Object3D, Vector2, Vector3 } from 'three';
import { takeLight } from './draw/gameMaterial.js';
import { extentOf, firstViewOf } from './extent.js';
import { hitsOf, nodeOf } from './node.js';
import { castRay, pick } from './pick.js';
import { View } from './view.js';

/** @import {Box3, Intersection, Material, Raycaster, WebGLRenderer} from 'three' */
/** @import {ThreeCamera} from './camera.js' */
/** @import {Painter} from './draw/painter.js' */
/** @import {DrawTable} from './drawTable.js' */
/** @import {StandeeNode} from './node.js' */
/** @import {Shot} from './plan.js' */

/** @typedef {Intersection & {node: StandeeNode}} NodeIntersection What a Raycaster gives for a node. */

/**
 * Not public.
 * @param {WebGLRenderer} renderer
 */
export const sizeOf = (renderer) => renderer.getSize(new Vector2()).toArray();

/**
 * The draw calls have no positions that three.js could measure. Box3 asks anything with a geometry for its own box.
 * @param {() => Box3} measure
 */
const standInFor = (measure) =>
  Object.defineProperty(
    Object.assign(new Object3D(), { geometry: new BufferGeometry(), matrixWorldAutoUpdate: false }),
    'boundingBox',
    { get: measure },
  );

/** Draws a scene's nodes among your own meshes. Its own transform has no effect. */
export class StandeeObject extends Group {
  #table;
  #painter;
  #maskCamera;
  #lastMask = ~0;
  /** @type {Shot | undefined} */
  #shot;

  /**
   * Objects come from a scene's `createObject`.
   * @param {DrawTable} table
   * @param {Painter} painter
   * @param {StandeeNode} [maskCamera]
   */
  constructor(table, painter, maskCamera) {
    super();
    this.#table = table;
    this.#painter = painter;
    this.#maskCamera = maskCamera;
    this.#lastMask = maskCamera?.get('cullingMask') ?? ~0;
    this.add(
      painter.group,
      standInFor(() => this.#extent()),
    );
  }

  /**
   * Call it before each render.
   * @param {WebGLRenderer} renderer
   * @param {ThreeCamera} camera
   * @param {number} [time] In seconds.
   */
  update(renderer, camera, time = 0) {
    const size = sizeOf(renderer);
    this.#table.stage.beginFrame(time);
    this.#table.stage.placeCameras(size);
    this.#shot = { view: View.ofThree(camera, size), mask: this.#mask(), time };
    this.#painter.show(renderer, this.#shot);
  }

  /**
   * Makes a mesh material of your own take the scene's sun, lamps, shadows and fog, as a model of the scene does, in
   * place of three.js's lights. It is right for the camera of this object's last update.
   * @template {Material} Own
   * @param {Own} material
   */
  lightMaterial(material) {
    takeLight(material, this.#painter.light.uniforms);
    this.#painter.lightsGame = true;
    return material;
  }

  /**
   * What the last update put at a pixel, which counts from the top left. Front to back.
   * @param {number} x
   * @param {number} y
   */
  pick(x, y) {
    const hits = this.#shot && pick(this.#table.follow(), this.#shot, [x, this.#shot.view.viewport[3] - y]);
    return hitsOf(hits ?? []);
  }

  /**
   * A Raycaster calls this. Billboards are turned as at the last update.
   * @param {Raycaster} raycaster
   * @param {Intersection[]} intersections
   */
  raycast({ ray, near, far }, intersections) {
    const line = { origin: ray.origin.toArray(), direction: ray.direction.toArray(), near, far };
    for (const hit of castRay(this.#table.follow(), this.#shotNow(), line)) {
      const [point, normal] = [new Vector3(...hit.point), new Vector3(...hit.normal).normalize()];
      if (normal.dot(ray.direction) > 0) normal.negate();
      /** @type {NodeIntersection} */
      const intersection = { distance: hit.along, point, normal, object: this, node: nodeOf(hit.item) };
      intersections.push(intersection);
    }
  }

  /** A camera that has left the scene leaves its last mask. */
  #mask() {
    const camera = this.#maskCamera;
    if (camera?.exists && camera.get('type') === 'camera') this.#lastMask = camera.get('cullingMask');
    return this.#lastMask;
  }

  /** @returns {Shot} */
  #shotNow() {
    const [{ stage }, mask] = [this.#table, this.#mask()];
    stage.updateChanged();
    return { view: this.#shot?.view ?? firstViewOf(stage, mask), mask, time: stage.time };
  }

  #extent() {
    const [{ stage }, { view, mask }] = [this.#table, this.#shotNow()];
    const items = stage.root.descendants().filter(({ layer }) => (mask >> layer) & 1);
    return extentOf(stage, items, view);
  }
}
