// Fills pixels with Canvas 2D, which is the quicker way where there is no GPU.

import { cssColour } from "./bitmaps.js";
import { NO_TINT } from "./sprites.js";

/** @import { Brush, Quad } from "./painter.js" */
/** @import { Sprites } from "./sprites.js" */

/** @implements {Brush} */
export class CanvasBrush {
  #context;
  #sprites;
  // A call to the context costs far more than a comparison, so its state is mirrored here.
  #alpha = 1;
  #smooth = true;
  #transformed = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Sprites} sprites
   */
  constructor(canvas, sprites) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("The browser gave no canvas to draw on.");
    this.canvas = canvas;
    this.#context = context;
    this.#sprites = sprites;
  }

  prepare() {}

  begin() {
    this.#context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.#context.save();
  }

  /** @type {Brush["sprite"]} */
  sprite(quad, sprite, image, alpha, tint) {
    this.#setUp(alpha, sprite.sheet.smooth);
    if (tint === NO_TINT && !sprite.unpadded) {
      this.#image(quad, image, sprite.left_px, sprite.top_px, sprite.width_px, sprite.height_px);
    } else {
      const cut = this.#sprites.cut(sprite, image, tint);
      this.#image(quad, cut, 0, 0, sprite.width_px, sprite.height_px);
    }
  }

  /** @type {Brush["bitmap"]} */
  bitmap(quad, image, alpha) {
    this.#setUp(alpha, true);
    this.#image(quad, image, 0, 0, image.width, image.height);
  }

  /** @type {Brush["fill"]} */
  fill({ x, y, acrossX, downY }, alpha, colour) {
    this.#straighten();
    this.#setUp(alpha, this.#smooth);
    this.#context.fillStyle = cssColour(colour);
    this.#context.fillRect(x, y, acrossX, downY);
  }

  /** @type {Brush["clip"]} */
  clip(quad) {
    this.end();
    this.#context.save();
    if (!quad) return;
    this.#context.beginPath();
    this.#context.rect(quad.x, quad.y, quad.acrossX, quad.downY);
    this.#context.clip();
  }

  /** Back to a new context's state, which also lifts the clip. */
  end() {
    this.#context.restore();
    this.#alpha = 1;
    this.#smooth = true;
    this.#transformed = false;
  }

  /**
   * @param {Quad} quad
   * @param {ImageBitmap} image
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   */
  #image({ x, y, acrossX, acrossY, downX, downY }, image, left, top, width, height) {
    if (acrossY === 0 && downX === 0 && acrossX > 0 && downY > 0) {
      this.#straighten();
      this.#context.drawImage(image, left, top, width, height, x, y, acrossX, downY);
    } else {
      this.#context.setTransform(acrossX, acrossY, downX, downY, x, y);
      this.#transformed = true;
      this.#context.drawImage(image, left, top, width, height, 0, 0, 1, 1);
    }
  }

  /**
   * @param {number} alpha
   * @param {boolean} smooth
   */
  #setUp(alpha, smooth) {
    if (alpha !== this.#alpha) this.#context.globalAlpha = this.#alpha = alpha;
    if (smooth !== this.#smooth) this.#context.imageSmoothingEnabled = this.#smooth = smooth;
  }

  #straighten() {
    if (!this.#transformed) return;
    this.#context.resetTransform();
    this.#transformed = false;
  }
}
