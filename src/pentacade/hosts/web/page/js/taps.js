// Phones grant the keyboard, the file picker, fullscreen and tilt only inside a tap.

/** Runs actions that a browser allows only during a tap, at a moment when it allows them. */
export class Taps {
  /**
   * What was refused outside a tap, by subject.
   * @type {Map<string, () => void>}
   */
  #waiting = new Map();
  /** Whether the last press on the canvas was a finger's. */
  byTouch = matchMedia("(pointer: coarse)").matches;
  /** Whether a finger's tap is being handled at this moment. */
  inside = false;

  /** Whether the browser will take what is asked now as the player's own wish. */
  get active() {
    return navigator.userActivation?.isActive ?? true;
  }

  /**
   * Does something inside the next tap, click or key press.
   * @param {string} subject
   * @param {() => void} action
   */
  onNext(subject, action) {
    this.#waiting.set(subject, action);
  }

  /** @param {string} subject */
  forget(subject) {
    this.#waiting.delete(subject);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} frame Gives the app the events so far, and serves what it asks for.
   * @param {AbortSignal} signal
   */
  watch(canvas, frame, signal) {
    const release = () => {
      const actions = [...this.#waiting.values()];
      this.#waiting.clear();
      for (const action of actions) action();
    };
    /** @param {TouchEvent} event */
    const onTouchEnd = (event) => {
      // Or else a double tap zooms, and the mouse events that follow take the keyboard away.
      if (event.cancelable) event.preventDefault();
      this.inside = true;
      frame();
      release();
      this.inside = false;
    };
    canvas.addEventListener("touchend", onTouchEnd, { signal, passive: false });
    canvas.addEventListener("click", release, { signal });
    addEventListener("keyup", release, { signal });
    canvas.addEventListener(
      "pointerdown",
      (event) => (this.byTouch = event.pointerType !== "mouse"),
      { signal },
    );
  }
}
