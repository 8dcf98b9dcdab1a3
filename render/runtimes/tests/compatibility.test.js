// Builds and runs the programs that were written against release 0.1.0. They are frozen; this file is not.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { launch, newPage, serve } from '../../../resources/javascript/testing/browser.js';
import { built, env, hasDotnet } from '../../../resources/javascript/testing/dotnet.js';
import { assertNoComplaint, godot } from '../../../resources/javascript/testing/godot3.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { exported, filesIn, newFolder, packages, root, run } = support;
const release = path.join(root, 'resources/compatibility/0.1.0');
const programs = path.join(release, 'programs');
const level = path.join(programs, 'level/level.standee');

/** Nothing may be built or written inside the frozen folder. */
function copyOf(folder) {
  const copy = newFolder();
  fs.cpSync(folder, copy, { recursive: true, filter: (name) => path.basename(name) !== 'node_modules' });
  return copy;
}

for (const [version, digestOfList] of [
  ['0.1.0', 'dd657b3a11790e4067990fcccb8c68a472a972fd89837828012ea42b69d4e0df'],
  ['8fde3f3', '998492fc29aac46f4b4743e266c91d8a2296b643148f485e6adca2e5c625964a'],
])
  test(`no file of release ${version} was changed, added or removed`, () => {
    const frozen = path.join(root, 'resources/compatibility', version);
    const digestOf = (name) =>
      createHash('sha256')
        .update(fs.readFileSync(path.join(frozen, name)))
        .digest('hex');
    const listed = fs.readFileSync(path.join(frozen, 'SHA256SUMS'), 'utf8').trimEnd().split('\n');
    const found = filesIn(frozen).filter((name) => name !== 'SHA256SUMS');
    assert.deepEqual(
      found.map((name) => `${digestOf(name)}  ${name}`),
      listed,
    );
    assert.equal(digestOf('SHA256SUMS'), digestOfList);
  });

for (const name of ['command-line', 'godot4'])
  test(`the ${name} script works`, () => {
    const script = path.join(programs, name, 'script.mjs');
    run(process.execPath, [script, support.program], { cwd: copyOf(path.dirname(level)) });
  });

test('the C++ games work', () => {
  const prefix = newFolder();
  run('cmake', ['--install', support.build, '--component', 'runtime', '--prefix', prefix]);
  const next = path.join(root, 'resources/compatibility/next/programs/cpp');
  for (const [source, name, args] of [
    [path.join(programs, 'cpp'), 'game', [level, exported(level, 'bundle')]],
    [next, 'torch', [path.join(next, 'lit.standee')]],
  ]) {
    const binary = newFolder();
    run('cmake', ['-S', source, '-B', binary, `-DCMAKE_PREFIX_PATH=${prefix}`]);
    run('cmake', ['--build', binary]);
    const { status, stderr } = support.attemptOnScreen(path.join(binary, name), args);
    assert.equal(status, 0, `${name}: ${stderr}`);
  }
});

test('the three.js game works, and its types check', async (t) => {
  const [source, game] = [copyOf(path.join(root, 'render/runtimes/three')), copyOf(path.join(programs, 'three'))];
  fs.symlinkSync(packages, path.join(source, 'node_modules'));
  const archive = run('npm', ['pack', '--silent'], { cwd: source }).trim();
  const installed = path.join(game, 'node_modules/standee-three');
  fs.mkdirSync(installed, { recursive: true });
  run('tar', ['-xf', path.join(source, archive), '--strip-components=1', '-C', installed]);
  for (const name of ['three', '@types'])
    fs.symlinkSync(path.join(packages, name), path.join(game, 'node_modules', name));
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2022'];
  run(path.join(packages, '.bin/tsc'), [...options, 'types.mts'], { cwd: game });
  fs.copyFileSync(path.join(release, '../next/programs/three/light.mts'), path.join(game, 'light.mts'));
  run(path.join(packages, '.bin/tsc'), [...options.filter((each) => each !== '--noEmit'), 'light.mts'], { cwd: game });
  run(process.execPath, ['light.mjs'], { cwd: game });
  run(path.join(packages, '.bin/esbuild'), ['game.js', '--bundle', '--global-name=game', '--outfile=all.js'], {
    cwd: game,
  });
  fs.writeFileSync(path.join(game, 'index.html'), '<script src="all.js"></script>');

  const [server, browser] = [await serve({ game, level: path.dirname(level) }), await launch()];
  try {
    await t.test('in Chromium', async (inner) => {
      const page = await newPage(inner, browser, [100, 100]);
      await page.goto(`${server.url}/game/index.html`);
      assert.equal(await page.evaluate("game.play('/level/')"), 'passed');
    });
  } finally {
    await browser.close();
  }
});

test('the Godot 3 game works', () => {
  const project = exported(level, 'godot3');
  fs.copyFileSync(path.join(programs, 'godot3/game.gd'), path.join(project, 'game.gd'));
  const output = godot(project, ['-s', 'game.gd']);
  assertNoComplaint(output);
  assert.match(output, /^passed$/m);
});

const skip = !hasDotnet && !process.env.STANDEE_REQUIRE_DOTNET && 'there is no .NET SDK';
test('the C# game works', { skip }, () => {
  const project = path.join(copyOf(path.join(programs, 'csharp')), 'Game.csproj');
  run('dotnet', [built(project, { Export: exported(level, 'monogame') }), level], { env });
});

// Compiling this part takes MonoGame or FNA, which the tests do not have.
test('the C# adapter still declares what it did', () => {
  const folder = path.join(exported(level, 'monogame'), 'Standee/Xna');
  const source = filesIn(folder)
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))
    .join('\n');
  for (const line of fs.readFileSync(path.join(programs, 'csharp/xna-declarations.txt'), 'utf8').trimEnd().split('\n'))
    assert.ok(source.includes(line), line);
});
