// Houses, the chapel and the lighthouse. Their windows are painted dark: a prefab lights one by laying a sprite over
// it.
import { boards, masonry, roofTiles, stucco, upright } from './materials.js';
import { Model } from './model.js';
import { chance, noise, range } from './noise.js';
import {
  CLEAR,
  clay,
  driftwood,
  flame,
  iron,
  leaf,
  ochre,
  plaster,
  red,
  rose,
  slate,
  stone,
  teal,
  tone,
  wood,
} from './palette.js';
import { Picture, sheetOf } from './picture.js';

/** @typedef {import('./palette.js').Ramp} Ramp */
/**
 * @typedef {object} House
 * @property {string} front The bays of the ground floor, each a unit wide: w is a window, d a door and . a wall.
 * @property {string} side The same, for both sides.
 * @property {string} [upstairs] The bays of the timber-framed floor above the front.
 * @property {import('./picture.js').Paint} ground
 * @property {Ramp} infill
 * @property {Ramp} roof
 * @property {Ramp} trim The colour of the door and the shutters.
 * @property {number} rise The height of the roof.
 * @property {number[]} [dormers] Their places along x. A house with dormers turns its eaves to the street.
 */

const STOREY = 2.25;
/** How far an upper floor juts out. */
const JETTY = 0.25;

/** @type {(glass: Ramp) => Picture} */
const pane = (glass) =>
  new Picture(10, 14, wood[1])
    .rect(1, 1, 8, 12, (x, y) => tone(glass, 4.4 - Math.hypot(x - 4.5, (y - 9) * 0.8) * 0.36))
    .rect(1, 5, 8, 1, wood[2])
    .rect(1, 9, 8, 1, wood[2])
    .rect(4, 1, 1, 12, wood[2]);

const darkPane = () => pane([iron[1], iron[1], slate[3], slate[2], slate[1]]);

/** @type {(wall: Picture, x: number, top: number, trim: Ramp, hasFlowers: boolean) => void} */
function drawWindow(wall, x, top, trim, hasFlowers) {
  for (const left of [x - 8, x + 5]) wall.rect(left, top, 3, 14, (u, v) => trim[v % 3 ? (u === left ? 4 : 3) : 2]);
  wall.stamp(darkPane(), x - 5, top).rect(x - 6, top - 1, 12, 1, wood[2]);
  wall.rect(x - 6, top + 14, 12, 1, plaster[5]).shade(x - 6, top + 15, 12, 1, -2);
  if (!hasFlowers) return;
  wall.rect(x - 6, top + 17, 12, 2, wood[3]);
  wall.rect(
    x - 7,
    top + 14,
    14,
    3,
    (u, v) => [leaf[2], leaf[3], leaf[3], rose[4], red[3]][Math.floor(chance(u, v) * 5)],
  );
}

/** @type {(wall: Picture, x: number, trim: Ramp) => void} */
function drawDoor(wall, x, trim) {
  const top = wall.height - 30;
  wall.oval(x - 0.5, top + 7, 10, 9, masonry(plaster, 4, 4)).rect(x - 10, top + 7, 20, 23, masonry(plaster, 20, 4));
  wall.oval(x - 0.5, top + 7, 8, 7, wood[0]).rect(x - 8, top + 7, 16, 23, wood[0]);
  const leafOfDoor = upright(boards(trim, 3, 99));
  wall.oval(x - 0.5, top + 8, 7, 6, leafOfDoor).rect(x - 7, top + 8, 14, 21, leafOfDoor);
  wall
    .rect(x - 7, top + 10, 9, 1, iron[1])
    .rect(x - 7, top + 23, 9, 1, iron[1])
    .rect(x + 3, top + 16, 2, 2, ochre[5]);
}

/** @type {(wall: Picture, bays: string, trim: Ramp, isUpstairs: boolean) => void} */
function drawBays(wall, bays, trim, isUpstairs) {
  [...bays].forEach((bay, index) => {
    const x = wall.width / 2 + (index + 0.5 - bays.length / 2) * 16;
    if (bay === 'w') drawWindow(wall, x, 9, trim, isUpstairs || index % 2 === 0);
    if (bay === 'd') drawDoor(wall, x, trim);
  });
  wall.shade(0, 0, wall.width, 2, -1);
}

/** Posts between the bays, and a brace in each that has no window. @type {(wall: Picture, bays: string) => void} */
export function drawTimbers(wall, bays) {
  const { width, height } = wall;
  /** @type {(x: number, y: number) => number} */
  const timber = (x, y) => wood[noise(x / 3, y / 3) < 0.45 ? 1 : 2];
  [...bays].forEach((bay, index) => {
    const left = width / 2 + (index - bays.length / 2) * 16;
    const [from, to] = index < bays.length / 2 ? [left, left + 14] : [left + 14, left];
    if (bay === '.') for (const dx of [0, 1]) wall.line(from + dx, height - 3, to + dx, 2, timber);
    if (index > 0) wall.shade(left - 2, 0, 1, height, -1).rect(left - 1, 0, 2, height, timber);
  });
  wall
    .rect(0, 0, 3, height, timber)
    .rect(width - 3, 0, 3, height, timber)
    .rect(0, 0, width, 3, timber);
  wall.rect(0, height - 4, width, 4, (x, y) => (x % 8 < 2 && y > height - 4 ? wood[4] : timber(x, y)));
}

/** @type {(wall: Picture, x: number) => void} */
function drawIvy(wall, x) {
  wall.rect(x - 14, 2, 28, wall.height, (u, v) => {
    const density = noise(u / 3, v / 3, x) + v / wall.height / 2 - Math.abs(u - x) / 13;
    return density > 0.45 ? tone(leaf, 1.3 + chance(u / 2, v / 2) * 3) : CLEAR;
  });
}

/**
 * A roof with its two gables. Without `isAlongX`, its ridge runs along z.
 * @type {(model: Model, foot: number[], span: number, length: number, rise: number, isAlongX: boolean, ramp: Ramp,
 *   drawGable: (gable: Picture) => unknown, eaves?: number) => void}
 */
export function addRoof(model, [x, y, z], span, length, rise, isAlongX, ramp, drawGable, eaves = 0.375) {
  const THICKNESS = 0.19;
  for (const side of [1, -1]) {
    /** @type {(across: number, up: number, along: number) => number[]} */
    const at = (across, up, along) =>
      isAlongX ? [x + along * side, y + up, z - across * side] : [x + across * side, y + up, z + along * side];
    const [edge, low, end] = [span / 2 + eaves, (-eaves * rise * 2) / span, length / 2 + eaves];
    const ridge = [at(0, rise + THICKNESS, end), at(0, rise + THICKNESS, -end)];
    const gutter = [at(edge, low + THICKNESS, end), at(edge, low + THICKNESS, -end)];
    model.surface([ridge, gutter], {
      draw: (slope) =>
        slope
          .rect(0, 0, slope.width, slope.height, roofTiles(ramp))
          .rect(0, 0, slope.width, 3, (u, v) => ramp[u % 6 === 0 || v === 2 ? 2 : 5 - v])
          .shade(0, 0, 1, slope.height, 1)
          .shade(slope.width - 1, 0, 1, slope.height, 1),
    });
    model.surface([gutter, [at(edge, low, end), at(edge, low, -end)]], wood[1]);
    model.surface(
      [THICKNESS, -0.06].map((up) => [at(-edge, low + up, end), at(0, rise + up, end), at(edge, low + up, end)]),
      (_, v) => wood[v === 0 ? 4 : v < 3 ? 2 : 1],
    );
    model.surface(
      [rise, 0].map((up) => [at(-span / 2, up, length / 2), at(span / 2, up, length / 2)]),
      {
        draw(face) {
          const { width, height } = face;
          const gable = new Picture(width, height);
          drawGable(gable);
          face.rect(0, 0, width, height, (u, v) =>
            Math.abs(u + 0.5 - width / 2) / (width / 2) <= (v + 1.5) / height ? gable.at(u, v) : CLEAR,
          );
        },
      },
    );
  }
}

/** @type {(house: House) => Model} */
function buildHouse({ front, side, upstairs, ground, infill, roof, trim, rise, dormers }) {
  const model = new Model();
  let [width, depth, top] = [front.length, side.length, STOREY];
  /** @type {(bays: string) => import('./model.js').Finish} */
  const lower = (bays) => ({
    draw(wall) {
      wall.rect(0, 0, wall.width, wall.height, ground).rect(0, 30, wall.width, 6, masonry(stone, 8, 3));
      wall.shade(0, 33, wall.width, 3, -1);
      drawIvy(wall, bays === front ? 1 : wall.width);
      drawBays(wall, bays, trim, false);
    },
  });
  /** @type {(bays: string) => import('./model.js').Finish} */
  const upper = (bays) => ({
    draw(wall) {
      drawTimbers(wall.rect(0, 0, wall.width, wall.height, stucco(infill)), bays);
      drawBays(wall, bays, trim, true);
    },
  });
  /** @type {(bottom: number, finish: typeof lower, frontBays: string) => void} */
  const addStorey = (bottom, finish, frontBays) => {
    const [x, z] = [width / 2, depth / 2];
    model.wall([-x, z], [x, z], bottom, top, finish(frontBays)).wall([x, -z], [-x, -z], bottom, top, finish(frontBays));
    model.wall([x, z], [x, -z], bottom, top, finish(side)).wall([-x, -z], [-x, z], bottom, top, finish(side));
  };
  addStorey(0, lower, front);
  if (upstairs) {
    [width, depth, top] = [width + 2 * JETTY, depth + 2 * JETTY, 2 * STOREY];
    addStorey(STOREY, upper, upstairs);
  }
  /** @type {(gable: Picture) => void} */
  const drawGable = (gable) => {
    gable.rect(0, 0, gable.width, gable.height, upstairs ? stucco(infill) : upright(boards(infill)));
    if (upstairs) drawTimbers(gable, '.' + '-'.repeat(Math.floor(gable.width / 16) - 2) + '.');
    gable.rect(0, gable.height - 23, gable.width, 2, wood[2]);
    drawWindow(gable, gable.width / 2, gable.height - 19, trim, false);
  };
  addRoof(model, [0, top, 0], dormers ? depth : width, dormers ? width : depth, rise, !!dormers, roof, drawGable);
  for (const x of dormers ?? []) {
    const foot = [x, top + 0.25, depth / 2 - 1];
    model.box(foot, [1.25, 1.125, 1.75], boards(wood), wood[1], {
      draw: (face) => face.rect(0, 0, 20, 18, stucco(plaster)).stamp(darkPane(), 5, 2),
    });
    addRoof(
      model,
      [x, top + 1.375, foot[2] - 0.125],
      1.25,
      2,
      0.625,
      false,
      roof,
      (gable) => gable.rect(0, 0, 20, 10, boards(wood)),
      0.19,
    );
  }
  const [x, z] = dormers ? [width / 2 - 1, -0.5] : [0.75, -1];
  model.box([x, top + rise - 1.5, z], [0.75, 2.125, 0.75], masonry(dormers ? stone : clay, 6, 3));
  return model.box([x, top + rise + 0.625, z], [1, 0.19, 1], stone[4], {
    draw: (cap) => cap.rect(0, 0, 16, 16, stone[4]).rect(4, 4, 8, 8, iron[0]),
  });
}

/** @type {Record<string, House>} */
// prettier-ignore
export const houses = {
  inn: { front: 'w.d.ww', side: '.ww.', upstairs: '.w-ww.', ground: masonry(stone), infill: plaster, roof: clay, trim: teal, rise: 2.25, dormers: [-1.5, 1] },
  'tall-house': { front: '.d.w', side: '.w.w', upstairs: '.ww.', ground: masonry(driftwood), infill: plaster, roof: slate, trim: red, rise: 2.5 },
  bakery: { front: 'w.d.', side: 'w.w.', upstairs: 'w..w', ground: masonry(plaster), infill: ochre, roof: clay, trim: slate, rise: 2.25 },
  cottage: { front: 'w.d.w', side: '.w.', ground: stucco(plaster), infill: driftwood, roof: teal, trim: ochre, rise: 2.25, dormers: [-0.75] },
  'net-loft': { front: '.d.w', side: '.ww.', ground: boards(red), infill: red, roof: slate, trim: plaster, rise: 2.25 },
};

function chapel() {
  const model = new Model();
  /** @type {(bays: string) => import('./model.js').Finish} */
  const ashlar = (bays) => ({
    draw: (wall) => drawBays(wall.rect(0, 0, wall.width, wall.height, masonry(plaster)), bays, stone, false),
  });
  model.box([-3.5, 0, -0.5], [5, 2.75, 3], ashlar('.w.'), stone[1], ashlar('w.w.w'));
  addRoof(model, [-3.5, 2.75, -0.5], 3, 5, 1.75, true, slate, (gable) => gable.rect(0, 0, 48, 28, masonry(plaster)));
  model.box([0, 0, 0], [2.5, 4.25, 2.5], ashlar('w'), stone[2], {
    draw(wall) {
      drawDoor(wall.rect(0, 0, 40, 68, masonry(plaster)), 20, red);
      wall.oval(19.5, 16, 9, 9, wood[1]).oval(19.5, 16, 7.5, 7.5, plaster[5]);
      wall.line(19, 16, 19, 10, iron[0]).line(19, 16, 16, 19, iron[0]);
    },
  });
  model.box([0, 4.25, 0], [2.75, 0.19, 2.75], stone[3]);
  model.box([0, 4.44, 0], [2.25, 1.5, 2.25], {
    draw(wall) {
      wall.rect(0, 0, 36, 24, masonry(plaster)).oval(17.5, 10, 7, 7, iron[0]).rect(11, 10, 14, 12, iron[0]);
      wall.letters(
        '...ab... ..aaab.. .aaaabb. .aaaabb. .aaaabb. .aaaabb. aaaaabbb ...bb...',
        { a: ochre[4], b: ochre[2] },
        14,
        9,
      );
    },
  });
  return model.lathe(
    [0, 5.9, 0],
    [
      [0, 2.6],
      [1.1, 0.6],
      [2, 0],
    ],
    4,
    roofTiles(teal),
  );
}

function lighthouse() {
  const model = new Model();
  const foot = [0, 0, 0];
  model.lathe(
    foot,
    [
      [1.5, 1.25],
      [1.9, 1],
      [1.9, 0],
    ],
    12,
    masonry(stone),
  );
  model.lathe(
    foot,
    range(7).map((i) => [1 + i / 12, 7 - i * 0.96]),
    12,
    {
      draw(tower) {
        tower.rect(0, 0, tower.width, tower.height, (x, y) =>
          tone(
            Math.floor(y / 18) % 2 ? red : plaster,
            (Math.floor(y / 18) % 2 ? 3 : 5) - (y % 3 === 2 && chance(x / 3, y) < 0.35 ? 1 : 0),
          ),
        );
        for (const top of [20, 56]) tower.stamp(darkPane(), (tower.width * 11) / 24 - 5, top);
      },
    },
  );
  model.lathe(
    foot,
    [
      [0, 7.2],
      [1.6, 7.2],
      [1.6, 7],
      [1, 6.6],
    ],
    12,
    iron[3],
  );
  model.lathe(
    foot,
    [
      [1.55, 7.8],
      [1.55, 7.2],
    ],
    12,
    (x, y) => (y === 0 || y === 5 || x % 6 === 0 ? iron[2] : CLEAR),
  );
  model.lathe(
    foot,
    [
      [0.9, 8.7],
      [0.9, 7.2],
    ],
    8,
    (x, y) => (y > 20 ? red[2] : x % 11 === 0 ? iron[1] : CLEAR),
  );
  return model.lathe(
    foot,
    [
      [0, 10.1],
      [0.08, 9.6],
      [0.7, 9.25],
      [1.25, 8.65],
    ],
    8,
    roofTiles(red),
  );
}

export const models = () => ({
  ...Object.fromEntries(Object.entries(houses).map(([name, house]) => [name, buildHouse(house)])),
  chapel: chapel(),
  lighthouse: lighthouse(),
});

export function pictures() {
  const curtained = pane(flame).letters(
    'aab..baa aab..baa ab....ba ab....ba a......a a......a',
    { a: flame[1], b: flame[2] },
    1,
    1,
  );
  const withCat = pane(flame).letters('a..a.. aaaa.. aaaa.. .aaa.. .aaaa. aaaaaa', { a: wood[0] }, 2, 7);
  return { window: sheetOf([[pane(flame), curtained, withCat]]) };
}
