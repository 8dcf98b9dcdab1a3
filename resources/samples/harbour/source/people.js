// The player and the townsfolk, in frames of 20 × 28.
import { range } from './noise.js';
import {
  clay,
  driftwood,
  flame,
  INK,
  iron,
  leaf,
  ochre,
  plaster,
  red,
  rose,
  skin,
  slate,
  stone,
  teal,
  wood,
} from './palette.js';
import { Picture, sheetOf } from './picture.js';

/** @typedef {import('./palette.js').Ramp} Ramp */
/** @typedef {'front' | 'side' | 'back'} View The side view looks left. */
/**
 * @typedef {{hair: Ramp, coat: Ramp, accent: Ramp, legs: Ramp, isTanned?: boolean, extras?: (keyof typeof EXTRAS)[]}}
 * Person
 */

// From light to dark, H h j is hair, C c d the coat, A a b the accent, and S s skin. The drawings are 12 texels wide.
const HEADS = {
  front: `
    ...hhHHh....
    ..hhHHHHhh..
    .hhhhHHhhHh.
    .jhhhhhhhhh.
    .jhhsjhhShh.
    .jhSSSjSSSh.
    .jsSeSSSeSj.
    .jsSeSSSeSj.
    ..sSSSSSSs..
    ...ssSSss...`,
  side: `
    ...hhHHh....
    ..hHHHHhhh..
    .hhhHHhhhhh.
    hhhhhhhhhhj.
    .hjShjhhhhj.
    ..SSSShhhhj.
    ..SeSSSshjj.
    .SSeSSSshjj.
    ..SSSSSsjj..
    ...sSSss....`,
  back: `
    ...hhHHh....
    ..hhHHHHhh..
    .hhhhHHHhHh.
    .jhhhhhhhhh.
    .jhhhhhhhhh.
    .jhhjhhhhhh.
    .jjhjhhjhhj.
    .jjjhjhjhjj.
    ..jjjjjjjj..
    ....ssss....`,
};
const BODIES = {
  front: `
    ...baaAAa...
    ..dcbaaacC..
    .ddccbaccCC.
    .dddcbacdcC.
    .dddcccCdcC.
    .dd2223322c.
    ..ddccdccC..
    ..ddccdccC..`,
  side: `
    ...aAAab....
    ...caabaab..
    ...CCccdbab.
    ...Cccdd.bb.
    ...Cccdd....
    ...32222....
    ...Ccccdd...
    ...Ccccdd...`,
  back: `
    ...baaAAa...
    ..dcbaabcC..
    .ddccabccCC.
    .dddcabcdcC.
    .dddcbcCdcC.
    .dd2222222c.
    ..ddcccccC..
    ..ddcccccC..`,
};
/** What a person who is seen from the front may wear, and its row from the top of the head. */
const EXTRAS = {
  cap: { top: -1, rows: '..wwwwwwww.. .wwwwwwwwww. .WWWWWWWWWW. .dddd33dddd. ..kkkkkkkk..' },
  hat: { top: -1, rows: '....aAAA.... ...aaAAAA... ...aaaAAA... ..bbbbbbbb.. baaaaaAAAAAa bb........bb' },
  kerchief: { top: 0, rows: '...aaAAA.... ..aaAAwAAa.. .aawaaAAAAa. .baaaaaawaa. ab..........' },
  beard: { top: 7, rows: '.h........h. .hHHHHHHHHh. ..hHHssHHh.. ...hHHHHh... ....hHHh....' },
  braids: { top: 7, rows: '.h........H. .h........H. .hh......hH. .jh......hh. ..h......H.. ..a......a..' },
  skirt: { top: 16, rows: '..ddccccCC.. .dddccccccC. .ddcdccdccC. dddcdccdccCC dddcdccdccCC .bbaaaaaaaa.' },
  apron: {
    top: 12,
    rows: '....wwww.... ....Wwww.... ....Wwww.... ...WWWWWW... ...Wwwwww... ...Wwwwww... ...WWwwww... ....WWWW....',
  },
};

/**
 * `stride` is −1, 0 or 1: which foot is ahead.
 * @type {(person: Person, view: View, stride: number, bob: number) => Picture}
 */
function figure({ hair, coat, accent, legs, isTanned, extras = [] }, view, stride, bob) {
  const complexion = isTanned ? 2 : 4;
  // prettier-ignore
  const colors = {
    H: hair[4], h: hair[3], j: hair[2], C: coat[4], c: coat[3], d: coat[2], A: accent[4], a: accent[3], b: accent[2],
    S: skin[complexion], s: skin[complexion - 1], e: INK, k: iron[1], w: plaster[5], W: plaster[3], 2: wood[1], 3: ochre[3],
  };
  const picture = new Picture(20, 28);
  for (const side of [1, -1]) {
    if (view === 'side') {
      const foot = 8 + side * stride * 3;
      for (const dx of range(3)) picture.line(8 + dx, 20, foot + dx, 25, legs[side > 0 ? 1 : 2]);
      picture.rect(foot, 25, 3, 2, wood[2]).rect(foot - 1, 27, 4, 1, wood[2]);
    } else {
      const [x, lift] = [side > 0 ? 11 : 6, side === stride ? 2 : 0];
      picture.rect(x, 20, 3, 5, legs[2]).rect(x, 25 - lift, 3, 3, (_, y) => wood[y === 25 - lift ? 3 : 2]);
    }
  }
  const top = 3 + bob;
  picture.letters(BODIES[view], colors, 4, top + 10).letters(HEADS[view], colors, 4, top);
  if (view === 'side')
    picture.line(9, top + 12, 9 + stride * 2, top + 15, coat[1]).rect(8 + stride * 2, top + 16, 2, 1, colors.S);
  else for (const side of [1, -1]) picture.rect(side > 0 ? 14 : 4, top + 15 + side * stride, 2, 2, colors.S);
  for (const extra of extras) picture.letters(EXTRAS[extra].rows, colors, 4, top + EXTRAS[extra].top);
  return picture;
}

/** A row for each direction, from the front, then from the player's left. Each row has four steps of the walk. */
function player() {
  const person = { hair: clay, coat: teal, accent: red, legs: driftwood };
  /** @type {(view: View, lanternX: number) => Picture[]} */
  const walk = (view, lanternX) =>
    [0, 1, 0, -1].map((stride) =>
      figure(person, view, stride, Math.abs(stride))
        .letters('.ii. iiii iffi iffi iffi iiii', { i: iron[2], f: flame[4] }, lanternX, 18 + stride)
        .outlined(),
    );
  const left = walk('side', 2);
  return sheetOf([walk('front', 15), left, walk('back', 1), left.map((frame) => frame.mirrored())]);
}

/** @type {Person[]} */
const townsfolk = [
  { hair: plaster, coat: slate, accent: plaster, legs: iron, extras: ['beard', 'cap'] },
  { hair: wood, coat: teal, accent: red, legs: wood, isTanned: true, extras: ['skirt', 'apron', 'kerchief'] },
  { hair: stone, coat: ochre, accent: ochre, legs: slate, extras: ['beard', 'hat'] },
  { hair: ochre, coat: rose, accent: plaster, legs: wood, extras: ['skirt', 'braids'] },
  { hair: iron, coat: plaster, accent: slate, legs: slate, isTanned: true, extras: ['kerchief'] },
  { hair: wood, coat: leaf, accent: ochre, legs: wood, extras: ['apron', 'beard'] },
];

export const pictures = () => ({
  player: player(),
  townsfolk: sheetOf(range(2).map((bob) => townsfolk.map((person) => figure(person, 'front', 0, bob).outlined()))),
});
