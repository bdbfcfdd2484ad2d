// The back end of the static site. WebAssembly has one thread, so searches, the
// camera and the quick routes each have a worker, and none holds up another.

import { Core } from "./core.js";

/** @import { Backend } from "./backend.js" */

const SEARCHES = /^(solve|scramble|scan|review)\b/;
/** A search that is no longer wanted has this long to end by itself, since ending its worker loses its tables. */
const GRACE_MS = 1000;

const [quick, searcher, watcher] = [new Core(), new Core(), new Core()];
/** Settles when the searches so far have ended. @type {Promise<unknown>} */
let searched = Promise.resolve();

/** @type {Backend} */
export const workers = {
  async request(method, route, body, signal) {
    const request = await encode(method, route, body);
    if (SEARCHES.test(route)) return search(request, signal);
    if (method === "PUT") void navigator.storage?.persist?.(); // or the browser may clear the times when it is short of room
    return quick.ask(request);
  },

  connect(query, { opened, answered, lost }) {
    const { port, close } = watcher.open({ query: String(query) }, answered, lost);
    queueMicrotask(opened);
    let open = true;
    return {
      frame(pen, ms) {
        const { data: pixels, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
        port.postMessage({ pixels, width, height, ms }, [pixels.buffer]);
      },
      command: (json) => port.postMessage(json),
      close() {
        if (open) port.postMessage(null);
        open = false;
        close();
      },
    };
  },

  async prepare(work) {
    const request = await encode("POST", "scramble", JSON.stringify({ size: 3 })); // which builds the tables of a 3x3
    await (work === "camera" ? watcher.ask(request) : search(request));
  },
};

/**
 * @param {string} method
 * @param {string} route
 * @param {import("./backend.js").Body} body
 */
async function encode(method, route, body) {
  const encoded = new Response(body);
  return { method, route, type: encoded.headers.get("Content-Type") ?? "", body: new Uint8Array(await encoded.arrayBuffer()) };
}

/**
 * Searches take turns, so that ending one ends no other.
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
function search(request, signal) {
  const turn = searched.then(async () => {
    signal?.throwIfAborted();
    let grace = 0;
    const abandon = () => (grace = setTimeout(() => searcher.end(signal?.reason), GRACE_MS));
    signal?.addEventListener("abort", abandon);
    try {
      return await searcher.ask(request);
    } finally {
      signal?.removeEventListener("abort", abandon);
      clearTimeout(grace);
    }
  });
  searched = turn.catch(() => {});
  return turn;
}
