// The scramble on show: drawn, typed in, or left from before a reload.

import { blank, isCube } from "../cube/colours.js";
import { Net } from "../cube/net.js";
import { pretty } from "../cube/notation.js";
import { Latest, Unreachable, call, onRestored, scramble } from "../lib/api.js";
import { byId, find, onClick, setAttributes, setText } from "../lib/dom.js";
import { recallRecord, rememberRecord } from "../lib/saved.js";
import { wasCancelled } from "../lib/toast.js";
import { explain } from "../lib/words.js";
import { Dialog } from "./dialog.js";

/** @typedef {{scramble: string, colors?: string}} Scramble only a cube's has colours */

/** A scramble of more characters than this is set smaller. */
const LONG = 80;

/** @type {(size: number, scramble: string, moves?: string) => Promise<{scramble: string, moves: string, colors: string}>} */
export const replay = (size, scramble, moves = "") => call("POST", "replay", { size, scramble, moves });

export class Scrambles {
  /** @type {Scramble | undefined} */
  current;
  /** The one after, which is there at once, and even if the core has gone. @type {Scramble | undefined} */
  #spare;
  #size = -1;
  #drawing = new Latest();
  #net = new Net(byId("timer-net"));

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    const dialog = new Dialog("scramble-dialog");
    const text = find("scramble-text", HTMLTextAreaElement);
    onClick("timer-next", () => this.next());
    onClick("timer-own", () => {
      text.value = "";
      dialog.open();
    });
    text.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      text.form?.requestSubmit();
    });
    dialog.closesAfter("scramble-form", async () => {
      const typed = this.#size ? await replay(this.#size, text.value) : { scramble: text.value.trim() };
      if (!typed.scramble) throw new Error("that has no moves; write them like R U' F2");
      this.#show(typed);
    });
    onRestored(() => this.#draw());
  }

  /** @param {number} size 0 for a puzzle that has no scrambles here */
  use(size) {
    if (size === this.#size) return;
    this.#size = size;
    this.#spare = undefined;
    const { scramble, colors } = recallRecord(`timer-scramble-${size}`) ?? {};
    this.#show(typeof scramble === "string" && typeof colors === "string" && isCube(colors) ? { scramble, colors } : undefined);
    void this.#draw();
  }

  next() {
    const spare = this.#spare;
    this.#spare = undefined;
    this.#show(spare);
    void this.#draw();
  }

  /** Stops drawing until the next use. */
  rest() {
    this.#drawing.cancel();
    this.#size = -1;
  }

  async #draw() {
    const signal = this.#drawing.begin();
    try {
      while (this.#size > 0 && !this.#spare) {
        const drawn = await scramble({ size: this.#size }, signal);
        if (this.current) this.#spare = drawn;
        else this.#show(drawn);
      }
    } catch (error) {
      if (wasCancelled(error) || this.current) return;
      setText("timer-scramble", error instanceof Unreachable ? "No scramble for now. The clock still works." : explain(error));
    }
  }

  /** @param {Scramble | undefined} next */
  #show(next) {
    this.current = next;
    rememberRecord(`timer-scramble-${this.#size}`, next ?? {});
    const none = this.#size ? "Scrambling…" : "There are no scrambles for this puzzle here. Use your own, and type it in to keep it with the time.";
    setText("timer-scramble", next ? pretty(next.scramble) : none);
    setAttributes(byId("timer-scramble"), { "data-long": (next?.scramble.length ?? 0) > LONG, "data-note": !next });
    byId("timer-net").hidden = !this.#size;
    if (this.#size) this.#net.show(next?.colors ?? blank(this.#size));
    this.changed();
  }
}
