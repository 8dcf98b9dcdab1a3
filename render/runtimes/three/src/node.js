// Public: what a game may do with a node.

import { shapeOf } from './collision/shapes.js';
import { add, transform } from './math.js';
import { mention, readNode } from './read.js';
import { glyphGroupOf, glyphSprites, glyphStyle, haveSameLayout, keysFixedByExport } from './text.js';
import { copyOf, mapReferences } from './values.js';

/** @import {NodeData, NodeType, Properties} from './read.js' */
/** @import {PlacedShape} from './collision/shapes.js' */
/** @import {Item, Stage} from './stage.js' */

/** @typedef {{level: string, id: number}} LevelReference A node of another level. */
/** @typedef {string | number | boolean | StandeeNode | LevelReference | undefined} FieldItem */
/** @typedef {FieldItem | FieldItem[]} Field */
/** @typedef {Partial<Omit<NodeData, 'id' | 'parent' | 'type'>>} Changes Keys of the file. Undefined is the default. */

/** @param {string} message */
export function refuse(message) {
  throw new Error(message);
}

/** @type {WeakMap<Item, StandeeNode>} */
const nodes = new WeakMap();
/** @type {WeakMap<StandeeNode, Item>} */
const items = new WeakMap();

/** @type {(stage: Stage, item: Item) => StandeeNode} */
export const nodeOf = (stage, item) => nodes.get(item) ?? new StandeeNode(stage, item);

/** @type {(stage: Stage, node: StandeeNode) => Item} */
export function itemOf(stage, node) {
  const item = items.get(node);
  if (item && stage.items.get(item.keys.id) === item) return item;
  throw new Error(`${item ? mention(item.keys) : 'that'} is not in the scene`);
}

/** @type {(stage: Stage, json: object, parent: Item, warn: (message: string) => void) => Item} */
function addItem(stage, json, parent, warn) {
  let id;
  do id = 1 + Math.floor(Math.random() * (Number.MAX_SAFE_INTEGER - 1));
  while (stage.items.has(id));
  return stage.add(
    readNode({ ...json, id, parent: parent === stage.root ? undefined : parent.keys.id }, warn),
    parent,
    warn,
  );
}

/**
 * Adds copies of the items and their descendants, with new ids. A reference to one of them comes to point at its copy.
 * @type {(stage: Stage, originals: Iterable<Item>, parent: Item) => Item[]}
 */
function addCopies(stage, originals, parent) {
  /** @type {Map<number, Item>} */
  const copies = new Map();
  /** @type {(item: Item, under: Item) => Item} */
  const addCopy = (item, under) => {
    const copy = addItem(stage, item.keys, under, () => {});
    copy.clipStart = item.clipStart;
    copies.set(item.keys.id, copy);
    for (const child of item.children) addCopy(child, copy);
    return copy;
  };
  const roots = [...originals].map((item) => addCopy(item, parent));
  for (const { keys } of copies.values())
    for (const [name, value] of Object.entries(keys.properties))
      keys.properties[name] = mapReferences(value, (reference) =>
        reference.level ? reference : { node: copies.get(reference.node)?.keys.id ?? reference.node },
      );
  return roots;
}

/**
 * Makes a text's glyphs show the keys that it is about to get. They are laid out again only when they must be, because
 * the export has shaped them.
 * @type {(stage: Stage, text: Item, keys: NodeData) => void}
 */
function changeGlyphs(stage, text, keys) {
  const fixed = keysFixedByExport.find((key) => keys[key] !== text.keys[key]);
  if (fixed) refuse(`${mention(keys)}: "${fixed}" is fixed when a text is exported`);
  const group = glyphGroupOf(text);
  const atlas = group && stage.assets.get(keys.atlas)?.sheet;
  const sprites = haveSameLayout(keys, text.keys) ? undefined : glyphSprites(keys, atlas, stage.warnOnce);
  if (!group) return;
  stage.change(group, { ...group.keys, order: keys.order, sortOffset: keys.sortOffset }, refuse);
  for (const glyph of [...group.children])
    if (sprites) stage.remove(glyph);
    else if (glyph.keys.frame) stage.change(glyph, { ...glyph.keys, ...glyphStyle(keys, glyph.keys.frame) }, refuse);
  for (const sprite of sprites ?? []) addItem(stage, sprite, group, refuse);
}

/** @type {(keys: NodeData, changes: Changes) => void} */
function refuseUnknown(keys, changes) {
  for (const key in changes)
    if (!Object.hasOwn(keys, key) || ['id', 'parent', 'type'].includes(key))
      refuse(`a ${keys.type} has no "${key}" that can be set`);
}

/** @type {(stage: Stage, type: NodeType, keys: Changes, parent?: StandeeNode) => StandeeNode} */
export function spawn(stage, type, keys, parent) {
  refuseUnknown(readNode({ id: 1, type }, refuse), keys);
  return nodeOf(stage, addItem(stage, { ...keys, type }, parent ? itemOf(stage, parent) : stage.root, refuse));
}

/**
 * Adds a group with copies of `parts` under it. If it throws, the scene is as it was.
 * @type {(stage: Stage, parts: Iterable<Item>, keys: Changes, parent?: StandeeNode) => StandeeNode}
 */
export function spawnGroupOf(stage, parts, keys, parent) {
  const group = spawn(stage, 'group', keys, parent);
  try {
    addCopies(stage, parts, itemOf(stage, group));
  } catch (error) {
    group.remove();
    throw error;
  }
  return group;
}

/** A node of a scene. Once it is removed, all but `id` and `exists` throw. */
export class StandeeNode {
  #stage;

  /**
   * Nodes come from a scene.
   * @param {Stage} stage
   * @param {Item} item
   */
  constructor(stage, item) {
    this.#stage = stage;
    /** @readonly */
    this.id = item.keys.id;
    nodes.set(item, this);
    items.set(this, item);
  }

  get #item() {
    return itemOf(this.#stage, this);
  }

  get #placedItem() {
    this.#stage.placeCameras(this.#stage.frameSize);
    return this.#item;
  }

  get exists() {
    return this.#stage.items.get(this.id) === items.get(this);
  }

  /** @returns {StandeeNode | undefined} */
  get parent() {
    const { parent } = this.#item;
    return parent && parent !== this.#stage.root ? nodeOf(this.#stage, parent) : undefined;
  }

  /** @returns {StandeeNode[]} */
  get children() {
    return [...this.#item.children].map((child) => nodeOf(this.#stage, child));
  }

  /**
   * Your own strings, numbers and booleans.
   * @returns {Properties}
   */
  get properties() {
    return this.get('properties');
  }

  /** Its origin in the world. Anchors use the last frame's size, and no orbit is applied. */
  get worldPosition() {
    return [...this.#placedItem.origin];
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
    return copyOf(keys[key]);
  }

  /**
   * One of its properties, or else the default of that field of its class. A reference is given as the node, as a
   * `LevelReference` when that is in another level, and as undefined when it is gone.
   * @param {string} name
   * @returns {Field}
   */
  field(name) {
    const stage = this.#stage;
    const { properties, class: className } = this.#item.keys;
    const value = Object.hasOwn(properties, name)
      ? properties[name]
      : stage.header.classes.find((each) => each.name === className)?.fields.find((each) => each.name === name)
          ?.default;
    return mapReferences(value, ({ node, level }) => {
      if (level) return { level, id: node };
      const target = stage.items.get(node);
      return target && nodeOf(stage, target);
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
   * @param {Changes} changes
   */
  set(changes) {
    const item = this.#item;
    refuseUnknown(item.keys, changes);
    const names = 'frame' in changes || 'clip' in changes;
    const keys = readNode(changes, refuse, item.keys);
    if (keys.type === 'text') changeGlyphs(this.#stage, item, keys);
    this.#stage.change(item, keys, names ? refuse : () => {});
    return this;
  }

  /**
   * Starts a clip from its first step at this time, in seconds.
   * @param {string} clip
   * @param {number} time
   */
  play(clip, time) {
    this.set({ clip }).#item.clipStart = time;
    return this;
  }

  /**
   * Turns a layer on or off for this camera.
   * @param {string} name
   * @param {boolean} shown
   */
  showLayer(name, shown) {
    const layer = this.#stage.header.layers.find((each) => each.name === name);
    if (!layer) throw new Error(`there is no layer "${name}"`);
    const mask = this.get('cullingMask');
    return this.set({ cullingMask: shown ? mask | (1 << layer.id) : mask & ~(1 << layer.id) });
  }

  /**
   * Adds a copy of the node and its descendants, last under the same parent.
   * @returns {StandeeNode}
   */
  clone() {
    return nodeOf(this.#stage, addCopies(this.#stage, [this.#item], this.#item.parent ?? this.#stage.root)[0]);
  }

  /** Removes the node and its descendants. */
  remove() {
    this.#stage.remove(this.#item);
  }
}
