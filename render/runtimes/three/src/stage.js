// The tree of nodes, each with its world transform and the layer, visibility and sort group that it inherits.

import { ChangeLog } from './changeLog.js';
import { maxParentLevels } from './keys.js';
import { add, colorOf, equal, identity, multiply, rotation, subtract, times, transform } from './math.js';
import { mention, readNode } from './read.js';
import { whiteSheet } from './sheet.js';
import { orthographicSize, viewportOf } from './view.js';

/** @import {Assets} from './assets.js' */
/** @import {LayerKeys} from './keys.js' */
/** @import {Vec} from './math.js' */
/** @import {Model} from './model.js' */
/** @import {NodeData, NodeType, SceneData, Warn} from './read.js' */
/** @import {Clip, Sheet} from './sheet.js' */

/** @typedef {{camera: Item, degrees: number, around: Vec}} Orbit */

/**
 * The kind of asset that each type of node shows, and whether the node is drawn when it has none. The type checker
 * reports a type of node that is missing here.
 * @type {Record<NodeType, {shows?: 'sheet' | 'model', drawnWithoutAsset: boolean}>}
 */
const nodeKinds = {
  group: { drawnWithoutAsset: false },
  sprite: { shows: 'sheet', drawnWithoutAsset: true },
  model: { shows: 'model', drawnWithoutAsset: false },
  camera: { drawnWithoutAsset: false },
  path: { drawnWithoutAsset: false },
  shape: { drawnWithoutAsset: false },
  text: { drawnWithoutAsset: false },
  light: { drawnWithoutAsset: false },
};

/** @type {(one?: Orbit, other?: Orbit) => boolean} */
const isSameOrbit = (one, other) =>
  one && other
    ? one.camera === other.camera && one.degrees === other.degrees && equal(one.around, other.around)
    : one === other;

export class Item {
  /** @type {Item | undefined} */
  parent;
  /** @type {Set<Item>} */
  children = new Set();
  /**
   * The child that was added last, even if it has been removed since.
   * @type {Item | undefined}
   */
  youngest;
  /** The index of a sprite or a model in the stage's `slots`. It is -1 for other nodes, and for one that is removed. */
  slot = -1;
  origin = [0, 0, 0];
  basis = identity;
  turn = identity;
  stretch = [1, 1, 1];
  layer = 0;
  visible = true;
  allowsShadow = true;
  allowsShadowsBelow = true;
  /**
   * The nearest ancestor that is a sort group on its layer.
   * @type {Item | undefined}
   */
  sortGroup;
  /**
   * The outermost such sort group, or the item itself when it is in none.
   * @type {Item}
   */
  sortRoot = this;
  /** @type {Model | undefined} */
  model;
  sheet = whiteSheet;
  picture = whiteSheet.pictures[0];
  /** @type {Clip | undefined} */
  clip;
  /** In seconds. */
  clipStart = 0;
  tint = [1, 1, 1, 1];

  /** @param {NodeData} keys */
  constructor(keys) {
    this.keys = keys;
  }

  get isDrawn() {
    return nodeKinds[this.keys.type].drawnWithoutAsset || this.model !== undefined;
  }

  /**
   * In document order.
   * @param {Item[]} items
   */
  descendants(items = []) {
    for (const child of this.children) {
      items.push(child);
      child.descendants(items);
    }
    return items;
  }
}

export class Stage {
  root = new Item(readNode({ id: 1, type: 'group' }, () => {}));
  /** @type {Map<number, Item>} */
  items = new Map();
  /** @type {Set<Item>} */
  #changed = new Set();
  /**
   * The sprites and models. A slot is used again after its node is removed.
   * @type {(Item | undefined)[]}
   */
  slots = [];
  log = new ChangeLog();
  /** @type {Set<Item>} */
  lamps = new Set();
  /** @type {number[]} */
  #freeSlots = [];
  /** @type {Item[] | undefined} */
  #sequence;
  /** @type {Item[] | undefined} */
  #cameras;
  /** @type {Orbit | undefined} */
  #orbit;
  /**
   * For what goes wrong while the game runs. The scene sets it.
   * @type {Warn}
   */
  warnOnce = () => {};
  /**
   * The items that were changed, added or removed, without their descendants. Collision sets it, and empties it.
   * @type {Set<Item> | undefined}
   */
  edited;

  /**
   * @param {SceneData} scene
   * @param {Assets} assets
   * @param {Warn} warn
   */
  constructor({ nodes, ...header }, assets, warn) {
    this.header = header;
    this.assets = assets;
    /** The shapes of whole assets, by their ids. */
    this.assetShapes = new Map(header.assets.map(({ id, shape }) => [id, shape]));
    /**
     * By their ids, each with its place in the drawing order.
     * @type {Record<number, LayerKeys & {index: number}>}
     */
    this.layers = Object.fromEntries(header.layers.map((layer, index) => [layer.id, { ...layer, index }]));
    this.frameSize = header.resolution;
    for (const keys of nodes) {
      if (this.items.has(keys.id)) throw new Error(`the id of ${mention(keys)} is repeated`);
      // A file's frame and clip are checked only against an asset.
      this.items.set(keys.id, this.#applyKeys(new Item(keys), keys, keys.asset ? warn : () => {}));
    }
    for (const item of this.items.values()) {
      const { parent } = item.keys;
      item.parent = parent ? this.items.get(parent) : this.root;
      if (!item.parent) throw new Error(`${mention(item.keys)} has the parent ${parent}, which does not exist`);
      this.#attach(item, item.parent);
    }
    for (const item of this.items.values()) this.#checkDepth(item);
    this.#changed = new Set(this.root.children);
    /** Whether things walk in XY. It is settled now, so that a game which turns its camera does not change it. */
    this.topDown = header.topDown ?? this.#looksTopDown();
  }

  /** The first camera that draws and is not a HUD's. */
  worldCamera() {
    const isHud = (/** @type {NodeData} */ keys) => keys.projection === 'orthographic' && keys.clear !== 'color';
    return this.cameras().find(({ keys, visible }) => visible && !isHud(keys));
  }

  /** @type {(item: Item, keys: NodeData, warn: Warn) => void} */
  change(item, keys, warn) {
    const { keys: before, isDrawn: wasDrawn } = item;
    this.#applyKeys(item, keys, warn);
    this.#changed.add(item);
    this.edited?.add(item);
    const movesInGroup = keys.order !== before.order && item.sortGroup;
    if (movesInGroup || keys.layer !== before.layer || keys.sortGroup !== before.sortGroup || item.isDrawn !== wasDrawn)
      this.#sequence = undefined;
    if (keys.priority !== before.priority) this.#cameras = undefined;
  }

  /** @type {(keys: NodeData, parent: Item, warn: Warn) => Item} */
  add(keys, parent, warn) {
    const item = this.#applyKeys(new Item(keys), keys, warn);
    item.parent = parent;
    this.#checkDepth(item);
    this.#attach(item, parent);
    this.items.set(keys.id, item);
    this.#changed.add(item);
    this.edited?.add(item);
    if (item.isDrawn) this.#addToSequence(item);
    return item;
  }

  /** @param {Item} item */
  remove(item) {
    item.parent?.children.delete(item);
    for (const gone of item.descendants([item])) {
      this.items.delete(gone.keys.id);
      this.lamps.delete(gone);
      if (gone.keys.type === 'camera') this.#cameras = undefined;
      if (gone.slot < 0) continue;
      this.#logChange(gone);
      this.slots[gone.slot] = undefined;
      this.#freeSlots.push(gone.slot);
      gone.slot = -1;
    }
    this.edited?.add(item);
  }

  /** Recomputes what the changed nodes and their descendants inherit. */
  updateChanged() {
    for (const item of this.#changed) {
      let above = item.parent;
      while (above && !this.#changed.has(above)) above = above.parent;
      if (!above) for (const each of item.descendants([item])) this.#place(each);
    }
    this.#changed.clear();
  }

  /**
   * Places the cameras and their children, which is all that a frame's size and an orbit affect.
   * @param {Vec} size
   * @param {Orbit} [orbit]
   */
  placeCameras(size, orbit) {
    if (!equal(size, this.frameSize) || !isSameOrbit(orbit, this.#orbit))
      for (const camera of this.cameras()) this.#changed.add(camera);
    this.frameSize = size;
    this.#orbit = orbit && { ...orbit, around: [...orbit.around] };
    this.updateChanged();
  }

  /** In drawing order. */
  cameras() {
    this.updateChanged();
    return (this.#cameras ??= this.root
      .descendants()
      .filter(({ keys }) => keys.type === 'camera')
      .sort((one, other) => one.keys.priority - other.keys.priority));
  }

  /**
   * The sprites and models in the order that breaks ties. Some may have been removed since. The same list is returned
   * for as long as it changes only by growing.
   */
  sequence() {
    this.updateChanged();
    if (this.#sequence) return this.#sequence;
    /** @type {Map<Item | undefined, Item[]>} */
    const members = new Map([[undefined, []]]);
    for (const item of this.root.descendants()) {
      if (item.keys.sortGroup) members.set(item, [item]);
      if (item.keys.sortGroup || item.isDrawn) members.get(item.sortGroup)?.push(item);
    }
    /** @type {Item[]} */
    const sequence = [];
    /** @param {Item} [owner] */
    const expand = (owner) => {
      const inside = members.get(owner) ?? [];
      const orderOf = (/** @type {Item} */ member) => (member === owner ? 0 : member.keys.order);
      if (owner) inside.sort((one, other) => orderOf(one) - orderOf(other));
      for (const item of inside)
        if (item.keys.sortGroup && item !== owner) expand(item);
        else if (item.isDrawn) sequence.push(item);
    };
    expand();
    return (this.#sequence = sequence);
  }

  /** @type {(item: Item, parent: Item) => void} */
  #attach(item, parent) {
    const { type } = item.keys;
    parent.children.add(item);
    parent.youngest = item;
    if (type === 'camera') this.#cameras = undefined;
    if (type === 'light') this.lamps.add(item);
    if (!nodeKinds[type].shows) return;
    item.slot = this.#freeSlots.pop() ?? this.slots.length;
    this.slots[item.slot] = item;
  }

  /**
   * What is last in the document, and in no sort group, is appended. So most spawning costs no walk of the tree.
   * @param {Item} item
   */
  #addToSequence(item) {
    let top = item;
    while (top.parent?.youngest === top && !top.parent.keys.sortGroup) top = top.parent;
    if (top === this.root && this.#sequence && this.#sequence.length < 2 * this.items.size) this.#sequence.push(item);
    else this.#sequence = undefined;
  }

  /** @param {Item} item */
  #logChange({ slot }) {
    if (slot >= 0) this.log.add(slot, 4096 + this.slots.length);
  }

  /**
   * Gives the item these keys, and looks up what they name. If it throws, the item is as it was.
   * @type {(item: Item, keys: NodeData, warn: Warn) => Item}
   */
  #applyKeys(item, keys, warn) {
    const { type, layer, asset, frame, clip } = keys;
    if (layer !== undefined && !this.layers[layer])
      throw new Error(`${mention(keys)} is on layer ${layer}, which does not exist`);
    const found = asset ? this.assets.get(asset) : {};
    if (!found) throw new Error(`${mention(keys)} uses the asset "${asset}", which does not exist`);
    if (Object.keys(found).some((kind) => kind !== nodeKinds[type].shows))
      throw new Error(`${mention(keys)} is a ${type}, and cannot show the asset "${asset}"`);
    const { sheet = whiteSheet, model } = found;
    if (frame && !sheet.frames.has(frame)) warn(`${mention(keys)}: the asset "${asset}" has no frame "${frame}"`);
    if (clip && !sheet.clips.has(clip)) warn(`${mention(keys)}: the asset "${asset}" has no clip "${clip}"`);
    item.keys = keys;
    item.sheet = sheet;
    item.model = model;
    item.clip = sheet.clips.get(clip);
    item.picture = (clip ? undefined : sheet.frames.get(frame)) ?? sheet.pictures[0];
    if (keys.tint) item.tint = colorOf(keys.tint);
    return item;
  }

  #looksTopDown() {
    const camera = this.worldCamera();
    return camera?.keys.projection === 'orthographic' && camera.turn[2].every((part, at) => part === identity[2][at]);
  }

  /** @param {Item} item */
  #checkDepth(item) {
    let above = item.parent;
    for (let levels = 0; above !== this.root; levels++, above = above?.parent)
      if (levels === maxParentLevels)
        throw new Error(
          `${mention(item.keys)} is in a loop of parents, or past the limit of ${maxParentLevels} levels`,
        );
  }

  /** @param {Item} item */
  #place(item) {
    const { keys, parent = this.root } = item;
    let { position } = keys;
    if (parent.keys.projection === 'orthographic') {
      const [width, height] = orthographicSize(parent.keys, viewportOf(parent.keys, this.frameSize).slice(2));
      position = add(position, [(keys.anchor[0] - 0.5) * width, (keys.anchor[1] - 0.5) * height, 0]);
    }
    item.origin = add(parent.origin, transform(parent.basis, position));
    const own = keys.rotation.some(Boolean) ? rotation(keys.rotation) : undefined;
    item.turn = own ? multiply(parent.turn, own) : parent.turn;
    item.basis = own ? multiply(parent.basis, own) : parent.basis;
    item.stretch = parent.stretch;
    if (keys.scale.some((factor) => factor !== 1)) {
      item.basis = item.basis.map((axis, at) => times(axis, keys.scale[at]));
      item.stretch = item.stretch.map((factor, at) => factor * keys.scale[at]);
    }
    if (item === this.#orbit?.camera) {
      const { degrees, around } = this.#orbit;
      const swing = rotation([0, degrees, 0]);
      item.origin = add(around, transform(swing, subtract(item.origin, around)));
      item.turn = multiply(swing, item.turn);
    }
    if (keys.type === 'camera') [item.basis, item.stretch] = [item.turn, [1, 1, 1]];
    item.layer = keys.layer ?? parent.layer;
    item.visible = keys.visible && parent.visible;
    item.allowsShadow = keys.shadow && parent.allowsShadowsBelow;
    item.allowsShadowsBelow = nodeKinds[keys.type].shows ? parent.allowsShadowsBelow : item.allowsShadow;
    let group = item.parent;
    while (group && !(group.keys.sortGroup && group.layer === item.layer)) group = group.parent;
    item.sortGroup = group;
    item.sortRoot = group?.sortRoot ?? item;
    this.#logChange(item);
  }
}
