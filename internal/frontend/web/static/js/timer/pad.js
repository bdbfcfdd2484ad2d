// Works the clock by finger, mouse or screen reader.

import { byId } from "../lib/dom.js";

/** @import { Stopwatch } from "./stopwatch.js" */

/** A pointer that travels further than this many pixels is swiping, not holding. */
const SWIPE_PX = 24;

/** @param {Stopwatch} stopwatch */
export function wirePad(stopwatch) {
  const pad = byId("timer-pad");
  const shield = byId("timer-shield");
  /** Where each pointer that is down began. @type {Map<number, PointerEvent>} */
  const down = new Map();

  const press = (/** @type {PointerEvent} */ event) => {
    if (event.button !== 0 && stopwatch.state !== "running") return;
    down.set(event.pointerId, event);
    // A second finger does not begin a hold, or two that tap together would inspect and start.
    if (down.size === 1 || stopwatch.state === "running") stopwatch.press(event.timeStamp);
    stopwatch.linger(true);
  };
  const lift = (/** @type {PointerEvent} */ { type, pointerId, timeStamp }) => {
    if (!down.delete(pointerId)) return;
    if (type === "pointercancel") stopwatch.slip(); // the browser has taken it for scrolling
    else if (!down.size) stopwatch.release(timeStamp);
    stopwatch.linger(down.size > 0);
  };

  for (const surface of [pad, shield]) {
    surface.addEventListener("pointerdown", press);
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    // A tap's click goes to whatever is under the finger by then.
    surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("pointermove", ({ pointerId, screenX, screenY }) => {
    const start = down.get(pointerId);
    if (start && Math.hypot(screenX - start.screenX, screenY - start.screenY) > SWIPE_PX) stopwatch.slip();
  });
  addEventListener("blur", () => { // the release will go to another window
    down.clear();
    stopwatch.slip();
    stopwatch.linger(false);
  });
  pad.addEventListener("click", ({ detail, timeStamp }) => detail === 0 && stopwatch.advance(timeStamp));
}
