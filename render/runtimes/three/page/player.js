// The script of the exported page: shows the scene in the whole window, and orbits it.
// Of a project it shows the first level, or the one that `?level=` names.

import { WebGLRenderer } from 'three';
import { causeOf, fetchBytes } from '../src/assets.js';
import { parseProject } from '../src/index.js';
import { clamp, degree } from '../src/math.js';

const degreesPerPixel = 0.25;
/** @type {Record<string, number>} */
const degreesPerKey = { ArrowLeft: -0.1 / degree, ArrowRight: 0.1 / degree };

const { standeeFiles } = /** @type {{standeeFiles?: Record<string, string>}} */ (globalThis);
const query = new URLSearchParams(location.search);

/**
 * A page that is opened as a file may not fetch its neighbours, so scene.js holds them in base64.
 * @param {string} name
 */
async function readFile(name) {
  if (standeeFiles?.[name] === undefined) throw new Error(`scene.js lacks ${name}`);
  return fetchBytes(`data:;base64,${standeeFiles[name]}`);
}

/** @param {string} name */
function numberInAddress(name) {
  const number = parseFloat(query.get(name) ?? '');
  return Number.isFinite(number) ? number : undefined;
}

async function start() {
  if (!standeeFiles) throw new Error('scene.js is missing from the folder of this page');
  const project = await parseProject(readFile);
  const scene = await project.loadLevel(query.get('level') ?? project.levels[0]);
  const renderer = new WebGLRenderer({ preserveDrawingBuffer: true });
  const canvas = document.body.appendChild(renderer.domElement);
  const frozenTime = numberInAddress('time');
  const isAnimated =
    frozenTime === undefined && scene.nodes.some((node) => node.get('type') === 'sprite' && node.get('clip'));
  const started = performance.now();
  let orbit = numberInAddress('orbit') ?? 0;
  let isStale = true;

  /** @param {number} degrees */
  const turn = (degrees) => {
    const { from, to } = scene.orbit;
    orbit =
      Math.abs(to - from) >= 360 ? orbit + degrees : clamp(orbit + degrees, Math.min(from, to), Math.max(from, to));
    isStale = true;
  };
  const fit = () => {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(innerWidth, innerHeight);
    isStale = true;
  };
  let lastX = 0;
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    lastX = event.clientX;
  });
  canvas.addEventListener('pointermove', (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    turn((lastX - event.clientX) * degreesPerPixel);
    lastX = event.clientX;
  });
  canvas.addEventListener('webglcontextrestored', fit);
  addEventListener('keydown', ({ key, altKey }) => !altKey && key in degreesPerKey && turn(degreesPerKey[key]));
  addEventListener('resize', fit);
  fit();

  renderer.setAnimationLoop(() => {
    if (!isStale && !isAnimated) return;
    isStale = false;
    scene.render(renderer, { orbit, time: frozenTime ?? (performance.now() - started) / 1000 });
    document.documentElement.dataset.standee = 'ready';
  });
}

start().catch((error) => {
  document.body.appendChild(document.createElement('p')).textContent = causeOf(error);
  document.documentElement.dataset.standee = 'failed';
  throw error;
});
