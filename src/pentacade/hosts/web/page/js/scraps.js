// Small canvases that are drawn once and used many times, within a budget of memory.

/** @typedef {{canvas: HTMLCanvasElement}} Scrap */

/**
 * @param {number} width_px
 * @param {number} height_px
 */
export function blankContext(width_px, height_px) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, width_px);
  canvas.height = Math.max(1, height_px);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser has no memory left for a canvas.");
  return context;
}

/** @param {number} colour 0xRRGGBB */
export function cssColour(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** Even the smallest canvas costs about as much as this many pixels. */
const OVERHEAD_PX = 4096;

/**
 * Keeps what was used lately. Two generations cost less per use than an order of use would.
 * @template Key
 * @template {Scrap} Value
 */
export class Scraps {
  /** @type {Map<Key, Value>} */
  #young = new Map();
  /** @type {Map<Key, Value>} */
  #old = new Map();
  #young_px = 0;
  #most_px;

  /** @param {number} most_px The budget of each generation. */
  constructor(most_px) {
    this.#most_px = most_px;
  }

  /** @param {Key} key */
  get(key) {
    const young = this.#young.get(key);
    if (young) return young;
    const old = this.#old.get(key);
    return old && this.#old.delete(key) ? this.add(key, old) : undefined;
  }

  /**
   * @param {Key} key
   * @param {Value} scrap
   */
  add(key, scrap) {
    this.#young.set(key, scrap);
    this.#young_px += scrap.canvas.width * scrap.canvas.height + OVERHEAD_PX;
    return scrap;
  }

  /** Called between frames, so that one frame never evicts what it is about to draw again. */
  trim() {
    if (this.#young_px > this.#most_px) this.#age();
  }

  clear() {
    this.#age();
    this.#age();
  }

  #age() {
    // Safari counts a canvas against its limit until it is collected, unless it is emptied.
    for (const { canvas } of this.#old.values()) canvas.width = canvas.height = 0;
    this.#old = this.#young;
    this.#young = new Map();
    this.#young_px = 0;
  }
}
