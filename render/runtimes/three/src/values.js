// The values of a node's keys and properties.

/** @typedef {{node: number, level?: string}} Reference */
/** @typedef {string | number | boolean | Reference} PropertyItem */
/** @typedef {PropertyItem | PropertyItem[]} PropertyValue */

/** @type {(value: unknown) => value is Record<string, any>} */
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @param {unknown} value */
export const isPlainValue = (value) => typeof value !== 'object';

/** @param {unknown} value */
const isReference = (value) =>
  isObject(value) &&
  Number.isSafeInteger(value.node) &&
  value.node >= 1 &&
  Object.keys(value).length === (typeof value.level === 'string' ? 2 : 1);

/** @param {unknown} value */
export const isPropertyValue = (value) =>
  (Array.isArray(value) ? value : [value]).every((item) => isPlainValue(item) || isReference(item));

/**
 * A copy that shares no list or object with the original. It is many times quicker than `structuredClone`.
 * @type {<T>(value: T) => T}
 */
export function copyOf(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return /** @type {any} */ (value.map(copyOf));
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/**
 * The value, with each reference in it replaced.
 * @type {(value: PropertyValue | undefined, replace: (reference: Reference) => unknown) => any}
 */
export function mapReferences(value, replace) {
  if (Array.isArray(value)) return value.map((item) => mapReferences(item, replace));
  return typeof value === 'object' ? replace(value) : value;
}

/**
 * A copy of a node's properties, in which each reference within the level has the id that `idOf` gives.
 * @type {<T extends object>(properties: T, idOf: (id: number) => number) => T}
 */
export function mapProperties(properties, idOf) {
  /** @param {Reference} reference */
  const follow = (reference) =>
    isReference(reference) && !reference.level ? { node: idOf(reference.node) } : reference;
  const entries = Object.entries(properties).map(([name, value]) => [name, mapReferences(value, follow)]);
  return Object.fromEntries(entries);
}

/**
 * Gives `target` the content of `source`. A game may hold the object of a node's properties, so it must stay the same one.
 * @type {<T extends object>(target: T, source: T) => T}
 */
export function assignProperties(target, source) {
  for (const name in target) if (!Object.hasOwn(source, name)) delete target[name];
  return Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
}

/** @type {(one: any, other: any) => boolean} */
export function areEqual(one, other) {
  if (one === other) return true;
  if (!(one instanceof Object && other instanceof Object) || Array.isArray(one) !== Array.isArray(other)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => areEqual(one[key], other[key]));
}

/**
 * A random id for a node.
 * @param {Map<number, unknown>} taken
 */
export function newId(taken) {
  let id;
  do id = 1 + Math.floor(Math.random() * (Number.MAX_SAFE_INTEGER - 1));
  while (taken.has(id));
  return id;
}
