// Stickers to colour by tap or by key: the whole net, or one face at a time where
// the style sheet finds too little room. Its markup is the template "editor".

import { BLANK } from "../cube/colours.js";
import { Net } from "../cube/net.js";
import { FACE_NAMES, clamp, placeOf, sizeOf } from "../cube/space.js";
import { ARROWS, byId, onClick, setAttributes, setText } from "../lib/dom.js";
import { capitalised } from "../lib/words.js";
import { READING_ORDER, beside, holdFor, readingOrder } from "./cursor.js";
import { BRUSHES, Palette } from "./palette.js";

/** @typedef {{before: number, after: number}} Stroke where the cursor was around one sticker's painting, for undo and redo */

/**
 * @typedef {object} Owner
 * @property {(sticker: number, letter: string, stroke: Stroke) => void} paint
 * @property {boolean} erases whether a sticker may be made blank
 * @property {(face: number) => void} [turned] told when a key or button goes to a face
 */

export class Editor {
  #colors = "";
  /** A place in the reading order. As in a text field, it can be one past the last. */
  #cursor = 0;
  #id;
  #owner;
  #net;
  #map;
  #palette;

  /**
   * @param {string} id what the template was given
   * @param {Owner} owner
   */
  constructor(id, owner) {
    this.#id = id;
    this.#owner = owner;
    this.#net = new Net(byId(`${id}-net`), "button");
    this.#map = new Net(byId(`${id}-map`), "span", "button");
    this.#palette = new Palette(`${id}-palette`, owner.erases ? BRUSHES : BRUSHES.slice(0, -1));
    this.#net.root.addEventListener("click", ({ target }) => this.tap(this.#net.cells.findIndex((cell) => cell === target)));
    this.#map.root.addEventListener("click", ({ target }) => {
      const face = this.#map.faces.findIndex((element) => target instanceof Node && element.contains(target));
      if (face >= 0) this.#turnTo(READING_ORDER.indexOf(face));
    });
    onClick(`${id}-previous`, () => this.#turnTo(READING_ORDER.indexOf(this.#face) + 5));
    onClick(`${id}-following`, () => this.#turnTo(READING_ORDER.indexOf(this.#face) + 1));
  }

  get #order() {
    return readingOrder(sizeOf(this.#colors));
  }

  get #sticker() {
    return this.#order[Math.min(this.#cursor, this.#colors.length - 1)];
  }

  get #face() {
    return placeOf(sizeOf(this.#colors), this.#sticker).face;
  }

  /**
   * @param {string} colors
   * @param {number[]} marked
   */
  show(colors, marked) {
    if (colors.length !== this.#colors.length) this.#cursor = 0;
    this.#colors = colors;
    this.#net.show(colors, marked);
    this.#map.show(colors, marked);
    this.#palette.count(colors);
    this.moveTo(this.#cursor);
  }

  /**
   * Paints a sticker with the chosen colour.
   * @param {number} sticker
   */
  tap(sticker) {
    if (sticker < 0) return;
    const place = this.#order.indexOf(sticker);
    this.moveTo(place);
    this.#owner.paint(sticker, this.#palette.brush, { before: place, after: place });
  }

  /** @param {number} [sticker] by default the cursor's */
  focus(sticker) {
    if (sticker !== undefined) this.moveTo(this.#order.indexOf(sticker));
    this.#net.cells[this.#sticker].focus();
    this.#owner.turned?.(this.#face);
  }

  /** @param {number} place in the reading order */
  moveTo(place) {
    this.#cursor = clamp(place, 0, this.#colors.length);
    const [sticker, face] = [this.#sticker, this.#face];
    this.#net.cells.forEach((cell, k) => (cell.tabIndex = k === sticker ? 0 : -1));
    this.#net.faces.forEach((element, k) => element.classList.toggle("current", k === face));
    this.#map.faces.forEach((element, k) => setAttributes(element, { "aria-current": k === face && "true" }));
    setText(`${this.#id}-side`, capitalised(FACE_NAMES[face]));
    setText(`${this.#id}-hold`, holdFor(this.#colors, face));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was used
   */
  key({ type, key, ctrlKey, metaKey, target }) {
    if (type !== "keydown" || ctrlKey || metaKey) return false;
    const [letter, place] = [key.toUpperCase(), this.#cursor];
    const inList = target instanceof HTMLInputElement && target.closest("dialog") !== null; // elsewhere a list has had its keys
    if (/^[0-6]$/.test(key)) this.#palette.pick(BRUSHES[(Number(key) + 6) % 7]);
    else if (this.#palette.brushes.includes(letter)) this.#type(place, letter, place + 1);
    else if (key === "Backspace" && this.#owner.erases) this.#type(place - 1, BLANK, place - 1);
    else if (key === "Delete" && this.#owner.erases) this.#type(Math.min(place, this.#colors.length - 1), BLANK, place);
    else if (Object.hasOwn(ARROWS, key) && !inList) this.focus(beside(sizeOf(this.#colors), this.#sticker, ARROWS[key]));
    else return false;
    return true;
  }

  /**
   * @param {number} place
   * @param {string} letter
   * @param {number} after
   */
  #type(place, letter, after) {
    const sticker = this.#order[place];
    if (sticker === undefined) return;
    this.#owner.paint(sticker, letter, { before: this.#cursor, after });
    this.moveTo(after);
    this.focus();
  }

  /** @param {number} rank of a face in the reading order, which goes round */
  #turnTo(rank) {
    this.moveTo(((rank % 6) * this.#colors.length) / 6);
    this.#owner.turned?.(this.#face);
  }
}
