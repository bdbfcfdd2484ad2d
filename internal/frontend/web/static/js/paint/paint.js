// The Paint part: colour a cube by hand, and have it checked as you go.

import { choosePhotos } from "../coach/photos.js";
import { BLANK, isCube, solved } from "../cube/colours.js";
import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { Net } from "../cube/net.js";
import { placeOf, sizeOf } from "../cube/space.js";
import { Latest, check } from "../lib/api.js";
import { ARROWS, byId, find, onClick, radioGroup, setText } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { recall, recallSize, remember } from "../lib/saved.js";
import { explain } from "../lib/words.js";
import { HOLDS, beside, following } from "./cursor.js";
import { Draft, centresOnly } from "./draft.js";
import { showFindings } from "./findings.js";
import { BRUSHES, Palette } from "./palette.js";

/** @import { Handover } from "../lib/router.js" */

export const mountPaint = () => new Paint();

class Paint {
  #view = new CubeView(find("paint-cube", HTMLCanvasElement));
  #net = new Net(byId("paint-net"), "button");
  #palette = new Palette();
  #drafts = [2, 3, 4].map((size) => new Draft(size));
  #draft = this.#drafts[recallSize("paint-size") - 2];
  #selectSize = radioGroup("paint-size", (size) => this.#useSize(Number(size)));
  #checking = new Latest();
  #cursor = 0;
  /** @type {number[]} */
  #doubtful = [];
  /** @type {number[]} */
  #marked = [];

  constructor() {
    handleGestures(this.#view, { tap: (sticker) => this.#paint(sticker, this.#palette.brush) });
    this.#net.root.addEventListener("click", ({ target }) => {
      const sticker = this.#net.cells.findIndex((cell) => cell === target);
      if (sticker >= 0) this.#paint(sticker, this.#palette.brush);
    });
    onClick("paint-undo", () => this.#edit((draft) => draft.undo()));
    onClick("paint-redo", () => this.#edit((draft) => draft.redo()));
    onClick("paint-solved", () => this.#load(solved(this.#draft.size)));
    onClick("paint-centres", () => this.#load(centresOnly(this.#draft.size)));
    onClick("paint-photos", choosePhotos);
    onClick("paint-scan", () => this.#load(recall("scan", "")));
    onClick("paint-solve", () => go("playback", { colors: this.#draft.colors }));
    onClick("paint-coach", () => go("coach", { colors: this.#draft.colors }));
    this.#offerMoves();
    this.#useSize(this.#draft.size);
  }

  /** @param {Handover} [handover] */
  enter(handover) {
    byId("paint-scan").hidden = !isCube(recall("scan", ""));
    if (handover) this.#load(handover.colors, handover.doubtful);
  }

  /** @param {KeyboardEvent} event */
  key({ type, key, shiftKey, ctrlKey, metaKey, target }) {
    if (type !== "keydown") return false;
    const { size } = this.#draft;
    const letter = key.toUpperCase();
    const onNet = this.#net.cells.some((cell) => cell === target);
    if (letter === "Z") this.#edit((draft) => (shiftKey ? draft.redo() : draft.undo()));
    else if (ctrlKey || metaKey) return false;
    else if (/^[0-6]$/.test(key)) this.#palette.pick(BRUSHES[(Number(key) + 6) % 7]);
    else if (BRUSHES.includes(letter)) this.#type(letter, 1);
    else if (onNet && key === "Backspace") this.#type(BLANK, -1);
    else if (onNet && key === "Delete") this.#paint(this.#cursor, BLANK);
    else if (onNet && key in ARROWS) this.#focus(beside(size, this.#cursor, ARROWS[key]));
    else return false;
    return true;
  }

  /**
   * Paints as a text field types: forward after a letter, and back before a rubbing out.
   * @param {string} letter
   * @param {1 | -1} way
   */
  #type(letter, way) {
    const next = following(this.#draft.size, this.#cursor, way);
    this.#paint(way > 0 ? this.#cursor : next, letter);
    this.#focus(next);
  }

  /**
   * @param {number} sticker
   * @param {string} letter
   */
  #paint(sticker, letter) {
    this.#doubtful = this.#doubtful.filter((other) => other !== sticker);
    this.#draft.paint(sticker, letter);
    this.#moveCursor(sticker);
    void this.#refresh();
  }

  /** @param {number} sticker */
  #focus(sticker) {
    this.#moveCursor(sticker);
    this.#net.cells[sticker].focus();
    this.#view.reveal(placeOf(this.#draft.size, sticker).face);
  }

  /** @param {number} sticker */
  #moveCursor(sticker) {
    this.#cursor = sticker;
    this.#net.cells.forEach((cell, k) => (cell.tabIndex = k === sticker ? 0 : -1));
    setText("paint-hold", HOLDS[placeOf(this.#draft.size, sticker).face]);
  }

  /** @param {number} size */
  #useSize(size) {
    this.#draft = this.#drafts[size - 2];
    this.#selectSize(size);
    remember("paint-size", size);
    setText("paint-centres", size === 3 ? "Centres only" : "Blank");
    this.#edit(() => {});
    this.#moveCursor(0);
  }

  /**
   * @param {string} colors
   * @param {number[]} [doubtful]
   */
  #load(colors, doubtful) {
    this.#useSize(sizeOf(colors));
    this.#edit((draft) => draft.replace(colors), doubtful);
  }

  /**
   * @param {(draft: Draft) => void} change
   * @param {number[]} [doubtful]
   */
  #edit(change, doubtful = []) {
    change(this.#draft);
    this.#doubtful = this.#marked = doubtful;
    void this.#refresh();
  }

  async #refresh() {
    const { colors, past, future } = this.#draft;
    this.#mark(this.#marked);
    this.#palette.count(colors);
    enable({ "paint-undo": past.length > 0, "paint-redo": future.length > 0, "paint-solve": false, "paint-coach": false });

    const result = await check({ colors }, this.#checking.begin());
    const ready = result.solvable && !result.solved;
    enable({ "paint-solve": ready, "paint-coach": ready });
    this.#mark([...this.#doubtful, ...result.faults.flatMap((fault) => fault.stickers ?? [])]);
    showFindings(result, this.#doubtful, (stickers) => {
      this.#mark(stickers);
      this.#focus(stickers[0]);
    });
  }

  /** @param {number[]} marked */
  #mark(marked) {
    const { colors } = this.#draft;
    this.#marked = marked;
    this.#net.show(colors, marked);
    this.#view.show({ colors, marked });
  }

  #offerMoves() {
    const dialog = find("moves-dialog", HTMLDialogElement);
    onClick("paint-moves", () => {
      setText("moves-problem", "");
      dialog.showModal();
    });
    onClick("moves-cancel", () => dialog.close());
    byId("moves-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      try {
        const { colors } = await check({ size: this.#draft.size, moves: find("moves-text", HTMLTextAreaElement).value });
        this.#load(colors);
        dialog.close();
      } catch (error) {
        setText("moves-problem", explain(error));
      }
    });
  }
}

/** @param {Record<string, boolean>} buttons */
function enable(buttons) {
  for (const [id, enabled] of Object.entries(buttons)) find(id, HTMLButtonElement).disabled = !enabled;
}
