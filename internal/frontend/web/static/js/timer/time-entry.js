// A time that the person gives: typed in, or in place of one that the camera is unsure of.

import { byId, find, setText } from "../lib/dom.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { recallRecord, rememberRecord } from "../lib/saved.js";
import { toast } from "../lib/toast.js";
import { clockText, counted } from "../lib/words.js";
import { Dialog } from "./dialog.js";
import { resultOf } from "./history.js";

/** @import { Solve } from "./history.js" */

const UNSURE = "timer-unsure";
const FORMS = "Write it like 12.34, 1:02.34, 14.34+ or DNF(12.34). Without a point, 1234 is 12.34.";
const DAY_MS = 24 * 60 * 60 * 1000;

export class TimeEntry {
  #dialog = new Dialog("time-dialog");
  #text = find("time-text", HTMLInputElement);
  /** The solve that the dialog is about. @type {Solve | undefined} */
  #solve;

  /** @param {(solve: Solve, typed: boolean) => void} save told whether it is a new attempt that was typed in */
  constructor(save) {
    this.#text.addEventListener("input", () => this.#preview());
    this.#dialog.closesAfter("time-form", () => {
      const solve = this.#solve;
      const time = readTime(this.#text.value);
      if (!solve || !time) throw new Error("that is not a time");
      const typed = !this.#withdraw(solve);
      const estimated = !typed && this.#text.value === clockText(solve.ms);
      const ms = estimated ? solve.ms : time.ms;
      // Moves and splits that run past the end would be wrong too.
      save({ ...solve, ms, penalty: time.penalty || solve.penalty, ...(ms < solve.ms && { moves: undefined, splits: undefined }) }, typed);
    });
    this.#dialog.closesAfter("time-discard", () => {
      const solve = this.#solve;
      if (solve && this.#withdraw(solve)) toast("The solve was discarded.", { label: "Undo", run: () => this.question(solve) });
    });
    this.#remind();
  }

  /** @param {Solve} attempt */
  type(attempt) {
    this.#open(attempt, "", "Type a time", "It is saved with the scramble on show.", false);
    this.#text.focus();
  }

  /**
   * Asks about a solve whose time is an estimate. It waits, also through a reload, until it is answered.
   * @param {Solve} solve
   */
  question(solve) {
    rememberRecord(UNSURE, [...waiting(), solve]);
    this.#remind();
    this.#ask(solve);
  }

  /** @param {Solve} solve */
  #ask(solve) {
    if (byId("timer").hidden) {
      addEventListener("hashchange", () => this.#ask(solve), { once: true });
      location.hash = "#/timer";
      return;
    }
    const about = `The camera saw the cube solved, but not the last turn. Save its estimate, ${clockText(solve.ms)}, or type the right time.`;
    this.#open(solve, clockText(solve.ms), "Is this time right?", about, true);
    byId("time-title").focus(); // a key that was meant for the clock must not answer
  }

  /**
   * @param {Solve} solve
   * @param {string} text
   * @param {string} title
   * @param {string} about
   * @param {boolean} unsure
   */
  #open(solve, text, title, about, unsure) {
    this.#solve = solve;
    this.#text.value = text;
    setText("time-title", title);
    setText("time-about", about);
    setText("time-cancel", unsure ? "Later" : "Cancel");
    byId("time-discard").hidden = !unsure;
    this.#preview();
    this.#dialog.open();
  }

  #preview() {
    const time = readTime(this.#text.value);
    setText("time-reading", time ? `That is saved as ${resultOf({ ms: time.ms, penalty: time.penalty || this.#solve?.penalty })}.` : FORMS);
  }

  /**
   * Takes a solve off the waiting list, and says whether it was there.
   * @param {Solve} solve
   */
  #withdraw({ id }) {
    const before = waiting();
    rememberRecord(UNSURE, before.filter((solve) => solve.id !== id));
    this.#remind();
    return before.some((solve) => solve.id === id);
  }

  #remind() {
    const solves = waiting();
    clearProblem(UNSURE);
    if (!solves.length) return;
    showProblem(UNSURE, `${counted(solves.length, "solve")} not saved: the camera was unsure of the time.`, { label: "Decide", run: () => this.#ask(solves[0]) });
  }
}

/** @returns {Solve[]} */
function waiting() {
  const solves = recallRecord(UNSURE);
  return Array.isArray(solves) ? solves.filter((solve) => Number.isFinite(solve?.ms)) : [];
}

/**
 * Reads 12.34, 1:02.34, DNF(12.34) and 14.34+, which includes its penalty. As in
 * csTimer, three digits or more with no point end in hundredths.
 * @param {string} typed
 */
function readTime(typed) {
  const text = typed.normalize("NFKC").replace(/\s/g, "").replace(",", ".").toUpperCase();
  if (text === "DNF") return { ms: 0, penalty: text };
  const [, dnf, clock = "", plus] = /^(DNF)?\(?([\d:.]+)S?\)?(\+2?)?$/.exec(text) ?? [];
  const pointed = clock.replace(/^(\d*?)(\d{1,2})(\d\d)$/, (_, minutes, seconds, hundredths) => `${minutes && `${minutes}:`}${seconds}.${hundredths}`);
  const parts = /^(?:(?:(\d+):)?(\d+):(?=[0-5]?\d(?!\d)))?(\d*)(?:\.(\d*))?$/.exec(pointed);
  if (!parts) return undefined;
  const [hours, minutes, seconds] = parts.slice(1, 4).map((part) => Number(part ?? 0));
  const shown = ((hours * 60 + minutes) * 60 + seconds) * 1000 + Number((parts[4] ?? "").padEnd(3, "0").slice(0, 3));
  const ms = plus === "+" ? shown - 2000 : shown; // "12.34+2" gives the time before it
  return ms > 0 && ms <= DAY_MS ? { ms, penalty: dnf ?? (plus ? "+2" : "") } : undefined;
}
