// Problems that stay on screen, in every part, until they are over.

import { button, byId, icon, make } from "./dom.js";

/** @type {Map<string, {text: string, box: HTMLElement}>} */
const shown = new Map();

/**
 * Shows a problem in place of any other with the same key. The person can fold it away, but not dismiss it.
 * @param {string} key
 * @param {string} text
 * @param {{label: string, run: () => unknown}} [action]
 */
export function showProblem(key, text, action) {
  if (shown.get(key)?.text === text) return;
  const fold = button({ "aria-label": "Details of the problem", "aria-expanded": "true" }, () => {
    fold.setAttribute("aria-expanded", String(fold.getAttribute("aria-expanded") === "false"));
  }, icon("alert"), icon("fold"));
  const box = make("div", { class: "problem", "data-problem": key },
    make("p", {}, text), action ? button({ class: "toast-action" }, () => action.run(), action.label) : "", fold);
  clearProblem(key);
  shown.set(key, { text, box });
  byId("problems").append(box);
}

/** @param {string} key */
export function clearProblem(key) {
  shown.get(key)?.box.remove();
  shown.delete(key);
}
