// Projects and bundles for the tests of levels and prefabs.

import fs from 'node:fs';
import path from 'node:path';
import { conformance, editedScene, newFolder, root, sceneFile } from './support.js';

/** A file of the project in render/runtimes/tests/hamlet, whose README describes it. */
export const hamlet = (name = 'hamlet.standee-project') => path.join(root, 'render/runtimes/tests/hamlet', name);

/** A file of the project in render/runtimes/tests/hills, whose README describes it. */
export const hills = (name = 'hills.standee-project') => path.join(root, 'render/runtimes/tests/hills', name);

export const village = path.join(root, 'resources/samples/village.standee-project');

/** A walk through each of the Village's levels, as `{about, level, steps}` with the steps of the conformance set. */
export const villageWalks = () =>
  JSON.parse(fs.readFileSync(path.join(root, 'render/runtimes/tests/village-walk.json'), 'utf8')).cases;

/** A hilly level and a flat one. */
export const terrains = [hills('hills.standee'), hills('roofs.standee')];

/** What the hamlet's town must look like. */
export const townWrittenOut = hamlet('town-written-out.standee');

/** What the hamlet's mill must look like once the prefab "gate" has been spawned at `gatePosition`. */
export const millWithGate = () => editedScene(townWrittenOut, (named) => (named('Changed').visible = false));
export const gatePosition = [2.5, 0, 0];

function withoutKey(plan, key) {
  const copy = structuredClone(plan);
  for (const draw of copy.cameras.flatMap(({ draws }) => draws)) delete draw[key];
  return copy;
}

/** A plan without its draws' ids, which differ between baked, spawned and written nodes. */
export const withoutIds = (plan) => withoutKey(plan, 'id');
/** A plan of `standee inspect` without the sources of its baked nodes, which a bundle does not keep. */
export const withoutSources = (plan) => withoutKey(plan, 'source');

export const awkwardLevel = 'мельница #1 100% 風?';
export const awkwardPrefab = 'фонарь "灯"';

/**
 * A bundle of the levels "town" and `awkwardLevel`. Both use ring.png and panels.glb, under different ids, and only
 * the second uses checks.png. Each has the prefabs `awkwardPrefab`, "empty" and "broken".
 */
export function smallBundle() {
  const folder = newFolder();
  fs.cpSync(path.join(conformance, 'art'), folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'levels.json'), JSON.stringify({ levels: ['town', awkwardLevel] }));
  const level = (name, ring, moreAssets) => {
    const frames = [{ name: ring, rect: [2, 2, 28, 28] }];
    const assets = [
      { id: ring, type: 'image', path: 'ring.png', pixelsPerUnit: 28, frames },
      { id: `${ring} panels`, type: 'model', path: 'panels.glb' },
      ...moreAssets,
    ];
    const nodes = [
      { id: 1, type: 'camera', position: [0, 0, 10] },
      { id: 2, type: 'sprite', name: 'Hero', position: [0, 1, 0], asset: ring },
      { id: 3, type: 'model', position: [0, -2, 0], asset: `${ring} panels` },
    ];
    const lamp = [
      { id: 1, type: 'group', name: 'Post', position: [1, 0, 0] },
      { id: 2, type: 'sprite', name: 'Glow', parent: 1, position: [0, 2, 0], asset: ring, properties: { watts: 40 } },
      { id: 3, type: 'sprite', name: 'Shadow' },
    ];
    const prefabs = [
      { name: awkwardPrefab, nodes: lamp },
      { name: 'empty', nodes: [] },
      { name: 'broken', nodes: [lamp[0], { id: 2, type: 'sprite', asset: 'gone' }] },
    ];
    sceneFile({ resolution: [200, 150], assets, nodes, prefabs }, `${name}.standee`, folder);
  };
  level('town', 'ring', []);
  level(awkwardLevel, 'hoop', [{ id: 'checks', type: 'image', path: 'checks.png' }]);
  return folder;
}

/** The texts of levels.json that every runtime must refuse. */
export const badIndexes = ['{', '[]', '{}', '{"levels": []}', '{"levels": [1]}', '{"levels": ["../town"]}'];

/** The project of the example games. */
export const coins = path.join(root, 'resources/samples/coins/coins.standee-project');

/** The same, in a copy that a test may edit. */
export function copyOfCoins() {
  const folder = newFolder();
  for (const name of ['coins', 'art'])
    fs.cpSync(path.join(root, 'resources/samples', name), path.join(folder, name), { recursive: true });
  return path.join(folder, 'coins', path.basename(coins));
}

/** Replaces the first match in a file, which must have one. */
export function replaceIn(file, pattern, replacement) {
  const text = fs.readFileSync(file, 'utf8');
  const edited = text.replace(pattern, () => replacement);
  if (edited === text) throw new Error(`${file} lacks ${pattern}`);
  fs.writeFileSync(file, edited);
}
