// The Timer part: joins the scramble, the clock and the camera to the session that times go into.

import { leadTo } from "../coach/goal.js";
import { byId, find, onClick, setText } from "../lib/dom.js";
import { remembered } from "../lib/saved.js";
import { dismiss, toast } from "../lib/toast.js";
import { clockText } from "../lib/words.js";
import { offerExchange } from "./exchange.js";
import { History, resultOf } from "./history.js";
import { wirePad } from "./pad.js";
import { Referee, onTheClock } from "./referee.js";
import { Results } from "./results.js";
import { Scrambles } from "./scrambles.js";
import { Sessions } from "./sessions.js";
import { Stopwatch } from "./stopwatch.js";
import { TimeEntry } from "./time-entry.js";

/** @import { Solve, Times } from "./history.js" */
/** @import { Verdict } from "./referee.js" */

export const mountTimer = () => new Timer();

class Timer {
  #history = new History((times) => this.#show(times));
  #results = new Results(this.#history);
  #sessions = new Sessions(this.#history);
  #referee = new Referee();
  #inspection = remembered(find("timer-inspection", HTMLInputElement));
  #scrambles = new Scrambles(() => this.#stopwatch.state === "running" || this.#checkScramble());
  #entry = new TimeEntry((solve, typed) => {
    this.#save(solve);
    if (typed) this.#scrambles.next();
  });
  #stopwatch = new Stopwatch({
    inspects: () => this.#inspection.checked,
    started: (penalty) => this.#start(penalty),
    stopped: (ms) => {
      const [solve, { started }] = [{ ...this.#attempt, ms }, this.#stopwatch];
      this.#save(solve);
      this.#referee.reconstruct((verdict) => this.#history.amend(solve, onTheClock(verdict, started, ms)));
      this.#scrambles.next();
    },
  });
  /** The solve on the clock. Its session and scramble are those at its start. */
  #attempt = this.#newAttempt();

  constructor() {
    wirePad(this.#stopwatch);
    offerExchange(this.#history);
    this.#inspection.addEventListener("change", () => this.#abandon());
    onClick("timer-type", () => this.#type());
    onClick("timer-lead", () => {
      const colors = this.#scrambles.current?.colors;
      if (colors) leadTo({ colors, name: "the scramble" });
    });
  }

  enter() {
    this.#show(this.#history.times);
    void this.#history.load();
  }

  leave() {
    this.#abandon();
    this.#scrambles.rest();
    this.#referee.camera.close();
  }

  /** @param {KeyboardEvent} event */
  key({ type, key, repeat, timeStamp, ctrlKey, metaKey, target }) {
    const stopwatch = this.#stopwatch;
    const busy = stopwatch.state === "running" || stopwatch.state === "stopped";
    const onPad = key === "Enter" && target === byId("timer-pad");
    const digit = /^\d$/.test(key) && !ctrlKey && !metaKey && stopwatch.state === "idle";
    if (type === "keyup") {
      if (key === " ") stopwatch.release(timeStamp);
    } else if (repeat) {
      // A key that is held down has had its effect.
    } else if (key === "Escape") this.#abandon();
    else if (key === " " || busy) {
      if (target !== byId("timer-pad")) byId("timer").focus({ preventScroll: true }); // or a control would keep the key that stops the clock
      stopwatch.press(timeStamp);
    } else if (onPad) stopwatch.advance(timeStamp);
    else if (digit) this.#type(); // and the digit goes into its field
    return key === " " || busy || onPad;
  }

  /** @returns {Solve} */
  #newAttempt() {
    return { ...this.#history.session, id: crypto.randomUUID(), ms: 0, scramble: this.#scrambles.current?.scramble, date: Math.floor(Date.now() / 1000) };
  }

  #type() {
    this.#stopwatch.cancel();
    this.#entry.type(this.#newAttempt());
  }

  /** @param {string} penalty */
  #start(penalty) {
    dismiss();
    this.#attempt = { ...this.#newAttempt(), penalty };
    this.#referee.awaitFinish(this.#scrambles.current?.colors, (verdict) => this.#seenSolved(verdict));
  }

  /** @param {Verdict} verdict */
  #seenSolved(verdict) {
    const ms = this.#stopwatch.halt(verdict.since);
    const solve = { ...this.#attempt, ms, ...onTheClock(verdict, this.#stopwatch.started, ms) };
    if (verdict.unsure || !ms) this.#entry.question(solve);
    else this.#save(solve);
    this.#scrambles.next();
  }

  /** @param {Solve} solve */
  #save(solve) {
    this.#history.add(solve);
    setText("timer-said", `Time: ${resultOf(solve)}`);
  }

  #abandon() {
    if (this.#stopwatch.state === "running") {
      const solve = { ...this.#attempt, ms: this.#stopwatch.halt(performance.now()) };
      toast(`Given up at ${clockText(solve.ms)}.`, { label: "Keep that time", run: () => this.#save(solve) });
      this.#checkScramble();
    }
    this.#stopwatch.cancel();
    this.#showLast();
  }

  #checkScramble() {
    this.#referee.checkScramble(this.#scrambles.current?.colors);
  }

  /** @param {Times} times */
  #show(times) {
    this.#sessions.show(times);
    this.#results.show(times);
    this.#showLast();
    if (!byId("timer").hidden) this.#scrambles.use(times.session.size);
  }

  #showLast() {
    const last = this.#history.times.solves.at(-1);
    this.#stopwatch.rest(last ? resultOf(last) : "0.00");
  }
}
