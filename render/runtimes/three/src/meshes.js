// The three.js meshes through which a plan is drawn: one for each draw call, used again in the next frame.

import * as THREE from 'three';
import { Pass } from './plan.js';

/** @typedef {THREE.Mesh<THREE.BufferGeometry, THREE.RawShaderMaterial>} Call */

const precision = 'precision highp float;\nprecision highp sampler2DArray;\n';

/**
 * A raw material is left alone by three.js's colour management, tone mapping and fog.
 * @type {(vertex: string, fragment: string, pass: number, uniforms: Record<string, unknown>) => THREE.RawShaderMaterial}
 */
export const materialOf = (vertex, fragment, pass, uniforms) =>
  new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: precision + vertex,
    fragmentShader: precision + fragment,
    uniforms: Object.fromEntries(Object.entries(uniforms).map(([name, value]) => [name, { value }])),
    side: THREE.DoubleSide,
    transparent: pass !== Pass.solid,
    depthWrite: pass === Pass.solid,
    depthTest: pass !== Pass.top,
    blending: THREE.CustomBlending,
    blendSrc: THREE.OneFactor,
    blendDst: THREE.OneMinusSrcAlphaFactor,
  });

export class Calls {
  /** @type {Map<unknown, {meshes: Call[], used: number}>} */
  #kinds = new Map();
  #count = 0;
  #group;

  /** @param {THREE.Object3D} group */
  constructor(group) {
    this.#group = group;
  }

  begin() {
    this.#count = 0;
    for (const kind of this.#kinds.values()) while (kind.used > 0) kind.meshes[--kind.used].visible = false;
  }

  /**
   * A mesh that is drawn after the last one. Those with one key share what `makeMaterial` would make.
   * @type {(key: unknown, geometry: THREE.BufferGeometry, makeMaterial: () => THREE.RawShaderMaterial) => Call}
   */
  next(key, geometry, makeMaterial) {
    const kind = this.#kinds.get(key) ?? { meshes: [], used: 0 };
    this.#kinds.set(key, kind);
    if (kind.used === kind.meshes.length) {
      const mesh = Object.assign(new THREE.Mesh(geometry, makeMaterial()), { frustumCulled: false, raycast() {} });
      kind.meshes.push(mesh);
      this.#group.add(mesh);
    }
    return Object.assign(kind.meshes[kind.used++], { geometry, visible: true, renderOrder: ++this.#count });
  }

  dispose() {
    for (const { meshes } of this.#kinds.values())
      for (const mesh of meshes) mesh.removeFromParent().material.dispose();
    this.#kinds.clear();
  }
}
