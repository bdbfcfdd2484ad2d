// What the timer's dialogs share: where focus goes afterwards, and where a failure is told.

import { byId, find } from "../lib/dom.js";
import { explain } from "../lib/words.js";

export class Dialog {
  #element;
  #failure;
  #byKeyboard = false;
  /** The id of the control that opened it, which may be built anew meanwhile. */
  #opener = "";
  #busy = false;

  /** @param {string} id */
  constructor(id) {
    const element = (this.#element = find(id, HTMLDialogElement));
    this.#failure = /** @type {HTMLElement} */ (element.querySelector(".failure"));
    for (const button of element.querySelectorAll("[data-close]")) button.addEventListener("click", () => this.close());
    element.addEventListener("close", () => this.#handBack());
  }

  open() {
    this.#opener = document.activeElement?.id ?? "";
    this.#byKeyboard = document.activeElement?.matches("button:focus-visible") ?? false;
    this.#failure.textContent = "";
    this.#element.showModal();
  }

  close() {
    this.#element.close();
  }

  /**
   * Runs one action at a time. A failure is told in the dialog, which would hide a toast.
   * @param {() => unknown} action
   */
  async attempt(action) {
    if (this.#busy) return;
    this.#busy = true;
    this.#failure.textContent = "";
    try {
      await action();
    } catch (error) {
      this.#failure.textContent = explain(error);
      this.#failure.scrollIntoView({ block: "nearest" });
    } finally {
      this.#busy = false;
    }
  }

  /**
   * Makes a form's submission, or a button's click, an action that closes the dialog if it succeeds.
   * @param {string} id
   * @param {() => unknown} action
   */
  closesAfter(id, action) {
    const control = byId(id);
    control.addEventListener(control instanceof HTMLFormElement ? "submit" : "click", (event) => {
      event.preventDefault();
      void this.attempt(async () => {
        await action();
        this.close();
      });
    });
  }

  /** Someone who came by Tab keeps their place. For anyone else, Space must start the clock and not reopen this. */
  #handBack() {
    if (document.querySelector("dialog[open]")) return;
    ((this.#byKeyboard && document.getElementById(this.#opener)) || byId("timer")).focus({ preventScroll: true });
  }
}
