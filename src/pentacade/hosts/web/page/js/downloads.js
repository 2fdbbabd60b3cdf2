// Fetches the site's files, and counts their bytes for the loading page.

/** @import { Download, Site } from "./site.js" */

/** A connection that stays silent for this long has failed, though the browser would wait on. */
const MAX_SILENCE_MS = 30_000;

/** A file of the site could not be fetched. */
export class DownloadError extends Error {}

/** The site's downloads, and the progress of those that the loading page counts. */
export class Downloads {
  #expectedBytes = 0;
  #receivedBytes = 0;
  #media;
  #onProgress;

  /**
   * @param {Site["media"]} media
   * @param {(fraction: number) => void} onProgress
   */
  constructor(media, onProgress = () => {}) {
    this.#media = media;
    this.#onProgress = onProgress;
  }

  /**
   * A picture, font or sound of the package.
   * @param {string} path
   * @returns {Promise<Blob>}
   */
  async media(path) {
    if (!(path in this.#media)) throw new DownloadError(`${path} is not part of this site`);
    return this.read(this.#media[path], (body) => new Response(body).blob());
  }

  /**
   * A gzipped file, inflated as it arrives.
   * @param {Download} file
   */
  async inflated(file) {
    const whole = await this.read(file, (body) =>
      new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    );
    return new Uint8Array(whole);
  }

  /** @param {Download} file */
  async script(file) {
    this.#expectedBytes += file.bytes;
    await import(new URL(file.url, document.baseURI).href).catch(() => {
      throw new DownloadError(`${nameOf(file)} could not be loaded`);
    });
    this.#count(file.bytes);
  }

  /**
   * @template T
   * @param {Download} file
   * @param {(body: ReadableStream<Uint8Array<ArrayBuffer>>) => Promise<T>} consume
   * @returns {Promise<T>}
   */
  async read(file, consume) {
    this.#expectedBytes += file.bytes;
    const stop = new AbortController();
    let heardAt = this.#receivedBytes;
    // Other files count as a sign of life, because a browser queues requests behind them.
    const watch = setInterval(() => {
      if (heardAt === this.#receivedBytes) stop.abort();
      heardAt = this.#receivedBytes;
    }, MAX_SILENCE_MS);
    try {
      const response = await fetch(file.url, { signal: stop.signal }).catch(() => {
        throw new DownloadError(`${nameOf(file)} could not be downloaded`);
      });
      if (!response.ok || !response.body) {
        throw new DownloadError(`the server answered ${response.status} for ${nameOf(file)}`);
      }
      return await consume(response.body.pipeThrough(this.#meter()));
    } catch (error) {
      if (error instanceof DownloadError || error instanceof WebAssembly.CompileError) throw error;
      throw new DownloadError(`${nameOf(file)} did not arrive whole`, { cause: error });
    } finally {
      clearInterval(watch);
    }
  }

  #meter() {
    return new TransformStream({
      transform: (chunk, output) => {
        this.#count(chunk.byteLength);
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
