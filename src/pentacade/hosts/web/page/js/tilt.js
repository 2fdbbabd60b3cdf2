// Reports how far the phone leans. It reads `devicemotion`, since itch.io's frame lacks the
// permission that `deviceorientation` needs on an iPhone.

import { isAllowed } from "./site.js";

/** @import { Taps } from "./taps.js" */
/** @import { Report } from "./wire.js" */

const GRAVITY_M_S2 = 9.81;

/** The standard reports the push that holds a phone up; Apple reports the pull. */
const IS_APPLE = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent);

/** Serves WatchTilt, with Tilted events from the motion sensor. */
export class Tilt {
  #taps;
  #report;

  static isPossible() {
    return (
      "DeviceMotionEvent" in window && navigator.maxTouchPoints > 0 && isAllowed("accelerometer")
    );
  }

  /**
   * @param {Taps} taps
   * @param {Report} report
   */
  constructor(taps, report) {
    this.#taps = taps;
    this.#report = report;
  }

  /** @param {boolean} on */
  watch(on) {
    this.#taps.forget("tilt");
    removeEventListener("devicemotion", this.#onMotion);
    if (!on || !Tilt.isPossible()) return;
    addEventListener("devicemotion", this.#onMotion);
    this.#askPermission();
  }

  #askPermission() {
    /** @type {{requestPermission?: () => Promise<string>}} */
    const motion = /** @type {any} */ (DeviceMotionEvent);
    // The player's "no" is an answer. Only asking outside a tap is an error.
    motion
      .requestPermission?.()
      .catch(() => this.#taps.onNext("tilt", () => this.#askPermission()));
  }

  /** @param {DeviceMotionEvent} event */
  #onMotion = ({ accelerationIncludingGravity: felt, acceleration: shake }) => {
    if (typeof felt?.x !== "number" || typeof felt.y !== "number") return;
    const x = felt.x - (shake?.x ?? 0);
    const y = felt.y - (shake?.y ?? 0);
    const turn = (screenAngle() * Math.PI) / 180;
    const across = (x * Math.cos(turn) - y * Math.sin(turn)) / GRAVITY_M_S2;
    this.#report({ type: "Tilted", x: Math.min(1, Math.max(-1, IS_APPLE ? across : -across)) });
  };
}

function screenAngle() {
  // On an iPad only the older property is measured from the same side as the sensors.
  return (IS_APPLE ? window.orientation : undefined) ?? screen.orientation?.angle ?? 0;
}
