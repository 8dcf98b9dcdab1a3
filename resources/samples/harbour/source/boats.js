// Boats, with their bows toward +X and their waterlines at y = 0.
import { boards, upright } from './materials.js';
import { Model } from './model.js';
import { chance, noise, range } from './noise.js';
import { CLEAR, clay, driftwood, iron, ochre, plaster, red, slate, teal, tone, wood } from './palette.js';

/** @typedef {import('./palette.js').Ramp} Ramp */

/** @type {(length: number, beam: number, freeboard: number, ramp: Ramp, stripe: Ramp) => Model} */
function hull(length, beam, freeboard, ramp, stripe) {
  const model = new Model();
  const widths = [0.62, 0.85, 0.98, 1, 0.97, 0.87, 0.68, 0.4, 0];
  /**
   * A line from stern to bow, at a share of the beam and of the height.
   * @type {(out: number, up: number) => number[][]}
   */
  const strake = (out, up) =>
    widths.map((width, i) => {
      const along = i / (widths.length - 1) - 0.5;
      const sheer = 1 + 2 * (along + 0.06) ** 2;
      return [along * length * (0.84 + 0.16 * up), freeboard * up * sheer - 0.06, (width * out * beam) / 2];
    });
  /** @type {(x: number, y: number) => number} */
  const planking = (x, y) => (y < 1 ? wood[4] : y < 4 ? stripe[y === 3 ? 2 : 4] : boards(ramp, 3)(x, y - 1));
  for (const side of [1, -1]) {
    /** @type {(rows: number[][][]) => number[][][]} */
    const outward = (rows) => (side > 0 ? rows : rows.map((row) => [...row].reverse()));
    model.surface(outward([strake(side, 1), strake(side * 0.93, 0.5), strake(side * 0.7, 0)]), planking);
    model.surface(outward([strake(side * 0.86, 1), strake(side, 1)]), wood[5]);
    model.surface(outward([strake(side * 0.78, 0.5), strake(side * 0.86, 1)]), (x) => wood[x % 6 ? 3 : 1]);
  }
  model.surface([strake(-0.78, 0.5), strake(0.78, 0.5)], boards(driftwood, 3));
  const transom = [
    [1, 1],
    [0.93, 0.5],
    [0.7, 0],
  ].map(([out, up]) => [strake(-out, up)[0], strake(out, up)[0]]);
  return model.surface(transom, planking);
}

/** A sail that bellies toward +Z. @type {(model: Model, corners: number[][], ramp: Ramp) => void} */
function addSail(model, [topLeft, topRight, bottomLeft, bottomRight], ramp) {
  const rows = range(5).map((j) =>
    range(5).map((i) => {
      const [u, v] = [i / 4, j / 4];
      const [x, y] = [0, 1].map(
        (k) => (topLeft[k] * (1 - u) + topRight[k] * u) * (1 - v) + (bottomLeft[k] * (1 - u) + bottomRight[k] * u) * v,
      );
      return [x, y, 0.1 + 0.3 * Math.sin(u * Math.PI) * Math.sin((0.1 + v * 0.75) * Math.PI)];
    }),
  );
  model.surface(rows, {
    draw(sail) {
      const { width, height } = sail;
      sail.rect(0, 0, width, height, (x, y) =>
        tone(ramp, x % 8 === 0 || y > height - 2 ? 3 : 3.9 + noise(x / 5, y / 16) * 0.8 + chance(x / 8) * 0.4),
      );
      for (const y of [height - 10, height - 19]) for (let x = 3; x < width; x += 4) sail.rect(x, y, 1, 3, ramp[2]);
      sail.shade(Math.round(width * 0.3), Math.round(height * 0.35), 6, 7, -1);
    },
  });
}

/**
 * Ropes and spars, drawn in the plane of the keel. Each line is x0, y0, x1, y1 and its width in texels.
 * @type {(model: Model, reach: number, top: number, lines: number[][], mastheads: number[][]) => void}
 */
function addRigging(model, reach, top, lines, mastheads) {
  model.wall([-reach, 0], [reach, 0], 0, top, {
    draw(plane) {
      for (const [x0, y0, x1, y1, width] of lines)
        for (const dy of range(width))
          plane.line(
            (x0 + reach) * 16,
            (top - y0) * 16 + dy,
            (x1 + reach) * 16,
            (top - y1) * 16 + dy,
            wood[width > 1 ? 4 - dy : 1],
          );
      for (const [x, y] of mastheads)
        for (const i of range(16))
          plane.rect(
            (x + reach) * 16 - 2 - i,
            (top - y) * 16 + 1.5 * Math.sin(i / 2.2),
            1,
            5 - i / 4,
            red[i % 7 < 4 ? 3 : 4],
          );
    },
  });
  for (const [x, y] of mastheads)
    model.lathe(
      [x, 0.2, 0],
      [
        [0.06, y - 0.1],
        [0.12, 0],
      ],
      4,
      (_, v) => (v % 20 ? wood[3] : iron[2]),
    );
}

function ketch() {
  const model = hull(8.5, 2.8, 1.25, teal, ochre);
  model.box([-2.4, 0.6, 0], [1.75, 1.25, 1.5], {
    draw: (side) =>
      side
        .rect(0, 0, side.width, 20, upright(boards(plaster)))
        .rect(0, 4, side.width, 5, (x) => (x % 9 > 3 ? slate[1] : CLEAR)),
  });
  model.box([-2.4, 1.85, 0], [2.1, 0.125, 1.8], teal[2], boards(teal));
  model.box([1.9, 0.6, 0], [1.1, 0.5, 1], boards(wood), (x, y) => wood[x % 3 && y % 3 ? 0 : 4]);
  addSail(
    model,
    [
      [-1.5, 7.4],
      [0.7, 6],
      [-2, 2.4],
      [0.7, 2.1],
    ],
    plaster,
  );
  addSail(
    model,
    [
      [1.1, 6.8],
      [1.15, 6.8],
      [1.7, 2.1],
      [5.2, 2.2],
    ],
    plaster,
  );
  addSail(
    model,
    [
      [-4.6, 5.4],
      [-3.1, 4.6],
      [-5.1, 2.6],
      [-3.1, 2.4],
    ],
    clay,
  );
  // prettier-ignore
  addRigging(model, 6, 8.5, [
    [3.6, 1.7, 5.8, 2.2, 3], [0.8, 2.1, -2.2, 2.4, 2], [0.8, 6, -1.7, 7.6, 2], [-3, 2.4, -5.3, 2.6, 2], [-3, 4.6, -4.8, 5.6, 2],
    [0.8, 7.7, 5.7, 2.2, 1], [0.8, 7.7, -1.5, 7.4, 1], [-3, 5.8, -1.8, 4.4, 1], [5.7, 2.1, 3.8, 0.5, 1], [-5.1, 2.5, -4.1, 1.6, 1],
  ], [[0.8, 8.2], [-3, 6.2]]);
  for (const z of [1.36, -1.36])
    model.surface(
      [
        [
          [0.75, 6.4, 0],
          [0.85, 6.4, 0],
        ],
        [
          [0.3, 1.2, z],
          [1.2, 1.2, z],
        ],
      ],
      (x, y) => (x % 6 === 1 || y % 6 === 0 ? wood[1] : CLEAR),
    );
  return model;
}

function lugger() {
  const model = hull(4.6, 1.8, 0.75, slate, ochre);
  model.box([-1.1, 0.45, 0], [0.4, 0.1, 1.4], wood[3], boards(wood));
  addSail(
    model,
    [
      [-1.2, 4.3],
      [1, 3.3],
      [-1.7, 1.3],
      [1.2, 1.2],
    ],
    clay,
  );
  addRigging(
    model,
    2.5,
    5,
    [
      [-1.4, 4.45, 1.2, 3.3, 2],
      [0.5, 4.3, 2.25, 1.1, 1],
      [-1.7, 1.3, -2.1, 0.9, 1],
    ],
    [[0.5, 4.7]],
  );
  return model;
}

function dinghy() {
  const model = hull(3, 1.4, 0.55, plaster, red);
  for (const x of [-0.7, 0.25]) model.box([x, 0.36, 0], [0.3, 0.07, 1.15], wood[2], wood[4]);
  return model.box([-0.1, 0.44, 0.2], [1.9, 0.06, 0.08], wood[5]).box([-1.05, 0.44, 0.2], [0.5, 0.07, 0.2], wood[5]);
}

export const models = () => ({ ketch: ketch(), lugger: lugger(), dinghy: dinghy() });
