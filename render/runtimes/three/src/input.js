// Turns what a three.js game writes, such as a Vector3, a Color or a layer's name, into the values of the file.
// Anything else is passed on as it is, for the reader to accept or refuse.

import { Matrix4 } from 'three';
import { anglesOf } from './math.js';
import { isObject } from './values.js';

/** @import {Color, Euler, Quaternion, Vector2, Vector3, Vector4} from 'three' */
/** @import {LayerKeys} from './keys.js' */
/** @import {Rule} from './read.js' */

/** @typedef {number[] | Vector3} Point */
/** @typedef {Vector2 | Vector3 | Vector4} Vector */
/** @typedef {'tint' | 'color' | 'ambient' | 'background' | 'glowColor' | 'outlineColor'} ColorKey */
/**
 * What may be written in place of the file's value for a key.
 * @template Key, Value
 * @typedef {Key extends ColorKey ? Color | number : Key extends 'layer' ? string :
 *   Key extends 'rotation' ? Vector3 | Euler | Quaternion : Value extends number[] ? Vector :
 *   Value extends number[][] ? (number[] | Vector)[] : never} OtherForm
 */
/**
 * @template Keys
 * @typedef {{[Key in keyof Keys]?: Keys[Key] | OtherForm<Key, Keys[Key]>}} Input
 */

/** @type {(value: any) => number[]} */
export const numbersOf = (value) =>
  value?.isVector2 || value?.isVector3 || value?.isVector4 ? value.toArray() : value;

/** @param {any} value */
export function hexOf(value) {
  if (value?.isColor) return `#${value.getHexString()}`;
  if (Number.isInteger(value) && value >= 0 && value <= 0xffffff) return `#${value.toString(16).padStart(6, '0')}`;
  return typeof value === 'string' && /^#[0-9a-f]{3,4}$/i.test(value) ? value.replace(/\w/g, '$&$&') : value;
}

/** @param {any} value */
function degreesOf(value) {
  if (!value?.isEuler && !value?.isQuaternion) return numbersOf(value);
  const matrix = new Matrix4();
  const { elements } = value.isEuler ? matrix.makeRotationFromEuler(value) : matrix.makeRotationFromQuaternion(value);
  return anglesOf([0, 4, 8].map((at) => elements.slice(at, at + 3)));
}

/** @type {(layers: LayerKeys[], nameOrId: string | number) => number} */
export function layerIdOf(layers, nameOrId) {
  const layer = layers.find(({ id, name }) => name === nameOrId || id === nameOrId);
  if (layer) return layer.id;
  throw new Error(`there is no layer "${nameOrId}"; the layers are "${layers.map(({ name }) => name).join('", "')}"`);
}

/** @type {(key: string, rule: Rule, value: unknown, layers: LayerKeys[]) => unknown} */
function fileValueOf(key, rule, value, layers) {
  if (rule.kind === 'color') return hexOf(value);
  if (key === 'layer' && typeof value === 'string') return layerIdOf(layers, value);
  if (key === 'rotation') return degreesOf(value);
  return rule.list && Array.isArray(value) ? value.map(numbersOf) : numbersOf(value);
}

/** @type {(rules: Record<string, Rule>, changes: any, layers?: LayerKeys[]) => any} */
export function fileValuesOf(rules, changes, layers = []) {
  if (!isObject(changes)) return changes;
  const values = { ...changes };
  for (const key in values)
    if (Object.hasOwn(rules, key)) values[key] = fileValueOf(key, rules[key], values[key], layers);
  return values;
}
