// Public: what a game may do with a node.

import { Attachment } from './attachment.js';
import { shapeOf } from './collision/shapes.js';
import { addCopies, addItem, changeGlyphs, refuse } from './edits.js';
import { extentOf } from './extent.js';
import { fileValuesOf, hexOf, layerIdOf, numbersOf } from './input.js';
import { add, transform } from './math.js';
import { mention, nodeRules, readNode, readProperties } from './read.js';
import { reparent } from './reparent.js';
import { assignProperties, copyOf, mapReferences } from './values.js';

/** @import {Box3, Color, Object3D} from 'three' */
/** @import {Placement} from './attachment.js' */
/** @import {Input, Vector} from './input.js' */
/** @import {StandeeScene} from './scene.js' */
/** @import {NodeData, NodeType, Properties} from './read.js' */
/** @import {PlacedShape} from './collision/shapes.js' */
/** @import {Item, Stage} from './stage.js' */

/** @typedef {{level: string, id: number}} LevelReference A node of another level. */
/** @typedef {string | number | boolean | StandeeNode | LevelReference | undefined} FieldItem */
/** @typedef {FieldItem | FieldItem[]} Field */
/** @typedef {Partial<Omit<NodeData, 'id' | 'parent' | 'type'>>} Changes Keys of the file. Undefined is the default. */

/** @typedef {Input<Changes>} NodeInput The same, or a three.js value or a layer's name in place of the file's. */
/** @typedef {{node: StandeeNode, point: number[]}} Hit */

/** @type {WeakMap<StandeeNode, Item>} */
const items = new WeakMap();
/** @type {WeakMap<StandeeScene, Stage>} */
export const stages = new WeakMap();

/** @type {(item: Item) => StandeeNode} */
export const nodeOf = (item) => /** @type {StandeeNode} */ (item.handle ??= new StandeeNode(item));

/** @type {(stage: Stage | undefined, node: StandeeNode) => Item} */
export function itemOf(stage, node) {
  const item = items.get(node);
  if (item?.exists && item.stage === stage) return item;
  throw new Error(`${item ? mention(item.keys) : 'that'} is not in the scene`);
}

/**
 * Each node once.
 * @type {(hits: {item: Item, point: number[]}[]) => Hit[]}
 */
export const hitsOf = (hits) =>
  hits
    .filter(({ item }, index) => hits.findIndex((hit) => hit.item === item) === index)
    .map(({ item, point }) => ({ node: nodeOf(item), point }));

/**
 * The descendants with that name, in document order.
 * @type {(item: Item, name: string) => Item[]}
 */
export const namedUnder = (item, name) => item.descendants().filter(({ keys }) => keys.name === name);

/** @type {(stage: Stage, value: any) => unknown} */
function propertyValueOf(stage, value) {
  if (Array.isArray(value)) return value.map((each) => propertyValueOf(stage, each));
  if (value instanceof StandeeNode) return { node: itemOf(stage, value).keys.id };
  if (typeof value?.level === 'string' && 'id' in value) return { node: value.id, level: value.level };
  if (value?.isColor) return hexOf(value);
  const isPlain = typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  // Null is refused with all other objects that a file cannot hold.
  return isPlain || typeof value === 'object' ? numbersOf(value) : null;
}

/** @type {(keys: NodeData, changes: NodeInput) => void} */
function refuseUnknown(keys, changes) {
  for (const key in changes)
    if (!Object.hasOwn(keys, key) || ['id', 'parent', 'type'].includes(key))
      refuse(`a ${keys.type} has no "${key}" that can be set`);
}

/** @type {(stage: Stage, type: NodeType, keys: NodeInput, parent?: StandeeNode) => StandeeNode} */
export function spawn(stage, type, keys, parent) {
  refuseUnknown(readNode({ id: 1, type }, refuse), keys);
  const values = fileValuesOf(nodeRules[type], keys, stage.header.layers);
  return nodeOf(addItem({ ...values, type }, parent ? itemOf(stage, parent) : stage.root, refuse));
}

/**
 * Adds a group with copies of `parts` under it. If it throws, the scene is as it was.
 * @type {(stage: Stage, parts: Iterable<Item>, keys: NodeInput, parent?: StandeeNode) => StandeeNode}
 */
export function spawnGroupOf(stage, parts, keys, parent) {
  const group = spawn(stage, 'group', keys, parent);
  try {
    addCopies(parts, itemOf(stage, group));
  } catch (error) {
    group.remove();
    throw error;
  }
  return group;
}

/** A node of a scene. Once it is removed, all but `id` and `exists` throw. */
export class StandeeNode {
  #own;

  /**
   * Nodes come from a scene.
   * @param {Item} item
   */
  constructor(item) {
    this.#own = item;
    /**
     * It changes only when the node comes to be in a scene in which another has it.
     * @readonly
     */
    this.id = item.keys.id;
    items.set(this, item);
  }

  get #stage() {
    return this.#own.stage;
  }

  get #item() {
    return itemOf(this.#stage, this);
  }

  get #placedItem() {
    this.#stage.placeCameras(this.#stage.frameSize);
    return this.#item;
  }

  get exists() {
    return this.#own.exists;
  }

  /** @returns {StandeeNode | undefined} */
  get parent() {
    const { parent } = this.#item;
    return parent && parent !== this.#stage.root ? nodeOf(parent) : undefined;
  }

  /** @returns {StandeeNode[]} */
  get children() {
    return [...this.#item.children].map(nodeOf);
  }

  /**
   * Your own strings, numbers and booleans. Writing to this object changes the node.
   * @returns {Properties}
   */
  get properties() {
    return this.#item.keys.properties;
  }

  /** Its origin in the world. Anchors use the last frame's size, and no orbit is applied. */
  get worldPosition() {
    return [...this.#placedItem.origin];
  }

  /**
   * The box in the world around what it and its visible descendants draw, or undefined when they draw nothing. A
   * billboard counts as the first camera that draws it sees it.
   * @returns {Box3 | undefined}
   */
  get bounds() {
    const item = this.#placedItem;
    const box = extentOf(this.#stage, item.descendants([item]));
    return box.isEmpty() ? undefined : box;
  }

  /**
   * The first descendant with this name, in document order.
   * @param {string} name
   * @returns {StandeeNode | undefined}
   */
  find(name) {
    const [item] = namedUnder(this.#item, name);
    return item && nodeOf(item);
  }

  /**
   * Every descendant with this name, in document order.
   * @param {string} name
   * @returns {StandeeNode[]}
   */
  findAll(name) {
    return namedUnder(this.#item, name).map(nodeOf);
  }

  /**
   * A copy of the value of a key of the file, or of its default.
   * @template {keyof NodeData} Key
   * @param {Key} key
   * @returns {NodeData[Key]}
   */
  get(key) {
    const { keys } = this.#item;
    if (!Object.hasOwn(keys, key)) refuse(`a ${keys.type} has no "${key}"`);
    return key === 'parent' ? /** @type {any} */ (this.parent?.id) : copyOf(keys[key]);
  }

  /**
   * One of its properties, or else the default of that field of its class. A reference is given as the node, as a
   * `LevelReference` when that is in another level, and as undefined when it is gone.
   * @param {string} name
   * @returns {Field}
   */
  field(name) {
    const stage = this.#stage;
    const { keys } = this.#item;
    const { properties, class: className } = keys;
    // The game may have written anything there.
    const value = Object.hasOwn(properties, name)
      ? readProperties({ value: properties[name] }, mention(keys)).value
      : stage.header.classes.find((each) => each.name === className)?.fields.find((each) => each.name === name)
          ?.default;
    return mapReferences(value, ({ node, level }) => {
      if (level) return { level, id: node };
      const target = stage.items.get(node);
      return target && nodeOf(target);
    });
  }

  /** The points of a path, in the world. */
  get worldPoints() {
    const item = this.#placedItem;
    if (item.keys.type !== 'path') refuse(`${mention(item.keys)} is not a path`);
    return item.keys.points.map((point) => add(item.origin, transform(item.basis, point)));
  }

  /**
   * Its own shape, or the one that its image or model gives it.
   * @returns {PlacedShape | undefined}
   */
  get shape() {
    return copyOf(shapeOf(this.#stage, this.#placedItem));
  }

  /**
   * Throws, and changes nothing, when a value would cause an error or a warning in a scene file.
   * @param {NodeInput} changes
   */
  set(changes) {
    const item = this.#item;
    refuseUnknown(item.keys, changes);
    const names = 'frame' in changes || 'clip' in changes;
    const keys = readNode(
      fileValuesOf(nodeRules[item.keys.type], changes, this.#stage.header.layers),
      refuse,
      item.keys,
    );
    if (keys.type === 'text') changeGlyphs(item, item.keys, keys);
    // The game may hold the object of the properties, and go on writing to it.
    const written = keys.properties;
    keys.properties = item.keys.properties;
    this.#stage.change(item, keys, names ? refuse : () => {});
    if (written !== keys.properties) assignProperties(keys.properties, written);
    return this;
  }

  /**
   * Changes one property, or removes it when given undefined. A node becomes a reference to it.
   * @param {string} name
   * @param {Field | Color | Vector} value
   */
  setProperty(name, value) {
    const { keys } = this.#item;
    if (value === undefined) {
      delete keys.properties[name];
      return this;
    }
    const changed = readProperties({ [name]: propertyValueOf(this.#stage, value) }, mention(keys));
    assignProperties(keys.properties, { ...keys.properties, ...changed });
    return this;
  }

  /**
   * Starts a clip from its first step at this time, in seconds.
   * @param {string} clip
   * @param {number} time
   */
  play(clip, time) {
    Object.assign(this.set({ clip }).#item, { clipStart: time, hasClipEnded: false });
    return this;
  }

  /**
   * In seconds, of one pass.
   * @param {string} [name] By default, the clip that it shows.
   */
  clipLength(name = this.get('clip')) {
    const { keys, sheet } = this.#item;
    const clip = sheet.clips.get(name);
    if (!clip) throw new Error(name ? `${mention(keys)} has no clip "${name}"` : `${mention(keys)} shows no clip`);
    return clip.length / 1000;
  }

  /**
   * Sets the one function that is called when a frame's time first passes the end of a clip that does not loop. It is
   * called before that frame is drawn. Undefined removes it.
   * @param {((clip: string, time: number) => void) | undefined} callback It gets the clip's name and the frame's time.
   */
  onClipEnd(callback) {
    if (callback !== undefined && typeof callback !== 'function') refuse('onClipEnd needs a function, or undefined');
    this.#stage.watchClip(this.#item, callback && (() => callback(this.get('clip'), this.#stage.time)));
    return this;
  }

  /**
   * Makes an object of your own follow the node's transform, visibility, layer and sort group, as a last child would.
   * It leaves with its `removeFromParent`, or when the node goes.
   * @template {Object3D} Own
   * @param {Own} object
   * @param {Placement} [placement]
   */
  attach(object, placement = {}) {
    new Attachment(this.#item, object, placement);
    return object;
  }

  /**
   * Puts it last under a node, or at the top of a scene. Either may be of another level.
   * @param {StandeeNode | StandeeScene | undefined} parent Undefined is the top of its own scene.
   * @param {boolean} [keepWorld] Changes its position, rotation and scale, so that it stays where it is.
   */
  reparent(parent, keepWorld = true) {
    const under =
      parent instanceof StandeeNode ? parent.#item : (parent === undefined ? this.#stage : stages.get(parent))?.root;
    if (!under) throw new Error(`the parent of ${mention(this.#item.keys)} must be a node or a scene`);
    reparent(this.#item, under, keepWorld);
    return this;
  }

  /**
   * Turns a layer on or off for this camera.
   * @param {string} name
   * @param {boolean} shown
   */
  showLayer(name, shown) {
    const bit = 1 << layerIdOf(this.#stage.header.layers, name);
    const mask = this.get('cullingMask');
    return this.set({ cullingMask: shown ? mask | bit : mask & ~bit });
  }

  /**
   * Adds a copy of the node and its descendants, last under the same parent.
   * @returns {StandeeNode}
   */
  clone() {
    const item = this.#item;
    for (const { keys } of item.descendants([item])) readProperties(keys.properties, mention(keys));
    return nodeOf(addCopies([item], item.parent ?? this.#stage.root)[0]);
  }

  /** Removes the node and its descendants. */
  remove() {
    this.#stage.remove(this.#item);
  }
}
