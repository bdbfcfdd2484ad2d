// The chapters of prose, whose worked examples play on the cube.

import { pretty } from "../cube/notation.js";
import { catalog } from "../lib/api.js";
import { button, byId, icon, make } from "../lib/dom.js";

/** @import { Demo } from "./demo.js" */

/**
 * @param {string} id the chapter, in which each element with a data-topic gets that topic's examples
 * @param {Demo} demo
 */
export function topicLesson(id, demo) {
  const shows = [...byId(id).querySelectorAll("[data-topic]")].flatMap((list) =>
    catalog.examples.filter(({ topic }) => topic === list.getAttribute("data-topic")).map((example) => {
      /** @type {HTMLElement} */
      const row = button({ class: "algorithm" }, () => demo.play(example, row),
        icon("play"), make("strong", {}, example.title), make("span", { class: "notation" }, pretty(example.moves)));
      list.append(row);
      return () => demo.show(example, row);
    }));
  return shows[0];
}
