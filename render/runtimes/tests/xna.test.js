// The adapter and the games, on the real engines. STANDEE_MONOGAME names a folder with MonoGame.Framework.dll, and
// STANDEE_FNA one with FNA.dll, each with its native libraries. For an FNA on SDL2, set FNA_PLATFORM_BACKEND=SDL2 too.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describe, it as test } from 'node:test';
import { assertPixels, cases, fullRequest } from '../../../resources/javascript/testing/conformance.js';
import { built, env, testProject } from '../../../resources/javascript/testing/dotnet.js';
import { assertSimilarPicture, hillsAtDusk } from '../../../resources/javascript/testing/evening.js';
import { gatePosition, hamlet, millWithGate, terrains } from '../../../resources/javascript/testing/levels.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { assertSamePicture, crowd, exported, rendered } = support;
const engines = [
  ['MonoGame', process.env.STANDEE_MONOGAME, 'MonoGameDll', 'MonoGame.Framework.dll'],
  ['FNA', process.env.STANDEE_FNA, 'Fna', 'FNA.dll'],
].filter(([, libraries]) => libraries);

for (const [name, libraries, property, file] of engines)
  describe(name, () => testOn(libraries, { [property]: path.join(libraries, file) }));
if (engines.length === 0)
  test('the engines', { skip: 'these tests are skipped: neither STANDEE_MONOGAME nor STANDEE_FNA is set' }, () => {});

function testOn(libraries, engine) {
  const program = built(testProject('Pictures'), { ...engine, Export: exported(crowd, 'monogame') });
  const bundleOf = (scene) => path.join(exported(scene, 'monogame'), 'Content/Standee');

  /** Makes this bundle the game's own content. */
  function install(bundle) {
    const content = path.join(path.dirname(program), 'Content/Standee');
    fs.rmSync(content, { recursive: true });
    fs.cpSync(bundle, content, { recursive: true });
  }

  function pictures(jobs) {
    const folder = support.newFolder();
    const input = JSON.stringify(jobs.map((job, index) => ({ ...job, picture: path.join(folder, `${index}`) })));
    const { status, stderr } = support.attemptOnScreen('dotnet', [program], {
      input,
      env: { ...env, LD_LIBRARY_PATH: libraries },
    });
    assert.equal(status, 0, stderr);
    return jobs.map(({ size: [width, height] }, index) => ({
      width,
      height,
      data: fs.readFileSync(path.join(folder, `${index}`)),
    }));
  }

  test("the export's own project builds", () => built(path.join(exported(crowd, 'monogame'), 'Game.csproj'), engine));

  test('the example game builds', () =>
    built(path.join(support.root, 'render/runtimes/monogame/example/Coins.csproj'), {
      ...engine,
      TreatWarningsAsErrors: true,
    }));

  test("the manual's C# compiles in the game's Update", () => {
    const page = fs.readFileSync(path.join(support.root, 'resources/docs/monogame.md'), 'utf8');
    const blocks = [...page.matchAll(/^```csharp\n(.*?)^```/gms)].map(([, code]) => code);
    const calls = [...page.matchAll(/`((?:scene\.Plan|renderer\.Draw)\(.*?\))`/g)].map(([, code]) => `${code};`);
    assert.ok(blocks.length > 0 && calls.length > 0);
    const given = `var (width, height) = (800, 600);
      var plans = scene.Plan(new(width, height));
      var plan = plans[0];
      using var batch = new SpriteBatch(GraphicsDevice);
      using var white = new Texture2D(GraphicsDevice, 1, 1);
      using var effect = new BasicEffect(GraphicsDevice);
      ArgumentNullException.ThrowIfNull(renderer);`;

    const game = exported(crowd, 'monogame');
    const file = path.join(game, 'SceneGame.cs');
    const source = fs.readFileSync(file, 'utf8');
    const at = source.indexOf('base.Update(');
    assert.ok(at > 0);
    fs.writeFileSync(file, [source.slice(0, at), given, ...blocks, ...calls, source.slice(at)].join('\n'));
    built(path.join(game, 'Game.csproj'), { ...engine, TreatWarningsAsErrors: true });
  });

  for (const scene of [...support.samples(), ...terrains, crowd])
    test(`the game shows ${path.basename(scene)} as Standee does`, (t) => {
      install(bundleOf(scene));
      const orbits = [0, 50, 200];
      pictures(orbits.map((orbit) => fullRequest(scene, { orbit, time: 0.35 }))).forEach((picture, index) =>
        assertSamePicture(t, picture, rendered(scene, '--orbit', orbits[index], '--time', 0.35), 0.5),
      );
    });

  test("the game shows a project's first level, and a prefab that is spawned in another", (t) => {
    const bundle = bundleOf(hamlet());
    install(bundle);
    const request = fullRequest(hamlet('town.standee'));
    const spawning = { ...request, path: bundle, level: 'mill', prefab: 'gate', prefabPosition: gatePosition };
    const [town, mill] = pictures([request, spawning]);
    assertSamePicture(t, town, rendered(hamlet('town.standee')), 0.5);
    assertSamePicture(t, mill, rendered(millWithGate()), 0.5);
  });

  test('the scenes of light', { skip: 'C# draws no light, and light.test.js checks what is baked' }, () => {});
  const checks = cases.flatMap(({ name, scene, checks, needs }) =>
    checks
      .filter((check) => check.pixels && needs !== 'light')
      .map((check) => ({ ...check, name, job: { path: scene, ...fullRequest(scene, check.request) } })),
  );
  pictures(checks.map((check) => check.job)).forEach((picture, index) =>
    test(`${checks[index].name}: ${checks[index].about}`, () => assertPixels(picture, checks[index].pixels)),
  );

  const pictureOf = (scene, keys) => pictures([{ path: scene, ...fullRequest(scene), ...keys }])[0];
  const lens = { id: 1, type: 'camera', position: [0, 0, 10], background: '#204060' };
  const square = (color) => support.pngBytes(2, 2, () => color);

  test('a batch is not black in the frame in which the next picture first loads', (t) => {
    const path = `data:image/png;base64,${square([0, 255, 0, 255]).toString('base64')}`;
    // The second batch has the texture of the first, which the device takes to be still bound.
    const nodes = [
      lens,
      { id: 2, type: 'sprite', position: [0, -3, 0] },
      { id: 3, type: 'sprite', position: [-2, 0, 0], size: [3, 3], onTop: true },
      { id: 4, type: 'sprite', position: [2, 0, 0], size: [3, 3], onTop: true, asset: 'green' },
    ];
    const scene = support.sceneFile({ resolution: [200, 100], assets: [{ id: 'green', type: 'image', path }], nodes });
    assertSamePicture(t, pictureOf(scene), rendered(scene), 0);
  });

  test("the game's own drawing is where sprites would be, among sprites and behind solid things", (t) => {
    const tints = ['#ff0000c0', '#00ff00', '#ffff0080'];
    const squares = (kinds) =>
      Array.from({ length: 30 }, (_, index) => ({
        id: 10 + index,
        type: 'sprite',
        name: kinds[index % kinds.length],
        facing: kinds[index % kinds.length] === 'Batch' ? 'screen' : 'fixed',
        position: [(index % 10) * 0.41 - 2, (index % 7) * 0.23 - 0.3, ((index * 7) % 30) * 0.1 - 1.5],
        tint: tints[index % 4] ?? '#ffffff',
        ...(index % 2 ? { parent: 3 } : { layer: 0 }),
      }));
    const group = { id: 3, type: 'group', position: [0.3, 0, 0.05] };
    const solid = [
      { id: 2, type: 'model', asset: 'box', scale: [1, 3, 1] },
      { id: 4, type: 'sprite', name: 'Effect', position: [0, 1.8, 0.5], tint: '#ff00ff' },
      { id: 5, type: 'sprite', name: 'Effect', position: [0.5, 2, -3], tint: '#00ffff', onTop: true },
    ];
    const sceneOf = (...nodes) =>
      support.sceneFile({ resolution: [400, 300], assets: [{ id: 'box', type: 'model', path: 'builtin:box' }], nodes });
    for (const viewport of [undefined, [-0.25, 0.25, 1, 1], [0.25, 0, 0.5, 0.75]]) {
      const scene = sceneOf({ ...lens, viewport }, group, ...solid, ...squares(['Effect', 'Batch', 'Sprite']));
      assertSamePicture(t, pictureOf(scene, { change: 'own' }), rendered(scene), 0.1);
    }
    const flat = sceneOf({ ...lens, projection: 'orthographic' }, group, ...squares(['Batch', 'Sprite', 'Sprite']));
    assertSamePicture(t, pictureOf(flat, { change: 'own', batch: true }), rendered(flat), 0.1);
  });

  test('a reload shows a picture that has changed under the same name', (t) => {
    const [before, after] = [
      [255, 0, 0, 255],
      [0, 0, 255, 255],
    ].map((color) => {
      const nodes = [lens, { id: 2, type: 'sprite', size: [3, 3], asset: 'a' }];
      const scene = support.sceneFile({
        resolution: [200, 100],
        assets: [{ id: 'a', type: 'image', path: 'a.png' }],
        nodes,
      });
      fs.writeFileSync(path.join(path.dirname(scene), 'a.png'), square(color));
      return scene;
    });
    const replaced = pictureOf(path.join(bundleOf(before), 'scene.standee'), { replacement: bundleOf(after) });
    assertSamePicture(t, replaced, rendered(after), 0);
  });

  test('the game shows the lit hills, with their light baked', (t) => {
    const dusk = hillsAtDusk();
    const picture = pictureOf(path.join(bundleOf(dusk), 'scene.standee'), { time: 0.35 });
    assertSimilarPicture(t, picture, rendered(dusk, '--time=0.35'), 2);
  });

  test('a viewport may reach outside the frame', (t) => {
    const scene = support.editedScene(crowd, (named) => (named('Main').viewport = [-0.25, 0.25, 1, 1]));
    assertSamePicture(t, pictures([{ path: scene, ...fullRequest(scene) }])[0], rendered(scene), 0.5);
  });

  test("a top-down scene is the same through the user's SpriteBatch", (t) => {
    // A SpriteBatch draws no meshes, so this is the sample whose ground is made of sprites.
    const sample = path.join(support.root, 'resources/compatibility/0.1.0/scenes/samples/top-down-rpg.standee');
    const turned = support.editedScene(sample, (_, nodes) =>
      nodes
        .filter((node) => node.asset === 'house' || node.asset === 'oak')
        .forEach((node, index) =>
          Object.assign(
            node,
            [{ flipY: true, fill: 0.5 }, { flipX: true, rotation: [0, 0, 90] }, { blend: 'add' }][index % 3],
          ),
        ),
    );
    for (const scene of [sample, turned]) {
      const [picture] = pictures([
        { path: path.join(bundleOf(scene), 'scene.standee'), batch: true, ...fullRequest(scene) },
      ]);
      assertSamePicture(t, picture, rendered(scene), 0.5);
    }
  });
}
