// The steps of the beginner method, each with practice cases.

import { pretty } from "../cube/notation.js";
import { FACES } from "../cube/space.js";
import { Latest, catalog, scramble, solve } from "../lib/api.js";
import { button, byId, icon, make } from "../lib/dom.js";
import { algorithmButton } from "./algorithms.js";

/** @import { Step } from "../lib/api.js" */
/** @import { Demo } from "./demo.js" */

const drawing = new Latest();

/** @param {Demo} demo */
export function stepLesson(demo) {
  const cards = catalog.steps.map((step) => stepCard(step, demo));
  cards[0].open = true;
  byId("learn-step-list").append(...cards.map((card) => make("li", {}, card)));
  return () => showGoal(catalog.steps[Math.max(0, cards.findIndex((card) => card.open))], demo);
}

/**
 * @param {Step} step
 * @param {Demo} demo
 */
function showGoal({ name, why, goal }, demo) {
  drawing.cancel();
  demo.show({ title: `The goal: ${name.toLowerCase()}`, words: why, colors: goal });
  if (name.startsWith("Bottom")) demo.player.view.reveal(FACES.indexOf("D"));
}

/**
 * @param {Step} step
 * @param {Demo} demo
 */
function stepCard(step, demo) {
  const setup = make("p", { class: "note", role: "status" });
  const algorithms = catalog.algorithms.filter(({ key }) => step.algorithms?.includes(key));
  const summary = make("summary", {}, make("h3", {}, step.name), icon("forward"));
  const practise = button({ class: "primary", "data-step": step.key }, () => showCase(step, demo, setup), "New practice case");
  summary.addEventListener("click", () => showGoal(step, demo));
  return make("details", { class: "card", name: "step" }, summary,
    make("div", { class: "stack" }, make("p", {}, step.how), ...algorithms.map((algorithm) => algorithmButton(algorithm, demo)),
      make("div", { class: "row" }, practise), setup));
}

/**
 * @param {Step} step
 * @param {Demo} demo
 * @param {HTMLElement} setup
 */
async function showCase(step, demo, setup) {
  const signal = drawing.begin();
  setup.textContent = "Finding a case…";
  try {
    const { scramble: scrambled, colors } = await scramble({ size: 3, step: step.key }, signal);
    const { stages } = await solve({ colors, method: "beginner", first: "W" }, signal);
    const needed = stages.slice(0, stages.findLastIndex(({ name }) => name === step.name) + 1);
    setup.replaceChildren("On a solved cube, with white below and green in front:", make("br"), make("span", { class: "notation" }, pretty(scrambled)));
    const moves = needed.map((stage) => stage.moves).join(" ");
    demo.show({ title: `Practice: ${step.name.toLowerCase()}`, words: "Try it first, then press play for an answer.", colors, moves, secret: true });
  } catch (error) {
    setup.textContent = "";
    throw error;
  }
}
