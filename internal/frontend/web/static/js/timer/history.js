// The times that the core keeps, and the session on show. Other tabs are told of each change.

import { Latest, Unreachable, call, download, onRestored } from "../lib/api.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { recall, remember } from "../lib/saved.js";
import { toast, wasCancelled } from "../lib/toast.js";
import { clockText, explain } from "../lib/words.js";
import { Outbox } from "./outbox.js";

/** @import { Change } from "./outbox.js" */

/** @typedef {{size: number, session?: string, session_id?: string}} Ref picks a session; size 0 is a puzzle with no scrambles here */
/** @typedef {Ref & {puzzle: string, count: number, trainer?: string}} Session */
/** @typedef {Partial<Record<"single" | "mo3" | "ao5" | "ao12" | "ao50" | "ao100", string>>} Standing */

/**
 * @typedef {object} Attempt
 * @property {string} id
 * @property {number} ms
 * @property {number} [number] its place in the session
 * @property {number} [date]
 * @property {string} [penalty]
 * @property {string} [scramble]
 * @property {string} [comment]
 * @property {string} [moves]
 * @property {number[]} [splits]
 * @property {string} [other_puzzle]
 * @property {boolean} [unsaved]
 */
/** @typedef {Attempt & Ref & Standing} Solve */

/**
 * @typedef {Record<"added" | "changed" | "known" | "left_out" | "kept" | "other_puzzles" | "new_sessions", number>
 *   & {id?: string, source: string, sessions: Ref[], reasons: {where: string, why: string}[]}} Report
 */

/**
 * @typedef {object} Times
 * @property {Session} session
 * @property {Session[]} sessions
 * @property {Solve[]} solves the latest, oldest first
 * @property {Standing} latest
 * @property {Standing} best
 * @property {number} attempts
 * @property {number} finished
 * @property {string} mean
 * @property {string} spread
 * @property {Report} [last_import]
 * @property {Session} [last_deleted]
 */

const FIRST_LISTED = 200;
const MORE_LISTED = 1000;
/** So many ids fit in a request. */
const MOVED_AT_ONCE = 4000;
const PROBLEM = "history";

export class History {
  #listed = FIRST_LISTED;
  #loading = new Latest();
  #tabs = new BroadcastChannel("times");
  #outbox = new Outbox(() => this.#changed());
  times = this.#outbox.changes.reduce(foresee, unloaded(lastSession(recall("timer-size", 3)), []));

  /** @param {(times: Times) => void} show */
  constructor(show) {
    this.show = show;
    this.#tabs.addEventListener("message", () => this.load());
    onRestored(() => this.load());
    void this.#outbox.flush();
  }

  /** @returns {Ref} */
  get session() {
    const { size, session, session_id } = this.times.session;
    return { size, session, session_id };
  }

  /** @param {Ref} ref */
  use(ref) {
    this.#listed = FIRST_LISTED;
    this.#take(unloaded(ref, this.times.sessions));
    return this.load();
  }

  /** @param {number} size */
  useSize(size) {
    return this.use(lastSession(size));
  }

  listMore() {
    this.#listed += MORE_LISTED;
    return this.load();
  }

  /** @returns {Promise<void>} */
  async load() {
    /** @type {Times} */
    let times;
    try {
      times = await call("GET", `times?${this.#query()}&last=${this.#listed}`, undefined, this.#loading.begin());
    } catch (error) {
      if (!wasCancelled(error) && !(error instanceof Unreachable)) showProblem(PROBLEM, explain(error), { label: "Try again", run: () => this.load() });
      return;
    }
    clearProblem(PROBLEM);
    if (this.session.session_id && !times.session.session_id) { // it has been deleted
      const size = times.session.size || 3;
      return this.use(times.sessions.find((other) => other.size === size) ?? { size });
    }
    this.#take(times);
  }

  /** @param {Solve} solve */
  add(solve) {
    this.#send({ method: "PUT", id: solve.id, body: solve });
  }

  /**
   * @param {Solve} solve
   * @param {Pick<Attempt, "penalty" | "comment" | "moves" | "splits">} amendment only what the person changed, or it would undo another tab's work
   */
  amend({ id }, amendment) {
    if (Object.keys(amendment).length) this.#send({ method: "PATCH", id, body: amendment });
  }

  /** @param {Solve} solve */
  delete(solve) {
    this.#send({ method: "DELETE", id: solve.id });
    toast(`Deleted ${resultOf(solve)}.`, { label: "Undo", run: () => this.add(solve) });
  }

  /**
   * Returns the ids of the session's latest solves.
   * @param {number} count
   */
  async latest(count) {
    await this.#outbox.flush();
    /** @type {Times} */
    const { solves } = await call("GET", `times?${this.#query()}&last=${count}`);
    return solves.map(({ id }) => id);
  }

  /**
   * @param {string[]} ids
   * @param {Ref} target
   */
  async move(ids, target) {
    for (let k = 0; k < ids.length; k += MOVED_AT_ONCE) await this.#ask("POST", `${routeOf(target)}/solves`, ids.slice(k, k + MOVED_AT_ONCE));
    await this.#changed();
  }

  /** @param {string} name */
  async createSession(name) {
    const ref = { size: this.session.size, session: name, session_id: crypto.randomUUID() };
    await this.#ask("PUT", routeOf(ref), ref);
    await this.#changed(ref);
  }

  /** @param {string} name */
  async renameSession(name) {
    await this.#outbox.flush();
    await this.load(); // its first solve may just have made it
    if (!this.session.session_id) return this.createSession(name);
    await this.#ask("PATCH", routeOf(this.session), { session: name });
    await this.#changed();
  }

  async deleteSession() {
    await this.#ask("DELETE", routeOf(this.session));
    await this.#changed();
  }

  /** @param {Ref} ref */
  async restoreSession(ref) {
    await this.#ask("POST", `undo/${encodeURIComponent(ref.session_id ?? "")}`);
    await this.#changed(ref);
  }

  /** @param {Blob} file */
  async import(file) {
    /** @type {Report} */
    const report = await this.#ask("POST", `cstimer?${this.#query()}`, file);
    const { sessions } = report;
    const { size, session_id: id } = this.session;
    await this.#changed(sessions.find((ref) => ref.session_id === id) ?? sessions.find((ref) => ref.size === size) ?? sessions[0]);
    return report;
  }

  /** @param {string} id */
  async undoImport(id) {
    await this.#ask("POST", `undo/${id}`);
    await this.#changed();
  }

  /** @param {"json" | "csv"} format */
  async export(format) {
    await this.#outbox.flush();
    await download(`cstimer?format=${format}&${this.#query()}`);
  }

  #query() {
    const { size, session = "", session_id = "" } = this.session;
    return new URLSearchParams({ size: String(size), session, session_id });
  }

  /**
   * Asks for what is not kept for later, after all that is.
   * @template T
   * @param {string} method
   * @param {string} route
   * @param {object} [request]
   * @returns {Promise<T>}
   */
  async #ask(method, route, request) {
    await this.#outbox.flush();
    return call(method, route, request);
  }

  /** @param {Change} change */
  #send(change) {
    this.#outbox.add(change);
    this.#take(this.times);
  }

  /** @param {Ref} [ref] a session to go to */
  #changed(ref) {
    this.#tabs.postMessage("changed");
    return ref ? this.use(ref) : this.load();
  }

  /**
   * Shows times as they will be once the outbox is empty.
   * @param {Times} times
   */
  #take(times) {
    this.times = this.#outbox.changes.reduce(foresee, times);
    const { size, session = "", session_id = "" } = this.session;
    remember("timer-size", size);
    remember(`timer-session-${size}`, session);
    remember(`timer-session-id-${size}`, session_id);
    this.show(this.times);
  }
}

/**
 * Applies a change to a list, as the core will. Only the core works out averages.
 * @param {Times} times
 * @param {Change} change
 * @returns {Times}
 */
function foresee(times, { method, id, body }) {
  const { session } = times;
  let solves = times.solves.filter((solve) => method !== "DELETE" || solve.id !== id);
  if (method === "PATCH") solves = solves.map((solve) => (solve.id === id ? { ...solve, ...body, single: undefined, unsaved: true } : solve));
  const belongs = body?.session_id ? body.session_id === session.session_id : body?.size === session.size && body.session === session.session;
  if (method === "PUT" && belongs && !solves.some((solve) => solve.id === id)) {
    const solve = /** @type {Solve} */ ({ number: session.count + 1, ...body, unsaved: true });
    solves = [...solves, solve].sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  }
  return { ...times, solves, session: { ...session, count: session.count + solves.length - times.solves.length } };
}

/**
 * @param {Ref} ref
 * @param {Session[]} sessions
 * @returns {Times}
 */
function unloaded({ size, session, session_id }, sessions) {
  const puzzle = `${size}x${size}`;
  return {
    session: { size, session: session || puzzle, session_id, puzzle, count: 0 },
    sessions, solves: [], latest: {}, best: {}, attempts: 0, finished: 0, mean: "", spread: "",
  };
}

/**
 * @param {number} size
 * @returns {Ref}
 */
function lastSession(size) {
  const session_id = recall(`timer-session-id-${size}`, "");
  if (![2, 3, 4].includes(size) && !session_id) return lastSession(3);
  return { size, session: recall(`timer-session-${size}`, ""), session_id };
}

/** @param {Ref} ref */
const routeOf = (ref) => `sessions/${encodeURIComponent(ref.session_id ?? "")}`;

/**
 * Writes 12.34, 14.34+ or DNF.
 * @param {Pick<Solve, "ms" | "penalty" | "single">} solve
 */
export function resultOf({ ms, penalty = "", single }) {
  if (penalty === "DNF") return penalty;
  return (single ?? clockText(ms + 1000 * Number(penalty))) + (penalty && "+");
}
