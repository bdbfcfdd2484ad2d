// Projects the cube's space onto a canvas.

import { dot, plus, turned } from "./space.js";

/** @import { Vector } from "./space.js" */
/** @typedef {[number, number]} Point */
/** @typedef {{yaw: number, pitch: number}} Angle */

const DISTANCE = 8;

export class Lens {
  /**
   * @param {Angle} angle
   * @param {number} width
   * @param {number} height
   */
  constructor({ yaw, pitch }, width, height) {
    /** @type {(v: Vector) => Vector} */
    const placed = (v) => turned(turned(v, [1, 0, 0], pitch), [0, 1, 0], -yaw);
    this.right = placed([1, 0, 0]);
    this.up = placed([0, 1, 0]);
    this.back = placed([0, 0, 1]);
    this.eye = plus([0, 0, 0], DISTANCE, this.back);
    this.scale = Math.min(width, height) * 0.255;
    /** @type {Point} */
    this.middle = [width / 2, height * 0.475];
  }

  /**
   * @param {Vector} point
   * @returns {Point}
   */
  project(point) {
    const zoom = (this.scale * DISTANCE) / (DISTANCE - dot(point, this.back));
    return [this.middle[0] + zoom * dot(point, this.right), this.middle[1] - zoom * dot(point, this.up)];
  }

  /**
   * Says how squarely a surface faces the eye: 1 head on, 0 edge on, less when hidden.
   * @param {Vector} point
   * @param {Vector} normal
   */
  facing(point, normal) {
    return dot(plus(this.eye, -1, point), normal) / DISTANCE;
  }

  /**
   * Returns how much light a surface misses, from 0 to 1. The lamp is above the eye's left.
   * @param {Vector} normal
   */
  shade(normal) {
    return Math.max(0, 1 - dot(normal, plus(plus(this.back, 0.75, this.up), -0.3, this.right)));
  }
}

/**
 * @param {Point[]} corners
 * @param {number} [rounding] the share of each side that a corner's curve takes
 */
export function outline(corners, rounding = 0) {
  /** @type {(from: Point, to: Point) => Point} */
  const towards = (from, to) => [from[0] + (to[0] - from[0]) * rounding, from[1] + (to[1] - from[1]) * rounding];
  const path = new Path2D();
  corners.forEach((corner, k) => {
    path.lineTo(...towards(corner, corners[(k || corners.length) - 1]));
    path.quadraticCurveTo(...corner, ...towards(corner, corners[(k + 1) % corners.length]));
  });
  path.closePath();
  return path;
}
