// The files, pictures and textures that a scene, or all the levels of a project, are loaded from.

import { AssetFiles } from './assets.js';
import { Textures } from './draw/textures.js';

/** @import {DecodeImage, ReadFile} from './assets.js' */

export class Library {
  textures = new Textures();
  #readFile;
  #readAgain;

  /**
   * @param {ReadFile} readFile
   * @param {DecodeImage} decodeImage
   * @param {ReadFile} [readAgain] The same, but past any cache.
   */
  constructor(readFile, decodeImage, readAgain = readFile) {
    this.#readFile = readFile;
    this.#readAgain = readAgain;
    this.files = new AssetFiles((path) => this.#readFile(path), decodeImage);
  }

  /** @param {string} path */
  async readText(path) {
    return new TextDecoder().decode(await this.#readFile(path));
  }

  /** From now on the files may change, so every read goes to their source. */
  expectChanges() {
    this.#readFile = this.#readAgain;
  }

  /** Frees the textures and the models' buffers on the graphics card. They are uploaded again if they are used again. */
  dispose() {
    this.textures.dispose();
    this.files.disposeModels();
  }
}
