// The lists of algorithms: the cases of the last layer with their diagrams, and all the others.

import { applied, split } from "../cube/moves.js";
import { pretty } from "../cube/notation.js";
import { catalog } from "../lib/api.js";
import { button, byId, icon, make, onClick, radioGroup } from "../lib/dom.js";
import { diagramOf } from "./diagram.js";
import { caseSet, grouped } from "./lessons.js";

/** @import { Demo } from "./demo.js" */
/** @import { Algorithm } from "./lessons.js" */

/** @param {Algorithm} algorithm */
function exampleOf({ name, group, effect, colors, moves }) {
  const goal = group === "Patterns" ? { colors: split(moves).reduce(applied, colors), name: `the ${name.toLowerCase()}` } : undefined;
  return { title: name, words: effect, colors, moves, goal };
}

/**
 * @param {Algorithm} algorithm
 * @param {Demo} demo
 */
export function algorithmButton(algorithm, demo) {
  const { key, name, moves, effect, diagram } = algorithm;
  /** @type {HTMLElement} */
  const row = button({ class: diagram ? "algorithm case" : "algorithm", "data-algorithm": key, "aria-description": effect },
    () => demo.play(exampleOf(algorithm), row),
    diagram ? diagramOf(diagram) : icon("play"), make("strong", {}, name), make("span", { class: "notation" }, pretty(moves)));
  return row;
}

/**
 * @param {[string, Algorithm[]][]} groups
 * @param {Demo} demo
 */
const listsOf = (groups, demo) => groups.map(([name, algorithms]) =>
  make("div", { class: "stack tight" }, make("h3", { class: "eyebrow" }, name),
    make("div", { class: "card algorithms" }, ...algorithms.map((algorithm) => algorithmButton(algorithm, demo)))));

/** @param {Demo} demo */
export function algorithmLesson(demo) {
  const list = byId("learn-algorithm-list");
  const algorithms = catalog.algorithms.filter(({ diagram }) => !diagram);
  list.append(...listsOf(grouped(algorithms, ({ group }) => group), demo));
  return () => demo.show(exampleOf(algorithms[0]), list.querySelector("button"));
}

/** @type {Record<string, string>} */
const LOOKS = { "Two-look": "1. OLL edges", OLL: "2. OLL corners", PLL: "3. PLL corners", "Edges only": "4. PLL edges" };

/** @param {Demo} demo */
export function caseLesson(demo) {
  const list = byId("learn-case-list");
  let set = "OLL";
  /** @param {Algorithm} algorithm */
  const headingOf = ({ group, family = "" }) => (set === "Two-look" ? (LOOKS[family] ?? LOOKS[group]) : family);
  const show = () => {
    for (const about of byId("learn-cases").querySelectorAll("[data-set]")) about.toggleAttribute("hidden", about.getAttribute("data-set") !== set);
    list.replaceChildren(...listsOf(grouped(caseSet(set), headingOf), demo));
    demo.show(exampleOf(caseSet(set)[0]), list.querySelector("button"));
  };
  radioGroup("learn-case-set", (chosen) => {
    set = chosen;
    show();
  })(set);
  onClick("learn-print", () => print());
  return show;
}
