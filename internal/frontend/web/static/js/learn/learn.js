// The Learn part: several lessons that share one cube.

import { byId, setAttributes } from "../lib/dom.js";
import { algorithmLesson, caseLesson } from "./algorithms.js";
import { Demo } from "./demo.js";
import { impossibleLesson } from "./impossible.js";
import { notationLesson } from "./notation.js";
import { stepLesson, stopDrawing } from "./steps.js";
import { topicLesson } from "./topics.js";
import { Trainer } from "./trainer.js";

/** @import { Part } from "../lib/router.js" */

/** @returns {Part} */
export function mountLearn() {
  const demo = new Demo();
  const trainer = new Trainer(demo);
  /** Building a lesson gives a function that shows its first example. @type {Record<string, () => void>} */
  const lessons = {
    notation: notationLesson(demo),
    steps: stepLesson(demo),
    algorithms: algorithmLesson(demo),
    cases: caseLesson(demo),
    trainer: () => trainer.enter(),
    techniques: topicLesson("learn-techniques", demo),
    theory: topicLesson("learn-theory", demo),
    impossible: impossibleLesson(demo),
  };
  let current = "";
  const rest = () => {
    demo.player.pause();
    stopDrawing();
    trainer.leave();
  };
  return {
    enter(_, asked) {
      const lesson = Object.hasOwn(lessons, asked) ? asked : current || "notation";
      for (const name of Object.keys(lessons)) {
        byId(`learn-${name}`).hidden = name !== lesson;
        setAttributes(byId(`tab-${name}`), { "aria-current": name === lesson && "page" });
      }
      byId("learn").dataset.lesson = lesson;
      if (lesson === current && lesson !== "trainer") return;
      rest();
      lessons[lesson]();
      current = lesson;
    },
    leave: rest,
    key: (event) => (current === "trainer" && trainer.key(event)) ||
      (event.key.startsWith("Arrow") && demo.player.moves.length > 0 && demo.player.press(event)),
  };
}
