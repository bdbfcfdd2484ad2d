// The cube being painted, one for each size, with undo.

import { BLANK, blank, isCube, solved } from "../cube/colours.js";
import { sizeOf } from "../cube/space.js";
import { recall, remember } from "../lib/saved.js";

/**
 * Only a 3x3 has centres that fix its colours; other sizes start blank.
 * @param {number} size
 */
export function centresOnly(size) {
  if (size !== 3) return blank(size);
  return [...solved(size)].map((letter, sticker) => (sticker % 9 === 4 ? letter : BLANK)).join("");
}

export class Draft {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];

  /** @param {number} size */
  constructor(size) {
    const saved = recall(`paint-${size}`, "");
    this.size = size;
    this.colors = isCube(saved) && sizeOf(saved) === size ? saved : centresOnly(size);
  }

  /** @param {string} colors */
  replace(colors) {
    if (colors === this.colors) return;
    this.past.push(this.colors);
    this.future = [];
    this.#keep(colors);
  }

  /**
   * @param {number} sticker
   * @param {string} letter
   */
  paint(sticker, letter) {
    this.replace(this.colors.slice(0, sticker) + letter + this.colors.slice(sticker + 1));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const colors = from.pop();
    if (!colors) return;
    to.push(this.colors);
    this.#keep(colors);
  }

  /** @param {string} colors */
  #keep(colors) {
    this.colors = colors;
    remember(`paint-${this.size}`, colors);
  }
}
