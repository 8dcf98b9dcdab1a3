// The game's own objects that one camera sees, and their places among its draws.

import { Group } from 'three';

/** @import {Attachment} from '../attachment.js' */
/** @import {DrawOrder} from '../drawOrder.js' */
/** @import {Shot} from '../plan.js' */
/** @import {Stage} from '../stage.js' */

export class OwnObjects {
  /** An object has one parent, so each camera takes those that it sees before it draws. */
  group = new Group();
  /**
   * In order, by the index of the draw that they come before.
   * @type {Map<number, Attachment[]>}
   */
  #gaps = new Map();

  /** The indices of the draws that must start a new draw call, ascending. */
  get breaks() {
    return [...this.#gaps.keys()];
  }

  /**
   * The order must be up to date.
   * @type {(stage: Stage, order: DrawOrder, shot: Shot) => void}
   */
  gather(stage, order, shot) {
    const seen = [...stage.attachments].filter(({ item, layer }) => item.visible && (shot.mask >> layer) & 1);
    const holders = new Set(seen.map(({ holder }) => holder.id));
    for (const holder of this.group.children.filter(({ id }) => !holders.has(id))) this.group.remove(holder);
    for (const { holder } of seen) if (holder.parent !== this.group) this.group.add(holder);
    const sorted = seen
      .map((attachment) => ({ attachment, key: attachment.sortKey(shot) }))
      .sort((one, other) => order.compareKeys(one.key, other.key));
    this.#gaps.clear();
    for (const { attachment, key } of sorted) {
      const place = order.placeOf(key);
      if (!this.#gaps.get(place)?.push(attachment)) this.#gaps.set(place, [attachment]);
    }
  }

  /** @param {number[]} callsBefore For each of `breaks`. The draw calls have a `renderOrder` of 1, 2, 3 and so on. */
  arrange(callsBefore) {
    [...this.#gaps.values()].forEach((attachments, gap) => {
      const share = 1 / attachments.length;
      attachments.forEach((each, at) =>
        each.drawBetween(callsBefore[gap] + at * share, callsBefore[gap] + (at + 1) * share),
      );
    });
  }
}
