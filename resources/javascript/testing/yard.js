// A project with every kind of game data, for the tests of the exports. Each obstacle has a lane of its own along x.

import fs from 'node:fs';
import path from 'node:path';
import { conformance, newFolder, sceneFile } from './support.js';

export const oddClass = 'Do"or] \\ 門';
export const oddWords = 'say "hi"\\\n[node name="猫"] %s {x}';

const classes = [
  {
    name: oddClass,
    fields: [
      { name: 'to', type: 'node' },
      { name: 'hit points', type: 'integer', default: 3 },
      { name: 'weight', type: 'number', default: 2 },
      { name: 'glow', type: 'color', default: '#ff000033' },
      { name: 'key', type: 'choice', choices: ['red', 'blue'], default: 'red' },
      { name: 'says', type: 'text' },
      { name: 'rolls', type: 'integer', list: true },
      { name: 'guards', type: 'node', list: true },
    ],
  },
  {
    name: 'Lamp',
    fields: [
      { name: 'lights', type: 'node' },
      { name: 'glow', type: 'color', default: '#ff000033' },
      { name: 'watts', type: 'integer' },
      { name: 'label', type: 'text' },
    ],
  },
  { name: 'Lever', fields: [{ name: 'opens', type: 'node' }] },
];

const ring = path.join(conformance, 'art/ring.png');
const image = (id, keys) => ({ id, type: 'image', path: ring, pixelsPerUnit: 32, ...keys });
const assets = [
  image('grass'),
  image('water', { tileShape: { size: [1, 0.05, 1] } }),
  image('tree', { shape: { form: 'cylinder', size: [1, 0.1, 1] } }),
  image('sign', { shape: { size: [1, 1, 1], position: [2, 0, 0] } }),
  { id: 'crate', type: 'model', path: 'builtin:box', shape: { size: [1, 1, 1] } },
  { id: 'gate', type: 'prefab', path: 'gate.standee' },
];

/** A chunk's `cells`, from a function of the cell's x and z within it. */
const cells = (valueAt) => Array.from({ length: 256 }, (_, at) => valueAt(at % 16, Math.floor(at / 16))).join(' ');

// Row 4 has a cliff at x = 5. Row 6 has a ramp from x = 4 to 6. Rows 9 to 11 have water from x = 5 to 7. Rows 14 and
// 15 have a pit that ends at x = 16, on the edge of the chunk.
function heightAt(x, z) {
  if (z >= 14) return x >= 12 ? -4 : 0;
  if (z === 6 && (x === 4 || x === 5)) return `${x - 4}/${x - 3}/${x - 4}/${x - 3}`;
  return (z === 4 && x >= 5) || (z === 6 && x >= 6) ? 2 : 0;
}
const palette = [{ asset: 'grass' }, { asset: 'water' }];
const land = {
  heights: [{ at: [0, 0], cells: cells(heightAt) }],
  tileLayers: [
    {
      name: 'Ground',
      chunks: [
        { at: [0, 0], palette, cells: cells((x, z) => (z >= 9 && z <= 11 && (x === 5 || x === 6) ? 2 : 1)) },
        { at: [1, 0], palette, cells: '1*256' },
      ],
    },
  ],
};

const pairs = (...numbers) => numbers.flatMap((each, at) => (at % 2 ? [[numbers[at - 1], each]] : []));
/** Its mouth opens toward −x, and its back wall is from x = 2 to 3. */
const horseshoe = pairs(0, -2, 3, -2, 3, 2, 0, 2, 0, 1, 2, 1, 2, -1, 0, -1);
const at = (x, y, z) => ({ position: [x, y, z] });
const tree = (name, z, keys) => ({ type: 'sprite', name, asset: 'tree', facing: 'upright', ...at(5, 0, z), ...keys });
const patrol = [
  [0, 0, 0],
  [3, 0, 0],
  [3, 0, 4],
];

const yardNodes = [
  { id: 1, type: 'camera', ...at(0, 20, 30), rotation: [-30, 0, 0] },
  { id: 2, type: 'terrain', name: 'Land', ...land },
  { id: 3, type: 'shape', name: 'Floor', size: [60, 1, 60], ...at(0, -1, -30) },
  { id: 4, type: 'shape', name: 'House', size: [2, 3, 2], ...at(5, 0, -2) },
  { id: 5, ...tree('Oak', -6) },
  { id: 6, ...tree('Elm', -9, { scale: [1.2, 1.2, 1.2], rotation: [0, 40, 0], flipX: true }) },
  { id: 7, ...tree('Hidden', -12, { visible: false }) },
  { id: 8, type: 'path', name: 'Fence', asset: 'grass', points: [-16, -14].map((z) => [5, 0, z]), followGround: false },
  { id: 9, type: 'shape', name: 'Pen', form: 'polygon', points: horseshoe, ...at(3, 0, -20) },
  { id: 10, type: 'model', name: 'Crate', asset: 'crate', scale: [-4, 1, 1], ...at(5, 0, -24) },
  { id: 11, type: 'sprite', name: 'Sign', asset: 'sign', size: [1, 3], flipX: true, ...at(7, 0, -27) },
  { id: 12, type: 'shape', name: 'Bridge', size: [6, 0.1, 1], ...at(6, 0, 11.5) },
  {
    id: 13,
    type: 'shape',
    name: 'Door',
    class: oddClass,
    role: 'trigger',
    scale: [2, 2, 1],
    ...at(5, 0, -30),
    properties: { to: { level: 'map', node: 3 }, says: oddWords, rolls: [1, 20], guards: [{ node: 5 }, { node: 4 }] },
  },
  { id: 14, type: 'group', name: 'Bare', class: oddClass, properties: { rolls: [], _standee: 'mine' } },
  { id: 15, type: 'path', name: 'Patrol', points: patrol, closed: true },
  { id: 16, ...tree('Hero', -33) },
  { id: 17, type: 'instance', name: 'Gate', asset: 'gate', ...at(5, 0, -36) },
  { id: 18, type: 'shape', name: 'Slope', size: [8, 0.2, 2], rotation: [0, 0, 20], ...at(5, -0.2, -43) },
  { id: 19, type: 'group', name: 'Lamp', class: 'Lamp', properties: { lights: { node: 4 } } },
];

const mapNodes = [
  { id: 1, type: 'camera', projection: 'orthographic', ...at(0, 0, 10) },
  { id: 2, type: 'terrain', name: 'Land', flat: true, rotation: [90, 0, 0], tileLayers: land.tileLayers },
  { id: 3, type: 'shape', name: 'Hut', size: [2, 0.1, 2], rotation: [90, 0, 0], ...at(5, 2, 7) },
  { id: 4, type: 'sprite', name: 'Sign', asset: 'sign', ...at(3, 5, 0) },
  { id: 5, type: 'shape', name: 'Well', form: 'cylinder', role: 'trigger', rotation: [90, 0, 0], ...at(5, 9, -3) },
];

/** The path of a project of the levels "yard" and "map", which is top-down. The game starts in `first`. */
export function yardProject(first = 'yard') {
  const folder = newFolder();
  const project = 'yard.standee-project';
  const write = (name, keys) => sceneFile({ version: 2, project, ...keys }, `${name}.standee`, folder);
  write('yard', { nodes: yardNodes, player: { node: 16, speed: 5, cameraMax: [1, 2, 3] } });
  write('map', { nodes: mapNodes });
  write('gate', {
    nodes: [
      { id: 1, type: 'shape', name: 'Bars', size: [0.2, 2, 2] },
      { id: 2, type: 'group', name: 'Lever', class: 'Lever', properties: { opens: { node: 1 } } },
    ],
  });
  const levels = (first === 'yard' ? ['yard', 'map'] : ['map', 'yard']).map((name) => `${name}.standee`);
  const keys = { format: 'standee-project', version: 1, levels, layers: [{ id: 0, name: 'World' }], assets, classes };
  fs.writeFileSync(path.join(folder, project), JSON.stringify(keys));
  return path.join(folder, project);
}
