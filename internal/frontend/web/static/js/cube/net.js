// The cube unfolded flat.

import { make, setAttributes } from "../lib/dom.js";
import { BLANK, COLOUR_NAMES } from "./colours.js";
import { FACES, FACE_NAMES, placeOf, sizeOf } from "./space.js";

export class Net {
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {HTMLElement[]} */
  faces = [];

  /**
   * @param {HTMLElement} root
   * @param {"span" | "button"} [tag] what each sticker is made of
   * @param {"div" | "button"} [faceTag]
   */
  constructor(root, tag = "span", faceTag = "div") {
    this.root = root;
    this.tag = tag;
    this.faceTag = faceTag;
  }

  /**
   * @param {string} colors
   * @param {number[]} [marked] stickers to outline
   */
  show(colors, marked = []) {
    const size = sizeOf(colors);
    if (this.cells.length !== colors.length) this.#build(size);
    if (this.root.role === "img") this.#describe(colors);
    this.cells.forEach((cell, sticker) => {
      const letter = colors[sticker];
      const isMarked = marked.includes(sticker);
      if (cell.dataset.colour === letter && cell.classList.contains("marked") === isMarked) return;
      cell.dataset.colour = letter;
      cell.textContent = letter === BLANK || this.faceTag === "button" ? "" : letter;
      cell.classList.toggle("marked", isMarked);
      const { face, row, column } = placeOf(size, sticker);
      const label = `${FACE_NAMES[face]}, row ${row + 1}, column ${column + 1}: ${COLOUR_NAMES[letter]}`;
      setAttributes(cell, { "aria-label": this.tag === "button" && label + (isMarked ? ", check this one" : "") });
    });
  }

  /**
   * A screen reader does not look inside a picture.
   * @param {string} colors
   */
  #describe(colors) {
    const area = colors.length / 6;
    const names = [...colors].map((letter) => COLOUR_NAMES[letter]);
    const text = FACE_NAMES.map((name, face) => `${name}: ${names.slice(face * area, (face + 1) * area).join(", ")}.`).join(" ");
    if (this.root.getAttribute("aria-description") !== text) this.root.setAttribute("aria-description", text);
  }

  /** @param {number} size */
  #build(size) {
    const area = size * size;
    this.cells = Array.from({ length: 6 * area }, (_, sticker) =>
      make(this.tag, { class: "sticker", "data-sticker": sticker, tabindex: this.tag === "button" && (sticker ? -1 : 0) }),
    );
    this.root.style.setProperty("--size", String(size));
    this.faces = [...FACES].map((letter, face) =>
      make(this.faceTag, { class: "face", "data-face": letter, "aria-label": this.faceTag === "button" && FACE_NAMES[face] },
        ...this.cells.slice(face * area, (face + 1) * area)),
    );
    this.root.replaceChildren(...this.faces);
  }
}
