// Live editing in the three.js module. It needs no browser.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Mesh } from '../three/node_modules/three/build/three.module.js';
import { parseProject, parseScene } from '../three/src/index.js';
import { assertAnswers } from '../../../resources/javascript/testing/conformance.js';
import { copyOfCoins, replaceIn } from '../../../resources/javascript/testing/levels.js';
import { seededRandom } from '../../../resources/javascript/testing/litScenes.js';
import { conformance, exported, newFolder, pngBytes, readPng } from '../../../resources/javascript/testing/support.js';

const open = (folder, decoded = []) =>
  parseProject(
    (name) => fs.promises.readFile(path.join(folder, name)),
    async (bytes) => (decoded.push(bytes), readPng(Buffer.from(bytes))),
  );
const pathOf = (node) => (node.parent ? `${pathOf(node.parent)}/` : '') + node.get('name');
const textOf = (nodes, keys) => JSON.stringify({ format: 'standee', version: 2, baked: true, nodes, ...keys });

/** Answers one of the steps that the conformance set's README describes. */
async function answer(scene, file, handles, { do: action, ...step }) {
  const [node, parent] = [handles.get(step.node), handles.get(step.parent)];
  return {
    async reload() {
      let text = step.text ?? JSON.stringify(step.scene);
      for (const [id, name] of Object.entries(step.ids ?? {})) {
        if (!handles.has(id)) handles.set(id, { id: handles.get(name).id });
        text = text.replaceAll(id, handles.get(id).id);
      }
      if (step.missing) fs.rmSync(file);
      else fs.writeFileSync(file, text);
      await (step.fails ? assert.rejects(scene.reload(), /^Error: scene\.standee: /) : scene.reload());
    },
    set: () => node.set({ position: step.position }),
    setProperty: () => node.setProperty(step.name, step.value ?? undefined),
    spawn: () => scene.spawn(step.type, { name: step.name, position: step.position }, parent),
    reparent: () => node.reparent(parent, step.keepWorld),
    remove: () => node.remove(),
    clone: () => node.clone().set({ name: step.as }),
    spawnPrefab: () => scene.spawnPrefab(step.name, { name: step.as }),
    field: (value = node.field(step.name)) => (value?.exists ? { node: pathOf(value) } : value),
    groundHeightAt: () => scene.groundHeightAt(...step.at),
    setSun: () => scene.setSun(step),
    setFog: () => scene.setFog(step),
    tree: () => scene.nodes.map(pathOf),
    get: () => node.get(step.key),
    exists: () => node.exists,
    worldPosition: () => node.worldPosition,
    sun: () => scene.sun,
    fog: () => scene.fog,
  }[action]();
}

for (const { about, before, steps } of JSON.parse(fs.readFileSync(path.join(conformance, 'reload.json'))).cases)
  test(`reloading: ${about}`, async () => {
    const folder = newFolder();
    const file = path.join(folder, 'scene.standee');
    fs.cpSync(path.join(conformance, 'art'), path.join(folder, 'art'), { recursive: true });
    fs.writeFileSync(file, JSON.stringify(before));
    const scene = await (await open(folder)).loadLevel('scene');
    const [handles, answers] = [new Map(), []];
    for (const step of steps) {
      for (const node of scene.nodes) if (!handles.has(node.get('name'))) handles.set(node.get('name'), node);
      answers.push(await answer(scene, file, handles, step));
    }
    assertAnswers(answers, steps);
  });

function randomFile({ between, oneOf, chance }) {
  const nodes = [{ id: 99, type: 'camera', position: [0, 3, 20] }];
  const ids = [...Array(12).keys()].map((id) => [between(0, 1), id + 1]).sort();
  for (const [, id] of ids.filter(() => chance(0.8)))
    nodes.push({
      id,
      type: chance(0.8) ? 'sprite' : 'group',
      parent: chance(0.5) ? oneOf(nodes).id : undefined,
      position: [between(-3, 3), 0, oneOf([0, 1, 2])],
      layer: oneOf([undefined, 0, 1]),
      sortGroup: chance(0.2),
    });
  const layers = [0, 1].map((id) => ({ id, name: `${id}`, sort: oneOf(['depth', 'manual']) }));
  return textOf(nodes, { layers: chance(0.5) ? layers : layers.reverse() });
}

test('a scene that the game has left alone becomes what a new load gives, and handles last', async () => {
  const random = seededRandom(11);
  const scene = await parseScene(randomFile(random), assert.fail);
  for (let round = 0; round < 60; round++) {
    const [text, earlier] = [randomFile(random), scene.nodes];
    await scene.reload(text);
    const fresh = await parseScene(text, assert.fail);
    assert.deepEqual(scene.plan(), fresh.plan());
    assert.deepEqual(
      scene.nodes.map(({ id }) => id),
      fresh.nodes.map(({ id }) => id),
    );
    for (const node of earlier) assert.ok(node.exists ? scene.find(node.id) === node : !fresh.find(node.id));
  }
});

test('whatever the game and the file do, spawned nodes stay, and the same file again changes nothing', async () => {
  const random = seededRandom(12);
  const { oneOf } = random;
  for (let run = 0; run < 15; run++) {
    const scene = await parseScene(randomFile(random), assert.fail);
    let spawned = [];
    for (let round = 0; round < 8; round++) {
      const any = () => oneOf(scene.nodes.filter(({ id }) => id !== 99)) ?? scene.spawn('group');
      spawned.push(scene.spawn('sprite', {}, any()));
      any().set({ position: [round, 1, 0] });
      if (round % 3 === 0) any().remove();
      const [node, parent] = [any(), any()];
      let above = parent;
      while (above && above !== node) above = above.parent;
      if (!above) node.reparent(parent);
      spawned = spawned.filter(({ exists }) => exists);
      const text = randomFile(random);
      await scene.reload(text);
      assert.ok(spawned.every((each) => scene.nodes.includes(each)));
      const plan = scene.plan();
      await scene.reload(text);
      assert.deepEqual(scene.plan(), plan);
    }
  }
});

test('attached objects and held properties last, and a node that was only under a removed one can come back', async () => {
  const group = (id, keys) => ({ id, type: 'group', ...keys });
  const scene = await parseScene(textOf([group(1), group(2), group(3), group(4)]), assert.fail);
  const [kept, lost] = [1, 2].map((id) => scene.find(id).attach(new Mesh()));
  const { properties } = scene.find(1);
  scene.find(3).remove();
  await scene.reload(textOf([group(1, { properties: { speed: 2 } }), group(3), group(4, { parent: 3 })]));
  assert.deepEqual(
    [kept.parent !== null, lost.parent, properties, scene.find(4)],
    [true, null, { speed: 2 }, undefined],
  );
  await scene.reload(textOf([group(1), group(3), group(4)]));
  assert.deepEqual(
    scene.nodes.map(({ id }) => id),
    [1, 4],
  );
  await assert.rejects(scene.reload(), /give its new text/);
});

test("an exported level takes in edits and pictures, keeps the game's text, and reports a fault once", async (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const warn = t.mock.method(console, 'warn', () => {});
  const project = copyOfCoins();
  const [bundle, decoded] = [exported(project, 'bundle'), []];
  const level = await (await open(bundle, decoded)).loadLevel('meadow');
  const check = () => ((now += 1000), level.reloadIfChanged());
  let reloads = 0;
  level.onReload(() => reloads++);
  const [hero, score] = [level.find('Hero').set({ position: [2, 0, 2] }), level.find('Score').set({ text: '42' })];
  const decodedAtFirst = decoded.length;
  assert.equal(await check(), false);

  const meadow = path.join(path.dirname(project), 'meadow.standee');
  replaceIn(meadow, '"position": [0, 0, 4]', '"position": [9, 0, 9], "scale": [2, 2, 2]');
  replaceIn(meadow, '"align": "left"', '"align": "right"');
  exported(project, 'bundle', bundle);
  assert.equal(await level.reloadIfChanged(), false, 'it has only just looked');
  assert.equal(await check(), true);
  assert.deepEqual([hero.worldPosition, hero.get('scale'), score.get('align')], [[2, 0, 2], [2, 2, 2], 'right']);
  assert.deepEqual(
    score.find('Glyphs').children.map((glyph) => glyph.get('frame')),
    ['52 outline', '50 outline', '52', '50'],
  );
  assert.equal(decoded.length, decodedAtFirst);

  const rock = level.find('Rock');
  rock.find('Shadow').remove();
  fs.writeFileSync(
    path.join(path.dirname(project), '../art/rock.png'),
    pngBytes(640, 64, () => [255, 0, 0, 255]),
  );
  exported(project, 'bundle', bundle);
  const picture = path.join(bundle, 'image-rock.png');
  const good = fs.readFileSync(picture);
  fs.writeFileSync(picture, good.subarray(0, 40));
  assert.deepEqual([await check(), await check(), warn.mock.callCount()], [false, false, 1]);
  assert.match(level.warnings.join(), /^meadow\.standee: the file image-rock\.png of the asset "rock" cannot be read/);
  fs.writeFileSync(picture, good);
  assert.deepEqual([await check(), await check(), level.warnings, reloads], [true, false, [], 2]);
  assert.equal(rock.bounds.max.x - rock.bounds.min.x, 5);
});
