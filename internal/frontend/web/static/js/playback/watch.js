// Asks for a solution and plays it, stage by stage.

import { applied, split } from "../cube/moves.js";
import { Net } from "../cube/net.js";
import { markPosition, moveButton, showPlaying } from "../cube/notation.js";
import { Player } from "../cube/player.js";
import { sizeOf } from "../cube/space.js";
import { Latest, solve } from "../lib/api.js";
import { byId, find, make, onClick, setText } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { remembered } from "../lib/saved.js";
import { wasCancelled } from "../lib/toast.js";
import { capitalised, counted, explain } from "../lib/words.js";
import { captionMove, captionSolved, captionText } from "./caption.js";

/** @import { CubeView } from "../cube/cube-view.js" */
/** @import { Solution, Stage } from "../lib/api.js" */

export class Watch {
  #method = remembered(find("play-method", HTMLSelectElement));
  #style = remembered(find("play-style", HTMLSelectElement));
  #slider = find("play-position", HTMLInputElement);
  #net = new Net(byId("play-net"));
  #searching = new Latest();
  #answered = false;
  #player;

  /** @param {CubeView} view */
  constructor(view) {
    const player = (this.#player = new Player(view, () => this.#showPosition()));
    const speed = remembered(find("play-speed", HTMLSelectElement));
    player.speed = Number(speed.value);
    speed.addEventListener("change", () => (player.speed = Number(speed.value)));
    this.#slider.addEventListener("input", () => player.jump(this.#slider.valueAsNumber));
    for (const choice of [this.#method, this.#style]) choice.addEventListener("change", () => this.begin(player.start));
    onClick("play-first", () => player.jump(0));
    onClick("play-back", () => player.step(-1));
    onClick("play-toggle", () => player.toggle());
    onClick("play-forward", () => player.step(1));
    onClick("play-last", () => player.jump(player.moves.length));
    onClick("play-edit", () => go("paint", { colors: player.start }));
    onClick("play-print", () => print());
    this.#showPosition();
  }

  get unsolvedCube() {
    const { position, moves, colors, start } = this.#player;
    return position < moves.length ? colors : start;
  }

  /** @param {string} colors */
  async begin(colors) {
    this.wait("Searching…");
    this.#offerMethods(sizeOf(colors));
    this.#net.show(colors);
    this.#player.load(colors, []);
    try {
      this.#show(colors, await solve({ colors, method: this.#method.value, style: this.#style.value }, this.#searching.begin()));
    } catch (error) {
      if (wasCancelled(error)) return;
      byId("play-busy").hidden = true;
      setText("play-length", "No solution");
      setText("play-proof", explain(error));
    }
  }

  /** @param {string} doing */
  wait(doing) {
    this.#answered = false;
    this.#player.featured = () => [];
    this.#player.load(this.#player.colors, []);
    byId("play-stages").replaceChildren();
    byId("play-busy").hidden = false;
    setText("play-length", doing);
    setText("play-proof", this.#method.value === "optimal" ? "A proof gets up to 20 seconds." : "The first search of a kind takes longest.");
  }

  rest() {
    this.#searching.cancel();
    this.#player.jump(this.#player.position);
  }

  resume() {
    if (!this.#answered) void this.begin(this.#player.start);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#player.press(event);
  }

  /** @param {number} size */
  #offerMethods(size) {
    for (const option of this.#method.options) option.disabled = !option.dataset.sizes?.includes(String(size));
    if (this.#method.selectedOptions[0].disabled) this.#method.selectedIndex = 0;
  }

  /**
   * @param {string} colors
   * @param {Solution} solution
   */
  #show(colors, solution) {
    const stages = solution.stages.length ? solution.stages : [{ name: "", moves: solution.solution }];
    const featured = stages.flatMap((stage) => followPieces(colors.length, stage));
    let position = 0;
    const chip = (/** @type {string} */ move) => {
      const at = position++;
      return moveButton(move, () => this.#player.jump(at));
    };
    byId("play-stages").replaceChildren(...stages.map((stage) => stageItem(stage, split(stage.moves).map(chip), stages.length > 1)));
    byId("play-busy").hidden = true;
    setText("play-length", counted(solution.length, "turn"));
    setText("play-proof", proofOf(solution, this.#method.value));
    this.#answered = true;
    this.#player.featured = (at) => featured[at] ?? [];
    this.#player.load(colors, stages.flatMap((stage) => split(stage.moves)));
  }

  #showPosition() {
    const { moves, position, playing } = this.#player;
    const list = byId("play-stages");
    markPosition(list, position);
    for (const item of list.children) item.classList.toggle("current", item.querySelector("[aria-current]") !== null);
    showPlaying(byId("play-toggle"), playing);
    this.#slider.max = String(moves.length);
    this.#slider.valueAsNumber = position;
    setText("play-count", `${position} / ${moves.length}`);
    if (!this.#answered) captionText("");
    else if (position < moves.length) captionMove(moves[position]);
    else captionSolved();
  }
}

/**
 * Lists, for each move of a stage, where the stickers of its pieces then are.
 * @param {number} stickers
 * @param {Stage} stage
 */
function followPieces(stickers, { moves, pieces = [] }) {
  const all = [...Array(stickers).keys()];
  const size = sizeOf(all);
  const isCentre = (/** @type {number} */ sticker) => size === 3 && sticker % 9 === 4;
  let mask = all.map((sticker) => (pieces.flat().includes(sticker) ? "1" : "0")).join("");
  return split(moves).map((move) => {
    const featured = pieces.length ? all.filter((sticker) => mask[sticker] === "1" || isCentre(sticker)) : [];
    mask = applied(mask, move);
    return featured;
  });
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

/**
 * @param {Solution} solution
 * @param {string} method
 */
function proofOf({ optimal, lower_bound: bound = 0 }, method) {
  if (optimal) return "Proved to be the shortest.";
  if (method === "optimal") return `Time ran out before a proof: it needs at least ${bound}.`;
  return "Choose any move to jump to it.";
}
