// The backdrop, and the light that hangs in the air or lies on the water.
import { Model } from './model.js';
import { chance, dither, noise, range } from './noise.js';
import { CLEAR, HAZE, mixed, plaster } from './palette.js';
import { Picture, sheetOf } from './picture.js';

const [WIDTH, HEIGHT] = [2048, 160];
const GRADIENT = [HAZE, 0xf8bc8a, 0xf4a884, 0xd88a88, 0xa87490, 0x7c6294, 0x58528a, 0x42447a, 0x343868, 0x2a2e58];

/** @type {(x: number, y: number) => number} */
function skyAt(x, y) {
  const up = HEIGHT - 1 - y;
  // The picture starts in the south and runs through the west. The sun is just south of east, where the glow is
  // highest.
  const glow = 0.5 + 0.5 * Math.cos((x / WIDTH - 0.78) * 2 * Math.PI);
  /** @type {(size: number, row: number, seed: number) => number} */
  const around = (size, row, seed) => noise(x / size, row, seed, WIDTH / size);
  for (const [seed, height, color] of [
    [1, 30, 0xa87488],
    [2, 44, 0xc88a8c],
  ]) {
    const ridge =
      (around(128, 0, seed) * 0.75 + around(32, 0, seed) * 0.2 + around(8, 0, seed) * 0.05 - 0.12 - glow * 0.3) *
      height;
    if (up < ridge) return mixed(HAZE, color, Math.min(1, Math.round(up / 2 + dither(x, y)) / 5));
  }
  const level = Math.min(GRADIENT.length - 1.01, Math.round((up / (7 + glow * 11)) * 4 + dither(x, y) * 0.7) / 4);
  const clear = mixed(GRADIENT[Math.floor(level)], GRADIENT[Math.floor(level) + 1], level % 1);
  /** @type {(row: number) => boolean} */
  const isCloud = (row) =>
    around(64, row / 9, 5) * 0.74 + around(16, row / 4, 6) * 0.21 + around(4, row / 3, 7) * 0.05 >
      0.6 + Math.abs(row - 52) / 420 && row > 16;
  if (isCloud(up))
    return !isCloud(up - 1)
      ? mixed(clear, 0xffd0a0, 0.4 + glow * 0.4)
      : mixed(clear, isCloud(up - 3) ? 0xb06c8c : 0xffa080, 0.3 + glow * 0.3);
  return level > 6 && chance(x, y) < 0.002 ? plaster[4] : clear;
}

/**
 * A ring, seen from inside, whose foot has the colour of the fog, and whose top has that of the camera's background.
 */
function sky() {
  const model = new Model();
  const [RADIUS, TOP, SIDES] = [88, 41, 48];
  const angles = range(SIDES + 1).map((i) => (i / SIDES) * 2 * Math.PI);
  const rows = [TOP, 0].map((y) => angles.map((angle) => [-RADIUS * Math.sin(angle), y, RADIUS * Math.cos(angle)]));
  return model.grid(rows, model.paint(WIDTH, HEIGHT, skyAt));
}

/** @type {(strength: number) => number} */
const gray = (strength) => mixed(0, 0xffffff, Math.max(0, Math.min(1, strength)));

const halo = () => new Picture(48, 48, (x, y) => gray(Math.max(0, 1 - Math.hypot(x - 23.5, y - 23.5) / 23.5) ** 2.4));

const beam = () =>
  new Picture(64, 16, (x, y) => gray((1 - x / 63) ** 1.5 * Math.max(0, 1 - ((y - 7.5) / (1.2 + x / 10.5)) ** 2) ** 2));

/** A lamp's broken reflection, which starts at the top. @type {(step: number) => Picture} */
const glitter = (step) =>
  new Picture(24, 72, (x, y) => {
    const row = Math.floor(y / 2);
    const phase = (step * Math.PI) / 2 + chance(row) * 7;
    const half = (3 + chance(row, 1) * 8) * Math.sin(((y + 8) / 82) * Math.PI) * (0.7 + 0.3 * Math.cos(phase));
    const out = Math.abs(x - 11.5 - 2.5 * Math.sin(phase)) / half;
    return out > 1 || chance(row, 2) < 0.05 + y / 160 ? CLEAR : gray((out < 0.5 ? 1 : 0.55) * (1 - y / 100));
  });

/** @type {(step: number) => Picture} */
function smoke(step) {
  const picture = new Picture(32, 40);
  for (const puff of range(5)) {
    const age = (puff + step / 4) / 5;
    const [x0, y0, radius] = [26 - age ** 2 * 17 + Math.sin(age * 9) * 1.5, 38 - age * 32, 1.8 + age * 5];
    picture.oval(x0, y0, radius, radius * 0.8, (x, y) =>
      dither(x, y) + 1.1 < age * 1.4 ? CLEAR : plaster[x - x0 > y - y0 ? 5 : 3],
    );
  }
  return picture;
}

export const models = () => ({ sky: sky() });

export const pictures = () => ({ smoke: sheetOf([range(4).map(smoke)]) });

export const lights = () => ({ halo: halo(), beam: beam(), glitter: sheetOf([range(4).map(glitter)]) });
