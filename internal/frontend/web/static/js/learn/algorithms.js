// The list of algorithms.

import { pretty } from "../cube/notation.js";
import { catalog } from "../lib/api.js";
import { button, byId, icon, make } from "../lib/dom.js";

/** @import { Algorithm } from "../lib/api.js" */
/** @import { Demo } from "./demo.js" */

/** @param {Algorithm} algorithm */
const exampleOf = ({ name, effect, colors, moves }) => ({ title: name, words: effect, colors, moves });

/**
 * @param {Algorithm} algorithm
 * @param {Demo} demo
 */
export function algorithmButton(algorithm, demo) {
  /** @type {HTMLElement} */
  const row = button({ class: "algorithm", "data-algorithm": algorithm.key }, () => demo.play(exampleOf(algorithm), row),
    make("strong", {}, algorithm.name), make("span", { class: "notation" }, pretty(algorithm.moves)), icon("play"));
  return row;
}

/** @param {Demo} demo */
export function algorithmLesson(demo) {
  const list = byId("learn-algorithm-list");
  for (const group of new Set(catalog.algorithms.map((algorithm) => algorithm.group))) {
    const rows = catalog.algorithms.filter((algorithm) => algorithm.group === group).map((algorithm) => algorithmButton(algorithm, demo));
    list.append(make("div", { class: "stack tight" }, make("h3", { class: "eyebrow" }, group), make("div", { class: "card algorithms" }, ...rows)));
  }
  return () => demo.show(exampleOf(catalog.algorithms[0]), list.querySelector("button"));
}
