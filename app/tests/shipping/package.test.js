// What `cpack` packs is what `cmake --install` installs, so the package is unpacked somewhere else and used there.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  build,
  filesIn,
  litSamples,
  newFolder,
  root,
  run,
  samples,
} from '../../../resources/javascript/testing/support.js';

const packed = newFolder();
run('cpack', ['-G', 'DEB', '-B', packed], { cwd: build });
const archive = path.join(
  packed,
  fs.readdirSync(packed).find((name) => name.endsWith('.deb')),
);
const place = path.join(newFolder(), 'some other place');
run('dpkg-deb', ['--extract', archive, place]);
const installed = (name) => path.join(place, 'usr', name);
const standee = (...args) => run(installed('bin/standee'), args, { cwd: place, env: { PATH: '/usr/bin:/bin' } });
const subcommands = [...standee('--help').matchAll(/^ {2}standee ([a-z]+)/gm)].map((match) => match[1]);
const optionsOf = (subcommand) => standee(subcommand, '--help').match(/(?<=^ {2}(-., )?)--[a-z-]+/gm);
const targets = standee('export', '--help')
  .match(/--to .*One of (.*)\./)[1]
  .split(', ');

test('nothing in it leads back to the source or the build', () => {
  for (const name of filesIn(place)) {
    const file = path.join(place, name);
    assert.ok(fs.realpathSync(file).startsWith(fs.realpathSync(place)), name);
    for (const tree of [path.join(root, '/'), path.join(build, '/')])
      assert.ok(!fs.readFileSync(file).includes(tree), `${name} names ${tree}`);
  }
});

test('it declares the libraries that it links, and the plug-ins that it loads', () => {
  const needs = run('dpkg-deb', ['--field', archive, 'Depends']);
  for (const name of ['libqt6widgets6', 'libqt6svg6', 'libassimp5', 'qt6-qpa-plugins', 'qt6-translations-l10n'])
    assert.ok(needs.includes(name), `${name} is not among ${needs}`);
});

test('it has the manual, and its samples are whole', () => {
  const manual = filesIn(path.join(root, 'resources/docs')).filter((name) => !name.startsWith('source/'));
  assert.deepEqual(filesIn(installed('share/standee/docs')), manual);
  for (const sample of [...samples(), ...litSamples])
    standee('validate', installed(`share/standee/samples/${path.basename(sample)}`));
});

test('it draws, and exports to every target', () => {
  const scene = installed('share/standee/samples/billboards.standee');
  standee('render', scene, '-o', 'frame.png');
  assert.ok(fs.existsSync(path.join(place, 'frame.png')));
  assert.ok(targets.includes('bundle') && targets.includes('web'));
  for (const target of targets) {
    const output = path.join(newFolder(), target === 'gltf' ? 'out.glb' : 'out');
    standee('export', scene, '--to', target, '-o', output);
    assert.ok(fs.existsSync(output), target);
  }
});

test('the desktop knows the program, its icon and its file type', () => {
  const entry = installed('share/applications/standee.desktop');
  assert.equal(run('desktop-file-validate', [entry]), '');
  const valueOf = (key) => fs.readFileSync(entry, 'utf8').match(new RegExp(`^${key}=([^;\n]*)`, 'm'))[1];
  assert.ok(fs.existsSync(installed(`share/icons/hicolor/scalable/apps/${valueOf('Icon')}.svg`)));
  run('update-mime-database', [installed('share/mime')]);
  assert.ok(fs.readFileSync(installed('share/mime/globs'), 'utf8').includes(`${valueOf('MimeType')}:*.standee`));
});

test('the man page has every subcommand and option', () => {
  const page = run('groff', ['-k', '-man', '-Tascii', '-P-cbou', '-rLL=300n', installed('share/man/man1/standee.1')]);
  assert.ok(subcommands.includes('render'));
  for (const subcommand of subcommands) {
    assert.match(page, new RegExp(`^ +standee ${subcommand} `, 'm'));
    for (const option of optionsOf(subcommand)) assert.match(page, new RegExp(`^ +(-., )?${option}\\b`, 'm'));
  }
});

test('bash completes subcommands, options and their values', () => {
  const script = `source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
    _standee "$1" "\${@: -1}" "\${@: -2:1}"; echo "\${COMPREPLY[*]}"`;
  const completion = installed('share/bash-completion/completions/standee');
  const offered = (...words) => run('bash', ['-c', script, completion, installed('bin/standee'), ...words]).trim();
  assert.equal(offered('ren'), 'render');
  assert.equal(offered('render', 'a.standee', '--ou'), '--output');
  assert.equal(offered('export', 'a.standee', '--to', ''), targets.join(' '));
  assert.equal(offered('--language', 'z'), 'zh_CN');
  assert.equal(offered('render', ''), '', 'file names are left to the shell');
});
