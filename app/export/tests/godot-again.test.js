// Exporting to Godot again, and into folders of one project. Godot itself is not needed.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { attempt, filesIn, newFolder, program, sceneFile } from '../../../resources/javascript/testing/support.js';

const crate = (id, keys) => ({ id, type: 'group', name: 'Crate', properties: { mark: `id ${id}` }, ...keys });
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

/** Gives what it printed, and the path of each marked node by its id. */
function exportNodes(target, project, nodes, ...options) {
  const { status, stderr } = attempt(program, [
    'export',
    sceneFile({ nodes }),
    '--to',
    target,
    '-o',
    project,
    ...options,
  ]);
  assert.equal(status, 0, stderr);
  const folder = options[0] === '--folder' ? options[1] : 'standee';
  const marked = read(project, folder, 'scene.tscn').matchAll(
    /^\[node name="([^"]*)".* parent="([^"]*)".*\n(?:.+\n)*?.*"id (\d+)"/gm,
  );
  return {
    stderr,
    paths: Object.fromEntries([...marked].map(([, name, parent, id]) => [id, path.posix.join(parent, name)])),
  };
}

/** A scene that instances the export, and hangs a node from `parent`. */
const userScene = (target, parent) =>
  target === 'godot3'
    ? `[gd_scene format=2]\r\n[ext_resource path="res://standee/scene.tscn" type="PackedScene" id=1]\r\n[node name="Mine" instance=ExtResource( 1 )]\r\n[node name="Loot" type="Node" parent="${parent}"]\r\n`
    : `[gd_scene format=3]\n[ext_resource type="PackedScene" uid="uid://b1" path="res://standee/scene.tscn" id="1_a"]\n[node name="Game" type="Node3D"]\n[node name="Level" parent="." instance=ExtResource("1_a")]\n[node name="Loot" type="Node" parent="Level/${parent}"]\n`;

for (const target of ['godot3', 'godot4']) {
  test(`${target}: each node keeps its name as others of that name come and go`, () => {
    const project = newFolder();
    const first = exportNodes(
      target,
      project,
      [1, 2, 3].map((id) => crate(id)),
    );
    assert.deepEqual(first, { stderr: '', paths: { 1: 'Crate', 2: 'Crate2', 3: 'Crate3' } });
    assert.deepEqual(exportNodes(target, project, [crate(3), crate(2)]), {
      stderr: '',
      paths: { 2: 'Crate2', 3: 'Crate3' },
    });
    assert.deepEqual(exportNodes(target, project, [crate(4), crate(2)]).paths, { 2: 'Crate2', 4: 'Crate4' });
    assert.deepEqual(exportNodes(target, project, [crate(3), crate(1)]).paths, { 1: 'Crate', 3: 'Crate3' });
    assert.deepEqual(exportNodes(target, project, [crate(9)]).paths, { 9: 'Crate' });
  });

  test(`${target}: no path ever passes from one living node to another`, () => {
    const project = newFolder();
    let [seed, nextId, nodes, before] = [5, 1, [], {}];
    const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
    for (let round = 0; round < 12; round++) {
      nodes = nodes.filter(() => below(4) > 0);
      for (let added = 0; added < 3; added++)
        nodes.splice(below(nodes.length + 1), 0, crate(nextId++, { name: ['Crate', 'Crate2', '', 'a.b'][below(4)] }));
      const { paths } = exportNodes(target, project, nodes);
      assert.equal(new Set(Object.values(paths)).size, nodes.length);
      for (const id in before) assert.equal(paths[id] ?? before[id], before[id]);
      before = paths;
    }
  });

  test(`${target}: it says when a rename or a deletion orphans the user's work`, () => {
    const project = newFolder();
    const nodes = [crate(1), crate(2), crate(3, { name: 'Lid', parent: 2 })];
    exportNodes(target, project, nodes);
    fs.writeFileSync(path.join(project, 'mine.tscn'), userScene(target, 'Crate2/Lid'));
    const said = (changed) => exportNodes(target, project, changed, '--dry-run').stderr.trim();
    assert.equal(said(nodes.slice(1)), '');
    assert.match(said(nodes.slice(0, 1)), /^[^\n]*"Crate2" is gone, so what mine\.tscn adds[^\n]*$/);
    assert.match(
      said([nodes[0], { ...nodes[1], name: 'Chest' }, nodes[2]]),
      /^[^\n]*\(node 2\): .* from "Crate2" to "Chest", so what mine\.tscn adds[^\n]*$/,
    );
    assert.match(said([{ ...nodes[0], parent: 2 }, ...nodes.slice(1)]), /from "Crate" to "Crate2\/Crate", so a script/);
  });

  test(`${target}: exports in several folders leave each other alone`, () => {
    const project = newFolder();
    exportNodes(target, project, [crate(1), { id: 2, type: 'sprite' }]);
    const first = filesIn(project);
    fs.appendFileSync(
      path.join(project, 'addons/standee', target === 'godot3' ? 'scene.gd' : 'stage.gd'),
      '# of an older version',
    );
    assert.deepEqual(exportNodes(target, project, [crate(7)], '--folder', 'levels/cave').paths, { 7: 'Crate' });
    assert.deepEqual(
      filesIn(project).filter((name) => !name.startsWith('levels/cave/')),
      first,
    );
    assert.ok(first.every((name) => !name.endsWith('.gd') || !read(project, name).includes('older version')));
    assert.match(read(project, 'project.godot'), /res:\/\/standee\/scene\.tscn/);
    exportNodes(target, project, [crate(1)]);
    assert.match(read(project, 'levels/cave/scene.tscn'), /id 7/);
  });
}

test('a composited camera keeps its view when an earlier one is deleted', () => {
  const project = newFolder();
  const cameras = [1, 2, 3].map((id) => crate(id, { type: 'camera', name: `Eye ${id}` }));
  const { paths } = exportNodes('godot4', project, cameras);
  assert.equal(paths[3], 'Overlays/View2/SubViewport/Eye 3');
  assert.equal(exportNodes('godot4', project, [cameras[0], cameras[2]]).paths[3], paths[3]);
});

test('import settings that Godot wrote are replaced, and keep their UID', () => {
  const project = newFolder();
  const settings = path.join(project, 'standee/white.png.import');
  fs.mkdirSync(path.dirname(settings));
  fs.writeFileSync(
    settings,
    '[remap]\r\n\r\nimporter="texture"\r\nuid="uid://c7k2"\r\n\r\n[params]\r\n\r\ncompress/mode=2\r\n',
  );
  exportNodes('godot4', project, [{ id: 1, type: 'sprite' }]);
  assert.match(read(settings), /uid="uid:\/\/c7k2"\n\n\[params\]\n\ncompress\/mode=0/);
});

test('a folder is taken as people type it, and a wrong option is refused', () => {
  const scene = sceneFile({ nodes: [] });
  const project = newFolder();
  const tried = (target, ...options) => attempt(program, ['export', scene, '--to', target, '-o', project, ...options]);
  for (const folder of ['', '..', 'a/../../b', '/a', 'C:\\a', '.hidden', 'a//b', 'addons/standee']) {
    const { status, stderr } = tried('godot4', '--folder', folder);
    assert.ok(status === 2 && stderr.includes('inside the project'), `${folder}: ${stderr}`);
  }
  assert.match(tried('web', '--folder', 'a').stderr, /web has no folder/);
  assert.match(tried('godot3', '--engine-lighting').stderr, /godot3 cannot hand the lighting/);
  assert.deepEqual(filesIn(project), []);
  for (const folder of ['res://my levels/港/', 'my levels\\港'])
    assert.equal(tried('godot4', '--folder', folder).status, 0);
  assert.deepEqual(fs.readdirSync(path.join(project, 'my levels')), ['港']);
});
