// Runs the real Godot 3 on an exported project.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { attemptOnScreen, newFolder, readPng, root } from './support.js';

/** Returns all that Godot printed. Its settings and logs go to a folder of their own. */
export function godot(project, args, driver = 'GLES2') {
  const home = newFolder();
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const options = ['--path', project, '--audio-driver', 'Dummy', '--video-driver', driver, ...args];
  const { stdout, stderr, error } = attemptOnScreen('godot3', options, { env, timeout: 300_000 });
  assert.ifError(error);
  return stdout + stderr;
}

/**
 * A job shows the project's main scene in the window, unless it has a `scene` and a `size`. It may have `time`, `orbit`
 * with `around`, and `steps`: bodies of GDScript functions of `scene`, which run a frame apart. Its answer has their
 * `results`, and the `plan` (of one `camera`, if it names one) and the `picture` where the job sets those.
 * `checkOutput` gets all that Godot printed.
 */
export function drive(project, jobs, driver, checkOutput = assertNoComplaint) {
  fs.cpSync(path.join(root, 'render/runtimes/godot/tests'), path.join(project, 'tests'), { recursive: true });
  const pictures = newFolder();
  const listed = jobs.map((job, index) => ({ ...job, picture: job.picture && path.join(pictures, `${index}.png`) }));
  fs.writeFileSync(path.join(project, 'jobs.json'), JSON.stringify(listed));
  const output = godot(project, ['-s', 'tests/driver.gd'], driver);
  checkOutput(output);
  return JSON.parse(fs.readFileSync(path.join(project, 'answers.json'), 'utf8')).map((answer, index) => ({
    ...answer,
    picture: listed[index].picture && readPng(listed[index].picture),
  }));
}

/** Opens a scene in Godot's editor, and gives all that it printed until it had done so. */
export function openInEditor(project, scene) {
  const visitor = path.join(root, 'render/runtimes/godot/tests/visitor');
  fs.cpSync(visitor, path.join(project, 'addons/visitor'), { recursive: true });
  const settings = path.join(project, 'project.godot');
  fs.writeFileSync(settings, fs.readFileSync(settings, 'utf8').replace(/^enabled=\w+\(/m, '$& "visitor",'));
  // It crashes on its way out, whatever the project.
  return godot(project, ['--editor', scene]).replace(/^(ERROR: ~|handle_crash)[^]*/m, '');
}

/** Godot 3.2 complains of a locale such as C, and of a new home folder, whatever the project. */
export function assertNoComplaint(output) {
  const complaints = output
    .match(/^.*(ERROR|WARNING).*\n.*/gm)
    ?.filter((each) => !/locale|make_dir_recursive/.test(each));
  assert.equal(complaints?.slice(0, 5).join('\n') ?? '', '');
}
