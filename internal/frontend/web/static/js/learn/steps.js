// The steps of each method, with their rules and practice cases.

import { leadTo } from "../coach/goal.js";
import { pretty } from "../cube/notation.js";
import { FACES } from "../cube/space.js";
import { Latest, catalog } from "../lib/api.js";
import { button, byId, find, icon, make } from "../lib/dom.js";
import { remembered } from "../lib/saved.js";
import { algorithmButton } from "./algorithms.js";
import { algorithmsKeyed, practiceCase } from "./lessons.js";

/** @import { Demo, Example } from "./demo.js" */
/** @import { Step } from "./lessons.js" */

const drawing = new Latest();

/** @param {Demo} demo */
export function stepLesson(demo) {
  const choice = find("learn-course", HTMLSelectElement);
  choice.append(...catalog.courses.map(({ key, name }) => make("option", { value: key }, name)));
  const courses = catalog.courses.map(({ key, steps }) => ({ key, cards: steps.map((step) => new StepCard(step, key, demo)) }));
  const show = () => {
    const { key, cards } = courses[choice.selectedIndex];
    for (const about of byId("learn-steps").querySelectorAll("[data-course]")) about.toggleAttribute("hidden", about.getAttribute("data-course") !== key);
    byId("learn-step-list").replaceChildren(...cards.map(({ element }) => make("li", {}, element)));
    const open = cards.find(({ element }) => element.open) ?? cards[0];
    open.element.open = true;
    open.show();
  };
  remembered(choice).addEventListener("change", show);
  return show;
}

/** Ends a search for a practice case, which would otherwise take over the cube in another lesson. */
export const stopDrawing = () => drawing.cancel();

class StepCard {
  #setup = make("p", { class: "note", role: "status" });
  #again = button({ class: "plain", hidden: true }, () => this.show(), "Show my case");
  #lead = button({ class: "plain", hidden: true }, () => this.#case && leadTo({ colors: this.#case.colors, name: "your practice case" }), icon("camera"), "Set it up for me");
  /** @type {Example | undefined} */
  #case;
  #step;
  #demo;

  /**
   * @param {Step} step
   * @param {string} course
   * @param {Demo} demo
   */
  constructor(step, course, demo) {
    this.#step = step;
    this.#demo = demo;
    const summary = make("summary", {}, make("h3", {}, step.name), icon("forward"));
    summary.addEventListener("click", () => this.show());
    const diagrams = ["oll", "pll"].includes(step.key) ? [make("a", { href: "#/learn/cases" }, "All the diagrams")] : [];
    this.element = make("details", { class: "card", name: `step-${course}` }, summary,
      make("div", { class: "stack" },
        make("ol", { class: "rules" }, ...step.rules.map((rule) => make("li", {}, rule.replace(/(?<=\b[RUF]w?)'/g, "′")))), ...diagrams,
        ...algorithmsKeyed(step.algorithms ?? []).map((algorithm) => algorithmButton(algorithm, demo)),
        make("div", { class: "row wrap" }, button({ class: "primary", "data-step": step.key }, () => this.#draw(), "New practice case"), this.#again, this.#lead),
        this.#setup));
  }

  /** Shows the practice case if there is one, and otherwise the goal. */
  show() {
    const { name, why, goal } = this.#step;
    drawing.cancel();
    if (this.#case) return this.#demo.practise(this.#case);
    this.#demo.show({ title: `The goal: ${name}`, words: why, colors: goal });
    const topIsBlank = /^\?+Y?\?+$/.test(goal.slice(0, goal.length / 6));
    if (topIsBlank) this.#demo.player.view.reveal(FACES.indexOf("D"));
  }

  async #draw() {
    const before = [...this.#setup.childNodes];
    this.#setup.textContent = "Finding a case…";
    try {
      const { scramble, colors, answer } = await practiceCase(this.#step.key, drawing.begin());
      this.#setup.replaceChildren("On a solved cube, with white below and green in front:", make("br"), make("span", { class: "notation" }, pretty(scramble)));
      this.#case = { title: `Practice: ${this.#step.name}`, words: "Try it first, then press play for an answer.", colors, answer };
      this.#again.hidden = this.#lead.hidden = false;
      this.show();
    } catch (error) {
      this.#setup.replaceChildren(...before);
      throw error;
    }
  }
}
