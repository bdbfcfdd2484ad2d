// The back end that is "cubecoach serve": HTTP, and a WebSocket for frames.

import { clearProblem, showProblem } from "../lib/problems.js";
import { Unreachable, announceRestored } from "./backend.js";

/** @import { Backend } from "./backend.js" */

const ROOT = new URL("api/v1/", location.href);
const SILENT = "cubecoach is not answering";
/** How long an answer may take before the program is asked whether it is there, and then how long it has to say so. */
const PATIENCE_MS = 3000;
const RETRY_MS = 1000;
const JPEG_QUALITY = 0.85;

/** @type {Backend} */
export const server = {
  async request(method, route, body, signal) {
    const overdue = setInterval(checkOnProgram, PATIENCE_MS);
    try {
      const response = await fetch(new URL(route, ROOT), { method, body, signal });
      const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
      return { ok: response.ok, text: await response.text(), name };
    } catch (cause) {
      signal?.throwIfAborted();
      // The browser gives the same error for a file that it cannot read.
      if (await checkOnProgram()) throw new Error("that could not be sent; if it is a file, choose it again", { cause });
      throw new Unreachable(SILENT, { cause });
    } finally {
      clearInterval(overdue);
    }
  },

  connect(query, listener) {
    const socket = new WebSocket(new URL(`camera?${query}`, ROOT).href.replace("http", "ws"));
    const listening = new AbortController();
    const { signal } = listening;
    let overdue = setTimeout(checkOnProgram, PATIENCE_MS);
    const send = (/** @type {string | DataView<ArrayBuffer>} */ message) => {
      clearTimeout(overdue);
      overdue = setTimeout(checkOnProgram, PATIENCE_MS);
      if (socket.readyState === WebSocket.OPEN) socket.send(message);
    };
    socket.addEventListener("open", listener.opened, { signal });
    socket.addEventListener("message", ({ data }) => {
      clearTimeout(overdue);
      listener.answered(data);
    }, { signal });
    socket.addEventListener("close", async () => {
      listener.lost((await checkOnProgram()) ? new Error("the connection to cubecoach was cut") : new Unreachable(SILENT));
    }, { signal });
    return {
      frame: ({ canvas }, ms) => send(stamped(canvas, ms)),
      command: send,
      close() {
        listening.abort();
        clearTimeout(overdue);
        socket.close();
      },
    };
  },
};

/** Set from the first doubt until the program answers. @type {Promise<boolean> | undefined} */
let verdict;

/** Finds out whether the program is there. If not, says so until it is. */
function checkOnProgram() {
  verdict ??= answers().then((there) => {
    if (there) verdict = undefined;
    else void awaitProgram();
    return there;
  });
  return verdict;
}

async function awaitProgram() {
  showProblem("program", `${SILENT}. If it has stopped, start it again: this page will carry on where it was.`);
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (!(await answers()));
  verdict = undefined;
  clearProblem("program");
  announceRestored();
}

const answers = () => fetch("./", { method: "HEAD", signal: AbortSignal.timeout(PATIENCE_MS) }).then(() => true, () => false);

/**
 * Returns four bytes of time and a JPEG. toBlob would be neater, but it works
 * only while the page is idle, which a running clock on a slow machine never is.
 * @param {HTMLCanvasElement} canvas
 * @param {number} ms
 */
function stamped(canvas, ms) {
  const jpeg = atob(canvas.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1]);
  const message = new DataView(new ArrayBuffer(4 + jpeg.length));
  message.setUint32(0, ms);
  for (let k = 0; k < jpeg.length; k++) message.setUint8(4 + k, jpeg.charCodeAt(k));
  return message;
}
