// Runs the real Godot 4 on an exported project, through resources/scripts/godot4.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { attempt, attemptOnScreen, newFolder, readPng, root, standee } from './support.js';

const launcher = path.join(root, 'resources/scripts/godot4');

export const hasGodot4 = attempt(launcher, ['--headless', '--version']).status === 0;

/** Ends a test file that needs Godot 4, and says so, where there is none. */
export function requireGodot4() {
  if (hasGodot4) return;
  console.log('There is no Godot 4, so these tests are skipped. resources/scripts/godot4 --fetch gets it.');
  process.exit(0);
}

/** Returns all that Godot printed. Its settings and logs go to a folder of their own. */
export function godot4(args, cwd) {
  const home = newFolder();
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  env.XDG_CACHE_HOME ??= path.join(os.homedir(), '.cache');
  const start = args.includes('--headless') ? attempt : attemptOnScreen;
  const { stdout, stderr, error } = start(launcher, ['--audio-driver', 'Dummy', ...args], {
    env,
    cwd,
    timeout: 600_000,
  });
  assert.ifError(error);
  return stdout + stderr;
}

/** A virtual screen has no V-Sync, whatever the project. */
export function assertNoComplaint(output) {
  const complaints = output.match(/^.*(ERROR|WARNING).*\n.*/gm)?.filter((each) => !/V-Sync/.test(each));
  assert.equal(complaints?.slice(0, 5).join('\n') ?? '', '');
}

export function importProject(project) {
  assertNoComplaint(godot4(['--headless', '--path', project, '--import']));
}

/** Exports a scene or a project into a folder of `project`, and gives the path in Godot of its scene `name`. */
export function exportInto(project, folder, source, { name = 'scene', options = [] } = {}) {
  standee('export', source, '--to', 'godot4', '-o', project, '--folder', folder, ...options);
  return `res://${folder}/${name}.tscn`;
}

const scriptOf = (steps) =>
  `extends Node3D\nvar level\nvar kept = {}\n` +
  steps.map((body, index) => `\nfunc step${index}():\n${body.replace(/^/gm, '\t')}\n`).join('');

/**
 * A job shows the project's main scene in the window, unless it has a `scene` and a `size`. It may have `time` or
 * `plays`, `camera`, `orbit` with `around`, and `steps`: bodies of GDScript functions, which run a frame apart in a
 * node beside the level and know `level` and the Dictionary `kept`. Its answer has their `results`, and the `picture`
 * if the job sets that. `project` is a folder that has been imported, or a .pck file.
 */
export function drive(project, jobs, args = []) {
  const folder = newFolder();
  const listed = jobs.map(({ steps, picture, ...job }, index) => ({
    ...job,
    ...(steps && { script: scriptOf(steps), count: steps.length }),
    picture: picture && path.join(folder, `${index}.png`),
  }));
  const jobFile = path.join(folder, 'jobs.json');
  fs.writeFileSync(jobFile, JSON.stringify(listed));
  const driver = path.join(root, 'render/runtimes/godot4/tests/driver.gd');
  const source = [project.endsWith('.pck') ? '--main-pack' : '--path', project];
  const output = godot4([...source, ...args, '--script', driver, '--', jobFile], folder);
  assertNoComplaint(output);
  return JSON.parse(/^ANSWERS (.*)/m.exec(output)?.[1] ?? assert.fail(output)).map((answer, index) => ({
    ...answer,
    picture: listed[index].picture && readPng(listed[index].picture),
  }));
}

/** Opens a scene in Godot's editor, and saves it. Gives the editor's 3D view, as seen from the scene's camera. */
export function showInEditor(project, scene, size) {
  fs.cpSync(path.join(root, 'render/runtimes/godot4/tests/visitor'), path.join(project, 'addons/visitor'), {
    recursive: true,
  });
  const enabled = '\n[editor_plugins]\nenabled=PackedStringArray("res://addons/visitor/plugin.cfg")\n';
  importProject(project);
  fs.appendFileSync(path.join(project, 'project.godot'), enabled);
  const picture = path.join(newFolder(), 'view.png');
  // The editor complains of what it has not freed when a script ends it, whatever the project.
  assertNoComplaint(
    godot4(['--editor', '--path', project, '--', scene, picture, ...size]).replace(/^.*(leaked|still in use)[^]*/m, ''),
  );
  return readPng(picture);
}
