// The forest in a browser. `measure` returns the median ms that a frame takes on the page's own thread.
import * as THREE from 'three';
import { createRadixSort, InstancedMesh2 } from '@three.ez/instanced-mesh';
import { loadScene } from 'standee-three';

const step = 0.1;

/** @typedef {(renderer: THREE.WebGLRenderer, view: string) => Promise<(frame: number) => unknown>} Contestant */

/** @param {string} name */
const floats = async (name) => new Float32Array(await (await fetch(name)).arrayBuffer());

/** @type {Contestant} */
async function standee(renderer, view) {
  const scene = await loadScene(`${view}.standee`);
  return (frame) => scene.render(renderer, { orbit: THREE.MathUtils.radToDeg(frame * step) });
}

/**
 * It culls and sorts as the forest needs. Its quads have one texture and do not turn, which only flatters it.
 * @type {Contestant}
 */
async function instancedMesh(renderer, view) {
  const sprites = await floats('sprites.bin');
  const [radius, height, targetHeight, near, far] = await floats(`${view}.camera`);
  const map = await new THREE.TextureLoader().loadAsync('tree0.png');
  const material = new THREE.MeshBasicMaterial({ map, transparent: true, depthWrite: false });
  const mesh = new InstancedMesh2(new THREE.PlaneGeometry(2, 2), material, { capacity: sprites.length / 4, renderer });
  mesh.addInstances(sprites.length / 4, (sprite, index) => sprite.position.fromArray(sprites, index * 4));
  mesh.sortObjects = true;
  mesh.customSort = createRadixSort(mesh);
  mesh.computeBVH();
  const world = new THREE.Scene().add(mesh);
  const camera = new THREE.PerspectiveCamera(60, 1280 / 720, near, far);
  return (frame) => {
    camera.position.set(radius * Math.cos(frame * step), height, -radius * Math.sin(frame * step));
    camera.lookAt(0, targetHeight, 0);
    renderer.render(world, camera);
  };
}

/**
 * @param {'standee' | 'instancedMesh'} name
 * @param {string} view
 */
async function measure(name, view) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(1280, 720);
  const draw = await { standee, instancedMesh }[name](renderer, view);
  const gl = renderer.getContext();
  const times = [];
  for (let frame = 0; frame < 13; ++frame) {
    const start = performance.now();
    draw(frame);
    times.push(performance.now() - start);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)); // waits for the driver, untimed
    await new Promise((resume) => setTimeout(resume));
  }
  if (renderer.info.render.triangles === 0) throw new Error(`${name} drew nothing`);
  return times.slice(4).sort((a, b) => a - b)[4];
}

Object.assign(globalThis, { measure });
