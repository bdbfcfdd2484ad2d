// Follows a solution's stages and parts move by move, so that the 3D cube can mark their pieces.

import { applied, split } from "./moves.js";
import { sizeOf } from "./space.js";

/**
 * One thing to do in a stage.
 * @typedef {object} Part
 * @property {string} moves
 * @property {string} [why]
 * @property {string} [algorithm] its name, if the moves are one whole algorithm
 * @property {number} [repeat]
 * @property {number} [repeats]
 * @property {number[][]} [pieces] the stickers of each piece, when the part begins
 * @property {number[][]} [targets] the stickers of the places that they are going to
 */

/** @typedef {{moves: string, pieces?: number[][], parts?: Part[]}} Section a stage, or any run of moves */
/** @typedef {{move: string, part: Part, featured: number[], marked: number[]}} Cue what to show before a move */

/**
 * @param {string} colors the cube that the sections start from
 * @param {Section[]} sections
 * @returns {Cue[]}
 */
export function cuesOf(colors, sections) {
  const all = [...Array(colors.length).keys()];
  const centres = sizeOf(colors) === 3 ? all.filter((sticker) => sticker % 9 === 4) : [];
  const maskOf = (/** @type {number[]} */ stickers) => all.map((sticker) => (stickers.includes(sticker) ? "1" : "0")).join("");
  const listOf = (/** @type {string} */ mask) => all.filter((sticker) => mask[sticker] === "1");
  /** @type {Part[]} */
  const parts = sections.flatMap(({ moves, pieces, parts: own }) => own ?? [{ moves, pieces }]);
  return parts.flatMap((part) => {
    const pieces = part.pieces?.flat() ?? [];
    // Many outlines at once would hide the colours.
    let [followed, aimed] = [maskOf(pieces), maskOf((part.targets?.length ?? 0) <= 2 ? (part.targets?.flat() ?? []) : [])];
    return split(part.moves).map((move) => {
      const cue = { move, part, featured: pieces.length ? [...listOf(followed), ...centres] : [], marked: listOf(aimed) };
      followed = applied(followed, move);
      if (/^[xyz]/.test(move)) aimed = applied(aimed, move); // a place moves only with the whole cube
      return cue;
    });
  });
}

/**
 * Names a part's algorithm and its repeat, as in "Trigger, 2 of 3".
 * @param {Part} part
 */
export const algorithmOf = ({ algorithm = "", repeat, repeats }) => (repeats ? `${algorithm}, ${repeat} of ${repeats}` : algorithm);
