// Levels and prefabs in the three.js module, and in the exported page.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { parseProject, parseScene } from '../three/src/index.js';
import {
  canvasOf,
  gamePage,
  launch,
  newPage,
  pictureOfAddress,
} from '../../../resources/javascript/testing/browser.js';
import * as levels from '../../../resources/javascript/testing/levels.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { awkwardLevel, awkwardPrefab, hamlet, smallBundle } = levels;
const { assertSamePicture, exported, readPng, rendered } = support;

/* global loadProject, renderer */
const browser = await launch();
after(() => browser.close());

/** `decoded` gets the width of each image that is decoded. */
const open = (folder, decoded = []) =>
  parseProject(
    (name) => fs.promises.readFile(path.join(folder, name)),
    async (bytes) => {
      const image = readPng(Buffer.from(bytes));
      decoded.push(image.width);
      return image;
    },
  );
const namesOf = (nodes) => nodes.map((node) => node.get('name'));

test('a level is loaded by name, anew each time, and no image is decoded twice', async () => {
  const decoded = [];
  const project = await open(smallBundle(), decoded);
  assert.deepEqual([project.levels, decoded], [['town', awkwardLevel], []]);
  (await project.loadLevel('town')).find('Hero').remove();
  const forTown = [...decoded];
  const [mill, town] = await Promise.all([project.loadLevel(awkwardLevel), project.loadLevel('town')]);
  assert.deepEqual([town.find('Hero').get('asset'), mill.find('Hero').get('asset')], ['ring', 'hoop']);
  assert.deepEqual(decoded, [...forTown, 64]);
  await assert.rejects(project.loadLevel('Town'), /no level "Town"; the levels are "town", "мельница/);
});

test('a level whose file could not be read loads once the file is there', async () => {
  const folder = smallBundle();
  const project = await open(folder);
  fs.renameSync(path.join(folder, 'ring.png'), path.join(folder, 'away'));
  await assert.rejects(project.loadLevel('town'), /^Error: town\.standee: the file ring\.png of the asset "ring"/);
  fs.renameSync(path.join(folder, 'away'), path.join(folder, 'ring.png'));
  assert.ok((await project.loadLevel('town')).find('Hero'));
});

test('a prefab is spawned as a group of copies, and a refusal changes nothing', async () => {
  const town = await (await open(smallBundle())).loadLevel('town');
  assert.deepEqual(town.prefabs, [awkwardPrefab, 'empty', 'broken']);
  const first = town.spawnPrefab(awkwardPrefab, { position: [0, 0, 3] }, town.find('Hero'));
  assert.deepEqual(namesOf([first.parent, first, ...first.children]), ['Hero', awkwardPrefab, 'Post', 'Shadow']);
  const glowOf = (lamp) => lamp.children[0].children[0];
  assert.deepEqual([glowOf(first).worldPosition, glowOf(first).properties], [[1, 3, 3], { watts: 40 }]);
  glowOf(first).set({ tint: '#ff0000' });
  const second = town.spawnPrefab(awkwardPrefab, { name: 'Second' });
  assert.deepEqual([town.find('Second'), second.parent, glowOf(second).get('tint')], [second, undefined, '#ffffff']);
  assert.deepEqual(town.spawnPrefab('empty').children, []);

  let deep = town.spawn('group');
  for (let parents = 1; parents < 255; parents++) deep = town.spawn('group', {}, deep);
  const before = town.nodes.length;
  assert.throws(() => town.spawnPrefab('constructor'), /no prefab "constructor"/);
  assert.throws(() => town.spawnPrefab('broken'), /the prefab "broken": .*"gone"/);
  assert.throws(() => town.spawnPrefab('empty', { tint: '#ffffff' }), /"tint"/);
  assert.throws(() => town.spawnPrefab(awkwardPrefab, {}, deep), /256 levels/);
  assert.equal(town.nodes.length, before);
});

test("a lone scene's bundle has one level, and what is no bundle is refused", async () => {
  const folder = support.newFolder();
  await assert.rejects(open(folder), /levels\.json cannot be read.*standee export/);
  support.sceneFile({ nodes: [{ id: 5, type: 'group' }] }, 'scene.standee', folder);
  const project = await open(folder);
  assert.deepEqual([project.levels, (await project.loadLevel('scene')).nodes[0].id], [['scene'], 5]);
  for (const text of levels.badIndexes) {
    fs.writeFileSync(path.join(folder, 'levels.json'), text);
    await assert.rejects(open(folder), /^Error: levels\.json: /, text);
  }
  for (const file of [hamlet(), hamlet('town.standee')])
    await assert.rejects(parseScene(fs.readFileSync(file, 'utf8'), assert.fail), /standee export/);
});

test('levels share their textures and models on the graphics card, until the project frees them', async (t) => {
  const bundle = smallBundle();
  const page = await gamePage(t, browser, { bundle });
  const { uploads, picture, left } = await page.evaluate(async (mill) => {
    const gl = renderer.getContext();
    const { texStorage3D } = gl;
    let stored = 0;
    gl.texStorage3D = (...args) => (stored++, texStorage3D.apply(gl, args));
    const project = await loadProject('/bundle');
    renderer.setSize(200, 150);
    const show = async (name) => {
      const [level, before] = [await project.loadLevel(name), stored];
      level.render(renderer);
      level.dispose();
      return stored - before;
    };
    const counts = [await show('town'), await show('town'), await show(mill)];
    const address = renderer.domElement.toDataURL();
    project.dispose();
    return { uploads: counts, picture: address, left: { ...renderer.info.memory } };
  }, awkwardLevel);
  assert.ok(uploads[0] > 0);
  assert.deepEqual([uploads.slice(1), left], [[0, 0], { geometries: 0, textures: 0 }]);
  assertSamePicture(t, pictureOfAddress(picture), rendered(path.join(bundle, `${awkwardLevel}.standee`)), 0.1);
});

test('an exported level with nested prefabs and overrides, and a spawned prefab, match standee render', async (t) => {
  const page = await gamePage(t, browser, { bundle: exported(hamlet(), 'bundle') });
  const [town, mill] = await page.evaluate(async (position) => {
    const project = await loadProject('/bundle/');
    const scenes = [await project.loadLevel('town'), await project.loadLevel('mill')];
    scenes[1].spawnPrefab('gate', { position });
    renderer.setSize(400, 300);
    return scenes.map((scene) => (scene.render(renderer, { orbit: 20 }), renderer.domElement.toDataURL()));
  }, levels.gatePosition);
  for (const [address, scene] of [
    [town, hamlet('town.standee')],
    [town, levels.townWrittenOut],
    [mill, levels.millWithGate()],
  ])
    assertSamePicture(t, pictureOfAddress(address), rendered(scene, '--orbit=20'), 0.1);
});

test("a project's page opens its first level, or the one that its address names", async (t) => {
  const address = pathToFileURL(path.join(exported(hamlet(), 'web'), 'index.html')).href;
  const page = await newPage(t, browser, [400, 300]);
  for (const [query, level] of [
    ['', 'town'],
    ['?level=mill', 'mill'],
  ]) {
    await page.goto(address + query);
    await page.waitForSelector('html[data-standee=ready]', { state: 'attached' });
    assertSamePicture(t, await canvasOf(page), rendered(hamlet(`${level}.standee`)), 0.1);
  }
});
