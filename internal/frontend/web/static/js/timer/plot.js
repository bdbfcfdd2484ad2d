// A plot of each solve and the running averages.

import { make, makeSvg } from "../lib/dom.js";
import { clockText, counted } from "../lib/words.js";

/** @import { Standing } from "./history.js" */

const HEIGHT = 150;
const MARGIN = { left: 44, right: 6, top: 8, bottom: 8 };
const MOST_PLOTTED = 300;
const TICK_STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 21600];
const SERIES = /** @type {const} */ (["single", "ao12", "ao5"]);

/**
 * @param {string} [result] such as 1:02.34
 * @returns {number} seconds, or NaN for a DNF or no result
 */
const secondsOf = (result = "") => result.split(":").reduce((total, part) => total * 60 + parseFloat(part), 0);

/**
 * @param {HTMLElement} frame
 * @param {Standing[]} all
 */
export function plot(frame, all) {
  const solves = all.slice(-MOST_PLOTTED);
  const seconds = solves.flatMap((solve) => SERIES.map((series) => secondsOf(solve[series]))).filter(Number.isFinite);
  if (seconds.length < 2) {
    frame.replaceChildren(make("p", { class: "quiet" }, "Your progress appears here after two solves."));
    return;
  }
  const ticks = ticksFor(Math.min(...seconds), Math.max(...seconds));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const right = frame.clientWidth - MARGIN.right;
  const x = (/** @type {number} */ k) => MARGIN.left + ((right - MARGIN.left) * k) / Math.max(1, solves.length - 1);
  const y = (/** @type {number} */ value) => MARGIN.top + ((HEIGHT - MARGIN.top - MARGIN.bottom) * (high - value)) / (high - low);

  const grid = ticks.flatMap((tick) => [
    makeSvg("line", { x1: MARGIN.left, x2: right, y1: y(tick), y2: y(tick) }),
    makeSvg("text", { x: MARGIN.left - 10, y: y(tick) + 4, "text-anchor": "end" }, clockText(Math.round(tick * 1000)).replace(/\.?0?0$/, "")),
  ]);
  const paths = SERIES.map((series) => {
    const values = solves.map((solve) => secondsOf(solve[series]));
    const joined = (/** @type {number} */ k) => series !== "single" && Number.isFinite(values[k - 1]);
    const steps = values.map((value, k) => (Number.isFinite(value) ? `${joined(k) ? "L" : "M"}${x(k)} ${y(value)}h0` : ""));
    return makeSvg("path", { class: series, d: steps.join("") });
  });
  frame.replaceChildren(makeSvg("svg", { role: "img", "aria-label": `A plot of the last ${counted(solves.length, "solve")}` }, ...grid, ...paths));
}

/**
 * Returns a few round times that span a range.
 * @param {number} low
 * @param {number} high
 */
function ticksFor(low, high) {
  const step = TICK_STEPS.find((size) => high - low <= 3 * size) ?? high;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 2 }, (_, k) => (first + k) * step);
}
