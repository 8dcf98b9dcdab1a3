// What the three.js module keeps from frame to frame, against the same worked out afresh. It needs no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boxOf } from '../three/src/bounds.js';
import { DrawnBounds } from '../three/src/drawnBounds.js';
import { DrawOrder } from '../three/src/drawOrder.js';
import { DrawTable } from '../three/src/drawTable.js';
import { parseScene } from '../three/src/index.js';
import { combine, cross } from '../three/src/math.js';
import { drawsOf, shotsOf } from '../three/src/plan.js';
import { cornersOf, pictureOf, quadOf, uvOf } from '../three/src/quad.js';
import { radixSort } from '../three/src/radixSort.js';
import { stageOf } from '../three/src/scene.js';
import { depthOfPlane } from '../three/src/view.js';
import { seededRandom } from '../../../resources/javascript/testing/litScenes.js';

const layers = ['ground', 'depth', 'y', 'manual'].map((sort, index) => ({ id: (index + 1) % 4, name: sort, sort }));
const assets = [
  { id: 'box', type: 'model', path: 'builtin:box' },
  {
    id: 'sheet',
    type: 'image',
    path: 'sheet.png',
    pixelsPerUnit: 4,
    frames: [
      { name: 'low', rect: [0, 0, 4, 2] },
      { name: 'tall', rect: [0, 0, 4, 8] },
    ],
    clips: [
      {
        name: 'bob',
        directions: [
          ['low', 'tall'],
          ['tall', 'low'],
        ],
      },
    ],
  },
];

const sceneWith = (nodes) =>
  parseScene(
    JSON.stringify({ format: 'standee', version: 1, resolution: [200, 100], layers, assets, nodes }),
    async () => Uint8Array.of(0x89, ...Buffer.from('PNG')),
    async () => ({ width: 8, height: 8, data: new Uint8Array(256).fill(255) }),
  );

/** A scene that a game changes in every way that bears on the order. Half of the seeds have no clips. */
async function randomGame(seed) {
  const { between, oneOf, chance } = seededRandom(seed);
  const scene = await sceneWith([{ id: 1, type: 'camera' }]);
  const camera = scene.find(1).set({ position: [0, 8, 12], rotation: [-30, 0, 0], far: oneOf([30, 500]), height: 16 });
  camera.set({ projection: oneOf(['perspective', 'orthographic']), snap: chance(0.5) });
  const spread = oneOf([5, 40]);
  // Whole numbers make ties.
  const position = () => [spread, 2, spread].map((reach) => Math.round(between(-reach, reach)) + oneOf([0, 0, 0.3]));
  const anyChange = () =>
    oneOf([
      { position: position() },
      { position: position() },
      { order: oneOf([-(2 ** 31), -1, 0, 0, 1, 2 ** 31 - 1]) },
      { layer: oneOf([undefined, 0, 1, 2, 3]) },
      { visible: chance(0.7) },
      { sortGroup: chance(0.5) },
      { sortOffset: oneOf([0, 1, -1e9]) },
      { rotation: [0, between(0, 360), 0], scale: [between(-2, 2), 1, 1] },
    ]);
  let nodes = [];
  const spawn = () => {
    const type = oneOf(['sprite', 'sprite', 'sprite', 'model', 'group']);
    const keys = {
      sprite: {
        asset: 'sheet',
        clip: seed % 2 ? oneOf(['', 'bob']) : '',
        blend: oneOf(['alpha', 'cutout']),
        facing: oneOf(['fixed', 'screen', 'uprightCamera']),
        sortPoint: oneOf(['pivot', 'middle']),
        onTop: chance(0.1),
        constantSize: chance(0.05),
      },
      model: { asset: oneOf(['box', 'box', '']) },
    }[type];
    const parent = chance(0.3) ? oneOf([camera, nodes.at(-1), oneOf(nodes)]) : undefined;
    nodes.push(scene.spawn(type, { position: position(), ...keys, ...anyChange() }, parent));
  };
  for (let count = 0; count < 400; count++) spawn();

  const slide = (reach) => camera.set({ position: camera.get('position').map((at) => at + between(-reach, reach)) });
  const steps = [
    spawn,
    () => oneOf(nodes).clone(),
    () => oneOf(nodes).remove(),
    () => oneOf(nodes).set(anyChange()),
    () => oneOf(nodes).set(anyChange()),
    () => nodes.find((node) => node.get('type') === 'model')?.set({ asset: oneOf(['box', '']) }),
    () => slide(0.1),
    () => slide(0.1),
    () => chance(0.2) && slide(8),
    () => chance(0.3) && camera.set({ rotation: [oneOf([-90, -30, 0]), oneOf([0, between(0, 360)]), 0] }),
    () => chance(0.1) && camera.showLayer(oneOf(layers).name, chance(0.6)),
    () => chance(0.1) && nodes.forEach((node) => node.set({ position: position() })),
  ];
  const play = () => {
    for (let count = oneOf([0, 1, 1, 4]); count > 0; count--) {
      oneOf(steps)();
      nodes = nodes.filter((node) => node.exists);
    }
  };
  return { scene, play, between };
}

function isInView({ item }, { view, time }) {
  const corners = item.model ? [item.origin] : cornersOf(quadOf(item, pictureOf(item, view, time), view), 1);
  return corners.some((corner) => {
    const [x, y, depth] = view.toView(corner);
    const [width, height] = view.halfSize.map((half) => half * view.spreadAt(depth));
    return Math.abs(x) < width && Math.abs(y) < height && depth > view.near && depth < view.far;
  });
}

/** The items in the order that breaks ties, from the format's rule alone. */
function sequenceOf(stage) {
  const all = stage.root.descendants();
  const expand = (owner) =>
    all
      .filter((item) => item === owner || item.sortGroup === owner)
      .map((item) => ({ item, order: owner && item !== owner ? item.keys.order : 0 }))
      .sort((one, other) => one.order - other.order)
      .flatMap(({ item }) => (item.keys.sortGroup && item !== owner ? expand(item) : item));
  return expand(undefined).filter((item) => item.isDrawn);
}

test('the kept order is a fresh sort of all that is in view, whatever a game does', async () => {
  let [keptFrames, culledFrames] = [0, 0];
  for (let seed = 1; seed <= 10; seed++) {
    const { scene, play } = await randomGame(seed);
    const stage = stageOf(scene);
    const table = new DrawTable(stage);
    const order = new DrawOrder(table);
    for (let frame = 0; frame < 120; frame++) {
      play();
      const [shot] = shotsOf(stage, { time: frame / 30 });
      const { version } = order;
      table.follow();
      order.update(shot);
      const kept = new Set(order.draws);
      const codeOf = ({ item, pass }) => item.slot * 4 + pass;
      const fresh = drawsOf(stage, shot, sequenceOf(stage));
      const wanted = fresh.filter((draw) => kept.has(codeOf(draw)) || isInView(draw, shot));
      assert.deepEqual([...order.draws], wanted.map(codeOf), `seed ${seed}, frame ${frame}`);
      keptFrames += Number(order.version === version);
      culledFrames += Number(wanted.length < fresh.length / 2);
    }
  }
  assert.ok(keptFrames > 100 && culledFrames > 100, `${keptFrames} frames were kept, and ${culledFrames} culled`);
});

test('the radix sort is a stable sort, for keys of any span', () => {
  const { between } = seededRandom(1);
  for (let bits = 0; bits <= 40; bits++) {
    const distinct = Array.from({ length: 100 }, () => Math.floor(between(0, 2 ** bits)) - 2 ** 33);
    const keys = Float64Array.from({ length: 300 }, (_, at) => distinct[at % 100]);
    const values = Int32Array.from(keys.keys());
    const wanted = [...values].sort((one, other) => keys[one] - keys[other]);
    radixSort(values, keys);
    assert.deepEqual([...values], wanted, `${bits} bits`);
  }
});

test('a pick finds every sprite under the pixel, and the box of the shadows fits what is shown', async () => {
  let hitCount = 0;
  for (let seed = 11; seed <= 14; seed++) {
    const { scene, play, between } = await randomGame(seed);
    const stage = stageOf(scene);
    const table = new DrawTable(stage);
    const bounds = new DrawnBounds(table);
    for (let frame = 0; frame < 200; frame++) {
      play();
      const [x, y] = [between(0, 200), between(1, 100)];
      const picked = scene.pick(x, y).filter(({ node }) => node.get('type') === 'sprite');
      const [shot] = shotsOf(stage, {});
      const { view } = shot;
      const { origin, direction } = view.rayThrough([x, 100 - y]);
      const items = drawsOf(stage, shot).map(({ item }) => item);
      const under = items.filter((item) => {
        if (item.model) return false;
        const quad = quadOf(item, pictureOf(item, view, 0), view);
        const depth = depthOfPlane({ origin, direction }, quad.corner, cross(quad.across, quad.upward));
        const uv = uvOf(quad, combine(origin, 1, direction, depth));
        return depth >= view.near && depth <= view.far && uv.every((part) => part >= 0 && part < 1);
      });
      const about = `seed ${seed}, frame ${frame}`;
      assert.deepEqual(new Set(picked.map(({ node }) => node.id)), new Set(under.map(({ keys }) => keys.id)), about);
      hitCount += under.length;

      table.follow();
      bounds.follow(shot.mask);
      const boxes = items.flatMap((item) => boxOf(item) ?? []);
      const min = [0, 1, 2].map((axis) => Math.floor(Math.min(...boxes.map((box) => box.min[axis]))));
      const max = [0, 1, 2].map((axis) => Math.ceil(Math.max(...boxes.map((box) => box.max[axis]))));
      assert.equal(JSON.stringify(bounds.box), JSON.stringify(boxes.length > 0 ? { min, max } : undefined), about);
    }
  }
  assert.ok(hitCount > 50, `only ${hitCount} sprites were under a pixel`);
});

test('the sun and the fog can be changed, and a bad change is refused whole', async () => {
  const scene = await sceneWith([]);
  scene.setSun({ color: '#ff8000', shadows: true });
  scene.setFog({ end: 20 });
  scene.setFog({ color: '#000010' });
  scene.sun.direction[0] = 99;
  for (const [change, message] of [
    [() => scene.setFog({ color: '#ffffff', start: 20 }), /"end" must be greater than "start"/],
    [() => scene.setFog({ density: 1 }), /the fog has no "density"/],
    [() => scene.setFog(null), /"fog" must be an object/],
    [() => scene.setSun({ ambient: '#000000', color: 'red' }), /"color" must be a colour/],
    [() => scene.setSun({ direction: [0, NaN, 0] }), /"direction" must be/],
    [() => scene.setSun({ colour: '#ffffff' }), /the sun has no "colour"/],
    [() => scene.spawn('light', { range: 0 }), /"range" must be above 0/],
  ])
    assert.throws(change, message);
  assert.deepEqual(scene.sun, { direction: [-1, -3, -2], color: '#ff8000', ambient: '#666666', shadows: true });
  assert.deepEqual(scene.fog, { color: '#000010', start: 10, end: 20 });
  scene.setFog(undefined);
  assert.equal(scene.fog, undefined);
});

test('version 1 does not know the keys of light, and version 2 refuses a fog without depth', async () => {
  const load = (keys) => parseScene(JSON.stringify({ format: 'standee', ...keys }), assert.fail);
  const fog = { start: 5, end: 5 };
  const layer = { id: 0, name: 'World', lit: 'yes' };
  const old = await load({ version: 1, fog, light: { shadows: 7 }, layers: [layer] });
  assert.deepEqual([old.fog, old.sun.shadows], [undefined, false]);
  await assert.rejects(load({ version: 2, baked: true, fog }), /"fog": "end" must be greater than "start"/);
  await assert.rejects(load({ version: 2, baked: true, layers: [layer] }), /"lit" must be a boolean/);
});
