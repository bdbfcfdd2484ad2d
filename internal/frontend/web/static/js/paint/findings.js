// Words the core's check of the painted cube, and any doubt that a scan left.

import { button, byId, icon, make, show } from "../lib/dom.js";
import { counted, sentence } from "../lib/words.js";

/** @import { Check } from "../lib/api.js" */
/** @import { Cube } from "../lib/current.js" */

const MOST_SHOWN = 4;

/**
 * @typedef {object} Actions
 * @property {(stickers: number[]) => void} point
 * @property {(cube: Cube) => void} settle
 */

/** @type {(tone: string, symbol: string, text: string, ...actions: (HTMLElement | "")[]) => HTMLElement} */
const finding = (tone, symbol, text, ...actions) => make("div", { class: `finding ${tone}` }, icon(symbol), make("p", {}, text, " ", ...actions));

/**
 * @param {HTMLElement[]} findings
 * @param {boolean} [offered] whether the cube can go on to be solved
 */
function showAll(findings, offered = false) {
  const box = byId("paint-check");
  const hadFocus = box.contains(document.activeElement);
  box.replaceChildren(...findings);
  if (hadFocus) box.focus();
  show({ "paint-onward": offered });
}

/** @param {string} text in place of a verdict, which may be about another cube */
export function showNoVerdict(text) {
  showAll([finding("", "alert", text)]);
}

/**
 * @param {Check} check
 * @param {Cube} cube
 * @param {Actions} actions
 */
export function showFindings({ faults, blank, solvable, solved }, cube, { point, settle }) {
  const pointer = (/** @type {number[] | undefined} */ stickers) => (stickers?.length ? button({ class: "link" }, () => point(stickers), "Show") : "");
  const answer = (/** @type {string} */ label, /** @type {Cube} */ settled) => button({ class: "chip" }, () => settle(settled), label);

  const findings = faults.slice(0, MOST_SHOWN).map(({ message, stickers }) => finding("warn", "alert", sentence(message), pointer(stickers)));
  if (faults.length > MOST_SHOWN) findings.push(make("p", { class: "quiet" }, `And ${faults.length - MOST_SHOWN} more.`));
  if (blank) findings.push(finding("", "brush", `${counted(blank, "sticker")} left to paint.${faults.length ? "" : " Nothing is wrong so far."}`));
  if (cube.question) {
    const { text, yes, no } = cube.question;
    findings.push(finding("warn", "alert", `The photos may be mirror images. ${text}`), make("div", { class: "row answers" }, answer("Yes", yes), answer("No", no)));
  } else if (cube.doubt) {
    findings.push(finding("warn", "alert", `This may not be your cube. ${sentence(cube.doubt)}`, pointer(cube.doubtful)),
      make("div", { class: "row answers" }, answer("It matches my cube", { ...cube, doubt: undefined, doubtful: undefined })));
  } else if (solvable) {
    findings.push(finding("good", "tick", solved ? "This cube is already solved." : "This cube can be solved."));
  }
  showAll(findings, !faults.length && !cube.doubt);
}
