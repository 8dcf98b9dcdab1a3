// A small project for the tests of exports: two levels, nested prefabs with overrides, and names that are not ASCII.

import fs from 'node:fs';
import path from 'node:path';
import { conformance, newFolder, sceneFile } from './support.js';

export const mill = 'Мельница "水車" 1.5';
export const lamp = 'лампа "a/b"';
const projectName = 'game.standee-project';

const camera = { id: 1, type: 'camera', name: 'Main', position: [0, 4, 9], rotation: [-20, 0, 0] };
const post = { type: 'sprite', name: 'Post', asset: 'figure', size: [1, 2], facing: 'upright' };
const glow = { type: 'sprite', name: 'Glow', asset: 'ring', size: [1, 1], position: [0, 2, 0.1], facing: 'upright' };
const foot = { type: 'model', name: 'Foot', asset: 'panels', scale: [0.4, 0.4, 0.4], position: [0, 0, -1] };
const floor = { type: 'sprite', name: 'Floor', asset: 'checks', layer: 1, rotation: [-90, 0, 0], size: [9, 5] };

/** The nodes of the lamp, written out under a group with this id. `changes` are by a part's name. */
export function lampNodes(id, keys, changes = {}) {
  const parts = [post, glow, foot].map((part, index) => ({ ...part, id: id * 10 + index, parent: id }));
  return [{ id, type: 'group', ...keys }, ...parts.map((part) => ({ ...part, ...changes[part.name] }))];
}

/**
 * Writes the project, after `edit` has changed the contents of its files. Gives the paths of the project and its
 * levels, and `plain(nodes)`, which writes a lone scene with the same camera, layers and art, and no prefabs.
 */
export function townProject(edit = () => {}) {
  const folder = newFolder();
  fs.cpSync(path.join(conformance, 'art'), path.join(folder, 'art'), { recursive: true });
  const layers = [
    { id: 1, name: 'Ground', sort: 'manual' },
    { id: 0, name: 'World' },
  ];
  const art = [
    { id: 'figure', type: 'image', path: 'art/figure.png' },
    { id: 'ring', type: 'image', path: 'art/ring.png', mipmaps: true },
    { id: 'checks', type: 'image', path: 'art/checks.png' },
    { id: 'panels', type: 'model', path: 'art/panels.glb' },
  ];
  const resolution = [320, 180];
  const files = {
    project: {
      format: 'standee-project',
      version: 1,
      levels: ['town.standee', `levels/${mill}.standee`],
      layers,
      assets: [
        ...art,
        { id: lamp, type: 'prefab', path: 'prefabs/lamp.standee' },
        { id: 'gate', type: 'prefab', path: 'prefabs/gate.standee' },
      ],
    },
    lamp: {
      project: `../${projectName}`,
      nodes: [...[post, glow, foot].map((part, index) => ({ ...part, id: index + 2 })), camera],
    },
    gate: {
      project: `../${projectName}`,
      nodes: [
        { id: 5, type: 'instance', name: 'Left', asset: lamp, position: [-1, 0, 0] },
        {
          id: 6,
          type: 'instance',
          name: 'Right',
          asset: lamp,
          position: [1, 0, 0],
          overrides: { 2: { tint: '#00ff00' }, 3: { tint: '#0000ff' } },
        },
      ],
    },
    town: {
      project: projectName,
      resolution,
      nodes: [
        camera,
        { ...floor, id: 2, repeat: [3, 2] },
        {
          id: 7,
          type: 'instance',
          name: 'Gate',
          asset: 'gate',
          position: [-1, 0, 0],
          overrides: { '5/3': { visible: false }, '6/3': { tint: '#ff0000' } },
        },
      ],
    },
    mill: {
      project: `../${projectName}`,
      resolution,
      assets: [{ id: 'wheel', type: 'image', path: '../art/ring.png', mipmaps: true, pixelsPerUnit: 20 }],
      nodes: [camera, { ...floor, id: 2 }, { id: 3, type: 'sprite', name: 'Wheel', asset: 'wheel' }],
    },
  };
  edit(files, folder);
  const write = (keys, name) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    return sceneFile({ version: 2, ...keys }, name, folder);
  };
  write(files.lamp, 'prefabs/lamp.standee');
  write(files.gate, 'prefabs/gate.standee');
  return {
    folder,
    project: write(files.project, projectName),
    town: write(files.town, 'town.standee'),
    mill: write(files.mill, `levels/${mill}.standee`),
    plain: (nodes) =>
      write({ version: 1, resolution, layers, assets: art, nodes: [camera, ...nodes] }, 'plain.standee'),
  };
}

/** What the town's nodes other than its camera bake to, written out by hand. */
export const townWrittenOut = [
  { ...floor, id: 2, repeat: [3, 2] },
  ...lampNodes(5, { position: [-2, 0, 0] }, { Glow: { visible: false } }),
  ...lampNodes(6, {}, { Post: { tint: '#00ff00' }, Glow: { tint: '#ff0000' } }),
];
