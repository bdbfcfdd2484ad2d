// The Playback part: the cube's solution, watched or found by hand.

import { BLANK, COLOUR_NAMES, isScrambled } from "../cube/colours.js";
import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { sizeOf } from "../cube/space.js";
import { Latest, onRestored, scramble } from "../lib/api.js";
import { currentCube, replaceCube, undo } from "../lib/current.js";
import { byId, find, onClick, radioGroup, setText, show } from "../lib/dom.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { go } from "../lib/router.js";
import { recallRecord, rememberRecord } from "../lib/saved.js";
import { toast } from "../lib/toast.js";
import { ByHand } from "./by-hand.js";
import { Watch } from "./watch.js";

/** @import { Cube } from "../lib/current.js" */
/** @import { Handover } from "../lib/router.js" */

export const mountPlayback = () => new Playback();

class Playback {
  #view = new CubeView(find("play-cube", HTMLCanvasElement));
  #watch = new Watch(this.#view, () => this.#save());
  #hand = new ByHand(this.#view, () => this.#save());
  /** @type {Watch | ByHand} */
  #mode = this.#watch;
  #selectMode = radioGroup("play-mode", (mode) => this.#switchTo(mode === "hand" ? this.#hand : this.#watch));
  #scrambling = new Latest();
  /** The colours of the shared cube that is on show, or "" while none is. */
  #colors = "";
  #title = "";

  constructor() {
    handleGestures(this.#view, { turnable: () => this.#mode === this.#hand, turn: (move) => this.#hand.turn(move) });
    for (const size of [2, 3, 4]) onClick(`play-random-${size}`, () => this.#scramble(size));
    onClick("play-edit", () => go("paint"));
    onClick("play-coach", () => this.#coach());
    onRestored(() => byId("playback").hidden || !this.#colors || this.#mode.resume());
  }

  /** @param {Handover} [handover] */
  enter(handover) {
    const cube = currentCube();
    const playable = cube !== undefined && isScrambled(cube.colors);
    this.leave();
    byId("playback").dataset.empty = String(!playable);
    if (!playable) return this.#showNone(cube);

    const saved = recallRecord("playback");
    const kept = saved?.colors === cube.colors && !handover?.moves && !handover?.lead ? saved : undefined;
    this.#title = String(handover?.title ?? kept?.title ?? "");
    this.#colors = "";
    this.#view.resetAngle();
    this.#use(kept?.hand ? this.#hand : this.#watch);
    // Each shows its cube as it is restored, so the one in use goes last.
    this.#watch.restore(kept?.watch ?? { colors: cube.colors, lead: handover?.lead, given: handover?.moves });
    if (kept?.hand) this.#hand.restore(kept.hand);
    this.#colors = cube.colors;
    this.#resume();
    setText("play-title", this.#title || (cube.random ? "A random cube" : "Your solution"));
    if (cube.doubt) showProblem("doubt", "This may not be your cube: its colours are in doubt.", { label: "Check it", run: () => go("paint") });
  }

  leave() {
    this.#scrambling.cancel();
    this.#mode.rest();
    clearProblem("doubt");
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#colors !== "" && !event.ctrlKey && !event.metaKey && this.#mode.key(event);
  }

  /** @param {Cube | undefined} cube */
  #showNone(cube) {
    this.#colors = "";
    const unfinished = cube?.colors.includes(BLANK);
    setText("play-title", "Playback");
    setText("play-hold", "Watch a solution in 3D, or turn the cube yourself.");
    setText("play-none", !cube ? "There is no cube yet" : unfinished ? "Your cube is only partly painted" : "Your cube is solved");
    setText("play-paint", unfinished ? "Finish painting" : "Paint a cube");
  }

  #save() {
    if (!this.#colors) return;
    const hand = this.#mode === this.#hand ? this.#hand.place : undefined;
    rememberRecord("playback", { colors: this.#colors, title: this.#title, watch: this.#watch.place, hand });
  }

  /** @param {number} size */
  async #scramble(size) {
    const signal = this.#scrambling.begin();
    show({ "play-scrambling": true });
    const { colors } = await scramble({ size }, signal).finally(() => show({ "play-scrambling": false }));
    const [old, mode] = [currentCube(), this.#mode];
    replaceCube({ colors, random: true });
    this.enter();
    if (mode !== this.#mode) this.#switchTo(mode);
    scrollTo(0, 0);
    if (!old || old.random) return;
    const bringBack = () => {
      while (currentCube()?.random) if (!undo()) break;
      go("playback");
    };
    toast("A random cube has taken the place of yours.", { label: "Undo", run: bringBack });
  }

  /** The coach starts from the cube on show, and keeps any count. */
  #coach() {
    const [cube, colors] = [currentCube(), this.#mode.unsolvedCube];
    if (cube && cube.colors !== colors) replaceCube({ colors, tally: cube.tally, random: cube.random, doubt: cube.doubt });
    go("coach", { colors });
  }

  /**
   * Each mode carries on from the cube that the other left, unless that is solved.
   * @param {Watch | ByHand} mode
   */
  #switchTo(mode) {
    const colors = this.#mode.unsolvedCube;
    this.#mode.rest();
    if (mode === this.#hand || colors !== this.#watch.unsolvedCube) mode.restore({ colors });
    this.#use(mode);
    this.#resume();
  }

  /** @param {Watch | ByHand} mode */
  #use(mode) {
    const byHand = mode === this.#hand;
    this.#mode = mode;
    this.#selectMode(byHand ? "hand" : "watch");
    byId("playback").dataset.mode = byHand ? "hand" : "watch";
    show({ "play-hand": byHand, "hand-status": byHand, "play-watch": !byHand, "play-transport": !byHand });
  }

  #resume() {
    this.#mode.resume();
    setText("play-hold", holdOf(this.#mode.place.colors));
    this.#save();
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
