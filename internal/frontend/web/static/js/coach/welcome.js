// The cube that solves itself beside the welcome.

import { solved } from "../cube/colours.js";
import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { applied, inverse, split } from "../cube/moves.js";
import { Player } from "../cube/player.js";
import { find } from "../lib/dom.js";

const MOVES = split("R U' F L' U2 R' F'");

export class Welcome {
  #player = new Player(new CubeView(find("coach-cube", HTMLCanvasElement)), () => {});

  constructor() {
    handleGestures(this.#player.view, { tap: () => this.#player.toggle() });
    this.#player.speed = 0.45;
  }

  play() {
    this.#player.load(MOVES.map(inverse).reduceRight(applied, solved(3)), MOVES);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#player.play();
  }

  rest() {
    this.#player.pause();
  }
}
