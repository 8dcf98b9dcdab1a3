// Godot 4's picture against Standee's. One project holds every scene, each in a folder of its own.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertPixels, cases, fullRequest, optionsOf } from '../../../resources/javascript/testing/conformance.js';
import * as godot from '../../../resources/javascript/testing/godot4.js';
import { terrains } from '../../../resources/javascript/testing/levels.js';
import { mixedScene } from '../../../resources/javascript/testing/mixedScene.js';
import * as support from '../../../resources/javascript/testing/support.js';

godot.requireGodot4();

const project = support.newFolder();
const small = { size: [480, 270] };
const turned = { ...small, orbit: 25, time: 0.35 };
const nameOf = (scene) => path.basename(scene, '.standee');

/** The add-on has no plan to report, so each check's frame is compared as a whole, besides its pixels. */
function framesOf(checks) {
  const frames = new Map();
  for (const { request: asked, pixels = [] } of checks) {
    const request = { ...asked };
    // It changes only the numbers of a plan.
    delete request.convention;
    const key = JSON.stringify(request);
    frames.set(key, { request, pixels: [...(frames.get(key)?.pixels ?? []), ...pixels] });
  }
  // The scenes of other engines' numbers have dozens of cameras, and no pixels.
  return [...frames.values()].filter(({ pixels }, index) => pixels.length > 0 || index < 7);
}

const sources = [
  ...cases.map(({ name, scene, checks }) => ({ name, scene, frames: framesOf(checks) })),
  ...[...support.samples(), ...support.litSamples, ...terrains].map((scene) => ({
    name: `sample-${nameOf(scene)}`,
    scene,
    frames: [{ request: small }, { request: turned }],
  })),
  ...[3, 4].map((seed) => ({ name: `mixed-${seed}`, scene: mixedScene(seed), frames: [{ request: turned }] })),
];
const frames = sources.flatMap(({ name, scene, frames }) => {
  const inGodot = godot.exportInto(project, name, scene);
  return frames.map(({ request, pixels = [] }) => ({
    name,
    request,
    pixels,
    job: { ...fullRequest(scene, request), scene: inGodot, picture: true },
    expected: support.rendered(scene, ...optionsOf(request)),
  }));
});
godot.importProject(project);

const jobsOf = (some) => some.map(({ job }) => job);
const tolerance = 4;

godot.drive(project, jobsOf(frames)).forEach(({ picture }, index) => {
  const { name, request, pixels, expected } = frames[index];
  test(`${name} ${JSON.stringify(request)}`, (t) => {
    support.assertSamePicture(t, picture, expected, 0.5, tolerance);
    assertPixels(picture, pixels);
  });
});

test('Forward+ comes near, and with exact_blending it matches', (t) => {
  const [near, exact] = [
    ['sample-village', 'sample-top-down-rpg', 'sample-harbour'],
    ['sample-village', 'sample-harbour', 'crowd'],
  ].map((names) => names.map((name) => frames.find((frame) => frame.name === name)));
  const steps = ['level.get_node("Standee").exact_blending = true'];
  const jobs = [...jobsOf(near), ...jobsOf(exact).map((job) => ({ ...job, steps }))];
  godot.drive(project, jobs, ['--rendering-method', 'forward_plus']).forEach(({ picture }, index) => {
    const { name, expected } = [...near, ...exact][index];
    t.diagnostic(name);
    support.assertSamePicture(t, picture, expected, index < near.length ? 7 : 1, tolerance);
  });
});

const hudScene = path.join(support.root, 'resources/samples/world-and-hud.standee');
const game = support.exported(hudScene, 'godot4');

test('a packed game draws the same in its window, and in a larger one', (t) => {
  fs.writeFileSync(
    path.join(game, 'export_presets.cfg'),
    '[preset.0]\nname="Pack"\nplatform="Linux"\nexport_filter="all_resources"\ninclude_filter=""\nexclude_filter=""\n[preset.0.options]\n',
  );
  const pack = path.join(support.newFolder(), 'game.pck');
  godot.importProject(game);
  godot.assertNoComplaint(godot.godot4(['--headless', '--path', game, '--export-pack', 'Pack', pack]));
  const enlarge = 'get_window().size = Vector2i(1401, 903)\nawait get_tree().create_timer(0.3).timeout';
  const [own, larger] = godot.drive(pack, [{ picture: true }, { steps: [enlarge], picture: true }]);
  support.assertSamePicture(t, own.picture, support.rendered(hudScene), 0.5, tolerance);
  support.assertSamePicture(t, larger.picture, support.rendered(hudScene, '--size=1401x903'), 0.5, tolerance);
});

test('a stretched window magnifies the HUD, and draws it with all of its pixels', (t) => {
  const hud = { id: 2, type: 'camera', projection: 'orthographic', sizing: 'pixels', near: -9, priority: 1 };
  const sceneWith = (unitsPerPixel) =>
    support.sceneFile({
      resolution: [200, 120],
      layers: [0, 1].map((id) => ({ id, name: `Layer ${id}` })),
      nodes: [
        { id: 1, type: 'camera', background: '#406080', cullingMask: 1 },
        { ...hud, unitsPerPixel, clear: 'depth', cullingMask: 2 },
        {
          id: 3,
          type: 'sprite',
          parent: 2,
          layer: 1,
          anchor: [0, 0],
          position: [70, 20, 0],
          size: [60, 60],
          rotation: [0, 0, 30],
        },
      ],
    });
  const stretch = `get_window().content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
get_window().content_scale_size = Vector2i(200, 120)
get_window().size = Vector2i(600, 360)
await get_tree().create_timer(0.3).timeout`;
  const scene = godot.exportInto(game, 'stretched', sceneWith(1));
  godot.importProject(game);
  const [{ picture }] = godot.drive(game, [{ scene, steps: [stretch], picture: true }]);
  const expected = support.rendered(sceneWith(1 / 3), '--size=600x360');
  assert.ok(support.percentDiffering(expected, support.rendered(sceneWith(1), '--size=600x360')) > 5);
  support.assertSamePicture(t, picture, expected, 0.02, tolerance);
});
