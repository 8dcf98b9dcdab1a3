// The three.js module in a game's own page, in real Chromium.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { gamePage, launch, pictureOfAddress } from '../../../resources/javascript/testing/browser.js';
import { assertPixels, cases, optionsOf } from '../../../resources/javascript/testing/conformance.js';
import {
  assertSamePicture,
  conformance,
  newFolder,
  pixelAt,
  pngBytes,
  rendered,
  sceneFile,
} from '../../../resources/javascript/testing/support.js';

const game = newFolder();
/* global THREE, loadScene, renderer */
const browser = await launch();
after(() => browser.close());

const openGame = (t) => gamePage(t, browser, { game, conformance });

async function drawn(page, url, request = {}) {
  const draw = async ([address, { size, camera, ...frame }]) => {
    const scene = await loadScene(address);
    renderer.setSize(...(size ?? scene.resolution));
    renderer.clear();
    scene.render(renderer, { ...frame, camera: camera && scene.find(camera) });
    const picture = renderer.domElement.toDataURL();
    scene.dispose();
    return picture;
  };
  return pictureOfAddress(await page.evaluate(draw, [url, request]));
}

test('the conformance set has its pixels, and the picture of standee render', async (t) => {
  const page = await openGame(t);
  for (const { name, scene, checks } of cases)
    await t.test(name, async (each) => {
      const url = `/conformance/${name}.standee`;
      for (const { request, pixels } of checks) if (pixels) assertPixels(await drawn(page, url, request), pixels);
      const request = { size: [400, 300], orbit: 20, time: 0.25 };
      assertSamePicture(each, await drawn(page, url, request), rendered(scene, ...optionsOf(request)), 0.1);
    });
  assert.deepEqual(await page.evaluate(() => ({ ...renderer.info.memory })), { geometries: 0, textures: 0 });
});

test('10,000 sprites that alternate among images of different sizes take one draw call', async (t) => {
  const page = await openGame(t);
  for (const mipmaps of [false, true]) {
    const assets = Array.from({ length: 12 }, (_, index) => {
      const name = `${index} #?%.png`;
      fs.writeFileSync(
        path.join(game, name),
        pngBytes(9 + index, 13, (x, y) => [index * 20, x * 12, y * 19, 200]),
      );
      return {
        id: name,
        type: 'image',
        path: name,
        pixelsPerUnit: 70,
        mipmaps,
        filter: index % 2 ? 'nearest' : 'linear',
      };
    });
    const sprites = Array.from({ length: 10_000 }, (_, index) => ({
      id: index + 2,
      type: 'sprite',
      asset: assets[index % 12].id,
      facing: 'upright',
      position: [(index % 100) / 14 - 3.5, Math.floor(index / 100) / 14 - 3.5, 0],
    }));
    const nodes = [{ id: 1, type: 'camera', position: [0, 0, 10] }, ...sprites];
    const file = sceneFile({ resolution: [400, 300], assets, nodes }, `${mipmaps}.standee`, game);
    await page.evaluate('drawCalls = 0');
    assertSamePicture(t, await drawn(page, `/game/${mipmaps}.standee`), rendered(file), 0.1);
    assert.equal(await page.evaluate('drawCalls'), 1);
  }
});

test('a mipmapped ground has the mip levels of standee render, whether or not it is repeated', async (t) => {
  const page = await openGame(t);
  const checks = (x, y) => [...Array(3).fill(((x >> 2) + (y >> 2)) % 2 ? 255 : 0), 255];
  fs.writeFileSync(path.join(game, 'checks.png'), pngBytes(500, 300, checks));
  const ground = { type: 'sprite', asset: 'checks', size: [15, 20], rotation: [-90, 0, 0] };
  const file = sceneFile(
    {
      resolution: [400, 300],
      assets: [{ id: 'checks', type: 'image', path: 'checks.png', mipmaps: true }],
      nodes: [
        { id: 1, type: 'camera', position: [0, 2, 2], rotation: [-15, 0, 0] },
        { id: 2, ...ground, pivot: [1, 0] },
        { id: 3, ...ground, pivot: [0, 0], repeat: [2, 3] },
      ],
    },
    'ground.standee',
    game,
  );
  assertSamePicture(t, await drawn(page, '/game/ground.standee'), rendered(file), 0.1);
});

test('images that are too large for the atlas are drawn among the others, with their mip levels', async (t) => {
  const page = await openGame(t);
  const assets = Array.from({ length: 11 }, (_, index) => {
    const name = `wide${index}.png`;
    const stripes = (x, y) => [index * 20, (x >> 3) % 2 ? 255 : 0, y * 6, (x >> 5) % 3 ? 255 : 90];
    fs.writeFileSync(path.join(game, name), pngBytes(index === 0 ? 50 : 1100 + index, 40, stripes));
    return { id: name, type: 'image', path: name, mipmaps: index % 3 > 0, filter: index % 2 ? 'nearest' : 'linear' };
  });
  const sprites = Array.from({ length: 120 }, (_, index) => ({
    id: index + 2,
    type: 'sprite',
    asset: assets[index % 11].id,
    size: [5.3, 0.7],
    repeat: [index % 4 ? 1 : 1.5, 1],
    position: [(index % 3) * 3.1 - 3, index / 15 - 4, index / 100],
  }));
  const nodes = [{ id: 1, type: 'camera', position: [0, 0, 10] }, ...sprites];
  const file = sceneFile({ resolution: [400, 300], assets, nodes }, 'wide.standee', game);
  await page.evaluate('drawCalls = 0');
  assertSamePicture(t, await drawn(page, '/game/wide.standee'), rendered(file), 0.1);
  assert.ok((await page.evaluate('drawCalls')) <= 32);
});

test("an object stands among a game's own meshes, seen by its camera, under the scene's HUD", async (t) => {
  const page = await openGame(t);
  const layers = [
    { id: 0, name: 'World' },
    { id: 1, name: 'UI' },
  ];
  const nodes = [
    { id: 1, type: 'camera', cullingMask: 1 },
    {
      id: 2,
      type: 'camera',
      name: 'HUD',
      layer: 1,
      projection: 'orthographic',
      sizing: 'pixels',
      near: -1,
      clear: 'depth',
      cullingMask: 2,
    },
    { id: 3, type: 'sprite', parent: 2, anchor: [0, 1], pivot: [0, 1], size: [10, 10], tint: '#ffd700' },
    {
      id: 4,
      type: 'sprite',
      name: 'Before',
      position: [1, 0, 0.5],
      pivot: [0.5, 0.5],
      facing: 'screen',
      tint: '#804020',
    },
    { id: 5, type: 'sprite', position: [-1, 0, -0.5], pivot: [0.5, 0.5], facing: 'screen', tint: '#804020' },
  ];
  sceneFile({ layers, nodes }, 'mixed.standee', game);
  for (const lens of ['perspective', 'off centre']) {
    const { address, picked, settings } = await page.evaluate(async (kind) => {
      const level = await loadScene('mixed.standee');
      const camera =
        kind === 'perspective'
          ? new THREE.PerspectiveCamera(22.62, 1, 1, 50)
          : new THREE.OrthographicCamera(-1, 3, 2, -2, 1, 50);
      camera.position.set(10, 0, kind === 'perspective' ? 0 : 1);
      camera.rotation.y = Math.PI / 2;
      const wall = new THREE.Mesh(new THREE.BoxGeometry(0.1, 2, 2), new THREE.MeshBasicMaterial({ color: '#3366cc' }));
      const object = level.createObject();
      const world = new THREE.Scene().add(wall, object);
      renderer.setSize(100, 100);
      renderer.setClearColor('#102030');
      object.update(renderer, camera);
      renderer.render(world, camera);
      level.render(renderer, { camera: level.find('HUD') });
      return {
        address: renderer.domElement.toDataURL(),
        picked: object.pick(37, 50).map(({ node }) => node.get('name')),
        settings: [
          renderer.autoClear,
          renderer.getScissorTest(),
          renderer.getClearColor(new THREE.Color()).getHexString(),
        ],
      };
    }, lens);
    const colors = [
      [37, 50],
      [62, 50],
      [5, 5],
      [95, 95],
    ].map((at) => pixelAt(pictureOfAddress(address), ...at));
    assert.deepEqual(
      colors,
      [
        [0x80, 0x40, 0x20],
        [0x33, 0x66, 0xcc],
        [255, 0xd7, 0],
        [0x10, 0x20, 0x30],
      ],
      lens,
    );
    assert.deepEqual([picked, settings], [['Before'], [true, false, '102030']]);
  }
});

test('a file that is missing is named, and a path that looks like an address is a path', async (t) => {
  const page = await openGame(t);
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  const address = new URL('/conformance/art/ring.png', page.url()).href;
  sceneFile({ assets: [{ id: 'ring', type: 'image', path: address }] }, 'far.standee', game);
  await assert.rejects(drawn(page, 'far.standee'), /far\.standee: the file .*ring\.png of the asset "ring".*404/);
  assert.deepEqual(
    requests.filter((each) => each.startsWith('/conformance')),
    [],
  );
});
