// Reads a cube from photos that are chosen, or dropped anywhere on the page.

import { openInAnalyze } from "../analyze/kept.js";
import { Latest, Unreachable, call } from "../lib/api.js";
import { keepScan } from "../lib/current.js";
import { byId, find, make, onFiles, penOf } from "../lib/dom.js";
import { clearProblem, showProblem } from "../lib/problems.js";
import { go } from "../lib/router.js";
import { dismiss, toast, wasCancelled } from "../lib/toast.js";
import { counted, explain, sentence } from "../lib/words.js";

/** @import { Scan } from "../lib/api.js" */
/** @import { Cube } from "../lib/current.js" */

/** The core's own limit, checked here before any photo is decoded. */
const MOST_PHOTOS = 24;
/** A phone's photo is far larger than the core needs, and would take it seconds to decode. */
const LONGEST_SIDE = 1600;
const JPEG_QUALITY = 0.95;

const scanning = new Latest();

export function choosePhotos() {
  find("photo-files", HTMLInputElement).click();
}

export function acceptPhotos() {
  const hint = byId("drop-hint");
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  onFiles("photo-files", scan);
  addEventListener("hashchange", () => clearProblem("photos"));
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint.hidden = false;
  });
  addEventListener("dragleave", (event) => (hint.hidden ||= !event.relatedTarget));
  addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint.hidden = true;
    const files = (await Promise.all([...(event.dataTransfer?.items ?? [])].map(filesOf))).flat();
    if (files.length === 1 && (files[0].type.startsWith("video/") || !byId("analyze").hidden)) openInAnalyze(files[0]);
    else await scan(files);
  });
}

/**
 * Returns a dropped file, or the pictures in a dropped folder.
 * @param {DataTransferItem} item
 * @returns {Promise<File[]>}
 */
async function filesOf(item) {
  const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
  if (!entry?.isDirectory) return file ? [file] : [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** One batch holds more than can be scanned. @type {FileSystemEntry[]} */
  const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const shown = /** @type {FileSystemFileEntry[]} */ (entries.filter(({ isFile, name }) => isFile && !name.startsWith(".")));
  /** @type {File[]} */
  const files = await Promise.all(shown.map((inner) => new Promise((resolve, reject) => inner.file(resolve, reject))));
  return files.filter(({ type }) => type.startsWith("image/")).sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/**
 * The cube opens in Paint, where the person can compare it with the real one.
 * @param {File[]} files
 */
async function scan(files) {
  const signal = scanning.begin();
  clearProblem("photos");
  toast(`Reading ${counted(files.length, "photo")}…`, { label: "Cancel", run: () => scanning.cancel() });
  try {
    if (!files.length) throw new Error("there are no photos in that folder; drop the one that holds them");
    if (files.length > MOST_PHOTOS) throw new Error(`there are more than ${MOST_PHOTOS} photos; choose one of each side`);
    const form = new FormData();
    for (const file of files) form.append("photo", await shrunk(file), file.name);
    /** @type {Scan} */
    const result = await call("POST", "scan", form, signal);
    keepScan(cubeOf(result));
    if (result.uncertain) dismiss(); // Paint says why, for as long as that is so
    else toast(result.note ? sentence(result.note) : "Here is the cube in your photos. Compare it with the real one, then solve it.");
    go("paint");
  } catch (error) {
    if (wasCancelled(error)) return;
    dismiss();
    if (!(error instanceof Unreachable)) showProblem("photos", explain(error), { label: "Choose again", run: choosePhotos });
  }
}

/**
 * What the browser cannot decode goes as it is: the core reads it, or says why not.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function shrunk(file) {
  const photo = await createImageBitmap(file).catch(() => undefined);
  if (!photo) return file;
  const scale = LONGEST_SIDE / Math.max(photo.width, photo.height);
  const canvas = scale < 1 && make("canvas", { width: Math.ceil(photo.width * scale), height: Math.ceil(photo.height * scale) });
  if (canvas) {
    const pen = Object.assign(penOf(canvas), { imageSmoothingQuality: "high", fillStyle: "grey" });
    pen.fillRect(0, 0, canvas.width, canvas.height); // as the core shows through what is transparent
    pen.drawImage(photo, 0, 0, canvas.width, canvas.height);
  }
  photo.close();
  return canvas ? new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", JPEG_QUALITY)) : file;
}

/**
 * @param {Scan} scan
 * @returns {Cube}
 */
function cubeOf({ colors, uncertain, doubtful, note, question }) {
  if (!uncertain) return { colors };
  return {
    colors, doubtful, doubt: note || "the scan is not sure of this cube",
    question: question && { text: question.text, yes: cubeOf(question.yes), no: cubeOf(question.no) },
  };
}
