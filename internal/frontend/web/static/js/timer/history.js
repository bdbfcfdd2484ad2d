// The times that the program keeps. Every change goes to it, and other tabs are told.

import { Latest, call, download } from "../lib/api.js";
import { toast } from "../lib/toast.js";
import { counted, explain } from "../lib/words.js";

/** @typedef {{size: number, session?: string}} Session */
/** @typedef {{single: string, ao5: string, ao12: string}} Standing */
/** @typedef {Session & {id: string, ms: number, date?: number, penalty?: string, scramble?: string, comment?: string}} Solve */
/** @typedef {{sessions: Session[], solves: (Solve & Standing)[], best: Standing}} Times */
/** @typedef {{added: number, known: number, other_puzzles: number, sessions: Session[]}} Imported */

export class History {
  /** @type {Session} */
  session = { size: 3 };
  #loading = new Latest();
  #tabs = new BroadcastChannel("times");
  /** Solves that the program has not yet taken. @type {Set<Solve>} */
  #unsaved = new Set();

  /** @param {(times: Times) => void} loaded */
  constructor(loaded) {
    this.loaded = loaded;
    this.#tabs.addEventListener("message", () => this.load());
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
  }

  get #query() {
    return new URLSearchParams({ size: String(this.session.size), session: this.session.session ?? "" });
  }

  /** @param {"json" | "csv"} format */
  export(format) {
    return download(`cstimer?format=${format}&${this.#query}`);
  }

  async load() {
    this.loaded(await call("GET", `times?${this.#query}`, undefined, this.#loading.begin()));
  }

  /** @param {Solve & {inspection_ms?: number}} solve */
  async add(solve) {
    this.#unsaved.add(solve);
    try {
      for (const waiting of this.#unsaved) {
        await call("PUT", routeOf(waiting), waiting);
        this.#unsaved.delete(waiting);
      }
    } catch (error) {
      toast(`${counted(this.#unsaved.size, "time")} not saved yet. ${explain(error)}`, { label: "Try again", run: () => this.add(solve) });
      return;
    }
    await this.#changed();
  }

  /**
   * @param {Solve} solve
   * @param {{penalty?: string, comment?: string}} amendment
   */
  async amend(solve, amendment) {
    await call("PATCH", routeOf(solve), amendment);
    await this.#changed();
  }

  /** @param {Solve & Standing} solve */
  async delete(solve) {
    await call("DELETE", routeOf(solve));
    toast(`Deleted ${solve.single}.`, { label: "Undo", run: () => this.add(solve) });
    await this.#changed();
  }

  /**
   * @param {File} file
   * @returns {Promise<Session | undefined>} a session that the file added to
   */
  async import(file) {
    /** @type {Imported} */
    const { added, known, other_puzzles: others, sessions } = await call("POST", `cstimer?${this.#query}`, file);
    const parts = [`Imported ${counted(added, "solve")}.`];
    if (known) parts.push(`Skipped ${known} already here.`);
    if (others) parts.push(`Left out ${others} of other puzzles.`);
    toast(parts.join(" "));
    this.#tabs.postMessage("changed");
    return sessions.find(({ size }) => size === this.session.size) ?? sessions[0];
  }

  #changed() {
    this.#tabs.postMessage("changed");
    return this.load();
  }
}

/** @param {Solve} solve */
const routeOf = (solve) => `times/${encodeURIComponent(solve.id)}`;
