// What a user does: write the package out, install it, and play the example game under Vite while its level is edited.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch, newPage, serve } from '../../../resources/javascript/testing/browser.js';
import { copyOfCoins, replaceIn } from '../../../resources/javascript/testing/levels.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { attempt, filesIn, newFolder, packages, program, root, run, standee } = support;
const skip = parseInt(process.versions.node) < 20 && 'Vite needs Node.js 20';
// Set STANDEE_VITE to the folder of another release to try that one.
const vite = skip || (await import(pathToFileURL(support.requirePackage.resolve(process.env.STANDEE_VITE ?? 'vite'))));
process.env.PATH = `${path.dirname(program)}${path.delimiter}${process.env.PATH}`;
const browser = await launch();
after(() => browser.close());

/** The example in a folder of its own, with the package installed, and the path of its copy of the project. */
function installedGame() {
  const [game, project] = [newFolder(), copyOfCoins()];
  fs.cpSync(path.join(root, 'render/runtimes/three/example'), game, { recursive: true });
  replaceIn(path.join(game, 'vite.config.js'), /'\.\.\/.*'/, JSON.stringify(path.relative(game, project)));
  fs.writeFileSync(path.join(game, 'package.json'), '{"type": "module"}');
  standee('runtime', 'three', '-o', path.join(game, 'vendor/standee-three'));
  run('npm', ['install', '--offline', '--legacy-peer-deps', '--no-audit', './vendor/standee-three'], { cwd: game });
  fs.symlinkSync(support.threeFolder, path.join(game, 'node_modules/three'));
  fs.symlinkSync(path.join(packages, '@types'), path.join(game, 'node_modules/@types'));
  return { game, project };
}
const { game, project } = installedGame();
const settings = { root: game, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } };

/** The page itself holds the key, so that the hero stops in the right frame however slow the test is. */
const walkUntil = (page, key, title) =>
  page.waitForFunction(
    ([held, wanted]) => {
      const isThere = document.title === wanted;
      dispatchEvent(new KeyboardEvent(isThere ? 'keyup' : 'keydown', { key: held }));
      return isThere;
    },
    [key, title],
  );

test('the package has a README and types, needs no build, and never replaces what is not its own', () => {
  const folder = path.join(game, 'vendor/standee-three');
  const description = JSON.parse(fs.readFileSync(path.join(folder, 'package.json')));
  const oldest = JSON.parse(fs.readFileSync(path.join(support.oldestThreeFolder, 'package.json')));
  assert.deepEqual([description.scripts, description.peerDependencies], [undefined, { three: `>=${oldest.version}` }]);
  for (const name of ['README.md', ...Object.values(description.exports).flatMap(Object.values)])
    assert.ok(fs.statSync(path.join(folder, name)).size > 0, name);
  fs.copyFileSync(
    path.join(root, 'resources/compatibility/next/programs/three/game.mts'),
    path.join(game, 'calls.mts'),
  );
  const options = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2022', '--types', 'three'];
  run(path.join(packages, '.bin/tsc'), [...options, 'calls.mts'], { cwd: game });
  run(process.execPath, ['calls.mjs'], { cwd: game });

  standee('runtime', 'three', '-o', folder);
  const own = newFolder();
  fs.writeFileSync(path.join(own, 'package.json'), '{"name": "my-game"}');
  for (const [args, status, words] of [
    [['three', '-o', own], 1, /holds something else/],
    [['three', '-o', path.join(own, 'package.json')], 1, /holds something else/],
    [['three'], 2, /-o FOLDER/],
    [['unity', '-o', own], 2, /"three", not "unity"/],
  ]) {
    const outcome = attempt(program, ['runtime', ...args]);
    assert.equal(outcome.status, status);
    assert.match(outcome.stderr, words);
  }
  assert.deepEqual(filesIn(own), ['package.json']);
});

test('a production build carries the bundle, and is played through', { skip }, async (t) => {
  await vite.build({ ...settings, base: '/built/', build: { target: 'es2022', minify: false } });
  const built = path.join(game, 'dist');
  assert.ok(filesIn(built).every((name) => /\.(html|js|standee|json|png|glb)$/.test(name)));
  const server = await serve({ built });
  t.after(() => server.close());
  const page = await newPage(t, browser, [240, 160]);
  await page.goto(`${server.url}/built/index.html`);
  await page.waitForFunction(() => document.title === 'meadow: 0');
  await walkUntil(page, 'ArrowUp', 'woods: 3');
  await walkUntil(page, 'ArrowDown', 'woods: 5');
});

test('under the development server, a saved level reaches the running game', { skip }, async (t) => {
  const server = await (await vite.createServer({ ...settings, base: '/play/' })).listen();
  t.after(() => server.close());
  const [address] = server.resolvedUrls.local;
  const page = await newPage(t, browser, [240, 160]);
  await page.goto(address);
  await page.waitForFunction(() => document.title === 'meadow: 0');
  const level = await page.evaluateHandle(async () => (await import('./game.js')).level);
  await page.waitForFunction((scene) => scene.findAll('Body').every((body) => body.get('clip') === 'wobble'), level);
  await walkUntil(page, 'ArrowUp', 'meadow: 1');
  const state = (scene) => ({
    hero: scene.find('Hero').worldPosition,
    slimes: scene.findAll('Slime').length,
    coins: scene.findAll('Coin').length,
    score: scene.find('Score').get('text'),
  });
  const before = await level.evaluate(state);
  assert.deepEqual([before.slimes, before.coins, before.score], [3, 4, 'Score: 1']);

  const meadow = path.join(path.dirname(project), 'meadow.standee');
  replaceIn(meadow, '"position": [0, 0, 4]', '"position": [9, 0, 9]');
  replaceIn(meadow, '"name": "Cottage"', '"name": "Inn"');
  await page.waitForFunction((scene) => scene.find('Inn'), level);
  assert.deepEqual(await level.evaluate(state), before);
  assert.equal((await fetch(`${address}standee/absent.png`)).status, 404);
});

test('the plugin says what is wrong with its arguments, and a broken level fails a build', { skip }, async () => {
  const { default: plugin } = await import('../three/src/vite.js');
  const build = (...args) =>
    vite.build({
      ...settings,
      configFile: false,
      plugins: [plugin(...args)],
      build: { write: false, target: 'es2022' },
    });
  assert.throws(() => plugin(), /needs the path/);
  await assert.rejects(build('absent.standee'), /cannot find .*absent\.standee/);
  await assert.rejects(build(project, { program: path.join(game, 'absent') }), /give its path as the option "program"/);
  replaceIn(path.join(path.dirname(project), 'woods.standee'), '"asset": "pine"', '"asset": "palm"');
  await assert.rejects(build(project), /woods\.standee.*palm/);
});
