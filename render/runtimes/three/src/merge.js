// Takes a level's new file into its running scene. "Live editing" in the manual has the rules.

import { changeGlyphs } from './edits.js';
import { Imports } from './imports.js';
import { keysThatKeep, poseOf } from './placement.js';
import { readNode } from './read.js';
import { Item, Stage } from './stage.js';
import { glyphGroupOf } from './text.js';
import { areEqual, assignProperties, mapProperties, newId } from './values.js';

/** @import {Assets} from './assets.js' */
/** @import {FogKeys} from './keys.js' */
/** @import {NodeData, SceneData, Warn} from './read.js' */

/**
 * A node of the merged scene.
 * @typedef {object} Entry
 * @property {Item} item
 * @property {NodeData} keys
 * @property {Entry} [parent]
 * @property {Entry} [fileParent]
 * @property {NodeData} [fileKeys] Undefined for a spawned node.
 * @property {boolean} followsFile Its parent is the file's.
 * @property {boolean} [isOrphan] The game has placed it, and it loses its parent. It keeps its place in the world.
 */

const ignore = () => {};

/**
 * The file's values, except those in which the game's differ from the base. Undefined stands for one that is absent.
 * @type {<T extends object>(base: T, game: T, file: T) => T}
 */
function mergeValues(base, game, file) {
  const names = Object.keys({ ...file, ...game });
  const [before, own, next] = [base, game, file].map((values) => new Map(Object.entries(values)));
  const valueOf = (/** @type {string} */ name) => (areEqual(before.get(name), own.get(name)) ? next : own).get(name);
  return /** @type {any} */ (Object.fromEntries(names.map((name) => [name, valueOf(name)])));
}

/** @type {(base: NodeData, game: NodeData, file: NodeData) => NodeData} */
function mergeKeys(base, game, file) {
  if (game.type !== file.type) return { ...file };
  const merged = Object.entries(mergeValues(base.properties, game.properties, file.properties));
  const properties = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  const keys = { ...file, properties };
  for (const name of /** @type {(keyof NodeData)[]} */ (Object.keys(file)))
    if (name !== 'properties' && !areEqual(base[name], game[name])) Object.assign(keys, { [name]: game[name] });
  try {
    return readNode({}, ignore, keys);
  } catch {
    // The game's "near" and the file's "far", say, cannot both hold.
    return { ...keys, near: game.near, far: game.far, projection: game.projection };
  }
}

/** @type {(base?: FogKeys, game?: FogKeys, file?: FogKeys) => FogKeys | undefined} */
function mergeFog(base, game, file) {
  if (!base || !game || !file) return areEqual(base, game) ? file : game;
  const fog = mergeValues(base, game, file);
  return fog.end > fog.start ? fog : game;
}

/** @param {Entry} entry */
function isInLoop(entry) {
  const seen = new Set();
  let above = entry.parent;
  while (above && above !== entry && seen.size < seen.add(above).size) above = above.parent;
  return above === entry;
}

/** A text's glyphs follow from its keys, so what the game did to them is no change of its own. */
const isGlyph = (/** @type {Item} */ { parent: group }) =>
  group?.parent?.keys.type === 'text' && glyphGroupOf(group.parent) === group;

class Merge {
  /** The ids that are left out only because they are under a node that the game removed. */
  covered = /** @type {Set<number>} */ (new Set());
  /** @type {Map<Item, Entry>} */
  #entries = new Map();
  /** @type {Map<number, Entry>} */
  #byFileId = new Map();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @type {(file: Stage, base: Map<number, NodeData>) => void} */
  addFileNodes(file, base) {
    for (const node of file.root.descendants()) {
      const { keys } = node;
      const running = this.#stage.items.get(keys.id);
      const item = running?.isFromFile ? running : undefined;
      const before = isGlyph(node) ? undefined : base.get(keys.id);
      if (before && !item) continue;
      const parent = item?.parent === this.#stage.root ? undefined : item?.parent;
      const followsFile = !before || (parent?.keys.id === before.parent && parent?.isFromFile !== false);
      const fileParent = this.#byFileId.get(keys.parent ?? 0);
      if (followsFile && keys.parent && !fileParent) {
        this.covered.add(keys.id);
        continue;
      }
      const merged = before && item ? mergeKeys(before, item.keys, keys) : { ...keys };
      const entry = { item: item ?? new Item(merged, this.#stage), keys: merged, fileKeys: keys, fileParent };
      const isOrphan =
        item?.keys.type === keys.type &&
        keys.parent !== before?.parent &&
        !areEqual(before?.position ?? item.keys.position, item.keys.position);
      this.#byFileId.set(keys.id, Object.assign(entry, { parent: fileParent, followsFile, isOrphan }));
      this.#entries.set(entry.item, /** @type {Entry} */ (entry));
    }
  }

  /** Adds the spawned nodes, and finds the parents that the game chose. */
  addGameNodes() {
    const items = this.#stage.root.descendants();
    for (const item of items) {
      const isStaleGlyph = isGlyph(item) && item.parent?.isFromFile;
      if (!item.isFromFile && !isStaleGlyph)
        this.#entries.set(item, { item, keys: { ...item.keys }, followsFile: false });
    }
    const chosen = [...this.#entries.values()].filter(({ followsFile }) => !followsFile);
    for (const entry of chosen) {
      let above = entry.item.parent;
      while (above?.parent && !this.#entries.has(above)) above = above.parent;
      entry.parent = above && this.#entries.get(above);
      entry.isOrphan = above !== entry.item.parent;
    }
    for (let looped; (looped = chosen.find((each) => each.fileKeys && !each.followsFile && isInLoop(each)));)
      Object.assign(looped, { parent: looped.fileParent, followsFile: true, isOrphan: false });
    // What is not under the file's parent comes after the file's nodes, in the order that it had.
    for (const item of items) {
      const entry = this.#entries.get(item);
      if (!entry || (entry.fileKeys && entry.parent === entry.fileParent)) continue;
      this.#entries.delete(item);
      this.#entries.set(item, entry);
    }
  }

  /** A spawned node gives up an id that the file has taken. The game's references to it go with it. */
  freeTakenIds() {
    /** @type {Map<number, number>} */
    const ids = new Map();
    for (const { keys, fileKeys } of this.#entries.values())
      if (!fileKeys && this.#byFileId.has(keys.id)) ids.set(keys.id, (keys.id = newId(this.#stage.items)));
    for (const { keys, fileKeys } of ids.size > 0 ? this.#entries.values() : []) {
      const followed = mapProperties(keys.properties, (id) => ids.get(id) ?? id);
      for (const name in fileKeys?.properties)
        if (fileKeys.properties[name] === keys.properties[name]) followed[name] = keys.properties[name];
      keys.properties = followed;
    }
  }

  /**
   * Keeps the assets, layers and classes that have left the file, where the game still uses them.
   * @param {Imports} imports
   */
  keepWhatIsUsed(imports) {
    const fileLayers = new Set(imports.header.layers.map(({ id }) => id));
    /** @type {(id: number | undefined) => number | undefined} */
    const layerOf = (id) => (id === undefined || fileLayers.has(id) ? id : imports.layer(id));
    const fileAssets = new Map(imports.assets);
    /** @type {(id: string) => string} */
    const assetOf = (id) =>
      fileAssets.has(id) && !fileAssets.get(id)?.model === !this.#stage.assets.get(id)?.model ? id : imports.asset(id);
    for (const { keys, fileKeys } of this.#entries.values()) {
      keys.layer = layerOf(keys.layer);
      if (keys.asset && keys.asset !== fileKeys?.asset) keys.asset = assetOf(keys.asset);
      if (keys.atlas && !fileKeys) keys.atlas = assetOf(keys.atlas);
      if (keys.class !== fileKeys?.class) imports.addClass(keys.class);
    }
    return new Map([...this.#stage.attachments].map(({ keys }) => [keys, layerOf(keys.layer)]));
  }

  /** In document order. */
  list() {
    /** @type {Map<Entry | undefined, Entry[]>} */
    const children = new Map();
    for (const entry of this.#entries.values())
      if (!children.get(entry.parent)?.push(entry)) children.set(entry.parent, [entry]);
    /** @type {(parent?: Entry) => Entry[]} */
    const under = (parent) => (children.get(parent) ?? []).flatMap((entry) => [entry, ...under(entry)]);
    return under();
  }
}

/**
 * If it throws, the stage is as it was. Returns what the next merge needs as `covered`.
 * @param {Stage} stage
 * @param {{scene: SceneData, covered: Set<number>}} base The file as it was last loaded.
 * @param {{scene: SceneData, assets: Assets}} next
 * @param {Warn} warn
 */
export function mergeInto(stage, base, next, warn) {
  const file = new Stage(next.scene, next.assets, warn);
  stage.placeCameras(stage.frameSize);
  const merge = new Merge(stage);
  const baseNodes = base.scene.nodes.filter(({ id }) => !base.covered.has(id));
  merge.addFileNodes(file, new Map(baseNodes.map((keys) => [keys.id, keys])));
  merge.addGameNodes();
  merge.freeTakenIds();
  const imports = new Imports(stage, file.header, file.assets);
  imports.header.light = mergeValues(base.scene.light, stage.header.light, file.header.light);
  imports.header.fog = mergeFog(base.scene.fog, stage.header.fog, file.header.fog);
  const attachedLayers = merge.keepWhatIsUsed(imports);
  const entries = merge.list();
  const nodes = entries.map(({ keys, parent }) => ({ ...keys, parent: parent?.keys.id }));
  // A trial, which throws if the game's changes and the file's do not go together.
  new Stage({ ...imports.header, nodes }, imports.assets, ignore);

  const poses = new Map(entries.filter(({ isOrphan }) => isOrphan).map(({ item }) => [item, poseOf(item)]));
  for (const [keys, layer] of attachedLayers) keys.layer = layer;
  const attachments = [...stage.attachments];
  stage.restart(imports.header, imports.assets, file.topDown);
  for (const { item, keys, parent, fileKeys } of entries) {
    const properties = assignProperties(item.keys.properties, keys.properties);
    item.isFromFile = fileKeys !== undefined;
    stage.putIn(item, { ...keys, properties }, parent?.item ?? stage.root);
  }
  for (const attachment of attachments) if (!stage.attachments.has(attachment)) attachment.release();
  for (const [item, pose] of poses) {
    stage.updateChanged();
    stage.change(item, { ...item.keys, ...keysThatKeep(item.keys, pose, item.parent ?? stage.root) }, ignore);
  }
  for (const { item, fileKeys } of entries)
    if (fileKeys?.type === 'text' && glyphGroupOf(item) && stage.assets.get(fileKeys.atlas)?.sheet?.glyphs)
      changeGlyphs(item, fileKeys, item.keys);
  return merge.covered;
}
