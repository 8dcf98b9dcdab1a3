import { Buffer } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { CLEAR, shaded } from './palette.js';

/** @typedef {import('./palette.js').Color} Color */
/** @typedef {Color | ((x: number, y: number) => Color)} Paint One colour, or the colour of each texel. */

export const TEXELS_PER_UNIT = 16;

/** Pixel art, with y running down. Painting with CLEAR leaves a texel as it is. */
export class Picture {
  /** @param {number} width @param {number} height @param {Paint} paint */
  constructor(width, height, paint = CLEAR) {
    this.width = width;
    this.height = height;
    this.texels = new Int32Array(width * height).fill(CLEAR);
    this.rect(0, 0, width, height, paint);
  }

  /** @param {number} x @param {number} y */
  has(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {number} x @param {number} y */
  at(x, y) {
    return this.has(x, y) ? this.texels[y * this.width + x] : CLEAR;
  }

  /** @param {number} x @param {number} y @param {Paint} paint */
  dot(x, y, paint) {
    [x, y] = [Math.round(x), Math.round(y)];
    const color = typeof paint === 'function' ? paint(x, y) : paint;
    if (color !== CLEAR && this.has(x, y)) this.texels[y * this.width + x] = color;
    return this;
  }

  /** @param {number} left @param {number} top @param {number} width @param {number} height @param {Paint} paint */
  rect(left, top, width, height, paint) {
    for (let y = 0; y < height; ++y) for (let x = 0; x < width; ++x) this.dot(left + x, top + y, paint);
    return this;
  }

  /** @param {number} x0 @param {number} y0 @param {number} x1 @param {number} y1 @param {Paint} paint */
  line(x0, y0, x1, y1, paint) {
    const steps = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1));
    for (let i = 0; i <= steps; ++i) this.dot(x0 + ((x1 - x0) * i) / steps, y0 + ((y1 - y0) * i) / steps, paint);
    return this;
  }

  /** @param {number} cx @param {number} cy @param {number} rx @param {number} ry @param {Paint} paint */
  oval(cx, cy, rx, ry, paint) {
    for (let y = Math.floor(cy - ry); y <= cy + ry; ++y)
      for (let x = Math.floor(cx - rx); x <= cx + rx; ++x)
        if (Math.hypot((x - cx) / rx, (y - cy) / ry) < 1) this.dot(x, y, paint);
    return this;
  }

  /** @param {number} left @param {number} top @param {number} width @param {number} height @param {number} steps */
  shade(left, top, width, height, steps) {
    return this.rect(left, top, width, height, (x, y) => shaded(this.at(x, y), steps));
  }

  /** @param {Picture} other @param {number} left @param {number} top */
  stamp(other, left, top) {
    [left, top] = [Math.round(left), Math.round(top)];
    return this.rect(left, top, other.width, other.height, (x, y) => other.at(x - left, y - top));
  }

  /**
   * Draws rows of letters, with spaces between the rows. A letter that has no colour is left clear.
   * @param {string} rows @param {Record<string, Color>} colors @param {number} left @param {number} top
   */
  letters(rows, colors, left = 0, top = 0) {
    for (const [y, row] of rows.trim().split(/\s+/).entries())
      for (const [x, letter] of [...row].entries()) this.dot(left + x, top + y, colors[letter] ?? CLEAR);
    return this;
  }

  mirrored() {
    return new Picture(this.width, this.height, (x, y) => this.at(this.width - 1 - x, y));
  }

  /** A copy with a line around it, in the darkest tone of what the line touches. */
  outlined() {
    return new Picture(this.width, this.height, (x, y) => {
      const beside = [this.at(x, y + 1), this.at(x - 1, y), this.at(x + 1, y), this.at(x, y - 1)];
      return shaded(beside.find((color) => color !== CLEAR) ?? CLEAR, -5);
    }).stamp(this, 0, 0);
  }

  /**
   * A picture of light is grey. It is written as white, with the grey as its alpha, so a click passes through its rim.
   */
  png(isLight = false) {
    const input = Buffer.alloc(this.texels.length * 4);
    this.texels.forEach((color, index) => {
      if (color !== CLEAR) input.writeUInt32BE(isLight ? 0xffffff00 + (color & 255) : color * 256 + 255, index * 4);
    });
    const size = `${this.width}x${this.height}`;
    // Quality 90 is the most compression, with no filter, which suits flat colours.
    return execFileSync('convert', ['-size', size, '-depth', '8', 'rgba:-', '-strip', '-quality', '90', 'png:-'], {
      input,
    });
  }
}

/** Lays out pictures of one size in rows. @type {(rows: Picture[][]) => Picture} */
export function sheetOf(rows) {
  const { width, height } = rows[0][0];
  const sheet = new Picture(width * Math.max(...rows.map((row) => row.length)), height * rows.length);
  rows.forEach((row, y) => row.forEach((frame, x) => sheet.stamp(frame, x * width, y * height)));
  return sheet;
}
