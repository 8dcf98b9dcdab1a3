// Draws one mesh of a model, once for each of a run of draws.
//
// SORTED is defined in the sorted pass, and CASTER in a shadow map.

import { colorInShader } from './colorShader.js';
import { lightInShader } from './lightShader.js';
import { vertexPrelude } from './vertexShader.js';

/** @param {'in' | 'out'} way */
const varyings = (way) => `
${way} vec3 vNormal;
${way} vec2 vUv;
// The point, and its depth.
${way} vec4 vPoint;
${way} vec4 vColor;
flat ${way} uint vIsLit;`;

export const modelVertexShader = `
${vertexPrelude}
${varyings('out')}
in vec3 point, normal;
in vec2 uv;
in vec4 color;
uniform int firstDraw;
uniform vec4 baseColor;

void main() {
  beginDraw(firstDraw + gl_InstanceID);
  uvec4 head = words(0);
  vec3 x = floats(2).xyz, y = floats(3).xyz, z = floats(4).xyz;
  vec3 placed = fromEye(head.xyz, floats(1).xyz + mat3(x, y, z) * point);
  gl_Position = toClip(placed);
#ifdef SORTED
  gl_Position.z = biased(gl_Position);
#endif
  // The cofactors are a multiple of the inverse transpose. Unlike the inverse, they exist when a scale is 0.
  mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));
  float longest = max(max(length(cofactors[0]), length(cofactors[1])), max(length(cofactors[2]), 1e-20));
  vNormal = cofactors * normal / ((head.w & mirroredFlag) != 0u ? -longest : longest);
  vUv = uv;
  vPoint = vec4(placed, depthOf(placed));
  vColor = baseColor * color * colorOf(words(6).x);
  vIsLit = head.w & litFlag;
}`;

export const modelFragmentShader = `
${varyings('in')}
#ifndef CASTER
${lightInShader}
#endif
${colorInShader}
uniform sampler2DArray picture;
uniform float layer, cutoff;
out vec4 color;

void main() {
  vec4 texel = texture(picture, vec3(vUv, layer));
  color = vec4(min(texel.rgb / max(texel.a, 1e-6) * vColor.rgb, 1.0), texel.a * vColor.a);
  if (color.a < cutoff) discard;
#ifndef CASTER
  if (vIsLit != 0u) color.rgb = standeeShadeMesh(color.rgb, vPoint.xyz, vNormal, vPoint.w);
#endif
#ifdef SORTED
  color.rgb *= color.a;
#else
  color.a = 1.0;
#endif
  color = forTarget(color);
}`;
