// Walks a level's player, and keeps the camera with it. Play in the editor follows the same rules.

import { Euler, Matrix3, Matrix4, Vector3 } from 'three';
import { GroundPlane, length2 } from '../src/collision/plane.js';
import { isWithin } from '../src/collision/world.js';
import { add, clamp, combine, degree, dot, rotation, subtract, times, transform, unit } from '../src/math.js';
import { itemOf, nodeOf } from '../src/node.js';
import { stageOf } from '../src/scene.js';

/** @import {Changes, Player, StandeeNode, StandeeScene} from '../src/index.js' */
/** @import {Mat, Vec} from '../src/math.js' */
/** @import {Item} from '../src/stage.js' */

/** @param {Mat} axes */
const matrixOf = (axes) => new Matrix3().fromArray(axes.flat());

/**
 * The keys that put the item at this point of the world and, if one is given, turn it so.
 * @type {(item: Item, point: Vec, turn?: Mat) => Changes}
 */
function keysThatPlace(item, point, turn) {
  const parent = item.parent ?? item;
  const step = new Vector3(...subtract(point, parent.origin)).applyMatrix3(matrixOf(parent.basis).invert());
  if (!turn) return { position: step.toArray() };
  const own = matrixOf(parent.turn).transpose().multiply(matrixOf(turn));
  const { x, y, z } = new Euler().setFromRotationMatrix(new Matrix4().setFromMatrix3(own), 'YXZ');
  return { position: step.toArray(), rotation: [x, y, z].map((radians) => radians / degree) };
}

export class Walker {
  #scene;
  #stage;
  #player;
  #item;
  #plane;
  /**
   * The world camera, with its offset from the followed point and its turn, both before any orbit.
   * @type {{item: Item, offset: Vec, turn: Mat} | undefined}
   */
  #camera;
  /** The player's sprites, with the clip that each has in the scene and the one that it walks with. */
  #sprites;
  #isWalking = false;
  /** @type {StandeeNode[]} */
  #triggers;

  /**
   * @param {StandeeScene} scene
   * @param {Player} player
   * @param {number} orbit The first frame is turned by this about the scene's own point, as on a page with no player.
   */
  constructor(scene, player, orbit) {
    this.#scene = scene;
    this.#stage = stageOf(scene);
    this.#player = player;
    this.#item = itemOf(this.#stage, player.node);
    this.#plane = new GroundPlane(scene.topDown);
    const camera = this.#stage.worldCamera();
    if (camera) {
      const { around } = scene.orbit;
      const followedBeforeOrbit = add(around, transform(rotation([0, -orbit, 0]), subtract(this.followed, around)));
      this.#camera = { item: camera, offset: subtract(camera.origin, followedBeforeOrbit), turn: camera.turn };
    }
    this.#sprites = this.#item
      .descendants([this.#item])
      .filter(({ keys }) => keys.type === 'sprite')
      .map((item) => ({ item, restingClip: item.keys.clip, walkClip: this.#walkClipOf(item) }));
    this.#triggers = scene.triggersAt(this.position);
    this.#follow();
  }

  get position() {
    return this.#player.node.worldPosition;
  }

  /** The point that the camera follows, and orbits about. */
  get followed() {
    const { cameraMin, cameraMax } = this.#player;
    return this.position.map((at, axis) => clamp(at, cameraMin?.[axis] ?? -Infinity, cameraMax?.[axis] ?? Infinity));
  }

  /** Those that the player is in. */
  get triggers() {
    return this.#triggers;
  }

  /**
   * Puts the player on the ground at this point. The triggers there do not count as entered.
   * @param {Vec} point
   */
  putAt(point) {
    this.#player.node.set(keysThatPlace(this.#item, this.#scene.move(point, [0, 0, 0]).position));
    this.#triggers = this.#scene.triggersAt(this.position);
    this.#follow();
  }

  /**
   * Walks for one frame, and returns the triggers that were entered.
   * @param {Vec} stick To the right and up the screen. Only its direction counts.
   * @param {{orbit: number, time: number, seconds: number}} frame
   */
  walk(stick, { orbit, time, seconds }) {
    const direction = this.#directionOf(stick, orbit);
    this.#setWalking(direction !== undefined, time);
    if (!direction) return [];
    const { node, speed } = this.#player;
    const { position } = this.#scene.move(this.position, times(direction, speed * seconds));
    const yaw = Math.atan2(direction[0], direction[2]) / degree;
    node.set(keysThatPlace(this.#item, position, this.#plane.isTopDown ? undefined : rotation([0, yaw, 0])));
    if (this.#plane.isTopDown) this.#showDirection(direction);
    this.#follow();
    const before = this.#triggers;
    this.#triggers = this.#scene.triggersAt(position);
    return this.#triggers.filter((trigger) => !before.includes(trigger));
  }

  /** @type {(stick: Vec, orbit: number) => Vec | undefined} */
  #directionOf([right, ahead], orbit) {
    const swing = rotation([0, orbit, 0]);
    const [, up, back] = (this.#camera?.turn ?? rotation([0, 0, 0])).map((axis) => transform(swing, axis));
    // A camera that looks straight at the ground has the top of its picture ahead.
    const [view, top] = [times(back, -1), up].map((axis) => this.#plane.along(axis));
    const [x, y] = length2(view) > 1e-4 && !this.#plane.isTopDown ? view : top;
    const aside = this.#plane.pointAt(this.#plane.isTopDown ? [y, -x] : [-y, x], 0);
    const size = Math.hypot(x, y) || 1;
    return unit(combine(aside, right / size, this.#plane.pointAt([x, y], 0), ahead / size));
  }

  /** @param {Item} item */
  #walkClipOf({ sheet, keys }) {
    if (sheet.clips.has(this.#player.walkClip)) return this.#player.walkClip;
    const clips = this.#stage.header.assets.find(({ id }) => id === keys.asset)?.clips;
    return clips?.find(({ name }) => /walk|run/i.test(name))?.name;
  }

  /** @type {(isWalking: boolean, time: number) => void} */
  #setWalking(isWalking, time) {
    if (isWalking === this.#isWalking) return;
    this.#isWalking = isWalking;
    for (const { item, restingClip, walkClip } of this.#sprites) {
      if (walkClip === undefined) continue;
      const resting = item.sheet.clips.has(restingClip) ? restingClip : '';
      nodeOf(this.#stage, item).play(isWalking ? walkClip : resting, isWalking ? time : 0);
    }
  }

  /**
   * In a top-down scene the picture must not turn. A sprite that faces the screen can be turned about Y, which chooses
   * its clip's direction and nothing else. A clip with one direction is flipped.
   * @param {Vec} direction
   */
  #showDirection([x, y]) {
    for (const { item } of this.#sprites) {
      const node = nodeOf(this.#stage, item);
      const { parent = item, clip, keys } = item;
      if ((clip?.directions.length ?? 1) > 1) {
        const turned = keysThatPlace(item, node.worldPosition, rotation([0, Math.atan2(x, -y) / degree, 0]));
        node.set({ facing: 'screen', rotation: turned.rotation });
      } else if (Math.abs(x) > 1e-6) {
        node.set({ flipX: x < 0 !== dot(parent.basis[0], [keys.scale[0], 0, 0]) < 0 });
      }
    }
  }

  #follow() {
    if (!this.#camera) return;
    const { item, offset, turn } = this.#camera;
    const point = add(this.followed, offset);
    const isCarried = isWithin(item, (each) => each === this.#item);
    nodeOf(this.#stage, item).set(keysThatPlace(item, point, isCarried ? turn : undefined));
  }
}
