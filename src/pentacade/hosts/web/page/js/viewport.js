// Keeps the canvas at the viewport's size in device pixels; fullscreen; keeping the screen awake.

import { element, isAllowed } from "./site.js";

/** @import { Taps } from "./taps.js" */
/** @import { Report } from "./wire.js" */

/** The canvas's size, and the requests for fullscreen and to stay awake. */
export class Viewport {
  #canvas;
  #taps;
  #report;
  #stale = false;
  /** @type {ResizeObserverSize | undefined} */
  #exactSize;
  #oversample = 1;
  #awake = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Taps} taps
   * @param {Report} report
   */
  constructor(canvas, taps, report) {
    this.#canvas = canvas;
    this.#taps = taps;
    this.#report = report;
    this.display = this.#measure();

    const observer = new ResizeObserver((entries) => {
      const entry = entries.find(({ target }) => target === canvas);
      if (entry) this.#exactSize = entry.devicePixelContentBoxSize?.[0];
      this.#stale = true;
    });
    observer.observe(canvas);
    observer.observe(element("safe-area"));
    // Turning a phone end for end moves the notch and changes no size.
    screen.orientation?.addEventListener("change", () => (this.#stale = true));
    document.addEventListener("fullscreenchange", () => {
      report({ type: "FullscreenChanged", on: Boolean(document.fullscreenElement) });
    });
    // The browser drops a wake lock whenever the tab is hidden.
    document.addEventListener("visibilitychange", () => this.stayAwake(this.#awake));
  }

  /** Called just before a frame, since resizing a canvas also blanks it. */
  fit() {
    if (!this.#stale && this.display.density === devicePixelRatio) return;
    this.#stale = false;
    const display = this.#measure();
    if (JSON.stringify(display) === JSON.stringify(this.display)) return;
    this.display = display;
    this.#report({ type: "Resized", display });
  }

  /**
   * Gives the canvas this many times the display's pixels. The browser filters it to fit.
   * @param {number} times
   */
  oversample(times) {
    this.#oversample = times;
    this.#sizeCanvas(this.display);
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    this.#taps.forget("fullscreen");
    if (!document.fullscreenEnabled || on === Boolean(document.fullscreenElement)) return;
    if (!on) document.exitFullscreen().catch(() => {});
    else if (!this.#taps.active) this.#taps.onNext("fullscreen", () => this.setFullscreen(true));
    else document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
  }

  /** @param {boolean} on */
  stayAwake(on) {
    this.#awake = on;
    this.#wakeLock?.then((lock) => lock?.release());
    // It is refused on a low battery; the screen then dims as usual.
    const wanted = on && !document.hidden && isAllowed("screen-wake-lock");
    this.#wakeLock = wanted
      ? navigator.wakeLock?.request("screen").catch(() => undefined)
      : undefined;
  }

  /** @param {{width_px: number, height_px: number}} display */
  #sizeCanvas({ width_px, height_px }) {
    const width = Math.round(width_px * this.#oversample);
    const height = Math.round(height_px * this.#oversample);
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
  }

  #measure() {
    const density = devicePixelRatio;
    const whole = this.#canvas.getBoundingClientRect();
    const safe = element("safe-area").getBoundingClientRect();
    const width_px = devicePixels(whole.width * density, this.#exactSize?.inlineSize);
    const height_px = devicePixels(whole.height * density, this.#exactSize?.blockSize);
    this.#sizeCanvas({ width_px, height_px });
    const insets = [safe.left, safe.top, whole.right - safe.right, whole.bottom - safe.bottom];
    const insets_px = insets.map((inset) => Math.max(0, Math.round(inset * density)));
    return { width_px, height_px, density, insets_px };
  }
}

/**
 * At a fractional density only the browser knows which way it rounded. Its figure is out of
 * date after a change of density, and is that of the real screen when a phone is emulated.
 *
 * @param {number} estimate_px
 * @param {number} exact_px
 */
function devicePixels(estimate_px, exact_px = NaN) {
  return Math.max(1, Math.abs(exact_px - estimate_px) <= 1 ? exact_px : Math.round(estimate_px));
}
