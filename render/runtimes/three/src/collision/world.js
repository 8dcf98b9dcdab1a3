// The shapes of a scene, indexed by where they stand. A hidden node has none, and nor has one under a camera.

import { HeightField } from './heightField.js';
import { LooseGrid } from './looseGrid.js';
import { boxAround, GroundPlane, length2, subtract2 } from './plane.js';
import { prismOf } from './prism.js';
import { shapeOf } from './shapes.js';

/** @import {Vec} from '../math.js' */
/** @import {Item, Stage} from '../stage.js' */
/** @import {Box} from './plane.js' */
/** @import {Prism} from './prism.js' */

/** @typedef {{item: Item, prism: Prism, climbable: boolean}} Collider One prism of a node's shape. */
/** @typedef {{item: Item, role: string, climbable: boolean, bounds: Box, body: Prism | HeightField}} Entry */

/**
 * Whether the item or one of its ancestors passes the test.
 * @type {(item: Item | undefined, test: (each: Item) => boolean) => boolean}
 */
export function isWithin(item, test) {
  while (item && !test(item)) item = item.parent;
  return item !== undefined;
}

export class CollisionWorld {
  #stage;
  #edited;
  /** @type {Map<Item, Entry>} */
  #entries = new Map();
  /** @type {LooseGrid<Entry>} */
  #grid = new LooseGrid();

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#edited = stage.edited = new Set(stage.root.children);
    this.plane = new GroundPlane(stage.topDown);
  }

  /** Follows what the game has changed since the last call. */
  update() {
    this.#stage.updateChanged();
    for (const item of new Set([...this.#edited].flatMap((edited) => edited.descendants([edited])))) {
      const stale = this.#entries.get(item);
      if (stale) this.#grid.delete(stale);
      this.#entries.delete(item);
      const entry = this.#entryOf(item);
      if (!entry) continue;
      this.#entries.set(item, entry);
      this.#grid.add(entry);
    }
    this.#edited.clear();
  }

  /**
   * Those of one role that may be within `reach` of the point, in the order of their nodes' ids. The shapes of
   * `ignored` and its descendants are left out.
   * @type {(point: Vec, reach: number, role: 'solid' | 'trigger', ignored?: Item) => Collider[]}
   */
  near(point, reach, role, ignored) {
    const box = boxAround([point], reach);
    return this.#grid
      .touching(box)
      .filter((entry) => entry.role === role && !isWithin(entry.item, (each) => each === ignored))
      .sort((one, other) => one.item.keys.id - other.item.keys.id)
      .flatMap(({ item, body, climbable }) =>
        (body instanceof HeightField ? body.prismsNear(box) : [body]).map((prism) => ({ item, prism, climbable })),
      );
  }

  /** @type {(item: Item) => Entry | undefined} */
  #entryOf(item) {
    const shape = item.visible && this.#stage.items.get(item.keys.id) === item && shapeOf(this.#stage, item);
    if (!shape || isWithin(item, ({ keys }) => keys.type === 'camera')) return undefined;
    const body =
      shape.form === 'heights' && !this.plane.isTopDown ? new HeightField(shape) : prismOf(shape, this.plane);
    if (!body) return undefined;
    const bounds = body instanceof HeightField ? body.bounds : boxAround(body.outline, body.radius);
    // Nested scales can overflow.
    if (!Number.isFinite(length2(subtract2(bounds.greatest, bounds.least)))) return undefined;
    return { item, role: shape.role, climbable: shape.climbable, bounds, body };
  }
}
