// Public: the levels of a bundle, which share their textures and models.

import { addressOf, AssetFiles, causeOf, decodeInBrowser, filesBeside } from './assets.js';
import { Textures } from './draw/textures.js';
import { exportFirst, parseJson } from './read.js';
import { sceneOf } from './scene.js';

/** @import {DecodeImage, ReadFile} from './assets.js' */

const indexFile = 'levels.json';
/** The bundle of a lone scene has no index. Its one level has this name. */
const loneLevel = 'scene';

/** @param {Uint8Array} bytes */
const textOf = (bytes) => new TextDecoder().decode(bytes);

/** @type {(place: string | URL) => (cause: unknown) => never} */
const refuseAt = (place) => (cause) => {
  throw new Error(`${place}: ${causeOf(cause)}`, { cause });
};

/** @type {(bytes: Uint8Array) => Promise<string[]>} */
async function readIndex(bytes) {
  const levels = parseJson(textOf(bytes))?.levels;
  const isName = (/** @type {unknown} */ name) => typeof name === 'string' && /^[^/]+$/.test(name);
  if (!Array.isArray(levels) || levels.length === 0 || !levels.every(isName))
    throw new Error('"levels" must be a list of one or more names, none with a "/"');
  return levels;
}

export class StandeeProject {
  #readFile;
  #files;
  #textures = new Textures();

  /**
   * Projects come from `loadProject` and `parseProject`.
   * @param {string[]} levels
   * @param {ReadFile} readFile
   * @param {DecodeImage} decodeImage
   */
  constructor(levels, readFile, decodeImage) {
    /**
     * The names of the levels, in the project's order.
     * @readonly
     */
    this.levels = Object.freeze(levels);
    this.#readFile = readFile;
    this.#files = new AssetFiles(readFile, decodeImage);
  }

  /**
   * Gives a new scene at each call, as the level was exported. Images and models that are loaded already are reused.
   * @param {string} name
   */
  async loadLevel(name) {
    if (!this.levels.includes(name))
      throw new Error(`there is no level "${name}"; the levels are "${this.levels.join('", "')}"`);
    const file = `${name}.standee`;
    try {
      return await sceneOf(textOf(await this.#readFile(file)), this.#files, this.#textures);
    } catch (cause) {
      return refuseAt(file)(cause);
    }
  }

  /** Frees the textures and models that the levels share on the graphics card. */
  dispose() {
    this.#textures.dispose();
    this.#files.disposeModels();
  }
}

/**
 * Opens a bundle whose files do not lie on a server.
 * @param {ReadFile} readFile The path counts from the bundle's folder.
 * @param {DecodeImage} [decodeImage] For where there is no browser.
 */
export async function parseProject(readFile, decodeImage = decodeInBrowser) {
  const read = async (/** @type {string} */ path) => readFile(path);
  const levels = await read(indexFile).then(
    (bytes) => readIndex(bytes).catch(refuseAt(indexFile)),
    async (cause) => {
      await read(`${loneLevel}.standee`).catch(() => {
        throw new Error(`${indexFile} cannot be read: ${causeOf(cause)}; ${exportFirst}`, { cause });
      });
      return [loneLevel];
    },
  );
  return new StandeeProject(levels, readFile, decodeImage);
}

/**
 * Opens the folder of a bundle. No level is loaded yet.
 * @param {string | URL} url
 */
export async function loadProject(url) {
  const folder = addressOf(url);
  if (!folder.pathname.endsWith('/')) folder.pathname += '/';
  return parseProject(filesBeside(folder)).catch(refuseAt(url));
}
