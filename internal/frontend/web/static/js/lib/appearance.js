// Light or dark, and letters on the colours.

import { lettersShown } from "../cube/colours.js";
import { byId, onClick } from "./dom.js";
import { recall, remember } from "./saved.js";

const root = document.documentElement;

/** @param {boolean} shown */
function showLetters(shown) {
  root.dataset.letters = shown ? "on" : "off";
  byId("letters").setAttribute("aria-pressed", String(shown));
  remember("letters", shown);
}

/** Choosing the system's own theme goes back to following the system. */
function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = other === system ? "" : other;
  remember("theme", root.dataset.theme);
}

export function offerAppearance() {
  root.dataset.theme = recall("theme", "");
  showLetters(recall("letters", true));
  onClick("theme", switchTheme);
  onClick("letters", () => showLetters(!lettersShown()));
}
