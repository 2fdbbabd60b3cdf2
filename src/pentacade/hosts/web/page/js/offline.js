// The offline copy. Each file is kept as it arrives, and service-worker.js serves what is kept.

import { pageLanguage } from "./words.js";

/** @import { Download, Site } from "./site.js" */
/** @import { Downloads } from "./downloads.js" */

const HAS_HASH = /\.[0-9a-f]{10}[./]/;
const DOWNLOADS_AT_ONCE = 3;
/** Progress is told in this many steps, since each costs a trip into Python. */
const STEPS = 20;

/** One build's cache. An earlier build's stays in use until this one is whole. */
export class OfflineCopy {
  #site;
  #pageUrl = new URL("index.html", document.baseURI).href;
  /** Other sites may share this origin, and with it the list of caches. */
  #family = `pentacade ${new URL(".", document.baseURI)} `;
  /** @type {Promise<{cache: Cache, urls: Set<string>} | null>} */
  #opened;
  /** @type {Set<Promise<unknown>>} */
  #storing = new Set();

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
    this.#opened = site.installable ? this.#open().catch(warn) : Promise.resolve(null);
  }

  /**
   * Keeps a file that has arrived whole.
   * @param {string} url
   * @param {Response} response
   */
  keep(url, response) {
    const work = this.#put(new URL(url, document.baseURI).href, response).catch(warn);
    this.#storing.add(work);
    work.then(() => this.#storing.delete(work));
  }

  /** Makes what has arrived so far work offline. Call it once the first screen is up. */
  async begin() {
    const opened = await this.#opened;
    if (!opened) return;
    try {
      await navigator.serviceWorker.register("service-worker.js");
      // The browser fetched scripts and the cover by itself, and has them in its own cache.
      const runtime = new URL(this.#site.runtime, document.baseURI).href;
      const urls = /** @type {PerformanceResourceTiming[]} */ (
        performance.getEntriesByType("resource")
      )
        .filter(({ initiatorType }) => initiatorType !== "fetch")
        .map(({ name }) => name)
        .filter((url) => (HAS_HASH.test(url) || url.startsWith(runtime)) && !opened.urls.has(url));
      await Promise.all(
        urls.map(async (url) => this.#put(url, await fetch(url, { cache: "force-cache" }))),
      );
      await Promise.all(this.#storing);
      if (!(await caches.match(this.#pageUrl))) await this.#keepPage(opened.cache);
    } catch (error) {
      warn(error); // an untrusted certificate, a sandboxed frame or a private window
      this.#opened = Promise.resolve(null);
    }
  }

  /**
   * Fetches the rest of the site, in the connection's gaps.
   * @param {Downloads} downloads
   * @param {(fraction: number, isNews: boolean) => void} onProgress 1 means that all is kept.
   */
  async complete(downloads, onProgress) {
    const opened = await this.#opened;
    if (!opened) return;
    const { cache, urls } = opened;
    /** @type {Download[]} */
    const all = await downloads.readInGap(this.#site.files, (body) => new Response(body).json());
    const files = all.filter(({ language }) => !language || language === pageLanguage());
    const lacking = () => files.filter(({ url }) => !urls.has(new URL(url, document.baseURI).href));
    await Promise.all(this.#storing);
    const queue = lacking();
    const allBytes = bytesOf(files);
    const isNews = queue.length > 0 || !(await cache.match(this.#pageUrl));
    let step = -1;
    const work = async () => {
      for (let file = queue.shift(); file; file = queue.shift()) {
        const reached = Math.min(Math.floor((1 - bytesOf(queue) / allBytes) * STEPS), STEPS - 1);
        if (reached > step) onProgress((step = reached) / STEPS, false);
        await downloads.readInGap(file, (body) => body.pipeTo(new WritableStream()));
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
    await Promise.all(this.#storing);
    if (lacking().length) throw new Error("The browser has no room for it.");
    if (isNews) await this.#keepPage(cache);
    for (const name of await caches.keys()) {
      if (name.startsWith(this.#family) && name !== this.#name) await caches.delete(name);
    }
    await navigator.serviceWorker.ready;
    onProgress(1, isNews);
  }

  get #name() {
    return this.#family + this.#site.build;
  }

  async #open() {
    if (!navigator.serviceWorker) return null;
    const cache = await caches.open(this.#name);
    return { cache, urls: new Set((await cache.keys()).map(({ url }) => url)) };
  }

  /**
   * @param {string} url
   * @param {Response} response
   */
  async #put(url, response) {
    const opened = await this.#opened;
    if (!opened || opened.urls.has(url) || !response.ok) return;
    await opened.cache.put(url, response);
    opened.urls.add(url);
  }

  /** @param {Cache} cache */
  async #keepPage(cache) {
    const html = await (await fetch(this.#pageUrl, { cache: "no-cache" })).text();
    if (!html.includes(this.#site.build)) throw new Error("The page is of another build.");
    // A new response, because one that was redirected may not answer a navigation.
    const headers = { "Content-Type": "text/html" };
    await cache.put(this.#pageUrl, new Response(html, { headers }));
  }
}

/** @param {Download[]} files */
function bytesOf(files) {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** @param {unknown} error */
export function warn(error) {
  console.warn("The site cannot be kept for offline play.", error);
  return null;
}
