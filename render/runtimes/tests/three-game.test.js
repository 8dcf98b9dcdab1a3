// Classes, fields, paths, shapes and walking in the three.js module.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { parseScene } from '../three/src/index.js';
import { assertAnswers, gameCases } from '../../../resources/javascript/testing/conformance.js';
import { village, villageWalks } from '../../../resources/javascript/testing/levels.js';
import { conformance, exported, readPng, sceneFile } from '../../../resources/javascript/testing/support.js';

const load = (file) =>
  parseScene(
    fs.readFileSync(file, 'utf8'),
    (name) => fs.promises.readFile(path.resolve(path.dirname(file), name)),
    async (bytes) => readPng(Buffer.from(bytes)),
  );
const sceneOf = (nodes) => load(sceneFile({ version: 2, baked: true, nodes }));
const json = (...file) => JSON.parse(fs.readFileSync(path.join(...file), 'utf8'));

const pathOf = (node) => node && (node.parent ? `${pathOf(node.parent)}/` : '') + node.get('name');
const fieldAnswer = (value) =>
  Array.isArray(value) ? value.map(fieldAnswer) : value?.exists ? { node: pathOf(value) } : value;

/** Answers one of the steps that the conformance set's README describes. */
function answer(scene, { do: action, node: nodePath, ...step }) {
  const nodeAt = (wanted) => wanted && scene.nodes.find((each) => pathOf(each) === wanted);
  const [node, body] = [nodeAt(nodePath), step.body && { ...step.body, node: nodeAt(step.body.node) }];
  return {
    nodesOfClass: () => scene.nodesOfClass(step.name).map(pathOf),
    field: () => fieldAnswer(node.field(step.name)),
    path: () => ({ closed: node.get('closed'), points: node.worldPoints }),
    shape: () => node.shape,
    player: () => scene.player && { ...scene.player, node: pathOf(scene.player.node) },
    topDown: () => scene.topDown,
    move() {
      const { position, blockedBy } = scene.move(step.from, step.delta, body);
      return { position, blockedBy: pathOf(blockedBy) };
    },
    groundHeightAt: () => scene.groundHeightAt(...step.at, step.ceiling),
    triggersAt: () => scene.triggersAt(step.at, body).map(pathOf),
    walk() {
      const { node: player } = scene.player;
      for (let frame = 0; frame < step.frames; frame++)
        player.set({ position: scene.move(player.worldPosition, step.delta).position });
      return { position: player.worldPosition, triggers: scene.triggersAt(player.worldPosition).map(pathOf) };
    },
    set: () => node.set(step),
    remove: () => node.remove(),
    clone: () => node.clone().set({ name: step.as }),
    spawnPrefab: () => scene.spawnPrefab(step.name, { name: step.as }),
  }[action]();
}

async function assertSteps(file, steps) {
  const scene = await load(file);
  assertAnswers(
    steps.map((step) => answer(scene, step)),
    steps,
  );
}

for (const { about, scene, steps } of gameCases) test(`game data: ${about}`, () => assertSteps(scene, steps));

test('the recorded walk through the Village ends where it does in every runtime', async () => {
  const bundle = exported(village, 'bundle');
  for (const { level, steps } of villageWalks()) await assertSteps(path.join(bundle, `${level}.standee`), steps);
});

test('at no speed does a body pass through a thin wall', async () => {
  for (let run = 1; run <= 25; run++) {
    let seed = run * 7919;
    const between = (low, high) => low + ((high - low) * (seed = (seed * 48271) % 2147483647)) / 2147483647;
    // A sharp triangle of walls with no thickness, and clutter that pushes the body against them.
    const corners = [
      [-6, -between(0.7, 4)],
      [between(4, 20), between(-1, 1)],
      [-6, between(0.7, 4)],
    ];
    const sides = corners.map((corner, index) => [corner, corners[(index + 1) % 3]]);
    const walls = sides.map((points) => ({ form: 'polygon', size: [1, 9, 1], points }));
    const clutter = ['box', 'cylinder', 'box', 'cylinder', 'box'].map((form) => ({
      form,
      position: [between(-2, 6), 0, between(-3, 3)],
      rotation: [0, between(0, 90), 0],
      size: Array(3).fill(between(0.1, 2)),
    }));
    const scene = await sceneOf(
      [...walls, ...clutter].map((keys, index) => ({ id: index + 1, type: 'shape', ...keys })),
    );
    const radius = between(0.05, 0.5);
    let position = [-5, 0, 0];
    for (let step = 0; step < 40; step++) {
      const [angle, speed] = [between(0, 2 * Math.PI), 10 ** between(-2, step === 0 ? 12 : 1.7)];
      ({ position } = scene.move(position, [Math.cos(angle) * speed, 0, Math.sin(angle) * speed], { radius }));
      for (const [[x, z], [toX, toZ]] of sides) {
        const inside = ((toX - x) * (position[2] - z) - (toZ - z) * (position[0] - x)) / Math.hypot(toX - x, toZ - z);
        assert.ok(inside >= radius - 1e-5, `run ${run}, step ${step}`);
      }
    }
  }
});

test('a game can spawn a shape, and wrong arguments are refused', async () => {
  const scene = await load(sceneFile({}));
  assert.equal(scene.groundHeightAt(0, 0), undefined);
  const box = scene.spawn('shape', { size: [1, 3, 1] });
  assert.equal(scene.groundHeightAt(0, 0), 3);
  box.shape.size[1] = 9;
  assert.deepEqual(box.get('size'), [1, 3, 1]);
  assert.throws(() => box.worldPoints, /not a path/);
  assert.throws(() => box.set({ form: 'heights', cells: 'x' }), /"cells"/);
  assert.throws(() => scene.move([0, 0], [1, 0, 0]), /3 finite numbers/);
  assert.throws(() => scene.move([0, 0, 0], [NaN, 0, 0]), /3 finite numbers/);
  assert.throws(() => scene.move([0, 0, 0], [1, 0, 0], { radius: 0 }), /radius/);
  assert.throws(() => scene.triggersAt([0, 0, 0], { height: -1 }), /height/);
});

test('a bundle with terrain alone has version 1, and the terrains of its level and its prefabs are walked on', async () => {
  const tiles = { id: 'tiles', type: 'image', path: path.join(conformance, 'art/strip.png') };
  const chunks = [{ at: [0, 0], palette: [{ asset: 'tiles' }], cells: '1' }];
  const terrain = {
    id: 1,
    type: 'terrain',
    step: 0.5,
    heights: [{ at: [0, 0], cells: '3' }],
    tileLayers: [{ name: 'Ground', chunks }],
  };
  const island = { id: 'island', type: 'prefab', path: sceneFile({ version: 2, assets: [tiles], nodes: [terrain] }) };
  const bundle = exported(sceneFile({ version: 2, assets: [tiles, island], nodes: [terrain] }), 'bundle');
  const { version, baked, nodes, prefabs } = json(bundle, 'scene.standee');
  assert.deepEqual([version, baked], [1, undefined]);
  assert.ok([...nodes, ...prefabs[0].nodes].every(({ type }) => type !== 'shape'));
  const scene = await load(path.join(bundle, 'scene.standee'));
  scene.spawnPrefab('island', { position: [10, 1, 0] });
  assert.deepEqual([scene.groundHeightAt(0.5, 0.5), scene.groundHeightAt(10.5, 0.5), scene.warnings], [1.5, 2.5, []]);
});

test("a bundle has version 2 when only a prefab needs it, and keeps frames' shapes", async () => {
  const prefab = sceneFile({ version: 2, nodes: [{ id: 1, type: 'shape', size: [1, 2, 1] }] });
  const level = exported(sceneFile({ version: 2, assets: [{ id: 'crate', type: 'prefab', path: prefab }] }), 'bundle');
  assert.equal(json(level, 'scene.standee').version, 2);
  const scene = await load(path.join(level, 'scene.standee'));
  scene.spawnPrefab('crate');
  assert.equal(scene.groundHeightAt(0, 0), 2);

  const shapes = gameCases.find((each) => each.scene.endsWith('shapes.standee')).scene;
  const again = await load(path.join(exported(shapes, 'bundle'), 'scene.standee'));
  assert.equal(again.find('Stump').shape.form, 'cylinder');
});
