// The taproom of the inn, and its furniture.
import { drawTimbers } from './buildings.js';
import { boards, masonry, netting, stucco, upright } from './materials.js';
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
  sea,
  slate,
  stone,
  teal,
  tone,
  wood,
} from './palette.js';
import { Picture, sheetOf } from './picture.js';

/** @type {(wall: Picture) => Picture} */
function panelled(wall) {
  drawTimbers(wall.rect(0, 0, wall.width, 64, stucco(driftwood)), '.' + '-'.repeat(wall.width / 16 - 2) + '.');
  return wall
    .rect(0, 44, wall.width, 20, upright(boards(wood, 4, 99)))
    .shade(0, 44, wall.width, 20, -1)
    .rect(0, 43, wall.width, 2, wood[4]);
}

/** @type {(wall: Picture, left: number, top: number) => void} */
function drawShelf(wall, left, top) {
  wall.rect(left, top - 11, 64, 11, wood[0]).rect(left - 1, top, 66, 2, wood[4]);
  for (const i of range(12)) {
    const ramp = [teal, leaf, clay, ochre, plaster, slate][Math.floor(chance(i, top) * 6)];
    const [x, height] = [left + 2 + i * 5, 4 + Math.floor(chance(top, i, 1) * 3)];
    wall
      .rect(x, top - height, 3, height, ramp[3])
      .rect(x + 1, top - height - 3, 1, 3, ramp[3])
      .rect(x + 2, top - height + 1, 1, 2, ramp[5]);
  }
}

/** 12 × 8 units, open toward the camera. */
function taproom() {
  const model = new Model().box([0, -0.5, 0], [12.5, 0.5, 8], masonry(stone), {
    draw(floor) {
      floor.rect(0, 0, floor.width, floor.height, boards(wood, 5, 53)).rect(126, 0, 52, 28, masonry(stone, 8, 7));
      floor.rect(74, 46, 52, 64, (x, y) => {
        const edge = Math.min(x - 74, 125 - x, y - 46, 109 - y);
        if (edge < 6) return [plaster[3], red[1], ochre[3], (x + y) % 4 ? slate[1] : ochre[4], ochre[3], red[1]][edge];
        return [red[2], red[2], red[2], ochre[2], red[1], slate[2], red[1]][
          Math.floor((Math.abs(x - 99.5) + Math.abs(y - 77.5)) / 2) % 7
        ];
      });
    },
  });
  model.wall([-6, -4], [6, -4], 0, 4, {
    draw(wall) {
      panelled(wall);
      for (const top of [26, 39]) drawShelf(wall, 10, top);
    },
  });
  for (const side of [1, -1]) {
    model.wall([6 * side, -4 * side], [6 * side, 4 * side], 0, 4, {
      draw(wall) {
        panelled(wall).rect(20, 6, 60, 30, (x, y) =>
          y < 14 + 18 * Math.abs(Math.sin((x - 20) / 9.5)) ? netting(x, y) : CLEAR,
        );
        wall.oval(98, 24, 9, 9, (x, y) =>
          Math.hypot(x - 98, y - 24) < 4.5 ? CLEAR : x > 98 === y > 24 ? red[3] : ochre[5],
        );
      },
    });
    model
      .box([6.15 * side, 0, 4.125], [0.4, 4, 0.25], upright(boards(wood)))
      .box([6.15 * side, 4, 0], [0.4, 0.25, 8.5], wood[1]);
  }
  model.box([0, 4, -4.1], [11.9, 0.25, 0.3], wood[1]);
  model.box([3.25, 0, -3.675], [2.75, 1.75, 0.75], masonry(stone), stone[2], {
    draw: (hearth) =>
      hearth.rect(0, 0, 44, 28, masonry(stone)).oval(21.5, 15, 14, 9, iron[0]).rect(8, 15, 28, 13, iron[0]),
  });
  model.box([3.25, 1.75, -3.6], [3.1, 0.19, 0.9], wood[2], wood[3]);
  model.box([3.25, 1.94, -3.8], [2.25, 2.06, 0.5], masonry(stone), stone[1], {
    draw(breast) {
      breast
        .rect(0, 0, 36, 33, masonry(stone))
        .rect(5, 7, 26, 19, ochre[3])
        .rect(7, 9, 22, 15, (_, y) => (y < 19 ? ochre[5] : sea[3]));
      breast.letters(
        '....a.... ...aa.a.. ..aaa.aa. .aaaa.aaa ....b.... bbbbbbbbb .bbbbbbb.',
        { a: red[3], b: wood[1] },
        13,
        13,
      );
    },
  });
  return model;
}

const bar = () =>
  new Model()
    .box([0, 0, 0], [4.5, 0.8, 0.7], upright(boards(teal, 6, 99)))
    .box([0, 0.8, 0], [4.75, 0.125, 0.95], wood[2], boards(wood, 5, 99));

/** A round table with three stools. */
function table() {
  const model = new Model();
  /** @type {(foot: number[], radius: number, height: number) => void} */
  const addPedestal = (foot, radius, height) => {
    model.lathe(
      foot,
      [
        [0, height],
        [radius, height],
      ],
      10,
      (_, y) => wood[y % 5 === 4 ? 3 : 4],
    );
    model.lathe(
      foot,
      [
        [radius, height],
        [radius, height - 0.1],
        [0.1, height - 0.12],
        [0.1, 0.1],
        [radius * 0.6, 0],
      ],
      10,
      wood[2],
    );
  };
  addPedestal([0, 0, 0], 0.8, 0.75);
  for (const [x, z] of [
    [-1.1, 0.3],
    [1.1, 0.2],
    [0.1, 1.1],
  ])
    addPedestal([x, 0, z], 0.26, 0.42);
  return model;
}

/** @type {(step: number) => Picture} */
const fire = (step) =>
  new Picture(22, 18, (x, y) => {
    const heat = y / 17 - (Math.abs(x - 10.5) / 11) ** 2 + noise(x / 2.5, y / 4 + step, 1, 99, 4) * 0.7 - 0.55;
    return heat < 0 ? CLEAR : tone(flame, heat * 5.5);
  }).rect(2, 16, 18, 2, (x) => wood[x % 7 ? 1 : 0]);

/** Frames of 8 × 10: two of a candle, a tankard and a loaf. */
function tableware() {
  const colors = { f: flame[3], F: flame[4], w: plaster[3], i: iron[3], a: wood[3], b: ochre[2], B: ochre[3] };
  const drawings = [
    '...f.. ..fF.. ..FF.. ..ww.. ..ww.. ..ww.. .iiii.',
    '..f... ..Ff.. ..FF.. ..ww.. ..ww.. ..ww.. .iiii.',
    '...... ...... wwww.. iiiiii aaaa.i aaaaii iiii..',
    '...... ...... ...... .BBbB. BbBBbB bbbbbb wwwwww',
  ];
  return sheetOf([drawings.map((rows) => new Picture(8, 10).letters(rows, colors, 1, 3))]);
}

const duskWindow = () =>
  new Picture(24, 24, wood[1]).rect(2, 2, 20, 20, (x, y) =>
    x === 11 || x === 12 || y === 11
      ? wood[1]
      : y > 17
        ? sea[2]
        : [slate[2], rose[2], rose[3], rose[4], clay[5]][Math.floor((y + (x % 2) - 2) / 3.5)],
  );

export const models = () => ({ taproom: taproom(), bar: bar(), table: table() });

export const pictures = () => ({
  fire: sheetOf([range(4).map(fire)]),
  tableware: tableware(),
  'dusk-window': duskWindow(),
});
