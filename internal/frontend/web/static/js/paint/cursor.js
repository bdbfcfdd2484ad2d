// The order in which a cube is read, how to hold it meanwhile, and moving about the net.

import { BLANK, COLOUR_NAMES } from "../cube/colours.js";
import { placeOf, sizeOf } from "../cube/space.js";

/** Where each face lies on the net, as a column and a row of faces. */
const FACE_PLACES = [[1, 0], [2, 1], [1, 1], [1, 2], [0, 1], [3, 1]];
/** Top, front, right, back, left, bottom: the order that needs least turning of the cube. */
export const READING_ORDER = [0, 2, 1, 5, 4, 3];
/** The face that is above each, as the net shows it. */
const ABOVE = [5, 0, 0, 2, 0, 0];

/** How to hold a cube that has no centres to go by. */
const HOLDS = [
  "Choose a front and keep to it. From there, tip the top toward you.",
  "From the front, turn the whole cube to the left.",
  "The front is the side that you chose to face you.",
  "From the front, tip the top away from you.",
  "From the front, turn the whole cube to the right.",
  "From the front, turn the cube right round, keeping the top on top.",
];

/**
 * Says how to hold the cube so that a face looks as it does on the net.
 * @param {string} colors
 * @param {number} face
 */
export function holdFor(colors, face) {
  const [front, top] = [face, ABOVE[face]].map((side) => (sizeOf(colors) === 3 ? colors[9 * side + 4] : BLANK));
  if (front === BLANK || top === BLANK) return HOLDS[face];
  return `Hold the ${COLOUR_NAMES[front]} centre toward you, with the ${COLOUR_NAMES[top]} centre on top.`;
}

/**
 * Returns the sticker next to one on the net, or the same one at an edge.
 * @param {number} size
 * @param {number} sticker
 * @param {[number, number]} way
 */
export function beside(size, sticker, [right, down]) {
  const { face, row, column } = placeOf(size, sticker);
  const x = FACE_PLACES[face][0] * size + column + right;
  const y = FACE_PLACES[face][1] * size + row + down;
  const next = FACE_PLACES.findIndex(([across, along]) => across === Math.floor(x / size) && along === Math.floor(y / size));
  return next < 0 ? sticker : (next * size + (y % size)) * size + (x % size);
}

/**
 * Lists the stickers in the order in which they are read.
 * @param {number} size
 */
export function readingOrder(size) {
  const area = size * size;
  return READING_ORDER.flatMap((face) => Array.from({ length: area }, (_, k) => face * area + k));
}
