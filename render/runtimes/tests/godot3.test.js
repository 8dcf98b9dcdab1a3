import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertPixels, fullRequest } from '../../../resources/javascript/testing/conformance.js';
import { assertSimilarPicture } from '../../../resources/javascript/testing/evening.js';
import { assertNoComplaint, drive, openInEditor } from '../../../resources/javascript/testing/godot3.js';
import { terrains } from '../../../resources/javascript/testing/levels.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { assertSamePicture, crowd, exported, pixelAt, rendered, sceneFile } = support;
const mostPercent = 0.5;

for (const scene of [...support.samples(), ...terrains, crowd])
  test(`${path.basename(scene)} looks as it does in Standee`, (t) => {
    const orbits = [0, 50, 200];
    const { around } = fullRequest(scene);
    const jobs = orbits.map((orbit) => ({ orbit, around, time: 0.35, picture: true }));
    drive(exported(scene, 'godot3'), jobs).forEach(({ picture }, index) =>
      assertSamePicture(t, picture, rendered(scene, '--orbit', orbits[index], '--time', 0.35), mostPercent),
    );
  });

test('the Harbour, with its light baked, looks much as it does in Standee', (t) => {
  const [harbour] = support.litSamples;
  const [{ picture }] = drive(exported(harbour, 'godot3'), [{ time: 0.35, picture: true }]);
  assertSimilarPicture(t, picture, rendered(harbour, '--time', 0.35), 2);
});

test('what a script changes is drawn as if the scene had been saved so', (t) => {
  const changes = [
    ['$Hero.translation = Vector3(2, 0, -1)', (named) => (named('Hero').position = [2, 0, -1])],
    ['scene.get_node("HUD/Bar").fill = 0.25', (named) => (named('Bar').fill = 0.25)],
    [
      '$Hero.clip = $Hero.asset.clips.keys()[0]',
      (named, _, { assets }) => (named('Hero').clip = assets.find((each) => each.clips).clips[0].name),
    ],
    [
      '$Main.translation = Vector3(12, 5, 2); $Main.rotation_degrees.y = 80',
      (named) => Object.assign(named('Main'), { position: [12, 5, 2], rotation: [-22, 80, 0] }),
    ],
    ['$Main.culling_mask |= 1 << scene.layer_id("Hidden")', (named) => (named('Main').cullingMask += 8)],
    ['scene.find_by_id(9000).layer = 4', (named) => (named('Hero').layer = 4)],
    ['$Crate.queue_free()', (named, nodes) => nodes.splice(nodes.indexOf(named('Crate')), 1)],
    ['$HUD.hide()', (named) => (named('HUD').visible = false)],
    [
      'var twin = $Hero.duplicate(); twin.translation.z = 4; scene.add_child(twin)',
      (named, nodes) => nodes.push({ ...named('Hero'), id: 9001, position: [0, 0, 4] }),
    ],
  ];
  const hero = { id: 9000, type: 'sprite', name: 'Hero', asset: 'strip', facing: 'uprightCamera', size: [3, 3] };
  const before = support.editedScene(crowd, (_, nodes) => nodes.push({ ...hero, position: [0, 0, 5] }));
  const jobs = changes.map(([script]) => ({
    steps: [` ${script.replace(/\$(\w+)/g, 'scene.get_node("$1")')}`],
    time: 0.25,
    picture: true,
  }));
  const unchanged = rendered(before, '--time', 0.25);
  drive(exported(before, 'godot3'), jobs).forEach(({ picture }, index) => {
    const expected = rendered(support.editedScene(before, changes[index][1]), '--time', 0.25);
    const change = support.percentDiffering(expected, unchanged);
    assert.ok(change > 0.1, `${changes[index][0]} changes too little to tell`);
    assertSamePicture(t, picture, expected, Math.min(change / 4, mostPercent));
  });
});

test('names, hierarchy, properties and layers arrive as text', () => {
  const odd = 'He said "猫"\\ ]\n[node name="x"] 🙂';
  const properties = { [odd]: odd, speed: 3, tiny: 1e-30, friendly: true };
  const scene = sceneFile(
    {
      layers: [
        { id: 0, name: odd },
        { id: 19, name: 'Last' },
        { id: 20, name: 'Beyond' },
      ],
      nodes: [
        { id: 1, type: 'camera', name: 'Глаз', cullingMask: 0x80080001 },
        { id: 2, type: 'group', name: 'a/b.c', properties },
        ...['Oak', 'Oak', 'Oak2', '', '[\\]'].map((name, index) => ({
          id: 3 + index,
          type: 'sprite',
          parent: 2,
          name,
        })),
      ],
    },
    'It\'s "mine" {{width}}.standee',
  );
  const project = path.join(support.newFolder(), 'out');
  const { stderr } = support.attempt(support.program, ['export', scene, '--to', 'godot3', '-o', project]);
  assert.match(stderr, /"a\/b.c" \(node 2\).*"a_b_c"/);
  assert.doesNotMatch(stderr, /"Oak" \(node 4\).*number/);
  const steps = [
    ' var names = []\n for child in scene.get_node("a_b_c").get_children(): names.append(child.name)\n return names',
    ' var node = scene.find_by_id(2)\n return [node.get_meta(node.get_meta_list()[0]), node.get_meta("speed") / 2, node.get_meta("tiny") * 1e30, node.get_meta("friendly")]',
    ' return [scene.get_child(0).name, scene.get_child(0).cull_mask, scene.get_child(0).culling_mask]',
    ...['application/config/name', 'layer_names/3d_render/layer_1', 'layer_names/3d_render/layer_20'].map(
      (key) => ` return ProjectSettings.get("${key}")`,
    ),
  ];
  assert.deepEqual(drive(project, [{ steps }])[0].results, [
    ['Oak', 'Oak3', 'Oak2', 'Sprite', '[\\]'],
    [odd, 1.5, 1, true],
    ['Глаз', 0x80001, 0x80080001],
    'It\'s "mine" {{width}}',
    odd,
    'Last',
  ]);
});

test('mirrored billboards stay so when Godot has saved the scene', (t) => {
  const scales = [
    [-1, 1, 1],
    [1, -2, 1],
    [-1, -1, 1],
    [1, 1, -1],
  ];
  const sprite = { type: 'sprite', asset: 'image', size: [1, 1], facing: 'upright', rotation: [0, 20, 10] };
  const scene = sceneFile({
    resolution: [300, 200],
    assets: [{ id: 'image', type: 'image', path: path.join(support.conformance, 'art/quarters.png') }],
    nodes: [
      { id: 9, type: 'camera', position: [3, 0, 7] },
      ...scales.map((scale, index) => ({ ...sprite, id: index + 1, position: [index * 2, 0, 0], scale })),
    ],
  });
  const save = ' var saved = PackedScene.new(); saved.pack(scene); ResourceSaver.save("res://saved.tscn", saved)';
  const [, { picture }] = drive(exported(scene, 'godot3'), [
    { steps: [save] },
    { scene: 'res://saved.tscn', picture: true },
  ]);
  assertSamePicture(t, picture, rendered(scene), mostPercent);
});

const overlaid = () =>
  sceneFile({
    resolution: [200, 100],
    layers: [
      { id: 0, name: 'World' },
      { id: 1, name: 'UI' },
    ],
    nodes: [
      {
        id: 1,
        type: 'camera',
        position: [0, 0, 10],
        projection: 'orthographic',
        background: '#0000ff',
        cullingMask: 1,
      },
      { id: 2, type: 'camera', position: [0, 0, 10], projection: 'orthographic', clear: 'depth', cullingMask: 2 },
      { id: 3, type: 'sprite', layer: 1, position: [-5, -1, 0], size: [2, 2], tint: '#ffffff80' },
      { id: 4, type: 'sprite', position: [5, -1, 0], size: [4, 2], tint: '#ff0000', facing: 'screen' },
    ],
  });

for (const driver of ['GLES2', 'GLES3'])
  test(`S34: a HUD is blended once over the world on ${driver}`, () => {
    const [{ picture }] = drive(exported(overlaid(), 'godot3'), [{ picture: true }], driver);
    assertPixels(picture, [
      { at: [150, 50], color: [255, 0, 0] },
      { at: [50, 50], color: [128, 128, 255] },
    ]);
  });

test("it goes into the user's project, among their nodes and under their camera", () => {
  const project = support.newFolder();
  const own = {
    'project.godot':
      'config_version=4\n[application]\nrun/main_scene="res://game.tscn"\n[display]\nwindow/size/width=200\nwindow/size/height=100\n',
    'game.tscn': `[gd_scene format=2]
[ext_resource path="res://standee/scene.tscn" type="PackedScene" id=1]
[sub_resource type="SpatialMaterial" id=1]
flags_unshaded = true
albedo_color = Color(0, 1, 0, 1)
[sub_resource type="CubeMesh" id=2]
material = SubResource(1)
[node name="Game" type="Spatial"]
[node name="Level" parent="." instance=ExtResource(1)]
translation = Vector3(-5, 0, 0)
[node name="Cube" type="MeshInstance" parent="."]
translation = Vector3(-2, 0, -2)
mesh = SubResource(2)
[node name="Eye" type="Camera" parent="."]
translation = Vector3(0, 0, -10)
rotation_degrees = Vector3(0, 180, 0)
projection = 1
size = 10.0
current = true
`,
  };
  for (const [name, text] of Object.entries(own)) fs.writeFileSync(path.join(project, name), text);
  exported(overlaid(), 'godot3', project);
  exported(overlaid(), 'godot3', project);
  for (const [name, text] of Object.entries(own)) assert.equal(fs.readFileSync(path.join(project, name), 'utf8'), text);

  const [{ picture }] = drive(project, [{ picture: true }]);
  assert.deepEqual(pixelAt(picture, 90, 50), [255, 0, 0], 'the sprite has moved with the scene');
  assert.deepEqual(pixelAt(picture, 115, 50), [0, 255, 0], 'the cube hides a part of it');
  assert.ok(pixelAt(picture, 50, 50)[0] > pixelAt(picture, 20, 50)[0] + 50, 'the HUD is there');
});

test('10,000 sprites load, and are drawn in a few calls', (t) => {
  const nodes = Array.from({ length: 10_000 }, (_, index) => ({
    id: index + 2,
    type: 'sprite',
    asset: index % 3 ? 'figure' : 'ring',
    position: [(index % 100) - 50, 0, Math.floor(index / 100) - 50],
    size: [1.5, 1.5],
    facing: 'upright',
  }));
  const scene = sceneFile({
    resolution: [640, 360],
    assets: ['figure', 'ring'].map((id) => ({
      id,
      type: 'image',
      path: path.join(support.conformance, `art/${id}.png`),
    })),
    nodes: [{ id: 1, type: 'camera', position: [0, 70, 130], rotation: [-30, 0, 0] }, ...nodes],
  });
  const [{ picture, calls }] = drive(exported(scene, 'godot3'), [{ orbit: 33, around: [0, 0, 0], picture: true }]);
  assert.ok(calls >= 1 && calls <= 4, `${calls} calls`);
  assertSamePicture(t, picture, rendered(scene, '--orbit', 33), mostPercent);
});

test("Godot's editor opens the project, and exporting again still works", () => {
  const project = exported(crowd, 'godot3');
  const output = openInEditor(project, 'res://standee/scene.tscn');
  assertNoComplaint(output);
  const roots = JSON.parse(fs.readFileSync(crowd, 'utf8')).nodes.filter((node) => !node.parent);
  assert.ok(output.includes(`opened res://standee/scene.tscn with ${roots.length} children`), output);
  assert.ok(fs.existsSync(path.join(project, '.import')), output);
  exported(crowd, 'godot3', project);
});
