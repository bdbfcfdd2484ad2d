// Small helpers for wording.

/**
 * @param {number} count
 * @param {string} noun in the singular
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The program's messages are clauses, as Go's errors are; this makes one a sentence.
 * @param {string} clause
 */
export function sentence(clause) {
  const startsWithName = /^(cubecoach|\S*[.:/_])/.test(clause);
  return (startsWithName ? clause : capitalised(clause)) + (/[.!?]$/.test(clause) ? "" : ".");
}

/** @param {unknown} error */
export const explain = (error) => sentence(error instanceof Error ? error.message : String(error));

/** @param {number} ms */
export function clockText(ms) {
  const hundredths = Math.floor(ms / 10);
  const minutes = Math.floor(hundredths / 6000);
  const seconds = ((hundredths % 6000) / 100).toFixed(2);
  return minutes ? `${minutes}:${seconds.padStart(5, "0")}` : seconds;
}

/** @param {number} seconds */
export function durationText(seconds) {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
