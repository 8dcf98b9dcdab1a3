// Installs the C++ runtime, builds the example game outside the tree against it, and plays the game.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  attempt,
  build,
  exported,
  filesIn,
  newFolder,
  percentDiffering,
  rendered,
  root,
  run,
} from '../../../resources/javascript/testing/support.js';

const folder = newFolder();
const [prefix, source, binary] = ['prefix', 'source', 'binary'].map((name) => path.join(folder, name));
const sample = path.join(root, 'resources/samples/world-and-hud.standee');

/** Of an Xvfb that keeps its screen in this file: a header, a table of colours, and then rows of BGRX. */
function screenOf(file) {
  const bytes = fs.readFileSync(file);
  const data = bytes.subarray(bytes.readUInt32BE(0) + bytes.readUInt32BE(76) * 12);
  for (let at = 0; at < data.length; at += 4) [data[at], data[at + 2]] = [data[at + 2], data[at]];
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20), data };
}

async function until(what, condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 600, `never saw ${what}`);
    await sleep(200);
  }
}

test('the package needs no Qt, and the example builds against it after it is moved', () => {
  const first = path.join(folder, 'first');
  run('cmake', ['--install', build, '--component', 'runtime', '--prefix', first]);
  fs.renameSync(first, prefix);
  assert.deepEqual(filesIn(path.join(prefix, 'include')), ['standee/Runtime.h']);
  fs.cpSync(path.join(root, 'render/runtimes/cpp/example'), source, { recursive: true });
  run('cmake', ['-S', source, '-B', binary, `-DCMAKE_PREFIX_PATH=${prefix}`]);
  run('cmake', ['--build', binary]);
  const libraries = run('ldd', [path.join(binary, 'walk')]);
  assert.ok(libraries.includes(prefix), libraries);
  assert.doesNotMatch(libraries, /libQt|assimp|spdlog/);
});

test('the game shows what standee render does, and its hero walks to the monster', async (t) => {
  const options = ['-displayfd', '1', '-screen', '0', '1280x720x24', '-fbdir', folder, '-nocursor'];
  const screen = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  t.after(() => screen.kill());
  const env = { ...process.env, DISPLAY: `:${String(await once(screen.stdout, 'data')).trim()}` };
  const game = spawn(path.join(binary, 'walk'), [exported(sample, 'bundle')], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  t.after(() => game.kill());

  const expected = rendered(sample);
  const difference = () => percentDiffering(screenOf(path.join(folder, 'Xvfb_screen0')), expected);
  await until('the first frame', () => difference() <= 0.1);
  run('xdotool', ['keydown', 'Right'], { env });
  await until('the bite', () => attempt('xdotool', ['search', '--name', '2 hearts'], { env }).status === 0);
  assert.ok(difference() > 10);
  run('xdotool', ['keydown', 'Escape'], { env });
  await until('the end', () => game.exitCode !== null);
  assert.equal(game.exitCode, 0);
});
