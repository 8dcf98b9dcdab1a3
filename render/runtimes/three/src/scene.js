// Public: a loaded scene, and the object that shows it through a camera of the game's own.

import { Group, Vector2 } from 'three';
import { addressOf, AssetFiles, causeOf, decodeInBrowser, fetchBytes, filesBeside } from './assets.js';
import { disposeModel } from './model.js';
import { itemOf, nodeOf, spawn, spawnGroupOf } from './node.js';
import { Painter } from './painter.js';
import { pick } from './pick.js';
import { planFrame, planView } from './plan.js';
import { Prefabs } from './prefabs.js';
import { parseJson, readScene } from './read.js';
import { reportOf } from './report.js';
import { Stage } from './stage.js';
import { Textures } from './textures.js';
import { View } from './view.js';

/** @import {OrthographicCamera, PerspectiveCamera, WebGLRenderer} from 'three' */
/** @import {DecodeImage, ReadFile} from './assets.js' */
/** @import {Changes, StandeeNode} from './node.js' */
/** @import {Plan} from './plan.js' */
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

/** @param {WebGLRenderer} renderer */
const sizeOf = (renderer) => renderer.getSize(new Vector2()).toArray();

/** @type {(stage: Stage, hits: import('./pick.js').Hit[]) => Hit[]} */
const uniqueHits = (stage, hits) =>
  hits
    .filter(({ item }, index) => hits.findIndex((hit) => hit.item === item) === index)
    .map(({ item, point }) => ({ node: nodeOf(stage, item), point }));

/** Draws a scene's nodes among your own meshes. Its own transform has no effect. */
export class StandeeObject extends Group {
  #stage;
  #painter;
  #maskCamera;
  /** @type {Plan | undefined} */
  #plan;

  /**
   * Objects come from a scene's `createObject`.
   * @param {Stage} stage
   * @param {Painter} painter
   * @param {StandeeNode} [maskCamera]
   */
  constructor(stage, painter, maskCamera) {
    super();
    this.#stage = stage;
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
    this.#stage.placeCameras(size);
    this.#plan = planView(this.#stage, View.ofThree(camera, size), this.#maskCamera?.get('cullingMask') ?? ~0, time);
    this.#painter.show(this.#plan);
  }

  /**
   * What the last update put at a pixel, which counts from the top left. Front to back.
   * @param {number} x
   * @param {number} y
   */
  pick(x, y) {
    const hits = this.#plan && pick(this.#plan, [x, this.#plan.view.viewport[3] - y]);
    return uniqueHits(this.#stage, hits ?? []).filter(({ node }) => node.exists);
  }
}

export class StandeeScene {
  #stage;
  #prefabs;
  #textures;
  /** True for a level, whose textures and models belong to its project. */
  #isShared;
  /** @type {Painter[]} */
  #painters = [];
  /** @type {Painter | undefined} */
  #framePainter;

  /**
   * Scenes come from `loadScene`, `parseScene` and a project's `loadLevel`.
   * @param {Stage} stage
   * @param {Prefabs} prefabs
   * @param {string[]} warnings
   * @param {Textures} [sharedTextures]
   */
  constructor(stage, prefabs, warnings, sharedTextures) {
    this.#stage = stage;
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
    this.#framePainter ??= this.#newPainter();
    this.#framePainter.render(renderer, this.#plan({ ...frame, size }), frame.camera ? undefined : [0, 0, ...size]);
  }

  /**
   * An object to add to your own three.js scene.
   * @param {StandeeNode} [maskCamera] The camera whose culling mask it uses. By default, the first that draws.
   */
  createObject(maskCamera) {
    const first = this.#stage.lists().cameras.find(({ visible }) => visible);
    return new StandeeObject(this.#stage, this.#newPainter(), maskCamera ?? (first && nodeOf(this.#stage, first)));
  }

  /**
   * What is drawn at a pixel, which counts from the top left. Front to back.
   * @param {number} x
   * @param {number} y
   * @param {Frame} [frame]
   */
  pick(x, y, frame = {}) {
    const hits = [];
    for (const plan of this.#plan(frame).reverse()) {
      const found = pick(plan, [x, this.#stage.frameSize[1] - y]);
      hits.push(...(found ?? []));
      if (found && plan.camera.keys.clear === 'color') break;
    }
    return uniqueHits(this.#stage, hits);
  }

  /**
   * What `standee inspect --all` prints.
   * @param {Frame} [frame]
   * @param {'gl' | 'xna' | 'd3d'} [convention]
   */
  plan(frame = {}, convention = 'gl') {
    const cameras = this.#plan(frame).map((plan) => reportOf(plan, convention));
    return { size: [...this.#stage.frameSize], cameras };
  }

  /** Frees what the scene and its objects hold on the graphics card, except what a project's levels share. */
  dispose() {
    for (const painter of this.#painters) painter.dispose();
    if (this.#isShared) return;
    for (const { model } of this.#stage.assets.values()) if (model) disposeModel(model);
    this.#textures.dispose();
  }

  /** @param {Frame} frame */
  #plan({ camera, size = this.#stage.frameSize, ...rest }) {
    if (camera && camera.get('type') !== 'camera') throw new Error(`"${camera.get('name')}" is not a camera`);
    return planFrame(this.#stage, { ...rest, size: [...size], camera: camera && itemOf(this.#stage, camera) });
  }

  #newPainter() {
    this.#textures.addSheets([...this.#stage.assets.values()].flatMap(({ sheet }) => sheet ?? []));
    const painter = new Painter(this.#textures, this.#stage.header.light);
    this.#painters.push(painter);
    return painter;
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
