// The tree of nodes, each with its world transform and the layer, visibility and sort group that it inherits.

import { ChangeLog } from './changeLog.js';
import { maxParentLevels } from './keys.js';
import { add, colorOf, equal, identity, multiply, rotation, subtract, times, transform } from './math.js';
import { mention, readNode } from './read.js';
import { millisecondsOf, whiteSheet } from './sheet.js';
import { orthographicSize, viewportOf } from './view.js';

/** @import {Assets} from './assets.js' */
/** @import {Attachment} from './attachment.js' */
/** @import {AssetShapeKeys, LayerKeys} from './keys.js' */
/** @import {Vec} from './math.js' */
/** @import {Model} from './model.js' */
/** @import {NodeData, NodeType, SceneData, Warn} from './read.js' */
/** @import {Clip, Sheet} from './sheet.js' */

/** @typedef {{camera: Item, degrees: number, around: Vec}} Orbit */
/** @typedef {Omit<SceneData, 'nodes'>} Header */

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
  /** The end of its clip has been announced. */
  hasClipEnded = false;
  /** @type {(() => void) | undefined} */
  onClipEnd;
  tint = [1, 1, 1, 1];
  /** False for a node that the game spawned, or brought from another level. */
  isFromFile = false;
  /** @type {Set<Attachment> | undefined} */
  attachments;
  /**
   * The public object that stands for it, once there is one.
   * @type {{id: number} | undefined}
   */
  handle;

  /**
   * @param {NodeData} keys Their `parent` counts only while a file is read.
   * @param {Stage} stage
   */
  constructor(keys, stage) {
    this.keys = keys;
    this.stage = stage;
  }

  get exists() {
    return this.stage.items.get(this.keys.id) === this;
  }

  get isDrawn() {
    return nodeKinds[this.keys.type].drawnWithoutAsset || this.model !== undefined;
  }

  /**
   * The nearest sort group on that layer, among itself and its ancestors.
   * @param {number} layer
   */
  sortGroupFor(layer) {
    /** @type {Item | undefined} */
    let group = this;
    while (group && !(group.keys.sortGroup && group.layer === layer)) group = group.parent;
    return group;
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
  root = new Item(
    readNode({ id: 1, type: 'group' }, () => {}),
    this,
  );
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
  /**
   * The game's own objects.
   * @type {Set<Attachment>}
   */
  attachments = new Set();
  /** That of the last frame, in seconds. */
  time = 0;
  /**
   * By their ids, each with its place in the drawing order.
   * @type {Record<number, LayerKeys & {index: number}>}
   */
  layers = {};
  /**
   * The shapes of whole assets, by their ids.
   * @type {Map<string, AssetShapeKeys | undefined>}
   */
  assetShapes = new Map();
  /**
   * The items that have an `onClipEnd`.
   * @type {Set<Item>}
   */
  #watched = new Set();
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
    this.#indexHeader();
    this.frameSize = header.resolution;
    for (const keys of nodes) {
      if (this.items.has(keys.id)) throw new Error(`the id of ${mention(keys)} is repeated`);
      // A file's frame and clip are checked only against an asset.
      const item = this.#applyKeys(new Item(keys, this), keys, keys.asset ? warn : () => {});
      item.isFromFile = true;
      this.items.set(keys.id, item);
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

  /**
   * For a header that has all the assets and layers of the present one, in their order.
   * @type {(header: Header, assets: Assets) => void}
   */
  setHeader(header, assets) {
    const hasNewLayers = header.layers.length > this.header.layers.length;
    [this.header, this.assets] = [header, assets];
    this.#indexHeader();
    if (hasNewLayers) this.log.restart();
  }

  /**
   * Takes out every node, for `putIn` to fill the stage again under any other header.
   * @type {(header: Header, assets: Assets, topDown: boolean) => void}
   */
  restart(header, assets, topDown) {
    for (const item of [...this.root.children]) this.takeOut(item);
    this.setHeader(header, assets);
    this.topDown = topDown;
    this.log.restart();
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
    const item = this.#applyKeys(new Item(keys, this), keys, warn);
    item.parent = parent;
    this.#checkDepth(item);
    this.#register(item, parent);
    if (item.isDrawn) this.#addToSequence(item);
    return item;
  }

  /** @param {Item} item */
  remove(item) {
    for (const gone of this.#unregister(item)) for (const attachment of gone.attachments ?? []) attachment.release();
  }

  /**
   * Takes the item and its descendants out of the tree and apart, for `putIn` here or on another stage.
   * @param {Item} item
   */
  takeOut(item) {
    for (const each of this.#unregister(item)) {
      each.children.clear();
      this.#changed.delete(each);
      this.edited?.add(each);
      for (const attachment of each.attachments ?? []) this.attachments.delete(attachment);
    }
    this.#sequence = undefined;
  }

  /**
   * Puts an item that is on no stage last under the parent. The keys must be known to be right here.
   * @type {(item: Item, keys: NodeData, parent: Item) => void}
   */
  putIn(item, keys, parent) {
    Object.assign(item, { stage: this, parent });
    this.#applyKeys(item, keys, () => {});
    this.#register(item, parent);
    if (item.handle) item.handle.id = keys.id;
    if (item.onClipEnd) this.#watched.add(item);
    for (const attachment of item.attachments ?? []) this.attachments.add(attachment);
    this.#sequence = undefined;
  }

  /** @param {Attachment} attachment */
  addAttachment(attachment) {
    const { item } = attachment;
    this.attachments.add(attachment);
    if (item === this.root) return;
    (item.attachments ??= new Set()).add(attachment);
    this.#sequence = undefined;
  }

  /** @param {Attachment} attachment */
  removeAttachment(attachment) {
    this.attachments.delete(attachment);
    attachment.item.attachments?.delete(attachment);
  }

  /** @type {(item: Item, callback: (() => void) | undefined) => void} */
  watchClip(item, callback) {
    item.onClipEnd = callback;
    if (callback) this.#watched.add(item);
    else this.#watched.delete(item);
  }

  /**
   * Announces the clips that have ended by this time. The callbacks may change the stage.
   * @param {number} time
   */
  beginFrame(time) {
    this.time = time;
    for (const item of this.#watched) {
      const { clip } = item;
      if (!clip || clip.loop || item.hasClipEnded || time < item.clipStart) continue;
      item.hasClipEnded = millisecondsOf(time - item.clipStart) >= clip.length;
      if (item.hasClipEnded) item.onClipEnd?.();
    }
  }

  /**
   * What a node's `anchor` adds to its position under this parent.
   * @type {(keys: NodeData, parent: Item) => Vec}
   */
  anchorOffset({ anchor }, { keys: camera }) {
    if (camera.projection !== 'orthographic') return [0, 0, 0];
    const [width, height] = orthographicSize(camera, viewportOf(camera, this.frameSize).slice(2));
    return [(anchor[0] - 0.5) * width, (anchor[1] - 0.5) * height, 0];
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
   * for as long as it changes only by growing. An attachment gets the rank that a last child of its node would have.
   */
  sequence() {
    this.updateChanged();
    if (this.#sequence) return this.#sequence;
    /** @type {Map<Item | undefined, (Item | Attachment)[]>} */
    const members = new Map([[undefined, []]]);
    /** @param {Item} item */
    const list = (item) => {
      if (item.keys.sortGroup) members.set(item, [item]);
      if (item.keys.sortGroup || item.isDrawn) members.get(item.sortGroup)?.push(item);
      for (const child of item.children) list(child);
      if (item.attachments) for (const each of item.attachments) members.get(each.sortGroup)?.push(each);
    };
    list(this.root);
    let attachmentCount = 0;
    /** @type {Item[]} */
    const sequence = [];
    /** @param {Item} [owner] */
    const expand = (owner) => {
      const inside = members.get(owner) ?? [];
      const orderOf = (/** @type {Item | Attachment} */ member) => (member === owner ? 0 : member.keys.order);
      if (owner) inside.sort((one, other) => orderOf(one) - orderOf(other));
      for (const item of inside)
        if (!(item instanceof Item)) item.rank = sequence.length - 1 / (2 + attachmentCount++);
        else if (item.keys.sortGroup && item !== owner) expand(item);
        else if (item.isDrawn) sequence.push(item);
    };
    expand();
    return (this.#sequence = sequence);
  }

  #indexHeader() {
    const { assets, layers } = this.header;
    this.assetShapes = new Map(assets.map(({ id, shape }) => [id, shape]));
    this.layers = Object.fromEntries(layers.map((layer, index) => [layer.id, { ...layer, index }]));
  }

  /** @type {(item: Item, parent: Item) => void} */
  #register(item, parent) {
    this.#attach(item, parent);
    this.items.set(item.keys.id, item);
    this.#changed.add(item);
    this.edited?.add(item);
  }

  /**
   * Returns the item and its descendants.
   * @param {Item} item
   */
  #unregister(item) {
    const items = item.descendants([item]);
    item.parent?.children.delete(item);
    for (const gone of items) {
      this.items.delete(gone.keys.id);
      this.lamps.delete(gone);
      this.#watched.delete(gone);
      if (gone.keys.type === 'camera') this.#cameras = undefined;
      if (gone.slot < 0) continue;
      this.#logChange(gone);
      this.slots[gone.slot] = undefined;
      this.#freeSlots.push(gone.slot);
      gone.slot = -1;
    }
    this.edited?.add(item);
    return items;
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
    while (top.parent?.youngest === top && !top.parent.keys.sortGroup && !top.parent.attachments?.size)
      top = top.parent;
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
    if (clip !== item.keys.clip) item.hasClipEnded = false;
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
    const position = parent.keys.projection ? add(keys.position, this.anchorOffset(keys, parent)) : keys.position;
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
    item.sortGroup = parent.sortGroupFor(item.layer);
    item.sortRoot = item.sortGroup?.sortRoot ?? item;
    this.#logChange(item);
  }
}
