// The keys, the mouse and the fingers. With no player, all of them orbit.

import { degree } from '../src/math.js';

const degreesPerPixel = 0.25;
const degreesPerPress = 0.1 / degree;
const degreesPerSecond = 90;
/** In CSS pixels: how far the stick's knob moves, and how far a finger must move before the player does. */
const stickReach = 48;
const stickDeadZone = 8;

/**
 * By their place on the keyboard, so that WASD is the same four keys in any layout.
 * @type {Record<'left' | 'right' | 'up' | 'down' | 'orbitLeft' | 'orbitRight', string[]>}
 */
const keys = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  orbitLeft: ['KeyQ'],
  orbitRight: ['KeyE'],
};

/** @type {(radius: number, color: string) => HTMLElement} */
function disc(radius, color) {
  const element = document.body.appendChild(document.createElement('div'));
  element.hidden = true;
  element.style.cssText = `position: fixed; width: ${2 * radius}px; height: ${2 * radius}px; margin: ${-radius}px;
    border-radius: 50%; background: ${color}; pointer-events: none`;
  return element;
}

/** A stick that appears where a finger lands. */
class DragStick {
  #base = disc(stickReach, '#0005');
  #knob = disc(stickReach / 2, '#fffa');
  /** @type {{id: number, x: number, y: number} | undefined} */
  finger;
  direction = [0, 0];

  /** @param {PointerEvent} event */
  press(event) {
    this.finger = { id: event.pointerId, x: event.clientX, y: event.clientY };
    this.drag(event);
  }

  /** @param {PointerEvent} event */
  drag({ clientX, clientY }) {
    if (!this.finger) return;
    const { x, y } = this.finger;
    const distance = Math.hypot(clientX - x, clientY - y);
    this.direction = distance < stickDeadZone ? [0, 0] : [(clientX - x) / distance, (y - clientY) / distance];
    const reach = Math.min(distance, stickReach);
    Object.assign(this.#base.style, { left: `${x}px`, top: `${y}px` });
    Object.assign(this.#knob.style, {
      left: `${x + this.direction[0] * reach}px`,
      top: `${y - this.direction[1] * reach}px`,
    });
    this.#base.hidden = this.#knob.hidden = false;
  }

  release() {
    this.finger = undefined;
    this.direction = [0, 0];
    this.#base.hidden = this.#knob.hidden = true;
  }
}

export class Controls {
  /** Whether the level has a player. The arrows and the first finger then walk it. */
  walks = false;
  /** @type {Set<string>} */
  #held = new Set();
  #stick = new DragStick();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(degrees: number) => void} turn
   */
  constructor(canvas, turn) {
    const stick = this.#stick;
    let lastX = 0;
    canvas.addEventListener('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      if (this.walks && event.pointerType === 'touch' && !stick.finger) stick.press(event);
      else lastX = event.clientX;
    });
    canvas.addEventListener('pointermove', (event) => {
      if (event.pointerId === stick.finger?.id) return stick.drag(event);
      if (!canvas.hasPointerCapture(event.pointerId)) return;
      turn((lastX - event.clientX) * degreesPerPixel);
      lastX = event.clientX;
    });
    for (const type of /** @type {const} */ (['pointerup', 'pointercancel']))
      canvas.addEventListener(type, ({ pointerId }) => pointerId === stick.finger?.id && stick.release());
    addEventListener('keydown', ({ key, code, altKey, ctrlKey, metaKey }) => {
      if (!altKey && !ctrlKey && !metaKey) this.#held.add(code);
      if (!this.walks && !altKey && (key === 'ArrowLeft' || key === 'ArrowRight'))
        turn(key === 'ArrowLeft' ? -degreesPerPress : degreesPerPress);
    });
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    // A key that is let go in another window sends nothing here.
    addEventListener('blur', () => this.#held.clear());
  }

  /** To the right and up the screen. */
  get stick() {
    const pressed = [this.#balance(keys.left, keys.right), this.#balance(keys.down, keys.up)];
    return pressed.some(Boolean) ? pressed : this.#stick.direction;
  }

  /** In degrees a second. */
  get orbitSpeed() {
    return this.#balance(keys.orbitLeft, keys.orbitRight) * degreesPerSecond;
  }

  /** @type {(less: string[], more: string[]) => number} */
  #balance(less, more) {
    const [one, other] = [less, more].map((codes) => Number(codes.some((code) => this.#held.has(code))));
    return other - one;
  }
}
