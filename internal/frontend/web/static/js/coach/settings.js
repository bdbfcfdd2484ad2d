// How to coach. The same controls serve before the camera starts and while it runs.

import { hush, localVoice } from "../camera/sound.js";
import { byId, find, onClick, setText, show } from "../lib/dom.js";
import { MethodList } from "../lib/methods.js";
import { remember, remembered } from "../lib/saved.js";

/** A phone or tablet has a camera on each side. Elsewhere it is the camera that gets moved. */
const handheld = matchMedia("(pointer: coarse)");

const LEARNING = "You get each step’s goal, and a hint and then the moves if you stall. It teaches the beginner’s method, or CFOP if you choose that.";

export class Settings {
  #methods = new MethodList("coach-method", (method) => method.coached);
  #style = remembered(find("coach-style", HTMLSelectElement));
  #mode = remembered(find("coach-mode", HTMLSelectElement));
  #view = remembered(find("coach-view", HTMLSelectElement));
  #sound = remembered(find("coach-sound", HTMLInputElement));
  #picker = find("coach-camera", HTMLSelectElement);
  #size = 0;
  /** The person has just picked a camera from the list. */
  #picked = false;

  /** @param {() => void} otherCamera told when another camera is wanted */
  constructor(otherCamera) {
    this.#sound.addEventListener("change", hush);
    for (const list of [this.#methods.list, this.#mode]) list.addEventListener("change", () => this.#describe());
    globalThis.speechSynthesis?.addEventListener("voiceschanged", () => this.#describe());
    this.#picker.addEventListener("change", () => {
      remember("camera", this.#picker.value);
      this.#picked = true;
      otherCamera();
    });
    const viewChanged = () => {
      if (!handheld.matches) return;
      remember("camera", "");
      otherCamera();
    };
    this.#view.addEventListener("change", viewChanged);
    onClick("coach-flip", () => {
      this.#setView(this.#view.value === "shared" ? "facing" : "shared");
      viewChanged();
    });
    if (handheld.matches) ["Front", "Rear"].forEach((name, k) => (this.#view.options[k].text = name));
    this.#describe();
  }

  get sound() {
    return this.#sound.checked;
  }

  get facing() {
    return this.#view.value === "shared" ? "environment" : "user";
  }

  /** @param {number} size 0 while it is not known */
  optionsFor(size) {
    if (size !== this.#size) {
      this.#size = size;
      this.#methods.fit(size);
      this.#describe();
    }
    return { method: this.#methods.chosen.key, style: this.#style.value, mode: this.#mode.value, view: this.#view.value };
  }

  /** @param {boolean} live */
  moveTo(live) {
    const host = byId(live ? "coach-live-settings" : "coach-welcome-settings");
    if (!host.firstChild) host.append(byId("coach-settings"));
  }

  /**
   * A rear camera sees what the person sees.
   * @param {MediaTrackSettings} camera
   * @param {MediaDeviceInfo[]} all
   */
  cameraOpened({ deviceId = "", facingMode }, all) {
    if (facingMode === "environment") this.#setView("shared");
    else if (facingMode === "user" && this.#picked) this.#setView("facing");
    this.#picked = false;
    this.#picker.replaceChildren(...all.map((device, k) => new Option(device.label || `Camera ${k + 1}`, device.deviceId)));
    this.#picker.value = deviceId;
    show({ "coach-cameras": all.length > 1, "coach-flip": all.length > 1 && handheld.matches });
  }

  /** @param {"facing" | "shared"} view */
  #setView(view) {
    this.#view.value = view;
    remember(this.#view.id, view);
  }

  #describe() {
    setText("coach-about", this.#mode.value === "learn" ? LEARNING : this.#methods.chosen.about);
    show({ "coach-voiceless": !localVoice() });
  }
}
