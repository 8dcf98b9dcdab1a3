// Trees, plants, rocks and animals.
import { chance, noise, range } from './noise.js';
import { CLEAR, clay, iron, leaf, ochre, plaster, rose, stone, teal, tone, wood } from './palette.js';
import { Picture, sheetOf } from './picture.js';

/** @typedef {import('./palette.js').Ramp} Ramp */

/**
 * Clumps of leaves that fill an oval, lit from the upper right.
 * @type {(picture: Picture, oval: number[], ramp: Ramp, clump: number) => Picture}
 */
function drawFoliage(picture, [cx, cy, rx, ry], ramp, clump) {
  picture.oval(cx, cy, rx * 0.9, ry * 0.9, ramp[1]);
  const count = Math.round((rx * ry * 1.5) / clump ** 2) + 2;
  const clumps = range(count).map((i) => {
    const [out, angle] = [Math.sqrt((i + 0.5) / count), i * 2.4 + cx];
    return [out * Math.cos(angle), out * Math.sin(angle)];
  });
  for (const [u, v] of clumps.sort((a, b) => a[1] - b[1])) {
    const [x0, y0] = [cx + u * (rx - clump * 0.6), cy + v * (ry - clump * 0.6)];
    picture.oval(x0, y0, clump * 1.5, clump * 1.3, (x, y) => {
      const rough = chance((x + (y & 2)) / 3, y / 2) - 0.5;
      const [dx, dy] = [(x - x0) / clump, (y - y0) / (clump * 0.85)];
      if (Math.hypot(dx, dy) > 1.05 + rough * 0.45) return CLEAR;
      return tone(ramp, Math.max(1, 2.7 + u * 0.5 - v * 0.8 + dx * 0.5 - dy * 1.2 + rough * 0.9));
    });
  }
  return picture;
}

/** @type {(ramp: Ramp) => Picture} */
function broadleaf(ramp) {
  const tree = new Picture(64, 80);
  for (const y of range(44)) {
    const [half, middle] = [2.6 + Math.max(0, y - 36) ** 2 / 16, 32 + 1.5 * Math.sin(y / 7)];
    tree.rect(middle - half, 36 + y, half * 2, 1, (x) => tone(wood, 1.6 + (x - middle) / 3 + noise(x, y / 5) * 1.3));
  }
  for (const d of range(3)) tree.line(31, 60 + d, 19, 46 + d, wood[1]).line(34, 57 + d, 45, 45 + d, wood[2]);
  for (const oval of [
    [17, 39, 14, 11],
    [46, 37, 15, 12],
    [31, 23, 23, 20],
  ])
    drawFoliage(tree, oval, ramp, 6);
  return tree.outlined();
}

function pine() {
  const tree = new Picture(64, 80).rect(30, 60, 4, 20, (x) => wood[1 + (x > 31 ? 1 : 0)]);
  for (const tier of range(7).reverse()) {
    const [top, half] = [2 + tier * 8, 6 + tier * 2.5];
    tree.rect(0, top, 64, 22, (x, y) => {
      const across = (x - 31.5) / half;
      const hem = 15 + tier * 0.5 + chance(x / 2, tier) * 4 - across ** 2 * 3;
      if (Math.abs(across) > (y - top + 1) / 14 || Math.abs(across) > 1 || y - top > hem) return CLEAR;
      return tone(teal, 0.4 + across * 0.8 + (y - top) / 7.5 + chance(x, y / 3) * 0.8);
    });
  }
  return tree.outlined();
}

/** Frames of 32 × 24: a bush, a rose bush, flowers, a tub of flowers and two rocks. */
function plants() {
  const [bush, roses, flowers, tub, boulder, reef] = range(6).map(() => new Picture(32, 24));
  for (const each of [bush, roses]) drawFoliage(each, [16, 15, 13, 9], leaf, 4);
  tub.rect(11, 17, 10, 7, (x, y) => clay[y === 17 ? 5 : x > 17 ? 4 : 3]);
  drawFoliage(tub, [15.5, 12, 7, 5], leaf, 3);
  for (const i of range(12)) {
    const [u, v] = [chance(i, 1), chance(i, 2)];
    roses.letters('ab bb', { a: rose[5], b: rose[3] }, 6 + u * 19, 9 + v * 10);
    tub.rect(10 + u * 10, 8 + v * 6, 2, 1, rose[3 + (i % 3)]);
    flowers.line(8 + i * 1.4, 23, 6 + i * 1.7, 15 + v * 5, leaf[3 + (i % 2)]);
    if (i % 2) flowers.rect(6 + i * 1.7, 14 + v * 5, 2, 2, [ochre[5], plaster[5], rose[4]][i % 3]);
  }
  /** @type {(picture: Picture, x0: number, rx: number, ry: number) => Picture} */
  const drawRock = (picture, x0, rx, ry) =>
    picture.oval(x0, 23, rx, ry + 2, (x, y) => {
      const facet = chance((x + y / 2) / 6, (y - x / 3) / 6, x0);
      if (23 - y > ry * (0.8 + 0.3 * noise(x / 5, x0))) return CLEAR;
      return y > 21 ? teal[1] : tone(stone, 0.9 + (x - x0) / rx + ((23 - y) / ry) * 2.2 + facet * 1.3);
    });
  drawRock(drawRock(boulder, 17, 12, 18), 8, 7, 8);
  drawRock(drawRock(reef, 11, 9, 11), 23, 7, 7);
  return sheetOf([[bush.outlined(), roses.outlined(), flowers, tub.outlined(), boulder.outlined(), reef.outlined()]]);
}

/** Frames of 16 × 12: four of a gull in flight, two of one that stands, and two of a cat. */
function animals() {
  const colors = { w: plaster[5], g: stone[4], k: iron[1], y: ochre[4], c: clay[5], d: clay[3] };
  const body = '....wwwwwwwkw.. ...gwwwwwwwwwyy .....ggggg.....';
  const wings = [
    ['..kk........... ...kww.....k... ....www...gg... .....www.gg.... ......wwgg.....', 1],
    ['kkww.......ggk. ..wwwww..ggg... .....wwwgg.....', 3],
    ['.....gwww...... ....gwww....... ...kww......... ...kk..........', 7],
    ['.kkwwwwww.gggk.', 5],
  ];
  const flying = wings.map(([rows, top]) =>
    new Picture(16, 12).letters(body, colors, 0, 6).letters(String(rows), colors, 0, Number(top)),
  );
  const standing = ['......ww.. .....wwkyy .....www..', '.......... ......wkw. .....wwwyy'].map((head) =>
    new Picture(16, 12)
      .letters(`${head} .ggggwww.. kkgggwww.. ..wwwww... ....y.y... ....y.y...`, colors, 3, 4)
      .outlined(),
  );
  const cat = ['c... c... .c.. .ccc', '.... .... cc.. .ccc'].map((tail) =>
    new Picture(16, 12)
      .letters('..c...c ..ccdcc ..ckckc ..ccwcc .dccww. cdccww. cdcccc. ccdcwcw', colors, 6, 4)
      .letters(tail, colors, 2, 8)
      .outlined(),
  );
  return sheetOf([[...flying, ...standing, ...cat]]);
}

export const pictures = () => ({
  trees: sheetOf([[broadleaf(leaf), broadleaf(ochre), broadleaf(rose), pine()]]),
  plants: plants(),
  animals: animals(),
});
