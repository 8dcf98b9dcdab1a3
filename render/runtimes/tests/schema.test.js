import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { cases, gameCases } from '../../../resources/javascript/testing/conformance.js';
import { hamlet, terrains, village } from '../../../resources/javascript/testing/levels.js';
import {
  attempt,
  conformance,
  exported,
  litSamples,
  newFolder,
  program,
  requirePackage,
  root,
  samples,
  sceneFile,
  standee,
} from '../../../resources/javascript/testing/support.js';

const Ajv = requirePackage('ajv');
const json = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const schema = json(path.join(root, 'resources/schema/scene.schema.json'));
const ajv = new Ajv({ strictTypes: false });
const accepts = ajv.compile(schema);
const acceptsProject = ajv.compile(json(path.join(root, 'resources/schema/project.schema.json')));

test('the samples, their bundles and the conformance set fit the schema', () => {
  const scenes = [...samples(), ...litSamples];
  const bundles = scenes.map((scene) => path.join(exported(scene, 'bundle'), 'scene.standee'));
  const known = cases.filter(({ name }) => name !== 'unknown').map(({ scene }) => scene);
  for (const scene of [...scenes, ...bundles, ...known])
    assert.ok(accepts(json(scene)), `${scene}: ${JSON.stringify(accepts.errors)}`);
});

test('the schema refuses just those values of which standee validate complains', () => {
  const values = [0, -1, 0.5, 200, 'x', '#10203040', true, null, [1, 1], [-1, 0.5, 2], [0, 0, 1, 1], {}];
  // These name other things, or limit each other, which a schema cannot express.
  const related = new Set(['id', 'parent', 'layer', 'asset', 'frame', 'clip', 'near', 'far']);
  const nodes = [];
  for (const type of ['sprite', 'model', 'camera'])
    for (const key of Object.keys({ ...schema.definitions.node.properties, ...schema.definitions[type].properties }))
      for (const value of related.has(key) ? [] : values) nodes.push({ id: nodes.length + 1, type, [key]: value });
  const file = sceneFile({});
  fs.writeFileSync(
    file,
    `{"format": "standee", "version": 1, "nodes": [\n${nodes.map((each) => JSON.stringify(each)).join(',\n')}]}`,
  );
  const { stdout, stderr } = attempt(program, ['validate', file]);
  const lines = new Set([...(stdout + stderr).matchAll(/standee:(\d+):\d+:/g)].map((match) => Number(match[1])));
  assert.ok(lines.size > 50 && lines.size < nodes.length - 50);
  for (const node of nodes)
    assert.equal(
      accepts({ format: 'standee', version: 1, nodes: [node] }),
      !lines.has(node.id + 1),
      JSON.stringify(node),
    );
});

test('the schema asks for the required keys and for layer 0, and allows unknown keys', () => {
  const scene = (keys) => accepts({ format: 'standee', version: 1, ...keys });
  assert.ok(scene({ weather: 'rain', nodes: [{ id: 1, type: 'group', mood: {} }] }));
  for (const keys of [
    { format: undefined },
    { version: 3 },
    { nodes: [{ id: 1 }] },
    { nodes: [{ type: 'group' }] },
    { layers: [{ id: 1, name: 'UI' }] },
    { assets: [{ id: 'a', type: 'model' }] },
    { assets: [{ id: 'a', type: 'image', path: 'a.png', frames: [{ name: 'b' }] }] },
    { assets: [{ id: 'a', type: 'image', path: 'a.png', clips: [{ name: 'b' }] }] },
  ])
    assert.ok(!scene(keys), JSON.stringify(keys));
});

test('levels, prefabs and the levels of their bundle fit the schema', () => {
  const authored = ['town', 'mill', 'prefabs/lamp', 'prefabs/gate'].map((name) => hamlet(`${name}.standee`));
  const kept = ['8fde3f3', 'next'].map((name) => path.join(root, 'resources/compatibility', name, 'every-key.standee'));
  for (const scene of [...authored, ...kept, ...terrains, path.join(exported(hamlet(), 'bundle'), 'town.standee')])
    assert.ok(accepts(json(scene)), `${scene}: ${JSON.stringify(accepts.errors)}`);
});

test("the schema accepts just those of the conformance set's cases of versions that Standee must accept", () => {
  // A schema cannot follow an asset's id.
  const { cases: all } = json(path.join(conformance, 'readers/versions.json'));
  for (const { about, verdict, scene } of all.filter(({ mentions }) => mentions !== '"lamp"'))
    assert.equal(accepts(scene), verdict === 'accept', about);
});

test('the schema refuses the terrains, paths and auto-tiles that standee validate refuses', () => {
  const text = fs.readFileSync(path.join(root, 'resources/compatibility/next/every-key.standee'), 'utf8');
  for (const [good, bad] of [
    ['0/0/2/2', '0/0/2'],
    ['"1*3 2', '"1x3 2'],
    ['"at": [-1, 0]', '"at": [-1.5, 0]'],
    ['"at": [-1, 0], ', ''],
    ['"wall": {"asset": "tiles"', '"wall": {"asset": ""'],
    ['"side": "east"', '"side": "up"'],
    ['"row": 1', '"row": 32'],
    ['"cell": 2', '"cell": 0'],
    ['[2, 0, 2]', '[2, 0]'],
    ['"255":', '"256":'],
  ]) {
    const scene = JSON.parse(text.replace(good, bad));
    assert.ok(!accepts(scene), bad);
    assert.equal(attempt(program, ['validate', sceneFile(scene)]).status, 1, bad);
  }
});

test('game data fits the schema, and the kept scenes that have it are saved unchanged', () => {
  const kept = ['baked', 'other-files'].map((name) => path.join(root, `resources/compatibility/next/${name}.standee`));
  for (const scene of [...kept, ...gameCases.map((each) => each.scene)])
    assert.ok(accepts(json(scene)), `${scene}: ${JSON.stringify(accepts.errors)}`);
  assert.ok(acceptsProject(json(village)), JSON.stringify(acceptsProject.errors));
  for (const scene of kept) {
    const copy = path.join(newFolder(), 'copy.standee');
    fs.copyFileSync(scene, copy);
    standee('format', copy);
    assert.equal(fs.readFileSync(copy, 'utf8'), fs.readFileSync(scene, 'utf8'));
  }
});

test('the schema gives the verdicts of the cases of keys, and refuses where a reader warns', () => {
  for (const { about, verdict, scene } of json(path.join(conformance, 'readers/keys.json')).cases)
    if (scene.version === 2) assert.equal(accepts(scene), verdict === 'accept', about);
});

test('the schema of project files checks their levels, layers and assets', () => {
  assert.ok(acceptsProject(json(hamlet())), JSON.stringify(acceptsProject.errors));
  const project = (keys) => acceptsProject({ format: 'standee-project', version: 1, ...keys });
  assert.ok(project({ levels: [], layers: [], assets: [], weather: 'rain' }));
  for (const keys of [
    { format: 'standee' },
    { version: 2 },
    { levels: [1] },
    { levels: ['a.standee', 'a.standee'] },
    { layers: [{ id: 1, name: 'UI' }] },
    { assets: [{ id: 'a', type: 'prefab' }] },
    { assets: [{ id: 'a', type: 'image', path: 'a.png', frames: [{ name: 'b' }] }] },
  ])
    assert.ok(!project(keys), JSON.stringify(keys));
});
