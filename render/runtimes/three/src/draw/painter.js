import { Group } from 'three';
import { cameraOf } from '../camera.js';
import { DrawOrder } from '../drawOrder.js';
import { Batches } from './batches.js';
import { drawGroup } from './meshes.js';
import { OwnObjects } from './ownObjects.js';
import { groupSolids } from './solids.js';
import { ViewLight } from './viewLight.js';

/** @import {WebGLRenderer} from 'three' */
/** @import {ThreeCamera} from '../camera.js' */
/** @import {View} from '../view.js' */
/** @import {Shot} from '../plan.js' */
/** @import {Records} from './records.js' */

/** Shows one camera's view in a three.js group. It keeps the camera's order, draw calls and shadows between frames. */
export class Painter {
  /** Whether a material of the game takes this camera's light. */
  lightsGame = false;
  #records;
  #order;
  #batches;
  #ownObjects = new OwnObjects();
  /** @type {ThreeCamera | undefined} */
  #camera;
  /** The version of the order, the shaders' defines and the breaks for which the batches were built. */
  #builtFor = '';

  /** @param {Records} records */
  constructor(records) {
    this.#records = records;
    this.#order = new DrawOrder(records.table);
    this.light = new ViewLight(records);
    this.#batches = new Batches(records, this.light.uniforms);
    this.group = new Group().add(this.#batches.group, this.#ownObjects.group);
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
    this.#ownObjects.gather(records.table.stage, this.#order, shot);
    const { breaks } = this.#ownObjects;
    const wanted = `${this.#order.version} ${defines} ${breaks}`;
    if (wanted !== this.#builtFor || !this.#batches.animate(shot))
      this.#batches.build(groupSolids(this.#order.draws, records, shot.view), shot, defines, breaks);
    this.#builtFor = wanted;
    this.#ownObjects.arrange(this.#batches.callsBefore);
  }

  /**
   * Draws what it last showed, where the game has no scene and camera of its own.
   * @type {(renderer: WebGLRenderer, view: View) => void}
   */
  draw(renderer, view) {
    if (this.#ownObjects.group.children.length === 0) return drawGroup(renderer, this.group);
    this.#camera = cameraOf(view, this.#camera);
    drawGroup(renderer, this.group, this.#camera);
  }

  dispose() {
    this.#batches.dispose();
    this.light.dispose();
    this.#builtFor = '';
  }
}
