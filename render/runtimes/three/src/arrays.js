/**
 * The array itself when it has this length or more, and otherwise a longer copy with room to grow.
 * @type {<T extends Uint8Array | Int32Array | Uint32Array | Float64Array>(array: T, length: number) => T}
 */
export function withRoom(array, length) {
  if (array.length >= length) return array;
  const longer = new /** @type {any} */ (array.constructor)(Math.max(length, Math.ceil(array.length * 1.5)));
  longer.set(array);
  return longer;
}
