// Turns a scene's JSON into checked objects with their defaults filled in.

import { parseCells } from './cells.js';
import { formatVersion, maxNodes, maxNumber, nodeTypes, shapes } from './keys.js';
import { copyOf, isObject, isPlainValue, isPropertyValue } from './values.js';

/** @import * as Keys from './keys.js' */
/** @import {PropertyValue} from './values.js' */

/**
 * @typedef {object} Rule
 * @property {'number' | 'integer' | 'boolean' | 'string' | 'color'} kind
 * @property {number} [count] How many numbers.
 * @property {number[]} [range]
 * @property {boolean} [open] The ends of the range are not allowed.
 * @property {string[]} [choices]
 * @property {boolean} [list] The value is a list, and the rest describes each item.
 * @property {number} [since] Before this version it is an unknown key.
 * @property {boolean} [required]
 * @property {unknown} [fallback]
 */
/** @typedef {Keys.NodeType} NodeType */
/**
 * From version 2 a value may also be a reference or a list, for which a node's `field` has the types.
 * @typedef {Record<string, string | number | boolean>} Properties
 */
/**
 * A node has only the keys of its own type.
 * @typedef {Keys.NodeKeys & Keys.SpriteKeys & Keys.ModelKeys & Keys.CameraKeys & Keys.PathKeys &
 *   Omit<Keys.ShapeKeys, 'size'> & Keys.TextKeys & Keys.LightKeys &
 *   {type: NodeType, properties: Properties}} NodeData
 */
/** @typedef {Keys.ClipKeys & {directions: string[][], durations: number[]}} ClipData */
/** @typedef {Keys.FrameKeys & {shape?: Keys.AssetShapeKeys}} FrameData */
/**
 * @typedef {Keys.ImageAssetKeys & {type: string, frames: FrameData[], clips: ClipData[],
 *   shape?: Keys.AssetShapeKeys, glyphs?: Keys.GlyphsKeys}} AssetData
 */
/** @typedef {Keys.ClassKeys & {fields: (Keys.FieldKeys & {default?: PropertyValue})[]}} ClassData */
/** @typedef {ReturnType<typeof readScene>} SceneData */
/** @typedef {(message: string) => void} Warn */

/** What to do with a file that is not baked. */
export const exportFirst = 'this runtime reads bundles, so load the folder that "standee export --to bundle" writes';

const widestRange = [-maxNumber, maxNumber];

/** @type {Record<string, Record<string, Rule>>} */
export const nodeRules = Object.fromEntries(
  Object.keys(nodeTypes).map((type) => [type, { ...shapes.node, ...shapes[type] }]),
);

/** @type {Record<string, Rule>} */
const unknownAssetRules = { id: shapes.modelAsset.id };

/**
 * How messages name a node.
 * @param {{id?: unknown, name?: unknown}} node
 */
export const mention = ({ id, name }) => (name ? `"${name}" (node ${id})` : `node ${id}`);

/**
 * Says what the value should have been, or returns an empty string when it is allowed.
 * @param {Rule} rule
 * @param {unknown} value
 */
function violation({ kind, count, range: [low, high] = widestRange, open }, value) {
  if (kind === 'color')
    return typeof value === 'string' && /^#([0-9a-f]{2}){3,4}$/i.test(value) ? '' : 'a colour, #rrggbb or #rrggbbaa';
  if (!count) return typeof value === kind ? '' : `a ${kind}`;
  const numbers = count === 1 ? [value] : value;
  if (!Array.isArray(numbers) || numbers.length !== count || numbers.some((each) => typeof each !== 'number'))
    return count === 1 ? 'a number' : `a list of ${count} numbers`;
  if (!numbers.every((each) => (open ? each > low && each < high : each >= low && each <= high)))
    return open ? `above ${low} and below ${high}` : `from ${low} to ${high}`;
  return kind === 'integer' && !numbers.every(Number.isInteger) ? 'a whole number' : '';
}

/** @type {(rule: Rule, value: unknown) => string} */
function listViolation(rule, value) {
  if (!Array.isArray(value)) return 'a list';
  const wanted = value.map((item) => violation(rule, item)).find(Boolean);
  return wanted ? `a list in which each item is ${wanted}` : '';
}

/**
 * For each set of rules, an object of its defaults and the list of its required keys.
 * @type {Map<Record<string, Rule>, {defaults: Record<string, unknown>, required: string[]}>}
 */
const templates = new Map(
  [...Object.values(shapes), ...Object.values(nodeRules), unknownAssetRules].map((rules) => {
    const defaults = Object.fromEntries(Object.entries(rules).map(([key, { fallback }]) => [key, fallback]));
    const more = rules.position ? { type: 'group', properties: {} } : {};
    return [
      rules,
      { defaults: { ...defaults, ...more }, required: Object.keys(rules).filter((key) => rules[key].required) },
    ];
  }),
);

/**
 * @param {Record<string, Rule>} rules
 * @param {unknown} json
 * @param {string} place
 * @param {Warn} warn
 * @param {object} [earlier] The values of the keys that `json` leaves out, in place of their defaults.
 * @param {number} [version]
 * @returns {any}
 */
function readKeys(rules, json, place, warn, earlier, version = formatVersion) {
  if (!isObject(json)) throw new Error(`${place} must be an object`);
  const template = templates.get(rules);
  // Copies of one object share its layout, which keeps the engine's access to them fast.
  /** @type {Record<string, unknown>} */
  const keys = { ...(earlier ?? template?.defaults) };
  for (const key in json) {
    if (!Object.hasOwn(rules, key) || (rules[key].since ?? 1) > version) continue;
    const [rule, value] = [rules[key], json[key] === undefined ? rules[key].fallback : json[key]];
    const wanted = value !== undefined && (rule.list ? listViolation : violation)(rule, value);
    if (wanted) throw new Error(`${place}: "${key}" must be ${wanted}, not ${JSON.stringify(value)}`);
    if (rule.choices?.includes(value) === false) warn(`${place}: "${value}" is not a known "${key}"`);
    else keys[key] = copyOf(value);
  }
  const missing = template?.required.find((key) => keys[key] === undefined && json[key] === undefined);
  if (missing) throw new Error(`${place}: the key "${missing}" is missing`);
  return keys;
}

/** @type {(value: unknown, place: string, itemType?: string) => any[]} */
function readList(value, place, itemType) {
  if (
    !Array.isArray(value) ||
    (itemType && value.some((item) => (itemType === 'object' ? !isObject(item) : typeof item !== itemType)))
  )
    throw new Error(`${place} must be a list${itemType ? ` of ${itemType}s` : ''}`);
  return value;
}

/** @type {(values: unknown[], what: string) => void} */
function refuseRepeats(values, what) {
  const seen = new Set();
  for (const value of values)
    if (seen.size === seen.add(value).size) throw new Error(`${what} ${JSON.stringify(value)} is repeated`);
}

/** @type {(json: unknown, place: string, version?: number) => Properties} */
export function readProperties(json = {}, place, version = formatVersion) {
  if (isObject(json) && Object.values(json).every(version > 1 ? isPropertyValue : isPlainValue)) return copyOf(json);
  throw new Error(
    `${place}: "properties" must be an object of strings, numbers and booleans` +
      (version > 1 ? ', references to nodes, and lists of those' : ''),
  );
}

/**
 * @param {any} json
 * @param {Warn} warn
 * @param {NodeData} [earlier] The node to which `json` makes changes.
 * @param {number} [version] Of the file that holds it.
 * @returns {NodeData}
 */
export function readNode(json, warn, earlier, version = formatVersion) {
  const place = mention(earlier ?? json ?? {});
  const written = (earlier ?? json)?.type;
  if (typeof written !== 'string') throw new Error(`${place} needs a "type"`);
  const type = nodeTypes[written] <= version ? written : 'group';
  if (type !== written) warn(`${place}: "${written}" is not a known type of node`);
  const node = readKeys(nodeRules[type], json, place, warn, earlier, version);
  node.type = type;
  // A change of other keys keeps the object of the properties, which a game may hold and write to.
  if (!earlier || json.properties !== undefined) node.properties = readProperties(json.properties, place, version);
  if (type === 'shape' && ['form', 'points', 'cells'].some((key) => key in json)) checkShape(node, place, warn);
  if (type !== 'camera') return node;
  node.cullingMask >>>= 0;
  if (node.projection === 'perspective' && node.near <= 0)
    throw new Error(`${place}: "near" must be above 0 on a perspective camera`);
  if (node.far <= node.near) throw new Error(`${place}: "far" must be greater than "near"`);
  return node;
}

/** @type {(shape: {form: string, points: unknown[], cells?: string}, place: string, warn: Warn) => void} */
function checkShape({ form, points, cells }, place, warn) {
  if (form === 'polygon' && points.length < 3)
    warn(`${place}: a polygon needs at least 3 "points" to enclose anything`);
  if (cells && !parseCells(cells)) throw new Error(`${place}: "cells" must be the heights of up to 16 × 16 cells`);
}

/** @type {(owner: any, place: string, warn: Warn) => Keys.AssetShapeKeys | undefined} */
function readAssetShape({ shape: json }, place, warn) {
  if (json === undefined) return undefined;
  const shape = readKeys(shapes.assetShape, json, `${place}: "shape"`, warn);
  checkShape(shape, place, warn);
  return shape;
}

/**
 * @param {any} json
 * @param {Warn} warn
 * @param {number} version
 * @returns {AssetData}
 */
function readAsset(json, warn, version) {
  const place = `the asset "${json?.id}"`;
  if (typeof json?.type !== 'string') throw new Error(`${place} needs a "type"`);
  const rules = shapes[`${json.type}Asset`] ?? unknownAssetRules;
  if (rules === unknownAssetRules) warn(`${place}: "${json.type}" is not a known type of asset`);
  const { frames = [], clips = [], label = {}, glyphs } = json.type === 'image' ? json : {};
  const hasGameData = version > 1 && rules !== unknownAssetRules;
  // The label is only checked. The editor has already drawn it into the image.
  readKeys(shapes.label, label, `${place}: "label"`, warn);
  const asset = {
    ...readKeys(rules, json, place, warn, undefined, version),
    type: json.type,
    shape: hasGameData ? readAssetShape(json, place, warn) : undefined,
    glyphs:
      hasGameData && glyphs !== undefined ? readKeys(shapes.glyphs, glyphs, `${place}: "glyphs"`, warn) : undefined,
    frames: readList(frames, `${place}: "frames"`, 'object').map((frame) => ({
      ...readKeys(shapes.frame, frame, `a frame of ${place}`, warn),
      shape: hasGameData ? readAssetShape(frame, `a frame of ${place}`, warn) : undefined,
    })),
    clips: readList(clips, `${place}: "clips"`, 'object').map((clip) => readClip(clip, `a clip of ${place}`, warn)),
  };
  warnOfFrameNames(asset, place, warn);
  return asset;
}

/** @type {(json: any, place: string, warn: Warn) => ClipData} */
function readClip(json, place, warn) {
  const { directions, durations = [] } = json;
  if (readList(durations, `${place}: "durations"`, 'number').some((each) => each < 0 || each > maxNumber))
    throw new Error(`${place}: a duration must be 0 or more milliseconds`);
  for (const names of readList(directions, `${place}: "directions"`))
    readList(names, `${place}: each item of "directions"`, 'string');
  return { ...readKeys(shapes.clip, json, place, warn), directions, durations };
}

/**
 * Warns of a frame name that is repeated, and once of each name that clips use but no frame has.
 * @type {(asset: AssetData, place: string, warn: Warn) => void}
 */
function warnOfFrameNames({ frames, clips }, place, warn) {
  const seen = new Set();
  for (const { name } of frames) {
    if (seen.has(name)) warn(`${place} has two frames named "${name}"; the first is used`);
    seen.add(name);
  }
  for (const clip of clips)
    for (const name of clip.directions.flat()) {
      if (!seen.has(name)) warn(`the clip "${clip.name}" names the frame "${name}", which ${place} lacks`);
      seen.add(name);
    }
}

/** @type {(json: any, warn: Warn) => ClassData} */
function readClass(json, warn) {
  const place = `the class "${json.name}"`;
  const { fields: listed = [] } = json;
  const fields = readList(listed, `${place}: "fields"`, 'object').map((field) => ({
    ...readKeys(shapes.field, field, `a field of ${place}`, warn),
    default: isPropertyValue(field.default) ? field.default : undefined,
  }));
  refuseRepeats(
    fields.map(({ name }) => name),
    'the field name',
  );
  return { ...readKeys(shapes.class, json, place, warn), fields };
}

/**
 * The nodes of a scene or of a prefab, and then the shapes of its terrains. Outside a bundle "terrainShapes" is an
 * unknown key, so whatever it holds that is no shape is passed over.
 * @type {(owner: {nodes?: any, terrainShapes?: unknown}, warn: Warn, version: number) => NodeData[]}
 */
export function readNodes({ nodes = [], terrainShapes }, warn, version) {
  if (nodes?.length > maxNodes)
    throw new Error(`the scene has more nodes than the limit of ${maxNodes.toLocaleString('en')}`);
  const shapeNodes = Array.isArray(terrainShapes) ? terrainShapes.filter((node) => node?.type === 'shape') : [];
  return readList(nodes, '"nodes"', 'object')
    .map((node) => readNode(node, warn, undefined, version))
    .concat(shapeNodes.map((node) => readNode(node, warn)));
}

/** @type {(json: unknown, warn: Warn, earlier?: Keys.SceneLightKeys, version?: number) => Keys.SceneLightKeys} */
export const readLight = (json, warn, earlier, version) =>
  readKeys(shapes.sceneLight, json, '"light"', warn, earlier, version);

/** @type {(json: unknown, warn: Warn, earlier?: Keys.FogKeys) => Keys.FogKeys} */
export function readFog(json, warn, earlier) {
  const fog = readKeys(shapes.fog, json, '"fog"', warn, earlier);
  if (fog.end <= fog.start) throw new Error('"fog": "end" must be greater than "start"');
  return fog;
}

/** @type {(json: {order?: number, sortOffset?: number}) => Keys.NodeKeys} */
export const readOrder = (json) => readKeys(shapes.node, json, 'the object', () => {}, { id: 1 });

/** @param {string} text */
export const parseJson = (text) => JSON.parse(text.replace(/^\uFEFF/, ''));

/**
 * @param {any} json
 * @param {Warn} warn
 */
export function readScene(json, warn) {
  if (json?.format === 'standee-project') throw new Error(`this is a project file; ${exportFirst}`);
  if (json?.format !== 'standee') throw new Error('this is not a Standee scene: it lacks "format": "standee"');
  if (!Number.isInteger(json.version) || json.version < 1) throw new Error('the scene needs a "version", such as 1');
  const { version } = json;
  if (version > formatVersion)
    throw new Error(`the scene has version ${version}, and this runtime reads up to version ${formatVersion}`);
  const gameData = version > 1 ? json : {};
  /** @type {Keys.BundleKeys} */
  const { baked, topDown } = readKeys(shapes.bundle, gameData, 'the scene', warn);
  if (version > 1 && !baked) throw new Error(`the scene has version ${version}, and is not baked; ${exportFirst}`);
  const { classes = [], player, fog } = gameData;
  const { orbit = {}, light = {}, layers = [{ id: 0, name: 'Default' }], assets = [] } = json;
  const scene = {
    .../** @type {Keys.SceneKeys} */ (readKeys(shapes.scene, json, 'the scene', warn)),
    /** @type {Keys.OrbitKeys} */
    orbit: readKeys(shapes.orbit, orbit, '"orbit"', warn),
    light: readLight(light, warn, undefined, version),
    fog: fog === undefined ? undefined : readFog(fog, warn),
    /** @type {Keys.LayerKeys[]} */
    layers: readList(layers, '"layers"', 'object').map((layer) =>
      readKeys(shapes.layer, layer, 'a layer', warn, undefined, version),
    ),
    assets: readList(assets, '"assets"', 'object').map((asset) => readAsset(asset, warn, version)),
    nodes: readNodes(json, warn, version),
    version,
    /** A file of version 1 does not say. */
    topDown: baked ? topDown : undefined,
    classes: readList(classes, '"classes"', 'object').map((each) => readClass(each, warn)),
    /** @type {Keys.PlayerKeys | undefined} */
    player: player === undefined ? undefined : readKeys(shapes.player, player, '"player"', warn),
  };
  const ids = (/** @type {{id: unknown}[]} */ list) => list.map(({ id }) => id);
  refuseRepeats(ids(scene.layers), 'the layer id');
  refuseRepeats(
    scene.layers.map(({ name }) => name),
    'the layer name',
  );
  refuseRepeats(ids(scene.assets), 'the asset id');
  refuseRepeats(
    scene.classes.map(({ name }) => name),
    'the class name',
  );
  if (!ids(scene.layers).includes(0)) throw new Error('layer 0 must exist');
  return scene;
}
