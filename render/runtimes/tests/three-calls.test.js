// The three.js module's calls on nodes, the values that they accept, and how it serves three.js's own tools.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as THREE from '../three/node_modules/three/build/three.module.js';
import { parseProject, parseScene } from '../three/src/index.js';
import { assertPlan } from '../../../resources/javascript/testing/conformance.js';
import { coins } from '../../../resources/javascript/testing/levels.js';
import { seededRandom } from '../../../resources/javascript/testing/litScenes.js';
import { conformance, exported, readPng } from '../../../resources/javascript/testing/support.js';

const filesIn = (folder) => (name) => fs.promises.readFile(path.join(folder, name));
const decode = async (bytes) => readPng(Buffer.from(bytes));
const sceneOf = (nodes, keys = {}) =>
  parseScene(
    JSON.stringify({ format: 'standee', version: 2, baked: true, nodes, ...keys }),
    filesIn(conformance),
    decode,
  );
const idsOf = (nodes) => nodes.map(({ id }) => id);
const sidesOf = (box) => [box.min.toArray(), box.max.toArray()];
const box = { id: 'box', type: 'model', path: 'builtin:box' };
const layers = [
  { id: 0, name: 'World' },
  { id: 5, name: 'Roofs' },
];

test('nodes are found under a node, and all of one name', async () => {
  const group = (id, name, parent) => ({ id, type: 'group', name, parent });
  const scene = await sceneOf([group(1, 'A'), group(2, 'B', 1), group(3, 'A', 2), group(4, 'A', 1), group(5, 'A')]);
  assert.deepEqual(idsOf(scene.findAll('A')), [1, 3, 4, 5]);
  assert.deepEqual(idsOf(scene.find(1).findAll('A')), [3, 4]);
  assert.deepEqual([scene.find(1).find('A').id, scene.find(5).find('A'), scene.findAll('C')], [3, undefined, []]);
});

test('bounds hold what a node and its visible descendants draw', async () => {
  const scene = await sceneOf(
    [
      { id: 1, type: 'camera', position: [10, 0, 0], rotation: [0, 90, 0] },
      { id: 2, type: 'group', position: [0, 1, 0] },
      { id: 3, type: 'sprite', parent: 2, size: [4, 3], facing: 'upright' },
      { id: 4, type: 'model', parent: 2, asset: 'box', position: [5, 0, 0] },
      { id: 5, type: 'sprite', parent: 2, size: [90, 90], visible: false },
    ],
    { assets: [box] },
  );
  assertPlan(sidesOf(scene.find(3).bounds).flat(), [0, 1, -2, 0, 4, 2]);
  assertPlan(sidesOf(scene.find(2).bounds).flat(), [0, 1, -2, 5.5, 4, 2]);
  assert.deepEqual([scene.find(1).bounds, scene.find(5).bounds], [undefined, undefined]);
});

test('one property is changed by a call or by writing to it, and the others stay', async () => {
  const scene = await sceneOf([
    { id: 1, type: 'group', name: 'Hero', properties: { speed: 4, bag: ['rope'], mood: 'calm' } },
    { id: 2, type: 'group' },
  ]);
  const hero = scene.find(1);
  const { properties } = hero;
  hero.set({ position: [1, 0, 0] });
  properties.speed = 9;
  hero.properties.bag.push('lamp');
  hero.setProperty('mood', undefined).setProperty('foe', scene.find(2)).setProperty('to', { level: 'mill', id: 7 });
  const expected = { speed: 9, bag: ['rope', 'lamp'], foe: { node: 2 }, to: { node: 7, level: 'mill' } };
  assert.deepEqual([hero.get('properties'), structuredClone(properties)], [expected, expected]);
  assert.deepEqual([hero.field('speed'), hero.field('foe').id], [9, 2]);
  hero.clone().properties.speed = 1;
  for (const value of [null, NaN, () => 1, { a: 1 }, [[1]]])
    assert.throws(() => hero.setProperty('speed', value), /"Hero".*"properties" must be/);
  assert.equal(hero.field('speed'), 9);
  assert.equal(hero.setProperty('__proto__', 'odd').field('__proto__'), 'odd');
  hero.set({ properties: { speed: 2 } });
  properties.speed++;
  assert.deepEqual(hero.get('properties'), { speed: 3 });
  properties.speed = null;
  assert.throws(() => hero.field('speed'), /"Hero".*"properties" must be/);
});

test("three.js's values and the names of layers are accepted", async () => {
  const scene = await sceneOf([{ id: 1, type: 'shape', role: 'trigger' }], { layers });
  const sprite = scene.spawn('sprite', { position: new THREE.Vector3(1, 2, 3), size: new THREE.Vector2(4, 5) });
  sprite.set({ layer: 'Roofs', rotation: new THREE.Euler(0, Math.PI / 2, 0) });
  assert.deepEqual(
    ['position', 'size', 'layer', 'rotation'].flatMap((key) => sprite.get(key)),
    [1, 2, 3, 4, 5, 5, 0, 90, 0],
  );
  const turn = new THREE.Quaternion().setFromEuler(new THREE.Euler(0.3, 0.2, 0.1, 'YXZ'));
  assertPlan(sprite.set({ rotation: turn }).get('rotation'), [0.3, 0.2, 0.1].map(THREE.MathUtils.radToDeg));
  assert.deepEqual(
    [new THREE.Color('#336699'), 0xff0000, 0, '#f00', '#1238'].map((tint) => sprite.set({ tint }).get('tint')),
    ['#336699', '#ff0000', '#000000', '#ff0000', '#11223388'],
  );
  scene.setSun({ color: 0x102030, direction: new THREE.Vector3(0, -1, 0) });
  scene.setFog({ color: '#abc' });
  assert.deepEqual([scene.sun.color, scene.sun.direction, scene.fog.color], ['#102030', [0, -1, 0], '#aabbcc']);
  assert.deepEqual(scene.move(new THREE.Vector3(5, 0, 0), new THREE.Vector3(0.1, 0, 0)).position, [5.1, 0, 0]);
  assert.deepEqual(idsOf(scene.triggersAt(new THREE.Vector3())), [1]);
  for (const [changes, words] of [
    [{ layer: 'Sky' }, /no layer "Sky"; the layers are "World", "Roofs"/],
    [{ tint: 0x1000000 }, /"tint" must be a colour/],
    [{ tint: 0.5 }, /"tint" must be a colour/],
    [{ position: new THREE.Vector2() }, /"position" must be a list of 3/],
  ])
    assert.throws(() => sprite.set(changes), words);
});

test('a node that is given another parent stays where it is drawn', async () => {
  const { between, oneOf } = seededRandom(3);
  const vector = (most) => [0, 0, 0].map(() => between(-most, most));
  const nodes = Array.from({ length: 12 }, (_, index) => ({
    id: index + 2,
    type: 'sprite',
    position: vector(5),
    rotation: oneOf([vector(180), [-90, 30, 0], [90, 0, 45], [0, 0, 0]]),
    scale: Array(3).fill(between(0.5, 2)),
    facing: oneOf(['fixed', 'upright']),
  }));
  const scene = await sceneOf([{ id: 1, type: 'camera', position: [3, 4, 30] }, ...nodes]);
  const corners = () => Object.fromEntries(scene.plan().cameras[0].draws.map((draw) => [draw.id, draw.corners]));
  const before = corners();
  for (let step = 0; step < 200; step++) {
    const [node, parent] = [scene.find(oneOf(nodes).id), oneOf([scene.find(oneOf(nodes).id), undefined])];
    let above = parent;
    while (above && above !== node) above = above.parent;
    if (above) assert.throws(() => node.reparent(parent), /under itself/);
    else assert.equal(node.reparent(parent), (parent?.children ?? scene.nodes.filter((each) => !each.parent)).at(-1));
    assertPlan(corners(), before);
  }
});

test('reparenting keeps the keys when asked to, and allows for mirrors, anchors and collision', async () => {
  const scene = await sceneOf([
    { id: 1, type: 'camera', projection: 'orthographic', position: [0, 0, 9] },
    { id: 2, type: 'group', position: [4, 0, 0], scale: [-2, 1, 3] },
    { id: 3, type: 'sprite', position: [1, 1, 0], rotation: [0, 90, 0], anchor: [0, 1] },
    { id: 4, type: 'shape' },
    { id: 5, type: 'group', scale: [0, 1, 1] },
  ]);
  const [sprite, shape] = [scene.find(3), scene.find(4)];
  const { corners } = scene.plan().cameras[0].draws[0];
  for (const parent of [2, 1]) {
    assert.equal(sprite.reparent(scene.find(parent)).get('parent'), parent);
    assertPlan(scene.plan().cameras[0].draws, [{ corners }]);
  }
  assert.equal(scene.groundHeightAt(0, 0), 1);
  shape.reparent(scene.find(2), false);
  assert.deepEqual(
    [shape.worldPosition, scene.groundHeightAt(0, 0), scene.groundHeightAt(4, 0)],
    [[4, 0, 0], undefined, 1],
  );
  assert.throws(() => shape.reparent(scene.find(5)), /scale is 0/);
  assert.throws(() => shape.reparent(null), /a node or a scene/);
  assert.equal(shape.parent.id, 2);
});

test('a node takes its descendants, assets, classes, layers and references into another level', async () => {
  const image = (name) => ({ id: 'art', type: 'image', path: `art/${name}.png`, pixelsPerUnit: 1 });
  const town = await sceneOf(
    [
      { id: 1, type: 'group', name: 'Hero', class: 'Knight', properties: { pet: { node: 2 }, home: { node: 3 } } },
      { id: 2, type: 'sprite', name: 'Pet', parent: 1, asset: 'art', layer: 5 },
      { id: 8, type: 'sprite', name: 'Halo', parent: 1, layer: 6 },
      { id: 3, type: 'group', name: 'House', properties: { owner: { node: 1 } } },
    ],
    {
      layers: [...layers, { id: 6, name: 'Glow' }],
      assets: [image('ring')],
      classes: [{ name: 'Knight', fields: [{ name: 'armour', type: 'integer', default: 3 }] }],
    },
  );
  const mill = await sceneOf(
    [
      { id: 2, type: 'sprite', name: 'Sack', asset: 'art' },
      { id: 3, type: 'camera' },
    ],
    { layers: [layers[0], { id: 6, name: 'Roofs' }], assets: [image('checks')] },
  );
  const [hero, pet] = [town.find('Hero'), town.find('Pet')];
  const aura = pet.attach(new THREE.Mesh());
  hero.reparent(mill);
  assert.deepEqual([idsOf(town.nodes), town.find('House').field('owner')], [[3], undefined]);
  assert.ok(mill.find(1) === hero && mill.find(pet.id) === pet && pet.id !== 2 && hero.field('pet') === pet);
  assert.deepEqual([hero.field('home'), hero.field('armour'), pet.get('layer')], [undefined, 3, 6]);
  const widthOf = (node) => node.bounds.getSize(new THREE.Vector3()).x;
  assert.deepEqual([widthOf(pet), widthOf(mill.find('Sack'))], [32, 64]);
  mill.find(3).showLayer('Glow', false);
  assert.deepEqual(idsOf(mill.plan().cameras[0].draws), [2, pet.id]);
  assert.throws(() => town.spawn('group', {}, hero), /is not in the scene/);
  assert.ok(aura.parent);
  hero.remove();
  assert.equal(aura.parent, null);
});

test('the levels of a project agree on an asset, and a clip has its length', async () => {
  const project = await parseProject(filesIn(exported(coins, 'bundle')), decode);
  const [meadow, woods] = [await project.loadLevel('meadow'), await project.loadLevel('woods')];
  assert.equal(meadow.find('Hero').reparent(woods.find('Arrival'), false).get('asset'), 'hero');
  assert.equal(meadow.find('Oak').reparent(woods).get('asset'), 'oak');
  assert.equal(meadow.find('Score').reparent(woods.find('HUD')).set({ text: '12' }).find('Glyphs').children.length, 4);
  const body = woods.spawnPrefab('Slime').find('Body');
  assert.deepEqual([body.clipLength(), body.clipLength('appear')], [0.64, 0.48]);
  assert.throws(() => body.clipLength('dance'), /"Body".* has no clip "dance"/);
  assert.throws(() => woods.find('Grass').clipLength(), /shows no clip/);
});

test("a three.js camera has the matrices of the scene's own", async () => {
  const scene = await sceneOf([
    { id: 1, type: 'camera', position: [1, 5, 9], rotation: [-30, 10, 5], fov: 50, near: 2, far: 70 },
    {
      id: 2,
      type: 'camera',
      position: [0.3, 0.7, 0],
      projection: 'orthographic',
      sizing: 'pixels',
      near: -9,
      snap: true,
    },
  ]);
  for (const [id, kind] of [
    [1, 'PerspectiveCamera'],
    [2, 'OrthographicCamera'],
  ]) {
    const frame = { camera: scene.find(id), size: new THREE.Vector2(300, 200), orbit: 25 };
    const camera = scene.threeCamera(frame);
    camera.updateProjectionMatrix();
    const { view, projection } = scene.plan(frame).cameras[0];
    assertPlan(
      [camera.type, camera.matrixWorldInverse.elements, camera.projectionMatrix.elements],
      [kind, view, projection],
    );
  }
  const camera = scene.threeCamera();
  scene.find(1).set({ position: [7, 0, 0] });
  assert.deepEqual([scene.threeCamera() === camera, camera.position.x], [true, 7]);
  const empty = await sceneOf([]);
  assert.throws(() => empty.threeCamera(), /no camera/);
});

test('a Raycaster and a Box3 see the nodes that an object shows', async () => {
  const scene = await sceneOf(
    [
      { id: 1, type: 'camera', position: [0, 0, 10], cullingMask: 1 },
      { id: 2, type: 'model', asset: 'box', position: [0, 0, -3], scale: [2, 2, 2] },
      { id: 3, type: 'sprite', size: [4, 1], facing: 'upright' },
      { id: 4, type: 'sprite', size: [50, 50], layer: 5 },
      { id: 5, type: 'sprite', size: [50, 50], tint: '#ffffff00', position: [0, 0, 1], visible: false },
    ],
    { layers, assets: [box] },
  );
  const object = scene.createObject();
  const world = new THREE.Scene().add(object);
  object.position.x = 100;
  assertPlan(sidesOf(new THREE.Box3().setFromObject(world)).flat(), [-2, 0, -4, 2, 2, 0]);
  const cast = (from, toward, far) =>
    new THREE.Raycaster(new THREE.Vector3(...from), new THREE.Vector3(...toward), 0, far)
      .intersectObject(world)
      .map(({ node, distance, point, normal }) => [node.id, distance, ...point, ...normal]);
  assertPlan(cast([0.5, 0.5, 5], [0, 0, -1]), [
    [3, 5, 0.5, 0.5, 0, 0, 0, 1],
    [2, 7, 0.5, 0.5, -2, 0, 0, 1],
  ]);
  assert.equal(cast([0.5, 0.5, 5], [0, 0, -1], 6).length, 1);
  assertPlan(cast([0.2, 9, -3.1], [0, -1, 0]), [[2, 7, 0.2, 2, -3.1, 0, 1, 0]]);
  scene.find(2).remove();
  assert.deepEqual(cast([0.2, 9, -3.1], [0, -1, 0]), []);
});

test('an object of the game follows its node, and a wrong call leaves it alone', async () => {
  const scene = await sceneOf([{ id: 1, type: 'group', position: [1, 0, 0], rotation: [0, 90, 0], scale: [2, 2, 2] }]);
  const mesh = scene.find(1).attach(new THREE.Mesh());
  mesh.position.x = 1;
  scene.find(1).set({ position: [5, 0, 0] });
  for (const [call, words] of [
    [() => scene.add(mesh, { layer: 'Sky' }), /no layer "Sky"/],
    [() => scene.add(mesh, { order: 0.5 }), /"order" must be a whole number/],
    [() => scene.add(mesh, { oder: 1 }), /no "oder"/],
    [() => scene.add({}), /only a three.js object/],
  ])
    assert.throws(call, words);
  assertPlan(mesh.getWorldPosition(new THREE.Vector3()).toArray(), [5, 0, -2]);
  scene.add(mesh);
  scene.find(1).remove();
  assertPlan(mesh.getWorldPosition(new THREE.Vector3()).toArray(), [1, 0, 0]);
});

test("a model's tint fades its translucent mesh out of picking, and leaves its solid ones", async () => {
  const scene = await parseScene(String(await filesIn(conformance)('model.standee')), filesIn(conformance), decode);
  const hits = () => [scene.pick(370.5, 270.5).length, scene.pick(295.5, 255.5).length];
  assert.deepEqual(hits(), [1, 1]);
  scene.find(2).set({ tint: '#ffffff00' });
  assert.deepEqual(hits(), [0, 1]);
});
