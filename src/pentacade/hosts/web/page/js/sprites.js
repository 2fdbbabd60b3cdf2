// The loaded images, the sprites defined on them, and tinted copies of those.

import { BitmapCache, blankContext, cssColour } from "./bitmaps.js";

export const NO_TINT = 0xffffff;
const MAX_CUT_PX = 8_000_000;

/**
 * @typedef {{image: ImageBitmap | null, smooth: boolean}} Sheet
 *
 * @typedef {object} Sprite
 * @property {number} index
 * @property {Sheet} sheet
 * @property {number} left_px
 * @property {number} top_px
 * @property {number} width_px
 * @property {number} height_px
 * @property {number} origin_x_px
 * @property {number} origin_y_px
 * @property {number} density
 * @property {boolean} unpadded
 *
 * @typedef {[string, number, number, number, number, number, number, number, boolean]} Source
 */

/** The loaded images and their sprites, and a cache of cut and tinted copies. */
export class Sprites {
  /** @type {Sprite[]} */
  list = [];
  /** @type {Map<string, Sheet>} */
  #sheets = new Map();
  /** @type {BitmapCache<number, {image: ImageBitmap}>} */
  cuts = new BitmapCache(MAX_CUT_PX);

  /** @param {Source[]} sources */
  define(sources) {
    for (const [path, left_px, top_px, width_px, height_px, ...rest] of sources) {
      const [origin_x_px, origin_y_px, density, unpadded] = rest;
      const box = { left_px, top_px, width_px, height_px };
      const sheet = this.#sheet(path);
      const index = this.list.length;
      this.list.push({ index, sheet, ...box, origin_x_px, origin_y_px, density, unpadded });
    }
  }

  /**
   * @param {string} path
   * @param {ImageBitmap} image
   * @param {boolean} smooth
   */
  addImage(path, image, smooth) {
    this.dropImage(path);
    Object.assign(this.#sheet(path), { image, smooth });
  }

  /** @param {string} path */
  dropImage(path) {
    const sheet = this.#sheets.get(path);
    if (!sheet?.image) return;
    sheet.image.close();
    sheet.image = null;
    this.cuts.clear();
  }

  /**
   * A sprite as a bitmap of its own, multiplied by a colour.
   * @param {Sprite} sprite
   * @param {ImageBitmap} image
   * @param {number} tint
   */
  cut(sprite, image, tint) {
    const key = sprite.index * (NO_TINT + 1) + tint;
    const found = this.cuts.get(key);
    return (found ?? this.cuts.add(key, cutOut(image, sprite, tint))).image;
  }

  /** @param {string} path */
  #sheet(path) {
    const sheet = this.#sheets.get(path) ?? { image: null, smooth: true };
    this.#sheets.set(path, sheet);
    return sheet;
  }
}

/**
 * @param {ImageBitmap} image
 * @param {Sprite} sprite
 * @param {number} tint
 */
function cutOut(image, { left_px, top_px, width_px, height_px }, tint) {
  const context = blankContext(width_px, height_px);
  const { canvas } = context;
  context.drawImage(image, -left_px, -top_px);
  if (tint !== NO_TINT) {
    // Multiplying is true only on opaque pixels: piling the sprite on itself nearly makes them so.
    for (let doubling = 0; doubling < 4; doubling++) context.drawImage(canvas, 0, 0);
    context.globalCompositeOperation = "multiply";
    context.fillStyle = cssColour(tint);
    context.fillRect(0, 0, width_px, height_px);
    context.globalCompositeOperation = "destination-in";
    context.drawImage(image, -left_px, -top_px);
  }
  return { image: canvas.transferToImageBitmap() };
}
