// What a user of Godot 4 does with an export: scripts, their own nodes, the editor, and the manual's walk.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as godot from '../../../resources/javascript/testing/godot4.js';
import * as nodeCalls from '../../../resources/javascript/testing/godotNodes.js';
import { gatePosition, hamlet, millWithGate } from '../../../resources/javascript/testing/levels.js';
import * as support from '../../../resources/javascript/testing/support.js';

godot.requireGodot4();

const { pixelAt, rendered, sceneFile } = support;
const project = support.newFolder();
const size = [160, 120];
const [red, green, blue, sky] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [64, 96, 128],
];

/** A red card at z = 1 and a blue one at z = −1 fill the middle of the view, over a ground, under a HUD. */
function yard(edit = () => {}) {
  const card = (id, name, z, tint) => ({ id, type: 'sprite', name, position: [0, 0, z], size: [2, 2], tint });
  const scene = {
    version: 2,
    resolution: size,
    layers: [
      { id: 0, name: 'World', sort: 'ground' },
      { id: 1, name: 'UI', sort: 'manual' },
    ],
    assets: [
      { id: 'figure', type: 'image', path: path.join(support.conformance, 'art/figure.png'), pixelsPerUnit: 48 },
    ],
    nodes: [
      { id: 1, type: 'camera', name: 'Main', position: [0, 1, 8], background: '#406080', cullingMask: 1 },
      {
        id: 2,
        type: 'camera',
        name: 'HUD',
        layer: 1,
        projection: 'orthographic',
        near: -9,
        clear: 'depth',
        cullingMask: 2,
      },
      { id: 3, type: 'sprite', name: 'Coin', parent: 2, position: [-5, 3, 0], tint: '#ffff00' },
      card(4, 'Near', 1, '#ff0000'),
      card(5, 'Far', -1, '#0000ff'),
      { id: 6, type: 'sprite', name: 'Hero', asset: 'figure', position: [3, 0, 0], facing: 'upright', tilt: 40 },
      ...Array.from({ length: 300 }, (_, at) => ({
        ...card(100 + at, 'Reed', -3 - (at % 20), `#${(0x204060 + at * 0x9e37).toString(16)}`),
        position: [Math.floor(at / 20) * 1.5 - 10, -1, -3 - (at % 20)],
      })),
    ],
  };
  edit((name) => scene.nodes.find((node) => node.name === name), scene);
  return sceneFile(scene);
}

const litYard = (edit = () => {}) =>
  yard((named, scene) => {
    scene.nodes = scene.nodes.filter((node) => node.name !== 'Reed');
    scene.layers[0].lit = true;
    scene.light = { direction: [-2, -3, -1], shadows: true };
    scene.assets.push({ id: 'plane', type: 'model', path: 'builtin:plane' });
    scene.nodes.push({ id: 7, type: 'model', name: 'Ground', asset: 'plane', scale: [20, 1, 20] });
    Object.assign(named('Main'), { position: [0, 5, 8], rotation: [-30, 0, 0], far: 40 });
    edit(named, scene);
  });

const plain = godot.exportInto(project, 'plain', yard());
const lit = godot.exportInto(project, 'lit', litYard());
const litByGodot = godot.exportInto(project, 'by-godot', litYard(), { options: ['--engine-lighting'] });
const sign = { id: 2, type: 'text', name: 'Sign', text: 'Inn', outline: 0.1, facing: 'upright', tilt: 30, roll: 10 };
const signScene = (changes) =>
  sceneFile({
    version: 2,
    resolution: size,
    nodes: [
      { id: 1, type: 'camera', position: [1, 3, 5], rotation: [-25, 5, 0], background: '#406080' },
      { ...sign, ...changes },
    ],
  });
const withSign = godot.exportInto(project, 'sign', signScene());
const mill = godot.exportInto(project, 'hamlet', hamlet(), { name: 'mill' });
const mixture = nodeCalls.namedMixture(2);
const mixed = godot.exportInto(project, 'mixed', mixture);
const first = godot.exportInto(project, 'first', nodeCalls.levelWithFront(1, '#00ff00', '#0000ff'));
const second = godot.exportInto(project, 'second', nodeCalls.levelWithFront(2, '#00000000', '#ff0000'));
const clips = [
  { name: 'round', directions: [['a'], ['a', 'a']] },
  { name: 'once', loop: false, directions: [['a', 'a']], durations: [20, 50] },
];
const withClips = godot.exportInto(
  project,
  'clips',
  yard((named, scene) => {
    Object.assign(scene.assets[0], { frames: [{ name: 'a', rect: [0, 0, 8, 8] }], clips });
    named('Hero').clip = 'round';
    scene.nodes = scene.nodes.filter((node) => node.name !== 'Reed');
    scene.nodes.push(
      { id: 7, type: 'group', name: 'Panel', parent: 2, position: [4, 3, 0] },
      { id: 8, type: 'group', name: 'Party', position: [0, 0, -1], sortGroup: true },
    );
  }),
);
const harbour = path.join(support.root, 'resources/samples/harbour.standee-project');
support.exported(harbour, 'godot4', project);
writeWalkOfManual();
godot.importProject(project);

/** The two scenes that the manual describes, with its two scripts. */
function writeWalkOfManual() {
  const page = fs.readFileSync(path.join(support.root, 'resources/docs/godot4.md'), 'utf8');
  const [player, game] = [...page.matchAll(/^ {3}```gdscript\n([^]*?)^ {3}```/gm)].map(([, code]) =>
    code.replace(/^ {3}/gm, ''),
  );
  const at = (x, y, z) => `position = Vector3(${x}, ${y}, ${z})`;
  const files = {
    'player.gd': player,
    'game.gd': game,
    'player.png': support.pngBytes(60, 150, () => [255, 0, 255, 255]),
    'player.tscn': `[gd_scene format=3]
[ext_resource type="Script" path="res://player.gd" id="1"]
[ext_resource type="Script" path="res://addons/standee/member.gd" id="2"]
[ext_resource type="Texture2D" path="res://player.png" id="3"]
[sub_resource type="CapsuleShape3D" id="1"]\nradius = 0.3\nheight = 1.6
[node name="Player" type="CharacterBody3D"]\nscript = ExtResource("1")
[node name="Shape" type="CollisionShape3D" parent="."]\n${at(0, 0.8, 0)}\nshape = SubResource("1")
[node name="Sprite3D" type="Sprite3D" parent="."]\n${at(0, 0.75, 0)}\nbillboard = 2\ntexture = ExtResource("3")
[node name="Member" type="Node3D" parent="."]\nscript = ExtResource("2")\nlayer = "World"
[node name="Lamp" type="OmniLight3D" parent="."]\n${at(0, 1, 0)}\nlight_color = Color(1, 0.8, 0.5, 1)\nomni_range = 4.0
[node name="Camera3D" type="Camera3D" parent="."]\n${at(0, 7, 13)}\nrotation_degrees = Vector3(-25, 0, 0)\nfov = 38.0\nfar = 170.0
`,
    'game.tscn': `[gd_scene format=3]
[ext_resource type="Script" path="res://game.gd" id="1"]
[ext_resource type="PackedScene" path="res://standee/harbour.tscn" id="2"]
[ext_resource type="PackedScene" path="res://player.tscn" id="3"]
[node name="Game" type="Node3D"]\nscript = ExtResource("1")
[node name="Level" parent="." instance=ExtResource("2")]
[node name="Player" parent="." instance=ExtResource("3")]
`,
  };
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(project, name), content);
}

const jobs = [];
const checks = [];
/** All cases share one run of Godot. */
function inGodot(name, job, check) {
  jobs.push({ size, picture: true, ...job });
  checks.push([name, check]);
}
const sameAs =
  (scene, ...options) =>
  (t, { picture }) =>
    support.assertSamePicture(t, picture, rendered(scene, ...options), 0.1, 4);
const middleIs =
  (color) =>
  (t, { picture }) =>
    assert.deepEqual(pixelAt(picture, 80, 60), color);

inGodot(
  'a script moves, flips, tints, hides, copies and frees sprites',
  {
    scene: plain,
    steps: [
      'level.get_node("Far").position.z = 2\nlevel.get_node("Hero").flip_h = true',
      'level.get_node("Far").modulate = Color("00ff0080")\nlevel.get_node("Reed8").hide()',
      'var copy = level.get_node("Hero").duplicate()\ncopy.position = Vector3(-0.5, 0, 1.5)\nlevel.add_child(copy)',
      'level.get_node("Reed161").free()\nlevel.get_node("Hero").position = Vector3(1, 0, -4.5)',
      'level.get_node("Standee").restyle(level.get_node("Hero"), {order = 1, roll = 20.0})',
      'level.get_node("Near").no_depth_test = true\nlevel.get_node("Standee").refresh(level)',
    ],
  },
  sameAs(
    yard((named, scene) => {
      Object.assign(named('Far'), { position: [0, 0, 2], tint: '#00ff0080' });
      named('Near').onTop = true;
      scene.nodes.push({ ...named('Hero'), id: 9, flipX: true, position: [-0.5, 0, 1.5] });
      Object.assign(named('Hero'), { flipX: true, position: [1, 0, -4.5], order: 1, roll: 20 });
      scene.nodes = scene.nodes.filter(({ id }) => id !== 107 && id !== 260);
    }),
  ),
);

inGodot(
  'a camera that turns and then slides sorts what comes into view',
  {
    scene: plain,
    steps: [
      'level.get_node("Main").position = Vector3(60, 3, -40)\nlevel.get_node("Main").rotation_degrees.y = 180',
      'level.get_node("Main").position.x = 0',
    ],
  },
  sameAs(yard((named) => Object.assign(named('Main'), { position: [0, 3, -40], rotation: [0, 180, 0] }))),
);

inGodot(
  'a level that leaves the tree and comes back draws as before',
  { scene: plain, steps: ['get_parent().remove_child(level)', 'add_sibling(level)'] },
  sameAs(yard()),
);

inGodot(
  'a text that a script changes is drawn as the editor would draw it',
  { scene: withSign, steps: ['level.get_node("Sign").text = "A way To\\nthe Vale"'] },
  sameAs(signScene({ text: 'A way To\nthe Vale' })),
);

inGodot(
  'a spawned prefab is drawn as a placed one',
  { scene: mill, steps: [`level.spawn("gate").position = Vector3(${gatePosition})`] },
  sameAs(millWithGate(), `--size=${size.join('x')}`),
);

inGodot(
  'a sprite that is restyled in every frame leaves no materials behind',
  {
    scene: withSign,
    size: [8, 8],
    steps: [
      `var before = Performance.get_monitor(Performance.OBJECT_COUNT)
level.get_node("Sign").text = "i".repeat(100)
for frame in 30:
	for glyph in level.get_node("Sign/Glyphs").get_children():
		level.get_node("Standee").restyle(glyph, {roll = frame + glyph.get_index() / 200.0})
	await RenderingServer.frame_post_draw
return Performance.get_monitor(Performance.OBJECT_COUNT) - before`,
    ],
  },
  (t, { results }) => assert.ok(results[0] < 4000, `${results[0]} objects are left of 6000 styles`),
);

const greenMaterial = `var material = StandardMaterial3D.new()
material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
material.albedo_color = Color.GREEN
var mesh = QuadMesh.new()
mesh.material = material
`;
const ownNodes = {
  sprite: `var own = Sprite3D.new()
var image = Image.create_empty(100, 100, false, Image.FORMAT_RGBA8)
image.fill(Color.GREEN)
own.texture = ImageTexture.create_from_image(image)`,
  quad: `${greenMaterial}var own = MeshInstance3D.new()\nown.mesh = mesh`,
  'particle system': `${greenMaterial}var own = CPUParticles3D.new()
own.mesh = mesh\nown.gravity = Vector3.ZERO\nown.local_coords = true\nown.explosiveness = 1.0\nown.lifetime = 1000.0`,
};
const join = 'own.position.y = 1\nown.add_child(StandeeMember.new())\nadd_child(own)\nkept.own = own';
const middleNow = `await RenderingServer.frame_post_draw
var color = get_viewport().get_texture().get_image().get_pixel(80, 60)
return [color.r8, color.g8, color.b8]`;
for (const [kind, make] of Object.entries(ownNodes))
  inGodot(
    `the user's ${kind} beside the level joins a layer, and is sorted there`,
    {
      scene: plain,
      steps: [
        `${make}\n${join}`,
        middleNow,
        `level.get_node("Near").hide()\n${middleNow}`,
        `kept.own.position.z = -2\n${middleNow}`,
        `kept.own.get_child(0).order = 1\n${middleNow}`,
      ],
    },
    (t, { results }) => assert.deepEqual(results.slice(1), [red, green, blue, green]),
  );

const attach = (to) => `${ownNodes.quad}\nown.add_child(StandeeMember.new())\n${to}.add_child(own)\nkept.own = own`;
const onPanel = middleNow.replace('80, 60', '128, 24');
inGodot(
  "an attached node follows its parent's layer, visibility and sort group, and goes with it",
  {
    scene: withClips,
    steps: [
      `kept.panel = level.find_child("Panel")\n${attach('kept.panel')}\n${onPanel}`,
      `kept.panel.hide()\n${onPanel}`,
      `kept.panel.show()\nkept.panel.free()\n${onPanel}`,
      `${attach('level.get_node("Far")')}\nown.position = Vector3(0, 1, 4)\n${middleNow}`,
      `kept.own.reparent(level.get_node("Party"))\n${middleNow}`,
    ],
  },
  (t, { results }) => assert.deepEqual(results, [green, sky, sky, green, red]),
);

inGodot(
  'a clip that is played before add_child is the one that plays, has a length, and reports its end once',
  {
    scene: withClips,
    plays: true,
    steps: [
      `var next = load(level.scene_file_path).instantiate()
var copy = level.get_node("Hero").duplicate()
kept.ended = []
for each in [next.get_node("Hero"), copy]:
	each.play("once")
	each.animation_finished.connect(func(): kept.ended.append(str(each.animation)))
add_child(next)
level.add_child(copy)
var stage = level.get_node("Standee")
return [copy.frame, snappedf(stage.clip_length(copy), 0.001), snappedf(stage.clip_length(copy, "round"), 0.001)]`,
      'await get_tree().create_timer(0.3).timeout\nfor frame in 3:\n\tawait get_tree().process_frame\nreturn kept.ended',
    ],
  },
  (t, { results }) =>
    assert.deepEqual(results, [
      [0, 0.07, 0.2],
      ['once', 'once'],
    ]),
);

inGodot(
  'a node that moves into another export finds its layer by name',
  {
    scene: first,
    steps: [
      `var next = load("${second}").instantiate()\nadd_child(next)\nlevel.get_node("Card").reparent(next)\nlevel.free()`,
    ],
  },
  middleIs(green),
);

const { nodes: mixtureNodes, resolution } = JSON.parse(fs.readFileSync(mixture, 'utf8'));
const bounds = nodeCalls.inspectedBounds(mixture, mixtureNodes);
inGodot(
  'the bounds of every node are those of what Standee draws',
  { scene: mixed, size: resolution, steps: [nodeCalls.boundsScript('level.get_node("Standee")', Object.keys(bounds))] },
  (t, { results }) => nodeCalls.assertSameBounds(results[0], bounds),
);

inGodot(
  "the user's translucent node that has not joined is drawn after the sorted pass",
  { scene: plain, steps: [`${ownNodes.quad}\nown.position.y = 1\nadd_child(own)`] },
  middleIs(green),
);

inGodot(
  "the user's camera keeps the sky and the HUD, and does not see the HUD's layer",
  {
    scene: plain,
    steps: [
      'var camera = Camera3D.new()\ncamera.fov = 60\ncamera.position = Vector3(-2, 2, 9)\nadd_child(camera)\ncamera.make_current()',
    ],
  },
  (t, answer) => {
    sameAs(yard((named) => Object.assign(named('Main'), { fov: 60, position: [-2, 2, 9] })))(t, answer);
    assert.deepEqual(pixelAt(answer.picture, 150, 2), sky);
  },
);

inGodot(
  "the user's lamp and sprite are lit, and cast, as the level's own would",
  {
    scene: lit,
    steps: [
      `var lamp = OmniLight3D.new()\nlamp.light_color = Color("ff8020")\nlamp.position = Vector3(-2, 1, 1)\nadd_child(lamp)
${ownNodes.sprite}\nown.billboard = BaseMaterial3D.BILLBOARD_FIXED_Y\nown.position = Vector3(-2, 0, 2)\n${join}`,
      'level.get_node("Hero").position.x = 2',
    ],
  },
  sameAs(
    litYard((named, scene) => {
      named('Hero').position = [2, 0, 0];
      scene.nodes.push(
        { id: 8, type: 'light', color: '#ff8020', position: [-2, 1, 1] },
        { id: 9, type: 'sprite', tint: '#00ff00', facing: 'upright', pivot: [0.5, 0.5], position: [-2, 1, 2] },
      );
    }),
  ),
);

const brightness = (picture) => picture.data.reduce((sum, value) => sum + value, 0) / picture.data.length;
const spotlight = `var spot = SpotLight3D.new()\nspot.position = Vector3(0, 4, 3)\nspot.rotation_degrees.x = -90
spot.spot_range = 10\nspot.light_energy = 8\nspot.light_color = Color.BLUE\nadd_child(spot)`;
const ownWorld = `var world = WorldEnvironment.new()\nworld.environment = Environment.new()
world.environment.background_mode = Environment.BG_COLOR\nworld.environment.background_color = Color.GREEN\nadd_child(world)`;
inGodot("Godot's lighting has the shadows where ours has them", { scene: litByGodot }, (t, { picture }) => {
  const [shaded, bare] = [litYard(), litYard((named, scene) => (scene.light.shadows = false))].map((each) =>
    rendered(each),
  );
  const inShadow = (image) => ({ data: image.data.filter((_, at) => bare.data[at] - shaded.data[at] > 100) });
  assert.ok(inShadow(picture).data.length > 100);
  assert.ok(Math.abs(brightness(inShadow(picture)) - brightness(inShadow(shaded))) < 40);
  assert.ok(brightness({ data: pixelAt(picture, 80, 100) }) > 200);
});
inGodot(
  "Godot's lighting follows the user's lights and environment",
  { scene: litByGodot, steps: [spotlight, ownWorld, 'level.get_node("Light").hide()'] },
  (t, { picture }) => {
    assert.deepEqual(pixelAt(picture, 150, 0), green);
    const [r, g, b] = pixelAt(picture, 80, 100);
    // The ground has green from the environment, and blue from the spot light.
    assert.ok(r < 100 && g > 200 && b > 200, `${[r, g, b]}`);
  },
);
inGodot('our lighting ignores a spot light', { scene: lit, steps: [spotlight] }, sameAs(litYard()));

/** Nothing is drawn meanwhile, so that it takes as long on any machine. */
const hold = (key, seconds) => `RenderingServer.render_loop_enabled = false
Input.action_press("ui_${key}")
for tick in ${seconds * 60}:
	await get_tree().physics_frame
Input.action_release("ui_${key}")
RenderingServer.render_loop_enabled = true
return [level.level.name, level.player.position.x, level.player.position.y, level.player.position.z]`;
const putAt = (x, y, z) => `level.player.position = Vector3(${x}, ${y}, ${z})\n`;
/** The number of the player's pixels, and the brightness of the ground beside its feet. */
const look = `await RenderingServer.frame_post_draw
var image = get_viewport().get_texture().get_image()
var count = 0
for at in image.get_width() * image.get_height():
	var color = image.get_pixel(at % image.get_width(), at / image.get_width())
	count += int(color.g8 == 0 and color.r8 > 60 and color.b8 > 60)
var ground = get_viewport().get_camera_3d().unproject_position(level.player.position + Vector3(1, 0, 0.5))
return [count, image.get_pixelv(ground).r8]`;
const maple = 'level.level.get_node("Trees and plants/Maple").global_position';
inGodot(
  "the manual's player walks the harbour",
  {
    scene: 'res://game.tscn',
    size: [320, 180],
    plays: true,
    steps: [
      look,
      `level.player.get_node("Lamp").hide()\n${look}`,
      `level.player.get_node("Lamp").show()\n${putAt(2.6, 1.25, -1.7)}${hold('up', 1.5)}`,
      `level.player.position = ${maple} + Vector3(0, 0.1, 1)\n${look}`,
      `level.player.position = ${maple} + Vector3(0, 0.1, -1.5)\n${look}`,
      `${putAt(0.5, 1.25, -3.5)}${hold('up', 0.6)}`,
      look,
    ],
  },
  (t, { results }) => {
    t.diagnostic(JSON.stringify(results));
    const [withLamp, withoutLamp, atHouse, beforeTree, behindTree, inside, seenInside] = results;
    assert.ok(withLamp[1] > withoutLamp[1] + 30, 'its lamp lights the ground');
    assert.ok(atHouse[0] === 'Level' && Math.abs(atHouse[2] - 1.25) < 0.1, 'it stands on the quay');
    assert.ok(atHouse[3] < -4 && atHouse[3] > -5.6, 'the inn stops it');
    assert.ok(beforeTree[0] > 100 && behindTree[0] < beforeTree[0] / 2, 'the tree hides it only from the front');
    assert.equal(inside[0], 'harbour-inn');
    assert.ok(Math.abs(inside[2]) < 0.1 && seenInside[0] > 100, 'it stands in the inn, and is seen there');
  },
);

const program = path.join(support.root, 'resources/compatibility/next/programs/godot4/game.gd');
inGodot(
  'the program that uses all of the public add-on works',
  { scene: lit, steps: [`return load(${JSON.stringify(program)}).new().use(level)`] },
  (t, { results }) => assert.deepEqual(results, [[1, -1]]),
);

godot.drive(project, jobs).forEach((answer, index) => test(checks[index][0], (t) => checks[index][1](t, answer)));

test("Godot's editor shows the level by our rules, and saves none of the add-on's doings", (t) => {
  const scene = yard((named, { nodes }) => {
    Object.assign(named('Near'), { order: -1, tint: '#081018' });
    Object.assign(named('Hero'), { roll: 30 });
    nodes.splice(1, 2);
  });
  const edited = support.exported(scene, 'godot4');
  const picture = godot.showInEditor(edited, 'res://standee/scene.tscn', size);
  support.assertSamePicture(t, picture, rendered(scene), 0.5, 4);
  const saved = fs.readFileSync(path.join(edited, 'standee/scene.tscn'), 'utf8');
  assert.match(saved, /^\[gd_scene .*uid=/);
  assert.doesNotMatch(saved, /ShaderMaterial|drawn\.gd|sorting_offset/);

  const uids = () =>
    ['scene.tscn', 'white.png.import'].map(
      (name) => /uid="(.*?)"/.exec(fs.readFileSync(path.join(edited, 'standee', name), 'utf8'))?.[1],
    );
  const before = uids();
  support.exported(yard(), 'godot4', edited);
  fs.rmSync(path.join(edited, '.godot'), { recursive: true });
  godot.importProject(edited);
  assert.deepEqual(uids(), before);
  assert.ok(before.every(Boolean));
});
