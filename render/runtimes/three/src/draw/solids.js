// Puts solid draws together by material, so that each kind of model takes one call for each of its meshes.

import { Pass } from '../plan.js';
import { radixSort } from '../radixSort.js';
import { modelId } from './records.js';

/** @import {Model} from '../model.js' */
/** @import {Records} from './records.js' */

/**
 * Sorts the draws by kind of model, with the sprites last. Those of one kind keep their order.
 * @type {(draws: Int32Array, records: Records) => Int32Array}
 */
export function groupCasters(draws, { pictureIds, table }) {
  /** @type {Map<Model | undefined, number>} */
  const kinds = new Map();
  const keys = new Float64Array(draws.length);
  for (let at = 0; at < draws.length; at++) {
    if (pictureIds[draws[at] >> 2] !== modelId) continue;
    const model = table.items[draws[at] >> 2]?.model;
    if (!kinds.has(model)) kinds.set(model, -1 - kinds.size);
    keys[at] = kinds.get(model) ?? 0;
  }
  radixSort(draws, keys);
  return draws;
}

/** @type {(draws: Int32Array, records: Records) => Int32Array} */
export function groupSolids(draws, records) {
  if ((draws[0] & 3) !== Pass.solid) return draws;
  const { layers, orders } = records.table;
  const grouped = draws.slice();
  for (let begin = 0, end = 0; begin < draws.length && (draws[begin] & 3) === Pass.solid; begin = end) {
    const first = draws[begin] >> 2;
    while (
      end < draws.length &&
      (draws[end] & 3) === Pass.solid &&
      layers[draws[end] >> 2] === layers[first] &&
      orders[draws[end] >> 2] === orders[first]
    )
      end++;
    groupCasters(grouped.subarray(begin, end), records);
  }
  return grouped;
}
