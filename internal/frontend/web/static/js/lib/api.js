// The core's routes, from whichever back end has it. docs/page.md describes them.

import { server } from "../backend/server.js";
import { workers } from "../backend/workers.js";
import { make } from "./dom.js";

export { Unreachable, onRestored } from "../backend/backend.js";

export const backend = document.documentElement.dataset.backend === "workers" ? workers : server;

/** @typedef {{code: string, message: string, stickers?: number[]}} Fault */
/** @typedef {{colors: string, blank: number, solvable: boolean, solved: boolean, faults: Fault[]}} Check */
/** @typedef {{name: string, moves: string, why?: string, pieces?: number[][]}} Stage */
/** @typedef {{solution: string, length: number, optimal: boolean, lower_bound?: number, stages: Stage[]}} Solution */
/** @typedef {{scramble: string, colors: string}} Scramble */
/** @typedef {{colors: string, uncertain: boolean, doubtful?: number[], note?: string, question?: {text: string, yes: Scan, no: Scan}}} Scan */
/** @typedef {{key: string, name: string, about: string, sizes: number[], coached: boolean, options: string[]}} Method */

/**
 * @typedef {object} Catalog
 * @property {Method[]} methods the first suits every size
 * @property {Record<string, string>} words each move in plain words
 */

/** What never changes while the program runs. @type {Catalog & import("../learn/lessons.js").Lessons} */
export let catalog;

export async function loadCatalog() {
  catalog = await call("GET", "catalog");
}

/** The core's answer to what it cannot do. Asking again will not help. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor({ code, message, stickers }) {
    super(message);
    this.code = code;
    this.stickers = stickers;
  }
}

/**
 * Throws a Refusal, an Unreachable, or the signal's reason.
 * @template T
 * @param {string} method
 * @param {string} route
 * @param {object} [request]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function call(method, route, request, signal) {
  return JSON.parse((await send(method, route, request, signal)).text);
}

/**
 * Has the browser save the file that a route gives.
 * @param {string} route
 */
export async function download(route) {
  const { text, name = "" } = await send("GET", route);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only once the person agrees
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [request]
 * @param {AbortSignal} [signal]
 */
async function send(method, route, request, signal) {
  const body = request instanceof FormData || request instanceof Blob ? request : JSON.stringify(request);
  const reply = await backend.request(method, route, body, signal);
  signal?.throwIfAborted();
  if (!reply.ok) throw new Refusal(JSON.parse(reply.text).error);
  return reply;
}

/** @type {(request: {colors: string} | {size: number, moves: string}, signal?: AbortSignal) => Promise<Check>} */
export const check = (request, signal) => call("POST", "check", request, signal);

/** @type {(request: {colors: string, method?: string, style?: string, first?: string, known?: string}, signal: AbortSignal) => Promise<Solution>} */
export const solve = (request, signal) => call("POST", "solve", request, signal);

/** @type {(request: {size: number}, signal: AbortSignal) => Promise<Scramble>} */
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
