// The adapter and the exported game, on a real FNA. STANDEE_FNA names a folder with FNA.dll and its native libraries.
// Where those are built on SDL2, set FNA_PLATFORM_BACKEND=SDL2 as well.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertPixels, cases, fullRequest } from '../../../resources/javascript/testing/conformance.js';
import { built, env, testProject } from '../../../resources/javascript/testing/dotnet.js';
import { gatePosition, hamlet, millWithGate, terrains } from '../../../resources/javascript/testing/levels.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { assertSamePicture, crowd, exported, rendered } = support;
const fna = process.env.STANDEE_FNA;

if (fna) testOnFna(path.join(fna, 'FNA.dll'));
else test('the game on FNA', { skip: 'these tests are skipped: STANDEE_FNA is not set' }, () => {});

function testOnFna(Fna) {
  const program = built(testProject('Pictures'), { Fna, Export: exported(crowd, 'monogame') });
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
      env: { ...env, LD_LIBRARY_PATH: fna },
    });
    assert.equal(status, 0, stderr);
    return jobs.map(({ size: [width, height] }, index) => ({
      width,
      height,
      data: fs.readFileSync(path.join(folder, `${index}`)),
    }));
  }

  test("the export's own project builds", () => built(path.join(exported(crowd, 'monogame'), 'Game.csproj'), { Fna }));

  test("the manual's C# compiles in the game's Update", () => {
    const page = fs.readFileSync(path.join(support.root, 'resources/docs/monogame.md'), 'utf8');
    const blocks = [...page.matchAll(/^```csharp\n(.*?)^```/gms)].map(([, code]) => code);
    const calls = [...page.matchAll(/`((?:scene|renderer)\.\w+\(.*?\))`/g)].map(([, code]) => `${code};`);
    assert.ok(blocks.length > 0 && calls.length > 0);
    const given = `var (width, height) = (800, 600);
      var plans = scene.Plan(new(width, height));
      var plan = plans[0];
      using var batch = new SpriteBatch(GraphicsDevice);
      ArgumentNullException.ThrowIfNull(renderer);`;

    const game = exported(crowd, 'monogame');
    const file = path.join(game, 'SceneGame.cs');
    const source = fs.readFileSync(file, 'utf8');
    const at = source.indexOf('base.Update(');
    assert.ok(at > 0);
    fs.writeFileSync(file, [source.slice(0, at), given, ...blocks, ...calls, source.slice(at)].join('\n'));
    built(path.join(game, 'Game.csproj'), { Fna, TreatWarningsAsErrors: true });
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
