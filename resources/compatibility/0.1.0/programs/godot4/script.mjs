// node script.mjs STANDEE, in a copy of the folder of level.standee.
// A Godot 4 game finds the exported nodes by path, and relies on their classes, animations and metadata. This reads
// those from the exported text, and does not run Godot 4.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

/** The class of each node by its path, where "instance" is an instance of a model, and the scene's text. */
function exported(scene) {
  execFileSync(process.argv[2], ['export', scene, '--to', 'godot4', '-o', 'out'], { stdio: 'ignore' });
  const text = fs.readFileSync('out/standee/scene.tscn', 'utf8');
  const classes = {};
  for (const [line] of text.matchAll(/^\[node .*/gm)) {
    const [name, type, parent] = ['name', 'type', 'parent'].map((key) => new RegExp(` ${key}="(.*?)"`).exec(line)?.[1]);
    classes[!parent ? '.' : parent === '.' ? name : `${parent}/${name}`] = type ?? 'instance';
  }
  return { classes, text };
}

function assertClasses(actual, expected) {
  for (const [path, type] of Object.entries(expected)) assert.equal(actual[path], type, path);
}

const { classes, text } = exported('level.standee');
assertClasses(classes, {
  '.': 'Node3D',
  Main: 'Camera3D',
  Party: 'Node3D',
  'Party/Hero': 'Sprite3D',
  'Party/Hero/Bar': 'Sprite3D',
  Crate: 'instance',
  Walker: 'AnimatedSprite3D',
  Light: 'DirectionalLight3D',
  Overlays: 'CanvasLayer',
  'Overlays/View1': 'SubViewportContainer',
  'Overlays/View1/SubViewport': 'SubViewport',
  'Overlays/View1/SubViewport/HUD': 'Camera3D',
  'Overlays/View1/SubViewport/HUD/Coin': 'Sprite3D',
});
for (const part of ['"name": &"hit"', '"name": &"turn"', '"name": &"turn #1"', 'metadata/says = "hi"', 'metadata/speed = 3'])
  assert.ok(text.includes(part), part);

// Nodes with no name, with equal names, and with a character that Godot forbids.
const nodes = [['camera'], ['sprite'], ['sprite'], ['group', 'a.b'], ['group', 'Oak'], ['group', 'Oak']];
fs.writeFileSync(
  'names.standee',
  JSON.stringify({ format: 'standee', version: 1, nodes: nodes.map(([type, name], at) => ({ id: at + 1, type, name })) }),
);
assertClasses(exported('names.standee').classes, {
  Camera: 'Camera3D',
  Sprite: 'Sprite3D',
  Sprite2: 'Sprite3D',
  a_b: 'Node3D',
  Oak: 'Node3D',
  Oak2: 'Node3D',
});

// A child must not inherit its parent's tint, so the parent's picture becomes a child too.
const family = [{ id: 1, type: 'sprite', name: 'Hen', tint: '#ff0000' }, { id: 2, type: 'sprite', name: 'Egg', parent: 1 }];
fs.writeFileSync('family.standee', JSON.stringify({ format: 'standee', version: 1, nodes: family }));
assertClasses(exported('family.standee').classes, { Hen: 'Node3D', 'Hen/Image': 'Sprite3D', 'Hen/Egg': 'Sprite3D' });
