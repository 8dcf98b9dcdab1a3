// The adapter and the exported game, on a real FNA. STANDEE_FNA names a folder with FNA.dll and its native libraries.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertPixels, cases, fullRequest } from './conformance.js';
import { built, env, testProject } from './dotnet.js';
import * as support from './support.js';

const { assertSamePicture, crowd, exported, rendered } = support;
const fna = process.env.STANDEE_FNA;

if (fna) testOnFna(path.join(fna, 'FNA.dll'));
else test('the game on FNA', { skip: 'these tests are skipped: STANDEE_FNA is not set' }, () => {});

function testOnFna(Fna) {
  const program = built(testProject('Pictures'), { Fna, Export: exported(crowd, 'monogame') });
  const bundleOf = (scene) => path.join(exported(scene, 'monogame'), 'Content/Standee');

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

  for (const scene of [...support.samples(), crowd])
    test(`the game shows ${path.basename(scene)} as Standee does`, (t) => {
      fs.cpSync(bundleOf(scene), path.join(path.dirname(program), 'Content/Standee'), { recursive: true });
      const orbits = [0, 50, 200];
      pictures(orbits.map((orbit) => fullRequest(scene, { orbit, time: 0.35 }))).forEach((picture, index) =>
        assertSamePicture(t, picture, rendered(scene, '--orbit', orbits[index], '--time', 0.35), 0.5),
      );
    });

  const checks = cases.flatMap(({ name, scene, checks }) =>
    checks
      .filter((check) => check.pixels)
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
    const sample = support.samples().find((each) => each.includes('top-down'));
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
