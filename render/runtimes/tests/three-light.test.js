// Light, shadow, fog and sharp art in the three.js module, and what a frame uploads, in real Chromium.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gamePage, launch, pictureOfAddress } from '../../../resources/javascript/testing/browser.js';
import { addLamps, hamletAround, writeHamletArt } from '../../../resources/javascript/testing/litScenes.js';
import {
  assertSamePicture,
  newFolder,
  percentDiffering,
  rendered,
  sceneFile,
} from '../../../resources/javascript/testing/support.js';

/* global THREE, loadScene, renderer, level */
const game = newFolder();
writeHamletArt(game);
const browser = await launch();
after(() => browser.close());

const mostPercent = 0.2;
let fileCount = 0;
const written = (scene) => sceneFile(scene, `${++fileCount}.standee`, game);
const reference = (scene) => rendered(written(scene), '--orbit=20', '--time=0.15');

/** Loads the scene as the page's `level`. */
async function open(page, scene) {
  written(scene);
  await page.evaluate(async (url) => {
    globalThis.level?.dispose();
    globalThis.level = await loadScene(url);
    renderer.setSize(...level.resolution);
  }, `${fileCount}.standee`);
}

const drawn = async (page, time = 0.15) =>
  pictureOfAddress(
    await page.evaluate((time) => (level.render(renderer, { orbit: 20, time }), renderer.domElement.toDataURL()), time),
  );

const cameraOf = (scene) => scene.nodes[1];
const fog = { color: '#8090b0', start: 8, end: 35 };

function litHamlet(centre, reach) {
  const scene = { ...hamletAround(centre, reach), fog };
  scene.light.shadows = true;
  addLamps(scene, 12);
  return scene;
}

const changed = (scene, change) => (change(scene), scene);
const fromAbove = (scene) =>
  Object.assign(cameraOf(scene), { projection: 'orthographic', height: 300 / 16, position: [0.37, 9.01, 14] });
const fromAfar = (scene) => Object.assign(cameraOf(scene), { position: [0, 8, 24] });

/** For each feature, a scene without it, and the change that adds it. */
const features = {
  'a lit layer': [
    changed(hamletAround(), (scene) => (scene.layers[0].lit = false)),
    (scene) => (scene.layers[0].lit = true),
  ],
  lamps: [hamletAround(), (scene) => addLamps(scene, 12)],
  'more lamps than the limit': [hamletAround(), (scene) => addLamps(scene, 256)],
  shadows: [hamletAround(), (scene) => (scene.light.shadows = true)],
  'shadows in several maps': [
    hamletAround([0, 0, 0], 12),
    (scene) => {
      scene.light.shadows = true;
      scene.nodes[2].scale = [900, 1, 900];
    },
  ],
  'shadows under an orthographic camera': [changed(hamletAround(), fromAbove), (scene) => (scene.light.shadows = true)],
  'shadows at noon': [hamletAround(), (scene) => Object.assign(scene.light, { shadows: true, direction: [0, -1, 0] })],
  fog: [hamletAround(), (scene) => (scene.fog = fog)],
  glow: [
    hamletAround(),
    ({ nodes }) =>
      nodes.forEach((node) => node.asset === 'house' && Object.assign(node, { glow: 0.25, glowColor: '#ffd05a' })),
  ],
  snap: [changed(hamletAround(), fromAbove), (scene) => (cameraOf(scene).snap = true)],
  keepCoverage: [
    changed(hamletAround(), fromAfar),
    ({ assets }) => assets.forEach((asset) => asset.mipmaps && (asset.keepCoverage = true)),
  ],
};

test('each feature changes the picture, to that of standee render', async (t) => {
  const page = await gamePage(t, browser, { game });
  for (const [name, [scene, add]] of Object.entries(features))
    await t.test(name, async (each) => {
      const without = reference(scene);
      const expected = reference(changed(scene, add));
      assert.ok(percentDiffering(without, expected) > 2 * mostPercent, 'the feature shows too little');
      await open(page, scene);
      assertSamePicture(each, await drawn(page), expected, mostPercent);
    });
  await t.test('far from the origin', async (each) => {
    const far = litHamlet([3e7 + 0.3, -2e5, -5e7]);
    await open(page, far);
    assertSamePicture(each, await drawn(page), reference(far), mostPercent);
  });
  await page.evaluate(() => level.dispose());
  assert.deepEqual(await page.evaluate(() => ({ ...renderer.info.memory })), { geometries: 0, textures: 0 });
});

test('after each change that a game makes, the picture is that of a scene saved with it', async (t) => {
  const page = await gamePage(t, browser, { game });
  const scene = hamletAround();
  await open(page, scene);
  await drawn(page);
  const check = async (name) =>
    t.test(name, async (each) => assertSamePicture(each, await drawn(page), reference(scene), mostPercent));
  const set = async (id, keys) => {
    Object.assign(
      scene.nodes.find((node) => node.id === id),
      keys,
    );
    await page.evaluate(([id, keys]) => void level.find(id).set(keys), [id, keys]);
  };

  const torch = { position: [1, 1, 3], color: '#ff8030', range: 6 };
  const id = await page.evaluate((keys) => level.spawn('light', keys).id, torch);
  scene.nodes.push({ id, type: 'light', ...torch });
  scene.fog = fog;
  scene.light.shadows = true;
  await page.evaluate((fog) => (level.setFog(fog), level.setSun({ shadows: true })), fog);
  await check('a torch, shadows and fog');

  await set(id, { position: [-3, 1, 5], color: '#40ff80' });
  await set(4, { position: [2, 0, 6], scale: [2, 2, 2] });
  await set(10, { position: [-2, 0, 4], scale: [2, 3, 2] });
  await drawn(page, 0);
  await set(10, { position: [4, 0, 2] });
  await check('casters that move, and a clip that plays');

  await page.evaluate((id) => [id, 10].forEach((each) => level.find(each).remove()), id);
  scene.nodes = scene.nodes.filter((node) => ![id, 10].includes(node.id));
  await set(4, { shadow: false });
  await check('a lamp and casters that are gone');

  const night = { direction: [1, -1, 2], color: '#6070c0' };
  Object.assign(scene.light, night);
  delete scene.fog;
  await page.evaluate((night) => (level.setSun(night), level.setFog(undefined)), night);
  await check('another sun, and no fog');

  await page.evaluate(async () => {
    const loser = renderer.getContext().getExtension('WEBGL_lose_context');
    const after = (name, act) =>
      new Promise((done) => (renderer.domElement.addEventListener(name, () => setTimeout(done)), act()));
    const { log } = console;
    console.log = () => {};
    await after('webglcontextlost', () => loser.loseContext());
    await after('webglcontextrestored', () => loser.restoreContext());
    console.log = log;
  });
  await set(11, { position: [0, 0, 5] });
  await check('a context that was lost');
});

test('a frame uploads only what changed, and draws no still shadow again', async (t) => {
  const page = await gamePage(t, browser, { game });
  const crowd = Array.from({ length: 5000 }, (_, index) => ({
    id: 2000 + index,
    type: 'sprite',
    facing: 'upright',
    size: [0.05, 0.05],
    position: [(index % 70) / 7 - 5, 0, Math.floor(index / 70) / 7 - 5],
  }));
  const measure = () => {
    const gl = renderer.getContext();
    let [bytes, mapDraws] = [0, 0];
    const { prototype } = WebGL2RenderingContext;
    gl.texSubImage2D = (...args) => ((bytes += args[4] * args[5] * 16), prototype.texSubImage2D.apply(gl, args));
    gl.bufferSubData = gl.bufferData = () => (bytes = Infinity);
    gl.clear = (bits) => ((mapDraws += Number(renderer.getRenderTarget() !== null)), prototype.clear.call(gl, bits));
    const frame = (change) => {
      [bytes, mapDraws] = [0, 0];
      change();
      level.render(renderer);
      return { bytes, mapDraws };
    };
    const camera = level.find('Camera');
    const slide = () => camera.set({ position: camera.get('position').map((at) => at + 0.01) });
    [slide, slide].forEach(frame);
    const costs = {
      still: frame(() => {}),
      slide: frame(slide),
      turn: frame(() => camera.set({ rotation: [-28, 1, 0] })),
      move: frame(() => level.find(2000).set({ position: [0, 0, 0] })),
    };
    for (const name of ['texSubImage2D', 'bufferSubData', 'bufferData', 'clear']) delete gl[name];
    return costs;
  };
  const scene = litHamlet();
  scene.nodes.push(...crowd);
  await open(page, scene);
  await drawn(page);
  const { still, slide, turn, move } = await page.evaluate(measure);
  const nothing = { bytes: 0, mapDraws: 0 };
  assert.deepEqual([still, slide, turn.mapDraws], [nothing, nothing, 0]);
  // The order is 8 bytes for each draw, in whole rows. A move also lists the casters near it.
  assert.ok(turn.bytes > 8 * 5000 && turn.bytes < 12 * 5000, `a turn uploads ${turn.bytes} bytes`);
  assert.ok(move.mapDraws > 0 && move.bytes < 24 * 5000, JSON.stringify(move));

  await open(page, {
    ...scene,
    light: {},
    layers: [{ id: 0, name: 'World' }],
    nodes: [{ ...cameraOf(scene), parent: undefined }, ...crowd],
  });
  await drawn(page);
  const shaders = await page.evaluate(() =>
    renderer.info.programs.map(({ program }) => renderer.getContext().getUniformLocation(program, 'standeeAmbient')),
  );
  assert.deepEqual(shaders, [null], 'a scene in which nothing is lit has one shader, without light');
});

test('models of several kinds among cutouts take few calls, and ties in depth keep their order', async (t) => {
  const page = await gamePage(t, browser, { game });
  const scene = hamletAround();
  const kinds = [
    { type: 'model', asset: 'box' },
    { type: 'model', asset: 'plane' },
    { type: 'sprite', blend: 'cutout', rotation: [-90, 0, 0], pivot: [0.5, 0.5] },
  ];
  const things = (spacing) =>
    Array.from({ length: 1000 }, (_, index) => ({
      id: index + 3,
      ...kinds[index % 3],
      tint: ['#ff0000', '#00ff00', '#0000ff', '#ffff00'][index % 4],
      position: [((index % 32) - 16) * spacing, index % 3 === 0 ? -1 : 0, ((index >> 5) - 16) * spacing],
    }));
  const camera = { id: 1, type: 'camera', position: [0, 30, 40], rotation: [-40, 0, 0] };
  await open(page, Object.assign(scene, { nodes: [camera, ...things(2)] }));
  await page.evaluate('drawCalls = 0');
  assertSamePicture(t, await drawn(page), reference(scene), mostPercent);
  assert.equal(await page.evaluate('drawCalls'), 3);

  // Seen from above, their tops overlap at exactly the same depth.
  Object.assign(camera, {
    projection: 'orthographic',
    height: 32,
    position: [0, 8, 0],
    rotation: [-90, -20, 0],
    near: 0,
    far: 16,
  });
  await open(page, Object.assign(scene, { nodes: [camera, ...things(0.75)] }));
  assertSamePicture(t, await drawn(page), reference(scene), mostPercent);
});

test("a game's own mesh is lit as a model of the scene is", async (t) => {
  const page = await gamePage(t, browser, { game });
  const scene = litHamlet();
  // It stands in a lamp's light and in a wall's shadow, and casts none itself.
  const crate = {
    id: 500,
    type: 'model',
    asset: 'box',
    position: [0, -0.5, 7],
    scale: [4, 1.5, 3],
    tint: '#c0d0e0',
    shadow: false,
  };
  scene.nodes.push(
    { id: 501, type: 'light', position: [-2, 2, 9] },
    { id: 502, type: 'model', asset: 'box', position: [3, -0.1, 8], scale: [1, 3, 1] },
  );
  const expected = rendered(written({ ...scene, nodes: [...scene.nodes, crate] }));
  await open(page, scene);
  for (const kind of ['MeshBasicMaterial', 'MeshLambertMaterial', 'MeshStandardMaterial']) {
    const address = await page.evaluate(
      ([kind, { tint, scale, position }]) => {
        const object = level.createObject();
        const material = object.lightMaterial(new THREE[kind]({ color: tint }));
        const mesh = new THREE.Mesh(new THREE.BoxGeometry(...scale).translate(0, scale[1] / 2, 0), material);
        mesh.position.fromArray(position);
        const own = level.find('Camera');
        const camera = new THREE.PerspectiveCamera(own.get('fov'), 4 / 3, own.get('near'), own.get('far'));
        camera.position.fromArray(own.get('position'));
        camera.rotation.x = THREE.MathUtils.degToRad(own.get('rotation')[0]);
        renderer.setClearColor(own.get('background'));
        object.update(renderer, camera);
        renderer.render(new THREE.Scene().add(mesh, object), camera);
        return renderer.domElement.toDataURL();
      },
      [kind, crate],
    );
    assertSamePicture(t, pictureOfAddress(address), expected, mostPercent);
  }
  await assert.rejects(
    page.evaluate(() => level.createObject().lightMaterial(new THREE.SpriteMaterial())),
    /MeshBasicMaterial.*this is SpriteMaterial/,
  );
});
