// A 3D cube on a canvas, which animates moves.

import { penOf, sizeCanvas } from "../lib/dom.js";
import { solved } from "./colours.js";
import { Lens } from "./lens.js";
import { turnOf } from "./moves.js";
import { Scene } from "./scene.js";
import { NORMAL, clamp, sizeOf } from "./space.js";

/** @import { Angle } from "./lens.js" */
/** @import { Turn } from "./moves.js" */
/** @import { Look } from "./scene.js" */

/** @type {Angle} */
const USUAL = { yaw: 0.56, pitch: 0.47 };

/** @type {(t: number) => number} */
const eased = (t) => t * t * (3 - 2 * t);

export class CubeView {
  /** @type {Look} */
  look = { colors: solved(3) };
  angle = USUAL;
  /** @type {{turn: Turn, start: number, ms: number} | undefined} */
  #motion;
  /** @type {Scene | undefined} */
  #scene;
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    const redraw = () => this.#redraw();
    new ResizeObserver(redraw).observe(canvas);
    new MutationObserver(redraw).observe(document.documentElement, { attributes: true });
  }

  get size() {
    return sizeOf(this.look.colors);
  }

  get lens() {
    return new Lens(this.angle, this.canvas.clientWidth, this.canvas.clientHeight);
  }

  /**
   * Shows a cube at rest, ending any animation.
   * @param {Look} look
   */
  show(look) {
    this.look = look;
    this.#motion = undefined;
    this.#redraw();
  }

  /**
   * Animates a move from the present look. The caller then shows the result.
   * @param {string} move
   * @param {number} quarterMs
   * @returns {Promise<boolean>} false if something else was shown meanwhile
   */
  async animate(move, quarterMs) {
    const turn = turnOf(move, this.size);
    const motion = { turn, start: performance.now(), ms: quarterMs * (turn.quarters === 2 ? 1.5 : 1) };
    this.#motion = motion;
    this.#redraw();
    await new Promise((resolve) => setTimeout(resolve, motion.ms));
    return this.#motion === motion;
  }

  /**
   * @param {number} yaw
   * @param {number} pitch
   */
  orbit(yaw, pitch) {
    this.angle = { yaw: this.angle.yaw + yaw, pitch: clamp(this.angle.pitch + pitch, -1.4, 1.4) };
    this.#redraw();
  }

  resetAngle() {
    this.angle = USUAL;
    this.#redraw();
  }

  /**
   * Swings round to a face, unless it is in good view already.
   * @param {number} face
   */
  reveal(face) {
    const normal = NORMAL[face];
    if (this.lens.facing(normal, normal) > 0.2) return;
    const { yaw, pitch } = this.angle;
    this.angle = normal[1] ? { yaw, pitch: normal[1] * USUAL.pitch } : { yaw: Math.atan2(normal[0], normal[2]) + USUAL.yaw, pitch };
    this.#redraw();
  }

  /**
   * Returns the sticker under the pointer, or -1.
   * @param {PointerEvent} event
   */
  stickerUnder({ offsetX, offsetY }) {
    const pen = penOf(this.canvas);
    const outlines = [...(this.#scene?.outlines ?? [])];
    return outlines.findLast(([, path]) => pen.isPointInPath(path, offsetX, offsetY))?.[0] ?? -1;
  }

  #redraw() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.canvas.clientWidth) this.#draw();
    });
  }

  #draw() {
    const { canvas } = this;
    const motion = this.#motion;
    const progress = motion ? clamp((performance.now() - motion.start) / motion.ms, 0, 1) : 1;
    sizeCanvas(canvas, canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio);
    const pen = penOf(canvas);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#scene = new Scene(pen, this.lens, this.look);
    this.#scene.draw(motion?.turn, eased(progress));
    pen.resetTransform();
    if (progress < 1) this.#redraw();
  }
}
