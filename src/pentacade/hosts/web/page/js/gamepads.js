// Polls every gamepad, and reports what changed.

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
   * @type {Map<number, {down: boolean[], axes: number[]}>}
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
      BUTTONS.forEach((code, button) => {
        const down = pad?.buttons[button]?.pressed ?? false;
        if (down === known.down[button]) return;
        known.down[button] = down;
        pressed ||= down;
        this.#report({ type: down ? "Pressed" : "Released", code, pad: index });
      });
      for (const stick of STICKS) this.#pollStick(index, stick, pad?.axes ?? [], known.axes);
      if (!pad) {
        this.#pads.delete(index);
        this.#report({ type: "PadRemoved", pad: index });
      }
    }
    return pressed;
  }

  /** @param {Gamepad} pad */
  #add({ index }) {
    if (this.#pads.has(index)) return;
    this.#pads.set(index, { down: BUTTONS.map(() => false), axes: [0, 0, 0, 0] });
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
