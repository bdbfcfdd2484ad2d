// Draws a cube, perhaps part of the way through a turn.

import { BLANK, COLOUR_NAMES, lettersShown, themeColours } from "./colours.js";
import { outline } from "./lens.js";
import { DOWN, NORMAL, RIGHT, centreOf, clamp, cross, dot, layerOf, plus, sizeOf, turned } from "./space.js";

/** @import { Lens } from "./lens.js" */
/** @import { Turn } from "./moves.js" */
/** @import { Vector } from "./space.js" */

/**
 * @typedef {object} Look
 * @property {string} colors
 * @property {number[]} [marked] stickers to outline
 * @property {number[]} [featured] if there are any, all other stickers are drawn small
 * @property {Turn} [arrow] a turn to point out
 */

/**
 * A block of layers that moves as one. Each is convex, so painting the far ones
 * first, and only the sides that face the eye, hides what should be hidden.
 * @typedef {object} Slab
 * @property {number} face
 * @property {number} first
 * @property {number} last
 * @property {number} radians
 */

const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
const STICKER_SHARE = 0.885;
// Shrinking keeps a colour true, where dimming would turn orange to brown.
const MUTED_SHARE = 0.66;

export class Scene {
  /** The outline of each sticker in view, nearest last. @type {Map<number, Path2D>} */
  outlines = new Map();
  #colour = themeColours();

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Lens} lens
   * @param {Look} look
   */
  constructor(pen, lens, look) {
    this.pen = pen;
    this.lens = lens;
    this.look = look;
    this.size = sizeOf(look.colors);
  }

  /**
   * @param {Turn} [turn] the turn under way
   * @param {number} [progress] how far it has come, from 0 to 1
   */
  draw(turn, progress = 0) {
    this.pen.lineJoin = "round";
    this.#drawShadow();
    for (const slab of this.#slabs(turn, progress)) this.#drawSlab(slab);
    const { arrow } = this.look;
    if (!arrow || turn) return;
    for (let layer = arrow.first; layer <= arrow.last; layer++) this.#drawArrows({ ...arrow, first: layer, last: layer });
  }

  /**
   * @param {Turn | undefined} turn
   * @param {number} progress
   * @returns {Slab[]}
   */
  #slabs(turn, progress) {
    if (!turn) return [{ face: 0, first: 1, last: this.size, radians: 0 }];
    const { face, first, last } = turn;
    const eye = dot(this.lens.eye, NORMAL[face]);
    const distance = (/** @type {Slab} */ slab) => Math.abs(eye - clamp(eye, ...this.#extent(slab)));
    return [
      { face, first: 1, last: first - 1, radians: 0 },
      { face, first, last, radians: (progress * turn.quarters * Math.PI) / 2 },
      { face, first: last + 1, last: this.size, radians: 0 },
    ]
      .filter((slab) => slab.first <= slab.last)
      .sort((a, b) => distance(b) - distance(a));
  }

  /**
   * @param {{first: number, last: number}} layers
   * @returns {[number, number]} where they end and begin along their face's axis
   */
  #extent({ first, last }) {
    return [1 - (2 * last) / this.size, 1 - (2 * (first - 1)) / this.size];
  }

  #drawShadow() {
    const { pen, lens } = this;
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    fade.addColorStop(0, "rgb(10 10 20 / 0.3)");
    fade.addColorStop(1, "rgb(10 10 20 / 0)");
    pen.save();
    pen.transform(1.7 * lens.scale, 0, 0, 0.42 * lens.scale, lens.middle[0], lens.middle[1] + 1.52 * lens.scale);
    pen.fillStyle = fade;
    pen.fillRect(-1, -1, 2, 2);
    pen.restore();
  }

  /** @param {Slab} slab */
  #drawSlab(slab) {
    const { pen, lens, size } = this;
    const axis = NORMAL[slab.face];
    const moved = (/** @type {Vector} */ v) => turned(v, axis, slab.radians);
    const cut = (/** @type {Vector} */ v) => moved(plus(v, clamp(dot(v, axis), ...this.#extent(slab)) - dot(v, axis), axis));
    const sides = [0, 1, 2, 3, 4, 5].filter((side) => lens.facing(cut(NORMAL[side]), moved(NORMAL[side])) > 0);

    pen.fillStyle = pen.strokeStyle = this.#colour("plastic");
    pen.lineWidth = lens.scale * 0.05;
    for (const side of sides) {
      const body = outline(square(NORMAL[side], side, 1).map((corner) => lens.project(cut(corner))), 0.03);
      pen.fill(body);
      pen.stroke(body);
    }
    for (const side of sides) {
      for (let sticker = side * size ** 2; sticker < (side + 1) * size ** 2; sticker++) {
        const layer = layerOf(size, centreOf(size, sticker), slab.face);
        if (layer >= slab.first && layer <= slab.last) this.#drawSticker(sticker, side, moved);
      }
    }
  }

  /**
   * @param {number} sticker
   * @param {number} side
   * @param {(v: Vector) => Vector} moved
   */
  #drawSticker(sticker, side, moved) {
    const { pen, lens, look, size } = this;
    const letter = look.colors[sticker];
    const muted = look.featured?.length && !look.featured.includes(sticker);
    const reach = (muted ? MUTED_SHARE : STICKER_SHARE) / size;
    const corners = square(centreOf(size, sticker), side, reach).map((v) => lens.project(moved(v)));
    const path = outline(corners, 0.2);
    this.outlines.set(sticker, path);

    pen.save();
    pen.globalAlpha = muted ? 0.72 : 1;
    pen.fillStyle = this.#colour(letter === BLANK ? "unpainted" : COLOUR_NAMES[letter]);
    pen.fill(path);
    pen.fillStyle = `rgb(20 16 50 / ${0.16 * lens.shade(moved(NORMAL[side]))})`;
    pen.fill(path);
    if (look.marked?.includes(sticker)) this.#drawMark(path);
    if (letter !== BLANK && lettersShown()) this.#drawLetter(letter, corners);
    pen.restore();
  }

  /**
   * A white ring and a black one, so that it shows on every colour.
   * @param {Path2D} path
   */
  #drawMark(path) {
    const { pen } = this;
    pen.clip(path);
    for (const [colour, width] of /** @type {const} */ ([["black", 0.4], ["white", 0.32], [this.#colour("mark"), 0.2]])) {
      pen.strokeStyle = colour;
      pen.lineWidth = (this.lens.scale * width) / this.size;
      pen.stroke(path);
    }
  }

  /**
   * @param {string} letter
   * @param {[number, number][]} corners
   */
  #drawLetter(letter, [a, b, c, d]) {
    const { pen } = this;
    const across = [0, 1].map((k) => (b[k] - a[k] + c[k] - d[k]) / 200);
    const down = [0, 1].map((k) => (d[k] - a[k] + c[k] - b[k]) / 200);
    pen.transform(across[0], across[1], down[0], down[1], (a[0] + c[0]) / 2, (a[1] + c[1]) / 2);
    pen.font = `600 34px ${this.#colour("font")}`;
    pen.textAlign = "center";
    pen.fillStyle = this.#colour(`${COLOUR_NAMES[letter]}-ink`);
    pen.fillText(letter, 0, 12);
  }

  /**
   * Lays an arrow along one layer on each side in view; a half turn has two heads.
   * @param {Turn} turn
   */
  #drawArrows(turn) {
    const { pen, lens } = this;
    const axis = NORMAL[turn.face];
    const [low, high] = this.#extent(turn);
    const heads = turn.quarters === 2 ? [[0.2, 1], [0.2, 2.8], [0.47, 1], [0.47, 2.8]] : [[0.42, 1], [0.42, 2.8]];
    const half = [[-0.78, 1], ...heads];
    const shape = [...half, [0.84, 0], ...half.map(([along, out]) => [along, -out]).reverse()];
    for (const normal of NORMAL.filter((side) => dot(side, axis) === 0 && lens.facing(side, side) > 0.1)) {
      const middle = plus(normal, (low + high) / 2, axis);
      const way = cross(normal, axis);
      const place = (/** @type {number[]} */ [along, out]) =>
        lens.project(plus(plus(middle, along * Math.sign(turn.quarters), way), out * Math.min(0.072, 0.22 / this.size), axis));
      const path = outline(shape.map(place));
      pen.strokeStyle = "white";
      pen.lineWidth = lens.scale * 0.055;
      pen.stroke(path);
      pen.fillStyle = this.#colour("arrow");
      pen.fill(path);
    }
  }
}

/**
 * @param {Vector} centre
 * @param {number} side the face in whose plane it lies
 * @param {number} reach
 */
function square(centre, side, reach) {
  return CORNERS.map(([x, y]) => plus(plus(centre, x * reach, RIGHT[side]), y * reach, DOWN[side]));
}
