import { DrawOrder } from '../drawOrder.js';
import { Batches } from './batches.js';
import { groupSolids } from './solids.js';
import { ViewLight } from './viewLight.js';

/** @import {WebGLRenderer} from 'three' */
/** @import {Shot} from '../plan.js' */
/** @import {Records} from './records.js' */

/** Shows one camera's view in a three.js group. It keeps the camera's order, draw calls and shadows between frames. */
export class Painter {
  /** Whether a material of the game takes this camera's light. */
  lightsGame = false;
  #records;
  #order;
  #batches;
  /** The version of the order, and the shaders' defines, for which the batches were built. */
  #builtFor = '';

  /** @param {Records} records */
  constructor(records) {
    this.#records = records;
    this.#order = new DrawOrder(records.table);
    this.light = new ViewLight(records);
    this.#batches = new Batches(records, this.light.uniforms);
    this.group = this.#batches.group;
  }

  /** @type {(renderer: WebGLRenderer, shot: Shot) => void} */
  show(renderer, shot) {
    const records = this.#records;
    this.group.visible = !shot.view.isEmpty;
    records.follow(renderer);
    if (shot.view.isEmpty) return;
    const defines = this.lightsGame || records.table.showsLitItems(shot.mask) ? this.light.update(renderer, shot) : [];
    this.#order.update(shot);
    this.#batches.aim(renderer, shot.view);
    const wanted = `${this.#order.version} ${defines}`;
    if (wanted === this.#builtFor && this.#batches.animate(shot)) return;
    this.#batches.build(groupSolids(this.#order.draws, records, shot.view), shot, defines);
    this.#builtFor = wanted;
  }

  dispose() {
    this.#batches.dispose();
    this.light.dispose();
    this.#builtFor = '';
  }
}
