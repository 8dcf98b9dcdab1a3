// The parts of the three.js module that need no browser.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { parseScene } from '../three/src/index.js';
import {
  assertPlan,
  assertVerdict,
  cases,
  readerCases,
  refusals,
} from '../../../resources/javascript/testing/conformance.js';
import {
  conformance,
  newFolder,
  packages,
  readPng,
  root,
  run,
  sceneFile,
  standee,
} from '../../../resources/javascript/testing/support.js';

const load = (file) =>
  parseScene(
    fs.readFileSync(file, 'utf8'),
    (name) => fs.promises.readFile(path.resolve(path.dirname(file), name)),
    async (bytes) => readPng(Buffer.from(bytes)),
  );
const idsOf = (hits) => hits.map(({ node }) => node.id);
const drawsOf = (scene, frame) => scene.plan(frame).cameras[0].draws;

for (const { name, scene: file, checks } of cases)
  test(`conformance: ${name}`, async () => {
    const scene = await load(file);
    for (const { about, request, plan, picks = [] } of checks) {
      const frame = { size: scene.resolution, ...request, camera: request.camera && scene.find(request.camera) };
      if (plan) assertPlan(scene.plan(frame, request.convention), plan, about);
      for (const { at, ids } of picks) assert.deepEqual(idsOf(scene.pick(at[0] + 0.5, at[1] + 0.5, frame)), ids);
    }
  });

for (const { name, scene, mentions } of refusals)
  test(`refused: ${name}`, () => assert.rejects(load(scene), ({ message }) => message.includes(mentions)));

for (const each of readerCases())
  test(`reader: ${each.about}`, async () =>
    assertVerdict(await load(each.scene).catch(({ message }) => ({ refusal: message })), each));

const village = () =>
  load(
    sceneFile({
      resolution: [100, 100],
      layers: [
        { id: 0, name: 'World' },
        { id: 31, name: 'Roofs' },
      ],
      assets: [
        { id: 'box', type: 'model', path: 'builtin:box' },
        {
          id: 'strip',
          type: 'image',
          path: path.join(conformance, 'art/strip.png'),
          frames: ['a', 'b'].map((name, x) => ({ name, rect: [x, 0, 1, 1] })),
          clips: [{ name: 'hit', directions: [['a', 'b']], loop: false }],
        },
      ],
      nodes: [
        { id: 1, type: 'camera', name: 'Main', position: [0, 0, 10], projection: 'orthographic' },
        { id: 2, type: 'sprite', name: 'Hero', size: [2, 2], properties: { speed: 3, says: '猫' } },
        { id: 3, type: 'sprite', name: 'Bar', parent: 2, position: [0, 2, 1], layer: 31 },
      ],
    }),
  );

test('a game finds nodes and reads them', async () => {
  const scene = await village();
  const hero = scene.find('Hero');
  assert.equal(scene.find(2), hero);
  assert.equal(scene.find('Nobody'), undefined);
  assert.deepEqual(hero.properties, { speed: 3, says: '猫' });
  assert.deepEqual([hero.get('facing'), hero.get('size'), hero.parent], ['fixed', [2, 2], undefined]);
  assert.equal(hero.children[0].parent, hero);
  hero.get('position')[0] = 5;
  assert.deepEqual(scene.find('Main').get('scale'), [1, 1, 1]);
  assert.deepEqual(hero.get('position'), [0, 0, 0]);
});

test('a game moves, fills, hides and plays nodes, and turns layers off', async () => {
  const scene = await village();
  const hero = scene.find('Hero').set({ position: [3, 0, 0], fill: 0.25 });
  assert.deepEqual(scene.find('Bar').worldPosition, [3, 2, 1]);
  assertPlan(drawsOf(scene)[0].corners[2], [2.5, 2, 0]);
  assert.deepEqual([idsOf(scene.pick(72, 40)), idsOf(scene.pick(78, 40))], [[2], []]);
  scene.find('Main').showLayer('Roofs', false);
  assertPlan(scene.plan().cameras[0], { culledLayers: 2 ** 31, draws: [{ id: 2 }] });
  scene.find('Main').showLayer('Roofs', true);
  hero.set({ asset: 'strip' }).play('hit', 50);
  assert.deepEqual(
    [50.05, 50.15, 60].map((time) => drawsOf(scene, { time })[0].frame),
    ['a', 'b', 'b'],
  );
  assert.equal(drawsOf(scene).length, 2);
  hero.set({ visible: false });
  assert.deepEqual(drawsOf(scene), []);
});

test('a game spawns, copies, picks and removes nodes', async () => {
  const scene = await village();
  const hero = scene.find('Hero');
  const twin = hero.clone().set({ position: [0, 0, 2] });
  const crate = scene.spawn('model', { asset: 'box', position: [0, 0, -1.5] }, twin);
  assert.deepEqual(
    twin.children.map((child) => child.get('name')),
    ['Bar', ''],
  );
  assert.deepEqual(idsOf(scene.pick(50, 45)), [twin.id, crate.id, 2]);
  assertPlan(scene.pick(50, 45)[1].point, [0, 0.5, 1]);
  twin.remove();
  assert.deepEqual([crate.exists, hero.exists, scene.nodes.length], [false, true, 3]);
  assert.deepEqual(idsOf(scene.pick(50, 45)), [2]);
  assert.throws(() => crate.set({ visible: false }), /is not in the scene/);
});

test('a change that the file could not hold is refused, and changes nothing', async () => {
  const scene = await village();
  const [hero, before] = [scene.find('Hero'), scene.plan()];
  for (const [changes, words] of [
    [{ fill: 2 }, /"Hero".*"fill"/],
    [{ position: [NaN, 0, 0] }, /"position"/],
    [{ facing: 'spiral' }, /spiral/],
    [{ layer: 5 }, /layer 5/],
    [{ asset: 'box' }, /box/],
    [{ clip: 'dance' }, /dance/],
    [{ fov: 30 }, /fov/],
    [{ parent: 3 }, /parent/],
  ]) {
    assert.throws(() => hero.set({ scale: [2, 2, 2], ...changes }), words);
    assert.throws(() => scene.spawn('sprite', changes));
  }
  assert.throws(() => scene.find('Main').showLayer('Sky', true), /Sky/);
  assert.throws(() => scene.plan({ camera: hero }), /not a camera/);
  assert.deepEqual(scene.plan(), before);
});

test('after random changes, the plan is that of the same scene read from a file', async () => {
  let seed = 7;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const oneOf = (...items) => items[below(items.length)];
  const vector = () => [below(9) - 4, below(9) - 4, below(9) - 4];
  const scene = await village();
  const keys = ['type', 'name', 'position', 'rotation', 'order', 'layer', 'visible', 'sortGroup'];
  for (let round = 0; round < 12; round++) {
    for (let step = 0; step < 25; step++) {
      const node = oneOf(...scene.nodes.slice(1)) ?? scene.spawn('group');
      oneOf(
        () => scene.spawn('sprite', { position: vector() }, oneOf(node, undefined)),
        () => node.set({ position: vector(), rotation: [0, 30 * below(12), 0] }),
        () => node.set(oneOf({ order: below(3) - 1 }, { layer: oneOf(0, 31, undefined) }, { visible: below(6) > 0 })),
        () => node.set({ sortGroup: below(3) > 0 }),
        () => (below(3) > 0 ? node.clone() : node.remove()),
        () => scene.plan({ orbit: 40 }),
      )();
    }
    const nodes = scene.nodes.map((node) => {
      const own = node.get('type') === 'group' ? [] : [node.id === 1 ? 'projection' : 'size'];
      return {
        id: node.id,
        parent: node.parent?.id,
        ...Object.fromEntries([...keys, ...own].map((key) => [key, node.get(key)])),
      };
    });
    const layers = [
      { id: 0, name: 'World' },
      { id: 31, name: 'Roofs' },
    ];
    assertPlan(
      scene.plan(),
      JSON.parse(standee('inspect', sceneFile({ resolution: [100, 100], layers, nodes }), '--all')),
    );
  }
});

test('the packed module installs, runs and has types that catch a mistake', () => {
  const [game, runtimes] = [newFolder(), path.join(root, 'render/runtimes')];
  const installed = path.join(game, 'node_modules/standee-three');
  run('npm', ['pack', '--pack-destination', game], { cwd: path.join(runtimes, 'three') });
  const [archive] = fs.readdirSync(game);
  fs.mkdirSync(installed, { recursive: true });
  run('tar', ['-xf', path.join(game, archive), '--strip-components=1', '-C', installed]);
  for (const name of ['three', '@types'])
    fs.symlinkSync(path.join(packages, name), path.join(game, 'node_modules', name));
  fs.writeFileSync(
    path.join(game, 'game.mts'),
    `import { parseScene, type StandeeNode } from 'standee-three';
     const scene = await parseScene('{"format": "standee", "version": 1}', async () => new Uint8Array());
     const oak: StandeeNode = scene.spawn('sprite', { facing: 'upright', position: [1, 2, 3] });
     // @ts-expect-error
     void (() => oak.set({ facing: 'spiral' }));
     console.log(oak.get('position')[2].toFixed(1));`,
  );
  const options = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2022'];
  run(path.join(packages, '.bin/tsc'), [...options, 'game.mts'], { cwd: game });
  assert.equal(run(process.execPath, ['game.mjs'], { cwd: game }), '3.0\n');
});
