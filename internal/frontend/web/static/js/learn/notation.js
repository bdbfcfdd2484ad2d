// The notation, move by move.

import { solved } from "../cube/colours.js";
import { split } from "../cube/moves.js";
import { inWords, padColumns, pretty } from "../cube/notation.js";
import { byId } from "../lib/dom.js";

/** @import { Demo } from "./demo.js" */

/** @param {Demo} demo */
export function notationLesson(demo) {
  const lesson = byId("learn-notation");
  /** @type {(move: string, size: number) => Parameters<Demo["show"]>} */
  const example = (move, size) => [
    { title: pretty(move), words: inWords(move), colors: solved(size), moves: move },
    lesson.querySelector(`[data-move="${move}"]`),
  ];
  for (const pad of lesson.querySelectorAll(".pad")) {
    const size = Number(pad.getAttribute("data-size"));
    pad.append(...padColumns(split(pad.getAttribute("data-moves") ?? ""), ["", "'", "2"], (move) => demo.play(...example(move, size))));
  }
  return () => demo.show(...example("R", 3));
}
