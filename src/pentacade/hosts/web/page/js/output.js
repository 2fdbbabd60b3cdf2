// All that the player sees and hears: loads pictures, fonts and sounds, and uses them.

import { Lettering } from "./lettering.js";
import { Painter } from "./painter.js";
import { Speaker } from "./speaker.js";
import { Sprites } from "./sprites.js";
import { faultOf, fromBase64 } from "./wire.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Message, News, Report } from "./wire.js" */

export class Output {
  #sprites = new Sprites();
  #lettering = new Lettering();
  #asked = 0;
  #answered = 0;
  /**
   * The newest Load of each path that is still wanted.
   * @type {Map<string, Message>}
   */
  #wanted = new Map();
  #painter;
  #downloads;
  #report;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Downloads} downloads
   * @param {Report} report
   */
  constructor(canvas, downloads, report) {
    this.#painter = new Painter(canvas, this.#sprites, this.#lettering);
    this.#downloads = downloads;
    this.#report = report;
    this.speaker = new Speaker(downloads);
  }

  get loadedShare() {
    return this.#asked && this.#answered / this.#asked;
  }

  /**
   * Serves a frame's requests for media, and plays its sounds.
   * @param {News} news
   * @returns The other requests.
   */
  take({ requests = [], sounds = [], lines }) {
    const others = [];
    for (const request of requests) {
      if (request.type === "Load") this.#load(request);
      else if (request.type === "Unload") this.#unload(request.paths);
      else if (request.type === "DefineSprites") this.#sprites.define(request.sprites);
      else others.push(request);
    }
    for (const sound of sounds) this.speaker.play(sound);
    if (lines) this.#lettering.setLines(lines);
    return others;
  }

  /** @param {Float64Array} commands */
  paint(commands) {
    this.#painter.paint(commands);
  }

  /** @param {Message} request */
  async #load(request) {
    const { path, kind, smooth, data } = request;
    const answer = { type: "Loaded", path, width_px: 0, height_px: 0, fault: "" };
    this.#asked++;
    this.#wanted.set(path, request);
    const isWanted = () => this.#wanted.get(path) === request;
    try {
      const blob = data === null ? await this.#downloads.media(path) : new Blob([fromBase64(data)]);
      if (kind === "image") {
        const image = await createImageBitmap(blob, { colorSpaceConversion: "none" });
        Object.assign(answer, { width_px: image.width, height_px: image.height });
        if (isWanted()) this.#sprites.addImage(path, image, smooth);
      } else if (kind === "font") {
        const face = await this.#lettering.decode(blob);
        if (isWanted()) this.#lettering.addFont(path, face);
      } else {
        const effect = await this.speaker.decode(blob);
        if (effect && isWanted()) this.speaker.effects.set(path, effect);
      }
    } catch (error) {
      answer.fault = faultOf(error);
    }
    this.#answered++;
    this.#report(answer);
  }

  /** @param {string[]} paths */
  #unload(paths) {
    for (const path of paths) {
      this.#wanted.delete(path);
      this.#sprites.dropImage(path);
      this.#lettering.dropFont(path);
      this.speaker.effects.delete(path);
    }
  }
}
