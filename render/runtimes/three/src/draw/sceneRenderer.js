// All that a scene holds on the graphics card, and how a frame's cameras are drawn with a three.js renderer.

import * as THREE from 'three';
import { colorOf } from '../math.js';
import { drawFrame } from './colorShader.js';
import { Painter } from './painter.js';
import { Records } from './records.js';

/** @import {DrawTable} from '../drawTable.js' */
/** @import {Shot} from '../plan.js' */
/** @import {Item} from '../stage.js' */
/** @import {Textures} from './textures.js' */

/** @type {(renderer: THREE.WebGLRenderer, area: number[], color: boolean, background: string, colorSpace: string) => void} */
function clear(renderer, area, color, background, colorSpace) {
  const [red, green, blue] = colorOf(background);
  renderer.setScissor(new THREE.Vector4(...area));
  renderer.setScissorTest(true);
  renderer.setClearColor(new THREE.Color().setRGB(red, green, blue, colorSpace), 1);
  renderer.clear(color, true, false);
}

/**
 * Returns a function that restores the renderer's settings.
 * @param {THREE.WebGLRenderer} renderer
 */
function saveRendererState(renderer) {
  const [viewport, scissor] = [renderer.getViewport(new THREE.Vector4()), renderer.getScissor(new THREE.Vector4())];
  const [color, alpha] = [renderer.getClearColor(new THREE.Color()), renderer.getClearAlpha()];
  const [scissorTest, autoClear] = [renderer.getScissorTest(), renderer.autoClear];
  return () => {
    renderer.setViewport(viewport);
    renderer.setScissor(scissor);
    renderer.setScissorTest(scissorTest);
    renderer.setClearColor(color, alpha);
    renderer.autoClear = autoClear;
  };
}

export class SceneRenderer {
  #records;
  /** @type {Painter[]} */
  #objectPainters = [];
  /** @type {Map<Item, Painter>} */
  #cameraPainters = new Map();

  /**
   * @param {DrawTable} table
   * @param {Textures} textures
   */
  constructor(table, textures) {
    this.#records = new Records(table, textures);
  }

  /** For a camera of the game's own. */
  newPainter() {
    const painter = new Painter(this.#records);
    this.#objectPainters.push(painter);
    return painter;
  }

  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {(Shot & {camera: Item})[]} shots
   * @param {number[]} [blackArea] It is cleared first.
   */
  render(renderer, shots, blackArea) {
    this.#forgetRemovedCameras();
    const restore = saveRendererState(renderer);
    renderer.autoClear = false;
    drawFrame(renderer, (colorSpace) => {
      if (blackArea) clear(renderer, blackArea, true, '#000000', colorSpace);
      for (const shot of shots.filter(({ view }) => !view.isEmpty)) {
        const { camera, view } = shot;
        const painter = this.#cameraPainters.get(camera) ?? new Painter(this.#records);
        this.#cameraPainters.set(camera, painter);
        painter.show(renderer, shot);
        const area = new THREE.Vector4(...view.viewport);
        renderer.setViewport(area);
        renderer.setScissor(area);
        renderer.setScissorTest(true);
        const { keys } = camera;
        if (keys.clear !== 'none') clear(renderer, view.viewport, keys.clear === 'color', keys.background, colorSpace);
        painter.draw(renderer, view);
      }
    });
    restore();
  }

  /**
   * Call it when the stage has been restarted with other assets.
   * @param {Textures} textures
   */
  restart(textures) {
    if (textures !== this.#records.textures) this.dispose();
    this.#records.restart(textures);
  }

  dispose() {
    for (const painter of [...this.#objectPainters, ...this.#cameraPainters.values()]) painter.dispose();
    this.#records.dispose();
  }

  #forgetRemovedCameras() {
    for (const [camera, painter] of this.#cameraPainters) {
      if (camera.exists && camera.stage === this.#records.table.stage) continue;
      painter.dispose();
      this.#cameraPainters.delete(camera);
    }
  }
}
