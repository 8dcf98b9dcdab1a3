// What takes light and casts a shadow, and which lamps a camera draws. "Light and fog" in the format's page has the rules.

import { colorOf, dot, length, times } from './math.js';
import { isSizedInPixels } from './quad.js';

/** @import {LayerKeys, SceneLightKeys} from './keys.js' */
/** @import {Vec} from './math.js' */
/** @import {Item, Stage} from './stage.js' */
/** @import {View} from './view.js' */

/**
 * @typedef {object} Lamp
 * @property {Vec} position
 * @property {Vec} color It includes the intensity, and the dimming of a lamp past the limit.
 * @property {number} range
 * @property {number} gap How far its light stays outside the view. It is 0 or less where it reaches in.
 */

const fullLampCount = 64;
export const mostLamps = fullLampCount + 8;

/**
 * Whether it is lit as a face is, on any layer.
 * @param {Item} item
 */
export const isSurface = ({ model, keys }) => model !== undefined || (keys.surface && keys.facing === 'fixed');

/** @type {(item: Item, layer: LayerKeys) => boolean} */
export const isLit = (item, { lit }) => !item.keys.unlit && item.keys.blend !== 'add' && (lit || isSurface(item));

/** @type {(item: Item, layer: LayerKeys) => boolean} */
export const castsShadow = (item, { lit }) =>
  item.allowsShadow && item.keys.blend !== 'add' && !isSizedInPixels(item) && (lit || isSurface(item));

/**
 * Undefined when the sun has no direction.
 * @param {SceneLightKeys} light
 */
export function towardSunOf({ direction }) {
  const size = length(direction);
  return size > 0 ? direction.map((part) => -part / size) : undefined;
}

/** @type {(lamp: Lamp, view: View) => number} */
function importanceOf({ position, color, range }, view) {
  const [x, y, depth] = view.toView(position);
  return Math.max(...color) / (1 + (x * x + y * y + (view.flat ? 0 : depth * depth)) / (range * range));
}

/** @type {(lamps: Lamp[], view: View) => Lamp[]} */
function mostImportant(lamps, view) {
  const ranking = lamps.map((lamp) => ({ lamp, importance: importanceOf(lamp, view) }));
  ranking.sort((one, other) => other.importance - one.importance);
  const firstLeftOut = ranking[mostLamps]?.importance ?? 0;
  const span = ranking[fullLampCount - 1].importance - firstLeftOut;
  return ranking.slice(0, mostLamps).map(({ lamp, importance }, rank) => {
    if (rank < fullLampCount) return lamp;
    return { ...lamp, color: times(lamp.color, span > 0 ? (importance - firstLeftOut) / span : 0) };
  });
}

/** @type {(stage: Stage, view: View) => Lamp[]} */
export function lampsFor(stage, view) {
  const sides = view.sides();
  /** @type {Lamp[][]} */
  const [inView, outside] = [[], []];
  for (const { keys, origin: position, visible } of stage.lamps) {
    const color = times(colorOf(keys.color), keys.intensity);
    if (!visible || Math.max(...color) === 0) continue;
    const gap = sides.reduce((most, side) => Math.max(most, -dot(side, position) - side[3]), 0) - keys.range;
    (gap <= 0 ? inView : outside).push({ position, color, range: keys.range, gap });
  }
  if (inView.length > fullLampCount) return mostImportant(inView, view);
  return inView.concat(outside.sort((one, other) => one.gap - other.gap).slice(0, fullLampCount - inView.length));
}
