// Small pictures that are drawn once and used many times, within a budget of memory.

/** @typedef {{image: ImageBitmap}} Cached */

/**
 * One canvas serves for all: a bitmap is quicker to make, and to draw, than a canvas of its own.
 * @type {OffscreenCanvasRenderingContext2D | null}
 */
let scratch = null;

/**
 * The same context each time, cleared. `canvas.transferToImageBitmap()` takes the picture off it.
 * @param {number} width_px
 * @param {number} height_px
 */
export function blankContext(width_px, height_px) {
  if (!scratch || scratch.isContextLost?.()) scratch = new OffscreenCanvas(1, 1).getContext("2d");
  if (!scratch) throw new Error("The browser has no memory left for a canvas.");
  scratch.canvas.width = Math.max(1, width_px);
  scratch.canvas.height = Math.max(1, height_px);
  return scratch;
}

/** @param {number} colour 0xRRGGBB */
export function cssColour(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/**
 * A copy of an image in which one colour is transparent. It closes the original.
 * @param {ImageBitmap} image
 * @param {number} colour 0xRRGGBB
 */
export function withoutColour(image, colour) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return image;
  context.drawImage(image, 0, 0);
  image.close();
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colour) data[at + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  return canvas.transferToImageBitmap();
}

/** Even the smallest bitmap costs about as much as this many pixels. */
const OVERHEAD_PX = 4096;

/**
 * Keeps what was used lately. Two generations cost less per use than an order of use would.
 * @template Key
 * @template {Cached} Value
 */
export class BitmapCache {
  /** @type {Map<Key, Value>} */
  #young = new Map();
  /** @type {Map<Key, Value>} */
  #old = new Map();
  #young_px = 0;
  #max_px;

  /** @param {number} max_px The budget of each generation. */
  constructor(max_px) {
    this.#max_px = max_px;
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
   * @param {Value} entry
   */
  add(key, entry) {
    this.#young.set(key, entry);
    this.#young_px += entry.image.width * entry.image.height + OVERHEAD_PX;
    return entry;
  }

  /** Called between frames, so that one frame never evicts what it is about to draw again. */
  trim() {
    if (this.#young_px > this.#max_px) this.#age();
  }

  clear() {
    this.#age();
    this.#age();
  }

  #age() {
    for (const { image } of this.#old.values()) image.close();
    this.#old = this.#young;
    this.#young = new Map();
    this.#young_px = 0;
  }
}
