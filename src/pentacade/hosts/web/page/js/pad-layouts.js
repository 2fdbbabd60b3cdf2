// Puts any gamepad's buttons and axes into the order of the standard one.

/** @typedef {(pad: Gamepad) => {down: boolean[], axes: number[]}} PadReader */

const [LT, RT] = [6, 7];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** For each standard button, its index on a pad whose triggers are axes, as on an Xbox pad. */
const WITH_AXIS_TRIGGERS = [0, 1, 2, 3, 4, 5, -1, -1, 6, 7, 9, 10];
const MAX_BUTTONS_WITH_AXIS_TRIGGERS = 11;
/** On Windows and macOS a D-pad is one axis, which steps clockwise from -1 (up) to 1. */
const HAT_AXIS = 9;
const NINTENDO = /\b0?57e\b|nintendo|pro controller|joy-con/i;

/**
 * How to read a pad. Ask when it first shows itself, since its axes are then at rest.
 * @param {Gamepad} pad
 * @returns {PadReader}
 */
export function readerFor(pad) {
  if (pad.mapping !== "standard") return guessLayout(pad);
  if (!NINTENDO.test(pad.id)) return readStandard;
  // A browser goes by position. Prompts, and SDL on the desktop, go by what is printed.
  return (now) => {
    const { down, axes } = readStandard(now);
    return { down: [down[1], down[0], down[3], down[2], ...down.slice(4)], axes };
  };
}

/** @type {PadReader} */
function readStandard(pad) {
  return { down: pad.buttons.map(({ pressed }) => pressed), axes: [...pad.axes] };
}

/**
 * The layout of a pad that the browser does not know, judged by its shape.
 * @param {Gamepad} pad
 * @returns {PadReader}
 */
function guessLayout({ axes: resting, buttons }) {
  const count = resting.length;
  const beyondLeftStick = [...resting.keys()].slice(2);
  const hasHat = count > HAT_AXIS;
  // A trigger rests at -1, but may read 0 until it is first pulled. Linux has them at 2 and 5.
  const triggers =
    count === 8
      ? [2, 5]
      : beyondLeftStick.filter((axis) => axis !== HAT_AXIS && resting[axis] < -0.9);
  const free = beyondLeftStick.filter((axis) => !triggers.includes(axis));
  // On Linux a D-pad is the last two axes.
  const cross = !hasHat && free.length >= 4 ? free.splice(-2) : null;
  const rightStick = hasHat && !triggers.includes(5) ? [2, 5] : free;
  const isXboxLike = triggers.length === 2 && buttons.length <= MAX_BUTTONS_WITH_AXIS_TRIGGERS;

  return (pad) => {
    const { down: raw, axes } = readStandard(pad);
    const down = isXboxLike ? WITH_AXIS_TRIGGERS.map((index) => raw[index] ?? false) : raw;
    if (isXboxLike) [down[LT], down[RT]] = triggers.map((axis) => axes[axis] > 0.2);
    const [x, y] = hasHat ? hatDirection(axes[HAT_AXIS]) : (cross ?? []).map((axis) => axes[axis]);
    if (hasHat || cross) {
      [down[UP], down[DOWN], down[LEFT], down[RIGHT]] = [y < -0.5, y > 0.5, x < -0.5, x > 0.5];
    }
    return { down, axes: [0, 1, rightStick[0], rightStick[1]].map((axis) => axes[axis] ?? 0) };
  };
}

/** @param {number} value Above 1 at rest, and 0 until the pad has first reported. */
function hatDirection(value) {
  if (value === 0 || Math.abs(value) > 1.1) return [0, 0];
  const turn = (Math.round((value + 1) * 3.5) * Math.PI) / 4;
  return [Math.sin(turn), -Math.cos(turn)];
}
