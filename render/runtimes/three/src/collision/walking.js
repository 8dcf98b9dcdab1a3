// Moves an upright cylinder through a scene's shapes. It follows core/collision/Walking.cpp step by step.

import { add2, divide2, length2, subtract2, times2 } from './plane.js';
import { contactWith, heightAt, isSteep } from './prism.js';

/** @import {Vec} from '../math.js' */
/** @import {Item} from '../stage.js' */
/** @import {Contact, Prism} from './prism.js' */
/** @import {Collider, CollisionWorld} from './world.js' */

/** @typedef {{radius: number, step: number, height: number, item?: Item}} Walker */
/** @typedef {{at: Vec, feet: number}} Stance */
/** @typedef {{depth: number, normal: Vec, item?: Item}} Overlap How far the body is into one collider. */

/** Of the radius. Lengths closer than this count as equal, so that rounding never decides. */
const relativeSlack = 1e-6;
const maxPushes = 8;
/** One move covers at most this many radii, and drops the rest of a longer one. */
const maxRadiiInMove = 2048;

/** @type {(prism: Prism, point: Vec) => number} */
const walkedTop = (prism, point) => (isSteep(prism) ? prism.top : heightAt(prism, point));

/** The body among the colliders that one stride can reach. */
class Surroundings {
  #body;
  #slack;
  #isTopDown;
  #colliders;
  /**
   * The last node that was in the way.
   * @type {Item | undefined}
   */
  blockedBy;

  /**
   * @param {CollisionWorld} world
   * @param {Walker} body
   * @param {Vec} at
   */
  constructor(world, body, at) {
    this.#body = body;
    this.#slack = body.radius * relativeSlack;
    this.#isTopDown = world.plane.isTopDown;
    this.#colliders = world.near(at, 2 * body.radius, 'solid', body.item);
  }

  /**
   * Undefined when the body does not fit there. A stride that ends free of everything and is no longer than the radius
   * cannot have crossed a wall, however thin.
   * @type {(from: Stance, step: Vec) => Stance | undefined}
   */
  stride(from, step) {
    const to = this.pushedFree({ at: add2(from.at, step), feet: from.feet });
    to.feet = this.feetAt(to);
    if (length2(subtract2(to.at, from.at)) > this.#body.radius) return undefined;
    const { depth, item } = this.#deepestOverlap(to);
    // One that started inside something may move out of it.
    if (depth === 0 || depth < this.#deepestOverlap(from).depth - this.#slack) return to;
    this.blockedBy = item;
    return undefined;
  }

  /** @type {(stance: Stance) => Stance} */
  pushedFree({ at, feet }) {
    for (let push = 0; push < maxPushes; push++) {
      const { depth, normal, item } = this.#deepestOverlap({ at, feet });
      if (depth === 0) break;
      at = add2(at, times2(normal, depth));
      this.blockedBy = item;
    }
    return { at, feet };
  }

  /**
   * The top under the body's middle. But it stays on a ledge that it still touches, where the ledge would be in its
   * way once it had dropped.
   * @param {Stance} stance
   */
  feetAt({ at, feet }) {
    if (this.#isTopDown) return feet;
    const under = this.#supportAt(at, feet) ?? (feet + this.#body.step + this.#slack >= 0 ? 0 : feet);
    let highest = under;
    for (const { prism, climbable } of this.#colliders) {
      const { distance, nearest } = contactWith(prism, at);
      const top = walkedTop(prism, nearest);
      const isTouched = climbable && distance < this.#body.radius - this.#slack;
      if (isTouched && this.#canStepOn(prism, top, feet) && !this.#canStepOn(prism, top, under))
        highest = Math.max(highest, top);
    }
    return highest;
  }

  /**
   * A slope may be met a radius ahead of the feet, where it is that much higher.
   * @type {(prism: Prism, top: number, feet: number) => boolean}
   */
  #canStepOn(prism, top, feet) {
    const rise = isSteep(prism) ? 0 : length2(prism.slope) * this.#body.radius * 2;
    return top <= feet + this.#body.step + rise + this.#slack;
  }

  /**
   * The highest top at the point that the feet can reach.
   * @type {(point: Vec, feet: number) => number | undefined}
   */
  #supportAt(point, feet) {
    let highest;
    for (const { prism, climbable } of this.#colliders) {
      const top = walkedTop(prism, point);
      const isHigher = climbable && (highest === undefined || top > highest);
      if (isHigher && this.#canStepOn(prism, top, feet) && contactWith(prism, point).distance <= this.#slack)
        highest = top;
    }
    return highest;
  }

  /**
   * What cannot be climbed is in the way however low it is, unless something covers it, as a bridge covers water.
   * @type {(collider: Collider, contact: Contact, feet: number) => boolean}
   */
  #isInTheWay({ prism, climbable }, { nearest, normal }, feet) {
    if (this.#isTopDown) return true;
    if (prism.bottom >= feet + this.#body.height - this.#slack) return false;
    if (climbable) return !this.#canStepOn(prism, walkedTop(prism, nearest), feet);
    const cover = this.#supportAt(subtract2(nearest, times2(normal, this.#slack * 1000)), feet);
    return cover === undefined || cover < prism.top - this.#slack;
  }

  /**
   * Its depth is 0 when the body is free.
   * @param {Stance} stance
   */
  #deepestOverlap({ at, feet }) {
    /** @type {Overlap} */
    let deepest = { depth: 0, normal: [0, 0] };
    for (const collider of this.#colliders) {
      const contact = contactWith(collider.prism, at);
      const depth = this.#body.radius - contact.distance;
      if (depth > deepest.depth + this.#slack && this.#isInTheWay(collider, contact, feet))
        deepest = { depth, normal: contact.normal, item: collider.item };
    }
    return deepest;
  }
}

/** @type {(world: CollisionWorld, body: Walker, from: Vec, delta: Vec) => {position: Vec, blockedBy?: Item}} */
export function move(world, body, from, delta) {
  const { plane } = world;
  const along = plane.along(delta);
  const longestStride = body.radius / 2;
  const wanted = Math.max(Math.ceil(length2(along) / longestStride - relativeSlack), 1);
  const step = divide2(along, wanted);
  // Where no push frees the body, as at the side of a bridge, it slides along one of the axes.
  const tries = [
    step,
    ...[
      [step[0], 0],
      [0, step[1]],
    ].filter((slide) => slide.some(Boolean)),
  ];
  let stance = { at: plane.along(from), feet: plane.heightOf(from) };
  let blockedBy;
  for (let stride = 0; stride < Math.min(wanted, 2 * maxRadiiInMove); stride++) {
    const surroundings = new Surroundings(world, body, stance.at);
    if (stride === 0) {
      // It may have been put inside something, or in the air.
      stance.feet = surroundings.feetAt(stance);
      const push = subtract2(surroundings.pushedFree(stance).at, stance.at);
      if (length2(push) > longestStride) {
        stance.at = add2(stance.at, times2(push, longestStride / length2(push)));
        blockedBy = surroundings.blockedBy;
        break;
      }
    }
    let next;
    for (const tried of tries) next ??= surroundings.stride(stance, tried);
    blockedBy = surroundings.blockedBy ?? blockedBy;
    if (!next) break;
    stance = next;
  }
  return { position: plane.pointAt(stance.at, stance.feet), blockedBy };
}

/** @type {(world: CollisionWorld, point: Vec, ceiling: number) => number | undefined} */
export function groundHeightAt(world, point, ceiling) {
  let highest;
  for (const { prism, climbable } of world.plane.isTopDown ? [] : world.near(point, 0, 'solid')) {
    const top = heightAt(prism, point);
    const isHigher = climbable && top <= ceiling && (highest === undefined || top > highest);
    if (isHigher && contactWith(prism, point).distance <= 1e-9) highest = top;
  }
  return highest;
}

/** @type {(world: CollisionWorld, body: Walker, position: Vec) => Item[]} */
export function triggersAt(world, body, position) {
  const { plane } = world;
  const [at, feet] = [plane.along(position), plane.heightOf(position)];
  const touched = world.near(at, body.radius, 'trigger', body.item).filter(({ prism }) => {
    const { distance, nearest } = contactWith(prism, at);
    const sharesHeight = feet <= heightAt(prism, nearest) + 1e-9 && feet + body.height >= prism.bottom - 1e-9;
    return distance <= body.radius && (plane.isTopDown || sharesHeight);
  });
  return [...new Set(touched.map(({ item }) => item))];
}
