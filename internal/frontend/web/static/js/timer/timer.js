// The Timer part: scrambles, the clock, and the session that times go into.

import { blank } from "../cube/colours.js";
import { Net } from "../cube/net.js";
import { pretty } from "../cube/notation.js";
import { Latest, scramble } from "../lib/api.js";
import { byId, find, onClick, onFiles, radioGroup, setText } from "../lib/dom.js";
import { recall, recallSize, remember, remembered } from "../lib/saved.js";
import { History } from "./history.js";
import { Referee } from "./referee.js";
import { Results, resultOf } from "./results.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Scramble } from "../lib/api.js" */
/** @import { Session, Times } from "./history.js" */

export const mountTimer = () => new Timer();

class Timer {
  #history = new History((times) => this.#show(times));
  #results = new Results(this.#history);
  #referee = new Referee();
  #net = new Net(byId("timer-net"));
  #picker = find("timer-session", HTMLSelectElement);
  #inspection = remembered(find("timer-inspection", HTMLInputElement));
  #selectSize = radioGroup("timer-size", (size) => this.#useSession(lastSession(Number(size))));
  #scrambling = new Latest();
  /** @type {Scramble | undefined} */
  #scramble;
  #stopwatch = new Stopwatch({
    inspects: () => this.#inspection.checked,
    started: () => this.#referee.awaitFinish(this.#history.session.size, (at) => this.#stopwatch.stop(at)),
    stopped: (ms, inspectionMs) => this.#record(ms, inspectionMs),
  });

  constructor() {
    this.#history.session = lastSession(recallSize("timer-size"));
    this.#inspection.addEventListener("change", () => this.#abandon());
    this.#picker.addEventListener("change", () => this.#useSession({ size: this.#history.session.size, session: this.#picker.value }));
    onClick("timer-next", () => this.#nextScramble());
    onClick("timer-json", () => this.#history.export("json"));
    onClick("timer-csv", () => this.#history.export("csv"));
    onClick("timer-import", () => byId("timer-file").click());
    onFiles("timer-file", async ([file]) => this.#useSession((await this.#history.import(file)) ?? this.#history.session));
    addEventListener("pointerdown", ({ target, timeStamp }) => {
      const onClock = target instanceof Node && byId("timer-pad").contains(target);
      if (onClock || this.#stopwatch.state === "running") this.#press(timeStamp);
    });
    addEventListener("pointerup", ({ timeStamp }) => this.#stopwatch.release(timeStamp));
    byId("timer-pad").addEventListener("contextmenu", (event) => event.preventDefault());
  }

  enter() {
    this.#useSession(this.#history.session);
  }

  leave() {
    this.#scrambling.cancel();
    this.#stopwatch.cancel();
    this.#referee.close();
  }

  /** @param {KeyboardEvent} event */
  key({ type, key, repeat, timeStamp }) {
    const wanted = key === " " || this.#stopwatch.state === "running";
    if (key === "Escape") this.#abandon();
    else if (type === "keyup" && key === " ") this.#stopwatch.release(timeStamp);
    else if (type === "keydown" && wanted && !repeat) this.#press(timeStamp);
    return wanted;
  }

  /** @param {number} now */
  #press(now) {
    if (!this.#scramble) return;
    byId("timer").focus({ preventScroll: true }); // or a field would keep the key that stops the clock
    this.#stopwatch.press(now);
  }

  #abandon() {
    this.#stopwatch.cancel();
    if (this.#scramble) this.#referee.checkScramble(this.#scramble.colors);
  }

  /** @param {Session} session */
  #useSession(session) {
    const resized = session.size !== this.#history.session.size;
    this.#history.session = session;
    this.#selectSize(session.size);
    remember("timer-size", session.size);
    remember(`timer-session-${session.size}`, session.session ?? "");
    void this.#history.load();
    if (resized || !this.#scramble) void this.#nextScramble();
  }

  async #nextScramble() {
    const { size } = this.#history.session;
    this.#scramble = undefined;
    this.#stopwatch.cancel();
    setText("timer-scramble", "Scrambling…");
    this.#net.show(blank(size));
    const next = (this.#scramble = await scramble({ size }, this.#scrambling.begin()));
    setText("timer-scramble", pretty(next.scramble));
    this.#net.show(next.colors);
    this.#referee.checkScramble(next.colors);
  }

  /**
   * @param {number} ms
   * @param {number} inspectionMs
   */
  #record(ms, inspectionMs) {
    const solve = { id: crypto.randomUUID(), ms, scramble: this.#scramble?.scramble, date: Math.floor(Date.now() / 1000) };
    void this.#history.add({ ...solve, ...this.#history.session, inspection_ms: inspectionMs });
    void this.#nextScramble();
  }

  /** @param {Times} times */
  #show(times) {
    const { size, session = "" } = this.#history.session;
    const names = new Set(["", session, ...times.sessions.filter((other) => other.size === size).map((other) => other.session ?? "")]);
    this.#picker.replaceChildren(...[...names].map((name) => new Option(name ? `Session ${name}` : "Main session", name)));
    this.#picker.value = session;
    this.#picker.hidden = names.size === 1;
    const last = times.solves.at(-1);
    this.#stopwatch.rest(last ? resultOf(last) : "0.00");
    this.#results.show(times);
  }
}

/** @param {number} size */
const lastSession = (size) => ({ size, session: recall(`timer-session-${size}`, "") });
