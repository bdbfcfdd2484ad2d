// The coach's instruction, progress and net, as text beside the video.

import { BLANK, blank } from "../cube/colours.js";
import { split } from "../cube/moves.js";
import { Net } from "../cube/net.js";
import { pretty } from "../cube/notation.js";
import { byId, find, icon, onClick, setText } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { remember } from "../lib/saved.js";
import { counted, durationText } from "../lib/words.js";

/**
 * @typedef {object} CoachEvent
 * @property {"scan" | "solve" | "solved"} phase
 * @property {string} prompt
 * @property {import("../camera/overlay.js").Drawing} [overlay]
 * @property {number} [size]
 * @property {string} [next]
 * @property {string} [notice]
 * @property {string} [advice]
 * @property {string} [stage]
 * @property {string} [why]
 * @property {string} [say]
 * @property {string} [cue]
 * @property {string} [net]
 * @property {number[]} [doubtful]
 * @property {number} [captured]
 * @property {number} [made]
 * @property {number} [remaining]
 * @property {{seconds: number, turns: number, slips: number}} [summary]
 */

export class Panel {
  #net = new Net(byId("coach-net"));
  /** @type {CoachEvent} */
  #event = { phase: "scan", prompt: "" };

  constructor() {
    onClick("coach-edit", () => go("paint", { colors: this.#colors, doubtful: this.#event.doubtful }));
    onClick("coach-watch", () => go("playback", { colors: this.#colors }));
  }

  get #colors() {
    return this.#event.net || blank(3);
  }

  /** The cube that is being solved, or "" if there is none. */
  get unsolvedCube() {
    return this.#event.phase === "solve" && !this.#colors.includes(BLANK) ? this.#colors : "";
  }

  reset() {
    this.show({ phase: "scan", prompt: "Starting the camera…" });
  }

  /** @param {CoachEvent} event */
  show(event) {
    const before = this.#event;
    this.#event = event;
    if (before.phase === "scan" && this.unsolvedCube) remember("scan", this.unsolvedCube);

    const { title, count, share } = progressOf(event);
    byId("coach-live").dataset.phase = event.phase;
    setText("coach-phase", title);
    setText("coach-count", count);
    find("coach-progress", HTMLProgressElement).value = share;
    if (event.phase !== "solved") showNext(split(event.next ?? ""));
    else if (before.phase !== "solved") byId("coach-next").replaceChildren(icon("tick"));
    setText("coach-prompt", event.prompt);
    setText("coach-why", event.why ?? "");
    setText("coach-notice", event.notice || event.advice || "");
    find("coach-watch", HTMLButtonElement).disabled = !this.unsolvedCube;
    this.#net.show(this.#colors, event.doubtful);
  }
}

/**
 * The prompt spells out any further moves.
 * @param {string[]} moves
 */
function showNext(moves) {
  setText("coach-next", pretty(moves[0] ?? "") + (moves.length > 1 ? "…" : ""));
}

/** @param {CoachEvent} event */
function progressOf({ phase, stage, captured = 0, made = 0, remaining = 0, summary }) {
  if (phase === "scan") return { title: "Scanning", count: `${captured} of 6 sides`, share: captured / 6 };
  if (phase === "solve") {
    const count = remaining ? `${counted(remaining, "turn")} to go` : "";
    return { title: stage || "Solving", count, share: made / Math.max(1, made + remaining) };
  }
  return { title: "Solved", count: summary ? `${counted(summary.turns, "turn")} in ${durationText(summary.seconds)}` : "", share: 1 };
}
