// Text entry through a real field, which brings input methods, pasting and a phone's keyboard.

import { element } from "./site.js";

/** @import { Taps } from "./taps.js" */
/** @import { Report } from "./wire.js" */

const MAX_SEEN_ABOVE_A_KEYBOARD = 0.8;

/** Serves EditText and StopEditing with a real text field. */
export class Typing {
  on = false;
  #field = /** @type {HTMLInputElement} */ (element("typing"));
  #taps;

  /**
   * @param {Taps} taps
   * @param {Report} report
   */
  constructor(taps, report) {
    this.#taps = taps;
    // A phone's keyboard may cover the game's own field, so while it is up ours shows at the top.
    visualViewport?.addEventListener("resize", () => {
      const seen = (visualViewport?.height ?? innerHeight) / innerHeight;
      this.#field.classList.toggle("shown", seen < MAX_SEEN_ABOVE_A_KEYBOARD);
    });
    this.#field.addEventListener("input", () => {
      if (this.on) report({ type: "TextEdited", text: this.#field.value });
    });
  }

  /**
   * @param {string} text
   * @param {number} maxCharacters
   */
  edit(text, maxCharacters) {
    this.#field.maxLength = maxCharacters;
    // Setting even the same text would break off a word that is being composed.
    const changed = this.#field.value !== text;
    if (changed) this.#field.value = text;
    // A tap that changes nothing is one on the game's own field: it asks for the keyboard again.
    if (this.on && (changed || !this.#taps.inside)) return;
    this.on = true;
    this.#field.hidden = false;
    this.#focus();
  }

  stop() {
    this.on = false;
    this.#taps.forget("typing");
    this.#field.blur();
    this.#field.hidden = true;
  }

  #focus() {
    // An iPhone raises its keyboard only for a focus that is new, and inside a tap.
    if (this.#taps.byTouch) this.#field.blur();
    this.#field.focus({ preventScroll: true });
    if (this.#taps.byTouch && !this.#taps.inside) this.#taps.onNext("typing", () => this.#focus());
  }
}
