// Seeded scenes that combine the keys of the format at random, for comparing a runtime's picture with Standee's.

import path from 'node:path';
import { conformance, sceneFile } from './support.js';

const art = (name) => path.join(conformance, 'art', name);
const frames = [
  { name: 'a', rect: [0, 0, 4, 4] },
  { name: 'b', rect: [4, 0, 4, 4], pivot: [0.25, 0.5] },
  { name: 'c', rect: [0, 4, 8, 4] },
  { name: 'd', rect: [2, 0, 3, 8] },
];
const clips = [
  { name: 'step', directions: [['a', 'b', 'c', 'd']], durations: [100, 50, 150, 100] },
  { name: 'turn', directions: [['a', 'b'], ['c', 'd', 'b'], ['d'], ['b', 'a']] },
];
const assets = [
  { id: 'figure', type: 'image', path: art('figure.png'), pixelsPerUnit: 24 },
  { id: 'ring', type: 'image', path: art('ring.png'), pixelsPerUnit: 40, mipmaps: true, keepCoverage: true },
  { id: 'sheet', type: 'image', path: art('quarters.png'), pixelsPerUnit: 4, filter: 'nearest', frames, clips },
  { id: 'box', type: 'model', path: 'builtin:box' },
];

/** An odd seed has light, shadow and fog. Every third has a second camera on the same layers, and every fourth is orthographic. */
export function mixedScene(seed) {
  let state = seed * 7919 + 11;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const rarely = (...choices) => (random() < 0.2 ? pick(...choices) : undefined);
  const within = (reach) => Math.round((random() * 2 - 1) * reach * 100) / 100;
  const isLit = seed % 2 === 1;

  const sprite = () => {
    const [asset, constantSize] = [pick(undefined, 'figure', 'ring', 'sheet', 'sheet'), random() < 0.1];
    const facing = pick('screen', 'camera', 'upright', 'uprightCamera', constantSize ? 'screen' : 'fixed');
    return {
      type: 'sprite',
      asset,
      ...(asset === 'sheet' && pick({ frame: 'b' }, { clip: 'step' }, { clip: 'turn' })),
      facing,
      constantSize,
      size: constantSize ? [31, 22] : rarely([2, 1], [0.7, 1.8]),
      pivot: rarely([0.25, 0.75]),
      offset: rarely([0.5, 0.7]),
      repeat: rarely([2, 1.5], [3, 1], [0.5, 1]),
      fill: rarely(0.6),
      flipX: rarely(true),
      flipY: rarely(true),
      tint: pick(undefined, '#ff8040', '#40c0ffa0', '#101418'),
      blend: pick('alpha', 'alpha', 'cutout', 'add'),
      tilt: pick(0, 20, 90),
      roll: rarely(30, -100),
      uprightDepth: rarely(true),
      onTop: random() < 0.05,
      sortPoint: rarely('middle', 'heel'),
      heel: 2,
      glow: rarely(0.4),
      unlit: rarely(true),
    };
  };
  const model = () => ({ type: 'model', asset: 'box', tint: pick('#c0a080', '#203040') });
  const text = () => ({ type: 'text', text: 'Wharf 7', outline: 0.1, facing: pick('fixed', 'upright'), tilt: 30 });
  const lamp = () => ({ type: 'light', color: pick('#ffc070', '#4080ff'), range: 4 });
  const group = () => ({ type: 'group' });
  const nodes = Array.from({ length: 70 }, (_, index) => {
    const parent = index > 0 && random() < 0.35 ? 10 + Math.floor(random() * index) : undefined;
    return {
      id: 10 + index,
      parent,
      layer: parent ? rarely(0, 1) : pick(0, 0, 1, 2),
      position: parent ? [within(1), within(1), within(1)] : [within(7), random(), within(5)],
      rotation: rarely([0, 70, 0], [25, -40, 15]),
      scale: rarely([-1.3, 1, 1], [1, -0.6, 1.2], [1.4, 0.8, 1], [1, 1, 0]),
      order: rarely(-1, 2),
      sortOffset: rarely(1.5),
      sortGroup: rarely(true),
      shadow: rarely(false),
      ...pick(
        sprite,
        sprite,
        sprite,
        sprite,
        sprite,
        sprite,
        sprite,
        group,
        model,
        rarely(text) ?? (isLit ? lamp : group),
      )(),
    };
  });
  const lens = seed % 4 === 0 ? { projection: 'orthographic', height: 11, near: -20 } : {};
  const inset = { position: [-9, 6, -8], rotation: [-25, -130, 0], viewport: [0.6, 0.55, 0.4, 0.45], priority: 1 };
  return sceneFile({
    version: 2,
    resolution: [480, 270],
    layers: [
      { id: 1, name: 'Deep', sort: pick('depth', 'y'), lit: isLit },
      { id: 0, name: 'World', sort: 'ground', lit: isLit },
      { id: 2, name: 'Flat', sort: 'manual' },
    ],
    ...(isLit && { light: { direction: [-3, -4, -2], color: '#ffe0b0', shadows: true }, fog: { start: 10, end: 30 } }),
    assets,
    nodes: [
      { id: 1, type: 'camera', position: [1, 7, 12], rotation: [-30, 5, 0], far: 60, background: '#0a1020', ...lens },
      ...(seed % 3 === 0 ? [{ id: 2, type: 'camera', far: 60, ...inset }] : []),
      { id: 3, type: 'model', asset: 'box', position: [0, -1.2, 0], scale: [18, 1, 14], tint: '#708860' },
      ...nodes,
    ],
  });
}
