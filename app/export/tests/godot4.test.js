// These read the files back, without Godot 4. render/runtimes/tests has the tests that run it.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertPlan } from '../../../resources/javascript/testing/conformance.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { conformance, crowd, editedScene, sceneFile, standee } = support;
const string = String.raw`"(?:[^"\\]|\\.)*"`;

function valueOf(text) {
  const call = /^(\w+)\((.*)\)$/.exec(text);
  if (call) return call[1].endsWith('Resource') ? text : JSON.parse(`[${call[2]}]`);
  return /^[[{]/.test(text) ? text : JSON.parse(text.replace(/^&/, ''));
}

/** The export's nodes by path, its resources by the text that refers to them, and what the command printed. */
function exportedScene(scene) {
  const folder = path.join(support.newFolder(), 'out');
  const { status, stderr } = support.attempt(support.program, ['export', scene, '--to', 'godot4', '-o', folder]);
  assert.equal(status, 0, stderr);
  const [nodes, resources] = [new Map(), new Map()];
  let section;
  for (const line of fs.readFileSync(path.join(folder, 'standee/scene.tscn'), 'utf8').split('\n').filter(Boolean)) {
    for (const [reference] of line.replace(new RegExp(`(?<!\\()${string}`, 'g'), '').matchAll(/\w+Resource\("\d+"\)/g))
      assert.ok(resources.has(reference), `${reference} is used before it is declared`);
    if (!line.startsWith('[')) {
      const [, key, value] = /^([\w/]+) = (.*)$/.exec(line);
      section[key] = valueOf(value);
      continue;
    }
    const fields = [...line.matchAll(new RegExp(`(\\w+)=(${string}|[^ \\]]+)`, 'g'))];
    section = Object.fromEntries(fields.map(([, key, value]) => [key, valueOf(value)]));
    if (line.startsWith('[ext_'))
      section.file = fs.readFileSync(path.resolve(folder, 'standee', section.path.replace('res://', '../')));
    if (section.id) resources.set(`${section.path ? 'Ext' : 'Sub'}Resource("${section.id}")`, section);
    if (line.startsWith('[editable')) nodes.get(section.path).editable = true;
    if (!line.startsWith('[node')) continue;
    const at = section.parent ? path.posix.join(section.parent, section.name) : '.';
    assert.ok(!nodes.has(at) && (at === '.' || nodes.has(section.parent)), line);
    nodes.set(at, Object.assign(section, { above: nodes.get(section.parent) }));
  }
  return { folder, nodes, resources, stderr, named: (name) => [...nodes.values()].find((node) => node.name === name) };
}

const plus = (a, b, times = 1) => a.map((value, at) => value + b[at] * times);
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const unit = (a) => a.map((value) => value / Math.hypot(...a));

/** A transform lists its basis row by row. With `w` 0 the vector is a direction. */
function toWorld(node, vector, w = 1) {
  if (!node || node.type === 'SubViewport') return vector;
  const m = node.transform ?? [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];
  return toWorld(
    node.above,
    [0, 1, 2].map((row) => dot(m.slice(row * 3, row * 3 + 3), vector) + m[9 + row] * w),
    w,
  );
}

const axesOf = (node) =>
  [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].map((axis) => toWorld(node, axis, 0));

/** Godot culls by the unturned rectangle, grown by the margin (RendererSceneCull::_update_instance_aabb). */
function assertWithinCulledBox(sprite, points) {
  const [[left, bottom], [, , width, height]] = [sprite.offset ?? [0, 0], sprite.region_rect];
  const [least, most] = [
    [left, bottom, 0],
    [left + width, bottom + height, 0],
  ].map((corner) => corner.map((value) => value * sprite.pixel_size));
  const margin = (sprite.extra_cull_margin ?? 0) + 1e-3;
  const box = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    toWorld(
      sprite,
      [0, 1, 2].map((axis) => (bits & (1 << axis) ? most[axis] + margin : least[axis] - margin)),
    ),
  );
  const isWithin = (value, axis) => box.some((at) => at[axis] <= value) && box.some((at) => at[axis] >= value);
  assert.ok(
    points.every((point) => point.every(isWithin)),
    `${sprite.name} can be culled while in view`,
  );
}

/** In the order of `standee inspect`. A billboard takes the lengths of its axes (FLAG_BILLBOARD_KEEP_SCALE). */
function cornersOf(sprite, camera) {
  const [origin, [right, up, back]] = [toWorld(sprite, [0, 0, 0]), axesOf(camera)];
  const facing = [undefined, [right, up], [unit([back[2], 0, -back[0]]), [0, 1, 0]]][sprite.billboard];
  const [x, y] = axesOf(sprite).map((axis, at) => facing?.[at]?.map((value) => value * Math.hypot(...axis)) ?? axis);
  const size = sprite.pixel_size * (sprite.fixed_size ? dot(plus(toWorld(camera, [0, 0, 0]), origin, -1), back) : 1);
  const [[left, bottom], [, , width, height]] = [sprite.offset ?? [0, 0], sprite.region_rect];
  return [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([u, v]) =>
    plus(
      plus(origin, x, (left + (sprite.flip_h ? 1 - u : u) * width) * size),
      y,
      (bottom + (sprite.flip_v ? 1 - v : v) * height) * size,
    ),
  );
}

const namedById = (scene) => editedScene(scene, (_, nodes) => nodes.forEach((node) => (node.name = `n${node.id}`)));

function mixedScene() {
  let seed = 11;
  const pick = (...choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const sprites = Array.from({ length: 150 }, (_, index) => ({
    id: index + 10,
    type: 'sprite',
    parent: pick(undefined, undefined, 2, index > 0 ? index + 9 : 2),
    asset: pick(undefined, 'image'),
    position: [pick(-2, 0, 1.5), pick(0, 1), pick(-1, 0)],
    rotation: [0, pick(0, 0, 70), 0],
    scale: [pick(1, 1, -2), pick(1, 1, -0.5), 1],
    size: pick(undefined, [2, 1]),
    pivot: pick(undefined, [0.25, 0.75]),
    offset: pick(undefined, [0.5, -1]),
    repeat: pick(undefined, [2, 1.5]),
    tint: pick(undefined, '#ff0000'),
    fill: pick(1, 0.3),
    flipX: pick(true, false),
    flipY: pick(true, false),
    facing: pick('fixed', 'screen', 'upright'),
    constantSize: pick(true, false),
    order: pick(0, 0, -3),
    onTop: pick(false, false, true),
  }));
  return sceneFile({
    layers: [{ id: 0, name: 'Flat', sort: 'y' }],
    assets: [{ id: 'image', type: 'image', path: path.join(conformance, 'art/figure.png') }],
    nodes: [
      { id: 1, type: 'camera', position: [9, 8, 40], rotation: [-10, 15, 0] },
      { id: 2, type: 'group', rotation: [0, 30, 0], scale: [2, 2, 2] },
      ...sprites,
    ],
  });
}

for (const [name, source] of [
  ['a mix of every shape', mixedScene()],
  ...support.samples().map((each) => [path.basename(each), each]),
])
  test(`in ${name}, Godot's own properties place the sprites that they can, and order the layers`, () => {
    const scene = namedById(source);
    const { nodes, named, resources } = exportedScene(scene);
    let compared = 0;
    for (const { id, draws } of JSON.parse(standee('inspect', scene, '--all')).cameras) {
      const camera = named(`n${id}`);
      let before = -Infinity;
      for (const draw of draws.filter((each) => each.corners)) {
        const node = named(`n${draw.id}`);
        const sprite = node.type === 'Node3D' ? nodes.get(path.posix.join(node.parent, node.name, 'Image')) : node;
        const { facing = 0, tilt, roll } = resources.get(sprite['metadata/_standee_look']);
        const leans = facing === 3 && (tilt || Math.abs(unit(axesOf(sprite)[1])[1]) < 1 - 1e-6);
        if (sprite.type === 'Sprite3D' && [0, 1, 3].includes(facing) && !leans && !roll) {
          assertPlan(cornersOf(sprite, camera), draw.corners, `the corners of ${draw.id}`);
          assertWithinCulledBox(sprite, draw.corners);
          compared++;
        }
        const layers = sprite.layers ?? 1;
        assert.ok((camera.cull_mask ?? 0xfffff) & layers);
        if (draw.pass === 'solid') continue;
        assert.ok((sprite.render_priority ?? 0) >= before, `${draw.id} is drawn too early`);
        before = sprite.render_priority ?? 0;
      }
    }
    assert.ok(compared >= 8, `${compared} sprites were compared`);
  });

test('the crowd has only nodes of Godot, a composited HUD, valid models and no warnings', async () => {
  const { folder, nodes, resources, named, stderr } = exportedScene(
    editedScene(crowd, (find) => Object.assign(find('Crate'), { layer: 4, unlit: true })),
  );
  assert.equal(stderr, '');
  assert.deepEqual(
    support.filesIn(folder).filter((name) => !/^addons\/|(\.(png|import|glb|tscn|godot)|export|names)$/.test(name)),
    [],
  );
  const { above: viewport, near, far } = named('HUD');
  assert.deepEqual(
    [viewport.type, viewport.transparent_bg, resources.get(viewport.above.material).blend_mode],
    ['SubViewport', true, 4],
  );
  assert.ok(near > 0 && far - near === 1100);
  assert.equal(nodes.get('Crate/StandeeMesh').layers, 16);
  // SceneState::_parse_node saves an instance's children only where it is editable.
  assert.ok(named('Crate').editable);
  for (const name of ['Crate', 'Panels']) {
    const { file } = resources.get(named(name).instance);
    const { issues, info } = await support.requirePackage('gltf-validator').validateBytes(new Uint8Array(file));
    assert.equal(issues.numErrors, 0, JSON.stringify(issues.messages));
    assert.deepEqual(info.extensionsUsed, name === 'Crate' ? ['KHR_materials_unlit'] : undefined);
    assert.ok(info.totalTriangleCount >= 8 && file.includes('"name":"StandeeMesh"'));
  }
  assertPlan(toWorld(named('Light'), [0, 0, -1], 0), unit([-1, -3, -2]));
});

// BaseMaterial3D::get_material_for_2d leaves FLAG_USE_TEXTURE_REPEAT on.
test('an image on its own page wraps around only along an axis that is tiled', () => {
  const image = support.pngBytes(4, 4, (x, y) => [x * 80, y * 80, 0, 255]).toString('base64');
  const repeats = { Plain: [1, 1], Row: [3, 1], Column: [1, 2], Floor: [3, 2] };
  const { named, resources } = exportedScene(
    sceneFile({
      assets: [{ id: 'a', type: 'image', path: `data:image/png;base64,${image}`, mipmaps: true }],
      nodes: Object.entries(repeats).map(([name, repeat], at) => ({
        id: at + 1,
        type: 'sprite',
        asset: 'a',
        name,
        repeat,
      })),
    }),
  );
  const wrapped = (value, size) => ((value % size) + size) % size;
  for (const [name, repeat] of Object.entries(repeats)) {
    const page = support.readPng(resources.get(named(name).texture).file);
    const [left, top] = named(name).region_rect;
    for (let step = -8; step < 12; step++)
      assert.deepEqual(
        support.pixelAt(page, wrapped(left + step, page.width), wrapped(top + step, page.height)),
        [...repeat.map((times) => 80 * (times > 1 ? wrapped(step, 4) : Math.min(Math.max(step, 0), 3))), 0],
        `${name}, ${step} texels from its corner`,
      );
  }
});

// RenderingServer::MAX_MESH_SURFACES
test('no mesh of a model has more than 256 surfaces', async () => {
  const folder = support.newFolder();
  const lines = (line) => Array.from({ length: 300 }, (_, at) => line(at)).join('\n');
  fs.writeFileSync(
    path.join(folder, 'many.mtl'),
    lines((at) => `newmtl m${at}\nKd ${at / 300} 0 0`),
  );
  const faces = lines((at) => `usemtl m${at}\nv ${at} 0 0\nv ${at} 1 0\nv ${at} 0 1\nf -3 -2 -1`);
  fs.writeFileSync(path.join(folder, 'many.obj'), `mtllib many.mtl\n${faces}\n`);
  const { nodes, named, resources } = exportedScene(
    sceneFile({
      layers: [0, 1].map((id) => ({ id, name: `Layer ${id}` })),
      assets: [{ id: 'many', type: 'model', path: path.join(folder, 'many.obj') }],
      nodes: [{ id: 1, type: 'model', name: 'Many', asset: 'many', layer: 1 }],
    }),
  );
  const { file } = resources.get(named('Many').instance);
  const { issues } = await support.requirePackage('gltf-validator').validateBytes(new Uint8Array(file));
  assert.equal(issues.numErrors, 0, JSON.stringify(issues.messages));
  const gltf = JSON.parse(file.subarray(20, 20 + file.readUInt32LE(12)));
  const shown = gltf.scenes[0].nodes.map((at) => gltf.nodes[at]);
  assert.deepEqual(
    shown.map(({ name, mesh }) => [gltf.meshes[mesh].primitives.length, nodes.get(`Many/${name}`).layers]),
    [
      [256, 2],
      [44, 2],
    ],
  );
});

// Node3D::get_global_transform only orthonormalises a camera's axes.
test('a scale above a camera neither mirrors nor skews it', () => {
  const cameraUnder = (scale) =>
    exportedScene(
      sceneFile({
        nodes: [
          { id: 1, type: 'group', rotation: [0, 20, 0], scale },
          {
            id: 2,
            type: 'camera',
            name: 'Eye',
            parent: 1,
            rotation: [-30, 40, 0],
            projection: 'orthographic',
            near: -5,
          },
        ],
      }),
    ).named('Eye');
  const [scaled, plain] = [cameraUnder([-2, 3, 1]), cameraUnder([1, 1, 1])];
  assertPlan(axesOf(scaled).map(unit), axesOf(plain));
  assertPlan(toWorld(scaled, [0, 0, 0]), toWorld(plain, [0, 0, 0]));
});

// On NOTIFICATION_ENTER_WORLD a Camera3D becomes current if it is the first of its viewport, visible or not.
test('a hidden camera does not fill the window behind a smaller view', () => {
  const { nodes } = exportedScene(
    sceneFile({
      nodes: [
        { id: 1, type: 'camera', visible: false },
        { id: 2, type: 'camera', viewport: [0, 0, 0.5, 1] },
      ],
    }),
  );
  const inWindow = [...nodes.values()].filter((node) => node.type === 'Camera3D' && node.parent === '.');
  assert.equal((inWindow.findLast((camera) => camera.current) ?? inWindow[0]).cull_mask, 0);
});

test('properties become metadata, under names that Godot 4 takes', () => {
  const odd = 'a "b"\\\n[node name="猫"]';
  const properties = { 'hit points': 3, hit_points: true, '2nd': odd };
  const { named, stderr } = exportedScene(sceneFile({ nodes: [{ id: 1, type: 'group', name: '猫 [x]', properties }] }));
  const metadata = Object.entries(named('猫 [x]')).filter(([key]) => key.startsWith('metadata/'));
  assert.deepEqual(Object.fromEntries(metadata), {
    'metadata/hit_points_': 3,
    'metadata/hit_points': true,
    'metadata/_2nd': odd,
  });
  assert.match(stderr, /"hit points" is called "hit_points_"/);
});

