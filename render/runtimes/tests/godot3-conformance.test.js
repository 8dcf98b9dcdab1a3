import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  assertPixels,
  assertPlan,
  cases,
  fullRequest,
  inConvention,
} from '../../../resources/javascript/testing/conformance.js';
import { drive } from '../../../resources/javascript/testing/godot3.js';
import { exported, newFolder, run } from '../../../resources/javascript/testing/support.js';

// S31: all of it runs in a locale that writes 1,5.
process.env.LOCPATH = newFolder();
run('localedef', ['-i', 'de_DE', '-f', 'UTF-8', path.join(process.env.LOCPATH, 'de_DE.UTF-8')]);
process.env.LC_ALL = 'de_DE.UTF-8';
process.env.LANGUAGE = 'en';

const lacking = {
  light: 'the add-on draws no light, and light.test.js checks what the export bakes of it',
  snap: 'the add-on does not snap',
};
for (const { name, needs } of cases) if (lacking[needs]) test(name, { skip: lacking[needs] }, () => {});
const drawable = cases.filter(({ needs }) => !lacking[needs]);

// One project holds every scene, each in a folder that was moved and renamed.
const project = exported(cases[0].scene, 'godot3');
const checks = drawable.flatMap(({ name, scene, checks }) => {
  fs.renameSync(path.join(exported(scene, 'godot3'), 'standee'), path.join(project, name));
  return (
    checks
      // The add-on does not pick.
      .filter((check) => check.plan ?? check.pixels)
      .map((check) => ({ ...check, name, request: fullRequest(scene, check.request) }))
  );
});
const answers = drive(
  project,
  checks.map(({ name, request, plan, pixels }) => ({
    ...request,
    scene: `res://${name}/scene.tscn`,
    plan: plan && true,
    picture: pixels && true,
  })),
);

checks.forEach(({ name, about, request, plan, pixels }, index) =>
  test(`${name}: ${about} ${JSON.stringify(request)}`, () => {
    // Every node has a name in Godot.
    for (const camera of plan?.cameras ?? []) if (camera.name === '') delete camera.name;
    if (plan) assertPlan(inConvention(answers[index].plan, 'gl', request.convention), plan);
    if (pixels) assertPixels(answers[index].picture, pixels);
  }),
);
