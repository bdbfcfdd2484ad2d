// A cube that another part asks the coach to lead to, and what the coach has found a learner to know.

import { go } from "../lib/router.js";
import { recallRecord, rememberRecord } from "../lib/saved.js";

/** @typedef {{colors: string, name: string}} Goal its name is a noun with its article */

const KEY = "learning";
const VERSION = 1;

/** @type {Goal | undefined} */
let asked;

/** @param {Goal} goal */
export function leadTo(goal) {
  asked = goal;
  go("coach");
}

export function takeGoal() {
  const goal = asked;
  asked = undefined;
  return goal;
}

/** @returns {object} */
export function knownCases() {
  const record = recallRecord(KEY);
  return (record?.version === VERSION && record.cases) || {};
}

/** @param {object} cases */
export function keepKnown(cases) {
  const later = recallRecord(KEY)?.version > VERSION; // a later release's record is left as it is
  if (!later) rememberRecord(KEY, { version: VERSION, cases: { ...knownCases(), ...cases } });
}
