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
