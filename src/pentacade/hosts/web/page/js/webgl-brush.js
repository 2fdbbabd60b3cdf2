// Fills pixels with WebGL 2: a frame is one buffer of quads, drawn in a run for each texture.

import { NO_TINT } from "./sprites.js";

/** @import { Brush, Quad } from "./painter.js" */
/** @import { Sprites } from "./sprites.js" */

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec4 placeAndTexel;
layout(location = 1) in vec4 limits;
layout(location = 2) in vec4 blueGreenRedAlpha;
uniform vec2 size;
out vec2 texel;
flat out vec4 bounds;
flat out vec4 tint;
void main() {
  gl_Position = vec4((placeAndTexel.xy / size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  texel = placeAndTexel.zw;
  bounds = limits;
  tint = vec4(blueGreenRedAlpha.bgr, 1) * blueGreenRedAlpha.a;
}`;
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D image;
in vec2 texel;
flat in vec4 bounds;
flat in vec4 tint;
out vec4 colour;
void main() {
  colour = texture(image, clamp(texel, bounds.xy, bounds.zw)) * tint;
}`;

/** Of 4 bytes each: x and y, the texel, its four limits, and the colour. */
const VERTEX_WORDS = 9;
const QUAD_WORDS = 4 * VERTEX_WORDS;
/** A fuller frame is drawn in several parts. */
const MAX_QUADS = 4096;
/** So that a pixel which falls exactly between two of the pixel art's always takes the first. */
const TIE_PX = 0.01;
const FRAMES_BETWEEN_SWEEPS = 30;

/**
 * A texture, and the size of one of its pixels as a fraction of it.
 * @typedef {{handle: WebGLTexture, pixelX: number, pixelY: number}} Texture
 */

/** @implements {Brush} */
export class WebGLBrush {
  #gl;
  #sprites;
  #floats = new Float32Array(MAX_QUADS * QUAD_WORDS);
  #words = new Uint32Array(this.#floats.buffer);
  #quads = 0;
  /**
   * Where each run of quads starts, and its texture.
   * @type {{first: number, texture: Texture}[]}
   */
  #runs = [];
  /** @type {Map<ImageBitmap, Texture>} */
  #textures = new Map();
  /** @type {Texture | null} */
  #white = null;
  /** @type {WebGLUniformLocation | null} */
  #size = null;
  #maxSide_px = 0;
  #frames = 0;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Sprites} sprites
   */
  constructor(gl, sprites) {
    this.canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    this.#gl = gl;
    this.#sprites = sprites;
    this.#setUp();
    // Without this, the browser would not give a lost context back.
    this.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.canvas.addEventListener("webglcontextrestored", () => this.#setUp());
  }

  /** @type {Brush["prepare"]} */
  prepare(image, smooth) {
    if (this.#fits(image)) this.#textureOf(image, smooth);
  }

  begin() {
    const gl = this.#gl;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.#size, this.canvas.width, this.canvas.height);
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** @type {Brush["sprite"]} */
  sprite(quad, sprite, image, alpha, tint) {
    const { sheet, left_px, top_px, width_px, height_px, unpadded } = sprite;
    const texture = this.#textures.get(image);
    if (texture || this.#fits(image)) {
      this.#use(texture ?? this.#textureOf(image, sheet.smooth));
      this.#add(quad, left_px, top_px, width_px, height_px, unpadded, alpha, tint);
    } else {
      this.#use(this.#textureOf(this.#sprites.cut(sprite, image, NO_TINT), sheet.smooth));
      this.#add(quad, 0, 0, width_px, height_px, false, alpha, tint);
    }
  }

  /** @type {Brush["bitmap"]} */
  bitmap(quad, image, alpha) {
    this.#use(this.#textureOf(image, true));
    this.#add(quad, 0, 0, image.width, image.height, false, alpha, NO_TINT);
  }

  /** @type {Brush["fill"]} */
  fill(quad, alpha, colour) {
    this.#white ??= this.#upload(new ImageData(new Uint8ClampedArray(4).fill(255), 1), false);
    this.#use(this.#white);
    this.#add(quad, 0, 0, 1, 1, false, alpha, colour);
  }

  /** @type {Brush["clip"]} */
  clip(quad) {
    const gl = this.#gl;
    this.#flush();
    if (!quad) return gl.disable(gl.SCISSOR_TEST);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(quad.x, this.canvas.height - quad.y - quad.downY, quad.acrossX, quad.downY);
  }

  end() {
    this.#flush();
    if (++this.#frames % FRAMES_BETWEEN_SWEEPS) return;
    for (const [image, { handle }] of this.#textures) {
      const isClosed = image.width === 0;
      if (isClosed && this.#textures.delete(image)) this.#gl.deleteTexture(handle);
    }
  }

  /** Makes all that a context holds, but for textures, which are made when they are needed. */
  #setUp() {
    const gl = this.#gl;
    this.#textures.clear();
    this.#white = null;
    this.#maxSide_px = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    const program = linkedProgram(gl);
    gl.useProgram(program);
    this.#size = gl.getUniformLocation(program, "size");

    const corners = [0, 1, 2, 2, 1, 3];
    const indices = new Uint16Array(6 * MAX_QUADS);
    for (let at = 0; at < indices.length; at++) indices[at] = 4 * Math.floor(at / 6) + corners[at % 6];
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (const [place, type] of [gl.FLOAT, gl.FLOAT, gl.UNSIGNED_BYTE].entries()) {
      gl.enableVertexAttribArray(place);
      gl.vertexAttribPointer(place, 4, type, type !== gl.FLOAT, 4 * VERTEX_WORDS, 16 * place);
    }

    gl.clearColor(0, 0, 0, 1);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  }

  /** @param {ImageBitmap} image */
  #fits({ width, height }) {
    return Math.max(width, height) <= this.#maxSide_px || this.#gl.isContextLost();
  }

  /**
   * @param {ImageBitmap} image
   * @param {boolean} smooth
   */
  #textureOf(image, smooth) {
    let texture = this.#textures.get(image);
    if (!texture) this.#textures.set(image, (texture = this.#upload(image, smooth)));
    return texture;
  }

  /**
   * @param {ImageBitmap | ImageData} image
   * @param {boolean} smooth
   * @returns {Texture}
   */
  #upload(image, smooth) {
    const gl = this.#gl;
    const handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D, filter, smooth ? gl.LINEAR : gl.NEAREST);
    }
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
      gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    }
    return { handle, pixelX: 1 / image.width, pixelY: 1 / image.height };
  }

  /**
   * Makes room for a quad with this texture.
   * @param {Texture} texture
   */
  #use(texture) {
    if (this.#quads === MAX_QUADS) this.#flush();
    if (this.#runs.at(-1)?.texture !== texture) this.#runs.push({ first: this.#quads, texture });
  }

  /**
   * @param {Quad} quad
   * @param {number} left_px
   * @param {number} top_px
   * @param {number} width_px
   * @param {number} height_px
   * @param {boolean} unpadded Filtering must not reach the pixels round this part of the texture.
   * @param {number} alpha
   * @param {number} tint
   */
  #add(quad, left_px, top_px, width_px, height_px, unpadded, alpha, tint) {
    const { pixelX, pixelY } = this.#runs[this.#runs.length - 1].texture;
    const floats = this.#floats;
    const inset_px = unpadded ? 0.5 : 0;
    const colour = (Math.round(alpha * 255) << 24) | tint;
    let at = this.#quads++ * QUAD_WORDS;
    for (let corner = 0; corner < 4; corner++, at += VERTEX_WORDS) {
      const across = corner & 1;
      const down = corner >> 1;
      floats[at] = quad.x + across * quad.acrossX + down * quad.downX;
      floats[at + 1] = quad.y + across * quad.acrossY + down * quad.downY;
      floats[at + 2] = (left_px + across * width_px - TIE_PX) * pixelX;
      floats[at + 3] = (top_px + down * height_px - TIE_PX) * pixelY;
      floats[at + 4] = (left_px + inset_px) * pixelX;
      floats[at + 5] = (top_px + inset_px) * pixelY;
      floats[at + 6] = (left_px + width_px - inset_px) * pixelX;
      floats[at + 7] = (top_px + height_px - inset_px) * pixelY;
      this.#words[at + 8] = colour;
    }
  }

  #flush() {
    const gl = this.#gl;
    const runs = this.#runs;
    if (!runs.length) return;
    // New storage each time, or the driver would wait for the draws that use the old.
    gl.bufferData(gl.ARRAY_BUFFER, this.#floats, gl.STREAM_DRAW, 0, this.#quads * QUAD_WORDS);
    runs.forEach(({ first, texture }, place) => {
      const count = (runs[place + 1]?.first ?? this.#quads) - first;
      gl.bindTexture(gl.TEXTURE_2D, texture.handle);
      gl.drawElements(gl.TRIANGLES, 6 * count, gl.UNSIGNED_SHORT, 12 * first);
    });
    this.#quads = runs.length = 0;
  }
}

/** @param {WebGL2RenderingContext} gl */
function linkedProgram(gl) {
  const program = gl.createProgram();
  for (const [type, source] of new Map([
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ])) {
    const shader = gl.createShader(type);
    if (!shader) return program; // lost again, and set up anew when it is back
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`The sprite shader did not link: ${gl.getProgramInfoLog(program)}`);
  }
  return program;
}
