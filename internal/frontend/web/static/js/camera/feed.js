// Streams a video to one of the core's watchers. The next frame is taken only
// when the last has been answered, so late frames are dropped and nothing queues.

import { Refusal, backend } from "../lib/api.js";
import { make, penOf, sizeCanvas } from "../lib/dom.js";

const FRAME_MS = 33;
/** The core reads a cube at arm's length from this many pixels. The person sees the video at its own size. */
const MOST_PIXELS = 640 * 480;

/**
 * @template Event
 * @typedef {object} Listener
 * @property {(event: Event) => void} event the answer to a frame or a command
 * @property {(error: Error) => void} failed after which the feed is closed
 */

/** @template Event */
export class Feed {
  /** While this is set no frame is sent, and the watcher keeps all that it knows. */
  paused = false;
  #pen = penOf(make("canvas"), { willReadFrequently: true });
  #closed = false;
  /** Opening counts as one. */
  #unanswered = 1;
  /** Commands that came before the channel was open. @type {string[] | undefined} */
  #early = [];
  #taken = 0;
  #timer = 0;
  #channel;

  /**
   * @param {HTMLVideoElement} video
   * @param {Record<string, string>} query names the watcher as "watch", and gives its options
   * @param {Listener<Event>} listener
   */
  constructor(video, query, listener) {
    this.video = video;
    this.listener = listener;
    this.#channel = backend.connect(new URLSearchParams(query), {
      opened: () => this.#opened(),
      answered: (json) => this.#receive(JSON.parse(json)),
      lost: (error) => this.#fail(error),
    });
  }

  /** @param {{key: string, sticker?: number}} command */
  command(command) {
    if (this.#closed) return;
    this.#unanswered++;
    if (this.#early) this.#early.push(JSON.stringify(command));
    else this.#channel.command(JSON.stringify(command));
  }

  /**
   * Sends no more frames, but a last command, and closes once that is answered.
   * @param {{key: string}} command
   * @param {(event: Event) => void} answered
   */
  conclude(command, answered) {
    this.paused = true;
    this.command(command);
    this.listener = {
      failed: () => {},
      event: (/** @type {Event} */ event) => {
        if (this.#unanswered) return;
        this.close();
        answered(event);
      },
    };
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#channel.close();
  }

  #opened() {
    for (const json of this.#early ?? []) this.#channel.command(json);
    this.#early = undefined;
    this.#answered();
  }

  /** @param {Error} error */
  #fail(error) {
    if (this.#closed) return;
    this.close();
    this.listener.failed(error);
  }

  /** @param {Event & {error?: import("../lib/api.js").Fault}} event */
  #receive(event) {
    if (this.#closed) return;
    if (event.error) return this.#fail(new Refusal(event.error));
    this.#answered(); // first, so that the core has its next frame while this one is drawn
    this.listener.event(event);
  }

  #answered() {
    if (--this.#unanswered > 0) return;
    const wait = this.#taken + FRAME_MS - performance.now();
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.#send(), wait);
    else this.#send();
  }

  #send() {
    if (this.#closed || this.#unanswered) return;
    const { videoWidth, readyState } = this.video;
    // A hidden page's video may stand still, and the core would take it for a steady cube.
    if (this.paused || document.hidden || this.video.paused || readyState < HTMLMediaElement.HAVE_CURRENT_DATA || !videoWidth) {
      this.#timer = setTimeout(() => this.#send(), 3 * FRAME_MS);
      return;
    }
    this.#taken = performance.now();
    grab(this.video, this.#pen);
    this.#unanswered++;
    this.#channel.frame(this.#pen, this.#taken);
  }
}

/**
 * Draws a video's frame, at the size that the core reads.
 * @param {HTMLVideoElement} video
 * @param {CanvasRenderingContext2D} pen
 */
export function grab(video, pen) {
  const { videoWidth, videoHeight } = video;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (videoWidth * videoHeight)));
  sizeCanvas(pen.canvas, videoWidth * scale, videoHeight * scale);
  pen.drawImage(video, 0, 0, pen.canvas.width, pen.canvas.height);
}
