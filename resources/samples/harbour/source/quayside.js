// What stands about on the quay.
import { addRoof } from './buildings.js';
import { boards, masonry, netting, stripes, upright } from './materials.js';
import { Model } from './model.js';
import { chance, range } from './noise.js';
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
  slate,
  stone,
  teal,
  tone,
  wood,
} from './palette.js';
import { Picture, sheetOf } from './picture.js';

/** @type {import('./model.js').Finish} */
const crateSide = {
  draw(side) {
    const { width, height } = side;
    side.rect(0, 0, width, height, wood[4]).rect(2, 2, width - 4, height - 4, upright(boards(wood, 3)));
    side
      .shade(2, 2, width - 4, 1, -2)
      .line(2, height - 3, width - 3, 2, wood[5])
      .line(3, height - 3, width - 3, 3, wood[4]);
    for (const x of [0, width - 1]) for (const y of [0, height - 1]) side.dot(x, y, iron[3]);
  },
};

/** @type {(x: number, y: number) => number} */
const fish = (x, y) => [slate[5], stone[5], slate[3], slate[1]][(x + (y >> 1) * 3) % 6 === 0 ? 3 : y % 2 ? 2 : x % 2];

/** @type {(ramp: number[]) => (x: number, y: number) => number} */
const fruit = (ramp) => (x, y) => ramp[[4, 3, 1, 3, 3, 2, 1, 2, 1][((x + Math.floor(y / 3)) % 3) + 3 * (y % 3)]];

function barrel() {
  const staves = upright(boards(wood, 3, 99));
  return new Model()
    .lathe(
      [0, 0, 0],
      [
        [0.34, 0.95],
        [0.43, 0.63],
        [0.43, 0.32],
        [0.34, 0],
      ],
      8,
      (x, y) => ([2, 5, 10, 13].includes(y) ? iron[3] : staves(x, y)),
    )
    .lathe(
      [0, 0, 0],
      [
        [0, 0.92],
        [0.34, 0.92],
      ],
      8,
      (_, y) => wood[y > 3 ? 2 : 4],
    );
}

function stall() {
  const model = new Model().box([0, 0, 0.3], [2.75, 0.7, 1], upright(boards(driftwood)), boards(driftwood));
  [fish, fruit(red), fruit(leaf)].forEach((goods, i) =>
    model.box([i * 0.875 - 0.875, 0.7, 0.35], [0.75, 0.19, 0.75], wood[4], goods),
  );
  for (const x of [-1.44, 1.44])
    for (const z of [-0.8, 0.7]) model.box([x, 0, z], [0.125, z > 0 ? 2.2 : 2.6, 0.125], wood[2]);
  const canvas = stripes(red, plaster, 6);
  model.surface(
    [
      [2.7, -0.95],
      [2.4, 0],
      [2.25, 0.9],
    ].map(([y, z]) => [
      [-1.69, y, z],
      [1.69, y, z],
    ]),
    canvas,
  );
  return model.wall([-1.69, 0.9], [1.69, 0.9], 2, 2.25, (x, y) =>
    y < 2 || Math.abs((x % 6) - 2.5) < 4.6 - y * 0.9 ? canvas(x, y) : CLEAR,
  );
}

/** Its deck is at y = 0, and it runs 6 units along +Z. */
function pier() {
  const model = new Model().box([0, -0.19, 3], [3, 0.19, 6], driftwood[2], boards(driftwood, 5, 61));
  for (const x of [-1.5, 1.5])
    for (const z of [0.6, 3.2, 5.8])
      model.lathe(
        [x, -1.4, z],
        [
          [0, 1.95],
          [0.17, 1.9],
          [0.19, 0],
        ],
        6,
        (u, v) =>
          v < 3
            ? driftwood[5]
            : v > 5 && v < 9
              ? ochre[3 + (v % 2)]
              : v > 24 + (u % 3)
                ? leaf[1]
                : driftwood[2 + (u % 2)],
      );
  return model;
}

function netRack() {
  const model = new Model().box([0, 1.8, 0], [3, 0.1, 0.1], driftwood[3]);
  for (const x of [-1.3, 1.3]) model.box([x, 0, 0], [0.14, 2.1, 0.14], driftwood[2]);
  return model.wall([-1.25, 0.09], [1.25, 0.09], 0.2, 1.9, {
    draw(net) {
      for (const x of range(40)) {
        const hem = Math.round(18 + 6 * Math.abs(Math.sin(x / 6.4)));
        net.rect(x, 0, 1, hem, netting).dot(x, hem, driftwood[2]);
        if (x % 7 === 3) net.rect(x - 1, hem - 1, 3, 3, x % 2 ? clay[4] : teal[4]);
      }
    },
  });
}

function well() {
  const model = new Model().lathe(
    [0, 0, 0],
    [
      [0.55, 0.3],
      [0.55, 0.7],
      [0.8, 0.7],
      [0.8, 0],
    ],
    8,
    masonry(stone, 6, 4),
  );
  model
    .lathe(
      [0, 0, 0],
      [
        [0, 0.4],
        [0.56, 0.4],
      ],
      8,
      slate[1],
    )
    .box([0, 1.3, 0], [1.3, 0.14, 0.14], ochre[2]);
  for (const x of [-0.66, 0.66]) model.box([x, 0.7, 0], [0.14, 1.2, 0.14], wood[2]);
  addRoof(model, [0, 1.9, 0], 1, 1.5, 0.5, true, clay, (gable) => gable.rect(0, 0, 16, 8, wood[2]), 0.19);
  return model;
}

const bunting = () =>
  new Model().wall([-3.5, 0], [3.5, 0], -1.25, 0, {
    draw(string) {
      for (const x of range(string.width)) {
        const y = Math.round(11 * Math.sin((x / string.width) * Math.PI));
        const ramp = [red, plaster, teal, ochre][Math.floor(x / 8) % 4];
        string.rect(x, y + 1, 1, [0, 2, 4, 6, 6, 4, 2, 0][x % 8], ramp[4]).dot(x, y, wood[1]);
      }
    },
  });

const ANCHOR = '...aa... ..a..a.. ...aa... .aaaaaa. ...aa... ...aa... a..aa..a aa.aa.aa .aaaaaa. ...aa...';

const innSign = () =>
  new Model().wall([0, 0], [1.25, 0], -1.25, 0, {
    draw(sign) {
      sign.rect(0, 0, 20, 1, iron[1]).line(0, 4, 4, 0, iron[1]).rect(7, 0, 1, 4, iron[1]).rect(16, 0, 1, 4, iron[1]);
      sign.rect(5, 4, 14, 14, ochre[3]).rect(6, 5, 12, 12, slate[1]).letters(ANCHOR, { a: ochre[5] }, 8, 6);
    },
  });

/** @type {(flicker: number) => Picture} */
const lantern = (flicker) =>
  new Picture(11, 14).letters(
    `.....i..... ....iIi.... ...iiIIi... .iiiiiIIIi. iiiiiiiiiii .iab${flicker ? 'bc' : 'cc'}bbai. .ibbcdcbbi. .ibcdddcbi.
     .ibcdddcbi. ..ibcdcbi.. ..iabcbai.. ..iiiiiii.. ....iIi.... ....iii....`,
    { i: iron[1], I: iron[3], a: flame[2], b: flame[3], c: flame[4], d: flame[flicker ? 4 : 5] },
  );

/** @type {(flicker: number) => Picture} */
const lampPost = (flicker) =>
  new Picture(11, 46)
    .rect(4, 14, 3, 32, (x) => iron[x - 3])
    .rect(1, 17, 9, 1, iron[2])
    .rect(3, 36, 5, 10, (x) => tone(iron, x / 2 - 0.6))
    .rect(2, 44, 7, 2, iron[2])
    .rect(3, 35, 5, 1, iron[4])
    .stamp(lantern(flicker), 0, 0);

/** Frames of 16 × 16: a bollard, a coil of rope, sacks, a lobster pot, an anchor and a basket of fish. */
function clutter() {
  const [bollard, rope, sacks, pot, anchor, basket] = range(6).map(() => new Picture(16, 16));
  bollard
    .rect(6, 8, 5, 8, (x) => tone(iron, x / 2 - 1.4))
    .oval(8, 7, 4, 2.4, iron[3])
    .rect(7, 6, 3, 1, iron[5]);
  bollard.rect(5, 11, 7, 2, (x, y) => ochre[2 + ((x + y) % 2) * 2]);
  for (const y of [13, 11]) rope.oval(7.5, y, 7, 2.8, (x, v) => ochre[v > y ? 1 + (x % 2) : 3 + (x % 2)]);
  rope.oval(7.5, 10.5, 3, 1.1, ochre[0]);
  for (const [x, y] of [
    [10, 10],
    [5, 11.5],
  ])
    sacks
      .oval(x, y, 4.6, 5.4, (u, v) => tone(driftwood, 4 + (u - x - (v - y)) / 5))
      .rect(x - 1, y - 7, 3, 2, driftwood[4]);
  pot.oval(7.5, 15, 7, 10, (x, y) =>
    x % 4 === 1 || y > 13 || y === 9 ? driftwood[5] : (x + y) % 2 ? wood[3] : wood[0],
  );
  anchor.letters(ANCHOR, { a: iron[4] }, 4, 6);
  basket.oval(7.5, 9, 6, 3, fish).rect(2, 10, 12, 6, (x, y) => ochre[y === 10 ? 4 : 2 + (((x >> 1) + y) % 2)]);
  return sheetOf([[bollard, rope, sacks, pot, anchor, basket].map((frame) => frame.outlined())]);
}

const railing = () =>
  new Picture(16, 13)
    .rect(0, 2, 16, 2, (x, y) => driftwood[y === 2 ? 5 : chance(x) < 0.3 ? 2 : 3])
    .rect(0, 7, 16, 2, (_, y) => driftwood[y === 7 ? 4 : 2])
    .rect(7, 0, 3, 13, (x, y) => driftwood[y === 0 ? 5 : x - 5]);

export const models = () => ({
  barrel: barrel(),
  crate: new Model().box([0, 0, 0], [0.875, 0.875, 0.875], crateSide),
  stall: stall(),
  pier: pier(),
  'net-rack': netRack(),
  well: well(),
  bunting: bunting(),
  'inn-sign': innSign(),
});

export const pictures = () => ({
  lantern: sheetOf([range(2).map(lantern)]),
  'lamp-post': sheetOf([range(2).map(lampPost)]),
  clutter: clutter(),
  railing: railing(),
});
