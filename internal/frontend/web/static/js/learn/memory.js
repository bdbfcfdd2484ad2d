// What the trainer knows of each case, and which to bring back.

import { recallRecord, rememberRecord } from "../lib/saved.js";

/**
 * Times are in milliseconds. They and the share of misses lean toward the latest tries.
 * @typedef {{tries: number, missed: number, recognition: number, execution: number, last: number}} Known
 */

const KEY = "trainer";
const VERSION = 1;
/** How much of an average the latest try makes up. */
const RECENCY = 0.4;
/** How much likelier than a case of usual speed to come up are one always missed, and one never seen. */
const MISSED_WEIGHT = 20;
const UNSEEN_WEIGHT = 3;

/** @type {(value: any) => value is Known} */
const isKnown = (value) => ["tries", "missed", "recognition", "execution", "last"].every((field) => Number.isFinite(value?.[field]));

/** @param {Known} known */
const totalOf = ({ recognition, execution }) => recognition + execution;

export class Memory {
  /** @type {Map<string, Known>} */
  cases = new Map();
  /** A record from a later release is left as it is. */
  #writable = true;

  constructor() {
    this.#read();
  }

  /**
   * @param {string} key
   * @param {{recognition: number, execution: number, missed: boolean}} attempt
   */
  add(key, { recognition, execution, missed }) {
    this.#read(); // another tab may have added to it
    const before = this.cases.get(key);
    /** @type {(old: number | undefined, latest: number) => number} */
    const blend = (old, latest) => (old ? old + RECENCY * (latest - old) : latest);
    this.cases.set(key, {
      tries: (before?.tries ?? 0) + 1,
      missed: before ? before.missed + RECENCY * (Number(missed) - before.missed) : Number(missed),
      // The times of a miss say nothing of how fast the case is done.
      recognition: missed ? (before?.recognition ?? 0) : blend(before?.recognition, recognition),
      execution: missed ? (before?.execution ?? 0) : blend(before?.execution, execution),
      last: Date.now(),
    });
    if (this.#writable) rememberRecord(KEY, { version: VERSION, cases: Object.fromEntries(this.cases) });
  }

  /**
   * Returns the keys that have been tried, the weakest first.
   * @param {string[]} keys
   */
  weakest(keys) {
    const weight = this.#weigher(keys);
    return keys.filter((key) => this.cases.has(key)).sort((a, b) => weight(b) - weight(a));
  }

  /**
   * Draws a case, the weak ones more often, and never the last one again if there is another.
   * @param {string[]} keys
   */
  next(keys) {
    const weight = this.#weigher(keys);
    const latest = Math.max(...[...this.cases.values()].map(({ last }) => last));
    const open = keys.filter((key) => keys.length === 1 || this.cases.get(key)?.last !== latest);
    let left = Math.random() * open.reduce((sum, key) => sum + weight(key), 0);
    return open.find((key) => (left -= weight(key)) < 0) ?? keys[0];
  }

  /**
   * Slowness is judged against the person's own middle time, so it suits any speed.
   * @param {string[]} keys
   */
  #weigher(keys) {
    const totals = keys.flatMap((key) => this.cases.get(key) ?? []).map(totalOf).filter(Boolean).sort((a, b) => a - b);
    const usual = totals[Math.floor(totals.length / 2)];
    return (/** @type {string} */ key) => {
      const known = this.cases.get(key);
      if (!known) return UNSEEN_WEIGHT;
      const slowness = totalOf(known) ? Math.min(totalOf(known) / usual, 3) : 1;
      return slowness ** 2 + MISSED_WEIGHT * known.missed;
    };
  }

  #read() {
    const record = recallRecord(KEY);
    this.#writable = !record || !(record.version > VERSION);
    if (record?.version !== VERSION) return;
    for (const [key, known] of Object.entries(record.cases ?? {})) if (isKnown(known)) this.cases.set(key, known);
  }
}
