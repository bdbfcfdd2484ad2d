// The Coach part: runs the camera, and shows what the core's coach says.

import { allowSound, chime, hush, say } from "../camera/sound.js";
import { isScrambled } from "../cube/colours.js";
import { Refusal, Unreachable, backend, onRestored } from "../lib/api.js";
import { currentCube } from "../lib/current.js";
import { byId, onClick, show } from "../lib/dom.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { go } from "../lib/router.js";
import { explain } from "../lib/words.js";
import { Correction } from "./correction.js";
import { takeGoal } from "./goal.js";
import { Panel } from "./panel.js";
import { choosePhotos } from "./photos.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { Viewfinder } from "./viewfinder.js";
import { Welcome } from "./welcome.js";

/** @import { Cube } from "../lib/current.js" */
/** @import { Handover } from "../lib/router.js" */
/** @import { Goal } from "./goal.js" */
/** @import { CoachEvent } from "./session.js" */

/** The button that each key presses. @type {Record<string, string>} */
const KEYS = { ArrowRight: "coach-made", ArrowLeft: "coach-back", h: "coach-hint" };

export const mountCoach = () => new Coach();

class Coach {
  #welcome = new Welcome();
  #panel = new Panel();
  #correction = new Correction();
  #settings = new Settings(() => this.#session && this.#viewfinder.open());
  #viewfinder = new Viewfinder({
    facing: () => this.#settings.facing,
    opened: (camera, all) => this.#settings.cameraOpened(camera, all),
    failed: (error) => this.#cameraFailed(error),
  });
  /** It outlasts a visit to another part, with the camera off. @type {Session | undefined} */
  #session;
  /** The phase that a reload cut short. The tab's history keeps it, so that a new visit never starts the camera unasked. */
  #interrupted = history.state?.coaching;
  /** @type {Goal | undefined} */
  #interruptedGoal = history.state?.goal;

  constructor() {
    const command = (/** @type {string} */ key) => () => this.#session?.command({ key });
    onClick("coach-start", () => this.#start());
    onClick("coach-resume", () => this.#start(currentCube()));
    onClick("coach-photos", choosePhotos);
    onClick("coach-back", command("back"));
    onClick("coach-made", command("next"));
    onClick("coach-hint", command("hint"));
    onClick("coach-again", () => this.#begin(undefined, this.#session?.event.phase === "solved" ? undefined : this.#session?.goal));
    onClick("coach-edit", () => this.#session && this.#correction.open(this.#session));
    onClick("coach-watch", () => this.#session && go("playback", { colors: this.#session.colors, lead: this.#session.event.next }));
    onClick("coach-stop", () => {
      this.#stop();
      byId("coach-start").focus();
    });
    byId("coach").addEventListener("click", allowSound, { once: true });
    onRestored(() => this.#reconnect());
    void backend.prepare?.("camera");
  }

  /** @param {Handover} [handover] */
  enter(handover) {
    const cube = currentCube();
    const interrupted = this.#interrupted;
    this.#interrupted = undefined;
    const goal = takeGoal();
    if (goal) void this.#start(undefined, goal);
    else if (interrupted && this.#interruptedGoal && !handover) void this.#start(interrupted === "solve" ? cube : undefined, this.#interruptedGoal);
    else if (this.#session && !this.#session.overtaken && (this.#session.colors || !handover)) void this.#resume();
    else if (handover || (interrupted === "solve" && cube && isScrambled(cube.colors))) void this.#start(cube);
    else if (interrupted === "scan") void this.#start();
    else this.#stop();
  }

  leave() {
    if (this.#session?.event.phase === "solved") this.#end();
    this.#rest();
    this.#welcome.rest();
  }

  /** @param {KeyboardEvent} event */
  key({ type, key, repeat, ctrlKey, metaKey }) {
    const button = Object.hasOwn(KEYS, key) && !ctrlKey && !metaKey && byId(KEYS[key]);
    if (!button || !button.checkVisibility()) return false;
    if (type === "keydown" && !repeat) button.click();
    return true;
  }

  /**
   * @param {Cube} [from] a cube to start from, with no scan
   * @param {Goal} [goal]
   */
  async #start(from, goal) {
    this.#end();
    if (await this.#viewfinder.open()) this.#begin(from, goal);
  }

  async #resume() {
    this.#goLive();
    await this.#viewfinder.open();
    this.#reconnect();
  }

  /**
   * @param {Cube} [from]
   * @param {Goal} [goal]
   */
  #begin(from, goal) {
    this.#end();
    this.#session = new Session(this.#viewfinder.video, this.#settings, from, goal, {
      event: (event) => this.#hear(event),
      failed: (error) => this.#coreFailed(error),
    });
    this.#goLive();
  }

  #goLive() {
    const arriving = byId("coach-live").hidden;
    clearProblem("coach");
    this.#welcome.rest();
    this.#showLive(true);
    this.#refresh();
    if (!arriving) return;
    byId("coach").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #reconnect() {
    if (!this.#session || this.#session.connected) return;
    clearProblem("coach");
    this.#session.connect();
  }

  /** @param {CoachEvent} event */
  #hear(event) {
    if (byId("coach").hidden) return;
    this.#refresh();
    this.#correction.show(event);
    if (event.overlay) this.#viewfinder.draw(event.overlay);
    if (event.cue && this.#settings.sound) chime(event.cue);
    if (event.say && this.#settings.sound) say(event.say);
  }

  #refresh() {
    if (!this.#session) return;
    const { colors, event, goal } = this.#session;
    const coaching = colors ? "solve" : event.phase;
    this.#panel.show(this.#session);
    if (history.state?.coaching !== coaching) history.replaceState({ coaching, goal }, "");
  }

  /** @param {unknown} error */
  #cameraFailed(error) {
    if (!this.#session) this.#stop();
    this.#viewfinder.cover("The camera is off. Your place is kept.");
    showProblem("coach", explain(error), this.#session && { label: "Try again", run: () => this.#resume() });
  }

  /** @param {Error} error */
  #coreFailed(error) {
    if (byId("coach").hidden) return; // it connects again on the way back
    if (error instanceof Refusal) this.#stop();
    else this.#viewfinder.cover("Waiting for cubecoach. Your place is kept.");
    if (error instanceof Unreachable) return;
    showProblem("coach", explain(error), this.#session && { label: "Try again", run: () => this.#reconnect() });
  }

  #stop() {
    this.#end();
    this.#rest();
    this.#showLive(false);
    this.#welcome.play();
    history.replaceState(null, "");
  }

  #end() {
    this.#session?.close();
    this.#session = undefined;
    this.#settings.optionsFor(0);
  }

  #rest() {
    this.#viewfinder.close();
    hush();
    clearProblem("coach");
    clearProblem("fault");
  }

  /** @param {boolean} live */
  #showLive(live) {
    show({ "coach-live": live, "coach-welcome": !live });
    this.#settings.moveTo(live);
  }
}
