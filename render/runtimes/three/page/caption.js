// Shows a trigger's name, class and fields over the picture. All of it is set as text, never as HTML.

import { StandeeNode } from '../src/node.js';

/** @import {Field} from '../src/index.js' */

const lingerSeconds = 2;

/** @param {StandeeNode} node */
const nameOf = (node) => node.get('name') || `#${node.id}`;

/** @type {(value: Field) => string} */
function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  if (value instanceof StandeeNode) return nameOf(value);
  return typeof value === 'object' ? `${value.level} #${value.id}` : String(value ?? '');
}

/** @type {(parent: HTMLElement, tag: string, text: string, style?: string) => HTMLElement} */
function append(parent, tag, text, style = '') {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.style.cssText = style;
  return element;
}

export class Caption {
  #box = append(
    document.body,
    'div',
    '',
    `position: fixed; left: 16px; right: 16px; bottom: 24px; margin: auto; width: fit-content; max-width: 40em;
     max-height: 40vh; overflow: hidden; padding: 12px 18px; border-radius: 10px; background: #111e; line-height: 1.4;
     white-space: pre-wrap; overflow-wrap: anywhere; pointer-events: none`,
  );
  /**
   * The trigger that is shown.
   * @type {StandeeNode | undefined}
   */
  #node;
  #secondsLeft = 0;

  constructor() {
    this.#box.role = 'status';
    this.#box.hidden = true;
  }

  /** @param {StandeeNode} node */
  show(node) {
    this.#box.replaceChildren();
    const title = append(this.#box, 'div', '');
    append(title, 'strong', nameOf(node));
    append(title, 'span', node.get('class'), 'margin-left: 0.8em; opacity: 0.6');
    const fields = append(this.#box, 'div', '', 'display: grid; grid-template-columns: max-content auto; gap: 0 0.8em');
    for (const name of Object.keys(node.properties)) {
      append(fields, 'span', name, 'opacity: 0.6');
      append(fields, 'span', textOf(node.field(name)));
    }
    this.#node = node;
    this.#secondsLeft = lingerSeconds;
    this.#box.hidden = false;
  }

  /**
   * Adds a line under what is shown.
   * @param {string} text
   */
  note(text) {
    append(this.#box, 'div', text, 'color: #fc6');
    this.#box.hidden = false;
  }

  /**
   * Hides it a while after the player has left its trigger.
   * @param {number} seconds Since the last call.
   * @param {StandeeNode[]} triggers Those that the player is in.
   */
  advance(seconds, triggers) {
    if (!this.#node || triggers.includes(this.#node)) return;
    this.#secondsLeft -= seconds;
    if (this.#secondsLeft > 0) return;
    this.#node = undefined;
    this.#box.replaceChildren();
    this.#box.hidden = true;
  }
}
