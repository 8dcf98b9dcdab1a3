// The three.js meshes through which a camera's batches are drawn: one for each draw call, used again in later frames.

import * as THREE from 'three';
import { Pass } from '../plan.js';

/** @typedef {THREE.Mesh<THREE.BufferGeometry, THREE.RawShaderMaterial>} DrawCall */
/** @typedef {{meshes: DrawCall[], used: number}} Pool */

const precision = ['float', 'int', 'sampler2DArray', 'usampler2D'].map((type) => `precision highp ${type};\n`).join('');
/** The shaders have a camera of their own, so the one that three.js asks for matters only to the game's objects. */
const anyCamera = new THREE.Camera();

/** @type {(renderer: THREE.WebGLRenderer, group: THREE.Group, camera?: THREE.Camera) => void} */
export const drawGroup = (renderer, group, camera = anyCamera) => renderer.render(group, camera);

/**
 * A raw material is left alone by three.js's colour management, tone mapping and fog.
 * @param {string} vertex
 * @param {string} fragment
 * @param {number} pass
 * @param {string[]} defines
 * @param {Record<string, THREE.IUniform>} sharedUniforms
 * @param {Record<string, unknown>} ownValues
 */
export const materialOf = (vertex, fragment, pass, defines, sharedUniforms, ownValues) =>
  new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: precision + vertex,
    fragmentShader: precision + fragment,
    defines: { ...Object.fromEntries(defines.map((name) => [name, 1])), SORTED: pass === Pass.sorted && 1 },
    uniforms: {
      ...sharedUniforms,
      ...Object.fromEntries(Object.entries(ownValues).map(([name, value]) => [name, { value }])),
    },
    side: THREE.DoubleSide,
    transparent: pass !== Pass.solid,
    colorWrite: !defines.includes('CASTER'),
    depthWrite: pass === Pass.solid,
    depthTest: pass !== Pass.top,
    blending: pass === Pass.solid ? THREE.NoBlending : THREE.CustomBlending,
    blendSrc: THREE.OneFactor,
    blendDst: THREE.OneMinusSrcAlphaFactor,
  });

export class DrawCallPool {
  /** @type {Map<unknown, Record<string, Pool>>} */
  #pools = new Map();
  /** @type {Pool[]} */
  #used = [];
  #group;

  /** @param {THREE.Object3D} group */
  constructor(group) {
    this.#group = group;
  }

  /** The calls so far. Each has its number, from 1, as its `renderOrder`. */
  get count() {
    return this.#used.length;
  }

  begin() {
    for (const pool of this.#used.splice(0)) pool.meshes[--pool.used].visible = false;
  }

  /**
   * Returns a mesh for the next draw call. Equal kinds and variants must mean equal materials.
   * @param {unknown} kind
   * @param {string} variant
   * @param {THREE.BufferGeometry} geometry
   * @param {() => THREE.RawShaderMaterial} makeMaterial
   * @returns {DrawCall}
   */
  next(kind, variant, geometry, makeMaterial) {
    const variants = this.#pools.get(kind) ?? {};
    this.#pools.set(kind, variants);
    const pool = (variants[variant] ??= { meshes: [], used: 0 });
    if (pool.used === pool.meshes.length) {
      const mesh = new THREE.Mesh(geometry, makeMaterial());
      pool.meshes.push(Object.assign(mesh, { frustumCulled: false, matrixAutoUpdate: false, raycast() {} }));
      this.#group.add(mesh);
    }
    return Object.assign(pool.meshes[pool.used++], { geometry, visible: true, renderOrder: this.#used.push(pool) });
  }

  dispose() {
    this.begin();
    for (const variants of this.#pools.values())
      for (const { meshes } of Object.values(variants)) for (const mesh of meshes) mesh.material.dispose();
    this.#group.clear();
    this.#pools.clear();
  }
}
