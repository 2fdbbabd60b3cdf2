// Turns a frame's commands into shapes for a brush. pentacade/shell/host/frame.py says what each means.

import { entryOf } from "./lettering.js";
import { COMMAND_NUMBERS, fromBase64, PARTICLE_NUMBERS } from "./wire.js";

/** @import { Lettering, LineEntry } from "./lettering.js" */
/** @import { Sprite, Sprites } from "./sprites.js" */
/** @import { News, Picture } from "./wire.js" */

/**
 * A parallelogram in device pixels: a corner, and the two sides that leave it.
 * @typedef {Record<"x" | "y" | "acrossX" | "acrossY" | "downX" | "downY", number>} Quad
 *
 * What fills pixels. The quad is lent only for the call.
 * @typedef {object} Brush
 * @property {HTMLCanvasElement} canvas
 * @property {(image: ImageBitmap, smooth: boolean) => void} prepare For an image just loaded.
 * @property {() => void} begin
 * @property {(quad: Quad, sprite: Sprite, image: ImageBitmap, alpha: number, tint: number) => void} sprite
 * @property {(quad: Quad, image: ImageBitmap, alpha: number) => void} bitmap
 * @property {(quad: Quad, alpha: number, colour: number) => void} fill
 * @property {(quad: Quad | null) => void} clip
 * @property {() => void} end
 *
 * @typedef {{commands: Float64Array, lines: LineEntry[]}} Drawing
 */

const [VIEW, SPRITE, BOX, RECT, TEXT, CLIP, ENTER, LEAVE, LAYER, SPRAY] = Array(10).keys();
/** The places of a particle's numbers, after its sprite. */
const [BORN_S, DIES_S, REST_X, REST_Y, REACH_X, REACH_Y, DRAG] = [1, 2, 3, 4, 5, 6, 7];
const [SINKING, SCALE, GROWTH, SPIN, ALPHA, FADING, TINT] = [8, 9, 10, 11, 12, 13, 14];
const [FLIP_DIAGONAL, FLIP_Y, FLIP_X] = [1, 2, 4];
/** A hair over, so that an edge on a half pixel rounds alike from both of its sides. */
const HALF = 0.5001;
/** Oversampling makes a scale whole, but for an error beyond this many digits. */
const SCALE_DIGITS = 9;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Draws frames, and keeps their layers. */
export class Painter {
  #sprites;
  #lettering;
  /** @type {Map<number, Drawing>} */
  #layers = new Map();
  /** @type {LineEntry[]} */
  #lines = [];
  /** @type {Float64Array} */
  #particles = new Float64Array();
  /** The SPRITE command of the particle that is being drawn. */
  #particle = new Float64Array(COMMAND_NUMBERS);
  #view = { left_px: 0, top_px: 0, scale: 1, alpha: 1 };
  /** One quad serves every command, so that drawing leaves no garbage. */
  #quad = { x: 0, y: 0, acrossX: 0, acrossY: 0, downX: 0, downY: 0 };
  #oversample = 1;
  #width_px = 0;
  #height_px = 0;

  /**
   * @param {Brush} brush
   * @param {Sprites} sprites
   * @param {Lettering} lettering
   */
  constructor(brush, sprites, lettering) {
    this.brush = brush;
    this.#sprites = sprites;
    this.#lettering = lettering;
  }

  /** @param {News} news */
  take({ lines = [], layers = [], dead_layers = [], oversample = this.#oversample }) {
    this.#oversample = oversample;
    for (const [place, line] of lines) this.#lines[place] = entryOf(line);
    for (const [number, base64, itsLines] of layers) {
      const commands = new Float64Array(fromBase64(base64).buffer);
      this.#layers.set(number, { commands, lines: itsLines.map(entryOf) });
    }
    for (const number of dead_layers) this.#layers.delete(number);
  }

  /** @param {Picture} picture */
  paint({ commands, particles }) {
    this.#particles = particles;
    this.brush.begin();
    ({ width: this.#width_px, height: this.#height_px } = this.brush.canvas);
    this.#draw({ commands, lines: this.#lines });
    this.brush.end();
    this.#sprites.cuts.trim();
    this.#lettering.drawn.trim();
  }

  /** @param {Drawing} drawing */
  #draw({ commands, lines }) {
    const outer = [];
    for (let at = 0; at < commands.length; at += COMMAND_NUMBERS) {
      switch (commands[at]) {
        case SPRITE:
          this.#sprite(commands, at);
          break;
        case BOX:
          this.#box(commands, at);
          break;
        case RECT:
          if (this.#snap(commands, at)) {
            this.brush.fill(this.#quad, this.#alpha(commands, at), commands[at + 8]);
          }
          break;
        case TEXT:
          this.#text(commands, at, lines[commands[at + 1]]);
          break;
        case CLIP:
          this.#snap(commands, at);
          this.brush.clip(commands[at + 1] ? this.#quad : null);
          break;
        case ENTER:
          outer.push(this.#enter(commands, at));
          break;
        case LEAVE:
          this.#view = outer.pop() ?? this.#view;
          break;
        case LAYER: {
          const before = this.#enter(commands, at);
          this.#draw(/** @type {Drawing} */ (this.#layers.get(commands[at + 1])));
          this.#view = before;
          break;
        }
        case SPRAY:
          this.#spray(commands[at + 1], commands[at + 2], commands[at + 3]);
          break;
        case VIEW:
          this.#view = {
            left_px: Math.round(commands[at + 2] * this.#oversample),
            top_px: Math.round(commands[at + 3] * this.#oversample),
            scale: Number((commands[at + 4] * this.#oversample).toFixed(SCALE_DIGITS)),
            alpha: this.#view.alpha,
          };
      }
    }
  }

  /**
   * @param {Float64Array} commands
   * @param {number} at
   * @returns The view to go back to.
   */
  #enter(commands, at) {
    const before = this.#view;
    const left_px = before.left_px + commands[at + 2] * before.scale;
    const top_px = before.top_px + commands[at + 3] * before.scale;
    const isRounded = commands[at] === ENTER;
    this.#view = {
      left_px: isRounded ? Math.round(left_px) : left_px,
      top_px: isRounded ? Math.round(top_px) : top_px,
      scale: before.scale * commands[at + 4],
      alpha: before.alpha * commands[at + 7],
    };
    return before;
  }

  /**
   * @param {Float64Array} commands
   * @param {number} at
   */
  #sprite(commands, at) {
    const sprite = this.#sprites.list[commands[at + 1]];
    const { left_px, top_px, scale } = this.#view;
    const across = (commands[at + 4] * scale) / sprite.density;
    const down = (commands[at + 5] * scale) / sprite.density;
    const radians = commands[at + 6] * RADIANS_PER_DEGREE;
    const cos = radians ? Math.cos(radians) : 1;
    const sin = radians ? Math.sin(radians) : 0;
    const originX = sprite.origin_x_px * across;
    const originY = sprite.origin_y_px * down;
    const quad = this.#quad;
    quad.x = left_px + commands[at + 2] * scale - originX * cos + originY * sin;
    quad.y = top_px + commands[at + 3] * scale - originX * sin - originY * cos;
    quad.acrossX = sprite.width_px * across * cos;
    quad.acrossY = sprite.width_px * across * sin;
    quad.downX = -sprite.height_px * down * sin;
    quad.downY = sprite.height_px * down * cos;
    if (across && down && this.#isInView()) this.#image(sprite, commands, at);
  }

  /**
   * @param {number} first
   * @param {number} count
   * @param {number} now_s
   */
  #spray(first, count, now_s) {
    const all = this.#particles;
    const command = this.#particle;
    const end = (first + count) * PARTICLE_NUMBERS;
    for (let at = first * PARTICLE_NUMBERS; at < end; at += PARTICLE_NUMBERS) {
      if (now_s >= all[at + DIES_S]) continue;
      const age_s = now_s - all[at + BORN_S];
      const toGo = Math.exp(-all[at + DRAG] * age_s);
      command[1] = all[at];
      command[2] = all[at + REST_X] - all[at + REACH_X] * toGo;
      command[3] = all[at + REST_Y] - all[at + REACH_Y] * toGo + all[at + SINKING] * age_s;
      command[4] = command[5] = all[at + SCALE] + all[at + GROWTH] * age_s;
      command[6] = all[at + SPIN] * (age_s + 1);
      command[7] = all[at + ALPHA] - all[at + FADING] * age_s * age_s;
      command[8] = all[at + TINT];
      this.#sprite(command, 0);
    }
  }

  /**
   * @param {Float64Array} commands
   * @param {number} at
   */
  #box(commands, at) {
    if (!this.#snap(commands, at)) return;
    const quad = this.#quad;
    const flips = commands[at + 6];
    if (flips & FLIP_X) [quad.x, quad.acrossX] = [quad.x + quad.acrossX, -quad.acrossX];
    if (flips & FLIP_Y) [quad.y, quad.downY] = [quad.y + quad.downY, -quad.downY];
    if (flips & FLIP_DIAGONAL) {
      [quad.acrossX, quad.acrossY, quad.downX, quad.downY] = [0, quad.downY, quad.acrossX, 0];
    }
    this.#image(this.#sprites.list[commands[at + 1]], commands, at);
  }

  /**
   * @param {Sprite} sprite
   * @param {Float64Array} commands
   * @param {number} at
   */
  #image(sprite, commands, at) {
    const { image } = sprite.sheet;
    const alpha = this.#alpha(commands, at);
    if (image && alpha) this.brush.sprite(this.#quad, sprite, image, alpha, commands[at + 8]);
  }

  /**
   * @param {Float64Array} commands
   * @param {number} at
   * @param {LineEntry} entry
   */
  #text(commands, at, entry) {
    const view = this.#view;
    const line = this.#lettering.lettered(entry, view.scale);
    if (!line) return;
    const [scale, align, maxWidth] = [commands[at + 4], commands[at + 5], commands[at + 8]];
    const squeezed = maxWidth > 0 ? (maxWidth * view.scale) / line.advance_px : scale;
    const across = Math.min(scale, squeezed);
    const start_px = view.left_px + commands[at + 2] * view.scale - align * line.advance_px * across;
    const baseline_px = view.top_px + commands[at + 3] * view.scale;
    // Whole pixels keep a line sharp; one that is growing or shrinking would wobble on them.
    this.#upright(
      (scale === 1 ? Math.round(start_px) : start_px) - line.left_px * across,
      (scale === 1 ? Math.round(baseline_px) : baseline_px) - line.baseline_px * scale,
      line.image.width * across,
      line.image.height * scale,
    );
    this.brush.bitmap(this.#quad, line.image, this.#alpha(commands, at));
  }

  /**
   * Makes the quad a command's box, with its edges on whole pixels.
   * @param {Float64Array} commands
   * @param {number} at
   * @returns Whether any of it shows.
   */
  #snap(commands, at) {
    const { left_px, top_px, scale } = this.#view;
    const left = Math.floor(left_px + commands[at + 2] * scale + HALF);
    const top = Math.floor(top_px + commands[at + 3] * scale + HALF);
    const right = Math.floor(left_px + (commands[at + 2] + commands[at + 4]) * scale + HALF);
    const bottom = Math.floor(top_px + (commands[at + 3] + commands[at + 5]) * scale + HALF);
    this.#upright(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    return right > left && bottom > top && this.#isInView();
  }

  /**
   * @param {number} left_px
   * @param {number} top_px
   * @param {number} width_px
   * @param {number} height_px
   */
  #upright(left_px, top_px, width_px, height_px) {
    const quad = this.#quad;
    quad.x = left_px;
    quad.y = top_px;
    quad.acrossX = width_px;
    quad.downY = height_px;
    quad.acrossY = quad.downX = 0;
  }

  /** A layer reaches beyond the view, so that it can scroll. */
  #isInView() {
    const { x, y, acrossX, acrossY, downX, downY } = this.#quad;
    const offX = Math.abs(2 * x + acrossX + downX - this.#width_px);
    const offY = Math.abs(2 * y + acrossY + downY - this.#height_px);
    return (
      offX < Math.abs(acrossX) + Math.abs(downX) + this.#width_px &&
      offY < Math.abs(acrossY) + Math.abs(downY) + this.#height_px
    );
  }

  /**
   * @param {Float64Array} commands
   * @param {number} at
   */
  #alpha(commands, at) {
    return Math.min(1, Math.max(0, commands[at + 7] * this.#view.alpha));
  }
}
