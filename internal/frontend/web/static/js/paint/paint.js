// The Paint part: colour the cube by hand, and have it checked as you go.

import { choosePhotos } from "../coach/photos.js";
import { BLANK, blank, solved } from "../cube/colours.js";
import { CubeView } from "../cube/cube-view.js";
import { handleGestures } from "../cube/gestures.js";
import { sizeOf } from "../cube/space.js";
import { Latest, check, onRestored } from "../lib/api.js";
import { canRedo, canUndo, currentCube, lastScan, latestOfSize, redo, replaceCube, undo } from "../lib/current.js";
import { byId, enable, find, onClick, onSubmit, radioGroup, setText, show } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { wasCancelled } from "../lib/toast.js";
import { explain } from "../lib/words.js";
import { Editor } from "./editor.js";
import { showFindings, showNoVerdict } from "./findings.js";

/** @import { Cube } from "../lib/current.js" */
/** @import { Stroke } from "./editor.js" */

/** The last verdict may stand this long while the next is awaited, so that it does not flicker. */
const STALE_MS = 200;

export const mountPaint = () => new Paint();

class Paint {
  #view = new CubeView(find("paint-cube", HTMLCanvasElement));
  #editor = new Editor("paint", {
    paint: (sticker, letter, stroke) => this.#paint(sticker, letter, stroke),
    turned: (face) => this.#view.reveal(face),
    erases: true,
  });
  #selectSize = radioGroup("paint-size", (size) => this.#load(latestOfSize(Number(size)) ?? unpainted(Number(size))));
  #checking = new Latest();
  /** @type {number[]} */
  #marked = [];

  constructor() {
    handleGestures(this.#view, { tap: (sticker) => this.#editor.tap(sticker) });
    onClick("paint-undo", () => this.#undo());
    onClick("paint-redo", () => this.#redo());
    onClick("paint-solved", () => this.#load({ colors: solved(this.#view.size) }));
    onClick("paint-centres", () => this.#load(unpainted(this.#view.size)));
    onClick("paint-photos", choosePhotos);
    onClick("paint-scan", () => this.#load(lastScan() ?? cube()));
    onClick("paint-solve", () => go("playback"));
    onClick("paint-coach", () => go("coach", cube()));
    this.#offerMoves();
    const catchUp = () => byId("paint").hidden || this.enter();
    onRestored(catchUp);
    addEventListener("storage", catchUp); // another tab has changed the cube
  }

  enter() {
    this.#marked = [];
    void this.#refresh();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.type !== "keydown" || event.key.toUpperCase() !== "Z") return this.#editor.key(event);
    if (event.shiftKey) this.#redo();
    else this.#undo();
    this.#editor.focus();
    return true;
  }

  /**
   * @param {number} sticker
   * @param {string} letter
   * @param {Stroke} stroke
   */
  #paint(sticker, letter, stroke) {
    const old = cube();
    const colors = old.colors.slice(0, sticker) + letter + old.colors.slice(sticker + 1);
    const doubtful = old.doubtful?.filter((other) => other !== sticker);
    const cleared = doubtful?.length === 0 && old.doubtful?.length === 1 && !old.question;
    // The answers to a question are cubes without this stroke, so only the doubt stays.
    const question = colors === old.colors ? old.question : undefined;
    replaceCube({ colors, stroke, tally: old.tally, question, ...(!cleared && { doubt: old.doubt, doubtful }) }, old);
    void this.#refresh();
  }

  #undo() {
    if (!canUndo()) return;
    const { stroke } = cube();
    undo();
    this.enter();
    if (stroke) this.#editor.moveTo(stroke.before);
  }

  #redo() {
    if (!canRedo()) return;
    redo();
    this.enter();
    const { stroke } = cube();
    if (stroke) this.#editor.moveTo(stroke.after);
  }

  /** @param {Cube} loaded */
  #load(loaded) {
    replaceCube({ ...loaded, stroke: undefined }, cube());
    this.enter();
    this.#editor.moveTo(0);
  }

  async #refresh() {
    const shown = cube();
    const size = sizeOf(shown.colors);
    this.#mark(this.#marked);
    this.#selectSize(size);
    setText("paint-centres", size === 3 ? "Centres only" : "Blank");
    show({ "paint-scan": lastScan() !== undefined });
    enable({ "paint-undo": canUndo(), "paint-redo": canRedo(), "paint-solve": false, "paint-coach": false });

    const signal = this.#checking.begin();
    const stale = setTimeout(() => signal.aborted || showNoVerdict("Checking…"), STALE_MS);
    try {
      const result = await check({ colors: shown.colors }, signal);
      const ready = result.solvable && !result.solved;
      enable({ "paint-solve": ready, "paint-coach": ready });
      this.#mark([...(shown.doubtful ?? []), ...result.faults.flatMap((fault) => fault.stickers ?? [])]);
      showFindings(result, shown, { point: (stickers) => this.#point(stickers), settle: (settled) => this.#load(settled) });
    } catch (error) {
      if (wasCancelled(error) || signal.aborted) return;
      this.#mark(shown.doubtful ?? []);
      showNoVerdict(`This cube has not been checked. ${explain(error)}`);
    } finally {
      clearTimeout(stale);
    }
  }

  /** @param {number[]} stickers */
  #point(stickers) {
    this.#mark(stickers);
    this.#editor.focus(stickers[0]);
  }

  /** @param {number[]} marked */
  #mark(marked) {
    const { colors } = cube();
    this.#marked = marked;
    this.#editor.show(colors, marked);
    this.#view.show({ colors, marked });
  }

  #offerMoves() {
    const dialog = find("moves-dialog", HTMLDialogElement);
    onClick("paint-moves", () => {
      setText("moves-problem", "");
      dialog.showModal();
    });
    onClick("moves-cancel", () => dialog.close());
    onSubmit("moves-form", async () => {
      try {
        const { colors } = await check({ size: this.#view.size, moves: find("moves-text", HTMLTextAreaElement).value });
        this.#load({ colors });
        dialog.close();
      } catch (error) {
        setText("moves-problem", explain(error));
      }
    });
  }
}

const cube = () => currentCube() ?? unpainted(3);

/**
 * Only a 3x3 has centres that fix its colours; other sizes start blank.
 * @param {number} size
 * @returns {Cube}
 */
function unpainted(size) {
  return { colors: size === 3 ? [...solved(size)].map((letter, sticker) => (sticker % 9 === 4 ? letter : BLANK)).join("") : blank(size) };
}
