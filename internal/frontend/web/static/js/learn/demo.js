// The cube beside the lessons, which plays whichever example is chosen.

import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { split } from "../cube/moves.js";
import { markPosition, moveButton, showPlaying } from "../cube/notation.js";
import { Player } from "../cube/player.js";
import { byId, find, onClick, setAttributes, setText } from "../lib/dom.js";

/** @typedef {{title: string, words: string, colors: string, moves?: string, marked?: number[], secret?: boolean}} Example */

export class Demo {
  player = new Player(new CubeView(find("learn-cube", HTMLCanvasElement)), () => this.#showPosition());

  constructor() {
    handleGestures(this.player.view);
    onClick("learn-toggle", () => this.player.toggle());
    this.player.speed = 0.7;
  }

  /**
   * @param {Example} example
   * @param {Element | null} [source] the control to mark as chosen
   */
  show({ title, words, colors, moves = "", marked, secret = false }, source) {
    const list = split(moves);
    for (const chosen of byId("learn").querySelectorAll(".lesson [aria-current]")) setAttributes(chosen, { "aria-current": false });
    source?.setAttribute("aria-current", "true");
    setText("learn-title", title);
    setText("learn-words", words);
    byId("learn-toggle").hidden = !list.length;
    byId("learn-moves").replaceChildren(...(list.length > 1 ? list.map((move, k) => moveButton(move, () => this.player.jump(k))) : []));
    this.player.view.resetAngle();
    this.player.load(colors, list);
    byId("learn-moves").hidden = secret;
    if (marked || secret) this.player.view.show({ colors, marked });
  }

  /**
   * @param {Example} example
   * @param {Element | null} [source]
   */
  play(example, source) {
    this.show(example, source);
    this.player.play();
  }

  #showPosition() {
    byId("learn-moves").hidden = false; // a secret lasts until the first move
    markPosition(byId("learn-moves"), this.player.position);
    showPlaying(byId("learn-toggle"), this.player.playing);
  }
}
