// Cubes that cannot be solved.

import { solved } from "../cube/colours.js";
import { split } from "../cube/moves.js";
import { button, byId, make } from "../lib/dom.js";
import { go } from "../lib/router.js";

/** @import { Demo } from "./demo.js" */

/** @param {Demo} demo */
export function impossibleLesson(demo) {
  const shows = [...byId("learn-impossible").querySelectorAll("[data-cycles]")].map((card) => {
    const cycles = (card.getAttribute("data-cycles") ?? "").split(",").map((cycle) => split(cycle).map(Number));
    const colors = tampered(cycles);
    const title = card.querySelector("h3")?.textContent ?? "";
    const show = () => demo.show({ title, words: "Nothing else is out of place, yet no turns can mend it.", colors, marked: cycles.flat() });
    card.append(make("div", { class: "row wrap" },
      button({ class: "chip" }, show, "Show it"),
      button({ class: "chip" }, () => go("paint", { colors }), "Try it in the check")));
    return show;
  });
  return shows[0];
}

/**
 * Passes the stickers of a solved cube round each cycle of positions.
 * @param {number[][]} cycles
 */
function tampered(cycles) {
  const before = solved(3);
  const after = [...before];
  for (const cycle of cycles) cycle.forEach((sticker, k) => (after[cycle[(k + 1) % cycle.length]] = before[sticker]));
  return after.join("");
}
