// The part of the C# library that needs only .NET. It is built with nullable types and the analysers as errors.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  assertAnswers,
  assertPlan,
  assertVerdict,
  readerCases,
  cases,
  fullRequest,
  gameCases,
  inConvention,
  refusals,
} from '../../../resources/javascript/testing/conformance.js';
import { built, env, hasDotnet, testProject } from '../../../resources/javascript/testing/dotnet.js';
import { hillsAtDusk } from '../../../resources/javascript/testing/evening.js';
import * as levels from '../../../resources/javascript/testing/levels.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { crowd, exported, sceneFile, standee } = support;

if (hasDotnet || process.env.STANDEE_REQUIRE_DOTNET) testLibrary(built(testProject('Plans')));
else test('the C# library', { skip: 'these tests are skipped: there is no .NET SDK' }, () => {});

function folderWithArt() {
  const folder = support.newFolder();
  fs.cpSync(path.join(support.conformance, 'art'), path.join(folder, 'art'), { recursive: true });
  return folder;
}

function testLibrary(program) {
  const answer = (jobs) => JSON.parse(support.run('dotnet', [program], { env, input: JSON.stringify(jobs) }));
  const job = (scene, request) => ({ path: scene, ...fullRequest(scene, request) });
  const inspected = (scene, ...options) => JSON.parse(standee('inspect', scene, '--convention=xna', ...options));
  const refusal = (scene) => answer([{ path: scene, size: [8, 8], around: [0, 0, 0] }])[0].refusal;

  const checks = cases.flatMap(({ name, scene, checks }) =>
    checks.filter((check) => check.plan).map((check) => ({ ...check, name, job: job(scene, check.request) })),
  );
  const answers = answer(checks.map((check) => check.job));
  checks.forEach(({ name, about, request, plan, job }, index) =>
    test(`${name}: ${about} ${JSON.stringify(request)}`, () =>
      assertPlan(inConvention(answers[index], 'xna', job.convention), plan)),
  );

  for (const { name, scene, mentions } of refusals)
    test(`${name} is refused`, () => {
      const message = refusal(scene);
      assert.ok(message.startsWith(scene) && message.slice(scene.length).includes(mentions), message);
    });

  const readings = readerCases();
  answer(readings.map(({ scene }) => ({ path: scene, change: 'load' }))).forEach((reading, index) =>
    test(`reader: ${readings[index].about}`, () => assertVerdict(reading, readings[index])),
  );

  answer(gameCases.map(({ scene, steps }) => ({ path: scene, steps }))).forEach((answers, index) =>
    test(`game data: ${gameCases[index].about}`, () => assertAnswers(answers, gameCases[index].steps)),
  );

  test('fields are given as C# types', () => {
    const scene = path.join(support.conformance, 'game/fields.standee');
    const written = JSON.parse(fs.readFileSync(scene, 'utf8')).nodes[1].properties;
    assert.deepEqual(answer([{ path: scene, steps: [{ do: 'typedFields', node: 'Gate/Door' }] }]), [
      [{ uses: 3, green: 128, unset: null, codes: [1, 2], lever: 'Gate/Lever', written }],
    ]);
  });

  test('the recorded walk through the Village ends where it does in every runtime', () => {
    const [bundle, walks] = [exported(levels.village, 'bundle'), levels.villageWalks()];
    answer(walks.map((walk) => ({ path: bundle, ...walk }))).forEach((answers, index) =>
      assertAnswers(answers, walks[index].steps),
    );
  });

  test('a scene whose light is baked loads with no warning, and is planned as Standee plans it', () => {
    const bundle = path.join(exported(hillsAtDusk(), 'monogame'), 'Content/Standee/scene.standee');
    const [loaded, plan] = answer([{ path: bundle, change: 'load' }, job(bundle)]);
    assert.deepEqual(loaded.warnings, []);
    assertPlan(plan, inspected(bundle, '--all'));
  });

  for (const scene of [...support.samples(), ...levels.terrains, crowd])
    test(`the export of ${path.basename(scene)} is planned as Standee plans it`, () => {
      const bundle = path.join(exported(scene, 'monogame'), 'Content/Standee/scene.standee');
      const request = { orbit: 50, time: 0.35 };
      const [all, culled] = answer([job(bundle, request), { ...job(bundle, request), change: 'cull' }]);
      assertPlan(all, levels.withoutSources(inspected(scene, '--all', '--orbit=50', '--time=0.35')));
      const ids = (plan) => plan.cameras.flatMap((camera) => camera.draws.map((draw) => draw.id));
      const seen = ids(inspected(scene, '--orbit=50', '--time=0.35'));
      assert.deepEqual(
        ids(culled).filter((id) => seen.includes(id)),
        seen,
      );
      assert.ok(ids(culled).length <= seen.length * 1.05, 'what is outside the view is left out');
    });

  test('what a game changes is planned as if the scene had been saved so', () => {
    const changed = support.editedScene(crowd, (named, nodes) => {
      named('Bar').fill = 0.25;
      nodes.splice(nodes.indexOf(named('Crate')), 1);
      Object.assign(named('Main'), { cullingMask: 0xfffffffd, position: [3, 6, 12] });
      nodes.find((node) => node.id === 101).visible = false;
      nodes.push({ ...nodes.find((node) => node.id === 100), id: 9000, position: [0, 0, 6] });
    });
    const expected = inspected(changed, '--all');
    expected.cameras[0].draws.find((draw) => draw.id === 9000).id = 0;
    assertPlan(answer([{ ...job(crowd), change: 'play' }])[0], expected);
  });

  test('after random changes, the kept stage plans what a fresh one does, and earlier plans stay as they were', () => {
    const names = ['crowd', 'hud', 'order-groups', 'order-sort-points', 'clips-directions', 'model', 'passes'];
    const scenes = names.map((name) => path.join(support.conformance, `${name}.standee`));
    answer(scenes.map((scene) => ({ ...job(scene), change: 'random' }))).forEach(({ fault, draws }, index) => {
      assert.equal(fault, null, names[index]);
      assert.ok(draws > 1000, `${names[index]} drew only ${draws}`);
    });
  });

  test('a camera that snaps is planned as Standee plans it', () => {
    const nodes = [
      {
        id: 1,
        type: 'camera',
        projection: 'orthographic',
        snap: true,
        position: [0.313, 4.127, 9],
        rotation: [-25, 10, 0],
      },
      { id: 2, type: 'sprite', position: [1.234, 0.071, 0] },
      { id: 3, type: 'sprite', position: [-2.017, 0, 1.3], rotation: [-90, 0, 0] },
      { id: 4, type: 'sprite', position: [0.509, 1, -1], facing: 'upright', flipX: true },
      { id: 5, type: 'sprite', position: [0.2, 0, 0], rotation: [0, 99, 0] },
    ];
    const scene = sceneFile({ version: 2, baked: true, resolution: [81, 61], nodes });
    assertPlan(answer([job(scene)])[0], inspected(scene, '--all'));
  });

  test('keepCoverage raises a mip level until as much of it is half opaque as of the picture', () => {
    // The picture is 8 by 2. Its four blocks of 2 by 2 have 1, 1, 1 and 0 opaque texels, so n is 1 and a is 64.
    const [{ plain, kept }] = answer([{ change: 'mipmaps' }]);
    assert.deepEqual(plain, [[64, 64, 64, 0], [64, 32], [48]]);
    assert.deepEqual(kept, [[128, 128, 128, 0], [64, 32], [48]]);
  });

  const levelJob = (folder, level) => ({ path: folder, level, size: [400, 300], around: [0, 0, 0], orbit: 20 });

  test('levels are loaded by name and share their files, and prefabs are spawned as groups of copies', () => {
    const [{ refusals: messages, ...played }] = answer([{ path: levels.smallBundle(), change: 'levels' }]);
    assert.deepEqual(played, {
      levels: ['town', levels.awkwardLevel],
      prefabs: [levels.awkwardPrefab, 'empty', 'broken'],
      sharesTexture: true,
      sharesModel: true,
      underHero: [levels.awkwardPrefab, 'Post', 'Glow', 'Shadow'],
      topLevel: ['', 'Hero', '', levels.awkwardPrefab],
      watts: [60, 40],
      nodesWhenLoadedAgain: 3,
    });
    assert.match(messages[0], /no level "Town"; the levels are "town", "мельница/);
    assert.match(messages[1], /no prefab "lamp"/);
    assert.match(messages[2], /town\.standee: the prefab "broken": .*"gone"/);
  });

  test("a lone scene's bundle has one level, and what is no bundle is refused", () => {
    const lone = path.dirname(sceneFile({ nodes: [{ id: 5, type: 'camera' }] }, 'scene.standee'));
    assert.equal(answer([levelJob(lone, 'scene')])[0].cameras[0].id, 5);
    const damaged = levels.badIndexes.map((text) => {
      const folder = support.newFolder();
      fs.writeFileSync(path.join(folder, 'levels.json'), text);
      return levelJob(folder, 'town');
    });
    for (const each of answer(damaged)) assert.match(each.refusal, /levels\.json:/);
    const { hamlet } = levels;
    for (const each of answer([levelJob(hamlet(), 'town'), levelJob(hamlet()), levelJob(hamlet('town.standee'))]))
      assert.match(each.refusal, /standee export/);
  });

  test('an exported level with nested prefabs and overrides, and a spawned prefab, are planned as by Standee', () => {
    const bundle = path.join(exported(levels.hamlet(), 'monogame'), 'Content/Standee');
    const spawning = { ...levelJob(bundle, 'mill'), prefab: 'gate', prefabPosition: levels.gatePosition };
    const [town, mill] = answer([levelJob(bundle, 'town'), spawning]);
    const expected = (scene) => inspected(scene, '--all', '--orbit=20');
    assertPlan(town, levels.withoutSources(expected(levels.hamlet('town.standee'))));
    assertPlan(town, levels.withoutIds(expected(levels.townWrittenOut)));
    assertPlan(mill, levels.withoutIds(expected(levels.millWithGate())));
  });

  const { cases: reloads } = JSON.parse(fs.readFileSync(path.join(support.conformance, 'reload.json'), 'utf8'));
  const reloadFolder = folderWithArt();
  const reloadJobs = reloads.map(({ before, steps }, index) => ({
    path: sceneFile(before, `${index}.standee`, reloadFolder),
    change: 'reload',
    // This runtime has no fog.
    steps: steps.filter((step) => !/fog$/i.test(step.do)),
  }));
  answer(reloadJobs).forEach((answers, index) =>
    test(`reloading: ${reloads[index].about}`, { skip: /^fog/.test(reloads[index].about) && 'C# has no fog' }, () =>
      assertAnswers(
        answers,
        reloadJobs[index].steps.map((step) => (step.do === 'reload' ? { ...step, gives: step.fails ?? false } : step)),
      ),
    ),
  );

  test('on any scene, reloads merge, custom nodes sort as sprites do, and reparenting keeps the world', () => {
    const folder = folderWithArt();
    for (const { scene } of cases) fs.copyFileSync(scene, path.join(folder, path.basename(scene)));
    const texts = fs.readFileSync(path.join(support.conformance, 'text/texts.standee'), 'utf8');
    fs.writeFileSync(path.join(folder, 'texts.standee'), texts.replaceAll('../art/', 'art/'));
    assert.deepEqual(answer([{ path: folder, change: 'randomLevels' }]), [
      { scenes: cases.length + 1, reloads: [], merges: [], custom: [], reparenting: [] },
    ]);
  });

  test('finding, bounds, properties, clips, own drawing, reparenting and polling give the right results', () => {
    const level = path.join(support.root, 'resources/compatibility/next/programs/csharp/calls.standee');
    assert.deepEqual(answer([{ path: exported(level, 'bundle'), change: 'calls' }]), [[]]);
  });

  test('the example game is played: coins, the score, slimes, the door and the way back', () => {
    const bundle = exported(path.join(support.root, 'resources/samples/coins/coins.standee-project'), 'bundle');
    const [stages] = answer([{ path: bundle, change: 'coins' }]);
    const [meadow, woods] = [101, 201];
    assertPlan(stages, [
      { player: meadow, hero: [0, 4], score: 0, coins: 5, slimes: ['appear', 'appear', 'appear'] },
      { slimes: ['wobble', 'wobble', 'wobble'] },
      { player: woods, hero: [0, -3], score: 3, text: 'Score: 3', coins: 3, slimes: ['appear', 'appear'] },
      { player: woods, score: 5, text: 'Score: 5', coins: 1, slimes: ['wobble', 'wobble'], warnings: [] },
      { player: meadow, hero: [0, -3], score: 5, bursts: 5, text: 'Score: 5', coins: 2, warnings: [] },
    ]);
    assert.ok(stages[1].gaps.every((gap, index) => gap < stages[0].gaps[index] - 0.3));
  });

  test("the user's properties arrive with their types", () => {
    const properties = { says: 'Привет "猫"', speed: 1.5, friendly: false };
    const scene = sceneFile({
      nodes: [
        { id: 1, type: 'camera' },
        { id: 2, type: 'sprite', properties },
      ],
    });
    assert.deepEqual(answer([job(scene)])[0].cameras[0].draws[0].properties, properties);
  });

  test('a syntax error is refused with its line', () => {
    const scene = sceneFile({});
    fs.writeFileSync(scene, '{\n"format": "standee",\n<<<<<<< ours\n}');
    assert.ok(refusal(scene).startsWith(`${scene}:3: `));
  });

  test('a damaged model is loaded or refused, and never crashes the game', () => {
    const whole = fs.readFileSync(path.join(support.conformance, 'art/panels.glb'));
    let seed = 7;
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    const jobs = Array.from({ length: 300 }, (_, index) => {
      const scene = sceneFile({ assets: [{ id: 'm', type: 'model', path: 'm.glb' }] });
      const bytes = Buffer.from(whole.subarray(0, index % 10 ? whole.length : random(whole.length)));
      const digits = [...bytes.subarray(0, 2000).keys()].filter(
        (at) => at < 20 || /\d/.test(String.fromCharCode(bytes[at])),
      );
      bytes[digits[random(digits.length || 1)]] = 48 + random(10);
      fs.writeFileSync(path.join(path.dirname(scene), 'm.glb'), bytes);
      return job(scene);
    });
    const refused = answer(jobs).filter((each) => each.refusal);
    assert.ok(refused.length > 50 && refused.every((each) => each.refusal.includes('m.glb')));
  });
}
