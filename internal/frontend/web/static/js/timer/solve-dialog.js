// One solve in detail, to edit, move, delete or watch.

import { openInAnalyze } from "../analyze/kept.js";
import { pretty } from "../cube/notation.js";
import { call } from "../lib/api.js";
import { byId, find, make, radioGroup, setText } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { clockText, counted } from "../lib/words.js";
import { Dialog } from "./dialog.js";
import { resultOf } from "./history.js";
import { replay } from "./scrambles.js";
import { chosen, moveSolves, offer } from "./sessions.js";

/** @import { History, Solve } from "./history.js" */

export class SolveDialog {
  #dialog = new Dialog("solve-dialog");
  #comment = find("solve-comment", HTMLTextAreaElement);
  #session = find("solve-session", HTMLSelectElement);
  /** Only the fields that the person has touched. @type {{penalty?: string, comment?: string}} */
  #edits = {};
  #selectPenalty = radioGroup("solve-penalty", (penalty) => (this.#edits.penalty = penalty));
  /** @type {Solve} */
  #solve = { id: "", ms: 0, size: 0 };

  /** @param {History} history */
  constructor(history) {
    this.history = history;
    this.#comment.addEventListener("input", () => (this.#edits.comment = this.#comment.value));
    this.#dialog.closesAfter("solve-form", () => this.#save());
    this.#dialog.closesAfter("solve-delete", () => history.delete(history.times.solves.find(({ id }) => id === this.#solve.id) ?? this.#solve));
    this.#dialog.closesAfter("solve-analyze", async () => {
      const { size, scramble, moves, ms } = this.#solve;
      const analysis = await call("POST", "review", { size, scramble, moves, ms });
      await this.#save();
      openInAnalyze({ title: `Your ${resultOf(this.#solve)} solve`, analysis });
    });
    this.#dialog.closesAfter("solve-play", async () => {
      const solve = this.#solve;
      const { colors, moves } = await replay(solve.size, solve.scramble ?? "", solve.moves);
      await this.#save();
      go("playback", { colors, moves: moves || undefined, title: moves ? `Your ${resultOf(solve)} solve` : `The scramble of your ${resultOf(solve)}` });
    });
  }

  /** @param {Solve} solve */
  open(solve) {
    const { session, sessions } = this.history.times;
    this.#solve = solve;
    this.#edits = {};
    this.#selectPenalty(solve.penalty ?? "");
    this.#comment.value = solve.comment ?? "";
    offer(this.#session, session.session_id ? sessions : [session], session);
    setText("solve-title", solve.penalty === "DNF" && solve.ms ? `DNF (${clockText(solve.ms)})` : resultOf(solve));
    setText("solve-scramble", pretty(solve.scramble ?? ""));
    setText("solve-facts", factsOf(solve));
    byId("solve-phases").replaceChildren(...phasesOf(solve));
    byId("solve-play").hidden = !solve.scramble || !solve.size || Boolean(solve.other_puzzle);
    byId("solve-analyze").hidden = byId("solve-play").hidden || !solve.moves;
    this.#dialog.open();
  }

  async #save() {
    const { history } = this;
    history.amend(this.#solve, this.#edits);
    this.#edits = {};
    const target = chosen(this.#session, history.times.sessions);
    if (target && target.session_id !== history.session.session_id) await moveSolves(history, [this.#solve.id], target);
  }
}

/** @param {Solve} solve */
function factsOf({ date, moves = "", ms, other_puzzle: other }) {
  const turns = moves.split(/\s+/).filter((move) => move && !/^[xyz]/.test(move)).length;
  const speed = turns && ms ? `${counted(turns, "turn")}, ${((1000 * turns) / ms).toFixed(1)} a second.` : "";
  const when = date && `${new Date(date * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}.`;
  return [when, speed, other && `The scramble is for another puzzle (${other}), so this solve counts in no figure here.`].filter(Boolean).join(" ");
}

/**
 * Draws each phase as wide as it was long.
 * @param {Solve} solve
 */
function phasesOf({ splits, ms }) {
  return [...(splits ?? []), ...(splits ? [ms] : [])].map((end, k, ends) => {
    const length = Math.max(0, end - (ends[k - 1] ?? 0));
    const item = make("li", {}, clockText(length));
    item.style.flexGrow = String(length);
    return item;
  });
}
