import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertPlan, cases } from '../../../resources/javascript/testing/conformance.js';
import { terrains } from '../../../resources/javascript/testing/levels.js';
import {
  attempt,
  conformance,
  editedScene,
  exported,
  newFolder,
  program,
  readPng,
  requirePackage,
  run,
  samples,
  sceneFile,
  standee,
} from '../../../resources/javascript/testing/support.js';
import { oddClass, oddWords, yardProject } from '../../../resources/javascript/testing/yard.js';

const validator = requirePackage('gltf-validator');

function readGlb(file) {
  const bytes = fs.readFileSync(file);
  const end = 20 + bytes.readUInt32LE(12);
  const gltf = JSON.parse(bytes.subarray(20, end));
  const view = (index) =>
    bytes.subarray(end + 8 + (gltf.bufferViews[index].byteOffset ?? 0)).subarray(0, gltf.bufferViews[index].byteLength);
  const floats = (index) => [...new Float32Array(new Uint8Array(view(gltf.accessors[index].bufferView)).buffer)];
  return { ...gltf, view, floats, named: (name) => gltf.nodes.find((node) => node.name === name) };
}

async function assertValid(file) {
  const { issues } = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)));
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity <= 1),
    [],
  );
}

/** The origin and the vertices in the world of each node that Assimp finds, by name. */
function readByAssimp(file) {
  // Assimp 5.2's JSON exporter aborts on any node with extras, so its XML dump is read.
  const dump = path.join(newFolder(), 'dump.xml');
  run('assimp', ['dump', file, dump]);
  const xml = fs.readFileSync(dump, 'utf8');
  const numbersOf = (text) => (text?.match(/\S+/g) ?? []).map(Number);
  const meshes = [...xml.matchAll(/<Positions .*?>([^<]*)/g)].map((match) => numbersOf(match[1]));
  const tags = /<Node name="(.*?)">\s*<Matrix4>([^<]*)<\/Matrix4>\s*(?:<MeshRefs .*?>([^<]*))?|<\/Node>/g;
  const found = new Map();
  const open = [(point) => point];
  for (const [, name, matrix, references] of xml.matchAll(tags)) {
    if (!matrix) {
      open.pop();
      continue;
    }
    const [m, outer] = [numbersOf(matrix), open.at(-1)];
    const toWorld = ([x, y, z]) =>
      outer([0, 4, 8].map((row) => m[row] * x + m[row + 1] * y + m[row + 2] * z + m[row + 3]));
    const numbers = numbersOf(references).flatMap((index) => meshes[index]);
    const vertices = Array.from({ length: numbers.length / 3 }, (_, at) => toWorld(numbers.slice(at * 3, at * 3 + 3)));
    found.set(name, { origin: toWorld([0, 0, 0]), vertices });
    open.push(toWorld);
  }
  return found;
}

/** Puts back the translations that the extras keep of the nodes that were moved apart. */
function withAuthoredTranslations(file) {
  const bytes = fs.readFileSync(file);
  const end = 20 + bytes.readUInt32LE(12);
  const gltf = JSON.parse(bytes.subarray(20, end));
  for (const node of gltf.nodes ?? []) node.translation = node.extras?.standee.translation ?? node.translation;
  const text = Buffer.from(JSON.stringify(gltf));
  const json = Buffer.concat([text, Buffer.alloc(-text.length & 3, ' ')]);
  const restored = Buffer.concat([bytes.subarray(0, 20), json, bytes.subarray(end)]);
  restored.writeUInt32LE(restored.length, 8);
  restored.writeUInt32LE(json.length, 12);
  fs.writeFileSync(file, restored);
  return file;
}

/** A copy of the scene in which each node is named by its id, no sprite turns to the camera, and nothing snaps. */
const withFixedSprites = (file) =>
  editedScene(file, (_, nodes) => {
    for (const node of nodes) Object.assign(node, { name: `n${node.id}`, facing: undefined, snap: undefined });
  });

for (const scene of [...samples(), ...terrains, ...cases.map((each) => each.scene)])
  test(`${path.basename(scene)} is valid, and Assimp finds its quads, models and cameras where inspect does`, async () => {
    await assertValid(exported(scene, 'gltf'));
    const fixed = withFixedSprites(scene);
    const read = readByAssimp(withAuthoredTranslations(exported(fixed, 'gltf')));
    for (const { id, view, draws } of JSON.parse(standee('inspect', fixed, '--all')).cameras) {
      const eye = [0, 4, 8].map((at) => -(view[at] * view[12] + view[at + 1] * view[13] + view[at + 2] * view[14]));
      assertPlan(read.get(`n${id}`).origin, eye, `camera ${id}`);
      for (const draw of draws) {
        const { vertices } = read.get(`n${draw.id}`);
        const isAt = (corner) => (vertex) => vertex.every((value, axis) => Math.abs(value - corner[axis]) < 2e-3);
        const isInside = (vertex) =>
          vertex.every((value, axis) => value > draw.bounds[0][axis] - 1e-3 && value < draw.bounds[1][axis] + 1e-3);
        assert.ok(
          vertices.length > 0 &&
            (draw.corners?.every((corner) => vertices.some(isAt(corner))) ?? vertices.every(isInside)),
          JSON.stringify([draw, vertices]),
        );
      }
    }
  });

const oddName = '</script> "猫"';
const ring = path.join(conformance, 'art/ring.png');
const level = sceneFile({
  resolution: [800, 400],
  layers: [
    { id: 31, name: 'UI', sort: 'manual' },
    { id: 0, name: 'World' },
  ],
  assets: [
    { id: 'ring', type: 'image', path: ring, filter: 'nearest' },
    { id: 'box', type: 'model', path: 'builtin:box' },
  ],
  nodes: [
    { id: 1, type: 'group', name: 'Squashed', scale: [1, 2, 3], visible: false },
    { id: 2, type: 'camera', name: 'Main', parent: 1, position: [1, 1, 1], fov: 90, cullingMask: 4294967293 },
    { id: 3, type: 'camera', name: 'HUD', layer: 31, projection: 'orthographic', sizing: 'pixels', near: -100 },
    {
      id: 9007199254740991,
      type: 'sprite',
      name: oddName,
      parent: 3,
      asset: 'ring',
      facing: 'upright',
      order: -2,
      properties: { says: '', hp: 1.5, boss: false },
    },
    {
      id: 5,
      type: 'sprite',
      name: 'Plain',
      asset: 'ring',
      repeat: [4, 1],
      fill: 0.5,
      blend: 'cutout',
      alphaCutoff: 0.25,
      tint: '#808080',
    },
    { id: 6, type: 'model', name: 'Crate', asset: 'box', tint: '#ff0000' },
    { id: 7, type: 'model', name: 'Twin', asset: 'box', tint: '#ff0000' },
  ],
});

test('the file holds the hierarchy, cameras, textures and extras', async () => {
  const file = exported(level, 'gltf');
  await assertValid(file);
  const { nodes, scenes, cameras, meshes, materials, textures, samplers, images, named, view, floats } = readGlb(file);
  assert.deepEqual(
    named('HUD').children.map((index) => nodes[index].name),
    ['HUD lens', oddName],
  );
  assert.deepEqual(named(oddName).extras.standee, {
    id: 9007199254740991,
    type: 'sprite',
    asset: 'ring',
    layer: 31,
    facing: 'upright',
    order: -2,
    properties: { says: '', hp: 1.5, boss: false },
  });
  assert.equal(named('Main').extras.standee.cullingMask, 4294967293);
  assert.deepEqual(scenes[0].extras.standee.layers[0], { id: 31, name: 'UI', sort: 'manual' });
  assert.deepEqual(named('Squashed').extensions, { KHR_node_visibility: { visible: false } });
  assert.deepEqual(named('Main').translation, [1, 2, 3]);
  assertPlan(cameras[named('Main').camera].perspective, { yfov: Math.PI / 2, aspectRatio: 2, znear: 0.1, zfar: 1000 });
  assert.deepEqual(cameras[named('HUD lens').camera].orthographic, { xmag: 400, ymag: 200, znear: 0, zfar: 1100 });
  assert.deepEqual(named('HUD lens').translation, [0, 0, 100]);

  const [quad] = meshes[named('Plain').mesh].primitives;
  const { pbrMetallicRoughness: base, ...material } = materials[quad.material];
  assert.deepEqual(floats(quad.attributes.TEXCOORD_0), [0, 1, 2, 1, 2, 0, 0, 0]);
  assert.deepEqual(material, {
    alphaMode: 'MASK',
    alphaCutoff: 0.25,
    doubleSided: true,
    extensions: { KHR_materials_unlit: {} },
  });
  assertPlan(base.baseColorFactor, [0.21586, 0.21586, 0.21586, 1]);
  assertPlan(samplers[textures[base.baseColorTexture.index].sampler], { magFilter: 9728, wrapS: 10497, wrapT: 33071 });
  assert.equal(images.length, 1);
  assert.deepEqual(readPng(view(images[0].bufferView)).data, readPng(ring).data);
  assert.equal(named('Crate').mesh, named('Twin').mesh);
});

test('what glTF cannot express is listed by node', () => {
  const { stderr } = attempt(program, ['export', level, '--to', 'gltf', '-o', path.join(newFolder(), 'a.glb')]);
  for (const loss of [
    /猫.*: facing, order/,
    /"Main".*cullingMask/,
    /"Main".*top level/,
    /"Squashed".*hidden/,
    /no layers/,
    /light/,
  ])
    assert.match(stderr, loss);
  assert.doesNotMatch(stderr, /Plain|Crate/);
});

test('an export is repeatable, and replaces its own file and no other', async () => {
  const [file, empty] = [exported(level, 'gltf'), sceneFile({})];
  assert.deepEqual(fs.readFileSync(file), fs.readFileSync(exported(level, 'gltf')));
  await assertValid(exported(empty, 'gltf', file));
  assert.equal(readGlb(file).nodes, undefined);
  const model = fs.readFileSync(path.join(conformance, 'art/panels.glb'));
  fs.writeFileSync(file, model);
  const { status, stderr } = attempt(program, ['export', level, '--to', 'gltf', '-o', file]);
  assert.deepEqual([status, fs.readFileSync(file)], [1, model]);
  assert.match(stderr, /in the way/);
});

test('S35: a flipped sprite keeps its corners, each with its own corner of the image', () => {
  const nodes = [
    { id: 1, type: 'camera', name: 'Main', position: [0, 0, 10] },
    { id: 2, type: 'sprite', name: 'Quad', asset: 'ring', size: [4, 2], pivot: [0.25, 0], flipX: true },
  ];
  const scene = sceneFile({ assets: [{ id: 'ring', type: 'image', path: ring, mipmaps: true }], nodes });
  const { meshes, materials, named, floats } = readGlb(exported(scene, 'gltf'));
  assert.equal(named('Main').camera, 0);
  const [{ attributes, material }] = meshes[named('Quad').mesh].primitives;
  assert.ok(materials[material].pbrMetallicRoughness.baseColorTexture);
  const [positions, uvs] = [floats(attributes.POSITION), floats(attributes.TEXCOORD_0)];
  const cornerAt = (u, v) => {
    const index = [0, 1, 2, 3].find((each) => uvs[2 * each] === u && uvs[2 * each + 1] === v);
    return positions.slice(3 * index, 3 * index + 3);
  };
  // glTF counts v from the image's top.
  assertPlan(
    [cornerAt(0, 1), cornerAt(1, 0)],
    [
      [1, 0, 0],
      [-3, 2, 0],
    ],
  );
});

test('game data is JSON in the extras, and is listed as a loss once', async () => {
  const file = path.join(newFolder(), 'yard.glb');
  const { stderr } = attempt(program, ['export', yardProject(), '--to', 'gltf', '-o', file]);
  await assertValid(file);
  const { scenes, named } = readGlb(file);
  const keysOf = (name) => named(name).extras.standee;
  const [{ classes, player }, map] = scenes.map((scene) => scene.extras.standee);
  assert.deepEqual([classes[0].name, classes[0].fields[1].default], [oddClass, 3]);
  assert.deepEqual(classes[0].fields[4].choices, ['red', 'blue']);
  assert.deepEqual([player.node, player.speed, player.radius, player.cameraMax], [16, 5, 0.3, [1, 2, 3]]);
  assert.deepEqual([map.topDown, map.player], [true, undefined]);

  const { type, role, properties } = keysOf('Door');
  assert.deepEqual([type, role, keysOf('Door').class], ['shape', 'trigger', oddClass]);
  assert.deepEqual(
    [properties.to, properties.says, properties.rolls, properties.guards],
    [{ level: 'map', node: 3 }, oddWords, [1, 20], [{ node: 5 }, { node: 4 }]],
  );
  assert.deepEqual([keysOf('Bare').properties.rolls, keysOf('Bare').properties.key], [[], 'red']);
  assert.deepEqual([keysOf('Patrol').points[2], keysOf('Patrol').closed], [[3, 0, 4], true]);
  assert.deepEqual([keysOf('Pen').form, keysOf('Pen').points[1]], ['polygon', [3, -2]]);
  const { form, size, climbable, matrix } = keysOf('Sign').shape;
  assert.deepEqual([form, size, climbable], ['box', [1, 1, 1], false]);
  assertPlan(matrix, [-1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1, 0, -2, 0, 0, 1]);
  for (const loss of [/no collision/g, /no paths/g, /classes, their fields/g])
    assert.equal(stderr.match(loss).length, 1);
  assert.doesNotMatch(stderr, /"Door"|"Pen"/);
});
