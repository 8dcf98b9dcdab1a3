// Public: a loaded scene.

import { addressOf, causeOf, decodeInBrowser, fetchBytes, filesBeside, uncached } from './assets.js';
import { Attachment } from './attachment.js';
import { cameraOf } from './camera.js';
import { groundHeightAt, move, triggersAt } from './collision/walking.js';
import { CollisionWorld } from './collision/world.js';
import { SceneRenderer } from './draw/sceneRenderer.js';
import { Textures } from './draw/textures.js';
import { DrawTable } from './drawTable.js';
import { refuse } from './edits.js';
import { fileValuesOf, numbersOf } from './input.js';
import { shapes } from './keys.js';
import { Library } from './library.js';
import { mergeInto } from './merge.js';
import { disposeModel } from './model.js';
import { hitsOf, itemOf, namedUnder, nodeOf, spawn, spawnGroupOf, stages } from './node.js';
import { sizeOf, StandeeObject } from './object.js';
import { pick } from './pick.js';
import { drawsOf, shotOf, shotsOf } from './plan.js';
import { Prefabs } from './prefabs.js';
import { readFog, readLight } from './read.js';
import { loadFile, Reloader } from './reloader.js';
import { reportOf } from './report.js';
import { Stage } from './stage.js';
import { copyOf } from './values.js';

/** @import {Object3D, Vector2, WebGLRenderer} from 'three' */
/** @import {Assets, DecodeImage, ReadFile} from './assets.js' */
/** @import {Placement} from './attachment.js' */
/** @import {ThreeCamera} from './camera.js' */
/** @import {Input, Point} from './input.js' */
/** @import {FogKeys, PlayerKeys, SceneLightKeys} from './keys.js' */
/** @import {NodeInput, StandeeNode} from './node.js' */
/** @import {NodeType, SceneData} from './read.js' */
/** @import {LoadedFile, Source} from './reloader.js' */
/** @import {Item} from './stage.js' */

/**
 * @typedef {object} Frame
 * @property {number[]} [size] In CSS pixels. By default that of the last frame, and at first the scene's resolution.
 * @property {number} [time] In seconds, for clips.
 * @property {StandeeNode} [camera] This camera alone.
 * @property {number} [orbit] Turns the first camera by so many degrees.
 * @property {number[]} [around] In place of the scene's own point.
 */
/** @typedef {Omit<Frame, 'size' | 'around'> & {size?: number[] | Vector2, around?: Point}} FrameInput */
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

/**
 * Not public.
 * @param {StandeeScene} scene
 */
export const stageOf = (scene) => /** @type {Stage} */ (stages.get(scene));

/** @type {(what: string, given: Point) => number[]} */
function pointOf(what, given) {
  const point = numbersOf(given);
  if (point?.length !== 3 || !point.every(Number.isFinite)) throw new Error(`${what} must be 3 finite numbers`);
  return point;
}

/** @type {(what: string, rules: object, changes: object) => void} */
function requireKnownKeys(what, rules, changes) {
  for (const key in changes) if (!Object.hasOwn(rules, key)) refuse(`the ${what} has no "${key}" that can be set`);
}

/** The scenes that the Vite plugin reloads. Only the page of its development server has this set. */
const liveScenes = () => /** @type {{standeeLiveScenes?: Set<StandeeScene>}} */ (globalThis).standeeLiveScenes;

/**
 * The models, and the texels of the pictures.
 * @param {Assets} assets
 */
const contentsOf = (assets) =>
  new Set(
    [...assets.values()].flatMap(({ model, sheet }) => [model, ...(sheet?.pictures ?? []).map(({ data }) => data)]),
  );

export class StandeeScene {
  #stage;
  #prefabs;
  #library;
  /** The library's, unless another level has been reloaded with changed pictures since. */
  #textures;
  /** True for a level, whose library belongs to its project. */
  #isShared;
  #table;
  #reloader;
  /** @type {Set<number>} */
  #coveredIds = new Set();
  /** @type {(() => void) | undefined} */
  #onReload;
  /** @type {WeakMap<Item, ThreeCamera>} */
  #threeCameras = new WeakMap();
  /** @type {SceneRenderer | undefined} */
  #renderer;
  /** @type {CollisionWorld | undefined} */
  #collisionWorld;

  /**
   * Scenes come from `loadScene`, `parseScene` and a project's `loadLevel`.
   * @param {LoadedFile} file
   * @param {Source} source
   * @param {boolean} isShared
   */
  constructor({ scene, assets, prefabs, warnings }, source, isShared) {
    const stage = new Stage(scene, assets, (message) => warnings.push(message));
    stage.warnOnce = (message) => warnings.includes(message) || this.#report(message);
    this.#stage = stage;
    this.#table = new DrawTable(stage);
    this.#prefabs = new Prefabs(prefabs, stage);
    this.#library = source.library;
    this.#textures = source.library.textures;
    this.#isShared = isShared;
    this.#reloader = new Reloader(source, (base, next) => this.#take(base, next));
    /**
     * The names that `spawnPrefab` takes.
     * @readonly
     */
    this.prefabs = Object.freeze(this.#prefabs.names);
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
    if (source.readLevel) liveScenes()?.add(this);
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
   * @param {Input<SceneLightKeys>} changes
   */
  setSun(changes) {
    const { header } = this.#stage;
    requireKnownKeys('sun', shapes.sceneLight, changes);
    header.light = readLight(fileValuesOf(shapes.sceneLight, changes), refuse, header.light);
  }

  /**
   * Adds or changes the fog, or removes it when given undefined. The keys that are left out stay as they are.
   * @param {Input<FogKeys> | undefined} changes
   */
  setFog(changes) {
    const { header } = this.#stage;
    requireKnownKeys('fog', shapes.fog, changes ?? {});
    header.fog = changes === undefined ? undefined : readFog(fileValuesOf(shapes.fog, changes), refuse, header.fog);
  }

  /** In document order. */
  get nodes() {
    return this.#stage.root.descendants().map(nodeOf);
  }

  /**
   * The node with this id, or the first with this name.
   * @param {number | string} idOrName
   */
  find(idOrName) {
    const { items, root } = this.#stage;
    const item = typeof idOrName === 'number' ? items.get(idOrName) : namedUnder(root, idOrName).at(0);
    return item && nodeOf(item);
  }

  /**
   * Every node with this name, in document order.
   * @param {string} name
   */
  findAll(name) {
    return namedUnder(this.#stage.root, name).map(nodeOf);
  }

  /**
   * In document order.
   * @param {string} name
   */
  nodesOfClass(name) {
    const items = this.#stage.root.descendants().filter(({ keys }) => keys.class === name);
    return items.map(nodeOf);
  }

  /**
   * Where a body ends that walks along the ground by `delta`: up steps and ramps, down any drop, and sliding along
   * what is solid. It moves no node.
   * @param {Point} from
   * @param {Point} delta
   * @param {Body} [body] By default, the player's.
   * @returns {Moved}
   */
  move(from, delta, body = this.player) {
    const [start, step] = [pointOf('the position', from), pointOf('the step', delta)];
    const walker = this.#walker(body);
    if (walker.radius === 0) throw new Error('a body that moves needs a radius above 0');
    const { position, blockedBy } = move(this.#collision(), walker, start, step);
    return { position, blockedBy: blockedBy && nodeOf(blockedBy) };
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
   * @param {Point} position
   * @param {Body} [body] By default, the player's. With a radius and a height of 0 it is a point.
   */
  triggersAt(position, body = this.player) {
    const point = pointOf('the position', position);
    return triggersAt(this.#collision(), this.#walker(body), point).map(nodeOf);
  }

  /**
   * Adds a node, last under its parent.
   * @param {NodeType} type
   * @param {NodeInput} [keys]
   * @param {StandeeNode} [parent]
   */
  spawn(type, keys = {}, parent = undefined) {
    return spawn(this.#stage, type, keys, parent);
  }

  /**
   * Adds a group that is named after the prefab, last under its parent, with copies of the prefab's nodes under it.
   * @param {string} name
   * @param {NodeInput} [keys] Of the group.
   * @param {StandeeNode} [parent]
   */
  spawnPrefab(name, keys = {}, parent = undefined) {
    return spawnGroupOf(this.#stage, this.#prefabs.partsOf(name), { name, ...keys }, parent);
  }

  /**
   * Puts an object of your own on a layer, where it is sorted as a translucent sprite at its position would be. It
   * leaves with its `removeFromParent`.
   * @template {Object3D} Own
   * @param {Own} object
   * @param {Placement} [placement]
   */
  add(object, placement = {}) {
    new Attachment(this.#stage.root, object, placement);
    return object;
  }

  /**
   * Draws every camera over black on the renderer's canvas, or the frame's one `camera` over what is there.
   * @param {WebGLRenderer} renderer
   * @param {Omit<FrameInput, 'size'>} [frame]
   */
  render(renderer, frame = {}) {
    const size = sizeOf(renderer);
    // A HUD that is drawn over the game's picture with no time of its own does not turn the time back.
    if (frame.time !== undefined) this.#stage.beginFrame(frame.time);
    this.#drawing().render(renderer, this.#shots({ ...frame, size }), frame.camera ? undefined : [0, 0, ...size]);
  }

  /**
   * An object to add to your own three.js scene.
   * @param {StandeeNode} [maskCamera] The camera whose culling mask it uses. By default, the first that draws.
   */
  createObject(maskCamera) {
    const first = this.#stage.cameras().find(({ visible }) => visible);
    return new StandeeObject(this.#table, this.#drawing().newPainter(), maskCamera ?? (first && nodeOf(first)));
  }

  /**
   * A three.js camera that sees what one of the scene's does. Each call for that node brings the same object up to
   * date, unless its projection has changed.
   * @param {Omit<FrameInput, 'time'>} [frame] Its `camera` is by default the first that draws.
   * @returns {ThreeCamera}
   */
  threeCamera(frame = {}) {
    const request = this.#request(frame);
    const item = request.camera ?? this.#stage.cameras().find(({ visible }) => visible);
    if (!item) throw new Error('the scene has no camera');
    const camera = cameraOf(shotOf(this.#stage, item, request).view, this.#threeCameras.get(item));
    this.#threeCameras.set(item, camera);
    return camera;
  }

  /**
   * What is drawn at a pixel, which counts from the top left. Front to back.
   * @param {number} x
   * @param {number} y
   * @param {FrameInput} [frame]
   */
  pick(x, y, frame = {}) {
    const hits = [];
    for (const shot of this.#shots(frame).reverse()) {
      const found = pick(this.#table.follow(), shot, [x, this.#stage.frameSize[1] - y]);
      hits.push(...(found ?? []));
      if (found && shot.camera.keys.clear === 'color') break;
    }
    return hitsOf(hits);
  }

  /**
   * What `standee inspect --all` prints.
   * @param {FrameInput} [frame]
   * @param {'gl' | 'xna' | 'd3d'} [convention]
   */
  plan(frame = {}, convention = 'gl') {
    const cameras = this.#shots(frame).map((shot) => reportOf(shot, drawsOf(this.#stage, shot), convention));
    return { size: [...this.#stage.frameSize], cameras };
  }

  /**
   * Reads its files again, and takes in what has changed. What the game has changed, spawned or removed stays so. When
   * the promise is rejected, the scene is as it was.
   * @param {string} [text] In place of its own file. A scene from `parseScene` needs it.
   */
  async reload(text) {
    await this.#reloader.reload(text);
    this.#onReload?.();
  }

  /**
   * Reloads when its file, or the bundle's list of files, has changed, and says whether it did. It looks twice a second
   * at most, so it may be called in every frame. A failure is added to `warnings` and logged, once.
   */
  async reloadIfChanged() {
    const hasChanged = await this.#reloader.reloadIfChanged((message) => this.#report(message));
    if (hasChanged) this.#onReload?.();
    return hasChanged;
  }

  /**
   * Sets the one function that is called after each reload. Undefined removes it.
   * @param {(() => void) | undefined} callback
   */
  onReload(callback) {
    this.#onReload = callback;
  }

  /** Frees what the scene and its objects hold on the graphics card, except what a project's levels share. */
  dispose() {
    liveScenes()?.delete(this);
    this.#renderer?.dispose();
    if (this.#isShared && this.#textures === this.#library.textures) return;
    for (const { model } of this.#stage.assets.values()) if (model) disposeModel(model);
    this.#textures.dispose();
  }

  /** @param {string} message */
  #report(message) {
    this.warnings.push(message);
    console.warn(message);
  }

  /** @type {(base: SceneData, next: LoadedFile) => void} */
  #take(base, next) {
    const stage = this.#stage;
    const earlier = stage.assets;
    const warn = (/** @type {string} */ message) => next.warnings.push(message);
    const reported = this.warnings.length;
    this.#coveredIds = mergeInto(stage, { scene: base, covered: this.#coveredIds }, next, warn);
    this.warnings.splice(0, reported, ...next.warnings);
    this.#prefabs = new Prefabs(next.prefabs, stage);
    this.#collisionWorld = stage.edited = undefined;
    Object.assign(this, {
      prefabs: Object.freeze(this.#prefabs.names),
      resolution: [...stage.header.resolution],
      orbit: structuredClone(stage.header.orbit),
      topDown: stage.topDown,
    });
    this.#freeUnused(earlier);
    this.#renderer?.restart(this.#textures);
  }

  /**
   * A picture cannot leave an atlas, so the textures start anew when one has gone. Another level that still uses what
   * is freed here has it uploaded again.
   * @param {Assets} earlier
   */
  #freeUnused(earlier) {
    const used = contentsOf(this.#stage.assets);
    if ([...contentsOf(earlier)].every((each) => !each || used.has(each))) return;
    for (const { model } of earlier.values()) if (model && !used.has(model)) disposeModel(model);
    this.#textures.dispose();
    if (this.#textures === this.#library.textures) this.#library.textures = new Textures();
    this.#textures = this.#library.textures;
  }

  /** @param {FrameInput} frame */
  #request({ camera, size = this.#stage.frameSize, around, ...rest }) {
    if (camera && camera.get('type') !== 'camera') throw new Error(`"${camera.get('name')}" is not a camera`);
    const points = { size: [...numbersOf(size)], around: around && numbersOf(around) };
    return { ...rest, ...points, camera: camera && itemOf(this.#stage, camera) };
  }

  /** @param {FrameInput} frame */
  #shots(frame) {
    return shotsOf(this.#stage, this.#request(frame));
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
 * @param {Source} source
 * @param {boolean} isShared Whether its library is a project's.
 */
export const sceneOf = async (source, isShared) =>
  new StandeeScene(await loadFile(source.text, source.library), source, isShared);

/**
 * Loads a scene whose files do not lie on a server.
 * @param {string} text
 * @param {ReadFile} readFile
 * @param {DecodeImage} [decodeImage] For where there is no browser.
 */
export async function parseScene(text, readFile, decodeImage = decodeInBrowser) {
  return sceneOf({ text, library: new Library(readFile, decodeImage) }, false);
}

/**
 * Loads a `.standee` file, or a bundle's `scene.standee`, with the files that it names.
 * @param {string | URL} url
 */
export async function loadScene(url) {
  try {
    const address = addressOf(url);
    const read = async (/** @type {RequestInit} */ options) =>
      new TextDecoder().decode(await fetchBytes(address, options));
    const library = new Library(filesBeside(address), decodeInBrowser, filesBeside(address, uncached));
    return await sceneOf({ library, name: `${url}`, text: await read({}), readLevel: () => read(uncached) }, false);
  } catch (cause) {
    throw new Error(`${url}: ${causeOf(cause)}`, { cause });
  }
}
