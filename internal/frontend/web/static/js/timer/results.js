// Shows a session's times: the figures, the list and the plot.

import { button, byId, find, make, onClick, setText } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { resultOf } from "./history.js";
import { plot } from "./plot.js";
import { SolveDialog } from "./solve-dialog.js";

/** @import { History, Solve, Times } from "./history.js" */

const NONE = "–";
const FIGURES = /** @type {const} */ ([
  ["single", "Last"], ["mo3", "Mean of 3"], ["ao5", "Avg of 5"], ["ao12", "Avg of 12"], ["ao50", "Avg of 50"], ["ao100", "Avg of 100"],
]);
const CHIPS = { "timer-plus": "+2", "timer-dnf": "DNF" };

export class Results {
  #dialog;

  /** @param {History} history */
  constructor(history) {
    this.history = history;
    this.#dialog = new SolveDialog(history);
    new ResizeObserver(() => this.#plot()).observe(byId("timer-plot"));
    onClick("timer-more", () => history.listMore());
    const onLast = (/** @type {string} */ id, /** @type {(solve: Solve) => void} */ action) => onClick(id, () => history.times.solves.slice(-1).forEach(action));
    onLast("timer-details", (solve) => this.#dialog.open(solve));
    for (const [id, penalty] of Object.entries(CHIPS)) onLast(id, (solve) => history.amend(solve, { penalty: solve.penalty === penalty ? "" : penalty }));
  }

  /** @param {Times} times */
  show(times) {
    const { latest, best, mean, spread, finished, attempts, solves } = times;
    byId("timer-stats").replaceChildren(...FIGURES.map(([key, name]) => figure(key, name, latest[key], `Best ${best[key] || NONE}`)));
    byId("timer-summary").replaceChildren(
      figure("mean", "Mean", mean), figure("spread", "Spread (σ)", spread), figure("finished", "Finished", attempts ? `${finished}/${attempts}` : ""),
    );
    const last = solves.at(-1);
    for (const id of ["timer-details", ...Object.keys(CHIPS)]) find(id, HTMLButtonElement).disabled = !last;
    for (const [id, penalty] of Object.entries(CHIPS)) byId(id).ariaPressed = String(last?.penalty === penalty);
    this.#showList(times);
    this.#plot();
  }

  #plot() {
    plot(byId("timer-plot"), this.history.times.solves.filter((solve) => !solve.other_puzzle));
  }

  /** @param {Times} times */
  #showList({ solves, best, session }) {
    const list = byId("timer-rows");
    const focused = list.querySelector(":focus-visible")?.id;
    list.replaceChildren(...solves.toReversed().map((solve) => {
      const tag = (/** @type {string} */ kind, /** @type {string} */ text) => make("span", { class: `tag ${kind}` }, text);
      const time = button({ id: `time-of-${solve.id}` }, () => this.#dialog.open(solve), resultOf(solve));
      if (solve.unsaved) time.append(tag("unsaved", "not saved"));
      else if (solve.other_puzzle) time.append(tag("other", solve.other_puzzle));
      else if (session.count > 1 && solve.single === best.single && solve.penalty !== "DNF") time.append(tag("best", "best"));
      if (solve.comment) time.append(make("span", { class: "quiet" }, solve.comment));
      return make("tr", {}, ...[String(solve.number), time, solve.ao5 || NONE, solve.ao12 || NONE].map((cell) => make("td", {}, cell)));
    }));
    if (focused) (document.getElementById(focused) ?? byId("timer-exchange")).focus({ preventScroll: true });
    byId("timer-more").hidden = solves.length >= session.count;
    setText("timer-count", counted(session.count, "solve"));
    setText("timer-empty", session.count ? "" : "Your times will be listed here, and kept on this device.");
  }
}

/**
 * @param {string} key
 * @param {string} name
 * @param {string | undefined} value
 * @param {string} [beneath]
 */
function figure(key, name, value, beneath) {
  return make("div", { "data-figure": key }, make("dt", {}, name), make("dd", {}, value || NONE), beneath ? make("dd", { class: "quiet" }, beneath) : "");
}
