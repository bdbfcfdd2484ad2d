// The coach's live picture. A camera that stops is opened again until it is back.

import { closeCamera, listCameras, openCamera } from "../camera/camera.js";
import { clearOverlay, drawOverlay } from "../camera/overlay.js";
import { find, setText } from "../lib/dom.js";

/** @import { Drawing } from "../camera/overlay.js" */

const RETRY_MS = 1500;

/**
 * @typedef {object} Owner
 * @property {() => "user" | "environment"} facing which way the camera should point
 * @property {(camera: MediaTrackSettings, all: MediaDeviceInfo[]) => void} opened
 * @property {(error: unknown) => void} failed the camera will not open without the person's help
 */

export class Viewfinder {
  video = find("coach-video", HTMLVideoElement);
  #canvas = find("coach-overlay", HTMLCanvasElement);
  /** @type {MediaStream | undefined} */
  #stream;
  /** Goes up with each opening and closing, so that a camera that opens too late is closed again. */
  #attempt = 0;
  #retry = 0;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @returns {Promise<boolean>} whether the picture is live */
  open() {
    this.cover("Starting the camera…");
    return this.#open((error) => this.#owner.failed(error));
  }

  close() {
    this.#attempt++;
    clearTimeout(this.#retry);
    closeCamera(this.#stream);
    this.#stream = undefined;
    this.video.srcObject = null;
  }

  /** @param {Drawing} drawing */
  draw(drawing) {
    if (!this.#stream) return; // the answer to a frame from before the camera stopped
    setText("coach-cover", "");
    drawOverlay(this.#canvas, this.video, drawing);
  }

  /**
   * Shows a message in place of the arrows, until there is something to draw.
   * @param {string} text
   */
  cover(text) {
    clearOverlay(this.#canvas);
    setText("coach-cover", text);
  }

  /** @param {(error: unknown) => void} failed */
  async #open(failed) {
    this.close();
    const attempt = this.#attempt;
    try {
      const stream = await openCamera(this.#owner.facing());
      if (attempt !== this.#attempt) {
        closeCamera(stream);
        return false;
      }
      const [track] = stream.getVideoTracks();
      this.#stream = this.video.srcObject = stream;
      track.addEventListener("ended", () => this.#awaitCamera());
      const [cameras] = await Promise.all([listCameras(), this.video.play()]);
      if (attempt === this.#attempt) this.#owner.opened(track.getSettings(), cameras);
    } catch (error) {
      if (attempt === this.#attempt) failed(error);
      return false;
    }
    return attempt === this.#attempt;
  }

  #awaitCamera() {
    this.close();
    this.cover("The camera has stopped. Plug it back in, and the coach will carry on.");
    const failed = (/** @type {unknown} */ error) => {
      const refused = error instanceof Error && error.cause instanceof Error && error.cause.name === "NotAllowedError";
      if (refused) this.#owner.failed(error);
      else this.#awaitCamera();
    };
    this.#retry = setTimeout(() => (document.hidden ? this.#awaitCamera() : this.#open(failed)), RETRY_MS);
  }
}
