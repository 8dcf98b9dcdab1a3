// Reads the files that a scene's assets name.

import { builtinModel, disposeModel, readGlb } from './model.js';
import { cutOut, loadSheet } from './sheet.js';

/** @import {FrameKeys} from './keys.js' */
/** @import {Model} from './model.js' */
/** @import {AssetData} from './read.js' */
/** @import {Pixels, Sheet} from './sheet.js' */

/** @typedef {(path: string) => Promise<Uint8Array>} ReadFile The path counts from the scene's folder. */
/** @typedef {(bytes: Uint8Array) => Promise<Pixels>} DecodeImage */
/** @typedef {{sheet?: Sheet, model?: Model}} LoadedAsset */
/** @typedef {Map<string, LoadedAsset>} Assets */

/** @type {WebGL2RenderingContext | null | undefined} */
let reader;

/**
 * The browser's own decoder. The texels come back through WebGL, because a 2D canvas would premultiply them.
 * @type {DecodeImage}
 */
export async function decodeInBrowser(bytes) {
  const file = new Blob([new Uint8Array(bytes)]);
  const bitmap = await createImageBitmap(file, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
  if (!reader || reader.isContextLost()) reader = document.createElement('canvas').getContext('webgl2');
  const gl = reader;
  if (!gl) throw new Error('this browser does not offer WebGL 2');
  const { width, height } = bitmap;
  const largest = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  if (Math.max(width, height) > largest) throw new Error(`it is past this browser's limit of ${largest} texels a side`);
  const [texture, framebuffer, data] = [gl.createTexture(), gl.createFramebuffer(), new Uint8Array(width * height * 4)];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  bitmap.close();
  return { width, height, data };
}

/** @type {(url: string | URL, options?: RequestInit) => Promise<Uint8Array>} */
export async function fetchBytes(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Makes the browser ask the server, whatever its cache holds.
 * @type {RequestInit}
 */
export const uncached = { cache: 'no-cache' };

/**
 * A relative address counts from the page's.
 * @param {string | URL} url
 */
export const addressOf = (url) => new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href);

/**
 * Every part of a path is escaped, so none can name another server.
 * @type {(scene: URL, options?: RequestInit) => ReadFile}
 */
export const filesBeside = (scene, options) => (path) =>
  fetchBytes(new URL(path.split(/\/+/).map(encodeURIComponent).join('/'), scene), options);

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(bytes: Uint8Array, signature: string, kind: string) => Uint8Array} */
function requireSignature(bytes, signature, kind) {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === signature) return bytes;
  throw new Error(`it is not a ${kind} file; export a bundle, which converts it`);
}

/**
 * A load that fails is forgotten, so that the next call tries again.
 * @type {<T>(cache: Map<string, Promise<T>>, key: string, load: () => Promise<T>) => Promise<T>}
 */
function cached(cache, key, load) {
  const known = cache.get(key);
  if (known) return known;
  const loading = load();
  cache.set(key, loading);
  loading.catch(() => cache.delete(key));
  return loading;
}

/** @type {(one: Uint8Array, other: Uint8Array) => boolean} */
function haveSameBytes(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at === one.length && at === other.length;
}

/** Reads and decodes each file once, however many assets and levels name it. */
export class AssetFiles {
  /** @type {Map<string, Promise<Pixels>>} */
  #pages = new Map();
  /** @type {WeakMap<Pixels, Map<string, Pixels>>} */
  #frames = new WeakMap();
  /** @type {Map<string, Promise<Model>>} */
  #models = new Map();
  /**
   * The last bytes of each file, and what they gave.
   * @type {Map<string, {bytes: Uint8Array, pixels: Pixels}>}
   */
  #lastPages = new Map();
  /**
   * The same for models. One whose pictures are files of their own has no bytes, because those may have changed.
   * @type {Map<string, {bytes?: Uint8Array, model: Model}>}
   */
  #lastModels = new Map();
  #readFile;
  #decodeImage;

  /**
   * @param {ReadFile} readFile
   * @param {DecodeImage} decodeImage
   */
  constructor(readFile, decodeImage) {
    this.#readFile = readFile;
    this.#decodeImage = decodeImage;
  }

  /** @type {(assets: AssetData[]) => Promise<Assets>} */
  async load(assets) {
    return new Map(await Promise.all(assets.map((asset) => this.#loadAsset(asset))));
  }

  /** Has each file read again when it is next needed. One that has not changed gives the same pixels or model. */
  forget() {
    this.#pages = new Map();
    this.#models = new Map();
  }

  /** Frees the models' buffers on the graphics card. */
  disposeModels() {
    for (const { model } of this.#lastModels.values()) disposeModel(model);
  }

  /** @type {(asset: AssetData) => Promise<[string, LoadedAsset]>} */
  async #loadAsset(asset) {
    /** @type {(path: string) => (cause: unknown) => never} */
    const refuse = (path) => (cause) => {
      const what = path.startsWith('data:') ? 'the image embedded in' : `the file ${path} of`;
      throw new Error(`${what} the asset "${asset.id}" cannot be read: ${causeOf(cause)}`, { cause });
    };
    if (asset.type === 'model') return [asset.id, { model: await this.#model(asset.path).catch(refuse(asset.path)) }];
    if (asset.type !== 'image') return [asset.id, {}];
    return [
      asset.id,
      { sheet: await loadSheet(asset, (path, frame) => this.#pixels(path, frame).catch(refuse(path))) },
    ];
  }

  /** @type {ReadFile} */
  #read(path) {
    return path.startsWith('data:') ? fetchBytes(path) : this.#readFile(path.replaceAll('\\', '/'));
  }

  /**
   * The same part of the same file always gives the same `data`, by which textures are shared.
   * @type {(path: string, frame?: FrameKeys) => Promise<Pixels>}
   */
  async #pixels(path, frame) {
    const page = await cached(this.#pages, path, async () => {
      const bytes = requireSignature(await this.#read(path), '\x89PNG', 'PNG');
      const last = this.#lastPages.get(path);
      if (last && haveSameBytes(last.bytes, bytes)) return last.pixels;
      const pixels = await this.#decodeImage(bytes);
      this.#lastPages.set(path, { bytes, pixels });
      return pixels;
    });
    if (!frame) return page;
    const frames = this.#frames.get(page) ?? new Map();
    const key = JSON.stringify([frame.rect, frame.turned, frame.canvas, frame.trim]);
    this.#frames.set(page, frames);
    if (!frames.has(key)) frames.set(key, cutOut(page, frame));
    return frames.get(key);
  }

  /** @param {string} path */
  #model(path) {
    /** @param {string} name */
    const beside = (name) => this.#read(name.startsWith('data:') ? name : path.replace(/[^/\\]*$/, '') + name);
    return cached(this.#models, path, async () => {
      const isBuiltin = path.startsWith('builtin:');
      const bytes = isBuiltin ? new Uint8Array() : requireSignature(await this.#read(path), 'glTF', 'GLB');
      const last = this.#lastModels.get(path);
      if (last?.bytes && haveSameBytes(last.bytes, bytes)) return last.model;
      let standsAlone = true;
      const model = isBuiltin
        ? await builtinModel(path)
        : await readGlb(bytes, async (source) => {
            standsAlone &&= typeof source !== 'string';
            return this.#decodeImage(typeof source === 'string' ? await beside(source) : source);
          });
      this.#lastModels.set(path, { bytes: standsAlone ? bytes : undefined, model });
      return model;
    });
  }
}
