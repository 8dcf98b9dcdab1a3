// The tiles of the terrains.
import { cobbles, masonry } from './materials.js';
import { chance, noise, range, wrap } from './noise.js';
import { CLEAR, driftwood, leaf, ochre, plaster, rose, sea, shaded, stone, teal, tone } from './palette.js';
import { Picture, sheetOf } from './picture.js';

/** @type {(paint: import('./picture.js').Paint) => Picture} */
const tile = (paint) => new Picture(16, 16, paint);

/** @type {(seed: number) => Picture} */
function grass(seed) {
  const turf = tile((x, y) => leaf[noise(x / 4, y / 2, seed, 4, 8) < 0.3 ? 2 : 3]);
  for (const i of range(9))
    turf.rect(Math.floor(chance(i, seed) * 16), Math.floor(chance(seed, i, 1) * 15), 1, 2, leaf[4]);
  if (seed === 3)
    for (const i of range(4)) turf.rect(chance(i, 7) * 14, chance(i, 8) * 14, 2, 1, i % 2 ? rose[5] : ochre[5]);
  return turf;
}

/** @type {(seed: number) => Picture} */
const rock = (seed) =>
  tile((x, y) => {
    /** @type {(v: number) => number} */
    const ledge = (v) => Math.floor(noise(x / 8, v / 4, 9, 2, 4) * 4 + noise(x / 2, v / 8, seed, 8, 2));
    return tone(stone, 1.4 + ledge(y) * 0.45 + Math.sign(ledge(y) - ledge(y - 1)));
  });

/** Four tiles to a row: cobbles, grass, masonry and rock, and then the edges that lie over them. */
function tiles() {
  const wall = (/** @type {number} */ seed) => tile(masonry(stone, 8, 4, seed));
  const weedy = wall(5).rect(0, 0, 16, 16, (x, y) =>
    y > 3 + noise(x / 2, 0, 1, 8) * 9 ? teal[chance(x, y) < 0.3 ? 2 : 1] : CLEAR,
  );
  const kerb = tile((x, y) =>
    y > 6 ? CLEAR : y === 6 || x === 15 ? stone[2] : plaster[y === 0 || chance(x, y) < 0.1 ? 4 : 3],
  );
  const coping = tile((x, y) => (y > 4 ? CLEAR : y === 4 ? stone[0] : x === 15 ? stone[1] : plaster[y ? 2 : 4]));
  /** @type {(depth: number, ramp: number[]) => Picture} */
  const fringe = (depth, ramp) =>
    tile((x, y) => {
      const hem = 1 + noise(x / 2, 0, 3, 8) * depth;
      return y > hem ? CLEAR : y > hem - 1 ? ramp[1] : ramp[chance(x, y) < 0.25 ? 4 : 3];
    });
  return sheetOf([
    range(4).map((seed) =>
      tile(cobbles([stone, stone, stone, stone, plaster, driftwood].slice(0, 4 + (seed % 3)), seed)),
    ),
    range(4).map(grass),
    [wall(0), wall(1), weedy.shade(0, 0, 16, 16, -1), rock(1)],
    [kerb, coping, fringe(7, leaf), tile(masonry(plaster, 16, 8, 2))],
  ]);
}

/** The tread and the riser of a step, half a unit wide. */
const steps = () =>
  sheetOf([
    [
      new Picture(8, 8, (x, y) => (y < 2 ? stone[3] : plaster[y === 7 ? 5 : chance(x, y) < 0.15 ? 2 : 3])),
      new Picture(8, 8, (x, y) => (y % 4 === 0 ? stone[3] : shaded(stone[2], y % 4 === 3 || x === 7 ? -1 : 0))),
    ],
  ]);

const WAVE_STEPS = 6;

/** A tile of 8 units. Each ripple grows and shrinks once in a loop of the clip. @type {(step: number) => Picture} */
function water(step) {
  const turn = (step / WAVE_STEPS) * 2 * Math.PI;
  const surface = new Picture(128, 128, (x, y) => {
    const sway = x + Math.round(1.5 * Math.sin(turn + (Math.floor(y / 2) * Math.PI) / 8));
    const swell = noise(sway / 16, Math.floor(y / 2) / 2, 1, 8, 32) * 0.65 + noise(sway / 32, y / 16, 2, 4, 8) * 0.35;
    return sea[swell < 0.36 ? 1 : swell < 0.62 ? 2 : 3];
  });
  for (const i of range(70)) {
    const size = Math.sin(turn + chance(i, 3) * 7) * (2 + chance(i, 4) * 4);
    const [x, y] = [chance(i, 1) * 128, Math.floor(chance(i, 2) * 127)].map(Math.floor);
    for (let dx = -Math.round(size); dx < size; ++dx)
      surface
        .dot(wrap(x + dx, 128), y, sea[size > 4 && Math.abs(dx) < 2 ? 5 : 4])
        .dot(wrap(x + dx + 1, 128), y + 1, Math.abs(dx) < size / 2 ? sea[4] : CLEAR);
  }
  return surface;
}

/** Water that laps a wall along the tile's top. @type {(step: number) => Picture} */
const foam = (step) =>
  tile((x, y) => {
    const reach =
      1 + noise(x / 4, 0, 6, 4) * 2.5 + 1.4 * Math.sin((step / WAVE_STEPS) * 2 * Math.PI + (x * Math.PI) / 8);
    if (y < reach) return sea[y < reach - 2 ? 4 : 5];
    return noise(x / 8 + step / 3, y / 2, 7, 2) > y / 18 ? sea[0] : CLEAR;
  });

export const pictures = () => ({
  tiles: tiles(),
  steps: steps(),
  water: sheetOf(range(WAVE_STEPS).map((step) => [water(step)])),
  foam: sheetOf([[...range(WAVE_STEPS).map(foam), tile(CLEAR)]]),
});
