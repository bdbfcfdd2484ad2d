// The Analyze part: a video goes in, and its moves and splits come out.

import { markPosition, pretty } from "../cube/notation.js";
import { check } from "../lib/api.js";
import { byId, enable, find, onClick, onFiles, onSubmit, radioGroup, setText, show } from "../lib/dom.js";
import { toast, wasCancelled } from "../lib/toast.js";
import { clockText, explain } from "../lib/words.js";
import { keep, lastKept, takeHanded } from "./kept.js";
import { Reader } from "./reader.js";
import { showReport } from "./report.js";
import { Timeline } from "./timeline.js";

/** @import { Analysis, Kept } from "./kept.js" */

export const mountAnalyze = () => new Analyze();

class Analyze {
  #video = find("film-video", HTMLVideoElement);
  #picker = find("film-solves", HTMLSelectElement);
  #dialog = find("move-dialog", HTMLDialogElement);
  #timeline = new Timeline(this.#video, () => this.#markMove());
  #size = 3;
  /** @type {File | undefined} */
  #file;
  /** The core keeps the film's frames for as long as this is open. @type {Reader | undefined} */
  #reader;
  /** @type {Analysis[]} */
  #solves = [];

  constructor() {
    radioGroup("film-size", (size) => (this.#size = Number(size)))(this.#size);
    onFiles("film-file", ([file]) => this.#read(file));
    onClick("film-choose", () => byId("film-file").click());
    for (const id of ["film-cancel", "film-another"]) onClick(id, () => this.#ask());
    onClick("film-correct", () => this.#openCorrection());
    onClick("move-cancel", () => this.#dialog.close());
    onClick("film-copy", async () => {
      await navigator.clipboard.writeText(this.#solve.reconstruction);
      toast("The moves have been copied.");
    });
    this.#picker.addEventListener("change", () => this.#showSolve());
    onSubmit("film-form", () => this.#file && this.#read(this.#file));
    onSubmit("move-form", () => this.#correct());
    const kept = lastKept();
    if (kept) this.#showAlone(kept);
  }

  enter() {
    const handed = takeHanded();
    if (handed instanceof File) void this.#read(handed);
    else if (handed) this.#showAlone(handed);
  }

  leave() {
    if (this.#state === "shown") this.#timeline.pause();
  }

  /** @param {KeyboardEvent} event */
  key({ type, key }) {
    const timeline = this.#timeline;
    /** @type {Record<string, () => void>} */
    const actions = { " ": () => timeline.toggle(), ArrowLeft: () => timeline.jump(timeline.position - 1), ArrowRight: () => timeline.jump(timeline.position + 1) };
    if (this.#state !== "shown" || !Object.hasOwn(actions, key)) return false;
    if (type === "keydown") actions[key]();
    return true;
  }

  get #state() {
    return byId("analyze").dataset.state;
  }

  get #solve() {
    return this.#solves[this.#picker.selectedIndex];
  }

  /**
   * @param {"asking" | "reading" | "shown"} state
   * @param {string} [title]
   */
  #enterState(state, title = "Analyze a solve") {
    byId("analyze").dataset.state = state;
    setText("film-title", title);
  }

  #closeFilm() {
    this.#reader?.close();
    this.#reader = undefined;
    this.#timeline.pause();
  }

  /** @param {string} [problem] */
  #ask(problem = "") {
    this.#closeFilm();
    this.#enterState("asking");
    setText("film-problem", problem);
    setText("film-name", problem && this.#file ? this.#file.name : "Drop a video of a solve here");
    show({ "film-again": this.#file !== undefined });
  }

  /** @param {File} file */
  async #read(file) {
    const progress = find("film-progress", HTMLProgressElement);
    this.#file = file;
    try {
      const moves = find("film-scramble", HTMLTextAreaElement).value.trim();
      const { colors } = moves ? await check({ size: this.#size, moves }) : { colors: "" };
      this.#closeFilm();
      URL.revokeObjectURL(this.#video.src);
      Object.assign(this.#video, { src: URL.createObjectURL(file), hidden: false });
      this.#enterState("reading", file.name);
      setText("film-doing", "Watching the video");
      progress.value = 0;
      const reader = (this.#reader = new Reader(this.#video, { size: String(this.#size), colors }));
      await reader.read((share) => (progress.value = share));
      setText("film-doing", "Fitting the moves");
      progress.removeAttribute("value");
      this.#show({ title: file.name, analysis: await reader.ask({ key: "finish" }) });
    } catch (error) {
      if (!wasCancelled(error)) this.#ask(explain(error));
    }
  }

  /** @param {Kept} kept a solve with no film */
  #showAlone(kept) {
    this.#closeFilm();
    this.#video.hidden = true;
    this.#show(kept);
  }

  /**
   * @param {Kept} kept
   * @param {number} [index] of the solve to show
   */
  #show(kept, index) {
    const { title, analysis } = kept;
    keep(kept);
    this.#solves = analysis.solves ?? [analysis];
    this.#picker.replaceChildren(...this.#solves.map(({ seconds, solved }, k) => new Option(`Solve ${k + 1}: ${solved ? clockText(1000 * seconds) : "unfinished"}`)));
    this.#picker.selectedIndex = Math.min(index ?? this.#solves.findIndex(({ t }) => t === analysis.t), this.#solves.length - 1);
    show({ "film-solves": this.#solves.length > 1, "film-correct": this.#reader !== undefined });
    this.#enterState("shown", title);
    this.#showSolve();
  }

  #showSolve() {
    showReport(this.#solve, this.#timeline);
    this.#timeline.load(this.#solve);
  }

  #markMove() {
    const move = this.#solve.moves[this.#timeline.position];
    markPosition(byId("film-stages"), this.#timeline.position);
    setText("film-correct", `Correct ${pretty(move?.move ?? "")}`);
    enable({ "film-correct": move !== undefined });
  }

  #openCorrection() {
    const { position } = this.#timeline;
    const { move } = this.#solve.moves[position];
    const field = find("move-text", HTMLTextAreaElement);
    this.#timeline.jump(position);
    setText("move-title", `Correct move ${position + 1}, ${pretty(move)}`);
    setText("move-problem", "");
    field.value = move;
    this.#dialog.showModal();
    field.select();
  }

  async #correct() {
    const [solve, move] = [this.#picker.selectedIndex, this.#timeline.position];
    if (!this.#reader || !this.#file) return;
    enable({ "move-fit": false });
    try {
      const analysis = await this.#reader.ask({ key: "correct", solve, move, moves: find("move-text", HTMLTextAreaElement).value });
      this.#show({ title: this.#file.name, analysis }, solve);
      this.#timeline.jump(move);
      this.#dialog.close();
    } catch (error) {
      setText("move-problem", explain(error));
    } finally {
      enable({ "move-fit": true });
    }
  }
}
