import { Buffer } from 'node:buffer';
import { range } from './noise.js';
import { CLEAR } from './palette.js';
import { Picture, TEXELS_PER_UNIT } from './picture.js';

/** @typedef {number[]} Point x, y and z, in units. */
/** @typedef {import('./picture.js').Paint} Paint */
/** @typedef {Paint | {draw: (picture: Picture) => unknown}} Finish How a face is painted. */

const ATLAS_WIDTH = 256;

/** @type {(a: Point, b: Point) => number} */
const texelsBetween = (a, b) => Math.max(1, Math.round(Math.hypot(...a.map((v, i) => v - b[i])) * TEXELS_PER_UNIT));

/** A mesh whose faces are each painted at the density of the sprites, into one texture. */
export class Model {
  /** @type {Picture[]} */
  pictures = [];
  /** @type {{point: Point, picture: Picture, u: number, v: number}[]} */
  vertices = [];
  /** @type {number[]} */
  indices = [];

  /**
   * Paints a picture, and shares it with any equal one.
   * @param {number} width
   * @param {number} height
   * @param {Finish} finish
   */
  paint(width, height, finish) {
    const picture = new Picture(width, height, typeof finish === 'object' ? CLEAR : finish);
    if (typeof finish === 'object') finish.draw(picture);
    const same = this.pictures.find(
      (other) =>
        other.width === width && other.height === height && other.texels.every((c, i) => c === picture.texels[i]),
    );
    if (!same) this.pictures.push(picture);
    return same ?? picture;
  }

  /**
   * A grid of points that shows a picture. Its rows run down the picture, and each row from left to right.
   * @param {Point[][]} rows @param {Picture} picture
   */
  grid(rows, picture) {
    const across = rows[0].length;
    rows.forEach((row, j) =>
      row.forEach((point, i) => {
        const n = this.vertices.push({ point, picture, u: i / (across - 1), v: j / (rows.length - 1) }) - 1;
        if (i > 0 && j > 0) this.indices.push(n - 1, n, n - across, n - 1, n - across, n - across - 1);
      }),
    );
    return this;
  }

  /** A grid, painted to the size of its longest row and column. @param {Point[][]} rows @param {Finish} finish */
  surface(rows, finish) {
    /** @type {(line: Point[]) => number} */
    const length = (line) => line.slice(1).reduce((sum, point, i) => sum + texelsBetween(point, line[i]), 0);
    const columns = rows[0].map((_, i) => rows.map((row) => row[i]));
    return this.grid(rows, this.paint(Math.max(...rows.map(length)), Math.max(...columns.map(length)), finish));
  }

  /**
   * An upright face, from left to right as seen from its front.
   * @param {number[]} left x and z
   * @param {number[]} right
   * @param {number} bottom
   * @param {number} top
   * @param {Finish} finish
   */
  wall(left, right, bottom, top, finish) {
    return this.surface(
      [top, bottom].map((y) => [left, right].map(([x, z]) => [x, y, z])),
      finish,
    );
  }

  /**
   * A box that stands on a point.
   * @param {Point} foot
   * @param {Point} size
   * @param {Finish} sides
   * @param {Finish} top
   * @param {Finish} front
   */
  box([x, y, z], [width, height, depth], sides, top = sides, front = sides) {
    const [west, east, north, south] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
    this.wall([west, south], [east, south], y, y + height, front);
    this.wall([east, south], [east, north], y, y + height, sides);
    this.wall([east, north], [west, north], y, y + height, sides);
    this.wall([west, north], [west, south], y, y + height, sides);
    return this.surface(
      [north, south].map((edge) => [west, east].map((side) => [side, y + height, edge])),
      top,
    );
  }

  /**
   * A solid of revolution.
   * @param {Point} foot
   * @param {number[][]} profile radius and height, from the top down
   * @param {number} sides
   * @param {Finish} finish
   */
  lathe([x, y, z], profile, sides, finish) {
    const angles = range(sides + 1).map((i) => ((i + 0.5) / sides) * 2 * Math.PI + Math.PI);
    return this.surface(
      profile.map(([radius, height]) =>
        angles.map((angle) => [x + radius * Math.sin(angle), y + height, z + radius * Math.cos(angle)]),
      ),
      finish,
    );
  }

  /** Packs the pictures in shelves, each with a copy of its edge around it. */
  atlas() {
    const width = Math.max(ATLAS_WIDTH, ...this.pictures.map((picture) => picture.width + 2));
    /** @type {Map<Picture, number[]>} */
    const places = new Map();
    let [x, y, bottom] = [0, 0, 0];
    for (const picture of [...this.pictures].sort((a, b) => b.height - a.height)) {
      if (x + picture.width + 2 > width) [x, y] = [0, bottom];
      places.set(picture, [x + 1, y + 1]);
      x += picture.width + 2;
      bottom = Math.max(bottom, y + picture.height + 2);
    }
    const texture = new Picture(width, bottom);
    /** @type {(value: number, size: number) => number} */
    const within = (value, size) => Math.max(0, Math.min(size - 1, value));
    for (const [picture, [left, top]] of places)
      texture.rect(left - 1, top - 1, picture.width + 2, picture.height + 2, (u, v) =>
        picture.at(within(u - left, picture.width), within(v - top, picture.height)),
      );
    return { texture, places };
  }

  glb() {
    const { texture, places } = this.atlas();
    const points = this.vertices.map(({ point }) => point.map((v) => Math.round(v * 1024) / 1024));
    const uvs = this.vertices.flatMap(({ picture, u, v }) => {
      const [left, top] = places.get(picture) ?? [];
      return [(left + u * picture.width) / texture.width, (top + v * picture.height) / texture.height];
    });
    const arrays = [new Float32Array(points.flat()), new Float32Array(uvs), new Uint16Array(this.indices)];
    const parts = [...arrays.map((array) => Buffer.from(array.buffer)), texture.png()];
    const [min, max] = [Math.min, Math.max].map((pick) => range(3).map((i) => pick(...points.map((p) => p[i]))));
    const [NEAREST, CLAMP, FLOAT, UNSIGNED_SHORT] = [9728, 33071, 5126, 5123];
    const data = Buffer.concat(parts.map((part) => padded(part, 0)));
    const json = {
      asset: { version: '2.0' },
      scene: 0,
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, indices: 2, material: 0 }] }],
      materials: [
        {
          pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 },
          alphaMode: this.pictures.some((picture) => picture.texels.includes(CLEAR)) ? 'MASK' : 'OPAQUE',
          doubleSided: true,
        },
      ],
      textures: [{ source: 0, sampler: 0 }],
      samplers: [{ magFilter: NEAREST, minFilter: NEAREST, wrapS: CLAMP, wrapT: CLAMP }],
      images: [{ bufferView: 3, mimeType: 'image/png' }],
      accessors: [
        { bufferView: 0, componentType: FLOAT, count: points.length, type: 'VEC3', min, max },
        { bufferView: 1, componentType: FLOAT, count: points.length, type: 'VEC2' },
        { bufferView: 2, componentType: UNSIGNED_SHORT, count: this.indices.length, type: 'SCALAR' },
      ],
      bufferViews: parts.map((part, index) => ({
        buffer: 0,
        byteOffset: parts.slice(0, index).reduce((sum, before) => sum + padded(before, 0).length, 0),
        byteLength: part.length,
      })),
      buffers: [{ byteLength: data.length }],
    };
    const text = padded(Buffer.from(JSON.stringify(json)), 0x20);
    const chunks = Buffer.concat([
      word(text.length),
      Buffer.from('JSON'),
      text,
      word(data.length),
      Buffer.from('BIN\0'),
      data,
    ]);
    return Buffer.concat([Buffer.from('glTF'), word(2), word(chunks.length + 12), chunks]);
  }
}

/** @type {(bytes: Buffer, filler: number) => Buffer} */
const padded = (bytes, filler) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);

/** @type {(value: number) => Buffer} */
const word = (value) => Buffer.from(new Uint32Array([value]).buffer);
