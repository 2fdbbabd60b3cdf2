// The loop: hands the app what the devices reported, then serves, sounds and draws its frame.

import { copyText } from "./clipboard.js";
import { Files } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { Games } from "./games.js";
import { History } from "./history.js";
import { watchKeyboard } from "./keyboard.js";
import { hasShareSheet, readClipboard, shareText, watchLinks } from "./links.js";
import { Output } from "./output.js";
import { keepPlace } from "./place.js";
import { watchPointers } from "./pointers.js";
import { element } from "./site.js";
import { Taps } from "./taps.js";
import { Tilt } from "./tilt.js";
import { Typing } from "./typing.js";
import { Viewport } from "./viewport.js";
import { readFrame } from "./wire.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Storage } from "./storage.js" */
/** @import { Message, Report } from "./wire.js" */

/** @typedef {(elapsed_s: number, events: string, draw: boolean) => Uint8Array} AppFrame */

/** After this many frames with nothing in or out, as under a dozing menu, frames come slowly. */
const STILL_FRAMES_BEFORE_REST = 30;
const RESTING_WAIT_MS = 50;
/** An installed page may stay open for days. */
const DATE_CHECK_MS = 2000;

const utcDate = () => new Date().toISOString().slice(0, 10);

/** The browser's host. It runs the app's frames and serves its requests. */
export class Host {
  /** @type {Message[]} */
  #events = [];
  /** @type {Report} */
  #report = (event) => void this.#events.push(event);
  #canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  #taps = new Taps();
  #viewport = new Viewport(this.#canvas, this.#taps, this.#report);
  #typing = new Typing(this.#taps, this.#report);
  #tilt = new Tilt(this.#taps, this.#report);
  /**
   * A file or a link may be for any game, so the app hears of it only when all of them are there.
   * @type {Report}
   */
  #reportArrival = (event) => {
    const waits = event.type === "Exported" ? [] : [this.#games.installAll()];
    Promise.allSettled(waits).then(() => this.#report(event));
  };
  #files = new Files(this.#taps, this.#reportArrival);
  #gamepads = new Gamepads(this.#report);
  #history = new History(this.#report);
  #storage;
  #games;
  #connection;
  #stillFrames = 0;
  #utcDate = utcDate();

  /**
   * @param {Downloads} downloads
   * @param {Storage} storage
   * @param {Games} games
   */
  constructor(downloads, storage, games = new Games({}, downloads)) {
    this.output = new Output(this.#canvas, downloads, games, this.#report);
    this.#games = games;
    this.#connection = downloads.connection;
    this.#storage = storage;
    // A phone may take the GPU's memory from a tab in the background, and give it back blank.
    for (const restored of ["contextrestored", "webglcontextrestored"]) {
      this.#canvas.addEventListener(restored, () => {
        this.output.forgetCopies();
        this.#report({ type: "Resized", display: this.#viewport.display });
      });
    }
    // Nobody can play blind.
    this.#canvas.addEventListener("webglcontextlost", () => {
      this.#report({ type: "FocusChanged", focused: false });
    });
  }

  /** @param {Message} event For the app's next frame. */
  report(event) {
    this.#report(event);
  }

  /** The fields of the app's Environment. */
  async environment() {
    const able = {
      fullscreen: document.fullscreenEnabled,
      touch: matchMedia("(pointer: coarse)").matches,
      tilt: Tilt.isPossible(),
      "pick-file": true,
      history: true,
      share: hasShareSheet(),
    };
    return {
      ...(await this.#storage.readAll()),
      display: this.#viewport.display,
      entropy: [...crypto.getRandomValues(new Uint32Array(2))],
      utc_date: this.#utcDate,
      locale: navigator.language,
      capabilities: Object.entries(able).flatMap(([name, can]) => (can ? [name] : [])),
    };
  }

  /**
   * @param {AppFrame} appFrame
   * @param {object} page
   * @param {(loadedFraction: number) => boolean} page.isReady Asked after each frame until it is.
   * @param {(error: unknown) => void} page.onFailure
   */
  run(appFrame, { isReady, onFailure }) {
    const running = new AbortController();
    const { signal } = running;
    let ready = false;
    let last_ms = NaN;

    /**
     * @param {number} elapsed_s
     * @param {boolean} draw
     */
    const frame = (elapsed_s, draw) => {
      if (signal.aborted) return;
      try {
        const picture = this.#advance(appFrame, elapsed_s, draw);
        ready ||= isReady(this.output.loadedFraction);
        if (picture.commands.length) this.output.paint(picture);
      } catch (error) {
        running.abort();
        this.output.speaker.silence(true);
        this.#typing.stop();
        onFailure(error);
      }
    };

    /** @param {number} now_ms */
    const loop = (now_ms) => {
      if (this.#gamepads.poll()) this.output.speaker.unlock();
      this.#viewport.fit();
      frame((now_ms - last_ms) / 1000 || 0, true);
      last_ms = now_ms;
      if (signal.aborted) return;
      if (this.#stillFrames < STILL_FRAMES_BEFORE_REST) requestAnimationFrame(loop);
      else setTimeout(() => requestAnimationFrame(loop), RESTING_WAIT_MS);
    };

    setInterval(() => this.#checkDate(), DATE_CHECK_MS);
    watchKeyboard(this.#report, () => this.#typing.on, signal);
    watchLinks(this.#reportArrival, () => this.#typing.on, signal);
    watchPointers(this.#canvas, this.#viewport, this.#report, signal);
    // A frame inside the tap lets the app ask for what a phone grants only there.
    this.#taps.watch(this.#canvas, () => frame(0, false), signal);
    for (const gesture of ["keydown", "pointerdown", "touchend", "click"]) {
      addEventListener(gesture, () => this.output.speaker.unlock(), { signal });
    }
    const onVisibility = () => {
      this.output.speaker.silence(document.hidden);
      this.#report({ type: "FocusChanged", focused: !document.hidden && document.hasFocus() });
      // A hidden tab gets no more frames, and may never come back: let the app stop and save.
      frame(0, false);
      last_ms = NaN;
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    frame(0, false);
    requestAnimationFrame(loop);
  }

  #checkDate() {
    const utc_date = utcDate();
    if (utc_date !== this.#utcDate) this.#report({ type: "DateChanged", utc_date });
    this.#utcDate = utc_date;
  }

  /**
   * @param {AppFrame} appFrame
   * @param {number} elapsed_s
   * @param {boolean} draw
   */
  #advance(appFrame, elapsed_s, draw) {
    const events = this.#events.length ? JSON.stringify(this.#events.splice(0)) : "";
    const { commands, particles, news } = readFrame(appFrame(elapsed_s, events, draw));
    this.#stillFrames = events || commands.length || news.requests ? 0 : this.#stillFrames + 1;
    if (news.oversample) this.#viewport.oversample(news.oversample);
    for (const request of this.output.take(news)) this.#serve(request);
    return { commands, particles };
  }

  /** @param {Message} request */
  #serve(request) {
    switch (request.type) {
      case "Write":
        return this.#storage.write(request).then(this.#report);
      case "Fetch":
        return this.#storage.fetch(request.name).then(this.#report);
      case "KeepPlace":
        return keepPlace(request.run);
      case "Remove":
        return this.#storage.remove(request.name);
      case "CopyText":
        return copyText(request.text).then(this.#report);
      case "ShareText":
        return shareText(request.text, this.#report);
      case "ReadClipboard":
        return readClipboard().then(this.#reportArrival);
      case "ReportError":
        return console.error(request.text);
      case "Export":
        return this.#files.export(request.name, request.data);
      case "PickFile":
        return this.#files.pick();
      case "EditText":
        return this.#typing.edit(request.text, request.max_characters);
      case "StopEditing":
        return this.#typing.stop();
      case "SetFullscreen":
        return this.#viewport.setFullscreen(request.on);
      case "StayAwake":
        if (request.on) this.#connection.beginPlay();
        return this.#viewport.stayAwake(request.on);
      case "ShowLocation":
        return this.#history.show(request);
      case "WatchTilt":
        return this.#tilt.watch(request.on);
      case "Quit":
        return; // a page cannot close itself, so the capability is never offered
      default:
        throw new Error(`The page cannot serve ${request.type}.`);
    }
  }
}
