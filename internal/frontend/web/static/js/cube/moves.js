// Moves as the program prints them, for animation. What people type goes to the program.

import { FACES, NORMAL, centreOf, layerOf, sizeOf, stickerAt, turned } from "./space.js";

/**
 * @typedef {object} Turn
 * @property {number} face
 * @property {number} first the first layer that turns, from 1 at the face
 * @property {number} last
 * @property {number} quarters clockwise: 1, 2 or -1
 */

/** @type {Record<string, string>} */
const FOLLOWS = { x: "R", y: "U", z: "F", M: "L", E: "D", S: "F" };

/** @param {string} text */
export const split = (text) => text.split(" ").filter(Boolean);

/** @param {string} move */
export const isRotation = (move) => /^[xyz]/.test(move);

/** @param {string} move */
export function inverse(move) {
  if (move.endsWith("2")) return move;
  return move.endsWith("'") ? move.slice(0, -1) : `${move}'`;
}

/**
 * @param {string} move
 * @param {number} size
 * @returns {Turn}
 */
export function turnOf(move, size) {
  const parts = /^(?:(\d)-)?(\d)?([URFDLBMESxyz])(w?)([2']?)$/.exec(move);
  if (!parts) throw new Error(`${move} is not a move`);
  const [, from, to, letter, wide, amount] = parts;
  const quarters = amount === "'" ? -1 : Number(amount || 1);
  if (letter in FOLLOWS) {
    const first = isRotation(letter) ? 1 : 2;
    return { face: FACES.indexOf(FOLLOWS[letter]), first, last: size + 1 - first, quarters };
  }
  const last = Number(to ?? (wide ? 2 : 1));
  return { face: FACES.indexOf(letter), first: Number(from ?? (wide ? 1 : last)), last, quarters };
}

/**
 * Names a clockwise quarter turn of one layer.
 * @param {number} size
 * @param {number} face
 * @param {number} layer
 * @returns {string}
 */
export function nameOf(size, face, layer) {
  if (2 * layer === size + 1) return ["E'", "M'", "S", "E", "M", "S'"][face];
  if (2 * layer > size) return inverse(nameOf(size, (face + 3) % 6, size + 1 - layer));
  return (layer > 1 ? layer : "") + FACES[face];
}

/**
 * Moves the letters of a string that has one for each sticker.
 * @param {string} stickers
 * @param {string} move
 */
export function applied(stickers, move) {
  const size = sizeOf(stickers);
  const { face, first, last, quarters } = turnOf(move, size);
  const after = [...stickers];
  [...stickers].forEach((letter, sticker) => {
    const centre = centreOf(size, sticker);
    const layer = layerOf(size, centre, face);
    if (layer < first || layer > last) return;
    after[stickerAt(size, turned(centre, NORMAL[face], (quarters * Math.PI) / 2))] = letter;
  });
  return after.join("");
}
