// Walks a level's player, and keeps the camera with it. Play in the editor follows the same rules.

import { Matrix3, Vector3 } from 'three';
import { GroundPlane, length2 } from '../src/collision/plane.js';
import { isWithin } from '../src/collision/world.js';
import {
  add,
  anglesOf,
  clamp,
  combine,
  degree,
  multiply,
  rotation,
  subtract,
  times,
  transform,
  transposed,
  unit,
} from '../src/math.js';
import { itemOf, nodeOf } from '../src/node.js';
import { stageOf } from '../src/scene.js';

/** @import {Changes, Player, StandeeNode, StandeeScene} from '../src/index.js' */
/** @import {Mat, Vec} from '../src/math.js' */
/** @import {Item} from '../src/stage.js' */

const mostMovesInFrame = 256;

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
  return { position: step.toArray(), rotation: anglesOf(multiply(transposed(parent.turn), turn)) };
}

export class Walker {
  #scene;
  #stage;
  #player;
  #item;
  #plane;
  #restingTurn;
  /**
   * The world camera, with its offset from the followed point and its turn, both before any orbit.
   * @type {{item: Item, offset: Vec, turn: Mat} | undefined}
   */
  #camera;
  /** The player's sprites that have a walking clip or, where none has, the first. A shadow or a bar is left alone. */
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
    this.#restingTurn = this.#item.turn;
    if (camera) {
      const { around } = scene.orbit;
      const followedBeforeOrbit = add(around, transform(rotation([0, -orbit, 0]), subtract(this.followed, around)));
      this.#camera = { item: camera, offset: subtract(camera.origin, followedBeforeOrbit), turn: camera.turn };
    }
    const sprites = this.#item
      .descendants([this.#item])
      .filter(({ keys }) => keys.type === 'sprite')
      .map((item) => ({ item, restingClip: item.keys.clip, walkClip: this.#walkClipOf(item) }));
    const walking = sprites.filter(({ walkClip }) => walkClip !== undefined);
    this.#sprites = walking.length > 0 ? walking : sprites.slice(0, 1);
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
    // In a top-down scene, the player's z only orders it among the layers.
    const wanted = this.#plane.isTopDown ? [point[0], point[1], this.position[2]] : point;
    this.#player.node.set(keysThatPlace(this.#item, this.#scene.move(wanted, [0, 0, 0]).position));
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
    const { node, speed, radius } = this.#player;
    // The body covers its whole way when it moves by a diameter at a time, so no speed skips a thin trigger.
    const moves = clamp(Math.ceil((speed * seconds) / (2 * radius)), 1, mostMovesInFrame);
    const entered = [];
    let { position } = this;
    for (let count = 0; count < moves; count++) {
      ({ position } = this.#scene.move(position, times(direction, (speed * seconds) / moves)));
      const touched = this.#scene.triggersAt(position);
      entered.push(...touched.filter((trigger) => !this.#triggers.includes(trigger)));
      this.#triggers = touched;
    }
    const [pitch, , roll] = anglesOf(this.#restingTurn);
    const turn = rotation([pitch, Math.atan2(direction[0], direction[2]) / degree, roll]);
    node.set(keysThatPlace(this.#item, position, this.#plane.isTopDown ? undefined : turn));
    if (this.#plane.isTopDown) this.#showDirection(direction);
    this.#follow();
    return entered;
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
      nodeOf(item).play(isWalking ? walkClip : resting, isWalking ? time : 0);
    }
  }

  /**
   * In a top-down scene the picture must not turn. A sprite that faces the screen can be turned about Y, which chooses
   * its clip's direction and nothing else. A clip with one direction is flipped.
   * @param {Vec} direction
   */
  #showDirection([x, y]) {
    for (const { item } of this.#sprites) {
      const node = nodeOf(item);
      if ((item.clip?.directions.length ?? 1) > 1) {
        const turned = keysThatPlace(item, node.worldPosition, rotation([0, Math.atan2(x, -y) / degree, 0]));
        node.set({ facing: 'screen', rotation: turned.rotation });
      } else if (Math.abs(x) > 1e-6) {
        node.set({ flipX: x < 0 !== item.basis[0][0] < 0 });
      }
    }
  }

  #follow() {
    if (!this.#camera) return;
    const { item, offset, turn } = this.#camera;
    const point = add(this.followed, offset);
    const isCarried = isWithin(item, (each) => each === this.#item);
    nodeOf(item).set(keysThatPlace(item, point, isCarried ? turn : undefined));
  }
}
