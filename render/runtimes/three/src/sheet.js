// An image asset, loaded: its frames as upright, untrimmed pictures, and its clips.

/** @import {AssetShapeKeys, FrameKeys, GlyphsKeys} from './keys.js' */
/** @import {AssetData, FrameData} from './read.js' */

/**
 * @typedef {object} Pixels
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array} data RGBA in rows from the top, not premultiplied.
 */
/** @typedef {Pixels & {name?: string, pivot: number[], shape?: AssetShapeKeys}} Picture Only a frame has a name. */
/**
 * @typedef {object} Clip
 * @property {{pictures: Picture[], ends: number[]}[]} directions Each has at least one picture.
 *   `ends` are in milliseconds.
 * @property {boolean} loop
 * @property {number} length Of one pass of its longest direction, in milliseconds.
 * @property {Picture[]} pictures Each of them once.
 * @property {boolean} isUniform They all have the same height, and the same height of the pivot.
 */
/**
 * @typedef {object} Sheet
 * @property {Picture[]} pictures
 * @property {Map<string, Picture>} frames
 * @property {Map<string, Clip>} clips
 * @property {number} pixelsPerUnit
 * @property {boolean} nearest
 * @property {boolean} mipmaps
 * @property {boolean} keepCoverage
 * @property {GlyphsKeys} [glyphs]
 */

const bottomCenter = [0.5, 0];
const defaultStepMs = 100;

/**
 * What a sprite without an asset shows.
 * @type {Sheet}
 */
export const whiteSheet = {
  pictures: [{ width: 1, height: 1, data: new Uint8Array([255, 255, 255, 255]), pivot: bottomCenter }],
  frames: new Map(),
  clips: new Map(),
  pixelsPerUnit: 1,
  nearest: false,
  mipmaps: false,
  keepCoverage: false,
};

/** @type {(page: Pixels, frame: FrameKeys) => Pixels} */
export function cutOut(page, { rect, turned, canvas, trim }) {
  const [across, down] = turned === 'none' ? [rect[2], rect[3]] : [rect[3], rect[2]];
  const [width, height] = (canvas ?? [across, down]).map((side) => Math.max(side, 1));
  const data = new Uint8Array(width * height * 4);
  for (let y = Math.max(0, -trim[1]); y < Math.min(down, height - trim[1]); y++)
    for (let x = Math.max(0, -trim[0]); x < Math.min(across, width - trim[0]); x++) {
      const column = rect[0] + (turned === 'none' ? x : turned === 'cw' ? down - 1 - y : y);
      const row = rect[1] + (turned === 'none' ? y : turned === 'cw' ? x : across - 1 - x);
      if (column >= page.width || row >= page.height) continue;
      const from = (row * page.width + column) * 4;
      const to = ((y + trim[1]) * width + x + trim[0]) * 4;
      for (let channel = 0; channel < 4; channel++) data[to + channel] = page.data[from + channel];
    }
  return { width, height, data };
}

/**
 * When two entries have the same name, the first is used.
 * @type {<T>(entries: [string, T][]) => Map<string, T>}
 */
const byName = (entries) => new Map(entries.reverse());

/**
 * @param {AssetData} asset
 * @param {(path: string, frame?: FrameKeys) => Promise<Pixels>} loadPixels Of that frame, or of the whole image.
 * @returns {Promise<Sheet>}
 */
export async function loadSheet(asset, loadPixels) {
  const { pixelsPerUnit, mipmaps, keepCoverage, glyphs, pivot = bottomCenter } = asset;
  /** @type {(frame: FrameData) => Promise<Picture>} */
  const loadFrame = async (frame) => ({
    ...(await loadPixels(frame.path || asset.path, frame)),
    name: frame.name,
    pivot: frame.pivot ?? pivot,
    shape: frame.shape,
  });
  const pictures = await Promise.all(asset.frames.map(loadFrame));
  if (pictures.length === 0) pictures.push({ ...(await loadPixels(asset.path)), pivot });
  const frames = byName(asset.frames.map(({ name }, index) => [name, pictures[index]]));
  const clips = byName(
    asset.clips.map(({ name, loop, durations, directions }) => {
      const lists = (directions.length > 0 ? directions : [[]]).map((names) => {
        const steps = names.length > 0 ? names.map((each) => frames.get(each) ?? pictures[0]) : [pictures[0]];
        let end = 0;
        return { pictures: steps, ends: steps.map((_, step) => (end += durations[step] ?? defaultStepMs)) };
      });
      const shown = [...new Set(lists.flatMap((list) => list.pictures))];
      const isUniform = shown.every((each) => each.height === shown[0].height && each.pivot[1] === shown[0].pivot[1]);
      const length = Math.max(...lists.map(({ ends }) => ends[ends.length - 1]));
      return [name, { loop, length, directions: lists, pictures: shown, isUniform }];
    }),
  );
  return { pictures, frames, clips, pixelsPerUnit, nearest: asset.filter === 'nearest', mipmaps, keepCoverage, glyphs };
}

/**
 * A clip's time is rounded to a microsecond.
 * @param {number} seconds
 */
export const millisecondsOf = (seconds) => Math.round(Math.max(seconds, 0) * 1e6) / 1e3;

/** @type {(clip: Clip, direction: number, seconds: number) => Picture} */
export function pictureAt(clip, direction, seconds) {
  const { pictures, ends } = clip.directions[direction];
  const whole = ends[ends.length - 1];
  let time = millisecondsOf(seconds);
  if (clip.loop && whole > 0) time %= whole;
  return pictures[ends.findIndex((end) => end > time)] ?? pictures[pictures.length - 1];
}

/**
 * The alpha of the nearest texel, from 0 to 1. The point counts from the top left, and wraps.
 * @type {(pixels: Pixels, u: number, v: number, upward?: boolean) => number}
 */
export function alphaAt({ width, height, data }, u, v, upward = false) {
  const x = Math.min(Math.floor((u - Math.floor(u)) * width), width - 1);
  const y = Math.min(Math.floor((v - Math.floor(v)) * height), height - 1);
  return data[((upward ? height - 1 - y : y) * width + x) * 4 + 3] / 255;
}
