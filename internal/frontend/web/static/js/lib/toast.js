// A short message at the foot of the page. What lasts belongs in problems.js.

import { Unreachable } from "../backend/backend.js";
import { button, byId, icon, make } from "./dom.js";
import { explain } from "./words.js";

const SHOWN_MS = 8000;
let timeout = 0;

export function dismiss() {
  byId("toast").replaceChildren();
}

/**
 * A message that offers an action stays until it is dismissed or replaced.
 * @param {string} text
 * @param {{label: string, run: () => unknown}} [action]
 */
export function toast(text, action) {
  clearTimeout(timeout);
  const box = make("div", { class: "toast" }, make("span", {}, text));
  if (action) {
    const act = () => {
      dismiss();
      action.run();
    };
    box.append(button({ class: "toast-action" }, act, action.label));
  } else {
    timeout = setTimeout(dismiss, SHOWN_MS);
  }
  box.append(button({ "aria-label": "Dismiss" }, dismiss, icon("close")));
  byId("toast").replaceChildren(box);
}

/**
 * Reports a failure until it is dismissed, unless it is only a request that a
 * newer one replaced, or is on show as a problem.
 * @param {unknown} error
 */
export function report(error) {
  if (wasCancelled(error) || error instanceof Unreachable) return;
  toast(explain(error));
  clearTimeout(timeout);
}

/** @param {unknown} error */
export const wasCancelled = (error) => error instanceof DOMException && error.name === "AbortError";
