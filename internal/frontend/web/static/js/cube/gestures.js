// What can be done to a 3D cube: orbit it, tap a sticker, or drag a layer round.

import { ARROWS } from "../lib/dom.js";
import { nameOf } from "./moves.js";
import { NORMAL, centreOf, cross, dot, faceAlong, layerOf, placeOf, plus } from "./space.js";

/** @import { CubeView } from "./cube-view.js" */

const TAP_PIXELS = 8;
const RADIANS_PER_PIXEL = 0.009;

/**
 * @typedef {object} Handlers
 * @property {(sticker: number) => void} [tap]
 * @property {() => boolean} [turnable] whether a drag that starts on a sticker turns its layer
 * @property {(move: string) => void} [turn]
 */

/**
 * @param {CubeView} view
 * @param {Handlers} [handlers]
 */
export function handleGestures(view, { tap, turnable, turn } = {}) {
  const { canvas } = view;
  /** @type {{x: number, y: number, sticker: number, orbiting: boolean} | undefined} */
  let drag;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { x: event.clientX, y: event.clientY, sticker: view.stickerUnder(event), orbiting: false };
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    const turning = drag.sticker >= 0 && turnable?.();
    if (!drag.orbiting && Math.hypot(dx, dy) < TAP_PIXELS * (turning ? 2 : 1)) return;
    if (turning) {
      turn?.(draggedMove(view, drag.sticker, dx, dy));
      drag = undefined;
    } else {
      view.orbit(-dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL);
      drag = { x: event.clientX, y: event.clientY, sticker: -1, orbiting: true };
    }
  });
  canvas.addEventListener("pointerup", () => {
    if (drag && drag.sticker >= 0) tap?.(drag.sticker);
    drag = undefined;
  });
  canvas.addEventListener("pointercancel", () => (drag = undefined));
  orbitByKeys(view);
  if (!tap) canvas.addEventListener("dblclick", () => view.resetAngle());
}

/** @param {CubeView} view */
function orbitByKeys(view) {
  const step = Math.PI / 12;
  view.canvas.tabIndex = 0;
  view.canvas.ariaLabel += ". Shift and the arrow keys look round it.";
  view.canvas.addEventListener("keydown", (event) => {
    if (!event.shiftKey || !(event.key in ARROWS)) return;
    const [right, down] = ARROWS[event.key];
    view.orbit(-right * step, down * step);
    event.preventDefault();
  });
}

/**
 * Picks the quarter turn that carries a sticker most nearly the way it was dragged.
 * @param {CubeView} view
 * @param {number} sticker
 * @param {number} dx
 * @param {number} dy
 */
function draggedMove({ lens, size }, sticker, dx, dy) {
  const centre = centreOf(size, sticker);
  const normal = NORMAL[placeOf(size, sticker).face];
  const [x, y] = lens.project(centre);
  const [best] = NORMAL.filter((axis) => dot(axis, normal) === 0)
    .map((axis) => {
      const [toX, toY] = lens.project(plus(centre, 0.1, cross(normal, axis)));
      return { face: faceAlong(axis), fit: ((toX - x) * dx + (toY - y) * dy) / Math.hypot(toX - x, toY - y) };
    })
    .sort((a, b) => b.fit - a.fit);
  return nameOf(size, best.face, layerOf(size, centre, best.face));
}
