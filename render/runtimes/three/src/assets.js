// Reads the files that a scene's assets name.

import { builtinModel, readGlb } from './model.js';
import { loadSheet } from './sheet.js';

/** @import {Model} from './model.js' */
/** @import {AssetData} from './read.js' */
/** @import {Pixels, Sheet} from './sheet.js' */

/** @typedef {(path: string) => Promise<Uint8Array>} ReadFile The path counts from the scene's folder. */
/** @typedef {(bytes: Uint8Array) => Promise<Pixels>} DecodeImage */
/** @typedef {Map<string, {sheet?: Sheet, model?: Model}>} Assets */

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

/** @type {(url: string | URL) => Promise<Uint8Array>} */
export async function fetchBytes(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Every part of a path is escaped, so none can name another server.
 * @type {(scene: URL) => ReadFile}
 */
export const filesBeside = (scene) => (path) =>
  fetchBytes(new URL(path.split(/\/+/).map(encodeURIComponent).join('/'), scene));

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(bytes: Uint8Array, signature: string, kind: string) => Uint8Array} */
function requireSignature(bytes, signature, kind) {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === signature) return bytes;
  throw new Error(`it is not a ${kind} file; export a bundle, which converts it`);
}

/** @type {(assets: AssetData[], readFile: ReadFile, decodeImage: DecodeImage) => Promise<Assets>} */
export async function loadAssets(assets, readFile, decodeImage) {
  /** @type {ReadFile} */
  const read = (path) => (path.startsWith('data:') ? fetchBytes(path) : readFile(path.replaceAll('\\', '/')));
  /** @type {Map<string, Promise<Pixels>>} */
  const pages = new Map();
  /** @param {string} path */
  const loadPage = (path) => {
    const page = pages.get(path) ?? read(path).then((bytes) => decodeImage(requireSignature(bytes, '\x89PNG', 'PNG')));
    pages.set(path, page);
    return page;
  };
  /** @param {string} path */
  const loadModel = async (path) => {
    if (path.startsWith('builtin:')) return builtinModel(path);
    /** @param {string} name */
    const beside = (name) => read(name.startsWith('data:') ? name : path.replace(/[^/\\]*$/, '') + name);
    return readGlb(requireSignature(await read(path), 'glTF', 'GLB'), async (source) =>
      decodeImage(typeof source === 'string' ? await beside(source) : source),
    );
  };
  /** @type {(asset: AssetData) => Promise<[string, {sheet?: Sheet, model?: Model}]>} */
  const load = async (asset) => {
    /** @type {(path: string) => (cause: unknown) => never} */
    const refuse = (path) => (cause) => {
      const what = path.startsWith('data:') ? 'the image embedded in' : `the file ${path} of`;
      throw new Error(`${what} the asset "${asset.id}" cannot be read: ${causeOf(cause)}`, { cause });
    };
    if (asset.type === 'model') return [asset.id, { model: await loadModel(asset.path).catch(refuse(asset.path)) }];
    if (asset.type !== 'image') return [asset.id, {}];
    return [asset.id, { sheet: await loadSheet(asset, (path) => loadPage(path).catch(refuse(path))) }];
  };
  return new Map(await Promise.all(assets.map(load)));
}
