// The clock: hold to get ready, let go to start, press to stop.

import { keepAwake } from "../camera/awake.js";
import { allowSound, chime, localVoice, say } from "../camera/sound.js";
import { byId, setAttributes, setText } from "../lib/dom.js";
import { clockText } from "../lib/words.js";

/** @typedef {"idle" | "inspecting" | "holding" | "ready" | "running" | "stopped"} State */

const HOLD_MS = 350;
/** A hand that stops the clock often strikes twice. For this long, that does nothing. */
const STOPPED_MS = 400;
const INSPECTION_MS = 15_000;
const DNF_MS = 17_000;
/** The seconds of inspection that a judge calls out. */
const CALLS = [8, 12];

/**
 * @typedef {object} Listener
 * @property {() => boolean} inspects whether an attempt begins with inspection
 * @property {(penalty: string) => void} started told what the inspection cost
 * @property {(ms: number) => void} stopped
 */

export class Stopwatch {
  /** @type {State} */
  state = "idle";
  /** When the clock last started, in the page's time. */
  started = 0;
  #resting = "0.00";
  /** When inspection began, or 0 if there is none. */
  #inspected = 0;
  #called = 0;
  #pressed = 0;
  #timeout = 0;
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
      this.listener.stopped(this.halt(now));
    } else if (this.state === "idle" && this.listener.inspects()) {
      this.#inspected = now;
      this.#enter("inspecting");
    } else if (this.state === "idle" || this.state === "inspecting") {
      this.#pressed = now;
      this.#enter("holding");
      this.#timeout = setTimeout(() => this.#enter("ready"), HOLD_MS);
    }
  }

  /** @param {number} now */
  release(now) {
    if (this.state === "inspecting") allowSound(); // for the calls
    if (this.state === "ready" || (this.state === "holding" && now - this.#pressed >= HOLD_MS)) this.#start(now);
    else this.slip();
  }

  /**
   * Goes to the next step at once, for someone who cannot hold: a screen reader only clicks.
   * @param {number} now
   */
  advance(now) {
    this.press(now);
    if (this.state === "holding") this.#start(now);
  }

  /** Ends a hold without starting. */
  slip() {
    if (this.state === "holding" || this.state === "ready") this.#enter(this.#inspected ? "inspecting" : "idle");
  }

  /**
   * Stops the clock, and returns its time.
   * @param {number} now
   */
  halt(now) {
    const ms = Math.max(0, Math.floor(now - this.started));
    this.#resting = clockText(ms);
    this.#enter("stopped");
    this.linger(false);
    return ms;
  }

  /** @param {boolean} touched whether a finger is still down, which keeps a stopped clock so */
  linger(touched) {
    if (this.state !== "stopped") return;
    clearTimeout(this.#timeout);
    if (!touched) this.#timeout = setTimeout(() => this.#enter("idle"), STOPPED_MS);
  }

  /** Gives up the attempt, and records nothing. */
  cancel() {
    this.#inspected = this.#called = 0;
    this.#enter("idle");
  }

  /** @param {string} text what to show between attempts */
  rest(text) {
    this.#resting = text;
    this.#tick();
  }

  /** @param {number} now */
  #start(now) {
    const penalty = this.#inspected ? penaltyAfter(now - this.#inspected) : "";
    this.started = now;
    this.#inspected = this.#called = 0;
    this.#enter("running");
    setText("timer-said", "Started");
    this.listener.started(penalty);
  }

  /** @param {State} state */
  #enter(state) {
    clearTimeout(this.#timeout);
    if ((state === "idle") !== (this.state === "idle")) keepAwake(state !== "idle");
    this.state = state;
    if (state === "ready") setText("timer-said", "Ready");
    if (state === "inspecting" && !this.#called) setText("timer-said", "Inspecting");
    this.#tick();
  }

  #tick() {
    cancelAnimationFrame(this.#frame);
    const now = performance.now();
    if (this.#inspected) this.#call(now - this.#inspected);
    const pad = byId("timer-pad");
    // Setting an attribute restyles the page even if the value is the same.
    if (pad.dataset.state !== this.state || pad.hasAttribute("data-called") !== this.#called > 0) {
      setAttributes(pad, { "data-state": this.state, "data-called": this.#called > 0 });
    }
    setText("timer-digits", this.#digits(now));
    setText("timer-hint", this.#hint());
    if (this.#inspected || this.state === "running") this.#frame = requestAnimationFrame(() => this.#tick());
  }

  /** @param {number} ms of inspection so far */
  #call(ms) {
    const due = CALLS.findLast((seconds) => ms >= 1000 * seconds) ?? 0;
    if (due === this.#called) return;
    this.#called = due;
    setText("timer-said", `${due} seconds`);
    if (localVoice()) say(`${due} seconds`);
    else chime(due === CALLS[0] ? "captured" : "confirmed"); // one note, then two
  }

  #hint() {
    const control = coarse.matches ? "the clock" : "Space";
    const hold = `Hold ${control}, then let go to start`;
    const idle = this.listener.inspects() ? `Press ${control} to inspect` : hold;
    return {
      idle,
      stopped: idle,
      inspecting: this.#called ? `${this.#called} seconds gone` : hold,
      holding: "Keep holding…",
      ready: "Ready: let go",
      running: "Any key or a tap stops it",
    }[this.state];
  }

  /** @param {number} now */
  #digits(now) {
    if (this.state === "running") return clockText(Math.max(0, now - this.started));
    if (!this.#inspected) return this.state === "ready" ? "0.00" : this.#resting;
    const ms = Math.max(0, now - this.#inspected);
    return penaltyAfter(ms) || String(Math.ceil((INSPECTION_MS - ms) / 1000));
  }
}

const coarse = matchMedia("(pointer: coarse)");

/** @param {number} ms of inspection */
function penaltyAfter(ms) {
  if (ms >= DNF_MS) return "DNF";
  return ms >= INSPECTION_MS ? "+2" : "";
}
