// What the exports make of terrains and paths. Each engine's own tests compare the pictures.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { hills } from '../../../resources/javascript/testing/levels.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { exported, filesIn, percentDiffering, rendered, standee } = support;
const json = (...names) => JSON.parse(fs.readFileSync(path.join(...names), 'utf8'));

function gltfOf(file) {
  const bytes = fs.readFileSync(file);
  return JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
}

test("a project's bundle with paths is baked, and draws each level", () => {
  const bundle = exported(hills(), 'bundle');
  for (const name of ['hills.standee', 'roofs.standee']) {
    const { version, baked, nodes, assets, prefabs } = json(bundle, name);
    assert.deepEqual([version, baked], [2, true]);
    assert.ok(assets.every((asset) => !asset.autotiles));
    for (const node of [...nodes, ...prefabs[0].nodes]) {
      assert.match(node.type, /^(group|sprite|model|camera|path|shape)$/);
      assert.ok(!node.asset || assets.some(({ id }) => id === node.asset), node.asset);
    }
    assert.ok(percentDiffering(rendered(path.join(bundle, name)), rendered(hills(name))) < 0.01);
  }
});

test("a prefab's terrain has one file, for its instance and for spawning in both levels", () => {
  const bundle = exported(hills(), 'bundle');
  const fileOf = (scene, nodes) => {
    const { asset } = nodes.find(({ parent }) => parent === nodes.find(({ name }) => name === 'Islet').id);
    return scene.assets.find(({ id }) => id === asset).path;
  };
  const [first, second] = [json(bundle, 'hills.standee'), json(bundle, 'roofs.standee')];
  const file = fileOf(first, first.nodes);
  assert.match(file, /\.glb$/);
  assert.deepEqual([fileOf(first, first.prefabs[0].nodes), fileOf(second, second.prefabs[0].nodes)], [file, file]);
});

test('tiles without mipmaps share one mesh in each chunk, and mipmapped ones keep their own textures', () => {
  const meshesIn = (scene) => {
    const bundle = exported(scene, 'bundle');
    return filesIn(bundle)
      .filter((name) => name.endsWith('.glb'))
      .map((name) => gltfOf(path.join(bundle, name)).meshes[0].primitives.length);
  };
  const sample = support.samples().find((each) => each.includes('top-down'));
  assert.deepEqual(meshesIn(sample), Array(8).fill(1));
  const text = fs
    .readFileSync(sample, 'utf8')
    .replace('"filter": "nearest"', '"mipmaps": true')
    .replaceAll('"art/', `"${path.dirname(sample)}/art/`);
  assert.ok(meshesIn(support.sceneFile(JSON.parse(text))).every((count) => count > 1));
});

for (const target of ['bundle', 'web', 'gltf', 'godot3', 'godot4', 'monogame'])
  test(`the same files give the same bytes for ${target}`, () => {
    const contents = (output) =>
      target === 'gltf'
        ? [fs.readFileSync(output)]
        : filesIn(output).map((name) => [name, fs.readFileSync(path.join(output, name))]);
    assert.deepEqual(contents(exported(hills(), target)), contents(exported(hills(), target)));
  });

test('what the cells of a terrain lose is said once, of the terrain', () => {
  const output = path.join(support.newFolder(), 'out.glb');
  const { stderr, stdout } = support.attempt(support.program, ['export', hills(), '--to', 'gltf', '-o', output]);
  const lines = (stdout + stderr).split('\n').filter((line) => line.includes('first picture of its clip'));
  assert.equal(lines.filter((line) => line.includes('"Hills" (node 2)')).length, 1);
  assert.equal(lines.filter((line) => line.includes('of the prefab "island"')).length, 1);
  assert.doesNotMatch(stdout + stderr, /Cell |Chunk /);
});

test('explain and audit name the terrain, the cell, the wall and the path in JSON', () => {
  const scene = (nodes) =>
    support.sceneFile({
      version: 2,
      resolution: [100, 100],
      orbit: { to: 0 },
      assets: [{ id: 'a', type: 'image', path: path.join(support.conformance, 'art/checks.png') }],
      nodes: [
        { id: 1, type: 'camera', position: [0, 0, 10], projection: 'orthographic', height: 10 },
        {
          id: 2,
          type: 'terrain',
          heights: [{ at: [0, 0], cells: '8*4' }],
          tileLayers: [{ chunks: [{ at: [0, 0], palette: [{ asset: 'a' }], cells: '1*4' }] }],
        },
        ...nodes,
      ],
    });
  const points = [-4, -1].map((x) => [x, 0, 0]);
  const fenced = scene([{ id: 3, type: 'path', points, asset: 'a', artScale: 10 }]);
  const hitAt = (pixel) => JSON.parse(standee('explain', fenced, '--json', '--pixel', pixel)).hits[0];
  const { source, terrain, cell, wall, row } = hitAt('75,25');
  assert.deepEqual(
    { source, terrain, cell, wall, row },
    { source: 2, terrain: 2, cell: [2, 0], wall: 'south', row: 1 },
  );
  assert.equal(hitAt('25,49').path, 3);

  const poster = { id: 4, type: 'sprite', position: [1.5, 3, 1], size: [1, 1], blend: 'cutout' };
  const { findings } = JSON.parse(support.attempt(support.program, ['audit', scene([poster]), '--json']).stdout);
  assert.deepEqual(
    findings.map(({ kind, nodes, cells }) => [kind, nodes.sort(), cells]),
    [['z-fight', [2, 4], [{ terrain: 2, cell: [1, 0], wall: 'south', row: 0 }]]],
  );
});
