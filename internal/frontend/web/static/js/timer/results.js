// Shows a session's times: the figures, the list, the plot, and one solve in detail.

import { pretty } from "../cube/notation.js";
import { button, byId, find, make, onClick, radioGroup, setText } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { plot } from "./plot.js";

/** @import { History, Solve, Standing, Times } from "./history.js" */

const PAGE = 100;
const NONE = "–";

export class Results {
  /** @type {Times} */
  #times = { sessions: [], solves: [], best: { single: "", ao5: "", ao12: "" } };
  #listed = PAGE;
  #dialog = find("solve-dialog", HTMLDialogElement);
  #comment = find("solve-comment", HTMLTextAreaElement);
  #penalty = "";
  #selectPenalty = radioGroup("solve-penalty", (penalty) => (this.#penalty = penalty));
  /** @type {(Solve & Standing) | undefined} */
  #opened;

  /** @param {History} history */
  constructor(history) {
    this.history = history;
    new ResizeObserver(() => plot(byId("timer-plot"), this.#times.solves)).observe(byId("timer-plot"));
    onClick("timer-more", () => {
      this.#listed += 10 * PAGE;
      this.#showList();
    });
    onClick("solve-cancel", () => this.#dialog.close());
    onClick("solve-delete", () => this.#finish((solve) => history.delete(solve)));
    byId("solve-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#finish((solve) => history.amend(solve, { penalty: this.#penalty, comment: this.#comment.value }));
    });
  }

  /** @param {Times} times */
  show(times) {
    this.#times = times;
    this.#showFigures();
    this.#showLast();
    this.#showList();
    plot(byId("timer-plot"), times.solves);
  }

  #showFigures() {
    const { solves, best } = this.#times;
    const last = solves.at(-1);
    const figures = /** @type {const} */ ([["single", "Last"], ["ao5", "Average of 5"], ["ao12", "Average of 12"]]);
    byId("timer-stats").replaceChildren(
      ...figures.map(([key, name]) =>
        make("div", { "data-figure": key }, make("dt", {}, name), make("dd", {}, last?.[key] || NONE), make("dd", { class: "quiet" }, `Best ${best[key] || NONE}`)),
      ),
    );
  }

  #showLast() {
    const last = this.#times.solves.at(-1);
    const row = byId("timer-last");
    const focused = [...row.children].findIndex((chip) => chip === document.activeElement);
    const byKeyboard = row.matches(":has(:focus-visible)");
    const toggle = (/** @type {Solve} */ solve, /** @type {string} */ penalty) =>
      button({ class: "chip", "data-penalty": penalty, "aria-pressed": String(solve.penalty === penalty) },
        () => this.history.amend(solve, { penalty: solve.penalty === penalty ? "" : penalty }), penalty);
    const chips = last ? [toggle(last, "+2"), toggle(last, "DNF"), button({ class: "chip" }, () => this.#open(last), "More…")] : [];
    row.replaceChildren(...chips);
    if (byKeyboard) chips[focused]?.focus();
  }

  #showList() {
    const { solves, best } = this.#times;
    const rows = solves.slice(-this.#listed).reverse().map((solve, k) => {
      const isBest = solves.length > 1 && solve.single === best.single && solve.penalty !== "DNF";
      const time = button({}, () => this.#open(solve), resultOf(solve),
        isBest ? make("span", { class: "best" }, "best") : "", make("span", { class: "quiet" }, solve.comment ?? ""));
      return make("tr", {}, ...[String(solves.length - k), time, solve.ao5 || NONE, solve.ao12 || NONE].map((cell) => make("td", {}, cell)));
    });
    byId("timer-rows").replaceChildren(...rows);
    byId("timer-more").hidden = solves.length <= this.#listed;
    setText("timer-count", counted(solves.length, "solve"));
    setText("timer-empty", solves.length ? "" : "Your times will be listed here, and kept on this computer.");
  }

  /** @param {Solve & Standing} solve */
  #open(solve) {
    this.#opened = solve;
    this.#selectPenalty((this.#penalty = solve.penalty ?? ""));
    this.#comment.value = solve.comment ?? "";
    setText("solve-title", resultOf(solve));
    setText("solve-date", solve.date ? new Date(solve.date * 1000).toLocaleString([], { dateStyle: "long", timeStyle: "short" }) : "");
    setText("solve-scramble", pretty(solve.scramble ?? ""));
    this.#dialog.showModal();
  }

  /** @param {(solve: Solve & Standing) => Promise<void>} change */
  #finish(change) {
    this.#dialog.close();
    if (this.#opened) void change(this.#opened);
  }
}

/** @param {Solve & Standing} solve */
export const resultOf = (solve) => solve.single + (solve.penalty === "+2" ? "+" : "");
