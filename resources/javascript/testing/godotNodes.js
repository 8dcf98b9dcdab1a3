// What the tests of Godot 3 and Godot 4 both ask of a script's calls on nodes.

import assert from 'node:assert/strict';
import { mixedScene } from './mixedScene.js';
import { editedScene, sceneFile, standee } from './support.js';

/** A seeded mixture of every key, in which each node is named after its id. */
export const namedMixture = (seed) =>
  editedScene(mixedScene(seed), (_, nodes) => nodes.forEach((node) => (node.name = `n${node.id}`)));

/** By a node's name: the least and the greatest corner of what it and its descendants draw, from `standee inspect`. */
export function inspectedBounds(scene, nodes) {
  const seesAll = editedScene(scene, (_, all) => all.forEach((node) => delete node.cullingMask));
  const [{ draws }] = JSON.parse(standee('inspect', seesAll, '--all')).cameras;
  const points = new Map(nodes.map(({ id }) => [id, []]));
  for (const draw of draws)
    for (let id = draw.id; id; id = nodes.find((node) => node.id === id).parent)
      points.get(id).push(...(draw.corners ?? draw.bounds));
  const corner = (some, pick) => [0, 1, 2].map((axis) => pick(...some.map((point) => point[axis])));
  return Object.fromEntries(
    [...points].map(([id, some]) => [
      `n${id}`,
      some.length > 0 ? [...corner(some, Math.min), ...corner(some, Math.max)] : null,
    ]),
  );
}

/** Lines of GDScript that give the same as `inspectedBounds`. `calls` is the node that has `bounds_of`. */
export const boundsScript = (calls, names) => `var found = {}
for each in ${JSON.stringify(names)}:
	var box = ${calls}.bounds_of(${calls}.find_all(each)[0])
	found[each] = null if box == null else [box.position.x, box.position.y, box.position.z, box.end.x, box.end.y, box.end.z]
return found`;

export function assertSameBounds(actual, expected) {
  assert.ok(Object.values(expected).filter(Boolean).length > 20);
  const isSame = (one, other) =>
    one && other ? one.every((value, at) => Math.abs(value - other[at]) < 0.002) : one === other;
  const wrong = Object.keys(expected).filter((name) => !isSame(actual[name], expected[name]));
  assert.deepEqual(
    wrong.map((name) => `${name}: ${actual[name]} is not ${expected[name]}`),
    [],
  );
}

/**
 * A level whose layer "Front" has the id `front`, and is drawn over "Back", which has the other of 1 and 2. Its Card is on
 * "Front", behind its Wall, which is on "Back". Both fill the middle of the view.
 */
export const levelWithFront = (front, card, wall) =>
  sceneFile({
    resolution: [160, 120],
    layers: [
      { id: 0, name: 'World' },
      { id: 3 - front, name: 'Back' },
      { id: front, name: 'Front' },
    ],
    nodes: [
      { id: 1, type: 'camera', position: [0, 1, 8] },
      { id: 2, type: 'sprite', name: 'Card', layer: front, position: [0, 0, -front], size: [2, 2], tint: card },
      { id: 3, type: 'sprite', name: 'Wall', layer: 3 - front, position: [0, 0, 1], size: [2, 2], tint: wall },
    ],
  });
