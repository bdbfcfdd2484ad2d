// One clock for the film, the 3D cube and the plot of the stages.

import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { applied } from "../cube/moves.js";
import { showPlaying } from "../cube/notation.js";
import { byId, find, make, onClick, setText } from "../lib/dom.js";
import { clockText } from "../lib/words.js";

/** @import { Analysis, Move } from "./kept.js" */

/** How much is shown before the first turn and after the last. */
const MARGIN_S = 0.6;
const QUARTER_MS = 110;

export class Timeline {
  /** How many moves have been made. */
  position = 0;
  #view = new CubeView(find("film-cube", HTMLCanvasElement));
  #slider = find("film-position", HTMLInputElement);
  /** @type {Move[]} */
  #moves = [];
  /** The cube before each move, and after the last. @type {string[]} */
  #states = [];
  #span = { from: 0, to: 0, began: 0 };
  #time = 0;
  /** The animation frame that is awaited while it plays. */
  #frame = 0;
  #video;
  #moved;

  /**
   * @param {HTMLVideoElement} video it is hidden where there is no film
   * @param {() => void} moved told when the position has changed
   */
  constructor(video, moved) {
    this.#video = video;
    this.#moved = moved;
    handleGestures(this.#view);
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    onClick("film-toggle", () => this.toggle());
    onClick("film-back", () => this.jump(this.position - 1));
    onClick("film-forward", () => this.jump(this.position + 1));
  }

  /** @param {Analysis} analysis */
  load({ colors, moves, stages, t, seconds }) {
    const [from, to] = [Math.max(0, t - MARGIN_S), t + seconds + MARGIN_S];
    const percent = (/** @type {number} */ share) => `${100 * share}%`;
    this.#moves = moves;
    this.#span = { from, to, began: t };
    this.#states = [colors];
    for (const [k, move] of moves.entries()) this.#states.push(move.colors ?? applied(this.#states[k], move.move));
    Object.assign(this.#slider, { min: from, max: to });
    byId("film-plot").replaceChildren(...stages.filter((stage) => stage.seconds).map((stage) => {
      const bar = make("li", {}, stage.name);
      Object.assign(bar.style, { left: percent((stage.t - from) / (to - from)), width: percent(stage.seconds / (to - from)) });
      bar.style.setProperty("--share", percent(stage.recognition / stage.seconds));
      return bar;
    }));
    this.seek(from);
  }

  /**
   * Goes to just before a move.
   * @param {number} position
   */
  jump(position) {
    const at = Math.max(0, Math.min(position, this.#moves.length));
    const [before, after] = [this.#moves[at - 1]?.t ?? this.#span.from, this.#moves[at]?.t ?? this.#span.to];
    this.seek(Math.max((before + after) / 2, after - MARGIN_S), at);
  }

  /**
   * @param {number} time
   * @param {number} [position]
   */
  seek(time, position = this.#positionAt(time)) {
    this.pause();
    if (!this.#video.hidden) this.#video.currentTime = time;
    this.#showTime(time);
    this.#settle(position);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#video.pause();
    showPlaying(byId("film-toggle"), false);
  }

  toggle() {
    if (this.#frame) return this.pause();
    if (this.position === this.#moves.length) this.seek(this.#span.from);
    if (!this.#video.hidden) void this.#video.play();
    showPlaying(byId("film-toggle"), true);
    this.#playOn(performance.now());
  }

  /** @param {number} before */
  #playOn(before) {
    this.#frame = requestAnimationFrame((now) => {
      this.#showTime(this.#video.hidden ? this.#time + (now - before) / 1000 : this.#video.currentTime);
      void this.#catchUp(this.#positionAt(this.#time + QUARTER_MS / 2000)); // a move's time is when it is half way
      if (this.#time < this.#span.to && (this.#video.hidden || !this.#video.ended)) this.#playOn(now);
      else this.pause();
    });
  }

  /** @param {number} position */
  async #catchUp(position) {
    if (position <= this.position) return;
    this.#settle(position - 1);
    this.position = position;
    if (await this.#view.animate(this.#moves[position - 1].move, QUARTER_MS)) this.#settle(position);
  }

  /** @param {number} time */
  #positionAt(time) {
    return this.#moves.findLastIndex(({ t }) => t <= time) + 1;
  }

  /** @param {number} time */
  #showTime(time) {
    this.#slider.valueAsNumber = this.#time = time;
    setText("film-clock", clockText(1000 * Math.max(0, Math.min(time, this.#span.to - MARGIN_S) - this.#span.began)));
  }

  /** @param {number} position */
  #settle(position) {
    this.position = position;
    this.#view.show({ colors: this.#states[position] });
    this.#moved();
  }
}
