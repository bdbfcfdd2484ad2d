// Moves on the page: as chips, as a pad to press, and as a play button.

import { catalog } from "../lib/api.js";
import { button, icon, make, setAttributes } from "../lib/dom.js";

/**
 * Writes moves with a true prime, which is harder to miss than an apostrophe.
 * @param {string} moves
 */
export const pretty = (moves) => moves.replaceAll("'", "′");

/** @param {string} move */
export const inWords = (move) => catalog.words[move] ?? "";

/**
 * @param {string} move
 * @param {() => unknown} pressed
 */
export const moveButton = (move, pressed) =>
  button({ class: "move", "data-move": move, title: inWords(move) }, pressed, pretty(move));

/**
 * Makes a column of buttons for each layer, one for each amount.
 * @param {string[]} layers
 * @param {string[]} amounts
 * @param {(move: string) => unknown} pressed
 */
export function padColumns(layers, amounts, pressed) {
  return layers.map((layer) => make("div", {}, ...amounts.map((amount) => moveButton(layer + amount, () => pressed(layer + amount)))));
}

/**
 * Marks the chips of the moves made and of the next, and keeps that in view.
 * Only one chip is a stop for the Tab key.
 * @param {HTMLElement} list
 * @param {number} position
 */
export function markPosition(list, position) {
  const chips = [...list.querySelectorAll("button")];
  const shown = chips[Math.min(position, chips.length - 1)];
  chips.forEach((chip, k) => {
    chip.classList.toggle("made", k < position);
    setAttributes(chip, { "aria-current": k === position && "step", tabindex: chip === shown ? 0 : -1 });
  });
  if (!shown) return;
  const [top, left] = [shown.offsetTop - list.scrollTop, shown.offsetLeft - list.scrollLeft];
  if (top >= 0 && left >= 0 && top + 2 * shown.offsetHeight < list.clientHeight && left + shown.offsetWidth <= list.clientWidth) return;
  list.scrollTo({ top: shown.offsetTop - list.clientHeight / 2, left: shown.offsetLeft - list.clientWidth / 2, behavior: "smooth" });
}

/**
 * @param {HTMLElement} toggle
 * @param {boolean} playing
 */
export function showPlaying(toggle, playing) {
  const label = playing ? "Pause" : "Play";
  if (toggle.ariaLabel === label) return; // a new icon under the pointer would swallow a click
  toggle.ariaLabel = label;
  toggle.replaceChildren(icon(label.toLowerCase()));
}
