// The Godot add-on reads no scene file, so the conformance set's numbers go to its setters instead.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { godot } from '../../../resources/javascript/testing/godot3.js';
import { conformance, exported, root, sceneFile } from '../../../resources/javascript/testing/support.js';
import { shapes } from '../three/src/keys.js';

const scripts = { node: ['node', 'camera'], sprite: ['sprite'], model: ['model'], camera: ['camera'] };
const propertyOf = (key) => (key === 'viewport' ? 'viewport_rect' : key.replace(/[A-Z]/g, '_$&').toLowerCase());
// The manual gives these a meaning outside the file's range, such as a clamped fill.
const exempt = new Set(['fill', 'size', 'cullingMask']);

const { cases } = JSON.parse(fs.readFileSync(path.join(conformance, 'readers/keys.json'), 'utf8'));
const trials = cases.flatMap(({ about, verdict, scene }) => {
  const [, shape, key] = /^(\w+)\.(\w+) /.exec(about) ?? [];
  const [rule, value] = [scripts[shape] && shapes[shape][key], scene.nodes?.[0][key]];
  if (!rule || exempt.has(key) || (key === 'layer' && value === -1)) return [];
  const trial = (given) =>
    scripts[shape].map((script) => ({ about, verdict, script, property: propertyOf(key), given }));
  if (rule.choices && typeof value === 'string')
    return trial([rule.choices.includes(value) ? rule.choices.indexOf(value) : rule.choices.length]);
  const numbers = [value].flat();
  const fitsType = rule.kind === 'integer' ? Number.isInteger : (number) => typeof number === 'number';
  // Godot's vectors have 32 bits, which cannot tell 10^15 from its neighbours.
  const isExact = (number) => rule.count === 1 || Math.fround(number) === number;
  return numbers.length === rule.count && numbers.every(fitsType) && numbers.every(isExact) ? trial(numbers) : [];
});

test('a setter takes what a file may hold, and refuses the rest with an error', () => {
  const project = exported(sceneFile({}), 'godot3');
  fs.copyFileSync(path.join(root, 'render/runtimes/godot/tests/setters.gd'), path.join(project, 'setters.gd'));
  fs.writeFileSync(path.join(project, 'trials.json'), JSON.stringify(trials));
  const output = godot(project, ['-s', 'setters.gd']);
  const answers = output.match(/(?<=^answer: ).*/gm);
  assert.match(output, /Hero: "tilt" must be from 0 to 90, not 90.5/);
  assert.equal(answers?.length, trials.length);
  assert.ok(answers.filter((answer) => answer === 'refused').length > 20);
  trials.forEach(({ about, verdict }, index) => {
    if (answers[index] !== 'not a property')
      assert.equal(answers[index], verdict === 'accept' ? 'set' : 'refused', about);
  });
});
