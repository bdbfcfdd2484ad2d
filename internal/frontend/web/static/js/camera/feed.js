// Streams a video to the program. The next frame is taken only when the last has
// been answered, so late frames are dropped and nothing queues.

import { API, UNREACHABLE } from "../lib/api.js";
import { make, penOf, sizeCanvas } from "../lib/dom.js";

const FRAME_MS = 33;
const LONGEST_SIDE = 960;
const JPEG_QUALITY = 0.85;

/**
 * @template Event
 * @typedef {object} Listener
 * @property {(event: Event) => void} event
 * @property {(picture: ImageBitmap) => void} [picture]
 * @property {(message: string) => void} failed
 */

/** @template Event */
export class Feed {
  #canvas = make("canvas");
  #closed = false;
  #taken = 0;
  #drawn = Promise.resolve();

  /**
   * @param {HTMLVideoElement} video
   * @param {Record<string, string>} query
   * @param {Listener<Event>} listener
   */
  constructor(video, query, listener) {
    this.video = video;
    this.listener = listener;
    this.socket = new WebSocket(`ws://${location.host}${API}/camera?${new URLSearchParams(query)}`);
    this.socket.addEventListener("open", () => this.#send());
    this.socket.addEventListener("message", ({ data }) => this.#receive(data));
    this.socket.addEventListener("close", () => this.#fail(UNREACHABLE));
  }

  close() {
    this.#closed = true;
    this.socket.close();
  }

  /** @param {string} message */
  #fail(message) {
    if (this.#closed) return;
    this.close();
    this.listener.failed(message);
  }

  /** @param {Blob | string} data */
  #receive(data) {
    if (this.#closed) return;
    if (data instanceof Blob) {
      this.#drawn = createImageBitmap(data).then((picture) => {
        if (!this.#closed) this.listener.picture?.(picture);
        picture.close();
      });
      return;
    }
    const event = JSON.parse(data);
    if (event.error) {
      this.#fail(event.error.message);
      return;
    }
    this.listener.event(event);
    void this.#drawn.finally(() => setTimeout(() => this.#send(), this.#taken + FRAME_MS - performance.now()));
  }

  #send() {
    if (this.#closed) return;
    const { videoWidth, videoHeight, readyState } = this.video;
    if (readyState < HTMLMediaElement.HAVE_CURRENT_DATA || !videoWidth) {
      setTimeout(() => this.#send(), FRAME_MS);
      return;
    }
    const canvas = this.#canvas;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(videoWidth, videoHeight));
    sizeCanvas(canvas, videoWidth * scale, videoHeight * scale);
    penOf(canvas).drawImage(this.video, 0, 0, canvas.width, canvas.height);
    this.#taken = performance.now();
    this.socket.send(stamped(canvas, this.#taken));
  }
}

/**
 * Returns four bytes of time and a JPEG. toBlob would be neater, but it works
 * only while the page is idle, which a running clock on a slow machine never is.
 * @param {HTMLCanvasElement} canvas
 * @param {number} ms
 */
function stamped(canvas, ms) {
  const jpeg = atob(canvas.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1]);
  const message = new DataView(new ArrayBuffer(4 + jpeg.length));
  message.setUint32(0, ms);
  for (let k = 0; k < jpeg.length; k++) message.setUint8(4 + k, jpeg.charCodeAt(k));
  return message;
}
