// The Coach part: runs the camera, and shows what the program's coach says.

import { UNPLUGGED, closeCamera, idOf, listCameras, openCamera } from "../camera/camera.js";
import { Feed } from "../camera/feed.js";
import { drawOverlay } from "../camera/overlay.js";
import { chime, hush, localVoice, say } from "../camera/sound.js";
import { sizeOf } from "../cube/space.js";
import { byId, find, onClick, setText } from "../lib/dom.js";
import { remembered } from "../lib/saved.js";
import { explain } from "../lib/words.js";
import { Panel } from "./panel.js";
import { choosePhotos } from "./photos.js";
import { Welcome } from "./welcome.js";

/** @import { Handover } from "../lib/router.js" */
/** @import { CoachEvent } from "./panel.js" */

export const mountCoach = () => new Coach();

class Coach {
  #welcome = new Welcome();
  #panel = new Panel();
  #video = find("coach-video", HTMLVideoElement);
  #picker = find("coach-camera", HTMLSelectElement);
  #sound = remembered(find("coach-sound", HTMLInputElement));
  #method = remembered(find("coach-method", HTMLSelectElement));
  #style = remembered(find("coach-style", HTMLSelectElement));
  /** @type {MediaStream | undefined} */
  #stream;
  /** @type {Feed<CoachEvent> | undefined} */
  #feed;
  /** Goes up with each start and stop, so that a camera that opens too late is closed again. */
  #attempt = 0;

  constructor() {
    this.#video.muted = true;
    onClick("coach-start", () => this.#start());
    onClick("coach-photos", choosePhotos);
    onClick("coach-again", () => this.#connect(""));
    onClick("coach-stop", () => {
      this.#stop();
      byId("coach-start").focus();
    });
    this.#picker.addEventListener("change", () => this.#open(this.#picker.value));
    this.#sound.addEventListener("change", hush);
    for (const choice of [this.#method, this.#style]) {
      choice.addEventListener("change", () => this.#connect(this.#panel.unsolvedCube));
    }
  }

  /** @param {Handover} [handover] */
  enter(handover) {
    if (byId("coach-live").hidden) this.#stop();
    if (handover) void this.#start(handover.colors);
  }

  leave() {
    this.#stop();
    this.#welcome.rest();
  }

  /** @param {string} [from] a cube to start from, with no scan */
  async #start(from = "") {
    if (!(await this.#open())) return;
    this.#welcome.rest();
    this.#showLive(true);
    byId("coach-voiceless").hidden = Boolean(localVoice());
    this.#connect(from);
    byId("coach").focus({ preventScroll: true });
  }

  /** @param {string} [id] */
  async #open(id) {
    const attempt = ++this.#attempt;
    closeCamera(this.#stream);
    try {
      const stream = await openCamera(id);
      const cameras = await listCameras();
      if (attempt !== this.#attempt) {
        closeCamera(stream);
        return false;
      }
      this.#stream = this.#video.srcObject = stream;
      stream.getVideoTracks()[0].addEventListener("ended", () => this.#stop(UNPLUGGED));
      this.#picker.replaceChildren(...cameras.map(({ deviceId, label }, k) => new Option(label || `Camera ${k + 1}`, deviceId)));
      this.#picker.value = idOf(stream);
      await this.#video.play();
    } catch (error) {
      if (attempt === this.#attempt) this.#stop(error);
    }
    return attempt === this.#attempt;
  }

  /** @param {string} from */
  #connect(from) {
    if (from && sizeOf(from) !== 3) this.#method.selectedIndex = 0;
    this.#feed?.close();
    this.#panel.reset();
    this.#feed = new Feed(this.#video, { colors: from, method: this.#method.value, style: this.#style.value }, {
      failed: (message) => this.#stop(message),
      event: (/** @type {CoachEvent} */ event) => this.#hear(event),
    });
  }

  /** @param {CoachEvent} event */
  #hear(event) {
    this.#panel.show(event);
    if (event.overlay) drawOverlay(find("coach-overlay", HTMLCanvasElement), this.#video, event.overlay);
    if (event.size && event.size !== 3) this.#useQuickMethod();
    if (event.cue && this.#sound.checked) chime(event.cue);
    if (event.say && this.#sound.checked) say(event.say);
  }

  /** The teaching methods are for a 3x3 only. */
  #useQuickMethod() {
    if (this.#method.selectedIndex === 0) return;
    this.#method.selectedIndex = 0;
    this.#connect(this.#panel.unsolvedCube);
  }

  /** @param {unknown} [problem] */
  #stop(problem) {
    this.#attempt++;
    this.#feed?.close();
    closeCamera(this.#stream);
    hush();
    this.#showLive(false);
    this.#welcome.play();
    setText("coach-problem", problem ? explain(problem) : "");
  }

  /** @param {boolean} live */
  #showLive(live) {
    byId("coach-live").hidden = !live;
    byId("coach-welcome").hidden = live;
  }
}
