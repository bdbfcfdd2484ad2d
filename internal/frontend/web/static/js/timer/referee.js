// The timer's camera, which checks the scramble and sees the finish.

import { UNPLUGGED, closeCamera, openCamera } from "../camera/camera.js";
import { Feed } from "../camera/feed.js";
import { byId, find, setText } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { explain } from "../lib/words.js";

/** @typedef {{sides: number, needed: number, wrong: boolean, since: number}} Verdict */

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
  }

  /** @param {string} colors */
  checkScramble(colors) {
    this.#watch({ watch: "scramble", colors }, ({ sides, needed, wrong }) => {
      if (sides === needed) return "The scramble is right. Start when you are ready.";
      if (wrong) return "That side is not in the scramble. Solve the cube, and scramble it again.";
      return sides ? `${sides} of ${needed} sides match the scramble.` : "Show each side to check the scramble.";
    });
  }

  /**
   * @param {number} size
   * @param {(at: number) => void} solved told when the cube first looked solved
   */
  awaitFinish(size, solved) {
    this.#watch({ watch: "finish", size: String(size) }, ({ sides, needed, since }) => {
      if (sides === needed) solved(since);
      return `To stop the clock, show ${needed} solved sides in a row.`;
    });
  }

  /** @param {unknown} [problem] */
  close(problem) {
    this.#feed?.close();
    closeCamera(this.#stream);
    this.#stream = undefined;
    this.#switch.checked = false;
    byId("timer-watch").hidden = true;
    if (problem) toast(explain(problem));
  }

  async #open() {
    try {
      const stream = await openCamera();
      closeCamera(this.#stream);
      this.#stream = this.#video.srcObject = stream;
      if (!this.#switch.checked) return this.close();
      stream.getVideoTracks()[0].addEventListener("ended", () => this.close(UNPLUGGED));
      byId("timer-watch").hidden = false;
      this.#task?.();
      await this.#video.play();
    } catch (error) {
      this.close(this.#switch.checked && error);
    }
  }

  /**
   * @param {Record<string, string>} query
   * @param {(verdict: Verdict) => string} judge returns what to tell the person
   */
  #watch(query, judge) {
    this.#task = () => {
      this.#feed?.close();
      this.#feed = new Feed(this.#video, query, {
        failed: (message) => this.close(message),
        event: (/** @type {Verdict} */ verdict) => {
          find("timer-sides", HTMLProgressElement).value = verdict.sides / verdict.needed;
          setText("timer-verdict", judge(verdict));
        },
      });
    };
    if (this.#stream) this.#task();
  }
}
