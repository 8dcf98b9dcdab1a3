// Lays out a text that the game has changed. "Text" in the format's page gives the rule. Lengths are in lines.

import { mention } from './read.js';

/** @import {GlyphsKeys} from './keys.js' */
/** @import {NodeData} from './read.js' */
/** @import {Item} from './stage.js' */

/** @typedef {{code: number, advance: number, kerning: number}} Step `kerning` comes before it, unless it starts a line. */
/** @typedef {{code: number, pen: number[]}} PlacedGlyph */

const replacement = 0xfffd;
const space = 0x20;
/** Keeps a line that fits exactly from being wrapped by a rounding error. */
const wrapSlack = 1e-6;
const outlineSuffix = ' outline';
const shares = { left: 0, center: 0.5, right: 1, top: 0, middle: 0.5, bottom: 1 };

/** These decide which glyphs the bundle carries. */
export const keysFixedByExport = /** @type {const} */ (['font', 'outline', 'characters', 'atlas']);
const layoutKeys = /** @type {const} */ (['text', 'height', 'width', 'lineSpacing', 'align', 'verticalAlign']);

/** @type {(character: string) => number} */
const codeOf = (character) => character.codePointAt(0) ?? 0;

/** @type {(paragraph: string, metrics: GlyphsKeys, missing: Set<number>) => Step[]} */
function stepsOf(paragraph, { characters, advances, kerning }, missing) {
  const carried = [...characters].map(codeOf);
  const written = [...paragraph.replaceAll('\t', ' ')].map(codeOf).filter((code) => code >= space);
  const codes = written.map((code) => (carried.includes(code) ? code : missing.add(code) && replacement));
  return codes.map((code, at) => ({
    code,
    advance: advances[carried.indexOf(code)] ?? 0,
    kerning: kerning.find(([first, second]) => first === codes[at - 1] && second === code)?.[2] ?? 0,
  }));
}

/**
 * Where the line that starts at `begin` must end for it to be at most `limit` wide.
 * @type {(steps: Step[], begin: number, limit: number) => number}
 */
function endOfLine(steps, begin, limit) {
  let [pen, wordStart, hasInk] = [0, begin, false];
  for (let at = begin; at < steps.length; at++) {
    const { code, advance, kerning } = steps[at];
    pen += advance + (at > begin ? kerning : 0);
    if (code === space) wordStart = hasInk ? at + 1 : begin;
    else if (hasInk && advance > 0 && pen > limit + wrapSlack) return wordStart > begin ? wordStart : at;
    else hasInk = true;
  }
  return steps.length;
}

/**
 * At least one line. None has spaces at its end.
 * @type {(steps: Step[], limit: number) => Step[][]}
 */
function wrap(steps, limit) {
  const lines = [];
  for (let begin = 0; lines.length === 0 || begin < steps.length;) {
    const line = steps.slice(begin, endOfLine(steps, begin, limit));
    begin += line.length;
    while (line[line.length - 1]?.code === space) line.pop();
    lines.push(line);
  }
  return lines;
}

/**
 * Adds the code points that the bundle lacks to `missing`.
 * @type {(text: NodeData, metrics: GlyphsKeys, missing: Set<number>) => PlacedGlyph[]}
 */
function layOut({ text, height, width, lineSpacing, align, verticalAlign }, metrics, missing) {
  const limit = width > 0 ? width / height : Infinity;
  const lines = text.split('\n').flatMap((paragraph) => wrap(stepsOf(paragraph, metrics, missing), limit));
  const firstBaseline = shares[verticalAlign] * (1 + (lines.length - 1) * lineSpacing) - metrics.ascent;
  return lines.flatMap((line, row) => {
    let end = 0;
    const starts = line.map(({ advance, kerning }, at) => (end += advance + (at > 0 ? kerning : 0)) - advance);
    const baseline = firstBaseline - row * lineSpacing;
    return line.map(({ code }, at) => ({ code, pen: [starts[at] - shares[align] * end, baseline] }));
  });
}

/**
 * The keys that a glyph's sprite takes from its text.
 * @type {(text: NodeData, frame: string) => Partial<NodeData>}
 */
export function glyphStyle(text, frame) {
  const { offset, facing, tilt, roll, constantSize, uprightDepth, onTop, unlit } = text;
  const tint = frame.endsWith(outlineSuffix) ? text.outlineColor : text.tint;
  return { tint, offset, facing, tilt, roll, constantSize, uprightDepth, onTop, unlit };
}

/** @type {(text: Item) => Item | undefined} */
export function glyphGroupOf({ children: [first] }) {
  return first?.keys.type === 'group' && first.keys.name === 'Glyphs' ? first : undefined;
}

/** @type {(one: NodeData, other: NodeData) => boolean} */
export const haveSameLayout = (one, other) => layoutKeys.every((key) => one[key] === other[key]);

/**
 * The keys of the sprites that show a text, outlines first. Throws for a text that did not come from a bundle.
 * @param {NodeData} text
 * @param {import('./sheet.js').Sheet | undefined} atlas
 * @param {(message: string) => void} warn
 */
export function glyphSprites(text, atlas, warn) {
  if (!atlas?.glyphs) throw new Error(`${mention(text)} has no glyphs; clone a text of the bundle instead`);
  /** @type {Set<number>} */
  const missing = new Set();
  const glyphs = layOut(text, atlas.glyphs, missing);
  for (const code of missing) {
    const character = `"${String.fromCodePoint(code)}" (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
    warn(`the bundle has no glyph for ${character}; add it to the "characters" of the text`);
  }
  return [outlineSuffix, ''].flatMap((suffix) =>
    glyphs.flatMap(({ code, pen }) => {
      const frame = code + suffix;
      const picture = atlas.frames.get(frame);
      if (!picture) return [];
      const lines = [picture.width, picture.height].map((texels) => texels / atlas.pixelsPerUnit);
      const size = lines.map((side) => side * text.height);
      const pivot = lines.map((side, axis) => picture.pivot[axis] - pen[axis] / side);
      return { type: 'sprite', asset: text.atlas, frame, size, pivot, ...glyphStyle(text, frame) };
    }),
  );
}
