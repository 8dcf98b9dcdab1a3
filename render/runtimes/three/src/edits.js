// Adds nodes to a stage, and keeps the glyphs of a text in step with its keys.

import { mention, readNode } from './read.js';
import { glyphGroupOf, glyphSprites, glyphStyle, haveSameLayout, keysFixedByExport } from './text.js';
import { mapProperties, newId } from './values.js';

/** @import {NodeData, Warn} from './read.js' */
/** @import {Item} from './stage.js' */

/** @param {string} message */
export function refuse(message) {
  throw new Error(message);
}

/** @type {(json: object, parent: Item, warn: Warn) => Item} */
export function addItem(json, parent, warn) {
  const { stage } = parent;
  return stage.add(readNode({ ...json, id: newId(stage.items), parent: undefined }, warn), parent, warn);
}

/**
 * Adds copies of the items and their descendants, with new ids. A reference to one of them comes to point at its copy.
 * @type {(originals: Iterable<Item>, parent: Item) => Item[]}
 */
export function addCopies(originals, parent) {
  /** @type {Map<number, Item>} */
  const copies = new Map();
  /** @type {(item: Item, under: Item) => Item} */
  const addCopy = (item, under) => {
    const copy = addItem(item.keys, under, () => {});
    copy.clipStart = item.clipStart;
    copies.set(item.keys.id, copy);
    for (const child of item.children) addCopy(child, copy);
    return copy;
  };
  const roots = [...originals].map((item) => addCopy(item, parent));
  for (const { keys } of copies.values())
    keys.properties = mapProperties(keys.properties, (id) => copies.get(id)?.keys.id ?? id);
  return roots;
}

/**
 * Makes a text's glyphs, which show `before`, show `keys`. They are laid out again only when they must be, because the
 * export has shaped them.
 * @type {(text: Item, before: NodeData, keys: NodeData) => void}
 */
export function changeGlyphs(text, before, keys) {
  const { stage } = text;
  const fixed = keysFixedByExport.find((key) => keys[key] !== before[key]);
  if (fixed) refuse(`${mention(keys)}: "${fixed}" is fixed when a text is exported`);
  const group = glyphGroupOf(text);
  const atlas = group && stage.assets.get(keys.atlas)?.sheet;
  const sprites = haveSameLayout(keys, before) ? undefined : glyphSprites(keys, atlas, stage.warnOnce);
  if (!group) return;
  stage.change(group, { ...group.keys, order: keys.order, sortOffset: keys.sortOffset }, refuse);
  for (const glyph of [...group.children])
    if (sprites) stage.remove(glyph);
    else if (glyph.keys.frame) stage.change(glyph, { ...glyph.keys, ...glyphStyle(keys, glyph.keys.frame) }, refuse);
  for (const sprite of sprites ?? []) addItem(sprite, group, refuse);
}
