// The keys that keep a node where it is in the world when it gets another parent.

import {
  anglesOf,
  cross,
  dot,
  length,
  multiply,
  rotation,
  subtract,
  tidy,
  times,
  transform,
  transposed,
} from './math.js';

/** @import {Mat, Vec} from './math.js' */
/** @import {NodeData} from './read.js' */
/** @import {Item} from './stage.js' */

/** @typedef {{origin: Vec, basis: Mat, turn: Mat, stretch: Vec}} Pose */

/** @type {(item: Item) => Pose} */
export const poseOf = ({ origin, basis, turn, stretch }) => ({ origin, basis, turn, stretch });

/** @type {(matrix: Mat) => Mat | undefined} */
function inverseOf([x, y, z]) {
  const volume = dot(x, cross(y, z));
  return volume ? transposed([cross(y, z), cross(z, x), cross(x, y)].map((row) => times(row, 1 / volume))) : undefined;
}

/** @type {(one: Vec, other: Vec) => boolean} */
const isNear = (one, other) => length(subtract(one, other)) < 1e-9;

/**
 * A value that is right already stays as it is written. A parent that is scaled unevenly may shear the node, which no
 * keys undo. Undefined when the parent has a scale of 0.
 * @type {(keys: NodeData, pose: Pose, parent: Item) => Pick<NodeData, 'position' | 'rotation' | 'scale'> | undefined}
 */
export function keysThatKeep(keys, pose, parent) {
  const inverse = inverseOf(parent.basis);
  if (!inverse) return undefined;
  const offset = transform(inverse, subtract(pose.origin, parent.origin));
  const position = subtract(offset, parent.stage.anchorOffset(keys, parent));
  let turn = multiply(transposed(parent.turn), pose.turn);
  let scale = keys.type === 'camera' ? keys.scale : pose.stretch.map((factor, axis) => factor / parent.stretch[axis]);
  // Cameras and billboards are drawn from their turn and stretch, and all else from its basis.
  if (keys.type !== 'camera' && (keys.facing ?? 'fixed') === 'fixed' && scale.every(Boolean)) {
    const basis = multiply(inverse, pose.basis);
    scale = basis.map((axis, at) => length(axis) * Math.sign(scale[at]));
    turn = basis.map((axis, at) => times(axis, 1 / scale[at]));
  }
  return {
    position: isNear(position, keys.position) ? keys.position : position.map(tidy),
    rotation: rotation(keys.rotation).every((axis, at) => isNear(axis, turn[at])) ? keys.rotation : anglesOf(turn),
    scale: isNear(scale, keys.scale) ? keys.scale : scale.map(tidy),
  };
}
