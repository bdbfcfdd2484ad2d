// The coach's instruction, progress and net, as text beside the video.

import { blank, isScrambled } from "../cube/colours.js";
import { split } from "../cube/moves.js";
import { Net } from "../cube/net.js";
import { pretty } from "../cube/notation.js";
import { byId, enable, find, icon, make, setText, show } from "../lib/dom.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { counted, durationText, sentence } from "../lib/words.js";

/** @import { CoachEvent, Session } from "./session.js" */

const MOST_LISTED = 24;

export class Panel {
  #net = new Net(byId("coach-net"));
  #shown = "";

  /** @param {Session} session */
  show({ event, tally, colors, watching }) {
    const { phase, fault, summary } = event;
    if (fault) showProblem("fault", sentence(fault.message));
    else clearProblem("fault");
    // Most frames change only the overlay.
    const content = JSON.stringify([{ ...event, overlay: null, frame: null, faces: null }, tally.turns, watching]);
    if (content === this.#shown) return;
    this.#shown = content;

    const { title, count, share } = progressOf(event, tally.turns);
    Object.assign(byId("coach-live").dataset, { phase, advice: event.advice_code ?? "", unsure: String(event.unsure ?? false) });
    setText("coach-phase", title);
    setText("coach-count", count);
    find("coach-progress", HTMLProgressElement).value = share;
    if (phase === "solved") byId("coach-next").replaceChildren(icon("tick"));
    else showNext(split(event.next ?? ""));
    setText("coach-prompt", event.prompt);
    setText("coach-detail", summary ? summaryOf(tally, watching) : movesOf(event) || (event.next && event.aim) || (event.why ?? ""));
    showAlgorithm(event);
    setText("coach-made-label", event.practice ? "Skip" : "Made it");
    setText("coach-notice", event.notice ?? "");
    setText("coach-advice", event.advice ?? "");
    setText("coach-cube-title", event.unsure ? "Your cube, perhaps" : "Your cube");
    this.#net.show(event.net || blank(3), [...(event.doubtful ?? []), ...(fault?.stickers ?? event.piece ?? [])]);

    const alone = watching || event.help === "goal" || event.help === "hint";
    show({ "coach-back": !alone && !summary, "coach-made": !alone && !summary, "coach-hint": alone && !summary, "coach-replay": Boolean(summary?.replay) });
    enable({
      "coach-back": phase === "solve", "coach-made": phase === "solve", "coach-hint": phase === "solve",
      "coach-watch": phase === "solve" && isScrambled(colors), "coach-edit": /[A-Z]/.test(event.net ?? ""),
    });
    if (!summary) return;
    find("coach-replay", HTMLAnchorElement).href = summary.replay;
    setText("coach-replay", summary.turns === tally.turns ? "Replay on Twizzle" : `Replay the last ${summary.turns}`);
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
function showAlgorithm({ algorithm }) {
  const moves = split(algorithm?.moves ?? "").map((move, k) =>
    make("span", { class: k < Number(algorithm?.index) && "made", "aria-current": k === algorithm?.index && "step" }, pretty(move)));
  byId("coach-algorithm").replaceChildren(...(algorithm ? [make("strong", {}, algorithm.name), ...moves] : []));
}

/**
 * @param {CoachEvent} event
 * @param {number} made
 */
function progressOf({ phase, stage, goal, unsure, captured = 0, remaining = 0 }, made) {
  if (phase === "scan") return { title: "Scanning", count: `${captured} of 6 sides`, share: captured / 6 };
  if (phase === "solved") return { title: goal ? "Done" : "Solved", count: "", share: 1 };
  const count = `${made} made${remaining ? `, ${unsure ? "about " : ""}${remaining} to go` : ""}`;
  return { title: stage || (goal ? `To ${goal}` : "Solving"), count, share: remaining ? made / (made + remaining) : Math.min(made, 1) };
}

/**
 * @param {import("../lib/current.js").Tally} tally
 * @param {boolean} watching
 */
function summaryOf({ turns, slips, seconds }, watching) {
  return `${counted(turns, "turn")} in ${durationText(seconds)}${watching ? "" : `, with ${slips ? counted(slips, "slip") : "no slips"}`}.`;
}

/**
 * A move that was not seen well has a question mark.
 * @param {CoachEvent} event
 */
function movesOf({ moves = [] }) {
  const latest = moves.slice(-MOST_LISTED).map(({ move, guessed }) => pretty(move) + (guessed ? "?" : ""));
  return (moves.length > MOST_LISTED ? "… " : "") + latest.join(" ");
}
