// Draws the core's list of shapes over the live video.

import { penOf, sizeCanvas } from "../lib/dom.js";

/**
 * A number that is left out is 0.
 * @typedef {object} Shape
 * @property {"fill" | "stroke" | "rect" | "text" | "group"} kind
 * @property {string} [color]
 * @property {number[][]} [paths] each is x, y, x, y and so on
 * @property {number} [width]
 * @property {boolean} [closed]
 * @property {[number, number]} [at]
 * @property {[number, number]} [size]
 * @property {number} [radius]
 * @property {number} [font]
 * @property {boolean} [bold]
 * @property {boolean} [center]
 * @property {string} [text]
 * @property {Shape[]} [shapes]
 */

/** @typedef {{width: number, height: number, flipped: boolean, mirrored: boolean, shapes: Shape[]}} Drawing */

/** Finer lines than these cost a phone time, and cannot be seen on a video. */
const MOST_PIXEL_RATIO = 2;

/**
 * The canvas and the video must fill the same box, each with object-fit: contain.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLVideoElement} video
 * @param {Drawing} drawing
 */
export function drawOverlay(canvas, video, { width, height, flipped, shapes }) {
  const scale = Math.min(canvas.clientWidth / width, canvas.clientHeight / height) * Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
  video.classList.toggle("flipped", flipped);
  sizeCanvas(canvas, width * scale, height * scale);
  const pen = clearOverlay(canvas);
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = "round";
  for (const shape of shapes) draw(pen, shape);
}

/** @param {HTMLCanvasElement} canvas */
export function clearOverlay(canvas) {
  const pen = penOf(canvas);
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  return pen;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 */
function draw(pen, { kind, color = "", paths = [], width = 0, closed, at = [0, 0], size = [0, 0], radius, font = 0, bold, center, text = "", shapes = [] }) {
  pen.beginPath();
  pen.fillStyle = pen.strokeStyle = color;
  for (const path of paths) {
    pen.moveTo(path[0], path[1]);
    for (let k = 0; k < path.length; k += 2) pen.lineTo(path[k], path[k + 1]);
    if (closed) pen.closePath();
  }
  switch (kind) {
    case "rect":
      pen.roundRect(...at, ...size, radius);
      return pen.fill();
    case "fill":
      return pen.fill();
    case "stroke":
      pen.lineWidth = width;
      return pen.stroke();
    case "text":
      // The core measured it in the Go typeface, which Arial matches in width.
      pen.font = `${bold ? "bold" : ""} ${font}px Arial, Roboto, sans-serif`;
      pen.textAlign = center ? "center" : "left";
      return pen.fillText(text, ...at);
    case "group":
      pen.save();
      pen.translate(...at);
      pen.rect(0, 0, ...size);
      pen.clip();
      for (const shape of shapes) draw(pen, shape);
      return pen.restore();
  }
}
