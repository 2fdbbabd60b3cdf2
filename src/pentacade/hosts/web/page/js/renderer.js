// Chooses between WebGL 2 and Canvas 2D, and stands in for a WebGL context that stays lost.

import { CanvasBrush } from "./canvas-brush.js";
import { WebGLBrush } from "./webgl-brush.js";
import { Refusal } from "./wire.js";

/** @import { Brush } from "./painter.js" */
/** @import { Sprites } from "./sprites.js" */

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const PATIENCE_MS = 3000;

/**
 * The brush that the address asks for, or else WebGL if there is a GPU.
 * @param {HTMLCanvasElement} canvas
 * @param {Sprites} sprites
 * @returns {Brush}
 */
export function chooseBrush(canvas, sprites) {
  const asked = new URLSearchParams(location.search).get("renderer");
  if (asked !== null && asked !== "webgl" && asked !== "canvas") {
    throw new Refusal("The address names no renderer; use renderer=webgl or renderer=canvas.");
  }
  const wantsWebGL = asked ? asked === "webgl" : hasGpu();
  const gl = wantsWebGL && canvas.getContext("webgl2", { antialias: false, depth: false });
  if (asked === "webgl" && !gl) {
    throw new Refusal("This browser has no WebGL 2; take renderer=webgl out of the address.");
  }
  canvas.dataset.renderer = gl ? "webgl" : "canvas";
  return gl ? new WebGLBrush(gl, sprites) : new CanvasBrush(canvas, sprites);
}

/**
 * A browser may never give a lost context back, and a canvas keeps its first kind of context.
 * So after a while, a second canvas is laid over the first.
 * @param {HTMLCanvasElement} canvas
 * @param {Sprites} sprites
 * @param {(brush: Brush) => void} onStandIn
 */
export function watchForLastingLoss(canvas, sprites, onStandIn) {
  const watching = new AbortController();
  const { signal } = watching;
  let timer = 0;
  function standIn() {
    if (document.hidden) return wait(); // it is given back only to a page that shows
    watching.abort();
    const spare = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
    spare.style.pointerEvents = "none";
    spare.dataset.renderer = canvas.dataset.renderer = "canvas";
    spare.id = "stand-in";
    canvas.after(spare);
    const follow = () => Object.assign(spare, { width: canvas.width, height: canvas.height });
    const brush = new CanvasBrush(spare, sprites);
    new MutationObserver(() => (follow(), onStandIn(brush))).observe(canvas, {
      attributeFilter: ["width", "height"],
    });
    onStandIn(brush);
  }
  const wait = () => void (timer = setTimeout(standIn, PATIENCE_MS));
  canvas.addEventListener("webglcontextlost", wait, { signal });
  canvas.addEventListener("webglcontextrestored", () => clearTimeout(timer), { signal });
}

/** `failIfMajorPerformanceCaveat` alone lets some software renderers through. */
function hasGpu() {
  const trial = document.createElement("canvas");
  const gl = trial.getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const isMasked = gl.getParameter(gl.RENDERER) === "WebKit WebGL";
  const unmasking = isMasked ? gl.getExtension("WEBGL_debug_renderer_info") : null;
  return !SOFTWARE.test(gl.getParameter(unmasking?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}
