// Uses the whole interface of standee-three 0.1.0 on level.standee, in a browser. `play` throws if a result is wrong.

import * as THREE from 'three';
import { loadScene, parseScene } from 'standee-three';

function same(actual, expected) {
  const text = (value) => JSON.stringify(value, (_, each) => (typeof each === 'number' ? +each.toFixed(4) : each));
  if (text(actual) !== text(expected)) throw new Error(`${text(actual)} is not ${text(expected)}`);
}

function throwsError(call) {
  try {
    call();
  } catch (error) {
    return error instanceof Error;
  }
  return false;
}

const idsOf = (hits) => hits.map(({ node }) => node.id);
const drawOf = (plan, id) => plan.cameras.flatMap(({ draws }) => draws).find((draw) => draw.id === id);

function useNodes(scene) {
  same([scene.resolution, scene.warnings, scene.nodes.length], [[100, 100], [], 8]);
  same([scene.orbit.from, scene.orbit.to, scene.orbit.around], [0, 90, [0, 0, 0]]);
  const [hero, bar] = [scene.find('Hero'), scene.find(4)];
  same([hero.id, hero.exists, bar.parent === hero, hero.children[0] === bar], [3, true, true, true]);
  same([scene.find('Nobody') === undefined, hero.parent.parent === undefined], [true, true]);
  same(hero.properties, { speed: 3, says: 'hi', friendly: true });
  same([hero.get('type'), hero.get('size'), bar.get('tint')], ['sprite', [2, 2], '#ff0000']);
  hero.set({ position: [1, 0, 0], fill: 0.5, facing: 'upright' }).set({ fill: undefined });
  same([bar.worldPosition, hero.get('fill')], [[1, 2, 1], 1]);
  same([throwsError(() => hero.set({ fill: 2 })), throwsError(() => hero.set({ id: 9 }))], [true, true]);
  hero.play('hit', 50);
  same(drawOf(scene.plan({ time: 50.15 }), 3).frame, 'b');
  same(scene.find('HUD').showLayer('World', true).get('cullingMask'), 3);
  const twin = hero.clone();
  const child = scene.spawn('model', { asset: 'box' }, twin);
  same([twin.children.length, scene.spawn('group').exists], [2, true]);
  twin.remove();
  same([child.exists, scene.nodes.length], [false, 9]);
}

function usePlans(scene) {
  const plan = scene.plan();
  const { id, name, viewport, cullingMask, culledLayers, view, projection } = plan.cameras[0];
  same([plan.size, id, name, viewport], [[100, 100], 1, 'Main', [0, 0, 100, 100]]);
  same([cullingMask, culledLayers, view[14], projection[0]], [1, 0xfffffffe, -10, 0.2]);
  const { pass, corners, zOrder, layerDepth } = drawOf(plan, 4);
  same([pass, corners[2], zOrder, layerDepth], ['sorted', [1, 3, 1], 0.3, 0.8]);
  same(drawOf(plan, 5).bounds[1], [3.5, 1, 0.5]);
  same(drawOf(scene.plan({}, 'd3d'), 4).corners[2], [1, 3, -1]);
  same([idsOf(scene.pick(50, 25)), scene.pick(50, 25)[0].point], [[4], [0, 2.5, 1]]);
  const turned = { size: [200, 100], camera: scene.find('Main'), orbit: 180, around: [0, 0, 0] };
  same([scene.plan(turned, 'gl').cameras.length, scene.plan(turned, 'xna').cameras[0].view[0]], [1, -1]);
  same(idsOf(scene.pick(100, 25, turned)), [4]);
}

function useRenderer(scene) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(100, 100);
  const pixel = (x, y) => {
    const [gl, color] = [renderer.getContext(), new Uint8Array(4)];
    gl.readPixels(x, 99 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, color);
    return color.slice(0, 3).join();
  };
  scene.render(renderer);
  same([pixel(50, 25), pixel(10, 15), pixel(90, 90)], ['255,0,0', '0,255,0', '0,0,255']);

  const [world, camera] = [new THREE.Scene(), new THREE.OrthographicCamera(-5, 5, 5, -5, 0.1, 100)];
  camera.position.z = 10;
  for (const object of [scene.createObject(), scene.createObject(scene.find('Main'))]) {
    world.clear().add(object);
    object.update(renderer, camera);
    object.update(renderer, camera, 1.5);
    renderer.render(world, camera);
    scene.render(renderer, { camera: scene.find('HUD'), time: 1.5 });
    same([pixel(50, 25), pixel(10, 15), pixel(90, 90)], ['255,0,0', '0,255,0', '0,0,0']);
    same(idsOf(object.pick(50, 25)), [4]);
  }
  scene.dispose();
}

/** `folder` is the address of the folder that holds level.standee, with a slash at its end. */
export async function play(folder) {
  const text = await (await fetch(`${folder}level.standee`)).text();
  const readFile = async (name) => new Uint8Array(await (await fetch(folder + name)).arrayBuffer());
  const decodeImage = async () => ({ width: 2, height: 1, data: new Uint8Array(8).fill(255) });
  useNodes(await parseScene(text, readFile));
  usePlans(await parseScene(text, readFile, decodeImage));
  useRenderer(await loadScene(`${folder}level.standee`));
  return 'passed';
}
