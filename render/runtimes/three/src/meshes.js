// The three.js meshes through which a plan is drawn: one for each draw call, used again in the next frame.

import * as THREE from 'three';
import { Pass } from './plan.js';

/** @typedef {THREE.Mesh<THREE.BufferGeometry, THREE.RawShaderMaterial>} DrawCall */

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

export class DrawCallPool {
  /** @type {Map<unknown, {meshes: DrawCall[], used: number}>} */
  #pools = new Map();
  #count = 0;
  #group;

  /** @param {THREE.Object3D} group */
  constructor(group) {
    this.#group = group;
  }

  begin() {
    this.#count = 0;
    for (const pool of this.#pools.values()) while (pool.used > 0) pool.meshes[--pool.used].visible = false;
  }

  /**
   * Returns a mesh for the next draw call. Meshes are reused by `key`, so equal keys must mean equal materials.
   * @type {(key: unknown, geometry: THREE.BufferGeometry, makeMaterial: () => THREE.RawShaderMaterial) => DrawCall}
   */
  next(key, geometry, makeMaterial) {
    const pool = this.#pools.get(key) ?? { meshes: [], used: 0 };
    this.#pools.set(key, pool);
    if (pool.used === pool.meshes.length) {
      const mesh = Object.assign(new THREE.Mesh(geometry, makeMaterial()), { frustumCulled: false, raycast() {} });
      pool.meshes.push(mesh);
      this.#group.add(mesh);
    }
    return Object.assign(pool.meshes[pool.used++], { geometry, visible: true, renderOrder: ++this.#count });
  }

  dispose() {
    for (const { meshes } of this.#pools.values())
      for (const mesh of meshes) mesh.removeFromParent().material.dispose();
    this.#pools.clear();
  }
}
