// Installs the C++ runtime, builds the example games outside the tree against it, and plays them.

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
  assert.deepEqual(filesIn(path.join(prefix, 'include')), ['standee/Glm.h', 'standee/Runtime.h']);
  fs.cpSync(path.join(root, 'render/runtimes/cpp/example'), source, { recursive: true });
  run('cmake', ['-S', source, '-B', binary, `-DCMAKE_PREFIX_PATH=${prefix}`]);
  run('cmake', ['--build', binary]);
  const libraries = run('ldd', [path.join(binary, 'walk')]);
  assert.ok(libraries.includes(prefix), libraries);
  assert.doesNotMatch(libraries, /libQt|assimp|spdlog|epoxy|stb|tinygltf/);
  assert.doesNotMatch(run('ldd', [path.join(binary, 'coins')]), /standee|libQt|assimp|spdlog|epoxy|stb|tinygltf/);
});

test('the static library shares no name with the libraries that a game may have copies of', () => {
  const [archive] = filesIn(prefix).filter((file) => file.endsWith('.a'));
  const names = run('nm', ['--extern-only', '--just-symbols', path.join(prefix, archive)], { maxBuffer: 1 << 28 });
  assert.match(names, /loadRgba/);
  assert.equal(names.match(/^(stbi|gl[A-Z]|egl|epoxy|.*\dtinygltf).*/m)?.[0], undefined);
});

test("with FetchContent, only the runtime is built, and the game's settings stay", () => {
  const game = newFolder();
  fs.writeFileSync(path.join(game, 'main.cpp'), 'int main() {}\n');
  fs.writeFileSync(
    path.join(game, 'CMakeLists.txt'),
    `cmake_minimum_required(VERSION 3.22)
    project(Game VERSION 3.0 LANGUAGES CXX)
    include(FetchContent)
    FetchContent_Declare(Standee SOURCE_DIR [[${root}]])
    FetchContent_MakeAvailable(Standee)
    add_executable(game main.cpp)
    target_link_libraries(game PRIVATE Standee::runtime_static)`,
  );
  const output = path.join(game, 'build');
  run('cmake', ['-S', game, '-B', output, '-G', 'Ninja', '-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON']);
  const cache = fs.readFileSync(path.join(output, 'CMakeCache.txt'), 'utf8');
  assert.match(cache, /^CMAKE_BUILD_TYPE:STRING=$/m);
  assert.doesNotMatch(cache, /^(Qt6|CMAKE_INSTALL_LIBDIR|STANDEE_EPOXY)/m);
  assert.ok(!fs.existsSync(path.join(output, 'compile_commands.json')));

  const commands = run('ninja', ['-C', output, '-t', 'commands', 'all']);
  const built = new Set([...commands.matchAll(/(\w+)\.dir\//g)].map((match) => match[1]));
  const parts = ['core', 'libraries', 'render', 'runtime_objects'].map((name) => `standee_${name}`);
  assert.deepEqual([...built].sort(), ['game', ...parts]);
  assert.doesNotMatch(commands, /unity_(merge|check)| -O\d|NDEBUG|\.so\b/);
  const own = commands.split('\n').filter((line) => line.includes('game.dir'));
  assert.doesNotMatch(own.join('\n'), /-Wall|-ffp-contract|-fPI[CE]|-Dtinygltf|\/bin\/game/);
  run('cmake', ['--install', output, '--prefix', path.join(game, 'installed')]);
  assert.ok(!fs.existsSync(path.join(game, 'installed')));
});

/** Starts an example on a screen of its own. */
async function play(t, name, bundle) {
  const options = ['-displayfd', '1', '-screen', '0', '1280x720x24', '-fbdir', folder, '-nocursor', '-noreset'];
  const screen = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  t.after(() => (screen.kill(), once(screen, 'exit')));
  const env = { ...process.env, DISPLAY: `:${String(await once(screen.stdout, 'data')).trim()}` };
  const game = spawn(path.join(binary, name), [bundle], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  t.after(() => game.kill());
  const keys = (...commands) => run('xdotool', commands, { env });
  return {
    keys,
    untilTitled: (title) => until(title, () => attempt('xdotool', ['search', '--name', title], { env }).status === 0),
    async quit() {
      keys('keydown', 'Escape');
      await until('the end', () => game.exitCode !== null);
      assert.equal(game.exitCode, 0);
    },
  };
}

test('the game shows what standee render does, and its hero walks to the monster', async (t) => {
  const game = await play(t, 'walk', exported(sample, 'bundle'));
  const expected = rendered(sample);
  const difference = () => percentDiffering(screenOf(path.join(folder, 'Xvfb_screen0')), expected);
  await until('the first frame', () => difference() <= 0.1);
  game.keys('keydown', 'Right');
  await game.untilTitled('2 hearts');
  assert.ok(difference() > 10);
  await game.quit();
});

test('the game of coins is played through its door, and takes in a change while it runs', async (t) => {
  const bundle = exported(path.join(root, 'resources/samples/coins/coins.standee-project'), 'bundle');
  const game = await play(t, 'coins', bundle);
  await game.untilTitled('meadow, score 0, 3 slimes');
  game.keys('keydown', 'Up');
  await game.untilTitled('woods, score 3, 2 slimes');
  game.keys('keyup', 'Up');

  const file = path.join(bundle, 'woods.standee');
  const level = JSON.parse(fs.readFileSync(file, 'utf8'));
  level.nodes.find((node) => node.id === 212).properties = { value: 40 };
  level.nodes.push({ id: 999, type: 'group', name: 'Slime' });
  fs.writeFileSync(`${file}.new`, JSON.stringify(level));
  fs.renameSync(`${file}.new`, file);
  await game.untilTitled('woods, score 3, 3 slimes');
  game.keys('keydown', 'Down');
  await game.untilTitled('woods, score 44, 3 slimes');
  await game.quit();
});
