// Changes to solves that the core has not yet taken. They outlive a reload, and
// are sent in order until it does. Sending one twice is harmless.

import { Refusal, Unreachable, call, onRestored } from "../lib/api.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { report } from "../lib/toast.js";
import { counted, explain } from "../lib/words.js";

/** @import { Solve } from "./history.js" */
/** @typedef {{method: "PUT" | "PATCH" | "DELETE", id: string, body?: Partial<Solve>}} Change */

/** Each change has a key of its own, so that two tabs never write over each other's. */
const PREFIX = "cubecoach.v2.unsaved.";
const PROBLEM = "unsaved-times";
const PATIENCE_MS = 2000;
const RETRY_MS = 3000;
/** The refusals that are about the change itself, and so would be given for ever. */
const FINAL = ["times", "request", "not_found", "too_large"];

export class Outbox {
  /** What storage would not take. @type {Map<string, Change>} */
  #unstored = new Map();
  #stamp = 0;
  #retry = 0;

  /** @param {() => void} sent */
  constructor(sent) {
    this.sent = sent;
    onRestored(() => this.flush());
    addEventListener("beforeunload", (event) => this.#unstored.size && event.preventDefault());
  }

  get changes() {
    return this.#entries().map(([, change]) => change);
  }

  /** @param {Change} change */
  add(change) {
    this.#stamp = Math.max(this.#stamp + 1, Date.now());
    const key = `${PREFIX}${this.#stamp}.${change.id}`;
    try {
      localStorage.setItem(key, JSON.stringify(change));
    } catch {
      this.#unstored.set(key, change); // storage is switched off, or full
    }
    void this.flush();
  }

  /** Sends what waits, from one tab at a time. */
  async flush() {
    clearTimeout(this.#retry);
    const overdue = setTimeout(() => this.#warn(), PATIENCE_MS);
    const waiting = this.changes.length;
    try {
      await navigator.locks.request(PREFIX, () => this.#send());
      clearProblem(PROBLEM);
      if (waiting) this.sent();
    } catch (error) {
      this.#warn(error);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    } finally {
      clearTimeout(overdue);
    }
  }

  async #send() {
    for (let entry; (entry = this.#entries().at(0)); ) {
      const [key, { method, id, body }] = entry;
      try {
        await call(method, `times/${encodeURIComponent(id)}`, body);
      } catch (error) {
        if (!(error instanceof Refusal && FINAL.includes(error.code))) throw error;
        report(error);
      }
      if (!this.#unstored.delete(key)) localStorage.removeItem(key);
    }
  }

  /** @param {unknown} [error] */
  #warn(error) {
    const { changes } = this;
    if (!changes.length) return;
    const times = changes.filter(({ method }) => method === "PUT").length;
    const kept = this.#unstored.size ? "Keep this page open" : "Kept in this browser";
    const cause = error && !(error instanceof Unreachable) ? ` ${explain(error)}` : "";
    showProblem(PROBLEM, `${times ? counted(times, "time") : counted(changes.length, "change")} not saved yet. ${kept} until saved.${cause}`);
  }

  /** @returns {[string, Change][]} oldest first */
  #entries() {
    const entries = [...this.#unstored];
    for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
      const change = key.startsWith(PREFIX) && attempt(() => JSON.parse(localStorage[key]));
      if (change?.method) entries.push([key, change]);
    }
    return entries.sort(([a], [b]) => (a < b ? -1 : 1));
  }
}

/**
 * Storage may be switched off, or hold something else.
 * @template T
 * @param {() => T} read
 */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}
