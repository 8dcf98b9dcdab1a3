import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertPlan, cases } from '../../../resources/javascript/testing/conformance.js';
import { withoutSources } from '../../../resources/javascript/testing/levels.js';
import {
  attempt,
  conformance,
  crowd,
  exported,
  filesIn,
  litSamples,
  newFolder,
  percentDiffering,
  pngBytes,
  program,
  readPng,
  rendered,
  run,
  samples,
  sceneFile,
  standee,
} from '../../../resources/javascript/testing/support.js';

const contents = (folder) => filesIn(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'base64')]);
const sceneIn = (bundle) => JSON.parse(fs.readFileSync(path.join(bundle, 'scene.standee'), 'utf8'));
const tryExport = (...args) => attempt(program, ['export', ...args]);
const image = (id, keys) => ({ id, type: 'image', path: path.join(conformance, 'art/quarters.png'), ...keys });

for (const scene of [
  ...samples(),
  ...litSamples,
  ...cases.filter(({ name }) => /^(crowd|frames|clips|model)/.test(name)).map((each) => each.scene),
])
  test(`the bundle of ${path.basename(scene)} draws the same picture after it is moved`, () => {
    const moved = path.join(newFolder(), 'ünï "code"');
    fs.renameSync(exported(scene, 'bundle'), moved);
    for (const name of filesIn(moved))
      assert.match(name, /^(scene\.standee|classes\/\w+\.[a-z.]+|[a-z0-9-]+\.(png|glb))$/);
    for (const asset of sceneIn(moved).assets ?? [])
      for (const each of [asset, ...(asset.frames ?? [])])
        assert.match(each.path ?? asset.path, /^(builtin:\w+|[a-z0-9-]+\.(png|glb))$/);
    const bundled = path.join(moved, 'scene.standee');
    const options = ['--time=0.25', '--orbit=40'];
    assert.equal(percentDiffering(rendered(bundled, ...options), rendered(scene, ...options), 1), 0);
    const planOf = (file) => JSON.parse(standee('inspect', file, ...options));
    assertPlan(planOf(bundled), withoutSources(planOf(scene)));
  });

test('other kinds of image and model are converted', () => {
  const bundled = (name) => exported(path.join(conformance, `refused/other-${name}-kind.standee`), 'bundle');
  assert.deepEqual([...readPng(path.join(bundled('image'), 'atlas.png')).data.subarray(0, 4)], [255, 0, 0, 255]);
  assert.equal(fs.readFileSync(path.join(bundled('model'), 'model-house.glb'), 'latin1').slice(0, 4), 'glTF');
});

test('plain images share an atlas, and mipmapped, repeated and nearest ones do not join it', () => {
  const ring = { path: path.join(conformance, 'art/ring.png') };
  const assets = [
    image('a'),
    image('b', ring),
    image('copy'),
    image('mip', { mipmaps: true }),
    image('tiled'),
    image('sharp', { filter: 'nearest' }),
  ];
  const bundle = exported(
    sceneFile({ assets, nodes: [{ id: 1, type: 'sprite', asset: 'tiled', repeat: [1, 2] }] }),
    'bundle',
  );
  const [a, b, copy, mip, tiled, sharp] = sceneIn(bundle).assets;
  assert.equal(a.path, b.path);
  assert.deepEqual(copy.frames[0].rect, a.frames[0].rect);
  assert.equal(new Set([a, mip, tiled, sharp].map((each) => each.path)).size, 4);
  assert.deepEqual(readPng(path.join(bundle, tiled.path)).data, readPng(assets[4].path).data);
});

test('images spill into further pages, and one too large for a page stays apart', () => {
  const folder = newFolder();
  const assets = [
    [1100, 1100],
    [1101, 1100],
    [2047, 2],
  ].map(([width, height], index) => {
    fs.writeFileSync(
      path.join(folder, `${index}.png`),
      pngBytes(width, height, () => [index, 0, 0, 255]),
    );
    return { id: `猫${index}`, type: 'image', path: `${index}.png`, source: '../sheet.json' };
  });
  const bundle = exported(sceneFile({ assets }, 'level.standee', folder), 'bundle');
  for (const [index, asset] of sceneIn(bundle).assets.entries()) {
    assert.deepEqual([...readPng(path.join(bundle, asset.path)).data.subarray(0, 4)], [index, 0, 0, 255]);
    assert.equal(asset.source, undefined);
  }
});

test('two exports give the same bytes, also from a copy of the program in another place', () => {
  const copy = path.join(newFolder(), 'standee');
  fs.copyFileSync(program, copy);
  for (const target of ['bundle']) {
    const [first, second] = [newFolder(), newFolder()];
    exported(crowd, target, path.join(first, 'out.glb'));
    run(copy, ['export', crowd, '--to', target, '-o', 'out.glb'], { cwd: second });
    assert.deepEqual(contents(second), contents(first));
  }
});

test('exporting again removes what it wrote and no longer needs, and keeps everything else', () => {
  const mipmapped = (...ids) => sceneFile({ assets: ids.map((id) => image(id, { mipmaps: true })) });
  const bundle = exported(mipmapped('old', 'retouched'), 'bundle');
  fs.writeFileSync(path.join(bundle, 'notes.txt'), 'mine');
  fs.appendFileSync(path.join(bundle, 'image-retouched.png'), 'mine');
  exported(mipmapped('new'), 'bundle', bundle);
  assert.deepEqual(filesIn(bundle), ['image-new.png', 'image-retouched.png', 'notes.txt', 'scene.standee']);
  assert.equal(sceneIn(bundle).assets[0].id, 'new');
});

test('a file that no export wrote stops the export before anything changes', () => {
  for (const name of ['scene.standee', 'atlas.png']) {
    const output = newFolder();
    fs.writeFileSync(path.join(output, name), 'mine');
    const before = contents(output);
    const { status, stderr } = tryExport(crowd, '--to', 'bundle', '-o', output);
    assert.equal(status, 1);
    assert.ok(stderr.includes(`${name} is in the way`), stderr);
    assert.deepEqual(contents(output), before);
  }
});

test('a bundle is not exported over itself', () => {
  const bundle = exported(crowd, 'bundle');
  const { status, stderr } = tryExport(path.join(bundle, 'scene.standee'), '--to', 'bundle', '-o', bundle);
  assert.equal(status, 1);
  assert.match(stderr, /belongs to the scene that is being exported/);
});

test('a record that names a file outside its folder does not get that file removed', () => {
  const bundle = exported(sceneFile({ assets: [image('a')] }), 'bundle');
  const outside = path.join(bundle, '../atlas.png');
  fs.copyFileSync(path.join(bundle, 'atlas.png'), outside);
  const digest = sceneIn(bundle).exported['atlas.png'];
  sceneFile({ exported: { '../atlas.png': digest, [outside]: digest } }, 'scene.standee', bundle);
  exported(sceneFile({}), 'bundle', bundle);
  assert.ok(fs.existsSync(outside));
});

test('a full disk leaves the earlier export as it was', () => {
  const bundle = exported(sceneFile({ assets: [image('a')] }), 'bundle');
  const before = contents(bundle);
  const { status, stderr } = attempt('prlimit', [
    '--fsize=20000',
    program,
    'export',
    crowd,
    '--to',
    'bundle',
    '-o',
    bundle,
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /cannot be written/);
  assert.deepEqual(contents(bundle), before);
});

test('a missing image is an error, a dry run lists losses, and neither writes', () => {
  const output = path.join(newFolder(), 'out');
  const missing = tryExport(sceneFile({ assets: [image('a', { path: 'gone.png' })] }), '--to', 'bundle', '-o', output);
  assert.equal(missing.status, 1);
  assert.match(missing.stderr, /level\.standee:1:\d+: error: .*gone\.png/);
  const sound = sceneFile({ assets: [{ id: 'song', type: 'sound', path: '../song.ogg' }] });
  const dry = tryExport(sound, '--to', 'bundle', '-o', output, '--dry-run');
  assert.equal(dry.status, 0);
  assert.match(dry.stderr, /warning: the asset "song" is of an unknown type, so its file is left out/);
  assert.ok(!fs.existsSync(output));
});

test('a wrong call exits with 2', () => {
  assert.match(tryExport(crowd, '--to', 'unity', '-o', newFolder()).stderr, /--to needs one of bundle/);
  for (const args of [
    ['--to', 'bundle'],
    ['-o', newFolder()],
    ['--to', 'gltf', '-o', newFolder()],
  ])
    assert.equal(tryExport(crowd, ...args).status, 2);
});
