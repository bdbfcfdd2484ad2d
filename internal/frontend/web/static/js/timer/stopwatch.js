// The clock: hold to get ready, let go to start, press to stop.

import { byId, setText } from "../lib/dom.js";
import { clockText } from "../lib/words.js";

/** @typedef {"idle" | "inspecting" | "holding" | "ready" | "running"} State */

const HOLD_MS = 350;
const INSPECTION_SECONDS = 15;

/**
 * @typedef {object} Listener
 * @property {() => boolean} inspects whether an attempt begins with inspection
 * @property {() => void} started
 * @property {(ms: number, inspectionMs: number) => void} stopped
 */

export class Stopwatch {
  /** @type {State} */
  state = "idle";
  #resting = "0.00";
  /** When inspection began, or 0 if there is none. */
  #inspected = 0;
  #pressed = 0;
  #started = 0;
  #hold = 0;
  #frame = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.#enter("idle");
  }

  /**
   * Times are the events' own, so a busy page does not lengthen a solve.
   * @param {number} now
   */
  press(now) {
    if (this.state === "running") {
      this.stop(now);
    } else if (this.state === "idle" && this.listener.inspects()) {
      this.#inspected = now;
      this.#enter("inspecting");
    } else if (this.state === "idle" || this.state === "inspecting") {
      this.#pressed = now;
      this.#enter("holding");
      this.#hold = setTimeout(() => this.#enter("ready"), HOLD_MS);
    }
  }

  /** @param {number} now */
  release(now) {
    if (this.state !== "holding" && this.state !== "ready") return;
    if (this.state === "holding" && now - this.#pressed < HOLD_MS) {
      this.#enter(this.#inspected ? "inspecting" : "idle");
      return;
    }
    this.#started = now;
    this.#enter("running");
    this.listener.started();
  }

  /** @param {number} now */
  stop(now) {
    if (this.state !== "running") return;
    const ms = Math.floor(now - this.#started);
    const inspectionMs = this.#inspected && Math.floor(this.#started - this.#inspected);
    this.#resting = clockText(ms);
    this.cancel();
    this.listener.stopped(ms, inspectionMs);
  }

  /** Gives up the attempt, and records nothing. */
  cancel() {
    this.#inspected = 0;
    this.#enter("idle");
  }

  /** @param {string} text what to show between attempts */
  rest(text) {
    this.#resting = text;
    if (this.state === "idle") this.#enter("idle");
  }

  /** @param {State} state */
  #enter(state) {
    clearTimeout(this.#hold);
    this.state = byId("timer-pad").dataset.state = state;
    setText("timer-hint", this.#hint());
    this.#tick();
  }

  #hint() {
    const control = matchMedia("(pointer: coarse)").matches ? "the clock" : "Space";
    const hold = `Hold ${control}, then let go to start`;
    return {
      idle: this.listener.inspects() ? `Press ${control} to inspect` : hold,
      inspecting: hold,
      holding: "Keep holding…",
      ready: "Ready: let go",
      running: "Any key or a tap stops it",
    }[this.state];
  }

  #tick() {
    cancelAnimationFrame(this.#frame);
    setText("timer-digits", this.#digits(performance.now()));
    if (this.state !== "idle") this.#frame = requestAnimationFrame(() => this.#tick());
  }

  /** @param {number} now */
  #digits(now) {
    if (this.state === "running") return clockText(Math.max(0, now - this.#started));
    if (!this.#inspected) return this.state === "ready" ? "0.00" : this.#resting;
    const left = INSPECTION_SECONDS - Math.floor((now - this.#inspected) / 1000);
    if (left > 0) return String(left);
    return left > -2 ? "+2" : "DNF";
  }
}
