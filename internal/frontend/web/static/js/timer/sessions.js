// Choosing a session, and making, renaming, emptying and deleting one.

import { byId, find, onClick, radioGroup, setText } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { counted } from "../lib/words.js";
import { Dialog } from "./dialog.js";

/** @import { History, Ref, Session, Times } from "./history.js" */

export class Sessions {
  #dialog = new Dialog("session-dialog");
  #picker = find("timer-session", HTMLSelectElement);
  #name = find("session-name", HTMLInputElement);
  #newName = find("session-new-name", HTMLInputElement);
  #count = find("session-count", HTMLInputElement);
  #target = find("session-target", HTMLSelectElement);
  #selectSize = radioGroup("timer-size", (size) => this.history.useSize(Number(size)));

  /** @param {History} history */
  constructor(history) {
    this.history = history;
    const dialog = this.#dialog;
    this.#picker.addEventListener("change", () => history.use(chosen(this.#picker, history.times.sessions) ?? history.session));
    onClick("timer-sessions", () => this.#open());
    dialog.closesAfter("session-rename", () => history.renameSession(this.#name.value));
    dialog.closesAfter("session-new", () => history.createSession(this.#newName.value));
    dialog.closesAfter("session-move", async () => {
      const target = chosen(this.#target, history.times.sessions);
      if (target) await moveSolves(history, await history.latest(this.#count.valueAsNumber), target);
    });
    onClick("session-delete", () => {
      byId("session-confirm").hidden = false;
      byId("session-confirm").scrollIntoView({ block: "nearest" });
      byId("session-warning").focus();
    });
    onClick("session-keep", () => dialog.close());
    dialog.closesAfter("session-really", async () => {
      const { session } = history.times;
      await history.deleteSession();
      if (session.count) toast(`Deleted “${session.session}”.`, { label: "Undo", run: () => history.restoreSession(session) });
    });
    dialog.closesAfter("session-restore", () => history.times.last_deleted && history.restoreSession(history.times.last_deleted));
  }

  /** @param {Times} times */
  show({ session, sessions }) {
    const listed = sessions.some((other) => other.session_id === session.session_id);
    this.#selectSize(session.size);
    offer(this.#picker, listed ? sessions : [...sessions, session], session);
  }

  #open() {
    const { session, sessions, last_deleted: deleted } = this.history.times;
    const others = sessions.filter((other) => other.session_id !== session.session_id);
    const solves = counted(session.count, "solve");
    setText("session-title", session.session ?? "");
    setText("session-about", [session.puzzle, session.trainer && `csTimer’s “${session.trainer}” scrambles`, solves].filter(Boolean).join(" · "));
    this.#name.value = session.session ?? "";
    this.#newName.value = "";
    this.#count.max = String(session.count);
    this.#count.value = String(Math.min(1, session.count));
    offer(this.#target, others, others.findLast((other) => other.puzzle === session.puzzle));
    for (const control of [this.#count, this.#target, find("session-go", HTMLButtonElement)]) control.disabled = !others.length || !session.count;
    find("session-delete", HTMLButtonElement).disabled = !session.session_id;
    byId("session-confirm").hidden = true;
    const lost = deleted && session.count ? ` “${deleted.session}” can then no longer be restored.` : "";
    setText("session-warning", `Delete “${session.session}” and its ${solves}?${lost}`);
    byId("session-restore").hidden = !deleted;
    if (deleted) setText("session-restore", `Restore “${deleted.session}”`);
    this.#dialog.open();
  }
}

/**
 * Moves solves out of the session on show, and offers to move them back.
 * @param {History} history
 * @param {string[]} ids
 * @param {Ref} target
 */
export async function moveSolves(history, ids, target) {
  const source = history.session;
  await history.move(ids, target);
  toast(`Moved ${counted(ids.length, "solve")} to “${target.session}”.`, { label: "Undo", run: () => history.move(ids, source) });
}

/**
 * Fills a list with sessions, unless it has them: an open list would close.
 * @param {HTMLSelectElement} list
 * @param {Session[]} sessions
 * @param {Ref} [selected]
 */
export function offer(list, sessions, selected) {
  const options = sessions.map((session, k) => {
    const namesakes = sessions.slice(0, k).filter((other) => other.session === session.session && other.puzzle === session.puzzle).length;
    const puzzle = session.session === session.puzzle ? "" : ` · ${session.puzzle}`;
    return new Option(`${session.session}${namesakes ? ` (${namesakes + 1})` : ""}${puzzle}`, session.session_id ?? "");
  });
  const summary = (/** @type {HTMLOptionElement[]} */ all) => JSON.stringify(all.map(({ text, value }) => [text, value]));
  if (summary(options) !== summary([...list.options])) list.replaceChildren(...options);
  if (selected) list.value = selected.session_id ?? "";
}

/**
 * @param {HTMLSelectElement} list
 * @param {Session[]} sessions
 */
export const chosen = (list, sessions) => sessions.find((session) => session.session_id === list.value);
