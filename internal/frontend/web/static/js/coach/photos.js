// Reads a cube from photos that are chosen, or dropped anywhere on the page.

import { Latest, call } from "../lib/api.js";
import { byId, find, onFiles } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { remember } from "../lib/saved.js";
import { toast } from "../lib/toast.js";
import { counted, sentence } from "../lib/words.js";

/** @import { Scan } from "../lib/api.js" */

const scanning = new Latest();

export function choosePhotos() {
  find("photo-files", HTMLInputElement).click();
}

export function acceptPhotos() {
  const hint = byId("drop-hint");
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  onFiles("photo-files", scan);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint.hidden = false;
  });
  addEventListener("dragleave", (event) => (hint.hidden ||= !event.relatedTarget));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint.hidden = true;
    void scan([...(event.dataTransfer?.files ?? [])]);
  });
}

/**
 * The cube opens in Paint, where the person can compare it with the real one.
 * @param {File[]} files
 */
async function scan(files) {
  const form = new FormData();
  for (const file of files) form.append("photo", file);
  toast(`Reading ${counted(files.length, "photo")}…`, { label: "Cancel", run: () => scanning.cancel() });
  /** @type {Scan} */
  const { colors, doubtful, note } = await call("POST", "scan", form, scanning.begin());
  remember("scan", colors);
  toast(note ? sentence(note) : "Here is the cube in your photos. Compare it with the real one, then solve it.");
  go("paint", { colors, doubtful });
}
