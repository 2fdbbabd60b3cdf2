// Fetches the site's files, and counts their bytes for the loading page.

import { Connection } from "./connection.js";
import { say } from "./words.js";

/** @import { Download, Site } from "./site.js" */

/**
 * @template T
 * @typedef {(body: ReadableStream<Uint8Array<ArrayBuffer>>) => Promise<T>} Consumer
 */

/** A connection that stays silent for this long has failed, though the browser would wait on. */
const MAX_SILENCE_MS = 30_000;
/** The next in turn is asked for when this much of a file is in, so that the line never rests. */
const NEARLY_ALL = 0.99;
const SOUND = /\.(mp3|ogg|wav)$/i;
const MENU_SOUND = /\/sounds\/ui-/;

/** A file of the site could not be fetched. */
export class DownloadError extends Error {}

/** The site's downloads, and the progress of those that the loading page counts. */
export class Downloads {
  connection = new Connection();
  /**
   * Resolves when all that is read in turn has nearly arrived.
   * @type {Promise<unknown>}
   */
  nextTurn = Promise.resolve();
  #expectedBytes = 0;
  #receivedBytes = 0;
  #media;
  #onProgress;
  /** @type {((url: string, response: Response) => void) | undefined} */
  onArrival;

  /**
   * @param {Site["media"]} media
   * @param {(fraction: number) => void} onProgress
   */
  constructor(media, onProgress = () => {}) {
    this.#media = media;
    this.#onProgress = onProgress;
  }

  /**
   * A picture, font or sound of the package. Nobody waits for a sound, so it takes a gap.
   * @param {string} path
   * @returns {Promise<Blob>}
   */
  async media(path) {
    if (!(path in this.#media)) throw new DownloadError(`${path} is not part of this site`);
    /** @param {ReadableStream} body */
    const asBlob = (body) => new Response(body).blob();
    const file = this.#media[path];
    if (SOUND.test(path) && !MENU_SOUND.test(path)) await this.connection.spare;
    return SOUND.test(path) ? this.readInGap(file, asBlob) : this.read(file, asBlob);
  }

  /**
   * A file in zlib's format, inflated as it arrives.
   * @param {Download} file
   */
  async inflated(file) {
    const whole = await this.read(file, (body) =>
      new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer(),
    );
    return new Uint8Array(whole);
  }

  /** @param {Download} file */
  async script(file) {
    this.#expectedBytes += file.bytes;
    await this.connection.hold(import(new URL(file.url, document.baseURI).href)).catch(() => {
      throw new DownloadError(say("{file} could not be loaded", { file: nameOf(file) }));
    });
    this.#count(file.bytes);
  }

  /**
   * A file that the player is waiting for.
   * @template T
   * @param {Download} file
   * @param {Consumer<T>} consume
   */
  read(file, consume) {
    this.#expectedBytes += file.bytes;
    return this.connection.hold(this.#fetch(file, consume));
  }

  /**
   * A large file that the player is waiting for. One at a time, each can be put to use while the
   * next arrives.
   * @template T
   * @param {Download} file
   * @param {Consumer<T>} consume
   */
  readInTurn(file, consume) {
    const turn = this.nextTurn;
    let passOn = () => {};
    this.nextTurn = new Promise((resolve) => (passOn = () => resolve(null)));
    let bytesToGo = NEARLY_ALL * file.bytes;
    /** @param {number} bytes */
    const onBytes = (bytes) => (bytesToGo -= bytes) <= 0 && passOn();
    this.#expectedBytes += file.bytes;
    const reading = turn.then(() => this.#fetch(file, consume, { onBytes }));
    return this.connection.hold(reading.finally(passOn));
  }

  /**
   * A file that nobody is waiting for. It gives way to any that somebody is.
   * @template T
   * @param {Download} file
   * @param {Consumer<T>} consume
   */
  readInGap(file, consume) {
    return this.connection.inGap((gap) => this.#fetch(file, consume, { gap }));
  }

  /**
   * @template T
   * @param {Download} file
   * @param {Consumer<T>} consume
   * @param {{gap?: AbortSignal, onBytes?: (bytes: number) => unknown}} options
   * @returns {Promise<T>}
   */
  async #fetch(file, consume, { gap, onBytes } = {}) {
    const stop = new AbortController();
    gap?.addEventListener("abort", () => stop.abort());
    let heardAt = this.#receivedBytes;
    // Other files count as a sign of life, because a browser queues requests behind them.
    const watch = setInterval(() => {
      if (heardAt === this.#receivedBytes) stop.abort();
      heardAt = this.#receivedBytes;
    }, MAX_SILENCE_MS);
    try {
      const response = await fetch(file.url, { signal: stop.signal }).catch(() => {
        throw new DownloadError(say("{file} could not be downloaded", { file: nameOf(file) }));
      });
      if (!response.ok || !response.body) {
        const fields = { status: response.status, file: nameOf(file) };
        throw new DownloadError(say("the server answered {status} for {file}", fields));
      }
      const copy = this.onArrival && response.clone();
      const content = await consume(response.body.pipeThrough(this.#meter(onBytes)));
      if (copy) this.onArrival?.(file.url, copy);
      return content;
    } catch (error) {
      if (error instanceof DownloadError || error instanceof WebAssembly.CompileError) throw error;
      const cause = say("{file} did not arrive whole", { file: nameOf(file) });
      throw new DownloadError(cause, { cause: error });
    } finally {
      clearInterval(watch);
    }
  }

  /** @param {(bytes: number) => unknown} [onBytes] */
  #meter(onBytes) {
    return new TransformStream({
      transform: (chunk, output) => {
        this.#count(chunk.byteLength);
        onBytes?.(chunk.byteLength);
        output.enqueue(chunk);
      },
    });
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#receivedBytes += bytes;
    this.#onProgress(Math.min(1, this.#receivedBytes / this.#expectedBytes));
  }
}

/** @param {Download} file */
function nameOf(file) {
  return decodeURIComponent(file.url.slice(file.url.lastIndexOf("/") + 1));
}
