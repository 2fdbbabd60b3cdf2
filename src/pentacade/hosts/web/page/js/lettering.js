// The loaded fonts, and lines of text drawn with them once and kept.

import { BitmapCache, blankContext, cssColour } from "./bitmaps.js";

/** @import { Line } from "./wire.js" */

const MAX_LETTERED_PX = 4_000_000;
const MAX_WIDTH_PX = 4096;
/** WebKit rounds each letter's width to a pixel. Set this large and then shrunk, a line fits. */
const UNROUNDED_PX = 240;
const SYSTEM_FONT = "system-ui, sans-serif";

/**
 * @typedef {object} Lettered
 * @property {ImageBitmap} image
 * @property {number} left_px Where in the image the line starts.
 * @property {number} baseline_px
 * @property {number} advance_px
 *
 * A line, and its key in the cache at the scale that it was last drawn at.
 * @typedef {{line: Line, scale: number, em_px: number, key: string}} LineEntry
 */

/**
 * @param {Line} line
 * @returns {LineEntry}
 */
export function entryOf(line) {
  return { line, scale: NaN, em_px: 0, key: "" };
}

/** The loaded fonts, and a cache of rendered lines of text. */
export class Lettering {
  /** @type {Map<string, FontFace>} */
  #faces = new Map();
  #facesMade = 0;
  /** @type {BitmapCache<string, Lettered>} */
  drawn = new BitmapCache(MAX_LETTERED_PX);

  /** @param {Blob} blob */
  async decode(blob) {
    return new FontFace(`pentacade-${this.#facesMade++}`, await blob.arrayBuffer()).load();
  }

  /**
   * @param {string} path
   * @param {FontFace} face
   */
  addFont(path, face) {
    this.dropFont(path);
    this.#faces.set(path, face);
    document.fonts.add(face);
  }

  /** @param {string} path */
  dropFont(path) {
    const face = this.#faces.get(path);
    if (!face) return;
    document.fonts.delete(face);
    this.#faces.delete(path);
    this.drawn.clear();
  }

  /**
   * @param {LineEntry} entry
   * @param {number} scale Device pixels per stage unit.
   * @returns {Lettered | undefined} Nothing while its font is not loaded.
   */
  lettered(entry, scale) {
    if (entry.scale !== scale) {
      entry.scale = scale;
      entry.em_px = Math.max(1, Math.round(entry.line[2] * scale));
      entry.key = JSON.stringify([entry.em_px, entry.line]);
    }
    const found = this.drawn.get(entry.key);
    if (found) return found;
    const [, font, , , , , foreign] = entry.line;
    const family = foreign ? SYSTEM_FONT : this.#faces.get(font)?.family;
    return family
      ? this.drawn.add(entry.key, this.#draw(entry.line, family, entry.em_px))
      : undefined;
  }

  /**
   * @param {Line} line
   * @param {string} family
   * @param {number} em_px
   * @returns {Lettered}
   */
  #draw([text, , size, colour, outline, outlineColour], family, em_px) {
    const font = `${UNROUNDED_PX}px ${family}`;
    const shrink = em_px / UNROUNDED_PX;
    const outline_px = (outline * em_px) / size;
    const margin_px = Math.ceil(outline_px) + 2;
    const ruler = blankContext(1, 1);
    ruler.font = font;
    const ink = ruler.measureText(text);
    /** @param {number} length */
    const reach_px = (length) => Math.ceil(length * shrink) + margin_px;
    const left_px = reach_px(ink.actualBoundingBoxLeft);
    const baseline_px = reach_px(ink.actualBoundingBoxAscent);
    const context = blankContext(
      Math.min(MAX_WIDTH_PX, left_px + reach_px(ink.actualBoundingBoxRight)),
      baseline_px + reach_px(ink.actualBoundingBoxDescent),
    );
    context.setTransform(shrink, 0, 0, shrink, left_px, baseline_px);
    context.font = font;
    if (outline_px) {
      context.lineJoin = "round";
      context.lineWidth = (2 * outline_px) / shrink;
      context.strokeStyle = cssColour(outlineColour);
      context.strokeText(text, 0, 0);
    }
    context.fillStyle = cssColour(colour);
    context.fillText(text, 0, 0);
    context.resetTransform();
    const image = context.canvas.transferToImageBitmap();
    return { image, left_px, baseline_px, advance_px: ink.width * shrink };
  }
}
