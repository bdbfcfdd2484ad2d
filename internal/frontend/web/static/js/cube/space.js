// Where stickers lie in space: x points right, y up and z at the holder, and the
// cube spans -1 to 1. Faces are in U R F D L B order, as in a state.

/** @typedef {[number, number, number]} Vector */

export const FACES = "URFDLB";
export const FACE_NAMES = ["top", "right", "front", "bottom", "left", "back"];

/** @type {Vector[]} */
export const NORMAL = [[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, -1, 0], [-1, 0, 0], [0, 0, -1]];
/** @type {Vector[]} */
export const RIGHT = [[1, 0, 0], [0, 0, -1], [1, 0, 0], [1, 0, 0], [0, 0, 1], [-1, 0, 0]];
/** @type {Vector[]} */
export const DOWN = [[0, 0, 1], [0, -1, 0], [0, -1, 0], [0, 0, -1], [0, -1, 0], [0, -1, 0]];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Vector, times: number, b: Vector) => Vector} */
export const plus = (a, times, b) => [a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * Turns a point clockwise, as seen from the tip of a unit axis.
 * @param {Vector} point
 * @param {Vector} axis
 * @param {number} radians
 */
export function turned(point, axis, radians) {
  const across = plus(point, -dot(point, axis), axis);
  return plus(plus(point, Math.cos(radians) - 1, across), Math.sin(radians), cross(point, axis));
}

/** @param {ArrayLike<unknown>} stickers */
export const sizeOf = (stickers) => Math.sqrt(stickers.length / 6);

/**
 * @param {number} size
 * @param {number} sticker
 */
export function placeOf(size, sticker) {
  return { face: Math.floor(sticker / size ** 2), row: Math.floor(sticker / size) % size, column: sticker % size };
}

/**
 * @param {number} size
 * @param {number} sticker
 */
export function centreOf(size, sticker) {
  const { face, row, column } = placeOf(size, sticker);
  return plus(plus(NORMAL[face], (2 * column + 1) / size - 1, RIGHT[face]), (2 * row + 1) / size - 1, DOWN[face]);
}

/**
 * Returns the layer that holds a point, counting from 1 at a face.
 * @param {number} size
 * @param {Vector} point
 * @param {number} face
 */
export function layerOf(size, point, face) {
  return clamp(Math.ceil(((1 - dot(point, NORMAL[face])) * size) / 2), 1, size);
}

/** @param {Vector} direction */
export const faceAlong = (direction) => NORMAL.findIndex((normal) => dot(normal, direction) > 0.99);

/**
 * @param {number} size
 * @param {Vector} centre
 */
export function stickerAt(size, centre) {
  const face = faceAlong(centre);
  const row = layerOf(size, centre, faceAlong(plus([0, 0, 0], -1, DOWN[face])));
  const column = layerOf(size, centre, faceAlong(plus([0, 0, 0], -1, RIGHT[face])));
  return (face * size + row - 1) * size + column - 1;
}
