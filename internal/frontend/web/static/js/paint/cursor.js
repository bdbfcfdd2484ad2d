// Moving about the net by keyboard.

import { placeOf } from "../cube/space.js";

/** Where each face lies on the net, as a column and a row of faces. */
const FACE_PLACES = [[1, 0], [2, 1], [1, 1], [1, 2], [0, 1], [3, 1]];
/** Top, front, right, back, left, bottom: the order that needs least turning of the cube. */
const READING_ORDER = [0, 2, 1, 5, 4, 3];

/** How to hold the cube so that each face looks as it does on the net. */
export const HOLDS = [
  "Top: from the front, tip the top toward you.",
  "Right: from the front, turn the cube to the left.",
  "Front: the side that faces you.",
  "Bottom: from the front, tip the top away from you.",
  "Left: from the front, turn the cube to the right.",
  "Back: turn the cube right round, keeping the top on top.",
];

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
 * Returns the sticker that is read after one, or before it.
 * @param {number} size
 * @param {number} sticker
 * @param {1 | -1} way
 */
export function following(size, sticker, way) {
  const area = size * size;
  const order = READING_ORDER.flatMap((face) => Array.from({ length: area }, (_, k) => face * area + k));
  return order[order.indexOf(sticker) + way] ?? sticker;
}
