// Draws each mesh of a model with the scene's one light.

import { Matrix4 } from 'three';
import { colorOf, cross, dot, length, times } from './math.js';
import { materialOf } from './meshes.js';
import { Pass } from './plan.js';
import { worldMatrix } from './report.js';

/** @import {SceneLightKeys} from './keys.js' */
/** @import {Mat} from './math.js' */
/** @import {DrawCallPool} from './meshes.js' */
/** @import {Draw} from './plan.js' */
/** @import {Textures} from './textures.js' */
/** @import {View} from './view.js' */

const vertexShader = `
in vec3 position, normal;
in vec2 uv;
in vec4 color;
uniform mat4 toClip;
uniform mat3 toWorldNormal;
uniform vec4 baseColor, tint;
uniform vec2 bias;
out vec3 vNormal;
out vec2 vUv;
out vec4 vColor;
void main() {
  gl_Position = toClip * vec4(position, 1.0);
  gl_Position.z -= bias.x + bias.y * gl_Position.w;
  vNormal = toWorldNormal * normal;
  vUv = uv;
  vColor = baseColor * color * tint;
}`;

const fragmentShader = `
uniform sampler2DArray picture;
uniform vec3 towardLight, lightColor, ambient;
uniform float cutoff;
uniform bool translucent, unlit;
in vec3 vNormal;
in vec2 vUv;
in vec4 vColor;
out vec4 color;
void main() {
  vec4 texel = texture(picture, vec3(vUv, 0.0));
  float alpha = texel.a * vColor.a;
  if (alpha < cutoff) discard;
  float lit = max(0.0, dot(towardLight, vNormal) / max(length(vNormal), 1e-20));
  vec3 light = unlit ? vec3(1.0) : ambient + lightColor * lit;
  vec3 straight = min(texel.rgb / max(texel.a, 1e-6) * vColor.rgb * light, 1.0);
  color = translucent ? vec4(straight * alpha, alpha) : vec4(straight, 1.0);
}`;

/**
 * A positive multiple of the inverse transpose. Unlike the inverse, it exists when a scale is 0.
 * @param {Mat} basis
 */
function normalMatrix([x, y, z]) {
  const cofactors = [cross(y, z), cross(z, x), cross(x, y)];
  const factor = (dot(x, cofactors[0]) < 0 ? -1 : 1) / Math.max(...cofactors.map(length), 1e-300);
  return cofactors.flatMap((column) => times(column, factor));
}

/**
 * Returns a function that draws a model in this view.
 * @type {(calls: DrawCallPool, textures: Textures, light: SceneLightKeys, view: View) => (draw: Draw) => void}
 */
export function modelPainter(calls, textures, light, view) {
  const worldToClip = new Matrix4()
    .fromArray(view.projectionMatrix())
    .multiply(new Matrix4().fromArray(view.viewMatrix()));
  const bias = view.depthBias();
  return ({ item, pass }) => {
    const uniforms = {
      toClip: worldMatrix(item).premultiply(worldToClip),
      toWorldNormal: normalMatrix(item.basis),
      tint: item.tint,
      unlit: item.keys.unlit,
      bias: pass === Pass.sorted ? bias : [0, 0],
    };
    for (const { geometry, surface } of item.model?.parts ?? []) {
      if (surface.translucent !== (pass === Pass.sorted)) continue;
      const { material } = calls.next(surface, geometry, () =>
        materialOf(vertexShader, fragmentShader, pass, {
          ...uniforms,
          picture: textures.ofSurface(surface),
          baseColor: surface.color,
          cutoff: surface.cutoff,
          translucent: surface.translucent,
          towardLight: times(light.direction, -1 / Math.max(length(light.direction), 1e-300)),
          lightColor: colorOf(light.color).slice(0, 3),
          ambient: colorOf(light.ambient).slice(0, 3),
        }),
      );
      for (const [name, value] of Object.entries(uniforms)) material.uniforms[name].value = value;
    }
  };
}
