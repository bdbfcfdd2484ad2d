// Plays a list of moves on a 3D cube.

import { solved } from "./colours.js";
import { applied, inverse, turnOf } from "./moves.js";
import { sizeOf } from "./space.js";

/** @import { CubeView } from "./cube-view.js" */

const QUARTER_MS = 380;
const REST_MS = 320;

export class Player {
  /** @type {string[]} */
  moves = [];
  /** How many moves have been made. */
  position = 0;
  playing = false;
  speed = 1;
  /** The stickers to feature at a position. @type {(position: number) => number[]} */
  featured = () => [];
  /** The cube before each move, and after the last. @type {string[]} */
  #states = [solved(3)];
  #rest = 0;

  /**
   * @param {CubeView} view
   * @param {() => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.changed = changed;
  }

  get colors() {
    return this.#states[this.position];
  }

  /** The cube before any move. */
  get start() {
    return this.#states[0];
  }

  /**
   * @param {string} colors
   * @param {string[]} moves
   */
  load(colors, moves) {
    this.moves = moves;
    this.#states = [colors];
    for (const [k, move] of moves.entries()) this.#states.push(applied(this.#states[k], move));
    this.jump(0);
  }

  /** @param {number} position */
  jump(position) {
    this.#halt();
    this.position = position;
    this.#settle();
  }

  pause() {
    this.#halt();
    this.changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  play() {
    if (!this.moves.length) return;
    this.jump(this.position < this.moves.length ? this.position : 0);
    this.playing = true;
    this.changed();
    this.#playOn();
  }

  /** @param {1 | -1} way */
  step(way) {
    this.#halt();
    void this.#advance(way);
  }

  /**
   * Space plays or pauses, the arrows step, and Home and End jump.
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was one of those
   */
  press(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.jump(0),
      End: () => this.jump(this.moves.length),
    };
    if (event.type === "keydown") actions[event.key]?.();
    return event.key in actions;
  }

  #halt() {
    clearTimeout(this.#rest);
    this.playing = false;
  }

  #playOn() {
    this.#rest = setTimeout(async () => {
      if ((await this.#advance(1)) && this.playing) this.#playOn();
    }, REST_MS / this.speed);
  }

  /**
   * The position changes at once, so that quick presses each count.
   * @param {1 | -1} way
   */
  async #advance(way) {
    const move = this.moves[way > 0 ? this.position : this.position - 1];
    this.#settle();
    if (!move) return false;
    this.position += way;
    if (!(await this.view.animate(way > 0 ? move : inverse(move), QUARTER_MS / this.speed))) return false;
    this.playing &&= this.position < this.moves.length;
    this.#settle();
    return true;
  }

  #settle() {
    const next = this.moves[this.position];
    const { colors } = this;
    const arrow = next ? turnOf(next, sizeOf(colors)) : undefined;
    this.view.show({ colors, arrow, featured: this.featured(this.position) });
    this.changed();
  }
}
