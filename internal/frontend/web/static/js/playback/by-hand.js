// The person turns the cube, and each turn is graded by the turns that remain.

import { isSolved } from "../cube/colours.js";
import { applied, inverse, isRotation, split, turnOf } from "../cube/moves.js";
import { padColumns, pretty } from "../cube/notation.js";
import { sizeOf } from "../cube/space.js";
import { Latest, solve } from "../lib/api.js";
import { byId, enable, icon, make, onClick, setText } from "../lib/dom.js";
import { capitalised } from "../lib/words.js";
import { captionMove, captionSolved, captionText } from "./caption.js";

/** @import { CubeView } from "../cube/cube-view.js" */
/** @import { Solution } from "../lib/api.js" */

/**
 * A cube that the person reached. Its solution comes a moment later.
 * @typedef {{colors: string, move: string, solution?: Solution}} Stop
 */

const QUARTER_MS = 170;
const MOST_LISTED = 21;
/** @type {Record<number, string>} */
const LAYERS = { 2: "R L U D F B", 3: "R L U D F B M E S x y z", 4: "R L U D F B Rw Lw Uw Dw Fw Bw" };

export class ByHand {
  /** @type {Stop[]} */
  #trail = [];
  #searching = new Latest();
  #view;
  #changed;

  /**
   * @param {CubeView} view
   * @param {() => void} changed told when the place has
   */
  constructor(view, changed) {
    this.#view = view;
    this.#changed = changed;
    onClick("hand-undo", () => this.#undo());
    onClick("hand-hint", () => this.#hint());
  }

  get #here() {
    return this.#trail[this.#trail.length - 1];
  }

  get unsolvedCube() {
    return isSolved(this.#here.colors) ? this.#trail[0].colors : this.#here.colors;
  }

  /** All that is needed to come back to the same turn, with the same grades. */
  get place() {
    return { colors: this.#trail[0].colors, trail: this.#trail };
  }

  /** @param {{colors: string, trail?: Stop[]}} place */
  restore({ colors, trail = [{ colors, move: "" }] }) {
    this.#trail = trail;
    byId("hand-pad").replaceChildren(...padColumns(split(LAYERS[sizeOf(colors)]), ["", "'"], (move) => this.turn(move)));
  }

  rest() {
    this.#searching.cancel();
  }

  resume() {
    this.#view.show({ colors: this.#here.colors });
    this.#show();
    void this.#grade();
  }

  /** @param {KeyboardEvent} event */
  key({ type, key, shiftKey, repeat }) {
    const layer = /^[xyz]$/i.test(key) ? key.toLowerCase() : key.toUpperCase();
    if (type !== "keydown" || repeat) return false;
    if (key === "Backspace") this.#undo();
    else if (isRotation(layer) || split(LAYERS[this.#view.size]).includes(layer)) this.turn(layer + (shiftKey ? "'" : ""));
    else return false;
    return true;
  }

  /** @param {string} move */
  turn(move) {
    const { colors } = this.#here;
    this.#trail.push({ colors: applied(colors, move), move });
    void this.#animate(colors, move);
  }

  #undo() {
    const undone = this.#trail.length > 1 && this.#trail.pop();
    if (undone) void this.#animate(undone.colors, inverse(undone.move));
  }

  /**
   * @param {string} from
   * @param {string} move
   */
  async #animate(from, move) {
    this.resume();
    this.#view.show({ colors: from });
    if (await this.#view.animate(move, QUARTER_MS)) this.#view.show({ colors: this.#here.colors });
  }

  #hint() {
    const { colors, solution } = this.#here;
    const [move] = split(solution?.solution ?? "");
    this.#view.show({ colors, arrow: turnOf(move, sizeOf(colors)) });
    captionMove(move);
  }

  /** Solves each stop in order, since each answer is the one for the next to beat. */
  async #grade() {
    const signal = this.#searching.begin();
    for (const [k, stop] of this.#trail.entries()) {
      const known = k ? `${inverse(stop.move)} ${this.#trail[k - 1].solution?.solution}` : "";
      if (stop.solution) continue;
      const { solution, length, optimal } = await solve({ colors: stop.colors, known }, signal);
      stop.solution = { solution, length, optimal, stages: [] }; // only what is worth storing
      this.#show();
    }
  }

  #show() {
    const { solution } = this.#here;
    const grades = this.#trail.map((stop, k) => gradeOf(this.#trail[k - 1], stop));
    const chips = this.#trail.map(({ move }, k) =>
      make("li", { class: "move", "data-grade": grades[k], "aria-label": `${move} ${grades[k]}` }, pretty(move), grades[k] && icon(grades[k])),
    );
    byId("hand-turns").replaceChildren(...chips.slice(1).slice(-MOST_LISTED));

    const grade = grades[grades.length - 1];
    byId("hand-grade").dataset.grade = grade;
    byId("hand-grade").replaceChildren(...(grade ? [icon(grade), capitalised(grade)] : []));
    setText("hand-remaining", solution ? String(solution.length) : "…");
    setText("hand-caption", solution?.optimal ? "to go, exactly" : "to go, by the best way found");
    enable({ "hand-hint": Boolean(solution?.length), "hand-undo": this.#trail.length > 1 });
    if (solution?.length === 0) captionSolved();
    else captionText("");
    this.#changed();
  }
}

/**
 * @param {Stop | undefined} before
 * @param {Stop} after
 */
function gradeOf(before, after) {
  if (!before?.solution || !after.solution || isRotation(after.move)) return "";
  return ["closer", "level", "farther"][Math.sign(after.solution.length - before.solution.length) + 1];
}
