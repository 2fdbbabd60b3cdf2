// Reports the mouse, its wheel and every finger, in the display's pixels.

/** @import { Viewport } from "./viewport.js" */
/** @import { Report } from "./wire.js" */

const [PRIMARY_BUTTON, SECONDARY_BUTTON] = [0, 2];
const BUTTON_BITS = { [PRIMARY_BUTTON]: 1, [SECONDARY_BUTTON]: 2 };
/** By the wheel event's mode: pixels, lines and pages. */
const UNITS_PER_NOTCH = [100, 3, 1];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Viewport} viewport
 * @param {Report} report
 * @param {AbortSignal} signal
 */
export function watchPointers(canvas, viewport, report, signal) {
  /**
   * Where each finger last was. A cancelled touch has no place of its own.
   * @type {Map<number, {x: number, y: number}>}
   */
  const fingers = new Map();

  /** @param {PointerEvent} event */
  const placeOf = (event) => ({
    x: (event.clientX * viewport.display.width_px) / canvas.clientWidth,
    y: (event.clientY * viewport.display.height_px) / canvas.clientHeight,
  });

  /** @param {PointerEvent} event */
  function onMouse(event) {
    const { button } = event;
    if (button === PRIMARY_BUTTON || button === SECONDARY_BUTTON) {
      // A second button comes as a move, so the state of the buttons says what happened.
      const type = event.buttons & BUTTON_BITS[button] ? "PointerDown" : "PointerUp";
      report({ type, ...placeOf(event), secondary: button === SECONDARY_BUTTON });
    } else if (event.type === "pointermove") {
      report({ type: "PointerMoved", ...placeOf(event) });
    }
  }

  /**
   * @param {string} type
   * @param {PointerEvent} event
   */
  function onFinger(type, event) {
    const finger = event.pointerId;
    if (type !== "PointerDown" && !fingers.has(finger)) return; // a pen that only hovers
    const place = (type === "PointerCancelled" && fingers.get(finger)) || placeOf(event);
    if (type === "PointerDown" || type === "PointerMoved") fingers.set(finger, place);
    else fingers.delete(finger);
    report({ type, ...place, finger });
  }

  /** @type {["pointerdown" | "pointermove" | "pointerup" | "pointercancel", string][]} */
  const types = [
    ["pointerdown", "PointerDown"],
    ["pointermove", "PointerMoved"],
    ["pointerup", "PointerUp"],
    ["pointercancel", "PointerCancelled"],
  ];
  for (const [name, type] of types) {
    /** @param {PointerEvent} event */
    const listener = (event) =>
      event.pointerType === "mouse" ? onMouse(event) : onFinger(type, event);
    canvas.addEventListener(name, listener, { signal });
  }

  /** @param {PointerEvent} event */
  function capture(event) {
    window.focus(); // inside an iframe, the keys go elsewhere until then
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (event.ctrlKey || event.metaKey) return; // the browser's zoom
    event.preventDefault();
    report({ type: "WheelTurned", notches: event.deltaY / UNITS_PER_NOTCH[event.deltaMode] });
  }

  canvas.addEventListener("pointerdown", capture, { signal });
  canvas.addEventListener("wheel", onWheel, { signal, passive: false });
  // No menu on a right click, no magnifier on a long press, and a text field keeps the focus.
  for (const name of ["contextmenu", "touchstart", "mousedown"]) {
    canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault(), {
      signal,
      passive: false,
    });
  }
}
