// Shows one part of the page at a time.

import { currentCube, replaceCube } from "./current.js";
import { byId, setAttributes } from "./dom.js";
import { shareKeys } from "./keys.js";
import { capitalised } from "./words.js";

/**
 * A cube that one part opens in another. It becomes the cube in hand.
 * @typedef {object} Handover
 * @property {string} colors
 * @property {string} [title] for Playback: what to call the cube
 * @property {string} [moves] for Playback: moves to play in place of a solution of its own
 * @property {string} [lead] for Playback: moves that its solution must begin with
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
  if (handover && handover.colors !== currentCube()?.colors) replaceCube({ colors: handover.colors });
  pending = handover;
  if (location.hash === `#/${name}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = `#/${name}`;
}

/** @param {Record<string, () => Part>} parts each is built when first shown; the first is the opening one */
export function route(parts) {
  const show = () => {
    const [, asked, chapter = ""] = location.hash.split("/");
    const name = Object.hasOwn(parts, asked) ? asked : Object.keys(parts)[0];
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
  shareKeys((event) => mounted.get(current)?.key?.(event) ?? false);
  show();
}

/**
 * @param {string} name
 * @param {string[]} names
 */
function reveal(name, names) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close(); // hidden, it would still block the page
  for (const other of names) {
    byId(other).hidden = other !== name;
    setAttributes(byId(`tab-${other}`), { "aria-current": other === name && "page" });
  }
  document.title = `${capitalised(name)} · cubecoach`;
  if (current) byId(name).focus({ preventScroll: true });
  scrollTo(0, 0);
}
