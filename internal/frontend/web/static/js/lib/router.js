// Shows one part of the page at a time, and passes it the keys.

import { byId, setAttributes } from "./dom.js";
import { capitalised } from "./words.js";

/**
 * A cube passed from one part to another.
 * @typedef {object} Handover
 * @property {string} colors
 * @property {number[]} [doubtful] stickers to compare with the real cube
 */

/**
 * @typedef {object} Part
 * @property {(handover: Handover | undefined, chapter: string) => void} [enter]
 * @property {() => void} [leave]
 * @property {(event: KeyboardEvent) => boolean} [key] true if it used the key
 */

/** @type {Map<string, Part>} */
const mounted = new Map();
/** @type {Handover | undefined} */
let pending;
let current = "";

/**
 * @param {string} name
 * @param {Handover} [handover]
 */
export function go(name, handover) {
  pending = handover;
  if (location.hash === `#/${name}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = `#/${name}`;
}

/** @param {Record<string, () => Part>} parts each is built when first shown */
export function route(parts) {
  const show = () => {
    const [, asked, chapter = ""] = location.hash.split("/");
    const name = Object.hasOwn(parts, asked) ? asked : current || Object.keys(parts)[0];
    if (name !== current) {
      mounted.get(current)?.leave?.();
      reveal(name, Object.keys(parts));
      current = name;
    }
    if (!mounted.has(name)) mounted.set(name, parts[name]());
    mounted.get(name)?.enter?.(pending, chapter);
    pending = undefined;
  };
  addEventListener("hashchange", show);
  addEventListener("keydown", passKey);
  addEventListener("keyup", passKey);
  show();
}

/**
 * @param {string} name
 * @param {string[]} names
 */
function reveal(name, names) {
  for (const other of names) {
    byId(other).hidden = other !== name;
    setAttributes(byId(`tab-${other}`), { "aria-current": other === name && "page" });
  }
  document.title = `${capitalised(name)} · cubecoach`;
  if (current) byId(name).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  if (event.defaultPrevented || event.altKey || belongsToControl(event)) return;
  if (mounted.get(current)?.key?.(event)) event.preventDefault();
}

/**
 * Fields keep their keys, and so does a control reached by keyboard. One that
 * was merely clicked gives Space up, or it would be pressed again by mistake.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, textarea, select, input[type=text]")) return true;
  if (target.matches("input") && /^(Arrow|Home|End)/.test(key)) return true;
  return key === " " && target !== clicked && target.matches("button, summary, input[type=checkbox]");
}

/** @type {Element | null} */
let clicked = null;
addEventListener("click", (event) => {
  if (event.detail > 0) queueMicrotask(() => (clicked = document.activeElement));
});
addEventListener("keydown", (event) => {
  if (event.key === "Tab") clicked = null;
});
