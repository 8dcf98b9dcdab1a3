import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { drive } from '../../../resources/javascript/testing/godot3.js';
import { hills } from '../../../resources/javascript/testing/levels.js';
import {
  assertSamePicture,
  exported,
  percentDiffering,
  rendered,
} from '../../../resources/javascript/testing/support.js';
import { lamp, lampNodes, mill, townProject, townWrittenOut } from '../../../resources/javascript/testing/town.js';

const mostPercent = 0.1;
const quoted = JSON.stringify;

test('the game starts in its first level, whose nested prefabs and overrides look as they do in Standee', (t) => {
  const game = townProject();
  const orbits = [0, 70];
  const jobs = orbits.map((orbit) => ({ orbit, around: [0, 0, 0], picture: true }));
  drive(exported(game.project, 'godot3'), jobs).forEach(({ picture }, index) => {
    for (const scene of [game.town, game.plain(townWrittenOut)])
      assertSamePicture(t, picture, rendered(scene, '--orbit', orbits[index]), mostPercent);
  });
});

for (const file of ['project', 'town'])
  test(`a script spawns a prefab by name, in the export of the ${file}`, (t) => {
    const game = townProject();
    const steps = [
      ` var top = scene.spawn(${quoted(lamp)})\n top.translation = Vector3(3, 0, 1)\n return top.get_child_count()`,
    ];
    const [{ picture, results }] = drive(exported(game[file], 'godot3'), [{ steps, picture: true }]);
    const expected = rendered(game.plain([...townWrittenOut, ...lampNodes(8, { position: [3, 0, 1] })]));
    assert.deepEqual(results, [3]);
    assert.ok(percentDiffering(expected, rendered(game.town)) > 5 * mostPercent);
    assertSamePicture(t, picture, expected, mostPercent);
  });

test('a script loads a level by name from a folder that was moved, and the levels share their textures', (t) => {
  const game = townProject();
  const project = exported(game.project, 'godot3');
  fs.renameSync(path.join(project, 'standee'), path.join(project, 'moved'));
  const change = [
    `var next = scene.load_level(${quoted(mill)})`,
    'var wheel = next.get_node("Wheel").asset.frames[0].texture',
    'var glow = scene.get_node("Gate/Right/Glow").asset.frames[0].texture',
    'scene.get_parent().add_child(next)',
    'scene.get_parent().remove_child(scene)',
    'return [scene.levels.names, wheel == glow]',
  ];
  const [{ picture, results }] = drive(project, [
    { scene: 'res://moved/town.tscn', steps: [change.map((line) => ` ${line}`).join('\n')], picture: true },
  ]);
  assert.deepEqual(results, [[['town', mill], true]]);
  assertSamePicture(t, picture, rendered(game.mill), mostPercent);
});

test('a script spawns a prefab that has a terrain and a path', (t) => {
  const remove = ' scene.get_node("Island").free()';
  const spawn = ' scene.spawn("island").translation = Vector3(2, 0, -12)';
  const [without, spawned] = drive(exported(hills(), 'godot3'), [
    { scene: 'res://standee/hills.tscn', size: [800, 600], time: 0, steps: [remove], picture: true },
    { scene: 'res://standee/hills.tscn', size: [800, 600], time: 0, steps: [remove, spawn], picture: true },
  ]);
  const expected = rendered(hills('hills.standee'));
  assert.ok(percentDiffering(without.picture, expected) > 3 * mostPercent);
  assertSamePicture(t, spawned.picture, expected, mostPercent);
});
