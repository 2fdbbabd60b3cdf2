// All that the player sees and hears: loads pictures, fonts and sounds, and uses them.

import { withoutColour } from "./bitmaps.js";
import { Lettering } from "./lettering.js";
import { Painter } from "./painter.js";
import { chooseBrush, watchForLastingLoss } from "./renderer.js";
import { Speaker } from "./speaker.js";
import { Sprites } from "./sprites.js";
import { reasonFor, fromBase64 } from "./wire.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Games } from "./games.js" */
/** @import { Message, News, Picture, Report } from "./wire.js" */

/** @typedef {ImageBitmap | FontFace | AudioBuffer | null} Media */

/** @type {ImageBitmapOptions} */
const AS_IT_IS_PREMULTIPLIED = { colorSpaceConversion: "none", premultiplyAlpha: "premultiply" };

/** Loads the app's media, and draws and plays each frame. */
export class Output {
  #sprites = new Sprites();
  #lettering = new Lettering();
  /** @type {Map<string, Promise<Media>>} */
  #early = new Map();
  /**
   * The pictures and fonts that are on their way.
   * @type {Set<Promise<Media>>}
   */
  #awaited = new Set();
  #arrived = 0;
  /**
   * The newest Load of each path that is still wanted.
   * @type {Map<string, Message>}
   */
  #wanted = new Map();
  #painter;
  #downloads;
  #games;
  #report;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Downloads} downloads
   * @param {Games} games
   * @param {Report} report
   */
  constructor(canvas, downloads, games, report) {
    this.#painter = new Painter(chooseBrush(canvas, this.#sprites), this.#sprites, this.#lettering);
    watchForLastingLoss(canvas, this.#sprites, (brush) => {
      this.#painter.brush = brush;
      canvas.dispatchEvent(new Event("contextrestored"));
    });
    this.#downloads = downloads;
    this.#games = games;
    this.#report = report;
    this.speaker = new Speaker(downloads);
  }

  get loadedFraction() {
    return this.#arrived && this.#arrived / (this.#arrived + this.#awaited.size);
  }

  /**
   * Starts on files that the app is sure to ask for, while Python is still starting.
   * @param {Record<string, string>} kinds By path.
   */
  prepare(kinds) {
    for (const [path, kind] of Object.entries(kinds)) {
      if (this.#early.has(path) || this.#wanted.has(path)) continue;
      const decoding = this.#decode(path, kind, null);
      decoding.catch(() => {}); // reported when the app asks
      this.#early.set(path, decoding);
    }
  }

  /**
   * Serves a frame's requests for media, and plays its sounds.
   * @param {News} news
   * @returns The other requests.
   */
  take(news) {
    const { requests = [], sounds = [] } = news;
    const others = [];
    for (const request of requests) {
      if (request.type === "Load") this.#load(request);
      else if (request.type === "Unload") this.#unload(request.paths);
      else if (request.type === "DefineSprites") this.#sprites.define(request.sprites);
      else others.push(request);
    }
    for (const sound of sounds) this.speaker.play(sound);
    this.#painter.take(news);
    return others;
  }

  /** @param {Picture} picture */
  paint(picture) {
    this.#painter.paint(picture);
  }

  /** Drops the cached lines and tinted sprites. They are drawn again when next needed. */
  forgetCopies() {
    this.#sprites.cuts.clear();
    this.#lettering.drawn.clear();
  }

  /** @param {Message} request */
  async #load(request) {
    const { path, kind, smooth } = request;
    const answer = { type: "Loaded", path, width_px: 0, height_px: 0, error: "" };
    const decoding = this.#early.get(path) ?? this.#decode(path, kind, request.data);
    this.#early.delete(path);
    this.#wanted.set(path, request);
    if (kind !== "sound") this.#awaited.add(decoding);
    try {
      let media = await (kind === "sound" ? decoding : this.#downloads.connection.hold(decoding));
      if (media instanceof ImageBitmap) {
        if (typeof request.colour_key === "number") media = withoutColour(media, request.colour_key);
        Object.assign(answer, { width_px: media.width, height_px: media.height });
      }
      if (this.#wanted.get(path) === request) this.#keep(path, media, smooth);
    } catch (error) {
      answer.error = reasonFor(error);
    }
    if (this.#awaited.delete(decoding)) this.#arrived++;
    this.#report(answer);
  }

  /**
   * @param {string} path
   * @param {string} kind
   * @param {string | null} data In base64.
   * @returns {Promise<Media>}
   */
  async #decode(path, kind, data) {
    if (kind === "code") return this.#games.install(path.replace("games/", "")).then(() => null);
    const blob = data === null ? await this.#downloads.media(path) : new Blob([fromBase64(data)]);
    if (kind === "image") return createImageBitmap(blob, AS_IT_IS_PREMULTIPLIED);
    return kind === "font" ? this.#lettering.decode(blob) : this.speaker.decode(blob);
  }

  /**
   * @param {string} path
   * @param {Media} media
   * @param {boolean} smooth
   */
  #keep(path, media, smooth) {
    if (media instanceof ImageBitmap) {
      this.#sprites.addImage(path, media, smooth);
      this.#painter.brush.prepare(media, smooth);
    } else if (media instanceof FontFace) this.#lettering.addFont(path, media);
    else if (media) this.speaker.effects.set(path, media);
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
