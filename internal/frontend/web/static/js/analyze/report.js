// A reconstruction in words and figures.

import { moveButton, pretty } from "../cube/notation.js";
import { button, byId, find, make, setText } from "../lib/dom.js";
import { clockText, counted, sentence } from "../lib/words.js";

/** @import { Analysis, Stage } from "./kept.js" */
/** @import { Timeline } from "./timeline.js" */

/** @param {number} seconds */
const timeText = (seconds) => clockText(Math.round(1000 * seconds));

/**
 * @param {Analysis} analysis
 * @param {Timeline} timeline
 */
export function showReport(analysis, timeline) {
  const { moves, stages, advice = [], pauses = [], shortest_cross: cross } = analysis;
  const chips = moves.map(({ move, guessed }, k) => {
    const chip = moveButton(move, () => timeline.jump(k));
    if (guessed) chip.append("?");
    chip.classList.toggle("guessed", Boolean(guessed));
    return chip;
  });
  const figures = [
    [analysis.solved ? "Solved in" : "Filmed", timeText(analysis.seconds), counted(pauses.length, "pause")],
    ["Turns", String(analysis.turns), counted(analysis.rotations, "rotation")],
    ["A second", analysis.tps.toFixed(2), `${moves.filter(({ guessed }) => guessed).length} guessed`],
  ];
  byId("film-figures").replaceChildren(...figures.map(([name, value, detail]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value), make("dd", { class: "quiet" }, detail))));
  setText("film-note", analysis.note ? sentence(analysis.note) : "");
  const inspection = stages[0].first ? [make("li", {}, make("h3", {}, "Inspection"), make("div", { class: "moves" }, ...chips.slice(0, stages[0].first)))] : [];
  byId("film-stages").replaceChildren(...inspection, ...stages.map((stage) => stageItem(stage, chips.slice(stage.first, stage.end))));
  byId("film-advice").replaceChildren(...advice.map(({ t, text }) =>
    make("li", {}, button({}, () => timeline.seek(t), make("strong", {}, timeText(Math.max(0, t - analysis.t))), text))));
  byId("film-cross").replaceChildren(...(cross ? ["The shortest cross was ", make("span", { class: "notation" }, pretty(cross))] : []));
  find("film-twizzle", HTMLAnchorElement).href = analysis.twizzle;
}

/**
 * @param {Stage} stage
 * @param {HTMLElement[]} chips
 */
function stageItem(stage, chips) {
  const facts = [stage.case, `${timeText(stage.recognition)} looking`, `${counted(stage.turns, "turn")} at ${stage.tps.toFixed(1)} a second`];
  if (!chips.length) return make("li", { class: "skipped quiet" }, `${stage.name} skipped`);
  return make("li", {},
    make("h3", {}, stage.name, make("span", { class: "count" }, timeText(stage.seconds))),
    make("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
    make("div", { class: "moves" }, ...chips));
}
