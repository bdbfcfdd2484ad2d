// Corrects a sticker that the coach has misread, without leaving the scan or the solve.

import { BLANK } from "../cube/colours.js";
import { find, onClick, setText } from "../lib/dom.js";
import { Editor } from "../paint/editor.js";

/** @import { CoachEvent, Session } from "./session.js" */

export class Correction {
  #dialog = find("correct-dialog", HTMLDialogElement);
  #editor = new Editor("correct", { paint: (sticker, letter) => this.#correct(sticker, letter), erases: false });
  /** @type {Session | undefined} */
  #session;

  constructor() {
    onClick("correct-done", () => this.#dialog.close());
    this.#dialog.addEventListener("keydown", (event) => this.#editor.key(event) && event.preventDefault());
    this.#dialog.addEventListener("close", () => {
      if (!this.#session) return;
      this.#session.command({ key: "deselect" }); // drops changes that never made a cube
      this.#session.paused = false;
    });
  }

  /**
   * The frames stop meanwhile, since the net turns with the cube.
   * @param {Session} session
   */
  open(session) {
    const { net = "", doubtful } = session.event;
    this.#session = session;
    session.paused = true;
    this.#dialog.showModal();
    this.show({ ...session.event, notice: "" });
    this.#editor.focus(doubtful?.[0] ?? net.search(/[A-Z]/));
  }

  /** @param {CoachEvent} event */
  show({ phase, net, doubtful = [], notice }) {
    if (!this.#dialog.open || !net) return;
    this.#editor.show(net, doubtful);
    const rule = phase === "scan" ? "The scan carries on afterwards." : "Changes count once they make a real cube.";
    setText("correct-notice", notice || rule);
  }

  /**
   * @param {number} sticker
   * @param {string} letter
   */
  #correct(sticker, letter) {
    if (this.#session?.event.net?.[sticker] === BLANK) setText("correct-notice", "The coach has not seen that side yet.");
    else this.#session?.command({ key: letter, sticker });
  }
}
