// A list of the catalogue's methods.

import { catalog } from "./api.js";
import { find } from "./dom.js";
import { recall, remember } from "./saved.js";

/** @import { Method } from "./api.js" */

/** The person's choice is kept while a cube of another size makes do with the default. */
export class MethodList {
  #methods;

  /**
   * @param {string} id
   * @param {(method: Method) => boolean} [offered]
   */
  constructor(id, offered = () => true) {
    this.#methods = catalog.methods.filter(offered);
    this.list = find(id, HTMLSelectElement);
    this.list.replaceChildren(...this.#methods.map(({ key, name }) => new Option(name, key)));
    this.list.addEventListener("change", () => remember(id, this.list.value));
    this.fit(0);
  }

  get chosen() {
    return this.#methods[this.list.selectedIndex];
  }

  /** @param {number} size 0 while it is not known */
  fit(size) {
    const suits = (/** @type {Method} */ { sizes }) => !size || sizes.includes(size);
    const wanted = recall(this.list.id, "");
    this.#methods.forEach((method, k) => (this.list.options[k].disabled = !suits(method)));
    this.list.selectedIndex = Math.max(0, this.#methods.findIndex((method) => method.key === wanted && suits(method)));
  }
}
