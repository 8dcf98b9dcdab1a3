// Public: a loaded scene, and the object that shows it through a camera of the game's own.

import { Group, Vector2 } from 'three';
import { addressOf, AssetFiles, causeOf, decodeInBrowser, fetchBytes, filesBeside } from './assets.js';
import { groundHeightAt, move, triggersAt } from './collision/walking.js';
import { CollisionWorld } from './collision/world.js';
import { SceneRenderer } from './draw/sceneRenderer.js';
import { takeLight } from './draw/gameMaterial.js';
import { Textures } from './draw/textures.js';
import { DrawTable } from './drawTable.js';
import { shapes } from './keys.js';
import { disposeModel } from './model.js';
import { itemOf, nodeOf, refuse, spawn, spawnGroupOf } from './node.js';
import { pick } from './pick.js';
import { drawsOf, shotsOf } from './plan.js';
import { Prefabs } from './prefabs.js';
import { parseJson, readFog, readLight, readScene } from './read.js';
import { reportOf } from './report.js';
import { Stage } from './stage.js';
import { copyOf } from './values.js';
import { View } from './view.js';

/** @import {Material, OrthographicCamera, PerspectiveCamera, WebGLRenderer} from 'three' */
/** @import {DecodeImage, ReadFile} from './assets.js' */
/** @import {Painter} from './draw/painter.js' */
/** @import {FogKeys, PlayerKeys, SceneLightKeys} from './keys.js' */
/** @import {Changes, StandeeNode} from './node.js' */
/** @import {Shot} from './plan.js' */
/** @import {NodeType} from './read.js' */

/**
 * @typedef {object} Frame
 * @property {number[]} [size] In CSS pixels. By default that of the last frame, and at first the scene's resolution.
 * @property {number} [time] In seconds, for clips.
 * @property {StandeeNode} [camera] This camera alone.
 * @property {number} [orbit] Turns the first camera by so many degrees.
 * @property {number[]} [around] In place of the scene's own point.
 */
/** @typedef {{node: StandeeNode, point: number[]}} Hit */
/** @typedef {Omit<PlayerKeys, 'node'> & {node: StandeeNode}} Player */
/**
 * Who walks: an upright cylinder, whose position is that of its feet. What is left out is the format's default.
 * @typedef {object} Body
 * @property {number} [radius]
 * @property {number} [step] The highest step that it climbs.
 * @property {number} [height]
 * @property {StandeeNode} [node] Its shapes, and its descendants', do not count.
 */
/** @typedef {{position: number[], blockedBy: StandeeNode | undefined}} Moved */

/** @type {WeakMap<StandeeScene, Stage>} */
const stages = new WeakMap();

/**
 * Not public.
 * @param {StandeeScene} scene
 */
export const stageOf = (scene) => /** @type {Stage} */ (stages.get(scene));

/** @type {(what: string, point: number[]) => void} */
function requirePoint(what, point) {
  if (point?.length !== 3 || !point.every(Number.isFinite)) throw new Error(`${what} must be 3 finite numbers`);
}

/** @type {(what: string, rules: object, changes: object) => void} */
function requireKnownKeys(what, rules, changes) {
  for (const key in changes) if (!Object.hasOwn(rules, key)) refuse(`the ${what} has no "${key}" that can be set`);
}

/** @param {WebGLRenderer} renderer */
const sizeOf = (renderer) => renderer.getSize(new Vector2()).toArray();

/** @type {(stage: Stage, hits: import('./pick.js').Hit[]) => Hit[]} */
const uniqueHits = (stage, hits) =>
  hits
    .filter(({ item }, index) => hits.findIndex((hit) => hit.item === item) === index)
    .map(({ item, point }) => ({ node: nodeOf(stage, item), point }));

/** Draws a scene's nodes among your own meshes. Its own transform has no effect. */
export class StandeeObject extends Group {
  #table;
  #painter;
  #maskCamera;
  /** @type {Shot | undefined} */
  #shot;

  /**
   * Objects come from a scene's `createObject`.
   * @param {DrawTable} table
   * @param {Painter} painter
   * @param {StandeeNode} [maskCamera]
   */
  constructor(table, painter, maskCamera) {
    super();
    this.#table = table;
    this.#painter = painter;
    this.#maskCamera = maskCamera;
    this.add(painter.group);
  }

  /**
   * Call it before each render.
   * @param {WebGLRenderer} renderer
   * @param {PerspectiveCamera | OrthographicCamera} camera
   * @param {number} [time] In seconds.
   */
  update(renderer, camera, time = 0) {
    const size = sizeOf(renderer);
    this.#table.stage.placeCameras(size);
    this.#shot = { view: View.ofThree(camera, size), mask: this.#maskCamera?.get('cullingMask') ?? ~0, time };
    this.#painter.show(renderer, this.#shot);
  }

  /**
   * Makes a mesh material of your own take the scene's sun, lamps, shadows and fog, as a model of the scene does, in
   * place of three.js's lights. It is right for the camera of this object's last update.
   * @template {Material} Own
   * @param {Own} material
   */
  lightMaterial(material) {
    takeLight(material, this.#painter.light.uniforms);
    this.#painter.lightsGame = true;
    return material;
  }

  /**
   * What the last update put at a pixel, which counts from the top left. Front to back.
   * @param {number} x
   * @param {number} y
   */
  pick(x, y) {
    const hits = this.#shot && pick(this.#table, this.#shot, [x, this.#shot.view.viewport[3] - y]);
    return uniqueHits(this.#table.stage, hits ?? []);
  }
}

export class StandeeScene {
  #stage;
  #prefabs;
  #textures;
  /** True for a level, whose textures and models belong to its project. */
  #isShared;
  #table;
  /** @type {SceneRenderer | undefined} */
  #renderer;
  /** @type {CollisionWorld | undefined} */
  #collisionWorld;

  /**
   * Scenes come from `loadScene`, `parseScene` and a project's `loadLevel`.
   * @param {Stage} stage
   * @param {Prefabs} prefabs
   * @param {string[]} warnings
   * @param {Textures} [sharedTextures]
   */
  constructor(stage, prefabs, warnings, sharedTextures) {
    this.#stage = stage;
    this.#table = new DrawTable(stage);
    this.#prefabs = prefabs;
    this.#textures = sharedTextures ?? new Textures();
    this.#isShared = sharedTextures !== undefined;
    /**
     * The names that `spawnPrefab` takes.
     * @readonly
     */
    this.prefabs = Object.freeze(prefabs.names);
    /** @readonly */
    this.warnings = warnings;
    /** @readonly */
    this.resolution = [...stage.header.resolution];
    /** @readonly */
    this.orbit = structuredClone(stage.header.orbit);
    /**
     * Things walk in XY, and heights do not count.
     * @readonly
     */
    this.topDown = stage.topDown;
    stages.set(this, stage);
  }

  /**
   * Undefined when the scene has none, or its node is gone.
   * @returns {Player | undefined}
   */
  get player() {
    const { player } = this.#stage.header;
    const node = player && this.find(player.node);
    return player && node && { ...copyOf(player), node };
  }

  /**
   * A copy of the keys of the file's `light`.
   * @returns {SceneLightKeys}
   */
  get sun() {
    return copyOf(this.#stage.header.light);
  }

  /**
   * A copy of the fog's keys, or undefined when there is none.
   * @returns {FogKeys | undefined}
   */
  get fog() {
    return copyOf(this.#stage.header.fog);
  }

  /**
   * Changes the sun. The keys that are left out stay as they are.
   * @param {Partial<SceneLightKeys>} changes
   */
  setSun(changes) {
    const { header } = this.#stage;
    requireKnownKeys('sun', shapes.sceneLight, changes);
    header.light = readLight(changes, refuse, header.light);
  }

  /**
   * Adds or changes the fog, or removes it when given undefined. The keys that are left out stay as they are.
   * @param {Partial<FogKeys> | undefined} changes
   */
  setFog(changes) {
    const { header } = this.#stage;
    requireKnownKeys('fog', shapes.fog, changes ?? {});
    header.fog = changes === undefined ? undefined : readFog(changes, refuse, header.fog);
  }

  /** In document order. */
  get nodes() {
    return this.#stage.root.descendants().map((item) => nodeOf(this.#stage, item));
  }

  /**
   * The node with this id, or the first with this name.
   * @param {number | string} idOrName
   */
  find(idOrName) {
    const { items, root } = this.#stage;
    const item =
      typeof idOrName === 'number'
        ? items.get(idOrName)
        : root.descendants().find(({ keys }) => keys.name === idOrName);
    return item && nodeOf(this.#stage, item);
  }

  /**
   * In document order.
   * @param {string} name
   */
  nodesOfClass(name) {
    const items = this.#stage.root.descendants().filter(({ keys }) => keys.class === name);
    return items.map((item) => nodeOf(this.#stage, item));
  }

  /**
   * Where a body ends that walks along the ground by `delta`: up steps and ramps, down any drop, and sliding along
   * what is solid. It moves no node.
   * @param {number[]} from
   * @param {number[]} delta
   * @param {Body} [body] By default, the player's.
   * @returns {Moved}
   */
  move(from, delta, body = this.player) {
    requirePoint('the position', from);
    requirePoint('the step', delta);
    const walker = this.#walker(body);
    if (walker.radius === 0) throw new Error('a body that moves needs a radius above 0');
    const { position, blockedBy } = move(this.#collision(), walker, from, delta);
    return { position, blockedBy: blockedBy && nodeOf(this.#stage, blockedBy) };
  }

  /**
   * The highest top at the point that can be stood on. Undefined where there is none, and in a top-down scene.
   * @param {number} x
   * @param {number} z
   * @param {number} [ceiling] Higher ones do not count.
   */
  groundHeightAt(x, z, ceiling = Infinity) {
    return groundHeightAt(this.#collision(), [x, z], ceiling);
  }

  /**
   * The nodes whose triggers a body touches there, by ascending id.
   * @param {number[]} position
   * @param {Body} [body] By default, the player's. With a radius and a height of 0 it is a point.
   */
  triggersAt(position, body = this.player) {
    requirePoint('the position', position);
    return triggersAt(this.#collision(), this.#walker(body), position).map((item) => nodeOf(this.#stage, item));
  }

  /**
   * Adds a node, last under its parent.
   * @param {NodeType} type
   * @param {Changes} [keys]
   * @param {StandeeNode} [parent]
   */
  spawn(type, keys = {}, parent = undefined) {
    return spawn(this.#stage, type, keys, parent);
  }

  /**
   * Adds a group that is named after the prefab, last under its parent, with copies of the prefab's nodes under it.
   * @param {string} name
   * @param {Changes} [keys] Of the group.
   * @param {StandeeNode} [parent]
   */
  spawnPrefab(name, keys = {}, parent = undefined) {
    return spawnGroupOf(this.#stage, this.#prefabs.partsOf(name), { name, ...keys }, parent);
  }

  /**
   * Draws every camera over black on the renderer's canvas, or the frame's one `camera` over what is there.
   * @param {WebGLRenderer} renderer
   * @param {Omit<Frame, 'size'>} [frame]
   */
  render(renderer, frame = {}) {
    const size = sizeOf(renderer);
    this.#drawing().render(renderer, this.#shots({ ...frame, size }), frame.camera ? undefined : [0, 0, ...size]);
  }

  /**
   * An object to add to your own three.js scene.
   * @param {StandeeNode} [maskCamera] The camera whose culling mask it uses. By default, the first that draws.
   */
  createObject(maskCamera) {
    const first = this.#stage.cameras().find(({ visible }) => visible);
    return new StandeeObject(
      this.#table,
      this.#drawing().newPainter(),
      maskCamera ?? (first && nodeOf(this.#stage, first)),
    );
  }

  /**
   * What is drawn at a pixel, which counts from the top left. Front to back.
   * @param {number} x
   * @param {number} y
   * @param {Frame} [frame]
   */
  pick(x, y, frame = {}) {
    const hits = [];
    for (const shot of this.#shots(frame).reverse()) {
      const found = pick(this.#table.follow(), shot, [x, this.#stage.frameSize[1] - y]);
      hits.push(...(found ?? []));
      if (found && shot.camera.keys.clear === 'color') break;
    }
    return uniqueHits(this.#stage, hits);
  }

  /**
   * What `standee inspect --all` prints.
   * @param {Frame} [frame]
   * @param {'gl' | 'xna' | 'd3d'} [convention]
   */
  plan(frame = {}, convention = 'gl') {
    const cameras = this.#shots(frame).map((shot) => reportOf(shot, drawsOf(this.#stage, shot), convention));
    return { size: [...this.#stage.frameSize], cameras };
  }

  /** Frees what the scene and its objects hold on the graphics card, except what a project's levels share. */
  dispose() {
    this.#renderer?.dispose();
    if (this.#isShared) return;
    for (const { model } of this.#stage.assets.values()) if (model) disposeModel(model);
    this.#textures.dispose();
  }

  /** @param {Frame} frame */
  #shots({ camera, size = this.#stage.frameSize, ...rest }) {
    if (camera && camera.get('type') !== 'camera') throw new Error(`"${camera.get('name')}" is not a camera`);
    return shotsOf(this.#stage, { ...rest, size: [...size], camera: camera && itemOf(this.#stage, camera) });
  }

  #collision() {
    this.#collisionWorld ??= new CollisionWorld(this.#stage);
    this.#collisionWorld.update();
    return this.#collisionWorld;
  }

  /** @param {Body} [body] */
  #walker(body = {}) {
    const [radius, step, height] = /** @type {const} */ (['radius', 'step', 'height']).map((key) => {
      const size = body[key] ?? Number(shapes.player[key].fallback);
      if (!Number.isFinite(size) || size < 0) throw new Error(`a body's ${key} must be 0 or more, not ${size}`);
      return size;
    });
    return { radius, step, height, item: body.node && itemOf(this.#stage, body.node) };
  }

  #drawing() {
    return (this.#renderer ??= new SceneRenderer(this.#table, this.#textures));
  }
}

/**
 * Not public.
 * @param {string} text
 * @param {AssetFiles} files
 * @param {Textures} [sharedTextures]
 */
export async function sceneOf(text, files, sharedTextures) {
  /** @type {string[]} */
  const warnings = [];
  const warn = (/** @type {string} */ message) => void warnings.push(message);
  const json = parseJson(text);
  const scene = readScene(json, warn);
  const stage = new Stage(scene, await files.load(scene.assets), warn);
  stage.warnOnce = (message) => {
    if (warnings.includes(message)) return;
    warn(message);
    console.warn(message);
  };
  return new StandeeScene(stage, new Prefabs(json.prefabs, stage), warnings, sharedTextures);
}

/**
 * Loads a scene whose files do not lie on a server.
 * @param {string} text
 * @param {ReadFile} readFile
 * @param {DecodeImage} [decodeImage] For where there is no browser.
 */
export async function parseScene(text, readFile, decodeImage = decodeInBrowser) {
  return sceneOf(text, new AssetFiles(readFile, decodeImage));
}

/**
 * Loads a `.standee` file, or a bundle's `scene.standee`, with the files that it names.
 * @param {string | URL} url
 */
export async function loadScene(url) {
  try {
    const address = addressOf(url);
    return await parseScene(new TextDecoder().decode(await fetchBytes(address)), filesBeside(address));
  } catch (cause) {
    throw new Error(`${url}: ${causeOf(cause)}`, { cause });
  }
}
