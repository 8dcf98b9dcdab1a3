// A small hamlet with every kind of thing that takes light or casts a shadow, made from a seed.

import fs from 'node:fs';
import path from 'node:path';
import { pngBytes } from './support.js';

export function seededRandom(seed) {
  let state = seed * 7919;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return {
    between: (low, high) => low + (high - low) * next(),
    oneOf: (choices) => choices[Math.floor(next() * choices.length)],
    chance: (share) => next() < share,
  };
}

const clear = [0, 0, 0, 0];
const art = {
  tree: [
    32,
    48,
    (x, y) =>
      Math.hypot(x - 16, y - 16) < 15
        ? [60, 120 + 4 * y, 50, 255]
        : Math.abs(x - 16) < 3 && y > 16
          ? [120, 80, 40, 255]
          : clear,
  ],
  house: [
    24,
    24,
    (x, y) => (x % 8 > 2 && y % 12 > 3 && y % 12 < 8 ? [255, 220 - 3 * x, 90, 255] : [170, 150, 140, 255]),
  ],
  hero: [
    32,
    16,
    (x, y) => (Math.abs((x % 8) - 3.5) < 1 + (x >> 3) || y < 4 ? [220, 60 * (x >> 3), 14 * y, 255] : clear),
  ],
  reeds: [100, 60, (x, y) => (x % 7 < 2 || y % 19 === 0 ? [200, 190, 2 * x, 255] : clear)],
  mist: [16, 16, (x, y) => [200, 220, 255, Math.max(0, 255 - 32 * Math.hypot(x - 7.5, y - 7.5))]],
};

/** Writes the hamlet's images into the folder. */
export function writeHamletArt(folder) {
  for (const [name, image] of Object.entries(art))
    fs.writeFileSync(path.join(folder, `${name}.png`), pngBytes(...image));
}

const image = (id, keys) => ({ id, type: 'image', path: `${id}.png`, pixelsPerUnit: 16, ...keys });
const assets = [
  { id: 'box', type: 'model', path: 'builtin:box' },
  { id: 'plane', type: 'model', path: 'builtin:plane' },
  image('tree', { mipmaps: true }),
  image('house', { filter: 'nearest' }),
  image('reeds', { mipmaps: true, pixelsPerUnit: 50 }),
  image('mist', {}),
  image('hero', {
    filter: 'nearest',
    pixelsPerUnit: 8,
    frames: [0, 1, 2, 3].map((at) => ({ name: `${at}`, rect: [at * 8, 0, 8, 16] })),
    clips: [
      {
        name: 'walk',
        directions: [
          ['0', '1'],
          ['2', '3'],
          ['3', '0'],
        ],
      },
    ],
  }),
];

/** The keys of a baked scene with a lit layer, and with no lamps, shadows or fog. All of it stands around `centre`. */
export function hamletAround(centre = [0, 0, 0], reach = 10) {
  const { between, oneOf, chance } = seededRandom(3);
  const spot = (height = 0) => [between(-reach, reach), height, between(-reach, reach)];
  const turned = () => [0, between(0, 360), 0];
  const facing = () => oneOf(['screen', 'camera', 'upright', 'uprightCamera']);
  const kinds = [
    () => ({ asset: 'tree', blend: 'cutout', facing: facing(), tilt: 20, flipX: chance(0.5), position: spot() }),
    () => ({
      asset: 'hero',
      clip: 'walk',
      facing: facing(),
      roll: oneOf([0, 15]),
      rotation: turned(),
      position: spot(),
    }),
    () => ({
      asset: 'house',
      rotation: turned(),
      surface: chance(0.5),
      scale: [oneOf([1, -1]), 1.5, 1],
      position: spot(),
    }),
    () => ({
      asset: 'reeds',
      blend: 'cutout',
      repeat: [2, 1],
      rotation: turned(),
      shadow: chance(0.7),
      position: spot(),
    }),
    () => ({
      asset: 'mist',
      blend: oneOf(['add', 'alpha']),
      facing: 'screen',
      unlit: chance(0.3),
      offset: [0.3, 0.5],
      position: spot(1),
    }),
    () => ({ asset: 'house', layer: oneOf([0, 1]), rotation: [-90, 0, 0], position: spot(0.02) }),
    () => ({
      type: 'model',
      asset: 'box',
      rotation: turned(),
      scale: [1, between(0.5, 3), 2],
      tint: '#e0c0a0',
      unlit: chance(0.2),
      position: spot(-0.1),
    }),
  ];
  const nodes = [
    { type: 'camera', name: 'Camera', position: [0.3, 7, 14], rotation: [-28, 0, 0], background: '#203040' },
    { type: 'model', asset: 'plane', scale: [2.4 * reach, 1, 2.4 * reach], tint: '#90b080' },
    ...Array.from({ length: 56 }, (_, index) => ({ type: 'sprite', ...kinds[index % kinds.length]() })),
  ];
  return {
    version: 2,
    baked: true,
    resolution: [400, 300],
    orbit: { around: centre },
    light: { direction: [-2, -1.5, -1], color: '#b09070', ambient: '#404860' },
    layers: [
      { id: 0, name: 'World', sort: 'ground', lit: true },
      { id: 1, name: 'Unlit' },
    ],
    assets: structuredClone(assets),
    nodes: [
      { id: 1, type: 'group', position: centre },
      ...nodes.map((node, index) => ({ id: index + 2, parent: 1, ...node })),
    ],
  };
}

/** Adds lamps to a hamlet. */
export function addLamps({ nodes }, count, reach = 10) {
  const { between, oneOf } = seededRandom(count);
  for (let index = 0; index < count; index++)
    nodes.push({
      id: 1000 + index,
      parent: 1,
      type: 'light',
      position: [between(-reach, reach), between(0.3, 2), between(-reach, reach)],
      color: oneOf(['#ffb060', '#6080ff', '#ff4040']),
      intensity: between(0.3, 1.2),
      range: between(1.5, 4),
    });
}
