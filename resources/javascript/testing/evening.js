// Lit scenes for the tests of the targets that bake their light.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { hills } from './levels.js';
import { editedScene, newFolder, percentDiffering, sceneFile } from './support.js';

/** The hilly level at dusk, with a low sun, shadows, two lamps and fog. `edit` is as for `editedScene`. */
export const hillsAtDusk = (edit = () => {}) =>
  editedScene(hills('hills.standee'), (named, nodes, scene) => {
    const light = { direction: [2, -1.2, -1], color: '#e09060', ambient: '#384070', shadows: true };
    const fog = { color: '#605080', start: 14, end: 40 };
    Object.assign(scene, { version: 2, baked: true, light, fog, prefabs: undefined, terrainShapes: undefined });
    for (const layer of scene.layers) layer.lit = true;
    // As the bake makes a terrain's animated cells in a lit scene.
    for (const node of nodes) if (node.name?.startsWith('Cell ') && node.clip) node.surface = true;
    nodes.push(
      { id: 901, type: 'light', name: 'Fire', position: [2, 1, 2], color: '#ffa040', intensity: 1.5, range: 4 },
      { id: 902, type: 'light', position: [-4, 1, 3], color: '#60c0ff', range: 3 },
    );
    edit(named, nodes, scene);
  });

/** A project whose levels "day" and "night" differ in their light, with a prefab "post" that has a lamp. */
export function dayAndNight() {
  const folder = newFolder();
  const project = path.join(folder, 'town.standee-project');
  fs.writeFileSync(
    project,
    JSON.stringify({
      format: 'standee-project',
      version: 1,
      levels: ['day.standee', 'night.standee'],
      layers: [{ id: 0, name: 'World', lit: true }],
      assets: [{ id: 'post', type: 'prefab', path: 'post.standee' }],
    }),
  );
  const write = (name, keys) =>
    sceneFile({ version: 2, project: 'town.standee-project', ...keys }, `${name}.standee`, folder);
  const camera = { id: 1, type: 'camera', position: [0, 0, 10] };
  write('day', { light: { direction: [0, -1, 0], color: '#808080', ambient: '#404040' }, nodes: [camera] });
  write('night', { light: { direction: [0, -1, 0], color: '#000010', ambient: '#202030' }, nodes: [camera] });
  write('post', {
    nodes: [
      { id: 1, type: 'sprite', name: 'Pole', shadow: false },
      { id: 2, type: 'sprite', name: 'Flame', unlit: true, tint: '#ffc000' },
      { id: 3, type: 'light', name: 'Lamp', color: '#ffc000', range: 3 },
    ],
  });
  return project;
}

/** Baked light is near, not equal: few pixels may be off by more than 16 of 255. Logs the figures in the test `t`. */
export function assertSimilarPicture(t, actual, expected, mostPercent) {
  let sum = 0;
  for (let at = 0; at < actual.data.length; at++) if (at % 4 < 3) sum += Math.abs(actual.data[at] - expected.data[at]);
  const [mean, percent] = [sum / (actual.data.length * 0.75), percentDiffering(actual, expected, 16)];
  const figures = `off by ${mean.toFixed(2)} on average, and by more than 16 in ${percent.toFixed(2)}% of the pixels`;
  t.diagnostic(`${t.name}: ${figures}`);
  assert.ok(mean <= 3 && percent <= mostPercent, figures);
}
