// Asks for a solution and plays it, stage by stage.

import { isSolved } from "../cube/colours.js";
import { applied, isRotation, split } from "../cube/moves.js";
import { Net } from "../cube/net.js";
import { markPosition, moveButton, showPlaying } from "../cube/notation.js";
import { algorithmOf, cuesOf } from "../cube/parts.js";
import { Player } from "../cube/player.js";
import { sizeOf } from "../cube/space.js";
import { Latest, Refusal, solve } from "../lib/api.js";
import { byId, find, make, onClick, setText, show } from "../lib/dom.js";
import { MethodList } from "../lib/methods.js";
import { remembered } from "../lib/saved.js";
import { wasCancelled } from "../lib/toast.js";
import { capitalised, counted, explain } from "../lib/words.js";
import { captionMove, captionSolved, captionText } from "./caption.js";
import { Tuning } from "./tuning.js";

/** @import { CubeView } from "../cube/cube-view.js" */
/** @import { Cue } from "../cube/parts.js" */
/** @import { Solution, Stage } from "../lib/api.js" */

/**
 * All that is needed to come back to the same move of the same solution.
 * @typedef {object} Place
 * @property {string} colors the cube before any move
 * @property {string} [lead] moves that the solution must begin with
 * @property {string} [given] moves to play in place of a solution
 * @property {Solution} [solution]
 * @property {number} [position]
 */

export class Watch {
  /** @type {Place} */
  place = { colors: "" };
  #methods = new MethodList("play-method");
  #style = remembered(find("play-style", HTMLSelectElement));
  #slider = find("play-position", HTMLInputElement);
  #net = new Net(byId("play-net"));
  #searching = new Latest();
  #tuning = new Tuning(() => this.#searchAgain());
  /** @type {Cue[]} */
  #cues = [];
  #player;
  #changed;

  /**
   * @param {CubeView} view
   * @param {() => void} changed told when the place has
   */
  constructor(view, changed) {
    const player = (this.#player = new Player(view, () => this.#showPosition()));
    const speed = remembered(find("play-speed", HTMLSelectElement));
    this.#changed = changed;
    player.speed = Number(speed.value);
    speed.addEventListener("change", () => (player.speed = Number(speed.value)));
    this.#slider.addEventListener("input", () => player.jump(this.#slider.valueAsNumber));
    for (const choice of [this.#methods.list, this.#style]) choice.addEventListener("change", () => this.#searchAgain());
    onClick("play-first", () => player.jump(0));
    onClick("play-back", () => player.step(-1));
    onClick("play-toggle", () => player.toggle());
    onClick("play-forward", () => player.step(1));
    onClick("play-last", () => player.jump(player.moves.length));
    onClick("play-print", () => print());
  }

  get unsolvedCube() {
    const { colors, start } = this.#player;
    return isSolved(colors) ? start : colors;
  }

  /** @param {Place} place */
  restore(place) {
    const { colors, given, position = 0 } = place;
    const solution = given ? { solution: given, length: turnsIn(given), optimal: false, stages: [] } : place.solution;
    const stages = !solution ? [] : solution.stages.length ? solution.stages : [{ name: "", moves: solution.solution }];
    this.#cues = cuesOf(colors, stages);
    let count = 0;
    const chip = (/** @type {string} */ move) => {
      const at = count++;
      return moveButton(move, () => this.#player.jump(at));
    };
    this.place = { ...place, solution };
    this.#methods.fit(sizeOf(colors));
    this.#tuning.fit(this.#methods.chosen);
    this.#net.show(colors);
    byId("play-stages").replaceChildren(...stages.map((stage) => stageItem(stage, split(stage.moves).map(chip), stages.length > 1)));
    if (solution) showVerdict(counted(solution.length, "turn"), given ? "As they were made." : this.#proofOf(solution));
    this.#player.featured = (at) => this.#cues[at]?.featured ?? [];
    this.#player.load(colors, stages.flatMap((stage) => split(stage.moves)));
    this.#player.jump(Math.min(position, count));
  }

  resume() {
    this.#player.jump(this.#player.position);
    if (!this.place.solution) void this.#search();
  }

  rest() {
    this.#searching.cancel();
    if (this.#player.playing) this.#player.jump(this.#player.position);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#player.press(event);
  }

  #searchAgain() {
    this.restore({ colors: this.#player.start });
    this.resume();
  }

  async #search() {
    const { colors, lead = "" } = this.place;
    const method = this.#methods.chosen;
    const request = { ...this.#tuning.fit(method), colors: split(lead).reduce(applied, colors), method: method.key, style: this.#style.value };
    showVerdict("Searching…", this.#methods.chosen.about, true);
    try {
      const solution = await solve(request, this.#searching.begin());
      this.restore({ colors, solution: lead ? ledBy(lead, solution) : solution });
    } catch (error) {
      if (!wasCancelled(error)) showVerdict(error instanceof Refusal ? "No solution" : "No answer yet", explain(error));
    }
  }

  /** @param {Solution} solution */
  #proofOf({ optimal, lower_bound: bound }) {
    if (optimal) return "Proved to be the shortest.";
    if (this.#methods.chosen.key === "optimal" && bound) return `Time ran out before a proof: it needs at least ${bound}.`;
    return this.#methods.chosen.about;
  }

  #showPosition() {
    const { moves, position, playing, colors, view } = this.#player;
    const list = byId("play-stages");
    markPosition(list, position);
    for (const item of list.children) item.classList.toggle("current", item.querySelector("[aria-current]") !== null);
    showPlaying(byId("play-toggle"), playing);
    this.#slider.max = String(moves.length);
    this.#slider.valueAsNumber = position;
    setText("play-count", `${position} / ${moves.length}`);
    const cue = this.#cues[position];
    // The player has just asked for a frame, which will be drawn from this look.
    if (cue) view.look = { ...view.look, marked: cue.marked };
    if (cue) captionMove(cue.move, [algorithmOf(cue.part), cue.part.why].filter(Boolean).join(". "));
    else if (isSolved(colors)) captionSolved();
    else captionText(moves.length ? "That was the last move" : "");
    this.place.position = position;
    this.#changed();
  }
}

/**
 * @param {string} title
 * @param {string} detail
 */
function showVerdict(title, detail, busy = false) {
  setText("play-length", title);
  setText("play-proof", detail);
  show({ "play-busy": busy });
}

/**
 * Counts as the core does: a slice is two turns, and a rotation none.
 * @param {string} moves
 */
const turnsIn = (moves) => split(moves).reduce((sum, move) => sum + (isRotation(move) ? 0 : /^[MES\d](?!\w*w)/.test(move) ? 2 : 1), 0);

/**
 * Puts the coach's own instruction before the solution of the cube that it leaves.
 * @param {string} lead
 * @param {Solution} rest
 * @returns {Solution}
 */
function ledBy(lead, rest) {
  const stages = rest.stages.length > 1 ? [{ name: "the coach’s turn", moves: lead }, ...rest.stages] : [];
  return { solution: `${lead} ${rest.solution}`, length: turnsIn(lead) + rest.length, optimal: false, stages };
}

/**
 * @param {Stage} stage
 * @param {HTMLElement[]} chips
 * @param {boolean} titled
 */
function stageItem({ name, why }, chips, titled) {
  const item = make("li");
  if (titled) item.append(make("h3", {}, capitalised(name), make("span", { class: "quiet" }, counted(chips.length, "move"))));
  if (titled && why) item.append(make("p", { class: "quiet" }, why));
  item.append(make("div", { class: "moves" }, ...chips));
  return item;
}
