// Public: the levels of a bundle, which share their textures and models.

import { addressOf, causeOf, decodeInBrowser, filesBeside, uncached } from './assets.js';
import { Library } from './library.js';
import { exportFirst, parseJson } from './read.js';
import { sceneOf } from './scene.js';

/** @import {DecodeImage, ReadFile} from './assets.js' */

const indexFile = 'levels.json';
/** The bundle of a lone scene has no index. Its one level has this name. */
const loneLevel = 'scene';

/** @type {(place: string | URL) => (cause: unknown) => never} */
const refuseAt = (place) => (cause) => {
  throw new Error(`${place}: ${causeOf(cause)}`, { cause });
};

/** @type {(text: string) => Promise<string[]>} */
async function levelsIn(text) {
  const levels = parseJson(text)?.levels;
  const isName = (/** @type {unknown} */ name) => typeof name === 'string' && /^[^/]+$/.test(name);
  if (!Array.isArray(levels) || levels.length === 0 || !levels.every(isName))
    throw new Error('"levels" must be a list of one or more names, none with a "/"');
  return levels;
}

export class StandeeProject {
  #library;
  #index;

  /**
   * Projects come from `loadProject` and `parseProject`.
   * @param {string[]} levels
   * @param {Library} library
   * @param {string} [index] The text of its list of levels.
   */
  constructor(levels, library, index) {
    /**
     * The names of the levels, in the project's order.
     * @readonly
     */
    this.levels = Object.freeze(levels);
    this.#library = library;
    this.#index = index;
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
      const [library, index] = [this.#library, this.#index];
      const readLevel = () => library.readText(file);
      const readIndex = index === undefined ? undefined : () => this.#readIndexAgain();
      return await sceneOf({ library, name: file, text: await readLevel(), readLevel, index, readIndex }, true);
    } catch (cause) {
      return refuseAt(file)(cause);
    }
  }

  /** Frees the textures and models that the levels share on the graphics card. */
  dispose() {
    this.#library.dispose();
  }

  /** A level that is reloaded brings the list of levels up to date, so that a new door can lead to a new level. */
  async #readIndexAgain() {
    const index = await this.#library.readText(indexFile).catch(refuseAt(indexFile));
    Object.assign(this, { levels: Object.freeze(await levelsIn(index).catch(refuseAt(indexFile))) });
    if (index !== this.#index) this.#library.files.forget();
    return (this.#index = index);
  }
}

/** @param {Library} library */
function projectOf(library) {
  return library.readText(indexFile).then(
    async (index) => new StandeeProject(await levelsIn(index).catch(refuseAt(indexFile)), library, index),
    async (cause) => {
      await library.readText(`${loneLevel}.standee`).catch(() => {
        throw new Error(`${indexFile} cannot be read: ${causeOf(cause)}; ${exportFirst}`, { cause });
      });
      return new StandeeProject([loneLevel], library);
    },
  );
}

/**
 * Opens a bundle whose files do not lie on a server.
 * @param {ReadFile} readFile The path counts from the bundle's folder.
 * @param {DecodeImage} [decodeImage] For where there is no browser.
 */
export async function parseProject(readFile, decodeImage = decodeInBrowser) {
  return projectOf(new Library(readFile, decodeImage));
}

/**
 * Opens the folder of a bundle. No level is loaded yet.
 * @param {string | URL} url
 */
export async function loadProject(url) {
  const folder = addressOf(url);
  if (!folder.pathname.endsWith('/')) folder.pathname += '/';
  return projectOf(new Library(filesBeside(folder), decodeInBrowser, filesBeside(folder, uncached))).catch(
    refuseAt(url),
  );
}
