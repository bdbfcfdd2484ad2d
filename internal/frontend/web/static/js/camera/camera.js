// Opens the browser's camera, and says in plain words why it cannot.

import { recall, remember } from "../lib/saved.js";

/** @type {Record<string, string>} */
const REASONS = {
  NotAllowedError:
    "The browser is not letting this page use the camera. Click the icon at the left of the address bar, allow the camera, and try again. If it is allowed there, look in your system’s privacy settings.",
  NotFoundError: "No camera was found. Plug one in and try again.",
  NotReadableError: "The camera is there but will not start. Close any other program that is using it, and try again.",
};

export const UNPLUGGED = "The camera has stopped. Plug it back in, then start it again.";

/**
 * Opens a camera, by default the one used last time if it is still there.
 * @param {string} [id]
 * @returns {Promise<MediaStream>}
 */
export async function openCamera(id) {
  const last = recall("camera", "");
  try {
    const stream = await ask(id ?? last).catch((error) => {
      if (id === undefined && last && error.name !== "NotAllowedError") return ask("");
      throw error;
    });
    remember("camera", idOf(stream));
    return stream;
  } catch (cause) {
    const name = cause instanceof Error ? cause.name : "";
    throw new Error(REASONS[name] ?? `The camera could not be opened (${name}). Try another camera or browser.`, { cause });
  }
}

/** @param {string} id */
function ask(id) {
  const video = { width: 960, height: 720, frameRate: 30, deviceId: id ? { exact: id } : undefined };
  return navigator.mediaDevices.getUserMedia({ video });
}

/** @param {MediaStream} stream */
export const idOf = (stream) => stream.getVideoTracks()[0].getSettings().deviceId ?? "";

/** @param {MediaStream | undefined} stream */
export function closeCamera(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** The browser names cameras only once one has been allowed. */
export async function listCameras() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter((device) => device.kind === "videoinput");
}
