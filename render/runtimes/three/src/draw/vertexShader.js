// What the vertex shaders of sprites and of models share: the camera, and how a draw finds its record.

import { cellSide, Flag, recordsInRow, recordTexels, splitIntoCells } from './records.js';

/** @import {View} from '../view.js' */

/** A draw is two words: its slot, and its picture's id times 16 plus the number of that picture's sampler. */
export const drawsInRow = 2048;

export const flagsInShader = Object.entries(Flag)
  .map(([name, bit]) => `const uint ${name}Flag = ${bit}u;`)
  .join('\n');

/** Points are relative to the eye, along the world's axes. */
export const vertexPrelude = `
${flagsInShader}
uniform usampler2D records, draws;
uniform ivec3 eyeCell;
uniform vec3 eyeRest, right, up, back;
uniform vec2 halfSize, shift, depthTerms, depthBias;
uniform float near, pixelSize;
uniform bool isFlat, snaps;

ivec2 recordAt;

uvec4 words(int texel) { return texelFetch(records, recordAt + ivec2(texel, 0), 0); }
vec4 floats(int texel) { return uintBitsToFloat(words(texel)); }
vec4 colorOf(uint word) { return vec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u) / 255.0; }

// Selects the draw's record, and returns its second word.
uint beginDraw(int index) {
  uvec4 pair = texelFetch(draws, ivec2((index & ${drawsInRow - 1}) >> 1, index >> ${Math.log2(drawsInRow)}), 0);
  uvec2 draw = (index & 1) == 0 ? pair.xy : pair.zw;
  recordAt = ivec2(draw.x % ${recordsInRow}u * ${recordTexels}u, draw.x / ${recordsInRow}u);
  return draw.y;
}

// The eye's rest is subtracted last, so that tiles on a grid agree on the corners that they share.
vec3 fromEye(uvec3 cell, vec3 rest) { return (vec3(ivec3(cell) - eyeCell) * ${cellSide}.0 + rest) - eyeRest; }
float depthOf(vec3 point) { return -dot(point, back); }
float spreadAt(float depth) { return isFlat ? 1.0 : depth; }
float clipZAt(float depth) { return depthTerms.x + depthTerms.y * depth; }

vec4 toClip(vec3 point) {
  float depth = depthOf(point), w = spreadAt(depth);
  return vec4(vec2(dot(point, right), dot(point, up)) / halfSize + shift * w, clipZAt(depth), w);
}

float biased(vec4 clip) { return clip.z - depthBias.x - clip.w * depthBias.y; }
`;

/**
 * The values of the prelude's uniforms that describe the camera.
 * @param {View} view
 */
export function cameraValues(view) {
  const { right, up, back, halfSize, shift, near, flat, snaps } = view;
  const { cell, rest } = splitIntoCells(view.eye);
  const projection = view.projectionMatrix();
  return {
    ...{ eyeCell: cell.map((part) => part | 0), eyeRest: rest, right, up, back, halfSize, shift, near, snaps },
    depthTerms: [projection[14], -projection[10]],
    depthBias: view.depthBias(),
    pixelSize: view.pixelSizeAt(1),
    isFlat: flat,
  };
}
