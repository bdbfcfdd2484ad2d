// Fetches the static site's WebAssembly, and runs it in workers.

import { clearProblem, showProblem } from "../lib/problems.js";
import { Unreachable, announceRestored } from "./backend.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {{createScriptURL: (name: string) => string} | undefined} */
let policy;

/**
 * The content policy lets a worker start only from an address that comes through here.
 * @param {"worker.js" | "service-worker.js"} name
 */
function script(name) {
  policy ??= Reflect.get(globalThis, "trustedTypes")?.createPolicy("workers", { createScriptURL: String });
  return policy?.createScriptURL(name) ?? name;
}

async function compile() {
  try {
    const { ok, status, body } = await fetch("cubecoach.wasm.gzip");
    if (!ok || !body) throw new Error(`status ${status}`);
    const unpacked = new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
    const module = await WebAssembly.compileStreaming(unpacked);
    clearProblem("core");
    // Only now, so that it finds the core in the browser's cache. Without it the site still works online.
    navigator.serviceWorker?.register(script("service-worker.js")).catch(console.warn);
    return module;
  } catch (cause) {
    compiled = undefined;
    showProblem("core", "cubecoach could not be loaded. Check the connection, and that this browser is up to date and allows WebAssembly.",
      { label: "Try again", run: announceRestored });
    throw new Unreachable("cubecoach could not be loaded", { cause });
  }
}

/** One copy of the core, in a worker that starts when it is first needed and again after it has ended. */
export class Core {
  /** @type {Worker | undefined} */
  #worker;
  /** Those who wait on the worker, to be told if it ends. @type {Set<(error: Error) => void>} */
  #clients = new Set();

  /**
   * Opens a line to the worker.
   * @param {object} opening
   * @param {(message: any) => void} heard
   * @param {(error: Error) => void} lost
   */
  open(opening, heard, lost) {
    const { port1: port, port2: theirs } = new MessageChannel();
    port.onmessage = ({ data }) => heard(data);
    this.#clients.add(lost);
    this.#start().then((worker) => worker.postMessage(opening, [theirs]), (error) => this.end(error));
    return {
      port,
      close: () => {
        port.onmessage = null;
        this.#clients.delete(lost);
      },
    };
  }

  /**
   * @param {object} request
   * @returns {Promise<import("./backend.js").Reply>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      const line = this.open({ request }, (reply) => {
        line.close();
        resolve(reply);
      }, reject);
    });
  }

  /** @param {Error} reason */
  end(reason) {
    const clients = [...this.#clients];
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#clients.clear();
    for (const lost of clients) lost(reason);
  }

  async #start() {
    const module = await (compiled ??= compile());
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = new Worker(script("worker.js"), { type: "module" }));
    worker.addEventListener("error", () => {
      if (worker === this.#worker) this.end(new Error("cubecoach stopped short, perhaps for want of memory; try again"));
    });
    worker.postMessage(module);
    return worker;
  }
}
