// The settings of a search that only some methods have.

import { byId, find } from "../lib/dom.js";
import { remembered } from "../lib/saved.js";

/** @import { Method } from "../lib/api.js" */

export class Tuning {
  /** By the name that a request gives each. */
  #controls = {
    first: remembered(find("play-first-colour", HTMLSelectElement)),
    beam: remembered(find("play-beam", HTMLSelectElement)),
    seconds: remembered(find("play-seconds", HTMLSelectElement)),
    orient_edges: remembered(find("play-orient-edges", HTMLInputElement)),
    two_look: remembered(find("play-two-look", HTMLInputElement)),
  };

  /** @param {() => void} changed */
  constructor(changed) {
    byId("play-tuning").addEventListener("change", changed);
  }

  /**
   * Shows the settings that a method has, and returns them.
   * @param {Method} method
   * @returns {Record<string, string | number | boolean>}
   */
  fit({ options }) {
    const entries = Object.entries(this.#controls);
    for (const [name, { labels }] of entries) labels?.[0].toggleAttribute("hidden", !options.includes(name));
    return Object.fromEntries(entries.filter(([name]) => options.includes(name)).map(([name, control]) =>
      [name, control instanceof HTMLInputElement ? control.checked : name === "first" ? control.value : Number(control.value)]));
  }
}
