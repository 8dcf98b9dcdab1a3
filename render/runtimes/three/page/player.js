// The script of the exported page: shows the scene in the whole window, orbits it, and plays it if it has a player.
// Of a project it shows the first level, or the one that `?level=` names.

import { WebGLRenderer } from 'three';
import { causeOf, fetchBytes } from '../src/assets.js';
import { parseProject } from '../src/index.js';
import { clamp } from '../src/math.js';
import { Caption } from './caption.js';
import { Controls } from './controls.js';
import { Walker } from './walker.js';

/** @import {LevelReference, StandeeNode, StandeeProject, StandeeScene} from '../src/index.js' */

/** In seconds. A longer frame counts as this, so that a stall does not send the player far. */
const longestFrame = 0.1;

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

/**
 * The first node in another level that one of the trigger's fields refers to.
 * @param {StandeeNode} trigger
 * @param {string} ownLevel
 */
const doorOf = (trigger, ownLevel) =>
  Object.keys(trigger.properties)
    .flatMap((name) => trigger.field(name))
    .filter((value) => typeof value === 'object' && 'level' in value)
    .find(({ level }) => level !== ownLevel);

/** One level on the page. */
class Level {
  isStale = true;

  /**
   * @param {string} name
   * @param {StandeeScene} scene
   * @param {number} orbit
   */
  constructor(name, scene, orbit) {
    this.name = name;
    this.scene = scene;
    this.orbit = orbit;
    this.walker = scene.player && new Walker(scene, scene.player, orbit);
    this.hasClips = scene.nodes.some((node) => node.get('type') === 'sprite' && node.get('clip'));
  }

  /** @param {number} degrees */
  turn(degrees) {
    if (this.walker && this.scene.topDown) return;
    const { from, to } = this.scene.orbit;
    const wanted = this.orbit + degrees;
    this.orbit = Math.abs(to - from) >= 360 ? wanted : clamp(wanted, Math.min(from, to), Math.max(from, to));
    this.isStale = true;
  }
}

/**
 * The level behind a door, with its player at the node that the door names.
 * @type {(project: StandeeProject, door: LevelReference) => Promise<Level>}
 */
async function levelBehind(project, { level: name, id }) {
  const level = new Level(name, await project.loadLevel(name), 0);
  const target = level.scene.find(id);
  if (!level.walker) throw new Error(`the level "${name}" has no player`);
  if (!target) throw new Error(`the level "${name}" has no node ${id}`);
  level.walker.putAt(target.worldPosition);
  return level;
}

async function start() {
  if (!standeeFiles) throw new Error('scene.js is missing from the folder of this page');
  const project = await parseProject(readFile);
  const first = query.get('level') ?? project.levels[0];
  let level = new Level(first, await project.loadLevel(first), numberInAddress('orbit') ?? 0);
  const renderer = new WebGLRenderer({ preserveDrawingBuffer: true });
  const canvas = document.body.appendChild(renderer.domElement);
  const [controls, caption] = [new Controls(canvas, (degrees) => level.turn(degrees)), new Caption()];
  controls.walks = level.walker !== undefined;
  const frozenTime = numberInAddress('time');
  const started = performance.now();
  let lastFrame = started;
  let isLoading = false;
  let wasWalking = false;

  const fit = () => {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(innerWidth, innerHeight);
    level.isStale = true;
  };
  canvas.addEventListener('webglcontextrestored', fit);
  addEventListener('resize', fit);
  fit();

  /** @param {LevelReference} door */
  const goThrough = async (door) => {
    isLoading = true;
    try {
      const next = await levelBehind(project, door);
      level.scene.dispose();
      level = next;
    } catch (error) {
      caption.note(causeOf(error));
    }
    isLoading = false;
  };

  /** @type {(walker: Walker, time: number, seconds: number) => void} */
  const play = (walker, time, seconds) => {
    const { stick, orbitSpeed } = controls;
    if (orbitSpeed !== 0) level.turn(orbitSpeed * seconds);
    level.isStale ||= wasWalking || stick.some(Boolean);
    wasWalking = stick.some(Boolean);
    const entered = walker.walk(stick, { orbit: level.orbit, time, seconds });
    caption.advance(seconds, walker.triggers);
    const trigger = entered.find((each) => doorOf(each, level.name)) ?? entered.at(-1);
    if (!trigger) return;
    caption.show(trigger);
    const door = doorOf(trigger, level.name);
    if (door) goThrough(door);
  };

  renderer.setAnimationLoop(() => {
    const now = performance.now();
    const time = frozenTime ?? (now - started) / 1000;
    if (level.walker && !isLoading) play(level.walker, time, Math.min((now - lastFrame) / 1000, longestFrame));
    lastFrame = now;
    const { name, scene, orbit, walker, isStale, hasClips } = level;
    if (!isStale && !(hasClips && frozenTime === undefined)) return;
    level.isStale = false;
    scene.render(renderer, { orbit, around: walker?.followed, time });
    const { dataset } = document.documentElement;
    if (walker) Object.assign(dataset, { level: name, player: walker.position.join(' ') });
    dataset.standee = 'ready';
  });
}

start().catch((error) => {
  document.body.appendChild(document.createElement('p')).textContent = causeOf(error);
  document.documentElement.dataset.standee = 'failed';
  throw error;
});
