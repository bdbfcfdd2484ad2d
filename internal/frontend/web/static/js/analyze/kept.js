// The analysis on show, which outlives a reload, and the ways in which other parts hand one over.

import { go } from "../lib/router.js";
import { recallRecord, rememberRecord } from "../lib/saved.js";

/** @typedef {{t: number, seconds: number}} Span */
/** @typedef {{turns: number, tps: number, rotations: number}} Pace */
/** @typedef {{move: string, t: number, guessed?: boolean, colors?: string}} Move */
/** @typedef {Span & Pace & {name: string, case?: string, first: number, end: number, recognition: number, execution: number}} Stage */

/**
 * @typedef {object} Account
 * @property {string} colors
 * @property {boolean} solved
 * @property {string} [note]
 * @property {Move[]} moves
 * @property {Stage[]} stages
 * @property {Span[]} [pauses]
 * @property {(Span & {text: string})[]} [advice]
 * @property {string} [shortest_cross]
 * @property {string} reconstruction
 * @property {string} twizzle
 * @property {Analysis[]} [solves]
 */
/** @typedef {Span & Pace & Account} Analysis */
/** @typedef {{title: string, analysis: Analysis}} Kept */

const KEY = "analysis";
const VERSION = 1;

/** What is waiting for the part to be shown. @type {File | Kept | undefined} */
let handed;

/** @param {File | Kept} subject a video, or a solve that has been analysed */
export function openInAnalyze(subject) {
  handed = subject;
  go("analyze");
}

export function takeHanded() {
  const subject = handed;
  handed = undefined;
  return subject;
}

/** @param {Kept} kept */
export const keep = (kept) => rememberRecord(KEY, { version: VERSION, ...kept });

/** @returns {Kept | undefined} */
export function lastKept() {
  const record = recallRecord(KEY);
  return record?.version === VERSION ? { title: record.title, analysis: record.analysis } : undefined;
}
