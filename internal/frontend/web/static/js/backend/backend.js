// What the page needs of the Go core, wherever that runs.

/** @typedef {{ok: boolean, text: string, name?: string}} Reply a file's reply has a name */
/** @typedef {string | Blob | FormData | undefined} Body */

/**
 * A stream of frames to a watcher. Each frame and each command gets one answer.
 * @typedef {object} Channel
 * @property {(pen: CanvasRenderingContext2D, ms: number) => void} frame
 * @property {(json: string) => void} command
 * @property {() => void} close
 */

/**
 * @typedef {object} ChannelListener
 * @property {() => void} opened
 * @property {(json: string) => void} answered
 * @property {(error: Error) => void} lost
 */

/**
 * @typedef {object} Backend
 * @property {(method: string, route: string, body: Body, signal?: AbortSignal) => Promise<Reply>} request
 * @property {(query: URLSearchParams, listener: ChannelListener) => Channel} connect
 * @property {(work: "search" | "camera") => Promise<void>} [prepare] gets ready ahead of need, where that takes time
 */

/** The core cannot be reached. The back end has said so on the page, and will say when it is over. */
export class Unreachable extends Error {}

const news = new EventTarget();

/** @param {() => unknown} action what to try again when the core answers once more */
export function onRestored(action) {
  news.addEventListener("restored", action);
}

export function announceRestored() {
  news.dispatchEvent(new Event("restored"));
}
