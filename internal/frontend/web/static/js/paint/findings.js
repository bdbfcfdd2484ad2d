// Words the program's check of the painted cube.

import { button, byId, icon, make } from "../lib/dom.js";
import { counted, sentence } from "../lib/words.js";

/** @import { Check } from "../lib/api.js" */

const MOST_SHOWN = 4;

/**
 * @param {Check} check
 * @param {number[]} doubtful stickers that a scan was unsure of
 * @param {(stickers: number[]) => void} point
 */
export function showFindings({ faults, blank, solvable, solved }, doubtful, point) {
  /** @type {(tone: string, symbol: string, text: string, stickers?: number[]) => HTMLElement} */
  const finding = (tone, symbol, text, stickers) =>
    make("div", { class: `finding ${tone}` }, icon(symbol), make("p", {}, text),
      stickers?.length ? button({ class: "link" }, () => point(stickers), "Show") : "");

  const findings = faults.slice(0, MOST_SHOWN).map(({ message, stickers }) => finding("warn", "alert", sentence(message), stickers));
  if (faults.length > MOST_SHOWN) findings.push(make("p", { class: "quiet" }, `And ${faults.length - MOST_SHOWN} more.`));
  if (doubtful.length) {
    findings.push(finding("warn", "alert", "The scan is unsure of the outlined stickers. Compare them with your cube.", doubtful));
  }
  if (blank) {
    findings.push(finding("", "brush", `${counted(blank, "sticker")} left to paint.${faults.length ? "" : " Nothing is wrong so far."}`));
  }
  if (solvable) findings.push(finding("good", "tick", solved ? "This cube is already solved." : "This cube can be solved."));
  byId("paint-check").replaceChildren(...findings);
}
