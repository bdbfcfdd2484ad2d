// Runs the Go core (cmd/wasm). The first message brings its compiled module; each
// later one brings a port, with a request to answer on it or a stream to open.

import { history } from "./history.js";
import "./wasm_exec.js";

/** @typedef {{pixels: Uint8ClampedArray, width: number, height: number, ms: number}} Frame */

/**
 * @typedef {object} Core
 * @property {(request: object, send: (reply: object) => void) => void} answer
 * @property {(query: string, send: (json: string) => void) => (message: Frame | string | null) => void} watch
 */

/** @type {Promise<Core>} */
let core;

addEventListener("message", async ({ data, ports: [port] }) => {
  if (data instanceof WebAssembly.Module) {
    core = start(data);
    return;
  }
  const { answer, watch } = await core;
  const send = (/** @type {unknown} */ reply) => port.postMessage(reply);
  if (data.request) return answer(data.request, send);
  const take = watch(data.query, send);
  port.onmessage = ({ data: message }) => take(message?.pixels ? packed(message) : message);
});

/**
 * If the core cannot start, or ever ends, the page hears an error from this worker.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Core>}
 */
function start(module) {
  return new Promise((started) => {
    Object.assign(globalThis, { host: { started, history, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone } });
    const go = new Go();
    WebAssembly.instantiate(module, go.importObject)
      .then((instance) => go.run(instance))
      .then(() => reportError(new Error("the core has stopped")), reportError);
  });
}

/**
 * Turns RGBA into BGR in place, which is several times quicker here than in Go.
 * @param {Frame} frame
 * @returns {Frame}
 */
function packed(frame) {
  const words = new Uint32Array(frame.pixels.buffer);
  const bytes = new Uint8Array(frame.pixels.buffer);
  for (let from = 0, to = 0; from < words.length; from++) {
    const pixel = words[from];
    bytes[to++] = pixel >> 16;
    bytes[to++] = pixel >> 8;
    bytes[to++] = pixel;
  }
  return frame;
}
