// Reads resources/conformance, and judges a runtime's answers as its README says.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { conformance, newFolder, pixelAt } from './support.js';

const namesIn = (folder, ending) =>
  fs
    .readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .sort();

/** `{name, scene, checks, needs}` for each scene that must load. */
export const cases = namesIn(conformance, '.standee').map((file) => {
  const name = path.basename(file, '.standee');
  const { checks, needs } = JSON.parse(fs.readFileSync(path.join(conformance, `${name}.json`), 'utf8'));
  return { name, scene: path.join(conformance, file), checks, needs };
});

/** `{about, scene, steps}` for each case of game data. */
export const gameCases = namesIn(path.join(conformance, 'game'), '.json').flatMap((file) => {
  const answers = path.join(conformance, 'game', file);
  const scene = answers.replace(/json$/, 'standee');
  return JSON.parse(fs.readFileSync(answers, 'utf8')).cases.map((each) => ({ ...each, scene }));
});

/** Judges what a runtime answered to each of the steps of one of `gameCases`. */
export function assertAnswers(answers, steps) {
  const assertSame = (actual, expected, where) => {
    if (Array.isArray(expected)) assert.equal(actual?.length, expected.length, where);
    if (typeof expected === 'number')
      assert.ok(typeof actual === 'number' && Math.abs(actual - expected) <= 1e-6, where);
    else if (expected === null || typeof expected !== 'object') assert.equal(actual ?? null, expected, where);
    else for (const key in expected) assertSame(actual?.[key], expected[key], where);
  };
  assert.equal(answers.length, steps.length, JSON.stringify(answers));
  steps.forEach((step, index) => {
    if ('gives' in step)
      assertSame(answers[index], step.gives, `${JSON.stringify(step)}: ${JSON.stringify(answers[index])}`);
  });
}

/** `{name, scene, mentions}` for each scene that must be refused. */
export const refusals = Object.entries(
  JSON.parse(fs.readFileSync(path.join(conformance, 'refused/mentions.json'), 'utf8')),
).map(([name, mentions]) => ({ name, scene: path.join(conformance, 'refused', `${name}.standee`), mentions }));

/**
 * Writes the scene of each case in readers/ to a file, and returns the cases with that file's path as `scene`, and
 * with the verdicts of a reader of bundles.
 */
export function readerCases() {
  const folder = newFolder();
  fs.cpSync(path.join(conformance, 'art'), path.join(folder, 'art'), { recursive: true });
  return namesIn(path.join(conformance, 'readers'), '.json')
    .flatMap((name) => JSON.parse(fs.readFileSync(path.join(conformance, 'readers', name), 'utf8')).cases)
    .map((each, index) => {
      const scene = path.join(folder, `${index}.standee`);
      fs.writeFileSync(scene, JSON.stringify(each.scene));
      return { ...each, ...each.bundleReader, scene };
    });
}

/** Judges what a reader made of one of `readerCases`: the message of its `refusal`, or else its `warnings`. */
export function assertVerdict({ refusal, warnings }, { about, verdict, mentions }) {
  const messages = refusal ?? warnings.join('\n');
  assert.equal(refusal ? 'refuse' : messages ? 'warn' : 'accept', verdict, `${about}: ${messages}`);
  if (verdict !== 'accept') assert.ok(messages.includes(mentions), `${about}: ${messages}`);
}

const exactKeys = new Set(['id', 'size', 'viewport', 'cullingMask', 'culledLayers']);

/** `actual` may have keys that `expected` does not. */
export function assertPlan(actual, expected, where = 'plan', exact = false) {
  if (Array.isArray(expected)) assert.equal(actual?.length, expected.length, `the length of ${where}`);
  if (typeof expected === 'object') {
    for (const [key, value] of Object.entries(expected))
      assertPlan(actual?.[key], value, `${where}.${key}`, exact || exactKeys.has(key));
  } else if (typeof expected === 'number' && !exact) {
    const near = typeof actual === 'number' && Math.abs(actual - expected) <= 1e-4 * Math.max(1, Math.abs(expected));
    assert.ok(near, `${where} is ${actual}, not ${expected}`);
  } else {
    assert.equal(actual, expected, `${where} is ${actual}, not ${expected}`);
  }
}

export function assertPixels(image, pixels, tolerance = 1) {
  for (const { at, color } of pixels) {
    const actual = pixelAt(image, ...at);
    const near = actual.every((channel, index) => Math.abs(channel - color[index]) <= tolerance);
    assert.ok(near, `the pixel ${at} is ${actual}, not ${color}`);
  }
}

/** A check's request as options of `standee render` and `standee inspect`. */
export const optionsOf = (request) =>
  Object.entries(request).map(([key, value]) => `--${key}=${key === 'size' ? value.join('x') : value}`);

/** A check's request with the scene's own `size` and `around`, and the default `convention`, filled in. */
export function fullRequest(scene, request) {
  const { resolution = [1280, 720], orbit } = JSON.parse(fs.readFileSync(scene, 'utf8'));
  return { size: resolution, around: orbit?.around ?? [0, 0, 0], convention: 'gl', ...request };
}

/** For a runtime that speaks only its engine's convention, `gl` or `xna`: its plan as another one has it. */
export function inConvention(plan, from, to) {
  const mirror = to === 'd3d' ? -1 : 1;
  const sign = (axis) => (axis === 2 ? mirror : 1);
  const point = ([x, y, z]) => [x, y, z * mirror];
  const depth = (z, w) => ((from === 'gl') === (to === 'gl') ? z : to === 'gl' ? 2 * z - w : (z + w) / 2);
  const cameras = plan.cameras.map(({ view, projection, draws, ...camera }) => ({
    ...camera,
    view: view.map((value, at) => value * sign(at % 4) * sign(at >> 2)),
    projection: projection.map(
      (value, at) => (at % 4 === 2 ? depth(value, projection[at + 1]) : value) * sign(at >> 2),
    ),
    draws: draws.map(({ corners, bounds, ...draw }) => ({
      ...draw,
      corners: corners?.map(point),
      bounds: bounds?.map(([x, y], end) => point([x, y, bounds[mirror < 0 ? 1 - end : end][2]])),
    })),
  }));
  return { ...plan, cameras };
}
