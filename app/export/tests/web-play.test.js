// Plays exported pages in Chromium, with keys and with a finger.

import assert from 'node:assert/strict';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { canvasOf, launch, newPage } from '../../../resources/javascript/testing/browser.js';
import { village } from '../../../resources/javascript/testing/levels.js';
import { assertSamePicture, exported, rendered, sceneFile } from '../../../resources/javascript/testing/support.js';

const browser = await launch();
after(() => browser.close());

async function open(t, scene, options) {
  const page = await newPage(t, browser, [320, 240], options);
  await page.goto(pathToFileURL(path.join(exported(scene, 'web'), 'index.html')).href);
  await page.waitForSelector('html[data-standee=ready]', { state: 'attached' });
  return page;
}

const positionOf = async (page) => (await page.getAttribute('html', 'data-player')).split(' ').map(Number);
const captionOf = (page) => page.getByRole('status', { includeHidden: true }).textContent();

/** `condition` is an expression of the player's `x`, `y` and `z`, and of `level`. */
const waitUntil = (page, condition) =>
  page.waitForFunction(`{
    const { level, player } = document.documentElement.dataset;
    const [x, y, z] = player.split(' ').map(Number);
    ${condition};
  }`);

async function holdUntil(page, key, condition) {
  await page.keyboard.down(key);
  await waitUntil(page, condition);
  await page.keyboard.up(key);
}

const markup = '<img src=x onerror="document.title = 1">';

/** The player is in a room with walls at x = 2 and z = −3, and a trigger along the first. */
const room = ({ player = [0, 0, 0], camera = [0, 6, 8], header = {}, more = [] } = {}) =>
  sceneFile({
    version: 2,
    ...header,
    player: { node: 2, cameraMax: [1, 0, 0] },
    classes: [{ name: markup, fields: [{ name: 'says', type: 'text' }] }],
    nodes: [
      { id: 1, type: 'camera', position: camera, rotation: [-35, 0, 0] },
      { id: 2, type: 'sprite', position: player, facing: 'screen' },
      { id: 3, type: 'shape', position: [2.5, 0, 0], size: [1, 2, 20] },
      { id: 4, type: 'shape', position: [0, 0, -3.5], size: [20, 2, 1] },
      {
        id: 5,
        type: 'shape',
        name: '<b>',
        class: markup,
        position: [2, 0, 0],
        role: 'trigger',
        properties: { says: markup },
      },
      { id: 6, type: 'sprite', position: [-2, 0, -1], tint: '#ff0000' },
      ...more,
    ],
  });

test('the Village is played from its first level into its second, and back', async (t) => {
  const page = await open(t, village);
  assert.equal(await page.getAttribute('html', 'data-level'), 'village');
  await holdUntil(page, 'ArrowUp', 'level === "mill"');
  const [x, , z] = await positionOf(page);
  assert.ok(Math.hypot(x + 1, z - 8.5) < 2, `it arrives at the node that the door names, not at ${x}, ${z}`);
  await holdUntil(page, 'KeyS', 'level === "village"');
});

test('keys walk the player to a wall, the camera follows within its bounds, and a trigger is shown as text', async (t) => {
  const page = await open(t, room());
  assert.equal(await captionOf(page), '');
  await holdUntil(page, 'KeyD', 'x > 1.6999');
  assert.equal(await captionOf(page), `<b>${markup}says${markup}`);
  assert.equal(await page.locator('img, b').count(), 0);
  await holdUntil(page, 'ArrowUp', 'z < -2.6999');
  await page.getByRole('status').waitFor({ state: 'hidden' });
  const expected = rendered(room({ player: [1.7, 0, -2.7], camera: [1, 6, 5.3] }), '--size=320x240');
  assertSamePicture(t, await canvasOf(page), expected, 0.1);
});

test("the player's torch and shadow go with it", async (t) => {
  const dusk = {
    header: {
      light: { direction: [2, -1, 1], ambient: '#303050', shadows: true },
      fog: { start: 8, end: 30 },
      layers: [{ id: 0, name: 'World', lit: true }],
      assets: [{ id: 'floor', type: 'model', path: 'builtin:plane' }],
    },
    more: [
      { id: 7, type: 'model', asset: 'floor', scale: [20, 1, 20] },
      { id: 8, type: 'light', parent: 2, position: [0, 1, 0], color: '#ff8020', range: 3 },
    ],
  };
  const page = await open(t, room(dusk));
  await holdUntil(page, 'KeyD', 'x > 1.6999');
  await holdUntil(page, 'ArrowUp', 'z < -2.6999');
  await page.getByRole('status').waitFor({ state: 'hidden' });
  const expected = rendered(room({ ...dusk, player: [1.7, 0, -2.7], camera: [1, 6, 5.3] }), '--size=320x240');
  assertSamePicture(t, await canvasOf(page), expected, 0.2);
});

test('a drag orbits the camera, and the keys then count from its view', async (t) => {
  const page = await open(t, room());
  await page.mouse.move(200, 100);
  await page.mouse.down();
  await page.mouse.move(20, 100);
  await page.mouse.up();
  assertSamePicture(t, await canvasOf(page), rendered(room(), '--size=320x240', '--orbit=45'), 0.1);
  await page.keyboard.down('KeyA');
  await waitUntil(page, 'x < -1');
  const [x, , z] = await positionOf(page);
  assert.ok(Math.abs(x + z) < 1e-6, `${x}, ${z}`);
});

test('a finger is a stick', async (t) => {
  const page = await open(t, room(), { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 100, y: 150 });
  await touch('touchMove', { x: 100, y: 90 });
  await waitUntil(page, 'z < -2.6999');
  await touch('touchMove', { x: 40, y: 150 });
  await waitUntil(page, 'x < -0.5');
  await touch('touchEnd');
  await canvasOf(page);
  const stopped = await positionOf(page);
  await canvasOf(page);
  assert.deepEqual(await positionOf(page), stopped);
});

test('in a top-down scene, up the screen is +Y, and the picture does not turn', async (t) => {
  const yard = (y) =>
    sceneFile({
      version: 2,
      player: { node: 2 },
      nodes: [
        { id: 1, type: 'camera', position: [0, y, 10], projection: 'orthographic' },
        { id: 2, type: 'sprite', position: [0, y, 0], size: [1, 2] },
        { id: 3, type: 'shape', position: [0, 2, 0] },
        { id: 4, type: 'sprite', position: [2, 0, 0], tint: '#ff0000' },
      ],
    });
  const page = await open(t, yard(0));
  await holdUntil(page, 'KeyW', 'y > 1.6999');
  assertSamePicture(t, await canvasOf(page), rendered(yard(1.7), '--size=320x240'), 0.1);
});
