// The baked prefabs that a bundle's scene holds, for a game to spawn.

import { causeOf } from './assets.js';
import { readNodes } from './read.js';
import { Stage } from './stage.js';

/** @import {Item} from './stage.js' */

/**
 * A prefab is checked when it is first spawned. Outside a bundle "prefabs" is an unknown key, which may hold anything
 * and must not keep the scene from loading.
 */
export class Prefabs {
  /** @type {Map<string, {json: object, root?: Item}>} */
  #byName = new Map();
  #stage;

  /**
   * @param {any} json The value of the scene's "prefabs".
   * @param {Stage} stage The scene whose assets and layers they use.
   */
  constructor(json, stage) {
    this.#stage = stage;
    for (const prefab of Array.isArray(json) ? json : [])
      if (typeof prefab?.name === 'string' && !this.#byName.has(prefab.name))
        this.#byName.set(prefab.name, { json: prefab });
  }

  get names() {
    return [...this.#byName.keys()];
  }

  /**
   * The prefab's top-level nodes. They are in no scene, and are only to be copied.
   * @param {string} name
   */
  partsOf(name) {
    const prefab = this.#byName.get(name);
    if (!prefab) throw new Error(`there is no prefab "${name}"`);
    const { header, assets } = this.#stage;
    const ignore = () => {};
    try {
      prefab.root ??= new Stage(
        { ...header, nodes: readNodes(prefab.json, ignore, header.version) },
        assets,
        ignore,
      ).root;
    } catch (cause) {
      throw new Error(`the prefab "${name}": ${causeOf(cause)}`, { cause });
    }
    return prefab.root.children;
  }
}
