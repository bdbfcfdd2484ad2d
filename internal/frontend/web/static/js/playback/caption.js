// The line over the playback cube.

import { inWords, pretty } from "../cube/notation.js";
import { byId, icon, setText } from "../lib/dom.js";

/** @param {string} text */
export function captionText(text) {
  setText("play-next", "");
  setText("play-words", text);
  setText("play-why", "");
}

/**
 * @param {string} move
 * @param {string} [why]
 */
export function captionMove(move, why = "") {
  setText("play-why", why);
  setText("play-next", pretty(move));
  setText("play-words", inWords(move));
}

export function captionSolved() {
  captionText("Solved");
  byId("play-next").replaceChildren(icon("tick"));
}
