// The welcome: a cube that solves itself, and the offer to carry on with the person's own.

import { isScrambled, solved } from "../cube/colours.js";
import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { applied, inverse, split } from "../cube/moves.js";
import { Player } from "../cube/player.js";
import { currentCube } from "../lib/current.js";
import { byId, find, setText, show } from "../lib/dom.js";
import { counted } from "../lib/words.js";

const MOVES = split("R U' F L' U2 R' F'");

export class Welcome {
  #player = new Player(new CubeView(find("coach-cube", HTMLCanvasElement)), () => {});

  constructor() {
    handleGestures(this.#player.view, { tap: () => this.#player.toggle() });
    this.#player.speed = 0.45;
  }

  play() {
    offerToResume();
    this.#player.load(MOVES.map(inverse).reduceRight(applied, solved(3)), MOVES);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#player.play();
  }

  rest() {
    this.#player.pause();
  }
}

function offerToResume() {
  const cube = currentCube();
  const resumable = cube !== undefined && !cube.random && isScrambled(cube.colors);
  show({ "coach-resume": resumable });
  setText("coach-resume", cube?.tally?.turns ? `Carry on after ${counted(cube.tally.turns, "turn")}` : "Carry on with your cube");
  setText("coach-start-label", resumable ? "Scan afresh" : "Start the camera");
  byId("coach-start").className = resumable ? "plain large" : "primary large";
}
