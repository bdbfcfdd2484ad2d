// One scan and the solve that follows. It keeps the shared cube up to date, and
// carries the cube and the count over whenever the core's coach must start afresh.

import { Feed } from "../camera/feed.js";
import { sizeOf } from "../cube/space.js";
import { catalog } from "../lib/api.js";
import { currentCube, keepScan, replaceCube, updateCube } from "../lib/current.js";
import { keepKnown, knownCases } from "./goal.js";

/** @import { Drawing } from "../camera/overlay.js" */
/** @import { Listener } from "../camera/feed.js" */
/** @import { Fault } from "../lib/api.js" */
/** @import { Cube, Tally } from "../lib/current.js" */
/** @import { Goal } from "./goal.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} CoachEvent
 * @property {"scan" | "solve" | "solved"} phase
 * @property {string} prompt
 * @property {Drawing} [overlay]
 * @property {number} [size]
 * @property {string} [next]
 * @property {string} [notice]
 * @property {string} [advice]
 * @property {string} [advice_code]
 * @property {Fault} [fault]
 * @property {string} [stage]
 * @property {string} [why]
 * @property {string} [aim]
 * @property {number[]} [piece]
 * @property {{name: string, moves: string, index: number}} [algorithm]
 * @property {string} [goal]
 * @property {boolean} [practice]
 * @property {"goal" | "hint" | "moves"} [help]
 * @property {object} [known]
 * @property {string} [say]
 * @property {string} [cue]
 * @property {string} [colors]
 * @property {string} [net]
 * @property {boolean} [unsure]
 * @property {number[]} [doubtful]
 * @property {number} [captured]
 * @property {number} [made]
 * @property {number} [remaining]
 * @property {{move: string, t: number, guessed?: boolean}[]} [moves]
 * @property {Tally & {replay: string}} [summary]
 */

/** @type {Tally} */
const NOTHING = { turns: 0, slips: 0, seconds: 0 };
/** A longer time between frames is a pause, and is left out of the solve's time. */
const LONGEST_GAP_MS = 3000;
const UNSURE = "the coach was not sure of this cube";

export class Session {
  /** @type {CoachEvent} */
  event = { phase: "scan", prompt: "Starting…" };
  /** The cube as the coach last believed it to be, or "" until the scan has ended. */
  colors = "";
  /** The count of the coaches before this one, and this one's. */
  #carried = NOTHING;
  #own = NOTHING;
  #size = 0;
  #mirrored = false;
  #heard = 0;
  /** What the shared cube was when this session last looked or wrote. */
  #shared = currentCube()?.colors;
  #written = false;
  #unsure = false;
  #options;
  /** @type {Feed<CoachEvent> | undefined} */
  #feed;
  #video;
  #settings;
  #listener;

  /**
   * @param {HTMLVideoElement} video
   * @param {Settings} settings
   * @param {Cube | undefined} from a cube to start from, with no scan
   * @param {Goal | undefined} goal a cube to lead to, in place of a solved one
   * @param {Listener<CoachEvent>} listener
   */
  constructor(video, settings, from, goal, listener) {
    this.goal = goal;
    this.#video = video;
    this.#settings = settings;
    this.#listener = listener;
    if (from) {
      this.colors = from.colors;
      this.#size = sizeOf(from.colors);
      this.#carried = { ...NOTHING, ...from.tally };
      this.event = { phase: "solve", prompt: "Starting…", net: from.colors };
    }
    this.#options = settings.optionsFor(this.#size);
    this.connect();
  }

  /** The whole solve so far. */
  get tally() {
    const [a, b] = [this.#carried, this.#own];
    return { turns: a.turns + b.turns, slips: a.slips + b.slips, seconds: a.seconds + b.seconds };
  }

  get watching() {
    return this.#options.mode === "watch";
  }

  get connected() {
    return this.#feed !== undefined;
  }

  /** Another part, or another tab, has put another cube in hand. */
  get overtaken() {
    return currentCube()?.colors !== this.#shared;
  }

  /** @param {boolean} paused */
  set paused(paused) {
    if (this.#feed) this.#feed.paused = paused;
  }

  /** @param {{key: string, sticker?: number}} command */
  command(command) {
    this.#feed?.command(command);
  }

  connect() {
    this.close();
    this.#options = this.#settings.optionsFor(this.#size);
    [this.#carried, this.#own] = [this.tally, NOTHING];
    const query = {
      ...this.#options, colors: this.colors, mirrored: this.#mirrored ? "yes" : "", practised: this.#carried.turns ? "yes" : "",
      to: this.goal?.colors ?? "", goal: this.goal?.name ?? "", known: JSON.stringify(knownCases()),
    };
    this.#feed = new Feed(this.#video, query, {
      event: (event) => this.#hear(event),
      failed: (error) => {
        this.#feed = undefined;
        this.#listener.failed(error);
      },
    });
  }

  close() {
    this.#feed?.close();
    this.#feed = undefined;
  }

  /** @param {CoachEvent} event */
  #hear(event) {
    this.#count(event);
    if (event.known && JSON.stringify(event.known) !== JSON.stringify(this.event.known)) keepKnown(event.known);
    this.event = event;
    this.#size = event.size || this.#size;
    this.#mirrored = event.overlay?.mirrored ?? this.#mirrored;
    if (event.phase !== "scan" && event.colors) this.#share(event.colors, event);
    this.#listener.event(event);
    if (this.#feed && !this.#feed.paused && this.#needsOtherOptions()) this.connect();
  }

  /** @param {CoachEvent} event */
  #count({ phase, made = 0, cue, summary }) {
    if (this.event.phase === "solved" && phase !== "solved") this.#carried = this.#own = NOTHING; // a new solve
    const gap = performance.now() - this.#heard;
    this.#heard += gap;
    const { slips, seconds } = this.#own;
    const solving = phase === "solve" && gap < LONGEST_GAP_MS;
    this.#own = summary ?? { turns: made, slips: slips + Number(cue === "wrong"), seconds: seconds + (solving ? gap / 1000 : 0) };
  }

  /**
   * @param {string} colors
   * @param {CoachEvent} event
   */
  #share(colors, { unsure = false, doubtful, phase }) {
    if (colors === this.colors && unsure === this.#unsure) return;
    const cube = { colors, tally: phase === "solve" ? this.tally : undefined, ...(unsure && { doubt: UNSURE, doubtful }) };
    if (!this.colors) keepScan(cube);
    else if (this.#written && !this.overtaken) updateCube(cube);
    else replaceCube(cube); // so that undo gives the cube as it was before the coach
    this.colors = this.#shared = colors;
    this.#unsure = unsure;
    this.#written = true;
  }

  /** A scan in progress cannot be carried over, so it is left to end if its options will do until then. */
  #needsOtherOptions() {
    const [have, want] = [this.#options, this.#settings.optionsFor(this.#size)];
    const { phase, captured } = this.event;
    if (JSON.stringify(have) === JSON.stringify(want)) return false;
    if (phase !== "scan") return phase === "solve" || want.mode !== have.mode;
    const suits = catalog.methods.find(({ key }) => key === have.method)?.sizes.includes(this.#size);
    return !captured || !suits || want.view !== have.view;
  }
}
