import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertPixels, assertPlan, cases, optionsOf } from '../../../resources/javascript/testing/conformance.js';
import { rendered, standee } from '../../../resources/javascript/testing/support.js';

for (const { name, scene, checks } of cases)
  for (const { about, request, plan, pixels } of checks)
    test(`${name}: ${about} ${JSON.stringify(request)}`, () => {
      if (plan) assertPlan(JSON.parse(standee('inspect', scene, '--all', ...optionsOf(request))), plan);
      if (pixels)
        assertPixels(rendered(scene, ...optionsOf(request).filter((each) => !each.startsWith('--conv'))), pixels);
    });

test('the judge notices a wrong number, id, length or key', () => {
  const expected = { draws: [{ id: 9007199254740991, zOrder: 0.5 }] };
  assertPlan({ draws: [{ id: 9007199254740991, zOrder: 0.50005, pass: 'top' }] }, expected);
  for (const draws of [
    [{ id: 9007199254740990, zOrder: 0.5 }],
    [{ id: 9007199254740991, zOrder: NaN }],
    [{ id: 9007199254740991 }],
    [...expected.draws, {}],
  ])
    assert.throws(() => assertPlan({ draws }, expected));
});
