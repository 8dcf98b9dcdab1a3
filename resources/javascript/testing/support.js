// What the tests of every export and runtime share. Run one with `node --test FILE`, or all with `ctest -R Script`.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const build = process.env.STANDEE_BUILD ?? path.join(root, 'build');
export const program = path.join(build, 'bin/standee');
export const conformance = path.join(root, 'resources/conformance');
/** 300 overlapping translucent sprites of every facing, with models, a culled layer and a HUD. */
export const crowd = path.join(conformance, 'crowd.standee');
export const packages = path.join(root, 'resources/javascript/node_modules');
/** The three.js that pages get. Set STANDEE_THREE to the folder of another release to try that one. */
export const threeFolder = process.env.STANDEE_THREE ?? path.join(packages, 'three');
/** The oldest release that standee-three supports. */
export const oldestThreeFolder = path.join(packages, 'three-oldest');
/** Loads one of those npm packages. A test in another folder cannot import them by name. */
export const requirePackage = createRequire(import.meta.url);

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'standee-test-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that goes when the tests end. */
export const newFolder = () => fs.mkdtempSync(path.join(scratch, 'f'));

/** Every file under the folder, as sorted relative paths. */
export const filesIn = (folder) =>
  fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((each) =>
      each.isDirectory() ? filesIn(path.join(folder, each.name)).map((name) => `${each.name}/${name}`) : each.name,
    )
    .sort();

/** The samples with lamps, shadows and fog, which not every engine draws exactly. */
export const litSamples = ['harbour', 'harbour-inn'].map((name) =>
  path.join(root, `resources/samples/${name}.standee`),
);

/** The other samples. */
export function samples() {
  const folder = path.join(root, 'resources/samples');
  const scenes = fs.readdirSync(folder).filter((name) => name.endsWith('.standee'));
  assert.ok(scenes.length > 0, 'there are no samples');
  return scenes.map((name) => path.join(folder, name)).filter((scene) => !litSamples.includes(scene));
}

export const attempt = (command, args, options) =>
  spawnSync(command, args.map(String), { encoding: 'utf8', maxBuffer: 1 << 28, ...options });

/** As `attempt`, on a virtual screen unless there is a screen already. */
export const attemptOnScreen = (command, args, options) =>
  process.env.DISPLAY
    ? attempt(command, args, options)
    : attempt('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1600x1000x24', command, ...args], options);

/** Gives the standard output of a command that must succeed. */
export function run(command, args, options) {
  const { status, stdout, stderr, error } = attempt(command, args, options);
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

export const standee = (...args) => run(program, args);

export function exported(scene, target, output = path.join(newFolder(), target === 'gltf' ? 'out.glb' : 'out')) {
  standee('export', scene, '--to', target, '-o', output);
  return output;
}

/** Writes a scene with these top-level keys, and gives its path. */
export function sceneFile(keys, name = 'level.standee', folder = newFolder()) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, JSON.stringify({ format: 'standee', version: 1, ...keys }));
  return file;
}

/**
 * A copy of a scene, after `edit(named, nodes, scene)` has changed it. `named` finds a node by its name. One
 * of version 2 is baked first, so that the copy stands alone and has every part as a node.
 */
export function editedScene(file, edit) {
  const scene = JSON.parse(fs.readFileSync(file, 'utf8'));
  if (scene.version > 1 && !scene.baked) return editedScene(path.join(exported(file, 'bundle'), 'scene.standee'), edit);
  for (const each of (scene.assets ?? []).flatMap((asset) => [asset, ...(asset.frames ?? [])]))
    if (each.path && !/^(builtin|data):/.test(each.path)) each.path = path.resolve(path.dirname(file), each.path);
  edit((name) => scene.nodes.find((node) => node.name === name), scene.nodes, scene);
  return sceneFile(scene);
}

/** `{width, height, data}`, with RGBA rows from the top, of a PNG's path or bytes. */
export const readPng = (source) => PNG.sync.read(typeof source === 'string' ? fs.readFileSync(source) : source);

/** `colorAt(x, y)` gives [r, g, b, a]. */
export function pngBytes(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let index = 0; index < width * height; index++)
    image.data.set(colorAt(index % width, Math.floor(index / width)), index * 4);
  return PNG.sync.write(image);
}

/** What `standee render` draws. */
export function rendered(scene, ...options) {
  const file = path.join(newFolder(), 'frame.png');
  standee('render', scene, '-o', file, ...options);
  return readPng(file);
}

export const pixelAt = (image, x, y) => [...image.data.subarray((y * image.width + x) * 4).subarray(0, 3)];

/** The percentage of pixels in which red, green or blue differs by more than `tolerance` of 255. */
export function percentDiffering(one, other, tolerance = 2) {
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4)
    if ([at, at + 1, at + 2].some((index) => Math.abs(one.data[index] - other.data[index]) > tolerance)) count++;
  return (100 * count) / (one.width * one.height);
}

/** Logs the figure in the test `t`. After a failure both pictures are in the build folder, under failed-pictures. */
export function assertSamePicture(t, actual, expected, mostPercent, tolerance = undefined) {
  const percent = percentDiffering(actual, expected, tolerance);
  t.diagnostic(`${t.name}: ${percent.toFixed(4)}% of the pixels differ`);
  if (percent <= mostPercent) return;
  const stem = path.join(build, 'failed-pictures', t.name.replace(/\W+/g, '-'));
  fs.mkdirSync(path.dirname(stem), { recursive: true });
  fs.writeFileSync(`${stem}-actual.png`, PNG.sync.write(actual));
  fs.writeFileSync(`${stem}-expected.png`, PNG.sync.write(expected));
  assert.fail(`${percent}% of the pixels differ, more than ${mostPercent}%: see ${stem}-*.png`);
}
