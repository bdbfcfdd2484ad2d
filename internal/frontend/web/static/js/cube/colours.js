// The letters that stand for colours, and how they look.

import { sizeOf } from "./space.js";

export const BLANK = "?";

/** @type {Record<string, string>} */
export const COLOUR_NAMES = { W: "white", Y: "yellow", R: "red", O: "orange", G: "green", B: "blue", [BLANK]: "blank" };

/** @param {number} size */
export const solved = (size) => [..."WRGYOB"].map((letter) => letter.repeat(size * size)).join("");

/** @param {number} size */
export const blank = (size) => BLANK.repeat(6 * size * size);

/** @param {string} colors */
export const isCube = (colors) => /^[WYROGB?]+$/.test(colors) && [2, 3, 4].includes(sizeOf(colors));

/** @param {string} colors */
export function isSolved(colors) {
  const area = colors.length / 6;
  return [...colors].every((letter, sticker) => letter !== BLANK && letter === colors[sticker - (sticker % area)]);
}

/**
 * Whether a cube has all its colours and is not yet solved. Only the core knows whether it can be.
 * @param {string} colors
 */
export const isScrambled = (colors) => !colors.includes(BLANK) && !isSolved(colors);

/**
 * Returns a function from a name in the style sheet, such as "white-ink", to its colour.
 * @returns {(name: string) => string}
 */
export function themeColours() {
  const style = getComputedStyle(document.documentElement);
  return (name) => style.getPropertyValue(`--${name}`).trim();
}

export const lettersShown = () => document.documentElement.dataset.letters !== "off";
