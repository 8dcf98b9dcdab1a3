// Turns a scene's JSON into checked objects with their defaults filled in.

import { bundleVersion, maxNodes, maxNumber, nodeTypes, shapes } from './keys.js';

/** @import * as Keys from './keys.js' */

/**
 * @typedef {object} Rule
 * @property {'number' | 'integer' | 'boolean' | 'string' | 'color'} kind
 * @property {number} [count] How many numbers.
 * @property {number[]} [range]
 * @property {boolean} [open] The ends of the range are not allowed.
 * @property {string[]} [choices]
 * @property {boolean} [required]
 * @property {unknown} [fallback]
 */
/** @typedef {Keys.NodeType} NodeType */
/** @typedef {Record<string, string | number | boolean>} Properties */
/**
 * A node has only the keys of its own type.
 * @typedef {Keys.NodeKeys & Keys.SpriteKeys & Keys.ModelKeys & Keys.CameraKeys &
 *   {type: NodeType, properties: Properties}} NodeData
 */
/** @typedef {Keys.ClipKeys & {directions: string[][], durations: number[]}} ClipData */
/** @typedef {Keys.ImageAssetKeys & {type: string, frames: Keys.FrameKeys[], clips: ClipData[]}} AssetData */
/** @typedef {ReturnType<typeof readScene>} SceneData */
/** @typedef {(message: string) => void} Warn */

/** What to do with a file that is not baked. */
export const exportFirst = 'this runtime reads bundles, so load the folder that "standee export --to bundle" writes';

const widestRange = [-maxNumber, maxNumber];

/** @type {Record<string, Record<string, Rule>>} */
const nodeRules = Object.fromEntries(nodeTypes.map((type) => [type, { ...shapes.node, ...shapes[type] }]));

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

/** @type {(value: unknown) => value is Record<string, any>} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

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
 * @returns {any}
 */
function readKeys(rules, json, place, warn, earlier) {
  if (!isObject(json)) throw new Error(`${place} must be an object`);
  const template = templates.get(rules);
  // Copies of one object share its layout, which keeps the engine's access to them fast.
  /** @type {Record<string, unknown>} */
  const keys = { ...(earlier ?? template?.defaults) };
  for (const key in json) {
    if (!Object.hasOwn(rules, key)) continue;
    const [rule, value] = [rules[key], json[key] === undefined ? rules[key].fallback : json[key]];
    const wanted = value !== undefined && violation(rule, value);
    if (wanted) throw new Error(`${place}: "${key}" must be ${wanted}, not ${JSON.stringify(value)}`);
    if (rule.choices?.includes(value) === false) warn(`${place}: "${value}" is not a known "${key}"`);
    else keys[key] = Array.isArray(value) ? [...value] : value;
  }
  const missing = template?.required.find((key) => keys[key] === undefined);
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

/**
 * @param {any} json
 * @param {Warn} warn
 * @param {NodeData} [earlier] The node to which `json` makes changes.
 * @returns {NodeData}
 */
export function readNode(json, warn, earlier) {
  const place = mention(earlier ?? json ?? {});
  const written = (earlier ?? json)?.type;
  if (typeof written !== 'string') throw new Error(`${place} needs a "type"`);
  const type = Object.hasOwn(nodeRules, written) ? written : 'group';
  if (type !== written) warn(`${place}: "${written}" is not a known type of node`);
  const node = readKeys(nodeRules[type], json, place, warn, earlier);
  const { properties = node.properties } = json;
  if (!isObject(properties) || Object.values(properties).some((value) => typeof value === 'object'))
    throw new Error(`${place}: "properties" must be an object of strings, numbers and booleans`);
  node.type = type;
  node.properties = { ...properties };
  if (type !== 'camera') return node;
  node.cullingMask >>>= 0;
  if (node.projection === 'perspective' && node.near <= 0)
    throw new Error(`${place}: "near" must be above 0 on a perspective camera`);
  if (node.far <= node.near) throw new Error(`${place}: "far" must be greater than "near"`);
  return node;
}

/**
 * @param {any} json
 * @param {Warn} warn
 * @returns {AssetData}
 */
function readAsset(json, warn) {
  const place = `the asset "${json?.id}"`;
  if (typeof json?.type !== 'string') throw new Error(`${place} needs a "type"`);
  const rules = shapes[`${json.type}Asset`] ?? unknownAssetRules;
  if (rules === unknownAssetRules) warn(`${place}: "${json.type}" is not a known type of asset`);
  const { frames = [], clips = [], label = {} } = json.type === 'image' ? json : {};
  // The label is only checked. The editor has already drawn it into the image.
  readKeys(shapes.label, label, `${place}: "label"`, warn);
  const asset = {
    ...readKeys(rules, json, place, warn),
    type: json.type,
    frames: readList(frames, `${place}: "frames"`, 'object').map((frame) =>
      readKeys(shapes.frame, frame, `a frame of ${place}`, warn),
    ),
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

/** @type {(json: any, warn: Warn) => NodeData[]} */
export function readNodes(json, warn) {
  if (json?.length > maxNodes)
    throw new Error(`the scene has more nodes than the limit of ${maxNodes.toLocaleString('en')}`);
  return readList(json, '"nodes"', 'object').map((node) => readNode(node, warn));
}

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
  if (json.version > bundleVersion)
    throw new Error(`the scene has version ${json.version}, and a bundle has version ${bundleVersion}; ${exportFirst}`);
  const { orbit = {}, light = {}, layers = [{ id: 0, name: 'Default' }], assets = [], nodes = [] } = json;
  const scene = {
    .../** @type {Keys.SceneKeys} */ (readKeys(shapes.scene, json, 'the scene', warn)),
    /** @type {Keys.OrbitKeys} */
    orbit: readKeys(shapes.orbit, orbit, '"orbit"', warn),
    /** @type {Keys.LightKeys} */
    light: readKeys(shapes.light, light, '"light"', warn),
    /** @type {Keys.LayerKeys[]} */
    layers: readList(layers, '"layers"', 'object').map((layer) => readKeys(shapes.layer, layer, 'a layer', warn)),
    assets: readList(assets, '"assets"', 'object').map((asset) => readAsset(asset, warn)),
    nodes: readNodes(nodes, warn),
  };
  const ids = (/** @type {{id: unknown}[]} */ list) => list.map(({ id }) => id);
  refuseRepeats(ids(scene.layers), 'the layer id');
  refuseRepeats(
    scene.layers.map(({ name }) => name),
    'the layer name',
  );
  refuseRepeats(ids(scene.assets), 'the asset id');
  if (!ids(scene.layers).includes(0)) throw new Error('layer 0 must exist');
  return scene;
}
