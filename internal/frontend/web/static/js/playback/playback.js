// The Playback part: a cube whose solution can be watched, or found by hand.

import { COLOUR_NAMES, isCube } from "../cube/colours.js";
import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { sizeOf } from "../cube/space.js";
import { Latest, scramble } from "../lib/api.js";
import { byId, find, onClick, radioGroup, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { ByHand } from "./by-hand.js";
import { Watch } from "./watch.js";

/** @import { Handover } from "../lib/router.js" */

export const mountPlayback = () => new Playback();

class Playback {
  #view = new CubeView(find("play-cube", HTMLCanvasElement));
  #watch = new Watch(this.#view);
  #hand = new ByHand(this.#view);
  /** @type {Watch | ByHand} */
  #mode = this.#watch;
  #selectMode = radioGroup("play-mode", (mode) => this.#switchTo(mode === "hand"));
  #selectSize = radioGroup("play-size", (size) => this.#scramble(Number(size)));
  #scrambling = new Latest();
  #loaded = false;

  constructor() {
    handleGestures(this.#view, { turnable: () => this.#mode === this.#hand, turn: (move) => this.#hand.turn(move) });
    onClick("play-scramble", () => this.#scramble(this.#view.size));
  }

  /** @param {Handover} [handover] */
  enter(handover) {
    const last = recall("playback", "");
    this.#selectSize(this.#view.size);
    if (handover) this.#load(handover.colors, false);
    else if (this.#loaded) this.#mode.resume();
    else if (isCube(last)) this.#load(last, false);
    else void this.#scramble(3);
  }

  leave() {
    this.#scrambling.cancel();
    this.#mode.rest();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return !event.ctrlKey && !event.metaKey && this.#mode.key(event);
  }

  /** @param {number} size */
  async #scramble(size) {
    this.#mode.rest();
    if (this.#mode === this.#watch) this.#watch.wait("Scrambling…");
    const { colors } = await scramble({ size }, this.#scrambling.begin());
    this.#load(colors, this.#mode === this.#hand);
  }

  /**
   * @param {string} colors
   * @param {boolean} byHand
   */
  #load(colors, byHand) {
    this.#loaded = true;
    remember("playback", colors);
    this.#selectSize(sizeOf(colors));
    this.#view.resetAngle();
    this.#begin(colors, byHand);
  }

  /**
   * Each mode carries on from the cube that the other left, unless that is solved.
   * @param {boolean} byHand
   */
  #switchTo(byHand) {
    this.#begin(this.#mode.unsolvedCube, byHand);
  }

  /**
   * @param {string} colors
   * @param {boolean} byHand
   */
  #begin(colors, byHand) {
    this.#mode.rest();
    this.#mode = byHand ? this.#hand : this.#watch;
    this.#selectMode(byHand ? "hand" : "watch");
    byId("play-hand").hidden = !byHand;
    for (const id of ["play-watch", "play-transport"]) byId(id).hidden = byHand;
    setText("play-hold", holdOf(colors));
    this.#mode.begin(colors);
  }
}

/** @param {string} colors */
function holdOf(colors) {
  const size = sizeOf(colors);
  const named = (/** @type {number} */ sticker) => COLOUR_NAMES[colors[sticker]];
  if (size === 3) return `Start with the ${named(4)} centre on top and the ${named(22)} centre facing you.`;
  const area = size * size;
  return `Start with the top front right corner showing ${named(area - 1)} on top and ${named(2 * area + size - 1)} toward you.`;
}
