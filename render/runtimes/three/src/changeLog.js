/** The slots that have changed, in order. Each follower keeps its own position in it, which starts at -1. */
export class ChangeLog {
  /** @type {number[]} */
  #slots = [];
  #forgotten = 0;

  /** The position of a follower that is up to date. */
  get end() {
    return this.#forgotten + this.#slots.length;
  }

  /**
   * @param {number} slot
   * @param {number} least At least so many of the latest changes are remembered.
   */
  add(slot, least) {
    if (this.#slots.push(slot) < 2 * least) return;
    this.#slots = this.#slots.slice(least);
    this.#forgotten += least;
  }

  /** Makes every follower start again. */
  restart() {
    this.#forgotten = this.end + 1;
    this.#slots = [];
  }

  /**
   * A slot may be listed more than once. Undefined when the follower must start again.
   * @param {number} position
   */
  since(position) {
    return position < this.#forgotten ? undefined : this.#slots.slice(position - this.#forgotten);
  }
}
