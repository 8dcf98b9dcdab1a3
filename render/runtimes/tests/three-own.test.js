// The three.js module beside a game's own objects and post-processing, in real Chromium, with the oldest and the newest
// release of three.js.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { gamePage, launch, pictureOfAddress } from '../../../resources/javascript/testing/browser.js';
import { assertPixels } from '../../../resources/javascript/testing/conformance.js';
import { coins } from '../../../resources/javascript/testing/levels.js';
import { seededRandom } from '../../../resources/javascript/testing/litScenes.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { assertSamePicture, conformance, pngBytes, rendered, sceneFile } = support;
/* global THREE, loadScene, renderer, drawn */
const browser = await launch();
after(() => browser.close());
const game = support.newFolder();
const bundle = support.exported(coins, 'bundle');

/** Gives the page `drawn(level, way, more)`, the picture that `render`, an object or a composer makes of a level. */
async function addHelpers(page) {
  await page.evaluate(async () => {
    const names = ['EffectComposer', 'RenderPass', 'OutputPass'];
    const modules = await Promise.all(names.map((name) => import(`three/addons/postprocessing/${name}.js`)));
    const { EffectComposer, RenderPass, OutputPass } = Object.assign({}, ...modules);
    const objects = new WeakMap();
    globalThis.drawn = (level, way, more = []) => {
      renderer.setSize(...level.resolution);
      const [camera, composer] = [level.threeCamera(), new EffectComposer(renderer)];
      if (way.startsWith('render')) {
        if (way !== 'render') renderer.setRenderTarget(composer.readBuffer);
        level.render(renderer);
      } else {
        if (!objects.has(level)) objects.set(level, level.createObject());
        const world = new THREE.Scene().add(objects.get(level), ...more);
        world.background = new THREE.Color(level.find(1).get('background'));
        objects.get(level).update(renderer, camera);
        if (way === 'object') renderer.render(world, camera);
        else composer.addPass(new RenderPass(world, camera));
      }
      composer.addPass(new OutputPass());
      if (way.endsWith('composer')) composer.render();
      renderer.setRenderTarget(null);
      for (const each of [composer, ...composer.passes]) each.dispose();
      return renderer.domElement.toDataURL();
    };
  });
}

/** Overlapping rectangles on every kind of layer. The leaves that are `own` come last among their siblings. */
function randomScene(seed) {
  const { between, oneOf, chance } = seededRandom(seed);
  const layers = ['ground', 'depth', 'y', 'manual', 'depth'].map((sort, id) => ({ id, name: `Layer ${id}`, sort }));
  const nodes = [];
  const add = (keys, parents) => {
    const rgb = Math.floor(between(0, 0xffffff)).toString(16).padStart(6, '0');
    nodes.push({
      id: nodes.length + 2,
      type: 'sprite',
      parent: chance(0.6) ? oneOf(parents)?.id : undefined,
      layer: chance(0.6) ? undefined : oneOf([0, 1, 2, 3, 4]),
      position: [oneOf([-2, -1, 0, 1, 2]), oneOf([-1, 0, 0, 1]), oneOf([-1, 0, 0, 1])],
      size: [3, 3],
      pivot: [0.5, 0.5],
      tint: `#${rgb}${keys.blend ? '' : '99'}`,
      order: oneOf([0, 0, 0, 0, 1, -1]),
      sortOffset: oneOf([0, 0, 0, 1]),
      ...keys,
    });
  };
  for (let count = 0; count < 24; count++)
    add({ sortGroup: chance(0.3), visible: chance(0.9), ...(chance(0.1) && { blend: 'cutout' }) }, nodes);
  const authored = [...nodes];
  for (let count = 0; count < 14; count++) add({}, authored);
  const camera = { id: 1, type: 'camera', projection: 'orthographic', position: [0, 0, 20], cullingMask: 15 };
  const file = (name, list) => sceneFile({ resolution: [120, 100], layers, nodes: [camera, ...list] }, name, game);
  file(`random-${seed}.standee`, authored);
  return { own: nodes.slice(authored.length), expected: rendered(file('whole.standee', nodes)) };
}
const randomScenes = [1, 2, 3, 4, 5, 6].map((seed) => ({ seed, ...randomScene(seed) }));

/** A ground, a monster at the origin, a wall at the right and a HUD, seen level from the front. */
sceneFile(
  {
    resolution: [100, 100],
    layers: [
      { id: 2, name: 'Ground', sort: 'manual' },
      { id: 0, name: 'World', sort: 'ground' },
      { id: 1, name: 'UI', sort: 'manual' },
    ],
    assets: [{ id: 'box', type: 'model', path: 'builtin:box' }],
    nodes: [
      { id: 1, type: 'camera', projection: 'orthographic', position: [0, 0, 10], cullingMask: 5 },
      { id: 2, type: 'sprite', layer: 2, size: [10, 10], pivot: [0.5, 0.5], position: [0, 0, -5], tint: '#88c361' },
      { id: 3, type: 'sprite', name: 'Monster', size: [2, 2], pivot: [0.5, 0.5], tint: '#804020' },
      { id: 4, type: 'model', asset: 'box', position: [2, -0.5, 0], tint: '#3366cc', unlit: true },
      {
        id: 5,
        type: 'camera',
        name: 'HUD',
        layer: 1,
        projection: 'orthographic',
        near: -9,
        clear: 'depth',
        cullingMask: 2,
      },
      { id: 6, type: 'sprite', parent: 5, position: [-4, 4, 0], pivot: [0.5, 0.5], tint: '#ffd700' },
    ],
  },
  'yard.standee',
  game,
);
const [grass, monster, wall, red] = [0x88c361, 0x804020, 0x3366cc, 0xff0000];
const assertColors = (address, places, colors) =>
  assertPixels(
    pictureOfAddress(address),
    places.map((at, index) => ({ at, color: [16, 8, 0].map((shift) => (colors[index] >> shift) & 255) })),
  );

const references = new Map();
const referenceOf = (file) => references.get(file) ?? references.set(file, rendered(file, '--size=320x180')).get(file);

for (const three of new Set([support.threeFolder, process.env.STANDEE_THREE ?? support.oldestThreeFolder])) {
  const { version } = JSON.parse(fs.readFileSync(path.join(three, 'package.json')));
  test(`three.js ${version}`, async (all) => {
    const page = await gamePage(all, browser, { game, three, conformance, bundle });
    await addHelpers(page);
    assert.equal(await page.evaluate('THREE.REVISION'), version.split('.')[1]);

    await all.test('models, shadows and a crowd are drawn as standee render draws them', async (t) => {
      for (const name of ['crowd', 'lit-sprite-shadows']) {
        const address = await page.evaluate(async (url) => {
          const level = await loadScene(url);
          renderer.setSize(320, 180);
          level.render(renderer);
          return renderer.domElement.toDataURL();
        }, `/conformance/${name}.standee`);
        assertSamePicture(t, pictureOfAddress(address), referenceOf(path.join(conformance, `${name}.standee`)), 0.1);
      }
    });

    await all.test("the game's meshes are drawn as sprites in their places would be", async (t) => {
      for (const { seed, own, expected } of randomScenes) {
        const draw = async ([url, sprites]) => {
          const level = await loadScene(url);
          drawn(level, 'render');
          for (const { parent, layer, order, sortOffset, position, tint } of sprites) {
            const material = new THREE.MeshBasicMaterial({ color: tint.slice(0, 7), transparent: true, opacity: 0.6 });
            const mesh = new THREE.Group().add(new THREE.Mesh(new THREE.PlaneGeometry(3, 3), material));
            const placement = { layer: layer && `Layer ${layer}`, order, sortOffset };
            (parent ? level.find(parent).attach(mesh, placement) : level.add(mesh, placement)).position.set(
              ...position,
            );
          }
          return [drawn(level, 'render'), drawn(level, 'object')];
        };
        for (const address of await page.evaluate(draw, [`random-${seed}.standee`, own]))
          assertSamePicture(t, pictureOfAddress(address), expected, 0);
      }
    });

    await all.test('points, sprites and meshes are over the ground, and behind or before the monster', async () => {
      for (const way of ['render', 'object', 'object with composer'])
        for (const kind of ['Points', 'Sprite', 'Mesh', 'opaque Mesh']) {
          const [behind, before, hidden, gone] = await page.evaluate(
            async ([how, what]) => {
              const level = await loadScene('yard.standee');
              const look = { color: 0xff0000, transparent: what !== 'opaque Mesh' };
              const dot = new THREE.BufferGeometry().setFromPoints([new THREE.Vector3()]);
              let own = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshBasicMaterial(look));
              if (what === 'Sprite') own = new THREE.Sprite(new THREE.SpriteMaterial(look));
              if (what === 'Points') own = new THREE.Points(dot, new THREE.PointsMaterial({ ...look, size: 60 }));
              const node = level.spawn('group');
              node.attach(own).scale.setScalar(6);
              return [{ position: [0, 0, -2] }, { position: [0, 0, 2] }, { visible: false }, undefined].map((keys) => {
                if (keys) node.set(keys);
                else node.set({ visible: true }).remove();
                return drawn(level, how);
              });
            },
            [way, kind],
          );
          const places = [30, 50, 70].map((x) => [x, 50]);
          assertColors(behind, places, [red, monster, wall]);
          assertColors(before, places, [red, red, red]);
          for (const address of [hidden, gone]) assertColors(address, places, [grass, monster, wall]);
        }
    });

    await all.test("an opaque, lit mesh is sorted on a HUD's layer, and gets its renderOrder back", async () => {
      const [under, over, renderOrder] = await page.evaluate(async () => {
        const level = await loadScene('yard.standee');
        const mesh = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshLambertMaterial({ color: 0xff0000 }));
        level.add(new THREE.AmbientLight(0xffffff, Math.PI), { layer: 'UI' });
        mesh.renderOrder = 7;
        mesh.position.set(-4, 4, 0);
        const pictures = [-1, 1].map((order) => (level.find('HUD').attach(mesh, { order }), drawn(level, 'render')));
        return [...pictures, mesh.removeFromParent().renderOrder];
      });
      const places = [10, 18].map((x) => [x, 10]);
      assertColors(under, places, [0xffd700, red]);
      assertColors(over, places, [red, red]);
      assert.equal(renderOrder, 7);
    });

    await all.test("colours come through RenderPass and OutputPass, beside the game's lit mesh", async (t) => {
      const [plain, composed, whole, shaded] = await page.evaluate(async () => {
        const level = await loadScene('yard.standee');
        const ball = new THREE.Mesh(new THREE.SphereGeometry(), new THREE.MeshStandardMaterial({ color: 0xcc8844 }));
        ball.position.set(-3, -3, 0);
        const more = [ball, new THREE.DirectionalLight(0xffffff, 2), new THREE.AmbientLight(0xffffff, 0.5)];
        const pictures = ['object', 'object with composer'].map((way) => drawn(level, way, more));
        pictures.push(drawn(level, 'render with composer'));
        level.spawn('sprite', { tint: '#00000080', position: [-3, 0, 0] });
        return [...pictures, drawn(level, 'object with composer')];
      });
      const places = [30, 50, 70].map((x) => [x, 50]);
      for (const address of [composed, whole]) assertColors(address, places, [grass, monster, wall]);
      assert.notDeepEqual(support.pixelAt(pictureOfAddress(plain), 20, 80), [0x88, 0xc3, 0x61]);
      assertSamePicture(t, pictureOfAddress(composed), pictureOfAddress(plain), 0, 1);
      // What is translucent only comes near to the format's rule. Plain blending in linear light would be off by 45.
      assertPixels(pictureOfAddress(shaded), [{ at: [20, 45], color: [68, 97, 48] }], 5);
    });

    await all.test('a render target of bytes is read back in the stored colours', async () => {
      const pixel = await page.evaluate(async () => {
        const [level, bytes] = [await loadScene('yard.standee'), new Uint8Array(4)];
        const target = new THREE.WebGLRenderTarget(100, 100);
        renderer.setSize(100, 100);
        renderer.setRenderTarget(target);
        level.render(renderer);
        renderer.readRenderTargetPixels(target, 30, 50, 1, 1, bytes);
        renderer.setRenderTarget(null);
        return [...bytes];
      });
      assert.deepEqual(pixel, [0x88, 0xc3, 0x61, 255]);
    });

    await all.test('an opaque box on a sorted layer hides nothing that comes after it', async () => {
      const address = await page.evaluate(async () => {
        const level = await loadScene('yard.standee');
        const box = new THREE.Mesh(new THREE.BoxGeometry(8, 8, 8), new THREE.MeshBasicMaterial({ color: 0xff0000 }));
        level.add(box, { layer: 'Ground', order: 1 });
        return drawn(level, 'render');
      });
      assertColors(
        address,
        [30, 50].map((x) => [x, 50]),
        [red, monster],
      );
    });

    await all.test('a Box3 and a Raycaster are right once the models have been drawn', async () => {
      const answers = await page.evaluate(async () => {
        const level = await loadScene('yard.standee');
        for (const id of [2, 3]) level.find(id).remove();
        const [object, camera, raycaster] = [level.createObject(), level.threeCamera(), new THREE.Raycaster()];
        object.update(renderer, camera);
        renderer.render(object, camera);
        raycaster.setFromCamera(new THREE.Vector2(0.42, 0), camera);
        return [
          ...[false, true].map((precise) => new THREE.Box3().setFromObject(object, precise).min.toArray()),
          raycaster.intersectObject(object).map(({ node }) => node.id),
        ];
      });
      assert.deepEqual(answers, [[1.5, -0.5, -0.5], [1.5, -0.5, -0.5], [4]]);
    });

    await all.test('the end of a clip is announced once, in the first frame that is past it', async () => {
      const heard = await page.evaluate(async () => {
        const level = await loadScene('/bundle/woods.standee');
        const [body, object, calls] = [level.spawnPrefab('Slime').find('Body'), level.createObject(), []];
        renderer.setSize(16, 16);
        body.play('appear', 10).onClipEnd((...args) => calls.push(args));
        for (const time of [10, 10.479, 10.5, 11]) level.render(renderer, { time });
        body.play('appear', 20);
        for (const time of [20.1, 20.48, 21]) object.update(renderer, level.threeCamera(), time);
        body.play('wobble', 30);
        level.render(renderer, { time: 40 });
        body.play('appear', 50).remove();
        level.render(renderer, { time: 60 });
        return calls;
      });
      assert.deepEqual(heard, [
        ['appear', 10.5],
        ['appear', 20.48],
      ]);
    });

    await all.test('a reload shows new pictures and layers, and holds no more textures than before', async (t) => {
      const write = (round) => {
        fs.writeFileSync(
          path.join(game, 'live.png'),
          pngBytes(4 + round, 4, (x) => [round * 70, x * 30, 99, 255]),
        );
        const layers = [0, 1].map((id) => ({ id: (id + round) % 2, name: `${id}` }));
        const assets = [
          { id: 'live', type: 'image', path: 'live.png', pixelsPerUnit: 1, filter: 'nearest' },
          { id: 'box', type: 'model', path: 'builtin:box' },
        ];
        const nodes = [
          { id: 1, type: 'camera', projection: 'orthographic', position: [0, 0, 10] },
          { id: 2, type: 'sprite', asset: 'live', layer: 1 },
          { id: 3, type: 'sprite', size: [2, 2], tint: '#ff0000' },
          { id: 4 + round, type: 'model', asset: 'box', position: [round, -3, 0] },
        ];
        return rendered(sceneFile({ resolution: [100, 100], layers, assets, nodes }, 'live.standee', game));
      };
      write(0);
      const level = await page.evaluateHandle(async () => {
        const scene = await loadScene('live.standee');
        for (const way of ['render', 'object']) drawn(scene, way);
        return scene;
      });
      const held = await page.evaluate(() => ({ ...renderer.info.memory }));
      for (const round of [1, 2, 2]) {
        const expected = write(round);
        const draw = async (scene) => (await scene.reload(), [drawn(scene, 'render'), drawn(scene, 'object')]);
        for (const address of await level.evaluate(draw)) assertSamePicture(t, pictureOfAddress(address), expected, 0);
      }
      assert.deepEqual(await page.evaluate(() => ({ ...renderer.info.memory })), held);
    });

    await all.test('a node that comes from another scene is drawn with its own picture', async (t) => {
      const [before, moved] = await page.evaluate(async () => {
        const [live, other] = [await loadScene('live.standee'), await loadScene('yard.standee')];
        const pictures = [drawn(live, 'render'), drawn(other, 'render')];
        for (const node of other.nodes.filter(({ parent }) => !parent)) node.remove();
        for (const node of live.nodes) node.reparent(other);
        live.dispose();
        return [pictures[0], drawn(other, 'render')];
      });
      assertSamePicture(t, pictureOfAddress(moved), pictureOfAddress(before), 0);
    });
  });
}
