// What overlaps in one plane is moved apart, so that a reader with only a depth buffer shows it in Standee's order.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { godot4, hasGodot4 } from '../../../resources/javascript/testing/godot4.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { assertSamePicture, exported, rendered, sceneFile } = support;
const topDown = path.join(support.root, 'resources/samples/top-down-rpg.standee');
const assets = ['box', 'plane'].map((id) => ({ id, type: 'model', path: `builtin:${id}` }));
const layers = [
  { id: 1, name: 'Ground', sort: 'manual' },
  { id: 0, name: 'World', sort: 'y' },
];

/** The file's nodes, each with `lift`: the sum of its own and its ancestors' departures from their translations. */
function nodesOf(scene) {
  const bytes = fs.readFileSync(exported(scene, 'gltf'));
  const { nodes, meshes, materials } = JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
  for (const node of nodes) {
    const [now, authored] = [node.translation ?? [0, 0, 0], node.extras?.standee.translation];
    node.lift = now.map((value, axis) => (node.lift?.[axis] ?? 0) + (authored ? value - authored[axis] : 0));
    for (const child of node.children ?? []) nodes[child].lift = node.lift;
    node.material = materials[meshes[node.mesh]?.primitives[0].material];
  }
  return Object.assign(nodes, { named: (name) => nodes.find((node) => node.name === name) });
}

/** Standee draws a model by depth alone, so the file as one model stands for any reader. */
function shownAsModel(scene, camera) {
  const nodes = [camera, { id: 2, type: 'model', asset: 'all', unlit: true }];
  const all = { id: 'all', type: 'model', path: exported(scene, 'gltf') };
  return rendered(sceneFile({ resolution: [960, 720], assets: [all], nodes }));
}

let seed = 5;
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;

/** Opaque squares in their parent's XY plane, on two layers, some nested, turned, flipped, or in sort groups. */
const squares = (parent) =>
  Array.from({ length: 40 }, (_, index) => ({
    id: 100 + index,
    type: 'sprite',
    parent: index % 4 === 3 ? 99 + index : parent,
    position: [random(9) / 4 - 1, random(9) / 4 - 1, 0],
    rotation: [0, 0, random(4) * 30],
    size: [0.5 + random(3) / 2, 0.5 + random(3) / 2],
    pivot: [0.5, 0.5],
    flipX: index % 3 === 0,
    layer: random(2),
    order: random(3) - 1,
    sortGroup: index % 8 === 2,
    onTop: index % 13 === 0,
    tint: `#${(0x1000000 + random(0xffffff)).toString(16).slice(1)}`,
  }));

const above = { id: 1, type: 'camera', position: [0, 7, 8], rotation: [-40, 0, 0] };
const ahead = { id: 1, type: 'camera', position: [0, 0, 10], projection: 'orthographic', height: 7 };
const flat = { id: 3, type: 'group', rotation: [-90, 0, 0] };
const base = { id: 4, type: 'model', unlit: true, tint: '#406040', layer: 1 };
for (const [about, camera, ...nodes] of [
  ['a top-down map', ahead, { id: 3, type: 'group' }],
  ['a map that is seen from behind', ahead, { id: 3, type: 'group', rotation: [0, 180, 0], scale: [1, 1, 40] }],
  ['an interface at the near plane', { ...ahead, near: 0, position: [0, 0, 0] }, { id: 3, type: 'group' }],
  ['decals on a plane', above, flat, { ...base, asset: 'plane', scale: [8, 1, 8] }],
  [
    'decals on a slope of a mirrored solid',
    above,
    { id: 5, type: 'group', rotation: [15, 20, 5] },
    { ...flat, parent: 5 },
    { ...base, parent: 5, asset: 'box', position: [0, -1, 0], scale: [-8, 1, 8] },
  ],
])
  test(`depth alone gives the order of ${about}`, (t) => {
    const scene = sceneFile({ resolution: [960, 720], layers, assets, nodes: [camera, ...nodes, ...squares(3)] });
    // Seen from the side, the edges at the top of so deep a pile move by a few pixels.
    assertSamePicture(t, shownAsModel(scene, camera), rendered(scene), camera === above ? 1 : 0.01);
  });

test('only what overlaps is moved, by an eighth of a pixel, and its children stay where they were', () => {
  const sprite = (id, name, x, keys) => ({ id, type: 'sprite', name, position: [x, 0, 0], ...keys });
  const nodes = nodesOf(
    sceneFile({
      resolution: [100, 100],
      nodes: [
        { ...ahead, height: 8 },
        sprite(2, 'Middle', 0, { order: 1, tint: '#ffffff80' }),
        { id: 3, type: 'group', name: 'Marker', parent: 2 },
        sprite(4, 'Bottom', 0),
        sprite(5, 'Top', 0.5, { order: 2, visible: false }),
        sprite(6, 'Beside', -1),
        { id: 7, type: 'sprite', name: 'Nearer', position: [0, 0, 0.015] },
      ],
    }),
  );
  const lifts = Object.fromEntries(
    nodes.slice(1).map(({ name, lift }) => [name, lift.map((at) => +at.toFixed(6) + 0)]),
  );
  assert.deepEqual(lifts, {
    Middle: [0, 0, 0.01],
    Marker: [0, 0, 0],
    Bottom: [0, 0, 0],
    Top: [0, 0, 0.02],
    Beside: [0, 0, 0],
    Nearer: [0, 0, 0.015],
  });
  assert.deepEqual(nodes.named('Top').extras.standee.translation, [0.5, 0, 0]);
  assert.equal(nodes.named('Beside').extras.standee.translation, undefined);
  const modes = ['Bottom', 'Middle', 'Beside'].map((name) => nodes.named(name).material.alphaMode ?? 'OPAQUE');
  assert.deepEqual(modes, ['OPAQUE', 'BLEND', 'BLEND']);
});

test('a poster on a far wall moves out of it, and the ground stays under a house', () => {
  const nodes = [
    above,
    { id: 2, type: 'model', name: 'House', asset: 'box', scale: [4, 4, 4] },
    { id: 3, type: 'sprite', name: 'Poster', position: [0, 1, -2], rotation: [0, 180, 0] },
    { id: 4, type: 'sprite', name: 'Ground', size: [9, 9], pivot: [0.5, 0.5], rotation: [-90, 0, 0] },
  ];
  const { named } = nodesOf(sceneFile({ assets, nodes }));
  assert.ok(named('Poster').lift[2] < -1e-3);
  assert.deepEqual([...named('House').lift, ...named('Ground').lift], Array(6).fill(0));
});

test("a text's letters are above their outlines, which are above the plate, and a long line does not climb", () => {
  const nodes = [
    { ...ahead, sizing: 'pixels' },
    { id: 2, type: 'text', text: 'AVAW'.repeat(30), height: 20, outline: 0.1, order: 1 },
    { id: 3, type: 'sprite', name: 'Plate', size: [2000, 30] },
  ];
  const glyphs = nodesOf(sceneFile({ version: 2, nodes })).filter((node) => node.material && node.name !== 'Plate');
  const lifts = glyphs.map(({ lift }) => lift[2]);
  assert.equal(lifts.length, 240);
  assert.ok(lifts.slice(0, 120).every((lift, index) => lift >= 1 / 8 && lifts[index + 120] >= lift + 1 / 8));
  assert.ok(lifts.every((lift, index) => lift !== lifts[index + 1] && lift <= 1));
});

test('Godot 4 shows the top-down sample as Standee does', { skip: !hasGodot4 && 'there is no Godot 4' }, (t) => {
  const folder = support.newFolder();
  const [viewer, picture] = ['gltf-viewer.gd', 'view.png'].map((name) => path.join(folder, name));
  fs.copyFileSync(new URL('../../../render/runtimes/godot4/tests/gltf_viewer.gd', import.meta.url), viewer);
  fs.writeFileSync(path.join(folder, 'project.godot'), 'config_version=5\n');
  const options = ['--path', folder, '--rendering-method', 'gl_compatibility', '--script', viewer];
  godot4([...options, '--', exported(topDown, 'gltf'), picture, 960, 576]);
  // Godot blends in its own way, and does not tile the fences, whose pictures repeat along one axis only.
  assertSamePicture(t, support.readPng(picture), rendered(topDown, '--camera', 'Main'), 1, 32);
});
