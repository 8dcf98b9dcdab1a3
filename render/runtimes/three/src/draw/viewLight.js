// The sun, lamps, shadows and fog of one camera, as the uniforms of lightShader.js.

import { lampsFor, towardSunOf } from '../lighting.js';
import { colorOf } from '../math.js';
import { sunAxes } from '../shadows.js';
import { LampGrid } from './lampGrid.js';
import { ShadowPainter } from './shadowPainter.js';

/** @import {WebGLRenderer} from 'three' */
/** @import {Shot} from '../plan.js' */
/** @import {Records} from './records.js' */

/** @param {string} hex */
const rgbOf = (hex) => colorOf(hex).slice(0, 3);

export class ViewLight {
  #stage;
  #lamps = new LampGrid();
  #shadows;
  /** The grid is updated once more after the last lamp has gone, because a game's materials still read it. */
  #hadLamps = false;

  /** @param {Records} records */
  constructor(records) {
    this.#stage = records.table.stage;
    this.#shadows = new ShadowPainter(records);
    this.uniforms = {
      standeeSunAxes: { value: Array(9).fill(0) },
      standeeSunColor: { value: [0, 0, 0] },
      standeeAmbient: { value: [1, 1, 1] },
      standeeFogColor: { value: [0, 0, 0] },
      standeeFog: { value: [0, 0] },
      ...this.#lamps.uniforms,
      ...this.#shadows.uniforms,
    };
  }

  /**
   * Draws the shadows that have changed. Returns the names that the shaders must define.
   * @type {(renderer: WebGLRenderer, shot: Shot) => string[]}
   */
  update(renderer, shot) {
    const { uniforms } = this;
    const { light, fog } = this.#stage.header;
    const towardSun = towardSunOf(light);
    uniforms.standeeSunAxes.value = towardSun ? sunAxes(towardSun).flat() : Array(9).fill(0);
    uniforms.standeeSunColor.value = rgbOf(light.color);
    uniforms.standeeAmbient.value = rgbOf(light.ambient);
    uniforms.standeeFog.value = fog ? [fog.start, 1 / Math.max(fog.end - fog.start, 1e-9)] : [0, 0];
    if (fog) uniforms.standeeFogColor.value = rgbOf(fog.color);

    const names = ['LIT'];
    const hasLamps = this.#stage.lamps.size > 0;
    if (hasLamps || this.#hadLamps) this.#lamps.update(renderer, lampsFor(this.#stage, shot.view), shot.view.eye);
    this.#hadLamps = hasLamps;
    if (hasLamps) names.push('STANDEE_LAMPS');
    uniforms.standeeMapCount.value = 0;
    if (light.shadows && towardSun) {
      this.#shadows.update(renderer, shot, towardSun);
      names.push('STANDEE_SHADOWS');
    }
    return names;
  }

  dispose() {
    this.#lamps.dispose();
    this.#shadows.dispose();
  }
}
