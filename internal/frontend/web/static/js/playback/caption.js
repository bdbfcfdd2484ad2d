// The line over the playback cube.

import { inWords, pretty } from "../cube/notation.js";
import { byId, icon, setText } from "../lib/dom.js";

/** @param {string} text */
export function captionText(text) {
  setText("play-next", "");
  setText("play-words", text);
}

/** @param {string} move */
export function captionMove(move) {
  setText("play-next", pretty(move));
  setText("play-words", inWords(move));
}

export function captionSolved() {
  byId("play-next").replaceChildren(icon("tick"));
  setText("play-words", "Solved");
}
