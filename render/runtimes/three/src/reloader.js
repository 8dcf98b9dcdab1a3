// Reads a level's files again, when asked to or when they have changed.

import { causeOf } from './assets.js';
import { parseJson, readScene } from './read.js';

/** @import {Assets} from './assets.js' */
/** @import {Library} from './library.js' */
/** @import {SceneData, Warn} from './read.js' */

/** @typedef {{scene: SceneData, assets: Assets, prefabs: unknown, warnings: string[]}} LoadedFile */
/**
 * @typedef {object} Source
 * @property {Library} library
 * @property {string} text The level's file, as it was last loaded.
 * @property {string} [name] How messages name that file.
 * @property {() => Promise<string>} [readLevel] A scene that was parsed from a text has none.
 * @property {() => Promise<string>} [readIndex] A project's list of files, which changes when only a picture does.
 * @property {string} [index] That list, as it was last loaded.
 */

const millisecondsBetweenChecks = 500;

/** @type {(text: string, library: Library) => Promise<LoadedFile>} */
export async function loadFile(text, library) {
  /** @type {string[]} */
  const warnings = [];
  const json = parseJson(text);
  const scene = readScene(json, (message) => warnings.push(message));
  return { scene, assets: await library.files.load(scene.assets), prefabs: json.prefabs, warnings };
}

export class Reloader {
  #source;
  #take;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #nextCheck = 0;
  /** Why the last check failed. The files are then tried at each check, because any of them may have been the cause. */
  #failure = '';

  /**
   * @param {Source} source
   * @param {(base: SceneData, next: LoadedFile) => void} take Changes the running scene, or throws.
   */
  constructor(source, take) {
    this.#source = source;
    this.#take = take;
  }

  /** @param {string} [text] In place of the level's file. */
  reload(text) {
    return this.#inTurn(() => this.#load(text, true));
  }

  /** @param {Warn} report Hears of each cause of failure once. */
  async reloadIfChanged(report) {
    if (performance.now() < this.#nextCheck) return false;
    this.#nextCheck = Infinity;
    try {
      return await this.#inTurn(() => this.#load(undefined, this.#failure !== ''));
    } catch (error) {
      if (causeOf(error) !== this.#failure) report(causeOf(error));
      this.#failure = causeOf(error);
      return false;
    } finally {
      this.#nextCheck = performance.now() + millisecondsBetweenChecks;
    }
  }

  /**
   * A slow reload must not finish after a later one.
   * @param {() => Promise<boolean>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work).catch((cause) => {
      throw this.#source.name ? new Error(`${this.#source.name}: ${causeOf(cause)}`, { cause }) : cause;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @type {(given: string | undefined, always: boolean) => Promise<boolean>} */
  async #load(given, always) {
    const source = this.#source;
    source.library.expectChanges();
    // The list is read first, so that a change in between is seen again by the next check.
    const index = await source.readIndex?.();
    const text = given ?? (await source.readLevel?.());
    if (text === undefined) throw new Error('this scene was parsed from a text, so give its new text to reload()');
    if (!always && text === source.text && index === source.index) return false;
    source.library.files.forget();
    const next = await loadFile(text, source.library);
    const base = readScene(parseJson(source.text), () => {});
    this.#take(base, next);
    Object.assign(source, { text, index });
    this.#failure = '';
    return true;
  }
}
