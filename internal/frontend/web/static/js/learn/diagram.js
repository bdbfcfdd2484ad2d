// A case of the last layer, drawn from above.

import { COLOUR_NAMES } from "../cube/colours.js";
import { makeSvg } from "../lib/dom.js";

/** @import { Diagram } from "./lessons.js" */

const WIDTH = 5;
/** Where each row or column starts and how wide it is: the side stickers are seen edge on. */
const SPANS = [[2, 8], [13, 23], [38.5, 23], [64, 23], [90, 8]];

/** @param {number} cell */
const boxOf = (cell) => [SPANS[cell % WIDTH], SPANS[Math.floor(cell / WIDTH)]];

/**
 * The words beside a diagram say what it shows, so a screen reader passes it by.
 * @param {Diagram} diagram
 */
export function diagramOf({ cells, arrows = [] }) {
  const stickers = [...cells].flatMap((letter, cell) => {
    const [[x, width], [y, height]] = boxOf(cell);
    if (letter === " " || (letter === "-" && width !== height)) return [];
    const colour = COLOUR_NAMES[letter] ?? "unimportant";
    return [makeSvg("rect", { x, y, width, height, rx: Math.min(width, height) / 5, class: colour })];
  });
  return makeSvg("svg", { class: "diagram", viewBox: "0 0 100 100", "aria-hidden": "true" }, ...stickers, ...arrows.map(arrowOf));
}

/** @param {[number, number]} cells */
function arrowOf(cells) {
  const [[x1, y1], [x2, y2]] = cells.map((cell) => boxOf(cell).map(([start, size]) => start + size / 2));
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  /** A point some way back from the end of the arrow, and some way to its side. @type {(back: number, side: number) => string} */
  const at = (back, side) => `${x2 - back * dx - side * dy} ${y2 - back * dy + side * dx}`;
  return makeSvg("path", { d: `M${at(length - 6, 0)}L${at(9, 0)}M${at(3, 0)}L${at(10, 3.2)}L${at(10, -3.2)}Z` });
}
