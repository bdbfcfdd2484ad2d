// The timer's camera, which checks the scramble and sees the finish.

import { UNPLUGGED, closeCamera, openCamera } from "../camera/camera.js";
import { Feed } from "../camera/feed.js";
import { sizeOf } from "../cube/space.js";
import { Unreachable, onRestored } from "../lib/api.js";
import { byId, find, setText } from "../lib/dom.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { explain } from "../lib/words.js";

/**
 * @typedef {object} Verdict
 * @property {number} sides
 * @property {number} needed
 * @property {boolean} wrong
 * @property {number} since the page's time at the last turn
 * @property {boolean} [unsure] since is only an estimate
 * @property {string} [moves] the turns seen, each with its time, as in "R@120"
 */

const PROBLEM = "timer-camera";

export class Referee {
  #video = find("timer-video", HTMLVideoElement);
  #switch = find("timer-camera", HTMLInputElement);
  /** @type {MediaStream | undefined} */
  #stream;
  /** @type {Feed<Verdict> | undefined} */
  #feed;
  /** What to look for whenever the camera is on. @type {(() => void) | undefined} */
  #task;

  constructor() {
    this.#switch.addEventListener("change", () => (this.#switch.checked ? this.#open() : this.close()));
    onRestored(() => this.#feed || this.#begin());
  }

  /** @param {string | undefined} colors */
  checkScramble(colors) {
    // A wrong side is soon turned away from the camera, so the warning stays until every side has been seen right.
    let warned = false;
    this.#assign(colors && (() => this.#watch({ watch: "scramble", colors }, ({ sides, needed, wrong }) => {
      warned = wrong || (warned && sides < needed);
      if (wrong && sides) this.#begin(); // the sides seen so far were of a cube that is wrong
      if (warned) tell("A side is not in the scramble. Solve the cube and scramble it again.", "wrong");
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
        tell(`To stop the clock, show ${verdict.needed} solved sides in a row.`);
        if (verdict.sides === verdict.needed) solved(verdict);
      });
    }));
  }

  /** @param {unknown} [problem] */
  close(problem) {
    closeCamera(this.#stream);
    this.#stream = undefined;
    this.#begin();
    this.#switch.checked = false;
    byId("timer-watch").hidden = true;
    if (problem) showProblem(PROBLEM, explain(problem), { label: "Try again", run: () => this.#switch.click() });
    else clearProblem(PROBLEM);
  }

  async #open() {
    clearProblem(PROBLEM);
    try {
      const stream = await openCamera();
      closeCamera(this.#stream);
      this.#stream = this.#video.srcObject = stream;
      if (!this.#switch.checked) return this.close();
      stream.getVideoTracks()[0].addEventListener("ended", () => this.close(UNPLUGGED));
      byId("timer-watch").hidden = false;
      this.#begin();
      await this.#video.play();
    } catch (error) {
      this.close(this.#switch.checked && error);
    }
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
    tell(this.#stream && !this.#task ? "The camera needs a scramble for a 2×2, 3×3 or 4×4." : "");
    if (this.#stream) this.#task?.();
  }

  /**
   * @param {Record<string, string>} query
   * @param {(verdict: Verdict) => void} judge
   */
  #watch(query, judge) {
    this.#feed = new Feed(this.#video, query, {
      failed: (error) => {
        if (!(error instanceof Unreachable)) return this.close(error);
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
 * Puts the camera's timed moves on the clock, where the last of them is the finish.
 * @param {string | undefined} moves
 * @param {number} ms
 */
export function onTheClock(moves, ms) {
  const last = Number(/@(\d+)\s*$/.exec(moves ?? "")?.[1]);
  return moves?.replace(/@(\d+)/g, (_, at) => `@${Math.max(0, Number(at) - last + ms)}`);
}
