// The program's routes. docs/page.md describes them.

export const API = "/api/v1";
export const UNREACHABLE = "the program is not answering; run “cubecoach serve” again";

/** @typedef {{code: string, message: string, stickers?: number[]}} Fault */
/** @typedef {{colors: string, blank: number, solvable: boolean, solved: boolean, faults: Fault[]}} Check */
/** @typedef {{name: string, moves: string, why?: string, pieces?: number[][]}} Stage */
/** @typedef {{solution: string, length: number, optimal: boolean, lower_bound?: number, stages: Stage[]}} Solution */
/** @typedef {{scramble: string, colors: string}} Scramble */
/** @typedef {{colors: string, uncertain: boolean, doubtful?: number[], note?: string}} Scan */
/** @typedef {{key: string, name: string, why: string, how: string, goal: string, algorithms?: string[]}} Step */
/** @typedef {{key: string, name: string, group: string, moves: string, effect: string, colors: string}} Algorithm */

/**
 * @typedef {object} Catalog
 * @property {string} [no_camera] why this build cannot use a camera or photos
 * @property {Record<string, string>} words each move in plain words
 * @property {Step[]} steps
 * @property {Algorithm[]} algorithms
 */

/** What never changes while the program runs. @type {Catalog} */
export let catalog;

export async function loadCatalog() {
  catalog = await call("GET", "catalog");
}

/**
 * A refusal is thrown as an error with the program's message.
 * @template T
 * @param {string} method
 * @param {string} route
 * @param {object} [request]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function call(method, route, request, signal) {
  const body = request instanceof FormData || request instanceof Blob ? request : JSON.stringify(request);
  let response, reply;
  try {
    response = await fetch(`${API}/${route}`, { method, body, signal });
    reply = await response.json();
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error(UNREACHABLE, { cause });
  }
  signal?.throwIfAborted();
  if (!response.ok) throw new Error(reply.error.message);
  return reply;
}

/** @type {(request: {colors: string} | {size: number, moves: string}, signal?: AbortSignal) => Promise<Check>} */
export const check = (request, signal) => call("POST", "check", request, signal);

/** @type {(request: {colors: string, method?: string, style?: string, first?: string, known?: string}, signal: AbortSignal) => Promise<Solution>} */
export const solve = (request, signal) => call("POST", "solve", request, signal);

/** @type {(request: {size: number, step?: string}, signal: AbortSignal) => Promise<Scramble>} */
export const scramble = (request, signal) => call("POST", "scramble", request, signal);

/** Lets only the newest of a kind of request live, which also ends the search behind an older one. */
export class Latest {
  #controller = new AbortController();

  begin() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}
