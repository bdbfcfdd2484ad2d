// The colours to paint with, each with the number of stickers that it still needs.

import { BLANK, COLOUR_NAMES } from "../cube/colours.js";
import { byId, icon, make, radioGroup } from "../lib/dom.js";

/** In the order of the keys 1 to 6, then 0. */
export const BRUSHES = [..."WYROGB", BLANK];

export class Palette {
  brush = BRUSHES[0];
  #counts = BRUSHES.map(() => make("small", { "aria-hidden": "true" }));
  #select;

  /**
   * @param {string} id
   * @param {string[]} brushes
   */
  constructor(id, brushes) {
    this.brushes = brushes;
    byId(id).append(
      ...brushes.map((letter, k) => {
        const name = letter === BLANK ? "eraser" : COLOUR_NAMES[letter];
        const input = make("input", { type: "radio", name: id, value: letter, "aria-label": name });
        return make("label", { "data-colour": letter, title: name }, letter === BLANK ? icon("eraser") : letter, this.#counts[k], input);
      }),
    );
    this.#select = radioGroup(id, (letter) => (this.brush = letter));
    this.#select(this.brush);
  }

  /** @param {string} letter */
  pick(letter) {
    if (!this.brushes.includes(letter)) return;
    this.brush = letter;
    this.#select(letter);
  }

  /** @param {string} colors */
  count(colors) {
    BRUSHES.slice(0, 6).forEach((letter, k) => {
      const needed = colors.length / 6 - [...colors].filter((other) => other === letter).length;
      this.#counts[k].textContent = needed < 0 ? `+${-needed}` : String(needed || "");
      this.#counts[k].classList.toggle("over", needed < 0);
    });
  }
}
