// Light in exports: carried by a bundle, and baked for Godot 3, MonoGame and glTF.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertPixels, cases, optionsOf } from '../../../resources/javascript/testing/conformance.js';
import { assertSimilarPicture, dayAndNight, hillsAtDusk } from '../../../resources/javascript/testing/evening.js';
import { drive } from '../../../resources/javascript/testing/godot3.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { conformance, editedScene, exported, percentDiffering, rendered, sceneFile } = support;
const json = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const caseOf = (name) => path.join(conformance, `${name}.standee`);
const content = (scene, name = 'scene') => path.join(exported(scene, 'monogame'), `Content/Standee/${name}.standee`);
const nodeIn = ({ nodes }, name) => nodes.find((node) => node.name === name);
function lossesOf(scene, target) {
  const output = path.join(support.newFolder(), target === 'gltf' ? 'out.glb' : 'out');
  return support.attempt(support.program, ['export', scene, '--to', target, '-o', output, '--dry-run']).stderr;
}
const gltfOf = (file) => {
  const bytes = fs.readFileSync(file);
  return JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
};
const dusk = hillsAtDusk();

test('a bundle draws light and sharp art as its scene does', () => {
  for (const scene of [dusk, ...['lit-glow', 'snap', 'keep-coverage'].map(caseOf)]) {
    const bundled = path.join(exported(scene, 'bundle'), 'scene.standee');
    assert.equal(percentDiffering(rendered(bundled), rendered(scene), 1), 0, scene);
  }
});

test('light in a prefab alone makes a bundle version 2, and is kept', () => {
  const project = dayAndNight();
  fs.writeFileSync(project, fs.readFileSync(project, 'utf8').replace(',"lit":true', ''));
  const { version, baked, prefabs } = json(path.join(exported(project, 'bundle'), 'day.standee'));
  assert.deepEqual([version, baked], [2, true]);
  assert.deepEqual(
    prefabs[0].nodes.map(({ shadow, unlit, range }) => shadow ?? unlit ?? range),
    [false, true, 3],
  );
});

test('light alone is no game data', () => {
  const scene = fs.readFileSync(path.join(exported(caseOf('lit-lamps'), 'godot3'), 'standee/scene.tscn'), 'utf8');
  const named = editedScene(caseOf('lit-lamps'), (node) => (node('Box').properties = { standee: 1, x: 2 }));
  assert.doesNotMatch(scene, /__meta__|top_down/);
  assert.doesNotMatch(lossesOf(named, 'godot3'), /the export needs that name/);
});

// A bake has every lamp, and the fog of one camera.
for (const { name, scene, checks } of cases.filter((each) => each.needs === 'light' && each.name !== 'lit-lamp-limit'))
  test(`the baked ${name} has the pixels of the formula, within 6`, () => {
    const baked = content(name === 'lit-fog' ? editedScene(scene, (named) => (named('Above').visible = false)) : scene);
    const { light, fog, layers } = json(baked);
    assert.ok(!light.shadows && !fog && !(layers ?? []).some((layer) => layer.lit));
    const pictures = {};
    for (const { request, pixels } of checks.filter((check) => name !== 'lit-fog' || check.request.camera === 'Lens'))
      assertPixels((pictures[JSON.stringify(request)] ??= rendered(baked, ...optionsOf(request))), pixels, 6);
  });

test("MonoGame's content looks like the lit hills, and is the same each time", (t) => {
  const [baked, again] = [content(dusk), content(dusk)];
  assertSimilarPicture(t, rendered(baked, '--time=0.35'), rendered(dusk, '--time=0.35'), 2);
  // The manifest in it has the digests of the other files.
  assert.deepEqual(json(baked), json(again));
});

test('Godot 3 shows the lit hills', (t) => {
  const [{ picture }] = drive(exported(dusk, 'godot3'), [{ time: 0.35, picture: true }]);
  assertSimilarPicture(t, picture, rendered(dusk, '--time=0.35'), 2);
});

test('a lit scene goes into the folder of a Godot project that was asked for', () => {
  const project = support.newFolder();
  support.standee('export', caseOf('lit-glow'), '--to=godot3', '--folder=levels/night', '-o', project);
  assert.ok(fs.existsSync(path.join(project, 'levels/night/scene.tscn')));
});

test('a glTF file needs no light to look like the hills, and keeps the light in its extras', (t) => {
  const still = hillsAtDusk((_, nodes) => nodes.forEach((node) => delete node.facing));
  const file = exported(still, 'gltf');
  const { resolution, nodes, fog } = json(still);
  const viewer = sceneFile({
    resolution,
    assets: [{ id: 'all', type: 'model', path: file }],
    nodes: [nodeIn({ nodes }, 'Main'), { id: 2, type: 'model', asset: 'all', unlit: true }],
  });
  assertSimilarPicture(t, rendered(viewer), rendered(still), 3);

  const gltf = gltfOf(file);
  assert.ok(gltf.materials.every((material) => material.extensions?.KHR_materials_unlit));
  const { type, color, intensity, range } = nodeIn(gltf, 'Fire').extras.standee;
  assert.deepEqual([type, color, intensity, range], ['light', '#ffa040', 1.5, 4]);
  const extras = gltf.scenes[0].extras.standee;
  assert.deepEqual([extras.fog, extras.light.shadows, extras.layers[0].lit], [fog, true, true]);
});

test('the extras of a scene without light have no key of it', () => {
  const { light, layers, fog } = gltfOf(exported(caseOf('light'), 'gltf')).scenes[0].extras.standee;
  assert.deepEqual([light.shadows, layers[0].lit, fog], [undefined, undefined, undefined]);
});

test("a spawnable prefab gets each level's own sun and ambient light", () => {
  const folder = path.dirname(content(dayAndNight()));
  const tints = (level) => json(path.join(folder, `${level}.standee`)).prefabs[0].nodes.map((node) => node.tint);
  assert.deepEqual(tints('day'), ['#c0c0c0', '#ffc000', undefined]);
  assert.deepEqual(tints('night'), ['#202040', '#ffc000', undefined]);
});

test('a relit sprite keeps its size, its clips and its shape, and the player its image and no shadow', () => {
  const frames = [0, 1, 2].map((index) => ({ name: `f${index}`, rect: [index * 4, 0, 4, 4] }));
  const clips = ['f0', 'f1'].map((frame) => ({ name: `play ${frame}`, directions: [[frame, 'f2']] }));
  const strip = { id: 'strip', type: 'image', path: path.join(conformance, 'art/strip.png'), pixelsPerUnit: 2 };
  const sprite = { type: 'sprite', asset: 'strip', clip: 'play f0', facing: 'upright', sortPoint: 'heel', heel: 1 };
  const scene = sceneFile({
    version: 2,
    light: { direction: [0, -1, -1], shadows: true },
    layers: [{ id: 0, name: 'Lit', lit: true }],
    player: { node: 3 },
    assets: [{ ...strip, frames, clips, shape: { size: [1, 2, 1] } }],
    nodes: [
      { id: 1, type: 'camera', position: [0, 5, 10], rotation: [-25, 0, 0] },
      { id: 2, name: 'Guard', ...sprite },
      { id: 3, name: 'Hero', position: [20, 0, 0], ...sprite },
      { id: 4, type: 'light', range: 2 },
      { id: 5, type: 'light', position: [20, 3, 0], range: 2 },
      { id: 6, type: 'sprite', name: 'Ground', position: [20, 0, 1], rotation: [-90, 0, 0], size: [4, 4] },
    ],
  });
  const file = content(scene);
  const baked = json(file);
  const copy = baked.assets.find(({ id }) => id === nodeIn(baked, 'Guard').asset);
  assert.notEqual(copy.id, 'strip');
  assert.deepEqual([copy.clips, copy.shape], [clips, { size: [1, 2, 1] }]);
  assert.deepEqual([nodeIn(baked, 'Hero').asset, nodeIn(baked, 'Ground').asset], ['strip', undefined]);
  const draws = (each) => JSON.parse(support.standee('inspect', each, '--all')).cameras[0].draws;
  assert.deepEqual(draws(file), draws(scene));
});

test('each target says what no longer moves, and what it lacks of sharp art', () => {
  for (const target of ['godot3', 'monogame', 'gltf']) {
    assert.match(lossesOf(caseOf('lit-fog'), target), /baked for the scene as it stands[^]*the fog is baked/);
    assert.doesNotMatch(lossesOf(caseOf('light'), target), /are baked/);
  }
  assert.match(lossesOf(dayAndNight(), 'godot3'), /a prefab that the game spawns gets only the sun/);
  assert.match(lossesOf(caseOf('snap'), 'godot3'), /cannot snap to pixels/);
  assert.match(lossesOf(caseOf('snap'), 'gltf'), /snap/);
  assert.match(lossesOf(caseOf('keep-coverage'), 'gltf'), /Keep coverage has no effect/);
  assert.equal(lossesOf(caseOf('lit-fog'), 'bundle'), '');
});
