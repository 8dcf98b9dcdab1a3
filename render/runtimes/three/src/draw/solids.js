// Puts solid draws together by material, so that each kind of model takes one call for each of its meshes.

import { clamp } from '../math.js';
import { Pass } from '../plan.js';
import { radixSort } from '../radixSort.js';
import { modelId } from './records.js';

/** @import {View} from '../view.js' */
/** @import {Records} from './records.js' */

const fewestWorthGrouping = 64;

/**
 * For each draw, a number that stands for its model, or 0 for a sprite.
 * @type {(draws: Int32Array, records: Records) => Float64Array}
 */
function kindsOf(draws, { pictureIds, modelKinds }) {
  const kinds = new Float64Array(draws.length);
  for (let at = 0; at < draws.length; at++)
    if (pictureIds[draws[at] >> 2] === modelId) kinds[at] = modelKinds[draws[at] >> 2];
  return kinds;
}

/**
 * In a shadow map the order does not matter.
 * @type {(draws: Int32Array, records: Records) => Int32Array}
 */
export function groupCasters(draws, records) {
  radixSort(draws, kindsOf(draws, records));
  return draws;
}

/**
 * The two axes of the world along which the boxes' middles are most spread. Middles count, so that one wide ground does
 * not put all else into one cell.
 * @type {(draws: Int32Array, boxes: Float64Array) => {axis: number, start: number, size: number}[]}
 */
function gridAxes(draws, boxes) {
  const spans = [0, 1, 2].map((axis) => {
    let [start, end] = [Infinity, -Infinity];
    for (let at = 0; at < draws.length; at++) {
      const middle = (boxes[(draws[at] >> 2) * 6 + axis] + boxes[(draws[at] >> 2) * 6 + 3 + axis]) / 2;
      if (middle < start) start = middle;
      if (middle > end) end = middle;
    }
    return end > start ? { axis, start, size: end - start } : { axis, start: 0, size: Number.MIN_VALUE };
  });
  return spans.sort((one, other) => other.size - one.size).slice(0, 2);
}

/**
 * Where two solids have the same depth the later one wins, so two whose boxes may overlap must keep their order. Each
 * draw gets the first round that comes after all earlier draws of another kind in its cells of a grid. Then the draws
 * are sorted by round, and within a round by kind.
 * @type {(draws: Int32Array, records: Records) => void}
 */
function groupApart(draws, records) {
  const { boxes } = records;
  const kinds = kindsOf(draws, records);
  const kindCount = records.modelKindCount + 1;
  const side = clamp(Math.ceil(4 * Math.sqrt(draws.length)), 8, 512);
  const [across, down] = gridAxes(draws, boxes);
  /** @type {(span: typeof across, at: number) => number} */
  const cellAt = ({ axis, start, size }, at) =>
    clamp(Math.floor(((boxes[at + axis] - start) / size) * side), 0, side - 1);
  // Of the last draw on each cell. Rounds count from 1.
  const [cellRounds, cellKinds] = [new Int32Array(side * side), new Int32Array(side * side)];
  const keys = new Float64Array(draws.length);
  // Many large boxes would cost more here than their draw calls do.
  let budget = 8 * side * side + 256 * draws.length;
  for (let at = 0; at < draws.length; at++) {
    const box = (draws[at] >> 2) * 6;
    const left = cellAt(across, box);
    const width = cellAt(across, box + 3) - left + 1;
    const first = cellAt(down, box) * side + left;
    const last = cellAt(down, box + 3) * side + left;
    budget -= width * ((last - first) / side + 1);
    if (budget < 0) return;
    let round = 1;
    for (let row = first; row <= last; row += side)
      for (let cell = row; cell < row + width; cell++)
        round = Math.max(round, cellRounds[cell] + (cellKinds[cell] === kinds[at] ? 0 : 1));
    for (let row = first; row <= last; row += side)
      for (let cell = row; cell < row + width; cell++) {
        cellRounds[cell] = round;
        cellKinds[cell] = kinds[at];
      }
    keys[at] = round * kindCount + kinds[at];
  }
  radixSort(draws, keys);
}

/**
 * The draws, or a copy in which the solid ones are grouped. The picture is the same.
 * @type {(draws: Int32Array, records: Records, view: View) => Int32Array}
 */
export function groupSolids(draws, records, view) {
  const { pictureIds } = records;
  let solidCount = 0;
  let modelCount = 0;
  for (; solidCount < draws.length && (draws[solidCount] & 3) === Pass.solid; solidCount++)
    if (pictureIds[draws[solidCount] >> 2] === modelId) modelCount++;
  if (modelCount === 0 || solidCount < fewestWorthGrouping) return draws;

  const grouped = draws.slice();
  // A sprite and a model's face have exactly the same depth only when both are square to the view.
  if (view.back.some((part) => Math.abs(part) > 1 - 1e-9)) {
    groupApart(grouped.subarray(0, solidCount), records);
    return grouped;
  }
  for (let at = 0, model = 0, sprite = modelCount; at < solidCount; at++)
    grouped[pictureIds[draws[at] >> 2] === modelId ? model++ : sprite++] = draws[at];
  groupApart(grouped.subarray(0, modelCount), records);
  return grouped;
}
