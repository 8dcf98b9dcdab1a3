import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { canvasOf, launch, newPage, serve } from '../../../resources/javascript/testing/browser.js';
import { assertPixels } from '../../../resources/javascript/testing/conformance.js';
import { terrains } from '../../../resources/javascript/testing/levels.js';
import {
  assertSamePicture,
  conformance,
  crowd,
  exported,
  filesIn,
  litSamples,
  percentDiffering,
  readPng,
  rendered,
  samples,
  sceneFile,
} from '../../../resources/javascript/testing/support.js';

const browser = await launch();
after(() => browser.close());

const asFile = (folder) => pathToFileURL(path.join(folder, 'index.html')).href;

async function open(page, address) {
  await page.goto(address);
  await page.waitForSelector('html[data-standee]', { state: 'attached' });
  assert.equal(await page.getAttribute('html', 'data-standee'), 'ready');
}

for (const scene of [...samples(), ...litSamples, ...terrains, crowd])
  test(`Chromium draws ${path.basename(scene)} as standee render does`, async (t) => {
    const [folder, page] = [exported(scene, 'web'), await newPage(t, browser, [800, 600], { offline: true })];
    for (const orbit of [0, 47, 180, 290])
      await t.test(`${path.basename(scene)} at ${orbit} degrees`, async (each) => {
        await open(page, `${asFile(folder)}?time=0.35&orbit=${orbit}`);
        const expected = rendered(scene, '--size=800x600', '--time=0.35', `--orbit=${orbit}`);
        assertSamePicture(each, readPng(await page.screenshot()), expected, litSamples.includes(scene) ? 0.2 : 0.1);
      });
  });

test('from a server, the page orbits by the arrows and by a drag, and fills a resized window', async (t) => {
  const server = await serve({ out: exported(crowd, 'web') });
  const page = await newPage(t, browser, [400, 300]);
  const assertView = async (size, orbit) =>
    assertSamePicture(t, await canvasOf(page), rendered(crowd, `--size=${size}`, `--orbit=${orbit}`), 0.1);
  await open(page, `${server.url}/out/index.html?time=0`);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  const twoSteps = (0.2 * 180) / Math.PI;
  await assertView('400x300', twoSteps);
  await page.mouse.move(300, 100);
  await page.mouse.down();
  await page.mouse.move(100, 120);
  await page.mouse.up();
  await page.mouse.move(0, 120);
  await assertView('400x300', twoSteps + 50);
  await page.setViewportSize({ width: 333, height: 444 });
  await page.waitForFunction(() => document.querySelector('canvas').width === 333);
  await assertView('333x444', twoSteps + 50);
});

test('clips play unless the address freezes the clock', async (t) => {
  const page = await newPage(t, browser, [200, 150]);
  await open(page, asFile(exported(path.join(conformance, 'clips.standee'), 'web')));
  const first = await canvasOf(page);
  for (let frames = 0; percentDiffering(first, await canvasOf(page)) === 0; frames++) assert.ok(frames < 300);
});

test('names stay text, and the same scene gives the same bytes', async (t) => {
  const name = `</script><script>document.title = "x"</script> ' \u2028 猫`;
  const title = `<b>"Привет" &amp; {{title}} $&`;
  const scene = sceneFile({ nodes: [{ id: 1, type: 'camera', name }] }, `${title}.standee`);
  const [folder, again] = [exported(scene, 'web'), exported(scene, 'web')];
  const page = await newPage(t, browser, [100, 100]);
  await open(page, asFile(folder));
  assert.equal(await page.title(), title);
  const text = await page.evaluate(() => globalThis.standeeFiles['scene.standee']);
  assert.equal(JSON.parse(Buffer.from(text, 'base64')).nodes[0].name, name);
  assert.deepEqual(filesIn(folder), ['.standee-export', 'index.html', 'scene.js', 'standee.js']);
  for (const file of filesIn(folder))
    assert.ok(fs.readFileSync(path.join(folder, file)).equals(fs.readFileSync(path.join(again, file))), file);
});

test('S31, S34: in a German browser, a translucent HUD sprite at 1.5, 1.5 is blended once', async (t) => {
  const scene = sceneFile({
    layers: [
      { id: 0, name: 'World' },
      { id: 1, name: 'UI' },
    ],
    nodes: [
      { id: 1, type: 'camera', background: '#0000ff', cullingMask: 1 },
      {
        id: 2,
        type: 'camera',
        position: [0, 0, 10],
        projection: 'orthographic',
        priority: 1,
        clear: 'depth',
        cullingMask: 2,
      },
      {
        id: 3,
        type: 'sprite',
        layer: 1,
        position: [1.5, 1.5, 0],
        size: [0.4, 0.4],
        pivot: [0.5, 0.5],
        tint: '#ffffff80',
      },
    ],
  });
  const page = await newPage(t, browser, [100, 100], { locale: 'de-DE' });
  await open(page, asFile(exported(scene, 'web')));
  assertPixels(await canvasOf(page), [
    { at: [65, 35], color: [128, 128, 255] },
    { at: [60, 40], color: [0, 0, 255] },
  ]);
});
