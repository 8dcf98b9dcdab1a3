// Coins: walk with the arrow keys, collect the coins, and go through the cottage's door. Slimes follow you.

import * as THREE from 'three';
import { loadProject } from 'standee-three';

/** @import {LevelReference, Player, StandeeNode, StandeeScene} from 'standee-three' */

const slimeSpeed = 0.8;
const sparkSeconds = 0.6;

const renderer = new THREE.WebGLRenderer();
const fit = () => renderer.setSize(innerWidth, innerHeight);
addEventListener('resize', fit);
fit();
document.body.append(renderer.domElement);

const held = new Set();
addEventListener('keydown', ({ key }) => held.add(key));
addEventListener('keyup', ({ key }) => held.delete(key));
addEventListener('blur', () => held.clear());
/** @type {(less: string, more: string) => number} */
const axis = (less, more) => Number(held.has(more)) - Number(held.has(less));

const project = await loadProject('standee/');
let [score, time, levelName] = [0, 0, project.levels[0]];
/** @type {StandeeScene} */
export let level;
/** @type {StandeeNode[]} */
let slimes = [];
let isTravelling = false;

/** The game's own three.js objects, each with the time at which it was made. */
const sparks = /** @type {Map<THREE.Points, number>} */ (new Map());
const sparkMaterial = new THREE.PointsMaterial({ color: 0xfff2a0, size: 0.4, transparent: true });
const sparkGeometry = new THREE.BufferGeometry().setFromPoints(
  Array.from({ length: 24 }, () => new THREE.Vector3().randomDirection()),
);

function showScore() {
  level.find('Score')?.set({ text: `Score: ${score}` });
  document.title = `${levelName}: ${score}`;
}

/** @param {StandeeNode} nest */
function hatch(nest) {
  return Array.from({ length: Number(nest.field('slimes')) }, (_, index) => {
    const [x, y, z] = nest.worldPosition;
    const slime = level.spawnPrefab('Slime', { position: [x + index * 1.2, y, z + 0.5] });
    const body = slime.find('Body');
    body?.play('appear', time).onClipEnd((_, now) => body.play('wobble', now));
    return slime;
  });
}

/** @type {(name: string, arrival?: number) => Promise<void>} */
async function enter(name, arrival) {
  isTravelling = true;
  const next = await project.loadLevel(name);
  level?.dispose();
  [level, levelName, isTravelling] = [next, name, false];
  if (arrival) level.player?.node.set({ position: level.find(arrival)?.worldPosition });
  slimes = level.nodesOfClass('Nest').flatMap(hatch);
  showScore();
}

/** @param {StandeeNode} coin */
function collect(coin) {
  const spark = level.add(new THREE.Points(sparkGeometry, sparkMaterial), { layer: 'World' });
  coin.bounds?.getCenter(spark.position);
  sparks.set(spark, time);
  score += Number(coin.field('value'));
  coin.remove();
  showScore();
}

/** @type {(player: Player, seconds: number) => void} */
function walk({ node: hero, speed }, seconds) {
  const step = new THREE.Vector3(axis('ArrowLeft', 'ArrowRight'), 0, axis('ArrowUp', 'ArrowDown'));
  const clip = step.length() > 0 ? 'walk' : 'stand';
  if (hero.get('clip') !== clip) hero.play(clip, time);
  if (clip === 'walk') hero.set({ rotation: new THREE.Euler(0, Math.atan2(step.x, step.z), 0) });
  const { position } = level.move(hero.worldPosition, step.setLength(speed * seconds));
  hero.set({ position });

  for (const slime of slimes) {
    const toHero = new THREE.Vector3(...position).sub(new THREE.Vector3(...slime.worldPosition));
    if (toHero.length() < 1.5) continue;
    const body = { radius: 0.5, node: slime };
    slime.set({ position: level.move(slime.worldPosition, toHero.setLength(slimeSpeed * seconds), body).position });
  }
  for (const trigger of level.triggersAt(position)) {
    if (trigger.get('class') === 'Coin') collect(trigger);
    else if (trigger.get('class') === 'Door') {
      const to = /** @type {LevelReference} */ (trigger.field('to'));
      enter(to.level, to.id);
    }
  }
}

await enter(levelName);
renderer.setAnimationLoop((milliseconds) => {
  const seconds = Math.min(milliseconds / 1000 - time, 0.1);
  time = milliseconds / 1000;
  if (level.player && !isTravelling) walk(level.player, seconds);
  for (const [spark, start] of sparks) {
    spark.scale.setScalar(0.2 + (2 * (time - start)) / sparkSeconds);
    if (time - start > sparkSeconds) sparks.delete(spark.removeFromParent());
  }
  level.render(renderer, { time });
});
