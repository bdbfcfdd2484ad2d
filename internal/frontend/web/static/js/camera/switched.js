// A camera that a switch turns on and off, with a small picture of what it sees.

import { byId, find } from "../lib/dom.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { explain } from "../lib/words.js";
import { UNPLUGGED, closeCamera, openCamera } from "./camera.js";

export class SwitchedCamera {
  /** @type {MediaStream | undefined} */
  #stream;
  #switch;
  #frame;
  #changed;

  /**
   * @param {string} part begins the ids of the switch, the video and its frame
   * @param {() => void} changed told when it has gone on or off
   */
  constructor(part, changed) {
    this.video = find(`${part}-video`, HTMLVideoElement);
    this.#switch = find(`${part}-camera`, HTMLInputElement);
    this.#frame = byId(`${part}-watch`);
    this.#changed = changed;
    this.#switch.addEventListener("change", () => (this.#switch.checked ? this.#open() : this.close()));
  }

  get on() {
    return this.#stream !== undefined;
  }

  /** @param {unknown} [problem] */
  close(problem) {
    closeCamera(this.#stream);
    this.#stream = undefined;
    this.#switch.checked = false;
    this.#frame.hidden = true;
    this.#changed();
    if (problem) showProblem(this.#switch.id, explain(problem), { label: "Try again", run: () => this.#switch.click() });
    else clearProblem(this.#switch.id);
  }

  async #open() {
    clearProblem(this.#switch.id);
    try {
      const stream = await openCamera();
      closeCamera(this.#stream);
      this.#stream = this.video.srcObject = stream;
      if (!this.#switch.checked) return this.close();
      stream.getVideoTracks()[0].addEventListener("ended", () => this.close(UNPLUGGED));
      this.#frame.hidden = false;
      this.#changed();
      await this.video.play();
    } catch (error) {
      this.close(this.#switch.checked && error);
    }
  }
}
