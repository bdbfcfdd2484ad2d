// The timer's camera, which checks the scramble and sees the finish.

import { Feed } from "../camera/feed.js";
import { SwitchedCamera } from "../camera/switched.js";
import { sizeOf } from "../cube/space.js";
import { Unreachable, onRestored } from "../lib/api.js";
import { byId, find, setText } from "../lib/dom.js";

/**
 * @typedef {object} Verdict
 * @property {number} sides
 * @property {number} needed
 * @property {boolean} wrong
 * @property {number} since the page's time at the last turn
 * @property {boolean} [unsure] since is only an estimate
 * @property {string} [moves] the turns seen, each with its time, as in "R@120"
 * @property {number[]} [splits] the page's time at the end of each stage but the last
 */

export class Referee {
  camera = new SwitchedCamera("timer", () => this.#begin());
  /** @type {Feed<Verdict> | undefined} */
  #feed;
  /** What to look for whenever the camera is on. @type {(() => void) | undefined} */
  #task;

  constructor() {
    onRestored(() => this.#feed || this.#begin());
  }

  /** @param {string | undefined} colors */
  checkScramble(colors) {
    // A wrong side is soon turned away from the camera, so the warning stays until every side has been seen right.
    let warned = false;
    this.#assign(colors && (() => this.#watch({ watch: "scramble", colors }, ({ sides, needed, wrong }) => {
      warned = wrong || (warned && sides < needed);
      if (wrong && sides) this.#begin(); // the sides seen so far were of a cube that is wrong
      if (warned) tell("A side is not in the scramble. The coach can mend it.", "wrong");
      else if (sides === needed) tell("The scramble is right. Start when you are ready.", "right");
      else tell(sides ? `${sides} of ${needed} sides match the scramble.` : "Show each side to check the scramble.");
    })));
  }

  /**
   * @param {string | undefined} colors the cube at the start
   * @param {(verdict: Verdict) => void} solved
   */
  awaitFinish(colors, solved) {
    this.#assign(colors && (() => {
      this.#task = () => tell("The camera lost this solve. Stop the clock by hand.", "wrong"); // it cannot begin half way
      this.#watch({ watch: "finish", size: String(sizeOf(colors)), colors }, (verdict) => {
        tell(verdict.sides ? "That looks solved. Turn it round, to show the other sides." : "To stop the clock, show the solved cube from all round.");
        if (verdict.sides === verdict.needed) solved(verdict);
      });
    }));
  }

  /**
   * Asks for the turns of a solve that was stopped by hand. The next task need not wait for them.
   * @param {(verdict: Verdict) => void} seen
   */
  reconstruct(seen) {
    const feed = this.#feed;
    if (!feed) return;
    this.#feed = undefined;
    feed.conclude({ key: "finish" }, seen);
  }

  /** @param {(() => void) | "" | undefined} task */
  #assign(task) {
    this.#task = task || undefined;
    this.#begin();
  }

  /** Starts the task afresh, if the camera is on. */
  #begin() {
    this.#feed?.close();
    this.#feed = undefined;
    find("timer-sides", HTMLProgressElement).value = 0;
    tell(this.camera.on && !this.#task ? "The camera needs a scramble for a 2×2, 3×3 or 4×4." : "");
    if (this.camera.on) this.#task?.();
  }

  /**
   * @param {Record<string, string>} query
   * @param {(verdict: Verdict) => void} judge
   */
  #watch(query, judge) {
    this.#feed = new Feed(this.camera.video, query, {
      failed: (error) => {
        if (!(error instanceof Unreachable)) return this.camera.close(error);
        this.#feed = undefined;
        tell("The camera is waiting for cubecoach. Stop the clock by hand.", "wrong");
      },
      event: (/** @type {Verdict} */ verdict) => {
        find("timer-sides", HTMLProgressElement).value = verdict.sides / verdict.needed;
        judge(verdict);
      },
    });
  }
}

/**
 * @param {string} text
 * @param {"right" | "wrong" | ""} [tone]
 */
function tell(text, tone = "") {
  setText("timer-verdict", text);
  byId("timer-verdict").dataset.tone = tone;
}

/**
 * Puts the camera's moves and splits on the clock.
 * @param {Verdict} verdict
 * @param {number} started
 * @param {number} ms
 */
export function onTheClock({ moves, splits }, started, ms) {
  const since = (/** @type {number} */ at) => Math.min(ms, Math.max(0, Math.round(at - started)));
  return { ...(moves && { moves: moves.replace(/@(\d+)/g, (_, at) => `@${since(Number(at))}`) }), ...(splits && { splits: splits.map(since) }) };
}
