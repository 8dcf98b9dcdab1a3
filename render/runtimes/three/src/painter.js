// Shows plans in a three.js object, and draws a frame's cameras with a three.js renderer.

import * as THREE from 'three';
import { colorOf } from './math.js';
import { DrawCallPool } from './meshes.js';
import { modelPainter } from './modelPainter.js';
import { SpritePainter } from './spritePainter.js';

/** @import {SceneLightKeys} from './keys.js' */
/** @import {Draw, Plan} from './plan.js' */
/** @import {NodeType} from './read.js' */
/** @import {Item} from './stage.js' */
/** @import {Textures} from './textures.js' */

/** The meshes are placed in clip space, so the camera that three.js asks for plays no part. */
const anyCamera = new THREE.Camera();

/** @type {(renderer: THREE.WebGLRenderer, area: number[], color: boolean, background: string) => void} */
function clear(renderer, area, color, background) {
  const [red, green, blue] = colorOf(background);
  renderer.setScissor(new THREE.Vector4(...area));
  renderer.setClearColor(new THREE.Color().setRGB(red, green, blue, renderer.outputColorSpace), 1);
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

export class Painter {
  group = new THREE.Group();
  #calls = new DrawCallPool(this.group);
  #sprites;
  #textures;
  #light;

  /**
   * @param {Textures} textures
   * @param {SceneLightKeys} light
   */
  constructor(textures, light) {
    this.#sprites = new SpritePainter(this.#calls, textures);
    this.#textures = textures;
    this.#light = light;
  }

  /** @param {Plan} plan */
  show(plan) {
    const addModel = modelPainter(this.#calls, this.#textures, this.#light, plan.view);
    this.#calls.begin();
    this.#sprites.begin(plan);
    /**
     * The type checker reports a type of node that is missing here.
     * @type {Record<NodeType, ((draw: Draw) => void) | undefined>}
     */
    const painters = {
      group: undefined,
      camera: undefined,
      path: undefined,
      shape: undefined,
      text: undefined,
      sprite: (draw) => this.#sprites.add(draw, plan),
      model: (draw) => {
        this.#sprites.flush();
        addModel(draw);
      },
    };
    for (const draw of plan.draws) painters[draw.item.keys.type]?.(draw);
    this.#sprites.end();
  }

  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {(Plan & {camera: Item})[]} plans
   * @param {number[]} [blackArea] It is cleared first.
   */
  render(renderer, plans, blackArea) {
    const restore = saveRendererState(renderer);
    renderer.autoClear = false;
    renderer.setScissorTest(true);
    if (blackArea) clear(renderer, blackArea, true, '#000000');
    for (const plan of plans.filter(({ view }) => !view.isEmpty)) {
      const { keys } = plan.camera;
      const area = new THREE.Vector4(...plan.view.viewport);
      renderer.setViewport(area);
      renderer.setScissor(area);
      if (keys.clear !== 'none') clear(renderer, plan.view.viewport, keys.clear === 'color', keys.background);
      this.show(plan);
      renderer.render(this.group, anyCamera);
    }
    restore();
  }

  dispose() {
    this.#calls.dispose();
    this.#sprites.dispose();
  }
}
