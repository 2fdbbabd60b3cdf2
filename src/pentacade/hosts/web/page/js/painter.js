// Draws a list of commands on the canvas. pentacade/shell/host/frame.py says what each means.

import { cssColour } from "./bitmaps.js";
import { NO_TINT } from "./sprites.js";
import { COMMAND_NUMBERS } from "./wire.js";

/** @import { Lettering } from "./lettering.js" */
/** @import { Sprites } from "./sprites.js" */

const [VIEW, SPRITE, BOX, RECT, TEXT, CLIP] = [0, 1, 2, 3, 4, 5];
const [FLIP_DIAGONAL, FLIP_Y, FLIP_X] = [1, 2, 4];
/** A hair over, so that an edge on a half pixel rounds alike from both of its sides. */
const HALF = 0.5001;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Draws frames with Canvas 2D. */
export class Painter {
  #context;
  #sprites;
  #lettering;
  #left_px = 0;
  #top_px = 0;
  #scale = 1;
  // A call to the context costs far more than a comparison, so its state is mirrored here.
  #alpha = 1;
  #smooth = true;
  #transformed = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Sprites} sprites
   * @param {Lettering} lettering
   */
  constructor(canvas, sprites, lettering) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("The browser gave no canvas to draw on.");
    this.#context = context;
    this.#sprites = sprites;
    this.#lettering = lettering;
  }

  /** @param {Float64Array} numbers */
  paint(numbers) {
    const context = this.#context;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    for (let at = 0; at < numbers.length; at += COMMAND_NUMBERS) {
      const subject = numbers[at + 1];
      const x = numbers[at + 2];
      const y = numbers[at + 3];
      const across = numbers[at + 4];
      const down = numbers[at + 5];
      const turn = numbers[at + 6];
      const alpha = numbers[at + 7];
      const last = numbers[at + 8];
      switch (numbers[at]) {
        case SPRITE:
          this.#sprite(subject, x, y, across, down, turn, alpha, last);
          break;
        case BOX:
          this.#box(subject, x, y, across, down, turn, alpha, last);
          break;
        case RECT:
          this.#rectangle(x, y, across, down, alpha, last);
          break;
        case TEXT:
          this.#text(subject, x, y, across, down, alpha, last);
          break;
        case CLIP:
          this.#clip(subject, x, y, across, down);
          break;
        case VIEW:
          [this.#left_px, this.#top_px, this.#scale] = [x, y, across];
      }
    }
    this.#restore();
    this.#sprites.cuts.trim();
    this.#lettering.drawn.trim();
  }

  /** @type {(...numbers: number[]) => void} */
  #sprite = (index, x, y, scaleX, scaleY, angle, alpha, tint) => {
    const sprite = this.#sprites.list[index];
    const x_px = this.#left_px + x * this.#scale;
    const y_px = this.#top_px + y * this.#scale;
    const across = (scaleX * this.#scale) / sprite.density;
    const down = (scaleY * this.#scale) / sprite.density;
    const { origin_x_px, origin_y_px, width_px, height_px } = sprite;
    if (angle === 0 && across > 0 && down > 0) {
      this.#straighten();
      const left_px = x_px - origin_x_px * across;
      const top_px = y_px - origin_y_px * down;
      this.#image(index, left_px, top_px, width_px * across, height_px * down, alpha, tint);
    } else {
      const cos = Math.cos(angle * RADIANS_PER_DEGREE);
      const sin = Math.sin(angle * RADIANS_PER_DEGREE);
      this.#context.setTransform(cos * across, sin * across, -sin * down, cos * down, x_px, y_px);
      this.#transformed = true;
      this.#image(index, -origin_x_px, -origin_y_px, width_px, height_px, alpha, tint);
    }
  };

  /** @type {(...numbers: number[]) => void} */
  #box = (index, left, top, width, height, flips, alpha, tint) => {
    const [left_px, top_px, width_px, height_px] = this.#snapped(left, top, width, height);
    if (width_px <= 0 || height_px <= 0) return;
    if (flips === 0) {
      this.#straighten();
      this.#image(index, left_px, top_px, width_px, height_px, alpha, tint);
      return;
    }
    const across = flips & FLIP_X ? -width_px : width_px;
    const down = flips & FLIP_Y ? -height_px : height_px;
    const x_px = left_px + width_px / 2;
    const y_px = top_px + height_px / 2;
    if (flips & FLIP_DIAGONAL) this.#context.setTransform(0, down, across, 0, x_px, y_px);
    else this.#context.setTransform(across, 0, 0, down, x_px, y_px);
    this.#transformed = true;
    this.#image(index, -0.5, -0.5, 1, 1, alpha, tint);
  };

  /** @type {(...numbers: number[]) => void} */
  #image = (index, left, top, width, height, alpha, tint) => {
    const { sheet, left_px, top_px, width_px, height_px, unpadded } = this.#sprites.list[index];
    const { image } = sheet;
    if (!image) return;
    this.#prepare(alpha, sheet.smooth);
    if (tint === NO_TINT && !unpadded) {
      this.#context.drawImage(
        image,
        left_px,
        top_px,
        width_px,
        height_px,
        left,
        top,
        width,
        height,
      );
    } else {
      this.#context.drawImage(this.#sprites.cut(index, image, tint), left, top, width, height);
    }
  };

  /** @type {(...numbers: number[]) => void} */
  #rectangle = (left, top, width, height, alpha, colour) => {
    const [left_px, top_px, width_px, height_px] = this.#snapped(left, top, width, height);
    if (width_px <= 0 || height_px <= 0) return;
    this.#straighten();
    this.#prepare(alpha, this.#smooth);
    this.#context.fillStyle = cssColour(colour);
    this.#context.fillRect(left_px, top_px, width_px, height_px);
  };

  /** @type {(...numbers: number[]) => void} */
  #text = (index, x, y, scale, align, alpha, maxWidth) => {
    const line = this.#lettering.lettered(index, this.#scale);
    if (!line) return;
    const squeezed = maxWidth > 0 ? (maxWidth * this.#scale) / line.advance_px : scale;
    const across = Math.min(scale, squeezed);
    const start_px = this.#left_px + x * this.#scale - align * line.advance_px * across;
    const baseline_px = this.#top_px + y * this.#scale;
    this.#straighten();
    this.#prepare(alpha, true);
    // Whole pixels keep a line sharp; one that is growing or shrinking would wobble on them.
    this.#context.drawImage(
      line.image,
      (scale === 1 ? Math.round(start_px) : start_px) - line.left_px * across,
      (scale === 1 ? Math.round(baseline_px) : baseline_px) - line.baseline_px * scale,
      line.image.width * across,
      line.image.height * scale,
    );
  };

  /** @type {(...numbers: number[]) => void} */
  #clip = (on, left, top, width, height) => {
    this.#restore();
    this.#context.save();
    if (!on) return;
    const [left_px, top_px, width_px, height_px] = this.#snapped(left, top, width, height);
    this.#context.beginPath();
    this.#context.rect(left_px, top_px, Math.max(0, width_px), Math.max(0, height_px));
    this.#context.clip();
  };

  /** @type {(...numbers: number[]) => number[]} */
  #snapped = (left, top, width, height) => {
    const left_px = Math.floor(this.#left_px + left * this.#scale + HALF);
    const top_px = Math.floor(this.#top_px + top * this.#scale + HALF);
    const right_px = Math.floor(this.#left_px + (left + width) * this.#scale + HALF);
    const bottom_px = Math.floor(this.#top_px + (top + height) * this.#scale + HALF);
    return [left_px, top_px, right_px - left_px, bottom_px - top_px];
  };

  /**
   * @param {number} alpha
   * @param {boolean} smooth
   */
  #prepare(alpha, smooth) {
    if (alpha !== this.#alpha) {
      this.#alpha = alpha;
      // The context ignores a value out of range, and would keep the last one.
      this.#context.globalAlpha = Math.min(1, Math.max(0, alpha));
    }
    if (smooth !== this.#smooth) this.#context.imageSmoothingEnabled = this.#smooth = smooth;
  }

  #straighten() {
    if (!this.#transformed) return;
    this.#context.resetTransform();
    this.#transformed = false;
  }

  /** Back to a new context's state, which also lifts the clip. */
  #restore() {
    this.#context.restore();
    this.#alpha = 1;
    this.#smooth = true;
    this.#transformed = false;
  }
}
