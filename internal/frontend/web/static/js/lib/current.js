// The one cube that all the parts share, and those before it. It is read from
// storage each time, so it is the same after a reload and in every tab.

import { BLANK, isCube } from "../cube/colours.js";
import { sizeOf } from "../cube/space.js";
import { recall, recallRecord, recallSize, rememberRecord } from "./saved.js";

/** @import { Stroke } from "../paint/editor.js" */

/** @typedef {{turns: number, slips: number, seconds: number}} Tally how far the coach has led a solve */

/**
 * @typedef {object} Cube
 * @property {string} colors
 * @property {boolean} [random] the page made it up
 * @property {string} [doubt] why it may not be the real cube
 * @property {number[]} [doubtful] stickers to compare with the real cube
 * @property {{text: string, yes: Cube, no: Cube}} [question] what would settle the doubt, and the cube for each answer
 * @property {Tally} [tally]
 * @property {Stroke} [stroke] the one that gave this cube, if it was painted
 */

/**
 * @typedef {object} Cubes
 * @property {Cube} [current]
 * @property {Cube[]} past
 * @property {Cube[]} future
 * @property {Cube[]} shelved the latest of each other size
 * @property {Cube} [scanned]
 */

/** Enough to undo the painting of a whole 4x4, twice. */
const MOST_UNDONE = 200;

export const currentCube = () => load().current;
export const lastScan = () => load().scanned;
export const canUndo = () => load().past.length > 0;
export const canRedo = () => load().future.length > 0;

/** @param {number} size */
export function latestOfSize(size) {
  const { current, shelved } = load();
  return [current, ...shelved].find((cube) => cube && sizeOf(cube.colors) === size);
}

/**
 * Puts another cube in hand. Undo brings the old one back.
 * @param {Cube} cube
 * @param {Cube} [shown] what the person saw in its place, if there was no cube yet
 */
export function replaceCube(cube, shown) {
  const cubes = load();
  const old = cubes.current ?? shown;
  save(holding({ ...cubes, past: old ? [...cubes.past, old].slice(-MOST_UNDONE) : cubes.past, future: [] }, cube));
}

/**
 * Notes what has become of the cube in hand, with no step for undo.
 * @param {Cube} cube
 */
export function updateCube(cube) {
  save(holding(load(), cube));
}

/** @param {Cube} cube */
export function keepScan(cube) {
  replaceCube(cube);
  save({ ...load(), scanned: cube });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 * @returns {boolean} whether there was a cube to go to
 */
function travel(from, to) {
  const cubes = load();
  const cube = cubes[from].pop();
  if (!cube || !cubes.current) return false;
  cubes[to].push(cubes.current);
  // Passing through a cube does not make it the latest of its size.
  save({ ...cubes, current: cube, shelved: firstOfEachSize([...cubes.shelved, cubes.current]) });
  return true;
}

/**
 * @param {Cubes} cubes
 * @param {Cube} cube
 * @returns {Cubes}
 */
function holding(cubes, cube) {
  const others = cubes.current ? [cubes.current, ...cubes.shelved] : cubes.shelved;
  return { ...cubes, current: cube, shelved: firstOfEachSize([cube, ...others]).slice(1) };
}

/** @type {(cubes: Cube[]) => Cube[]} */
const firstOfEachSize = (cubes) => cubes.filter((cube) => cube === cubes.find(({ colors }) => colors.length === cube.colors.length));

/** @param {Cubes} cubes */
const save = (cubes) => rememberRecord("cubes", cubes);

/** @returns {Cubes} */
function load() {
  const { current, past, future, shelved, scanned } = recallRecord("cubes") ?? fromVersion1();
  return { current: sound([current])[0], past: sound(past), future: sound(future), shelved: sound(shelved), scanned: sound([scanned])[0] };
}

/** @type {(cubes: unknown) => Cube[]} */
const sound = (cubes) => (Array.isArray(cubes) ? cubes.filter((cube) => typeof cube?.colors === "string" && isCube(cube.colors)) : []);

/**
 * Version 1 kept colours alone: a painting of each size, the last scan, and Playback's cube.
 * The painting that was on show becomes the cube in hand, with Playback's one step of undo behind it.
 */
function fromVersion1() {
  const old = (/** @type {string} */ key) => sound([{ colors: recall(key, "") }]);
  const size = recallSize("paint-size");
  const [painting] = old(`paint-${size}`);
  const past = old("playback").filter(({ colors }) => colors !== painting?.colors);
  const shelved = [2, 3, 4].filter((other) => other !== size).flatMap((other) => old(`paint-${other}`));
  const current = painting ?? past.pop() ?? (size === 3 ? undefined : { colors: BLANK.repeat(6 * size * size) });
  return { current, past, future: [], shelved, scanned: old("scan")[0] };
}
