// Drills the cases of the last layer, timing recognition and execution apart.

import { Feed } from "../camera/feed.js";
import { SwitchedCamera } from "../camera/switched.js";
import { blank } from "../cube/colours.js";
import { pretty } from "../cube/notation.js";
import { Latest } from "../lib/api.js";
import { byId, find, make, onClick, setText } from "../lib/dom.js";
import { remembered } from "../lib/saved.js";
import { clockText, counted } from "../lib/words.js";
import { algorithmButton } from "./algorithms.js";
import { diagramOf } from "./diagram.js";
import { caseSet, grouped, practiceCase } from "./lessons.js";
import { Memory } from "./memory.js";

/** @import { Demo } from "./demo.js" */
/** @import { Algorithm, PracticeCase } from "./lessons.js" */

/** What the button says in each phase, and what the person is to do. */
const PHASES = {
  waiting: ["Find a case", ""],
  ready: ["Look", "Set the case up without looking at the top, or just use the cube on the screen."],
  recognising: ["I know it", "Which case is it? Press as you start to turn."],
  executing: ["Done", "Press when the algorithm is finished."],
  judging: ["I got it", "Was that your case?"],
};

const WEAKEST_SHOWN = 8;

export class Trainer {
  #choice = find("trainer-set", HTMLSelectElement);
  #memory = new Memory();
  #drawing = new Latest();
  /** @type {Map<string, Algorithm[]>} */
  #sets = new Map();
  /** @type {keyof PHASES} */
  #phase = "waiting";
  /** @type {{algorithm: Algorithm, drawn: PracticeCase} | undefined} */
  #case;
  /** When the case was shown, recognised and done. @type {number[]} */
  #marks = [];
  #camera = new SwitchedCamera("trainer", () => this.#feed?.close());
  /** @type {Feed<{began?: number, ended?: number}> | undefined} */
  #feed;
  #demo;

  /** @param {Demo} demo */
  constructor(demo) {
    this.#demo = demo;
    for (const group of ["PLL", "OLL"]) {
      const all = caseSet(group);
      /** @type {[string, Algorithm[]][]} */
      const sets = [[`All ${all.length} cases`, all], ...grouped(all, ({ family = "" }) => family)];
      for (const [name, algorithms] of sets) this.#sets.set(`${group}: ${name}`, algorithms);
      this.#choice.append(make("optgroup", { label: group }, ...sets.map(([name]) => make("option", {}, `${group}: ${name}`))));
    }
    remembered(this.#choice).addEventListener("change", () => this.enter());
    onClick("trainer-go", () => this.#advance());
    onClick("trainer-miss", () => this.#miss());
  }

  enter() {
    this.#showWeakest();
    void this.#draw();
  }

  /** A case that is left half done counts for nothing. */
  leave() {
    this.#drawing.cancel();
    this.#camera.close();
    this.#enterPhase("waiting");
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const action = event.key === " " ? () => this.#advance() : event.key === "Backspace" ? () => this.#miss() : undefined;
    if (event.type === "keydown" && !event.repeat) action?.();
    return action !== undefined;
  }

  get #algorithms() {
    return this.#sets.get(this.#choice.value) ?? [];
  }

  async #draw() {
    const key = this.#memory.next(this.#algorithms.map((algorithm) => algorithm.key));
    const [algorithm] = this.#algorithms.filter((each) => each.key === key);
    this.#marks = [];
    this.#enterPhase("waiting");
    this.#demo.show({ title: "The next case", words: "It stays hidden until you look.", colors: blank(3) });
    setText("trainer-setup", "…");
    this.#case = { algorithm, drawn: await practiceCase(key, this.#drawing.begin()) };
    setText("trainer-setup", pretty(this.#case.drawn.scramble));
    this.#enterPhase("ready");
  }

  #advance() {
    if (this.#phase === "waiting" || !this.#case) return void this.#draw();
    if (this.#phase === "judging") return this.#record(false);
    this.#marks.push(performance.now());
    if (this.#phase === "ready") {
      this.#demo.show({ title: "Which case?", words: "Drag the cube to see its other sides.", colors: this.#case.drawn.colors });
      this.#enterPhase("recognising");
      this.#watch(this.#case);
    } else if (this.#phase === "recognising") this.#enterPhase("executing");
    else this.#reveal(this.#case);
  }

  /**
   * The camera makes the marks that a press would.
   * @param {{algorithm: Algorithm, drawn: PracticeCase}} current
   */
  #watch(current) {
    if (!this.#camera.on) return;
    this.#feed = new Feed(this.#camera.video, { watch: "case", colors: current.drawn.colors }, {
      failed: (error) => this.#camera.close(error),
      event: ({ began, ended }) => {
        if (began && this.#phase === "recognising") {
          this.#marks.push(began);
          this.#enterPhase("executing");
        }
        if (!ended) return;
        this.#marks.push(ended);
        this.#reveal(current);
      },
    });
  }

  /** Giving up shows the answer, and then counts as a miss whichever button is pressed. */
  #miss() {
    if (this.#phase === "judging") this.#record(true);
    else if (this.#case && this.#marks.length) this.#reveal(this.#case);
  }

  /** @param {{algorithm: Algorithm, drawn: PracticeCase}} current */
  #reveal({ algorithm, drawn }) {
    this.#demo.show({ title: algorithm.name, words: algorithm.effect, colors: drawn.colors, answer: drawn.answer });
    byId("trainer-answer").replaceChildren(algorithmButton(algorithm, this.#demo));
    this.#enterPhase("judging");
  }

  get #gaveUp() {
    return this.#marks.length < 3;
  }

  /** @param {boolean} missed */
  #record(missed) {
    const [shown, recognised, done] = this.#marks;
    if (this.#case) this.#memory.add(this.#case.algorithm.key, { recognition: recognised - shown, execution: done - recognised, missed: missed || this.#gaveUp });
    this.enter();
  }

  /** @param {keyof PHASES} phase */
  #enterPhase(phase) {
    const judging = phase === "judging";
    const [label, prompt] = judging && this.#gaveUp ? ["Next case", "This one will come back soon."] : PHASES[phase];
    const hadFocus = document.activeElement === byId("trainer-miss");
    this.#phase = phase;
    if (judging || phase === "waiting") this.#feed?.close();
    setText("trainer-go", label);
    setText("trainer-miss", judging ? "I missed it" : "Show me");
    setText("trainer-prompt", judging ? `${this.#case?.algorithm.name}. ${prompt}` : prompt);
    byId("trainer-miss").hidden = judging ? this.#gaveUp : !this.#marks.length;
    byId("trainer-answer").hidden = !judging;
    byId("trainer-scramble").hidden = this.#marks.length > 0;
    byId("trainer-clocks").hidden = !this.#marks.length;
    if (hadFocus) byId("trainer-go").focus();
    this.#tick();
  }

  #tick() {
    const running = this.#phase === "recognising" || this.#phase === "executing";
    const marks = running ? [...this.#marks, performance.now()] : this.#marks;
    for (const [k, id] of ["trainer-recognition", "trainer-execution"].entries()) setText(id, k + 1 < marks.length ? clockText(marks[k + 1] - marks[k]) : "–");
    const phase = this.#phase;
    if (running) requestAnimationFrame(() => phase === this.#phase && this.#tick());
  }

  #showWeakest() {
    const all = this.#algorithms;
    const tried = this.#memory.weakest(all.map(({ key }) => key));
    const seconds = (/** @type {number} */ ms) => (ms ? clockText(ms) : "–");
    setText("trainer-progress", `You have tried ${tried.length} of ${counted(all.length, "case")}.`);
    byId("trainer-table").hidden = !tried.length;
    byId("trainer-weakest").replaceChildren(...tried.slice(0, WEAKEST_SHOWN).flatMap((key) => {
      const [algorithm, known] = [all.find((each) => each.key === key), this.#memory.cases.get(key)];
      if (!algorithm?.diagram || !known) return [];
      const cells = [seconds(known.recognition), seconds(known.execution), `${Math.round(100 * known.missed)}%`];
      return make("tr", {}, make("th", { scope: "row" }, make("span", { class: "row" }, diagramOf(algorithm.diagram), algorithm.name)),
        ...cells.map((text) => make("td", {}, text)));
    }));
  }
}
