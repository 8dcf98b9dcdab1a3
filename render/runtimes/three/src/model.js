// A model asset, loaded: its triangles in their rest pose, with their base colours.

import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** @import {Pixels} from './sheet.js' */

/**
 * @typedef {object} Sampling
 * @property {boolean} nearest
 * @property {boolean} mipmaps
 * @property {THREE.Wrapping} wrapS
 * @property {THREE.Wrapping} wrapT
 */
/**
 * @typedef {object} Surface
 * @property {number[]} color As stored in a picture, not in linear light.
 * @property {boolean} translucent
 * @property {number} cutoff Below 0 unless it is a cutout.
 * @property {Pixels} [texture]
 * @property {Sampling} sampling
 * @property {number} uvSet
 * @property {THREE.Matrix3} uvTransform
 */
/** @typedef {{geometry: THREE.InstancedBufferGeometry, surface: Surface}} Part Indexed, with point, normal, uv and color. */
/** @typedef {{parts: Part[], bounds: THREE.Box3}} Model */
/** @typedef {(source: string | Uint8Array) => Promise<Pixels>} LoadTexture Takes a path, or a file's bytes. */

const { NEAREST, LINEAR } = { NEAREST: 9728, LINEAR: 9729 };
/** @type {Record<number, THREE.Wrapping>} */
const wrappings = { 33071: THREE.ClampToEdgeWrapping, 33648: THREE.MirroredRepeatWrapping };

/** @type {(linear: number, channel: number) => number} */
function toSrgb(linear, channel) {
  if (channel === 3 || linear >= 1) return Math.min(linear, 1);
  return linear < 0.0031308 ? Math.max(linear, 0) * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;
}

/**
 * @param {any} gltf The file's JSON.
 * @param {any} material
 * @param {(image: number, opaque: boolean) => Promise<Pixels>} [loadImage]
 * @returns {Promise<Surface>}
 */
async function readSurface(gltf = {}, material = {}, loadImage = undefined) {
  const { alphaMode = 'OPAQUE', alphaCutoff = 0.5, pbrMetallicRoughness: base } = material;
  const older = material.extensions?.KHR_materials_pbrSpecularGlossiness;
  const map = older?.diffuseTexture ?? base?.baseColorTexture;
  const { offset = [0, 0], scale = [1, 1], rotation = 0 } = map?.extensions?.KHR_texture_transform ?? {};
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const texture = map && gltf.textures[map.index];
  const sampler = gltf.samplers?.[texture?.sampler] ?? {};
  return {
    color: ((older ? older.diffuseFactor : base?.baseColorFactor) ?? [1, 1, 1, 1]).map(toSrgb),
    translucent: alphaMode === 'BLEND',
    cutoff: alphaMode === 'MASK' ? alphaCutoff : -1,
    texture: texture && (await loadImage?.(texture.source, alphaMode === 'OPAQUE')),
    sampling: {
      nearest: sampler.magFilter === NEAREST,
      mipmaps: sampler.minFilter !== NEAREST && sampler.minFilter !== LINEAR,
      wrapS: wrappings[sampler.wrapS] ?? THREE.RepeatWrapping,
      wrapT: wrappings[sampler.wrapT] ?? THREE.RepeatWrapping,
    },
    uvSet: map?.texCoord ?? 0,
    uvTransform: new THREE.Matrix3(
      cos * scale[0],
      sin * scale[1],
      offset[0],
      -sin * scale[0],
      cos * scale[1],
      offset[1],
      0,
      0,
      1,
    ),
  };
}

/** @type {(mesh: THREE.Mesh, surface: Surface) => Part} */
function posed(mesh, surface) {
  const { attributes, index } = mesh.geometry;
  const { count } = attributes.position;
  const uv = attributes[`uv${surface.uvSet || ''}`];
  const [positions, normals, uvs, colors] = [3, 3, 2, 4].map(
    (width) => new THREE.BufferAttribute(new Float32Array(count * width), width),
  );
  const [point, normal] = [new THREE.Vector3(), new THREE.Vector3()];
  /** @type {(vector: THREE.Vector3, vertex: number) => THREE.Vector3} */
  const skinned = (vector, vertex) =>
    mesh instanceof THREE.SkinnedMesh ? mesh.applyBoneTransform(vertex, vector) : vector;
  for (let vertex = 0; vertex < count; vertex++) {
    point.fromBufferAttribute(attributes.position, vertex);
    if (attributes.normal) normal.fromBufferAttribute(attributes.normal, vertex).add(point);
    skinned(point, vertex).toArray(positions.array, vertex * 3);
    skinned(normal, vertex)
      .sub(point)
      .toArray(normals.array, vertex * 3);
    if (uv) point.set(uv.getX(vertex), uv.getY(vertex), 1).applyMatrix3(surface.uvTransform);
    if (uv) uvs.setXY(vertex, point.x, point.y);
    for (let channel = 0; channel < 4; channel++) {
      const linear = channel < attributes.color?.itemSize ? attributes.color.getComponent(vertex, channel) : 1;
      colors.setComponent(vertex, channel, toSrgb(linear, channel));
    }
  }
  let geometry = new THREE.BufferGeometry().setIndex(index);
  Object.assign(geometry.attributes, { position: positions, normal: normals, uv: uvs, color: colors });
  if (!attributes.normal) (geometry = index ? geometry.toNonIndexed() : geometry).computeVertexNormals();
  if (!geometry.index) geometry.setIndex([...Array(geometry.attributes.position.count).keys()]);
  const instanced = new THREE.InstancedBufferGeometry().setIndex(geometry.index);
  const { position, ...others } = geometry.applyMatrix4(mesh.matrixWorld).attributes;
  // Under the name "position", Box3 would take these for points in the world.
  instanced.attributes = { point: position, ...others };
  // three.js asks for a sphere to sort by, though the order of drawing is given.
  instanced.boundingSphere = new THREE.Sphere();
  return { geometry: instanced, surface };
}

/** @type {(parts: Part[]) => Model} */
function modelOf(parts) {
  if (parts.length === 0) throw new Error('the model has no triangles');
  const bounds = new THREE.Box3();
  for (const { geometry } of parts) bounds.union(new THREE.Box3().setFromArray(geometry.attributes.point.array));
  return { parts, bounds };
}

/**
 * Frees its buffers on the graphics card.
 * @param {Model} model
 */
export function disposeModel({ parts }) {
  for (const { geometry } of parts) geometry.dispose();
}

/** @param {string} path */
export async function builtinModel(path) {
  const geometry = {
    'builtin:box': new THREE.BoxGeometry().translate(0, 0.5, 0),
    'builtin:plane': new THREE.PlaneGeometry().applyMatrix4(
      new THREE.Matrix4(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1),
    ),
  }[path];
  if (!geometry) throw new Error('the built-in models are builtin:box and builtin:plane');
  return modelOf([posed(new THREE.Mesh(geometry), await readSurface())]);
}

/** @type {(bytes: Uint8Array, loadTexture: LoadTexture) => Promise<Model>} */
export async function readGlb(bytes, loadTexture) {
  const manager = new THREE.LoadingManager().setURLModifier((url) => {
    if (url.startsWith('data:')) return url;
    throw new Error(`it keeps its triangles in ${url}; export a bundle, which converts it`);
  });
  // The loader's own materials would decode every texture, and into linear light. These only carry their index.
  const loader = new GLTFLoader(manager).register(() => ({
    name: 'standee',
    loadMaterial: async (index) => new THREE.MeshBasicMaterial({ name: String(index) }),
  }));
  const { scene, parser } = await loader.parseAsync(new Uint8Array(bytes).buffer, '');

  /** @type {Record<string, Promise<Pixels>>} */
  const images = {};
  /** @type {(index: number, opaque: boolean) => Promise<Pixels>} */
  const readImage = async (index, opaque) => {
    const { uri, bufferView } = parser.json.images[index];
    const pixels = await loadTexture(
      uri ? decodeURIComponent(uri) : new Uint8Array(await parser.getDependency('bufferView', bufferView)),
    );
    return opaque ? { ...pixels, data: pixels.data.map((value, at) => (at % 4 === 3 ? 255 : value)) } : pixels;
  };
  /** @type {typeof readImage} */
  const loadImage = (index, opaque) => (images[`${index} ${opaque}`] ??= readImage(index, opaque));

  /** @type {THREE.Mesh<THREE.BufferGeometry, THREE.Material>[]} */
  const meshes = [];
  scene.updateMatrixWorld();
  scene.traverse(
    (object) => object instanceof THREE.Mesh && object.geometry.attributes.position && meshes.push(object),
  );
  /** @type {(object: THREE.Object3D) => number} */
  const nodeOf = (object) => parser.associations.get(object)?.nodes ?? (object.parent ? nodeOf(object.parent) : 0);
  const parts = meshes
    .sort((one, other) => nodeOf(one) - nodeOf(other))
    .map(async (mesh) =>
      posed(mesh, await readSurface(parser.json, parser.json.materials?.[mesh.material.name], loadImage)),
    );
  return modelOf(await Promise.all(parts));
}
