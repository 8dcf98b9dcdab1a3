// What a user of Godot 3 does with an export: their own nodes, clips, copies, and the manual's tables.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertNoComplaint, drive, godot } from '../../../resources/javascript/testing/godot3.js';
import * as nodeCalls from '../../../resources/javascript/testing/godotNodes.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { rendered, sceneFile } = support;
const project = support.newFolder();
const size = [160, 120];
const [red, green, blue, sky] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [64, 96, 128],
];
const quoted = JSON.stringify;

function exportInto(folder, scene) {
  support.standee('export', scene, '--to', 'godot3', '-o', project, '--folder', folder);
  return `res://${folder}/scene.tscn`;
}

const strip = {
  id: 'strip',
  type: 'image',
  path: `data:image/png;base64,${support.pngBytes(3, 1, (x) => [...[red, green, blue][x], 255]).toString('base64')}`,
  filter: 'nearest',
  frames: ['r', 'g', 'b'].map((name, x) => ({ name, rect: [x, 0, 1, 1] })),
  clips: [
    { name: 'once', loop: false, directions: [['r', 'g', 'b']], durations: [100, 200, 150] },
    { name: 'round', directions: [['g', 'b']] },
  ],
};

/** A red card at z = 1 and a blue one at z = −1 fill the middle of the view, under a HUD. */
function yard(edit = () => {}) {
  const card = (id, name, z, tint) => ({ id, type: 'sprite', name, position: [0, 0, z], size: [2, 2], tint });
  const hud = { layer: 1, projection: 'orthographic', near: -9, clear: 'depth', cullingMask: 2 };
  const scene = {
    resolution: size,
    layers: [
      { id: 0, name: 'World', sort: 'ground' },
      { id: 1, name: 'UI', sort: 'manual' },
      { id: 2, name: 'Unseen' },
    ],
    assets: [strip, { id: 'box', type: 'model', path: 'builtin:box' }],
    nodes: [
      { id: 1, type: 'camera', name: 'Main', position: [0, 1, 8], background: '#406080', cullingMask: 1 },
      { id: 2, type: 'camera', name: 'HUD', ...hud },
      { id: 3, type: 'sprite', name: 'Coin', parent: 2, anchor: [0, 1], position: [2, -2, 0], tint: '#ffff00' },
      { ...card(4, 'Near', 1, '#ff0000'), properties: { speed: 3, says: 'hi' } },
      { ...card(5, 'Far', -1, '#0000ff'), properties: { _standee: 'mine' } },
      { ...card(6, 'Hero', 2), asset: 'strip', frame: 'g', visible: false },
      { id: 7, type: 'model', name: 'Crate', asset: 'box', position: [0, 0.5, 3], tint: '#ff0000', unlit: true },
    ],
  };
  scene.nodes.at(-1).visible = false;
  edit((name) => scene.nodes.find((node) => node.name === name), scene);
  return sceneFile(scene);
}
const plain = exportInto('plain', yard());

const jobs = [];
const checks = [];
/** In a step, `$Name` is the level's node of that name, and `$.name` a variable that later steps have too. */
const script = (step) =>
  step
    .replace(/\$(\w+)/g, 'scene.find_node("$1", true, false)')
    .replace(/\$\.(\w+) = (.*)/g, 'scene.set_meta("$1", $2)')
    .replace(/\$\.(\w+)/g, 'scene.get_meta("$1")')
    .replace(/^/gm, '\t');
const jobOf = ({ steps, ...job }) => ({ scene: plain, size, picture: true, steps: steps.map(script), ...job });
/** All cases share one run of Godot. */
function inGodot(name, job, check) {
  jobs.push(jobOf(job));
  checks.push([name, check]);
}
const sameAs =
  (scene) =>
  (t, { picture }) =>
    support.assertSamePicture(t, picture, rendered(scene), 0.2, 4);
const resultsAre =
  (...expected) =>
  (t, { results }) =>
    assert.deepEqual(
      results.filter((each) => each !== null),
      expected,
    );
/** A step that gives a pixel of the frame that followed the step before. */
const pixel = (x, y) => `var image = scene.get_viewport().get_texture().get_data()
image.lock()
var color = image.get_pixel(${x}, ${size[1] - 1 - y})
return [color.r8, color.g8, color.b8]`;
const middle = pixel(80, 60);

const greenQuad = `var material = SpatialMaterial.new()
material.flags_unshaded = true
material.flags_transparent = true
material.albedo_color = Color.green
var mesh = QuadMesh.new()
mesh.material = material
`;
const greenTexture = `var image = Image.new()
image.create(100, 100, false, Image.FORMAT_RGBA8)
image.fill(Color.green)
var texture = ImageTexture.new()
texture.create_from_image(image)
`;
const ownNodes = {
  mesh: `${greenQuad}var own = MeshInstance.new()\nown.mesh = mesh`,
  'mesh of two surfaces': `${greenQuad}var own = MeshInstance.new()\nvar both = ArrayMesh.new()
for surface in 2:
	both.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, mesh.get_mesh_arrays())
	both.surface_set_material(surface, material)
own.mesh = both`,
  Sprite3D: `${greenTexture}var own = Sprite3D.new()\nown.texture = texture`,
  AnimatedSprite3D: `${greenTexture}var own = AnimatedSprite3D.new()
own.frames = SpriteFrames.new()\nown.frames.add_frame("default", texture)`,
  'particle system': `${greenQuad}var own = CPUParticles.new()
own.mesh = mesh\nown.gravity = Vector3.ZERO\nown.explosiveness = 1.0\nown.lifetime = 1000.0`,
  'CSG shape': `${greenQuad}var own = CSGBox.new()\nown.depth = 0.01\nown.material = material`,
  StandeeSprite:
    'var own = StandeeSprite.new()\nown.tint = Color.green\nown.pivot = Vector2(0.5, 0.5)\nown.pivot_enabled = true',
};
const join = `own.translation.y = 1\nown.add_child(StandeeMember.new(), true)\nown.get_child(0).name = "Member"
scene.get_parent().add_child(own)\n$.own = own`;
const member = '$.own.get_node("Member")';
for (const [kind, make] of Object.entries(ownNodes))
  inGodot(
    `the user's ${kind} beside the level joins a layer, and is sorted and culled there`,
    {
      steps: [
        `${make}\n${join}`,
        ...[
          'pass',
          '$Near.hide()',
          '$.own.translation.z = -2',
          `${member}.order = 1`,
          `${member}.layer = "Unseen"`,
        ].flatMap((change) => [change, middle]),
      ],
    },
    resultsAre(red, green, blue, green, blue),
  );

inGodot(
  'a joined node follows its material, takes in new children, is hidden by solid things, and leaves as it came',
  {
    steps: [
      `${ownNodes.mesh}\n${join}\n$Near.hide()`,
      ...[
        '$.own.mesh.material.albedo_color = Color.white',
        `${ownNodes.Sprite3D}\n$.own.add_child(own)`,
        `${member}.order = 9\n$Crate.show()`,
        `$Crate.hide()\n$Near.show()\n${member}.order = -9\n$.own.get_child(1).free()`,
        `${member}.free()\n$.own.mesh.material.albedo_color = Color.yellow`,
      ].flatMap((change) => [change, middle]),
      'return [$.own.layers, $.own.material_override == null, $.own.mesh.material.render_priority]',
    ],
  },
  resultsAre([255, 255, 255], green, red, red, [255, 255, 0], [1, true, 0]),
);

const attach = (to) => `${ownNodes.mesh}\nown.add_child(StandeeMember.new())\n${to}.add_child(own)\n$.own = own`;
inGodot(
  "an attached node follows its parent's anchor, layer and visibility, and goes with it",
  {
    steps: [
      `${attach('$Coin')}\nown.translation.x = 2`,
      pixel(48, 24),
      '$Coin.hide()',
      pixel(48, 24),
      '$Coin.show()\n$Coin.translation.y -= 2',
      pixel(48, 48),
      '$Coin.free()',
      pixel(48, 48),
    ],
  },
  resultsAre(green, sky, green, sky),
);
inGodot(
  "an attached node is in its parent's sort group",
  { steps: [`${attach('$Far')}\nown.translation = Vector3(0, 1, 4)`, middle, '$Far.sort_group = true', middle] },
  resultsAre(green, red),
);

const patterned = `var image = Image.new()\nimage.create(8, 8, false, Image.FORMAT_RGBA8)\nimage.lock()
for at in 64:
	image.set_pixel(at % 8, at / 8, Color(at % 8 / 7.0, at / 63.0, 0.5, 1.0 if at % 3 else 0.5))
var texture = ImageTexture.new()\ntexture.create_from_image(image, 0)
$Near.hide()\n$Far.hide()\n$Main.rotation_degrees.x = -20\n$Main.translation.y = 4
for at in 9:
	var own = Sprite3D.new()
	own.texture = texture
	own.pixel_size = 0.12
	own.billboard = at % 3
	own.alpha_cut = SpriteBase3D.ALPHA_CUT_OPAQUE_PREPASS if at > 5 else SpriteBase3D.ALPHA_CUT_DISABLED
	own.transparent = at / 3 != 1
	own.shaded = at == 1
	own.modulate = Color(1, 0.7, 0.9)
	own.translation = Vector3(at % 3 * 2.5 - 2.5, at / 3 * 1.7 - 0.7, 0)
	own.rotation_degrees.y = 30
	own.scale = Vector3(1.5, 1.2, 1)
	scene.add_child(own)
`;
const spritesJob = jobs.length;
inGodot('Sprite3D nodes that have not joined are drawn', { steps: [patterned] }, (t, { picture }) =>
  assert.ok(support.percentDiffering(picture, rendered(yard())) > 15),
);
inGodot(
  'a Sprite3D looks the same once it has joined',
  { steps: [`${patterned}\town.add_child(StandeeMember.new())`] },
  (t, { picture }) => support.assertSamePicture(t, picture, answers[spritesJob].picture, 0.2, 4),
);

/** Translucent squares on layers of every sort, in groups and with orders. Those named "Own" become the user's. */
function squares(seed, count, camera) {
  let state = seed;
  const between = (low, high) => low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647;
  const pick = (...choices) => choices[Math.floor(between(0, choices.length))];
  const isFlat = camera.projection === 'orthographic';
  const groups = [0, 1, 2].map((layer) => ({ id: 3 + layer, type: 'group', layer, sortGroup: true }));
  const sprites = Array.from({ length: count }, (_, at) => ({
    id: 10 + at,
    type: 'sprite',
    name: pick('Own', 'Own', 'Kept'),
    ...pick({ parent: pick(3, 4, 5) }, ...[0, 1, 1, 2, 2, 3].map((layer) => ({ layer }))),
    position: [between(-4, 4), between(-3, 3), isFlat ? 0 : between(-3, 3)],
    size: [2, 2],
    pivot: [0.5, 0.5],
    tint: pick('#ff0000c0', '#00ff00c0', '#0000ffc0', '#ffffffc0'),
    order: pick(0, 0, 0, 1, -1),
    sortOffset: pick(0, 0, 1.5),
  }));
  const behind = { position: [0, 2, -12], rotation: [-10, 180, 0], viewport: [0.6, 0, 0.4, 0.4], cullingMask: 7 };
  return sceneFile({
    resolution: size,
    layers: ['depth', 'ground', 'y', 'manual'].map((sort, id) => ({ id, name: sort, sort })),
    nodes: [{ id: 1, type: 'camera', ...camera }, { id: 2, type: 'camera', ...behind }, ...groups, ...sprites],
  });
}
const replaceWithOwn = `var materials = {}
var mesh = QuadMesh.new()
mesh.size = Vector2(2, 2)
for sprite in scene.find_all("Own"):
	if not materials.has(sprite.tint):
		materials[sprite.tint] = SpatialMaterial.new()
		materials[sprite.tint].flags_unshaded = true
		materials[sprite.tint].flags_transparent = true
		materials[sprite.tint].params_cull_mode = SpatialMaterial.CULL_DISABLED
		materials[sprite.tint].albedo_color = sprite.tint
	var own = MeshInstance.new()
	own.mesh = mesh
	own.material_override = materials[sprite.tint]
	own.translation = sprite.translation
	var member = StandeeMember.new()
	member.layer = scene.layers[sprite.layer].name if sprite.layer >= 0 else ""
	member.order = sprite.order
	member.sort_offset = sprite.sort_offset
	member.sort_group = sprite.id % 2 == 0
	own.add_child(member)
	sprite.get_parent().add_child_below_node(sprite, own)
	sprite.free()`;
const isGodot36 = /^3\.6/m.test(godot(project, ['--version']));
const above = { position: [1, 5, 11], rotation: [-25, 5, 0] };
for (const [count, camera] of [
  [40, above],
  [240, above],
  [450, { position: [0, 0, 10], projection: 'orthographic' }],
]) {
  const scene = squares(count, count, camera);
  inGodot(
    `among ${count} squares, two cameras draw the user's meshes as they would sprites`,
    { scene: exportInto(`squares${count}`, scene), steps: [replaceWithOwn] },
    count === 450 && isGodot36
      ? (t) => t.skip('in Godot 3.6, the order of this many is a limit that the manual states')
      : sameAs(scene),
  );
}

const showHero = '$Hero.show()\n';
for (const [when, step] of Object.entries({
  'after the time is set': `${showHero}scene.time = 50\n$Hero.play("once")`,
  'before the time is set': `${showHero}$Hero.play("once")\nscene.time = 50`,
  'before add_child': 'var copy = $Hero.duplicate()\ncopy.show()\ncopy.play("once")\nscene.add_child(copy)',
}))
  inGodot(
    `a clip that is played ${when} starts at its first step`,
    { time: 7, steps: ['pass', step, middle, 'scene.time += 0.15', middle] },
    resultsAre(red, green),
  );

const listen = `var listener = GDScript.new()
listener.source_code = "extends Reference\\nvar heard = []\\nfunc hear(clip):\\n\\theard.append(clip)"
listener.reload()
$.listener = listener.new()
$Hero.connect("clip_finished", $.listener, "hear")`;
inGodot(
  'a clip has a length, and one that does not loop reports its end once for each start',
  {
    steps: [
      `${listen}\nreturn [$Hero.clip_length(), $Hero.clip_length("round")]`,
      '$Hero.play("once")\nreturn $Hero.clip_length()',
      ...[
        'scene.time = 0.449',
        'scene.time = 0.45',
        'scene.time = 3',
        '$Hero.play("once")',
        'scene.time = 4',
        '$Hero.play("round")',
        'scene.time = 9',
      ].flatMap((change) => [change, 'return $.listener.heard.size()']),
      'return $.listener.heard',
    ],
  },
  resultsAre([0, 0.2], 0.45, 0, 1, 1, 1, 2, 2, 2, ['once', 'once']),
);

inGodot(
  'a duplicate has an id of its own, also below a node of the user, and goes on with its clip',
  {
    time: 7,
    steps: [
      `${showHero}$Hero.play("once")`,
      `scene.time += 0.15
var hero = $Hero
var twin = hero.duplicate()
var before = twin.id
scene.add_child(twin)
hero.hide()
var holder = Spatial.new()
scene.add_child(holder)
scene.reparent(hero, holder)
var other = holder.duplicate()
scene.add_child(other)
var ids = {hero.id: 1, twin.id: 1, other.get_child(0).id: 1}
var found = [scene.find_by_id(6) == hero, scene.find_by_id(twin.id) == twin, scene.find_all("Hero").size()]
hero.free()
return [before != 6, ids.size(), found, scene.find_by_id(6)]`,
      middle,
    ],
  },
  resultsAre([true, 3, [true, true, 3], null], green),
);

const cameraOfUser =
  'var camera = Camera.new()\ncamera.fov = 60\ncamera.translation = Vector3(-2, 2, 9)\nscene.get_parent().add_child(camera)\ncamera.make_current()\n$.camera = camera';
const greenSky =
  'var sky = Environment.new()\nsky.background_mode = Environment.BG_COLOR\nsky.background_color = Color.green\n';
inGodot(
  "the user's camera keeps the sky and the HUD",
  { steps: [cameraOfUser] },
  sameAs(yard((named) => Object.assign(named('Main'), { fov: 60, position: [-2, 2, 9] }))),
);
inGodot(
  "the user's camera keeps the sky when the level's has been freed",
  { steps: [`$Main.free()\n${cameraOfUser}`, pixel(150, 2)] },
  resultsAre(sky),
);
inGodot(
  'properties are read and set in an export without game data',
  { steps: ['scene.set_property($Near, "speed", 9)\nreturn [scene.fields_of($Near), $Near.get_meta("speed")]'] },
  resultsAre([{ speed: 9, says: 'hi' }, 9]),
);
inGodot(
  "the user's environment comes before the level's sky",
  {
    steps: [
      cameraOfUser,
      `${greenSky}$.camera.environment = sky`,
      pixel(150, 2),
      '$.camera.environment = null',
      pixel(150, 2),
      `${greenSky}var world = WorldEnvironment.new()\nworld.environment = sky\nscene.add_child(world)`,
      pixel(150, 2),
    ],
  },
  resultsAre(green, sky, green),
);

const nextLevel = (scene) => `var next = load(${quoted(scene)}).instance()\nnext.set_process(false)\n`;
const changeLevel = 'scene.get_parent().add_child(next)\nscene.get_parent().remove_child(scene)\n$.next = next';
const middleOfNext = middle.replace('scene.get_viewport()', '$.next.get_viewport()');
inGodot(
  'a sprite beside the level is drawn, and the next level takes it over with its clip',
  {
    time: 7,
    steps: [
      `${showHero}$Hero.play("once")\nscene.reparent($Hero, scene.get_parent())`,
      middle,
      'scene.time += 0.15',
      `${nextLevel(plain)}${changeLevel}`,
      middleOfNext,
      '$.next.time += 0.2',
      middleOfNext,
    ],
  },
  resultsAre(red, green, blue),
);

const [first, second] = [
  exportInto('first', nodeCalls.levelWithFront(1, '#00ff00', '#0000ff')),
  exportInto('second', nodeCalls.levelWithFront(2, '#00000000', '#ff0000')),
];
inGodot(
  'a node that moves into another export finds its layer by name, and gives up an id that is taken',
  {
    scene: first,
    steps: [
      `${nextLevel(second)}var card = $Card\nscene.reparent(card, next)\n${changeLevel}
return [card.layer, card.id < 0, next.find_by_id(2) == next.get_child(1)]`,
      middleOfNext,
    ],
  },
  resultsAre([2, true, true], green),
);

const mixture = nodeCalls.namedMixture(2);
const mixtureNodes = JSON.parse(fs.readFileSync(mixture, 'utf8')).nodes;
const mixed = { scene: exportInto('mixed', mixture), size: JSON.parse(fs.readFileSync(mixture, 'utf8')).resolution };
const bounds = nodeCalls.inspectedBounds(mixture, mixtureNodes);
inGodot(
  'the bounds of every node are those of what Standee draws',
  { ...mixed, steps: [nodeCalls.boundsScript('scene', Object.keys(bounds))] },
  (t, { results }) => nodeCalls.assertSameBounds(results[0], bounds),
);
inGodot(
  'bounds follow a move at once, and a hidden node has none',
  { steps: ['$Near.translation.x = 5\nreturn [scene.bounds_of($Near).end.x, scene.bounds_of($Hero)]'] },
  resultsAre([6, null]),
);

const withArm = (edit = () => {}) =>
  yard((named, { nodes }) => {
    nodes.push({ id: 8, type: 'group', name: 'Arm', position: [1, 0, 0], rotation: [0, 90, 0], scale: [-2, 2, 2] });
    Object.assign(named('Hero'), { visible: true, frame: '', facing: 'upright', scale: [-1, 1, 1], offset: [1, 0.5] });
    named('Coin').layer = 1;
    edit(named);
  });
inGodot(
  'a node that is reparented stays where it was, mirrored or anchored, or else keeps its own transform',
  {
    scene: exportInto('arm', withArm()),
    steps: [
      'scene.reparent($Hero, $Arm)\nscene.reparent($Coin, scene)\nscene.reparent($Crate, $Arm, false)\n$Crate.show()',
    ],
  },
  sameAs(withArm((named) => Object.assign(named('Crate'), { parent: 8, visible: true }))),
);

const manual = fs.readFileSync(path.join(support.root, 'resources/docs/godot3.md'), 'utf8');
const enums = [...manual.matchAll(/^\| `\w+` \| `(\w+\.\w+)` \| (.*) \|$/gm)].map(([, type, values]) => [
  type,
  values.match(/[A-Z_]+/g),
]);
inGodot(
  'the manual lists every value of every enum',
  { steps: [`return [${enums.map(([type]) => `${type}.keys()`)}]`] },
  (t, { results }) => {
    const scripts = ['sprite', 'camera', 'text'].map((name) => path.join(project, `addons/standee/${name}.gd`));
    assert.equal(enums.length, scripts.flatMap((file) => fs.readFileSync(file, 'utf8').match(/^enum /gm)).length);
    assert.deepEqual(
      results[0],
      enums.map(([, values]) => values),
    );
  },
);

const format = fs.readFileSync(path.join(support.root, 'resources/docs/scene-format.md'), 'utf8');
const keysOf = (shape) =>
  format
    .split(`<!-- keys: ${shape} -->`)[1]
    .split('<!-- end -->')[0]
    .match(/(?<=^\| `)\w+/gm);
const exceptions = manual.split('| Key | In Godot 3 |')[1].split('\n\n')[0];
/** By the manual: the first that its row names, or else the key in snake case. None for a row that begins with words. */
function propertyOf(key) {
  const row = exceptions.split('\n').find((line) => line.split('|')[1]?.includes(`\`${key}\``));
  return row ? /^ `([\w.]+)`/.exec(row.split('|')[2])?.[1] : key.replace(/[A-Z]/g, '_$&').toLowerCase();
}
const claimed = Object.entries({ sprite: 'Hero', model: 'Crate', camera: 'Main' }).flatMap(([shape, node]) =>
  [...keysOf('node'), ...keysOf(shape)].flatMap((key) => (propertyOf(key) ? [[node, propertyOf(key)]] : [])),
);
inGodot(
  'each key of the format is the property that the manual says it is',
  {
    steps: [
      `var missing = []
for each in ${quoted(claimed)}:
	var path = each[1].split(".")
	var holder = scene.get_node(each[0])
	if not path[-1] in (holder.get(path[0]) if path.size() > 1 else holder):
		missing.append(each)
return [missing, ${claimed.length} > 60]`,
    ],
  },
  resultsAre([[], true]),
);

const program = path.join(support.root, 'resources/compatibility/next/programs/godot3/game.gd');
inGodot(
  'the program that uses all that was added to the add-on works',
  { steps: [`return load(${quoted(program)}).new().use(scene)`] },
  resultsAre([0.45, 1, 2, 9]),
);

const answers = drive(project, jobs);
answers.forEach((answer, index) => test(checks[index][0], (t) => checks[index][1](t, answer)));

test('each mistake is reported once, with its cause, and changes nothing', () => {
  const steps = [
    `${showHero}$Hero.play("round")\n$Hero.play("wlak")\nreturn [$Hero.clip, $Hero.clip_length("lost")]`,
    '$Hero.clip = "typo"',
    '$Hero.translation.x = 1',
    '$Hero.clip = ""\n$Hero.frame = "z"',
    `${ownNodes.mesh}\n${join}\n${member}.layer = "Wrold"`,
    '$Near.order = 1\nscene.reparent($HUD, $Coin)\nreturn $HUD.get_parent() == scene',
    'var lost = StandeeSprite.new()\nlost.name = "Lost"\nscene.get_tree().root.add_child(lost)',
    'pass',
  ];
  const expected = [
    /Hero: "strip" has no clip "wlak". It has: \[once, round\]/,
    /Hero: "strip" has no clip "lost"/,
    /Hero: "strip" has no clip "typo"/,
    /Hero: "strip" has no frame "z"/,
    /Member: there is no layer "Wrold". There are: \[World, UI, Unseen\]/,
    /HUD cannot go under "Coin"/,
    /Lost is not drawn, because there is no StandeeScene in its world/,
  ];
  const [{ results }] = drive(project, [jobOf({ steps })], 'GLES2', (output) => {
    for (const message of expected) assert.match(output, message);
    assertNoComplaint(expected.reduce((rest, each) => rest.replace(new RegExp(`.*${each.source}.*`), ''), output));
  });
  assert.deepEqual([results[0], results[5]], [['round', 0], true]);
});
