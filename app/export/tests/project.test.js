import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as support from '../../../resources/javascript/testing/support.js';
import { lamp, lampNodes, mill, townProject, townWrittenOut } from '../../../resources/javascript/testing/town.js';

const { attempt, exported, filesIn, newFolder, percentDiffering, program, rendered, sceneFile } = support;
const targets = ['bundle', 'web', 'gltf', 'godot3', 'godot4', 'monogame'];
const textIn = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');
const jsonIn = (...parts) => JSON.parse(textIn(...parts));
const outputFor = (target) => path.join(newFolder(), target === 'gltf' ? 'out.glb' : 'out');
const tryExport = (file, target, output = outputFor(target), ...more) =>
  attempt(program, ['export', file, '--to', target, '-o', output, ...more]);
const contents = (folder) => filesIn(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'base64')]);

function gltfIn(file) {
  const bytes = fs.readFileSync(file);
  return JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
}

test('a bundle holds each level by name, baked, as version 1', () => {
  const game = townProject();
  const bundle = exported(game.project, 'bundle');
  assert.deepEqual(jsonIn(bundle, 'levels.json').levels, ['town', mill]);
  for (const name of ['town', mill]) {
    const level = jsonIn(bundle, `${name}.standee`);
    assert.deepEqual([level.version, level.project, level.levels], [1, undefined, ['town', mill]]);
    assert.doesNotMatch(textIn(bundle, `${name}.standee`), /"type": "(instance|prefab)"|"overrides"/);
  }
  assert.equal(
    percentDiffering(rendered(path.join(bundle, 'town.standee')), rendered(game.plain(townWrittenOut)), 1),
    0,
  );
  assert.equal(percentDiffering(rendered(path.join(bundle, `${mill}.standee`)), rendered(game.mill), 1), 0);
  assert.deepEqual(contents(exported(townProject().project, 'bundle')), contents(bundle));
});

test('a baked prefab draws as its instance does, in a level that has no instance of it', () => {
  const game = townProject();
  const bundle = exported(game.project, 'bundle');
  const level = jsonIn(bundle, `${mill}.standee`);
  assert.deepEqual(
    level.prefabs.map(({ name }) => name),
    [lamp, 'gate'],
  );
  const spawned = level.prefabs[1].nodes.map((node) => ({ parent: 99, ...node }));
  const nodes = [level.nodes[0], { id: 99, type: 'group' }, ...spawned];
  const expected = game.plain([
    ...lampNodes(5, { position: [-1, 0, 0] }),
    ...lampNodes(6, { position: [1, 0, 0] }, { Post: { tint: '#00ff00' }, Glow: { tint: '#0000ff' } }),
  ]);
  assert.equal(
    percentDiffering(rendered(sceneFile({ ...level, nodes }, 'try.standee', bundle)), rendered(expected), 1),
    0,
  );
});

test("a lone scene's bundle has its prefabs, with their own assets and layers", () => {
  const folder = newFolder();
  const image = (name) => ({ id: 'art', type: 'image', path: path.join(support.conformance, `art/${name}.png`) });
  const sprite = { id: 2, type: 'sprite', asset: 'art' };
  const glow = { id: 3, name: 'Glow' };
  sceneFile(
    { layers: [{ id: 0, name: 'Default' }, glow], assets: [image('ring')], nodes: [{ ...sprite, layer: 3 }] },
    'lamp.standee',
    folder,
  );
  const assets = [image('figure'), { id: 'lamp', type: 'prefab', path: 'lamp.standee' }];
  const scene = jsonIn(
    exported(sceneFile({ version: 2, assets, nodes: [sprite] }, 'a.standee', folder), 'bundle'),
    'scene.standee',
  );
  assert.deepEqual([scene.version, scene.levels, scene.prefabs.length], [1, undefined, 1]);
  const [part] = scene.prefabs[0].nodes;
  assert.notEqual(part.asset, 'art');
  assert.deepEqual(scene.assets.map(({ id }) => id).sort(), ['art', part.asset].sort());
  assert.equal(scene.layers.find(({ id }) => id === part.layer).name, 'Glow');
});

test('each picture and model is written once, whichever level and id it has', () => {
  const { project } = townProject((files) => {
    files.mill.assets.push({ id: 'sails', type: 'model', path: '../art/panels.glb' });
    files.mill.nodes.push({ id: 4, type: 'model', asset: 'sails' });
  });
  // The atlas with the figure, the mipmapped ring, and the checks, which only the town repeats.
  const endingIn = (folder, ending) => filesIn(folder).filter((name) => name.endsWith(ending));
  for (const target of ['bundle', 'monogame', 'godot4']) {
    const output = exported(project, target);
    assert.equal(endingIn(output, '.glb').length, 1, target);
    if (target !== 'godot4') assert.equal(endingIn(output, '.png').length, 3, target);
    else assert.equal(endingIn(output, '.png').filter((name) => /ring|wheel/.test(name)).length, 1);
  }
  const godot3 = exported(project, 'godot3');
  const textures = endingIn(godot3, '.stex').map((name) => fs.readFileSync(path.join(godot3, name), 'base64'));
  assert.equal(new Set(textures).size, textures.length);
  const glb = exported(project, 'gltf');
  const { images, bufferViews } = gltfIn(glb);
  const bytes = fs.readFileSync(glb);
  const buffer = bytes.subarray(28 + bytes.readUInt32LE(12));
  const pngs = images.map(({ bufferView }) => {
    const { byteOffset = 0, byteLength } = bufferViews[bufferView];
    return buffer.toString('base64', byteOffset, byteOffset + byteLength);
  });
  assert.equal(new Set(pngs).size, pngs.length);
});

test('the page and the C# game get the whole bundle', () => {
  const { project } = townProject();
  const names = filesIn(exported(project, 'bundle'));
  assert.deepEqual(filesIn(path.join(exported(project, 'monogame'), 'Content/Standee')), names);
  const script = textIn(exported(project, 'web'), 'scene.js');
  assert.deepEqual(Object.keys(JSON.parse(script.replace(/^.*= /, '').replace(/,\n};/, '}'))).sort(), names);
});

test('a glTF file has a scene for each level, and each prefab once', async () => {
  const file = exported(townProject().project, 'gltf');
  const { issues } = await support
    .requirePackage('gltf-validator')
    .validateBytes(new Uint8Array(fs.readFileSync(file)));
  assert.deepEqual([issues.numErrors, issues.numWarnings], [0, 0]);
  const { scene, scenes, nodes } = gltfIn(file);
  const namesOf = (indices) => indices.map((index) => nodes[index].name);
  assert.deepEqual([scene, ...scenes.map(({ name }) => name)], [0, 'town', mill]);
  assert.deepEqual(namesOf(scenes[0].nodes), ['Main', 'Floor', 'Gate']);
  assert.deepEqual(namesOf(scenes[1].nodes), ['Main', 'Floor', 'Wheel']);
  const { prefabs } = scenes[1].extras.standee;
  assert.deepEqual(prefabs, scenes[0].extras.standee.prefabs);
  assert.deepEqual(namesOf(nodes[prefabs[lamp]].children), ['Post', 'Glow', 'Foot']);
});

test("Godot 4 starts in the first level, and a prefab's sprites sort among those of every level", () => {
  const output = exported(townProject((files) => files.project.levels.reverse()).project, 'godot4');
  const [, start] = textIn(output, 'project.godot').match(/main_scene="res:\/\/(.*)"/);
  assert.match(textIn(output, start), /name="Wheel"/);
  for (const name of filesIn(output).filter((each) => /\.(tscn|tres)$/.test(each)))
    for (const [, used] of textIn(output, name).matchAll(/ext_resource .* path="(.*?)"/g))
      assert.ok(fs.existsSync(path.resolve(output, 'standee', used.replace('res://', '../'))), `${name} uses ${used}`);
  const priorityOf = (file, node) => {
    const section = textIn(output, file)
      .split('\n\n')
      .find((each) => each.startsWith(`[node name="${node}"`));
    return Number(section.match(/render_priority = (.*)/)?.[1] ?? 0);
  };
  const post = priorityOf('standee/prefab-gate.tscn', 'Post');
  assert.deepEqual([priorityOf(start, 'Wheel'), priorityOf('standee/town.tscn', 'Post')], [post, post]);
  assert.ok(priorityOf(start, 'Floor') < post);
});

for (const target of targets) {
  test(`${target}: a broken asset of a project is a warning until something uses it`, () => {
    const broken = [
      { id: 'lost', type: 'image', path: 'art/lost.png' },
      { id: 'unbuilt', type: 'prefab', path: 'prefabs/unbuilt.standee' },
    ];
    const withNodes = (...nodes) =>
      townProject((files) => {
        files.project.assets.push(...broken);
        files.mill.nodes.push(...nodes);
      }).project;
    const { status, stderr } = tryExport(withNodes(), target);
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /error/);
    for (const name of ['lost.png', 'unbuilt.standee'])
      assert.equal(
        stderr.split('\n').filter((line) => line.includes(name) && line.includes('warning:')).length,
        1,
        stderr,
      );
    for (const [type, asset] of [
      ['sprite', 'lost'],
      ['instance', 'unbuilt'],
    ]) {
      const output = outputFor(target);
      const refused = tryExport(withNodes({ id: 9, type, asset }), target, output);
      assert.equal(refused.status, 1);
      assert.match(refused.stderr, new RegExp(`error: .*${asset}`));
      assert.ok(!fs.existsSync(output));
    }
  });

  test(`${target}: only the export of another scene or project gets a warning`, () => {
    const output = outputFor(target);
    const [first, second] = ['первая.standee', 'second.standee'].map((name) => sceneFile({}, name));
    const { project } = townProject();
    const replaced = (file, ...more) => {
      const { status, stderr } = tryExport(file, target, output, ...more);
      assert.equal(status, 0, stderr);
      return stderr.match(/warning: this export replaces that of "(.*?)"/)?.[1];
    };
    assert.deepEqual(
      [replaced(first), replaced(first), replaced(second, '--dry-run'), replaced(second)],
      [undefined, undefined, 'первая', 'первая'],
    );
    assert.deepEqual(
      [replaced(project), replaced(project), replaced(first)],
      ['second', undefined, 'game.standee-project'],
    );
  });
}

test('a project takes the place of the scene that it was made from with no warning', () => {
  const folder = support.newFolder();
  const output = exported(sceneFile({}, 'town.standee', folder), 'bundle');
  sceneFile({ version: 2, project: 'town.standee-project' }, 'town.standee', folder);
  const project = path.join(folder, 'town.standee-project');
  fs.writeFileSync(project, JSON.stringify({ format: 'standee-project', version: 1, levels: ['town.standee'] }));
  const { status, stderr } = tryExport(project, 'bundle', output);
  assert.deepEqual([status, stderr], [0, '']);
});

test('an export that does not say where it came from is replaced with no warning', () => {
  for (const [target, record] of [
    ['bundle', 'scene.standee'],
    ['godot3', '.standee-export'],
  ]) {
    const output = exported(support.crowd, target);
    const text = textIn(output, record);
    assert.match(text, /"\/source": "crowd",/);
    // A release that wrote no origin wrote no digest of the record itself either.
    fs.writeFileSync(path.join(output, record), text.replace(/"\/(source|self)": "[^"]*",/g, ''));
    const { status, stderr } = tryExport(sceneFile({}), target, output);
    assert.deepEqual([status, stderr], [0, '']);
  }
});

test('a project and a lone scene leave nothing of each other in a bundle', () => {
  const { project, town } = townProject();
  const bundle = exported(town, 'bundle');
  for (const file of [project, town])
    assert.deepEqual(contents(exported(file, 'bundle', bundle)), contents(exported(file, 'bundle')));
});

test('a project is not exported over its own levels', () => {
  const { project, folder } = townProject();
  const before = contents(folder);
  const { status, stderr } = tryExport(project, 'bundle', folder);
  assert.equal(status, 1);
  assert.match(stderr, /town\.standee belongs to the scene that is being exported/);
  assert.deepEqual(contents(folder), before);
});

test('a loss names its level and the instance or prefab that holds its node', () => {
  const { stderr } = tryExport(townProject().project, 'gltf');
  assert.match(stderr, /town\.standee: warning: "Post" \(node \d+\) in "Gate" \(node 7\): .*facing/);
  assert.match(stderr, /game\.standee-project: warning: "Post" \(node \d+\) of the prefab "gate": .*facing/);
  assert.equal(stderr.match(/glTF has no layers/g).length, 1);
});
