// The cube beside the lessons, which plays whichever example is chosen.

import { leadTo } from "../coach/goal.js";
import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { markPosition, moveButton, showPlaying } from "../cube/notation.js";
import { algorithmOf, cuesOf } from "../cube/parts.js";
import { Player } from "../cube/player.js";
import { byId, find, onClick, setAttributes, setText } from "../lib/dom.js";

/** @import { Cue, Section } from "../cube/parts.js" */

/**
 * @typedef {object} Example
 * @property {string} title
 * @property {string} words
 * @property {string} colors
 * @property {string} [moves]
 * @property {number[][]} [pieces] to follow through the moves
 * @property {Section[]} [answer] in place of moves: kept out of sight until it is played
 * @property {number[]} [marked]
 * @property {import("../coach/goal.js").Goal} [goal] a pattern that the coach can lead a real cube to
 */

export class Demo {
  player = new Player(new CubeView(find("learn-cube", HTMLCanvasElement)), () => this.#showPosition());
  /** @type {Example | undefined} */
  #example;
  /** @type {Cue[]} */
  #cues = [];
  #hidesAnswer = false;
  /** The practice case to come back to, and how far it had got. @type {{example: Example, position: number, hidesAnswer: boolean} | undefined} */
  #kept;

  constructor() {
    handleGestures(this.player.view);
    onClick("learn-toggle", () => this.player.toggle());
    onClick("learn-return", () => this.#return());
    onClick("learn-lead", () => this.#example?.goal && leadTo(this.#example.goal));
    this.player.speed = 0.7;
    this.player.featured = (position) => this.#cues[position]?.featured ?? [];
  }

  /**
   * @param {Example} example
   * @param {Element | null} [source] the control to mark as chosen
   */
  show(example, source) {
    const { colors, moves = "", pieces, answer, marked } = example;
    for (const chosen of byId("learn").querySelectorAll(".chapter [aria-current]")) setAttributes(chosen, { "aria-current": false });
    source?.setAttribute("aria-current", "true");
    if (this.#kept && this.#kept.example === this.#example) Object.assign(this.#kept, { position: this.player.position, hidesAnswer: this.#hidesAnswer });
    this.#example = example;
    this.#cues = cuesOf(colors, answer ?? [{ moves, pieces }]);
    this.#hidesAnswer = answer !== undefined;
    const list = this.#cues.map(({ move }) => move);
    byId("learn-toggle").hidden = !list.length;
    byId("learn-lead").hidden = !example.goal;
    byId("learn-return").hidden = !this.#kept || this.#kept.example === example;
    byId("learn-moves").replaceChildren(...(list.length > 1 || answer ? list.map((move, k) => this.#chip(move, k)) : []));
    this.player.view.resetAngle();
    this.player.load(colors, list);
    if (marked) this.player.view.show({ colors, marked });
  }

  /**
   * @param {Example} example
   * @param {Element | null} [source]
   */
  play(example, source) {
    this.show(example, source);
    this.player.play();
  }

  /**
   * Shows a practice case, which stays within reach while other examples are played.
   * @param {Example} example
   */
  practise(example) {
    if (this.#kept?.example === example) return this.#return();
    this.#kept = { example, position: 0, hidesAnswer: true };
    this.show(example);
  }

  #return() {
    if (!this.#kept) return;
    const { example, position, hidesAnswer } = this.#kept;
    const hadFocus = document.activeElement === byId("learn-return");
    this.show(example);
    this.#hidesAnswer = hidesAnswer;
    this.player.jump(position);
    if (hadFocus) byId("learn-toggle").focus();
  }

  /**
   * @param {string} move
   * @param {number} position
   */
  #chip(move, position) {
    const chip = moveButton(move, () => this.player.jump(position));
    chip.classList.toggle("opens-part", position > 0 && this.#cues[position].part !== this.#cues[position - 1].part);
    return chip;
  }

  #showPosition() {
    const { position, playing, view, colors } = this.player;
    this.#hidesAnswer &&= position === 0 && !playing;
    const cue = this.#hidesAnswer ? undefined : this.#cues[position];
    // The player has just asked for a frame, which will be drawn from this look.
    view.look = this.#hidesAnswer ? { colors } : { ...view.look, marked: cue?.marked };
    const finished = this.#example?.answer && position === this.#cues.length;
    setText("learn-title", (cue && algorithmOf(cue.part)) || (this.#example?.title ?? ""));
    setText("learn-words", finished ? "That is the step done." : (cue?.part.why ?? this.#example?.words ?? ""));
    byId("learn-moves").hidden = this.#hidesAnswer;
    markPosition(byId("learn-moves"), position);
    showPlaying(byId("learn-toggle"), playing);
  }
}
