// The format's colours are stored values, but three.js keeps linear light in a render target, and converts it at the end.

import { LinearSRGBColorSpace, SRGBColorSpace, UnsignedByteType } from 'three';

/** @import {RawShaderMaterial, WebGLRenderer} from 'three' */

/** @type {WeakSet<WebGLRenderer>} */
const keepingStoredValues = new WeakSet();

/**
 * Draws a whole frame. A render target of plain bytes gets the stored values, since it is there to be read back or
 * copied; a composer's targets hold floats. `draw` is given the colour space in which to name a stored colour.
 * @type {(renderer: WebGLRenderer, draw: (colorSpace: string) => void) => void}
 */
export function drawFrame(renderer, draw) {
  const target = renderer.getRenderTarget();
  const holdsPlainBytes =
    target !== null &&
    !('isXRRenderTarget' in target) &&
    target.texture.type === UnsignedByteType &&
    target.texture.colorSpace !== SRGBColorSpace;
  if (holdsPlainBytes) keepingStoredValues.add(renderer);
  try {
    draw(holdsPlainBytes ? LinearSRGBColorSpace : renderer.outputColorSpace);
  } finally {
    keepingStoredValues.delete(renderer);
  }
}

/**
 * Defines LINEAR where what is drawn now will be converted from linear light on its way to the screen. Only the draw
 * call can tell, because a composer chooses its target after the level's update. three.js keeps both programs.
 * @type {(material: RawShaderMaterial, renderer: WebGLRenderer) => void}
 */
export function suitTarget(material, renderer) {
  const target = renderer.getRenderTarget();
  const isConverted =
    target !== null && !('isXRRenderTarget' in target) && renderer.outputColorSpace === SRGBColorSpace;
  const linear = isConverted && !keepingStoredValues.has(renderer) && material.colorWrite && 1;
  if (linear === (material.defines.LINEAR ?? false)) return;
  material.defines.LINEAR = linear;
  material.needsUpdate = true;
}

/**
 * `forTarget` takes a premultiplied colour, whose alpha is 0 when it is added. An opaque one comes out exactly. Blending
 * in linear light would make shadows pale, and a shader cannot read what lies behind. So the others get the opacity, or
 * add the light, that gives the format's result over a typical grey.
 */
export const colorInShader = `
#ifndef LINEAR
vec4 forTarget(vec4 color) { return color; }
#else
vec3 linearOf(vec3 stored) {
  return mix(pow((stored + 0.055) / 1.055, vec3(2.4)), stored / 12.92, lessThanEqual(stored, vec3(0.04045)));
}

vec4 forTarget(vec4 color) {
  const float behindGlow = 0.25, behind = 0.6;
  if (color.a <= 0.0) return vec4(linearOf(color.rgb + behindGlow) - linearOf(vec3(behindGlow)), 0.0);
  vec3 own = color.rgb / color.a;
  float grey = dot(own, vec3(0.3, 0.59, 0.11));
  vec3 light = linearOf(vec3(behind, mix(behind, grey, color.a), grey));
  float alpha = color.a == 1.0 || abs(grey - behind) < 0.01 ? color.a : (light.y - light.x) / (light.z - light.x);
  return vec4(linearOf(own), 1.0) * alpha;
}
#endif`;
