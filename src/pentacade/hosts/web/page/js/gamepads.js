// Polls every gamepad, and reports what changed.

import { readerFor } from "./pad-layouts.js";

/** @import { PadReader } from "./pad-layouts.js" */
/** @import { Report } from "./wire.js" */

/** In the order of the standard gamepad, as PAD_BUTTONS has them in Python. */
const BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right"
  .split(" ")
  .map((name) => `Pad${name}`);
const STICKS = [0, 1];
/** Sticks tremble at rest, and each report costs a trip into Python. */
const STEPS_PER_AXIS = 64;

/** Every connected gamepad, each under the index that the browser gives it. */
export class Gamepads {
  /**
   * What was last reported of each pad, by its index.
   * @type {Map<number, {down: boolean[], axes: number[], read: PadReader}>}
   */
  #pads = new Map();
  #report;

  /** @param {Report} report */
  constructor(report) {
    this.#report = report;
    // Until a pad shows itself there is nothing to poll, and polling is not free.
    addEventListener("gamepadconnected", ({ gamepad }) => this.#add(gamepad));
    for (const pad of connected()) if (pad) this.#add(pad);
  }

  /** @returns Whether a button went down. */
  poll() {
    if (!this.#pads.size) return false;
    const pads = connected();
    let pressed = false;
    for (const [index, known] of this.#pads) {
      const pad = pads[index]?.connected ? pads[index] : null;
      const now = pad ? known.read(pad) : { down: [], axes: [] };
      BUTTONS.forEach((code, button) => {
        const down = now.down[button] ?? false;
        if (down === known.down[button]) return;
        known.down[button] = down;
        pressed ||= down;
        this.#report({ type: down ? "Pressed" : "Released", code, pad: index });
      });
      for (const stick of STICKS) this.#pollStick(index, stick, now.axes, known.axes);
      if (!pad) {
        this.#pads.delete(index);
        this.#report({ type: "PadRemoved", pad: index });
      }
    }
    return pressed;
  }

  /** @param {Gamepad} pad */
  #add(pad) {
    if (this.#pads.has(pad.index)) return;
    const down = BUTTONS.map(() => false);
    this.#pads.set(pad.index, { down, axes: [0, 0, 0, 0], read: readerFor(pad) });
  }

  /**
   * @param {number} pad
   * @param {number} stick
   * @param {readonly number[]} axes
   * @param {number[]} known
   */
  #pollStick(pad, stick, axes, known) {
    const at = 2 * stick;
    const [x, y] = [at, at + 1].map(
      (axis) => Math.round((axes[axis] ?? 0) * STEPS_PER_AXIS) / STEPS_PER_AXIS,
    );
    if (x === known[at] && y === known[at + 1]) return;
    known.splice(at, 2, x, y);
    this.#report({ type: "StickMoved", stick, x, y, pad });
  }
}

function connected() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // an insecure page, or a frame that is not allowed pads
  }
}
