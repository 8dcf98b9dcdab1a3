// node resources/benchmarks/godot4/run.js
// Times the Godot 4 export against plain Sprite3D nodes, in one run of Godot. resources/docs/godot4.md has the results.

import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import * as godot from '../../javascript/testing/godot4.js';
import { conformance, newFolder, sceneFile } from '../../javascript/testing/support.js';

godot.requireGodot4();

/** Upright billboards, scattered over a square with one to each square unit. */
function field(count) {
  let state = 7;
  const across = () => ((state = (state * 48271) % 2147483647) / 2147483647 - 0.5) * Math.sqrt(count);
  const sprite = (_, index) => ({
    id: index + 2,
    type: 'sprite',
    asset: 'figure',
    facing: 'upright',
    position: [across(), 0, across()],
  });
  return sceneFile({
    resolution: [320, 180],
    layers: [{ id: 0, name: 'World', sort: 'ground' }],
    assets: [{ id: 'figure', type: 'image', path: path.join(conformance, 'art/figure.png') }],
    nodes: [{ id: 1, type: 'camera' }, ...Array.from({ length: count }, sprite)],
  });
}

const project = newFolder();
for (const count of [1000, 10000]) godot.exportInto(project, `field-${count}`, field(count));
godot.importProject(project);
fs.copyFileSync(fileURLToPath(new URL('frames.gd', import.meta.url)), path.join(project, 'frames.gd'));
const output = godot.godot4(['--path', project, '--script', 'frames.gd', ...process.argv.slice(2)]);
godot.assertNoComplaint(output);
console.log(output.match(/(?<=^RESULT ).*/gm).join('\n'));
