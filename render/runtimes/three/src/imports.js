// Brings the assets, layers and classes that some nodes use from one scene's header into another's.

import { layerIdOf } from './input.js';
import { areEqual } from './values.js';

/** @import {Assets, LoadedAsset} from './assets.js' */
/** @import {Header, Stage} from './stage.js' */

const layerIds = [...Array(32).keys()];

/** @type {(asset: LoadedAsset | undefined) => unknown} */
const contentOf = (asset) => asset?.model ?? asset?.sheet?.pictures[0].data;

/** It works on copies, which the caller gives to a stage once nothing can fail any more. */
export class Imports {
  #source;
  /** @type {Map<string, string>} */
  #assetIds = new Map();

  /**
   * @param {Stage} source
   * @param {Header} header
   * @param {Assets} assets
   */
  constructor(source, header, assets) {
    this.#source = source;
    this.header = { ...header, assets: [...header.assets], layers: [...header.layers], classes: [...header.classes] };
    this.assets = new Map(assets);
  }

  /**
   * The id that an asset of the source has here. It is another one where its own means something else.
   * @param {string} id
   */
  asset(id) {
    const loaded = this.#source.assets.get(id);
    const known = this.#assetIds.get(id);
    const data = loaded && !known && this.#source.header.assets.find((each) => each.id === id);
    if (!data) return known ?? id;
    /** @param {string} taken */
    const isSame = (taken) =>
      contentOf(this.assets.get(taken)) === contentOf(loaded) &&
      this.header.assets.some((each) => each.id === taken && areEqual({ ...each, id }, data));
    let own = id;
    for (let number = 2; this.assets.has(own) && !isSame(own); number++) own = `${id} ${number}`;
    if (!this.assets.has(own)) {
      this.assets.set(own, loaded);
      this.header.assets.push({ ...data, id: own });
    }
    this.#assetIds.set(id, own);
    return own;
  }

  /**
   * The id of the layer that has the name of this one of the source. One that is missing is added, below those that
   * are above it there.
   * @param {number} id
   */
  layer(id) {
    const { name, sort, lit, index } = this.#source.layers[id];
    const { layers } = this.header;
    if (!layers.some((each) => each.name === name)) {
      const free = [id, ...layerIds].find((each) => !layers.some((layer) => layer.id === each));
      if (free === undefined) throw new Error(`there is no room for the layer "${name}" beside the 32 of the scene`);
      const above = this.#source.header.layers.slice(index).map((each) => each.name);
      const place = layers.findIndex((each) => above.includes(each.name));
      layers.splice(place < 0 ? layers.length : place, 0, { id: free, name, sort, lit });
    }
    return layerIdOf(layers, name);
  }

  /**
   * A camera's mask, in which each layer that both have is as it was.
   * @param {number} mask
   */
  mask(mask) {
    let own = mask;
    for (const { id, name } of this.header.layers) {
      const earlier = this.#source.header.layers.find((each) => each.name === name);
      if (earlier) own = (own & ~(1 << id)) | (((mask >> earlier.id) & 1) << id);
    }
    return own >>> 0;
  }

  /**
   * Adds the source's class of that name, unless there is one here.
   * @param {string} name
   */
  addClass(name) {
    const data = this.#source.header.classes.find((each) => each.name === name);
    if (data && !this.header.classes.some((each) => each.name === name)) this.header.classes.push(data);
  }
}
