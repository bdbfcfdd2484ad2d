// Import and export, with the report of what became of a file's solves.

import { byId, make, onClick, onFiles } from "../lib/dom.js";
import { counted, sentence } from "../lib/words.js";
import { Dialog } from "./dialog.js";

/** @import { History, Report } from "./history.js" */

/** @param {History} history */
export function offerExchange(history) {
  const dialog = new Dialog("exchange-dialog");
  let undoable = "";

  /**
   * @param {Report | string | undefined} report
   * @param {string} [title]
   */
  const show = (report, title = "") => {
    const whole = typeof report === "object";
    undoable = (whole && report.id) || "";
    byId("import-report").replaceChildren(...(whole ? describe(report, title) : report ? [make("p", {}, report)] : []));
    byId("import-undo").hidden = !undoable;
  };

  onClick("timer-exchange", () => {
    show(history.times.last_import, "Last imported");
    dialog.open();
  });
  onClick("timer-json", () => dialog.attempt(() => history.export("json")));
  onClick("timer-csv", () => dialog.attempt(() => history.export("csv")));
  onClick("timer-import", () => byId("timer-file").click());
  onFiles("timer-file", ([file]) => dialog.attempt(async () => {
    show(`Reading ${file.name}…`);
    show(await history.import(file).finally(() => show(undefined)), "Imported");
    byId("import-report").scrollIntoView({ block: "nearest" });
  }));
  onClick("import-undo", () => dialog.attempt(async () => {
    await history.undoImport(undoable);
    show("The import was undone. What you timed or edited since is still here.");
    byId("timer-import").focus();
  }));
}

/**
 * @param {Report} report
 * @param {string} title
 */
function describe(report, title) {
  const { added, changed, known, left_out: leftOut, kept, other_puzzles: others, new_sessions: sessions, reasons } = report;
  const counts = Object.entries({ Added: added, Changed: changed, "Already here": known, "Left out": leftOut });
  const notes = [
    sessions && `Made ${counted(sessions, "new session")}.`,
    changed && `${counted(changed, "solve")} took a newer penalty or comment from the file, or details that were missing here.`,
    kept && `For ${counted(kept, "solve")}, your edit here was kept over the file’s older one.`,
    others && `Of another puzzle than their session’s, so kept but not counted: ${counted(others, "solve")}.`,
    ...reasons.map(({ where, why }) => sentence(`left out ${where}: ${why}`)),
    leftOut > reasons.length && `${leftOut - reasons.length} more were left out. Mend these and import the file again to see why.`,
  ].filter((note) => typeof note === "string");
  return [
    make("h3", {}, `${title} from ${report.source}`),
    make("dl", { class: "stats" }, ...counts.map(([name, count]) => make("div", {}, make("dt", {}, name), make("dd", {}, String(count))))),
    make("ul", { hidden: !notes.length }, ...notes.map((note) => make("li", {}, note))),
  ];
}
