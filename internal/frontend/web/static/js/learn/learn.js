// The Learn part: four lessons that share one cube.

import { byId, setAttributes } from "../lib/dom.js";
import { algorithmLesson } from "./algorithms.js";
import { Demo } from "./demo.js";
import { impossibleLesson } from "./impossible.js";
import { notationLesson } from "./notation.js";
import { stepLesson } from "./steps.js";

/** @import { Part } from "../lib/router.js" */

/** @returns {Part} */
export function mountLearn() {
  const demo = new Demo();
  /** Building a lesson gives a function that shows its first example. @type {Record<string, () => void>} */
  const lessons = {
    notation: notationLesson(demo),
    steps: stepLesson(demo),
    algorithms: algorithmLesson(demo),
    impossible: impossibleLesson(demo),
  };
  let current = "";
  return {
    enter(_, asked) {
      const lesson = Object.hasOwn(lessons, asked) ? asked : current || "notation";
      for (const name of Object.keys(lessons)) {
        byId(`learn-${name}`).hidden = name !== lesson;
        setAttributes(byId(`tab-${name}`), { "aria-current": name === lesson && "page" });
      }
      if (lesson !== current) lessons[lesson]();
      current = lesson;
    },
    leave: () => demo.player.pause(),
    key: (event) => event.key.startsWith("Arrow") && demo.player.moves.length > 0 && demo.player.press(event),
  };
}
