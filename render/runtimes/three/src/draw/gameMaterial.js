// Puts the scene's light into a material of three.js.

import { lightInShader } from './lightShader.js';

/** @import {IUniform, Material} from 'three' */

const kinds = ['Basic', 'Lambert', 'Phong', 'Toon', 'Standard', 'Physical'].map((kind) => `Mesh${kind}Material`);

/** A basic material works out its normals only under this condition. */
const basicNormalCondition = '#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )';
const varyings = 'varying vec3 vStandeePoint, vStandeeNormal;\n';

const vertexEnd = `
#include <project_vertex>
vStandeePoint = mvPosition.xyz;
vStandeeNormal = transformedNormal;`;

/**
 * The format's formula works on colours as they are stored, and three.js in linear light.
 * @param {Material} material
 */
const fragmentEnd = (material) => `
{
  vec3 normal = cross(dFdx(vStandeePoint), dFdy(vStandeePoint));
  #ifndef FLAT_SHADED
    if (vStandeeNormal != vec3(0.0)) normal = vStandeeNormal;
  #endif
  mat3 toView = mat3(viewMatrix);
  vec3 base = sRGBTransferOETF(diffuseColor).rgb;
  vec3 shaded = standeeShadeMesh(base, vStandeePoint * toView, normal * toView, -vStandeePoint.z);
  outgoingLight = sRGBTransferEOTF(vec4(shaded, 1.0)).rgb${'emissive' in material ? ' + totalEmissiveRadiance' : ''};
}
#include <opaque_fragment>`;

/**
 * Whose light each material takes.
 * @type {WeakMap<Material, {uniforms: Record<string, IUniform>}>}
 */
const sources = new WeakMap();

/** @type {(material: Material, uniforms: Record<string, IUniform>) => void} */
export function takeLight(material, uniforms) {
  if (!kinds.includes(material?.type))
    throw new Error(`only these can take a scene's light: ${kinds.join(', ')}; this is ${material?.type ?? material}`);
  const known = sources.get(material);
  if (known?.uniforms === uniforms) return;
  // three.js keeps a material's uniforms with its compiled program, until the material is disposed of.
  material.dispose();
  material.needsUpdate = true;
  if (known) return void (known.uniforms = uniforms);

  const source = { uniforms };
  sources.set(material, source);
  const { onBeforeCompile, customProgramCacheKey } = material;
  material.customProgramCacheKey = () => `standee ${onBeforeCompile} ${customProgramCacheKey.call(material)}`;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile.call(material, shader, renderer);
    Object.assign(shader.uniforms, source.uniforms);
    shader.vertexShader =
      varyings +
      shader.vertexShader.replace(basicNormalCondition, '#if 1').replace('#include <project_vertex>', vertexEnd);
    shader.fragmentShader =
      `#define STANDEE_LAMPS\n#define STANDEE_SHADOWS\n${varyings}${lightInShader}\n` +
      shader.fragmentShader.replace('#include <opaque_fragment>', fragmentEnd(material));
  };
}
