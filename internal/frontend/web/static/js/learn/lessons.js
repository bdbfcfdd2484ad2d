// The shapes of the lessons in the catalogue.

/** @typedef {{key: string, name: string, why: string, rules: string[], goal: string, algorithms?: string[]}} Step */
/** @typedef {{key: string, name: string, size: number, steps: Step[]}} Course */
/** @typedef {{cells: string, arrows?: [number, number][]}} Diagram five rows of five cells, with the top face in the middle */
/** @typedef {{key: string, name: string, group: string, family?: string, moves: string, effect: string, colors: string, diagram?: Diagram}} Algorithm */
/** @typedef {{topic: string, title: string, words: string, colors: string, moves: string, pieces?: number[][]}} Worked */
/** @typedef {{courses: Course[], algorithms: Algorithm[], two_look: string[], examples: Worked[]}} Lessons */
/** @typedef {{scramble: string, colors: string, answer: import("../cube/parts.js").Section[]}} PracticeCase */

import { call, catalog } from "../lib/api.js";

/** @param {string[]} keys */
export const algorithmsKeyed = (keys) => keys.flatMap((key) => catalog.algorithms.filter((algorithm) => algorithm.key === key));

/** @param {string} name "OLL", "PLL" or "Two-look" */
export const caseSet = (name) =>
  (name === "Two-look" ? algorithmsKeyed(catalog.two_look) : catalog.algorithms.filter(({ group }) => group === name));

/**
 * Groups algorithms by a name, in the order in which the names first come.
 * @param {Algorithm[]} algorithms
 * @param {(algorithm: Algorithm) => string} nameOf
 * @returns {[string, Algorithm[]][]}
 */
export const grouped = (algorithms, nameOf) =>
  [...new Set(algorithms.map(nameOf))].map((name) => [name, algorithms.filter((algorithm) => nameOf(algorithm) === name)]);

/**
 * @param {string} step the key of a step, or of an OLL or PLL case
 * @param {AbortSignal} signal
 * @returns {Promise<PracticeCase>}
 */
export const practiceCase = (step, signal) => call("POST", "scramble", { step }, signal);
