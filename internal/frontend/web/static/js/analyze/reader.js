// Plays a video file to the core, frame by frame. Unlike a camera's feed it drops
// nothing: the video waits for the core, and slows down if the browser skips frames.

import { grab } from "../camera/feed.js";
import { Refusal, backend } from "../lib/api.js";
import { make, penOf } from "../lib/dom.js";

/** @import { Analysis } from "./kept.js" */

/** @typedef {{analysis?: Analysis, problem?: string, error?: import("../lib/api.js").Fault}} Answer */

const MOST_WAITING = 8;
const [SLOWEST, FASTEST] = [0.25, 2];
/** Frames further apart than this have had one skipped, at any usual rate. */
const LONGEST_STEP_S = 0.06;
const UNPLAYABLE = "this browser cannot play that file; save it as MP4 (H.264), or try another browser";

export class Reader {
  /** @type {{pen: CanvasRenderingContext2D, ms: number}[]} */
  #waiting = [];
  /** @type {CanvasRenderingContext2D[]} */
  #spare = [];
  /** Settles the message that is on its way. Opening counts as one. @type {PromiseWithResolvers<Answer>} */
  #pending = Promise.withResolvers();
  #reading = new AbortController();
  #wake = () => {};
  #video;
  #channel;

  /**
   * @param {HTMLVideoElement} video
   * @param {Record<string, string>} query
   */
  constructor(video, query) {
    this.#video = video;
    this.#channel = backend.connect(new URLSearchParams({ watch: "film", ...query }), {
      opened: () => this.#pending.resolve({}),
      answered: (json) => this.#pending.resolve(JSON.parse(json)),
      lost: (error) => this.#pending.reject(error),
    });
  }

  /**
   * Sends every frame.
   * @param {(share: number) => void} progress
   */
  async read(progress) {
    const video = this.#video;
    const { signal } = this.#reading;
    for (const type of ["ended", "error"]) video.addEventListener(type, () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => this.#pace(), { signal }); // a hidden page is given no frames
    try {
      await this.#pending.promise;
      this.#takeFrames(0);
      while (this.#waiting.length || !video.ended) {
        signal.throwIfAborted();
        if (video.error || (video.readyState && !video.videoWidth)) throw new Error(UNPLAYABLE);
        this.#pace();
        const frame = this.#waiting.shift();
        if (!frame) await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
        else {
          await this.#exchange(() => this.#channel.frame(frame.pen, frame.ms));
          this.#spare.push(frame.pen);
          progress(frame.ms / 1000 / video.duration);
        }
      }
    } finally {
      this.#reading.abort();
      video.playbackRate = 1;
    }
  }

  /**
   * @param {{key: "finish"} | {key: "correct", solve: number, move: number, moves: string}} command
   * @returns {Promise<Analysis>}
   */
  async ask(command) {
    const { analysis, problem } = await this.#exchange(() => this.#channel.command(JSON.stringify(command)));
    if (!analysis) throw new Error(problem);
    return analysis;
  }

  close() {
    this.#reading.abort();
    this.#pending.promise.catch(() => {}); // nobody may be waiting
    this.#pending.reject(this.#reading.signal.reason);
    this.#wake();
    this.#channel.close();
  }

  /** @param {() => void} send */
  async #exchange(send) {
    this.#pending = Promise.withResolvers();
    send();
    const answer = await this.#pending.promise;
    if (answer.error) throw new Refusal(answer.error);
    return answer;
  }

  /** @param {number} before the time of the frame before */
  #takeFrames(before) {
    const video = this.#video;
    video.requestVideoFrameCallback((_, { mediaTime }) => {
      if (this.#reading.signal.aborted) return;
      const pen = this.#spare.pop() ?? penOf(make("canvas"), { willReadFrequently: true });
      grab(video, pen);
      this.#waiting.push({ pen, ms: Math.round(1000 * mediaTime) });
      video.playbackRate = Math.min(FASTEST, Math.max(SLOWEST, video.playbackRate * (mediaTime - before > LONGEST_STEP_S ? 0.85 : 1.005)));
      this.#takeFrames(mediaTime);
      this.#pace();
      this.#wake();
    });
  }

  #pace() {
    const video = this.#video;
    if (document.hidden || this.#waiting.length >= MOST_WAITING) video.pause();
    else if (video.paused && !video.ended && this.#waiting.length < MOST_WAITING / 2) video.play().catch(() => this.#wake()); // or it has been paused again
  }
}
