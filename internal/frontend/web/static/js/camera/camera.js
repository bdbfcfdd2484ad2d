// Opens the browser's camera, and says in plain words why it cannot.

import { recall } from "../lib/saved.js";
import { keepAwake } from "./awake.js";

/** @type {Record<string, string>} */
const REASONS = {
  NotAllowedError:
    "The browser is not letting this page use the camera. Use the icon beside the address to allow the camera, and try again. If it is allowed there, look in your device’s privacy settings.",
  NotFoundError: "No camera was found. Plug one in and try again.",
  NotReadableError: "The camera is there but will not start. Close any other program that is using it, and try again.",
};
const INSECURE = "A browser gives the camera only to an address that begins with https. Open the page that way.";

export const UNPLUGGED = "The camera has stopped. Plug it back in, then start it again.";

/** @type {Set<MediaStream>} */
const streams = new Set();

/**
 * Opens the camera that the person chose, if it is still there, or else one that points a given way.
 * The error's cause is the browser's own.
 * @param {"user" | "environment"} [facing]
 * @returns {Promise<MediaStream>}
 */
export async function openCamera(facing = "user") {
  if (!navigator.mediaDevices) throw new Error(INSECURE);
  const ask = (/** @type {MediaTrackConstraints} */ which) =>
    navigator.mediaDevices.getUserMedia({ video: { width: 960, height: 720, frameRate: 30, ...which } });
  const chosen = recall("camera", "");
  try {
    const stream = await ask(chosen ? { deviceId: { exact: chosen } } : { facingMode: facing }).catch((error) => {
      if (chosen && error.name !== "NotAllowedError") return ask({ facingMode: facing });
      throw error;
    });
    streams.add(stream);
    keepAwake(true);
    return stream;
  } catch (cause) {
    const name = cause instanceof Error ? cause.name : "";
    throw new Error(REASONS[name] ?? `The camera could not be opened (${name}). Try another camera or browser.`, { cause });
  }
}

/** @param {MediaStream | undefined} stream */
export function closeCamera(stream) {
  if (!stream) return;
  for (const track of stream.getTracks()) track.stop();
  streams.delete(stream);
  keepAwake(streams.size > 0);
}

/** The browser names cameras only once one has been allowed. */
export async function listCameras() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter((device) => device.kind === "videoinput");
}
